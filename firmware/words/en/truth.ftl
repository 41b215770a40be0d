### What a real circuit would have done with the student's wiring. $device is truth-device.

truth-about = about { $amps } A
truth-device = “{ $title }”
truth-when =
    { $loaded ->
        [yes] {" "}under load
       *[no] {""}
    }
truth-unknown = The trainer could not work out what a real circuit would have done.
truth-unprotected-short = Dead short, { $amps }, with no branch breaker to clear it.
truth-short =
    { $at_once ->
        [yes] Dead short, { $amps }. A real breaker would have tripped at once.
       *[no] Dead short, { $amps }. A real breaker would have tripped after a delay.
    }
truth-overload = Overload{ truth-when }, { $amps }. A real breaker would have tripped after a delay.
truth-fed-through-load = A real breaker would have held, but { $device }, fed through LOAD, would not reset.
truth-gfci-breaker-trips =
    { $ground_loop ->
        [yes] A real GFCI breaker would have tripped{ truth-when }: its neutral touches ground.
       *[no] A real GFCI breaker would have tripped{ truth-when }: current returns outside it.
    }
truth-fuse-opens = A real circuit would have drawn too much current through { $device }, and opened it.
truth-gfci-trips =
    { $ground_loop ->
        [yes] A real breaker would have held, but { $device } would trip{ truth-when }: its neutral touches ground.
       *[no] A real breaker would have held, but { $device } would trip{ truth-when }: current returns outside it.
    }
truth-metal-live = A real breaker would have held, and left the metal of { $device } live at { $volts } V{ truth-when }.
truth-stray-current = A real breaker would have held, while { $amps } A leaked through a fault.
truth-wrong-voltage = A real breaker would have held, and given { $device } { $volts } V instead of { $rated_volts } V{ truth-when }.
truth-lamp-shell-live = A real breaker would have held, and left the lamp shell live.
truth-reversed-polarity = A real breaker would have held, and run { $device } with hot and neutral reversed.
truth-hot-on-neutral = A real breaker would have held, and left the neutral terminal of { $device } live.
truth-switched-neutral = A real breaker would have held, and left { $device } live even when switched off.
truth-open-neutral = A real breaker would have held, and left the neutral of { $device } live{ truth-when }.
truth-loads-in-series = A real breaker would have held, with { $device } in series with another load.
truth-current-on-ground = A real breaker would have held, with { $amps } A on the ground at { $device }{ truth-when }.
truth-bootleg-ground = A real breaker would have held, with neutral and ground tied together at { $device }.
truth-open-ground = A real breaker would have held, and left { $device } powered with no ground to clear a fault.
truth-no-breaker = A real breaker would have held, but none protects { $device }.
truth-shared-neutral-overloaded = Real breakers would have held. Both are on one leg, so their shared { $awg } AWG neutral would carry { $amps }, unprotected.
truth-shared-neutral-loaded = Real breakers would have held. Both are on one leg, so their shared neutral would carry { $amps }, and up to { $most_amps } A unprotected.
truth-shared-neutral = Real breakers would have held. Both are on one leg, so their shared neutral could carry { $most_amps } A, unprotected.
truth-thin-wire = A real breaker would have held, and let { $breaker_amps } A overheat the thin wire to { $device }.
truth-thin-ground = A real breaker would have held, with the ground of { $device } too thin for a fault.
truth-oversized-breaker = A real breaker would have held, but { $breaker_amps } A is too large a breaker for { $device }.
truth-fed-twice = A real breaker would have held, with { $device } fed by two breakers at once.
truth-no-gfci-protection = A real breaker would have held, and run { $device } with no GFCI protection.
truth-borrowed-neutral = A real breaker would have held, with { $device } sharing a neutral with another circuit.
truth-neutral-at-wrong-panel = A real breaker would have held, with the neutral of { $device } at the wrong panel.
truth-loose-joint = A real breaker would have held, while a loose joint heated up on the way to { $device }.
truth-switch-does-nothing = A real breaker would have held, but { $device } would not control its load.
truth-switch-works-sometimes = A real breaker would have held, but { $device } would work only some of the time.
truth-wrong-switch = A real breaker would have held, but { $device } would not switch as drawn.
truth-light-dead = A real breaker would have held, and the light of { $device } would never come on.
truth-load-dead = A real breaker would have held, and { $device } would not work.
truth-color-not-as-drawn = A real circuit would run, and the code allows that color, but this job's drawing calls for another.
truth-not-as-drawn = A real breaker would have held, and the circuit would run, but it is not wired as this job's drawing shows.
truth-runs-normally = A real breaker would have held, and the circuit would run, but the job would not pass inspection.

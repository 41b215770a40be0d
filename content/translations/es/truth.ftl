# truth-about = about { $amps } A
truth-about = unos { $amps } A

# truth-device = “{ $title }”
truth-device = “{ $title }”

# truth-when =
#     { $loaded ->
#         [yes] {" "}under load
#        *[no] {""}
#     }
truth-when =
    { $loaded ->
        [yes] {" "}bajo carga
       *[no] {""}
    }

# truth-unknown = The trainer could not work out what a real circuit would have done.
truth-unknown = El simulador no pudo calcular qué haría un circuito real.

# truth-unprotected-short = Dead short, { $amps }, with no branch breaker to clear it.
truth-unprotected-short = Corto directo, { $amps }, sin breaker de ramal que lo corte.

# truth-short =
#     { $at_once ->
#         [yes] Dead short, { $amps }. A real breaker would have tripped at once.
#        *[no] Dead short, { $amps }. A real breaker would have tripped after a delay.
#     }
truth-short =
    { $at_once ->
        [yes] Corto directo, { $amps }. Un breaker real se botaría al instante.
       *[no] Corto directo, { $amps }. Un breaker real se botaría con retardo.
    }

# truth-overload = Overload{ truth-when }, { $amps }. A real breaker would have tripped after a delay.
truth-overload = Sobrecarga{ truth-when }, { $amps }. Un breaker real se botaría con retardo.

# truth-fed-through-load = A real breaker would have held, but { $device }, fed through LOAD, would not reset.
truth-fed-through-load = Un breaker real no se botaría, pero no se podría restablecer { $device }, que se alimenta por LOAD (carga).

# truth-gfci-breaker-trips =
#     { $ground_loop ->
#         [yes] A real GFCI breaker would have tripped{ truth-when }: its neutral touches ground.
#        *[no] A real GFCI breaker would have tripped{ truth-when }: current returns outside it.
#     }
truth-gfci-breaker-trips =
    { $ground_loop ->
        [yes] Un breaker GFCI real se botaría{ truth-when }: su neutro toca tierra.
       *[no] Un breaker GFCI real se botaría{ truth-when }: la corriente regresa por fuera de él.
    }

# truth-fuse-opens = A real circuit would have drawn too much current through { $device }, and opened it.
truth-fuse-opens = En un circuito real pasaría demasiada corriente por { $device }, que se abriría.

# truth-gfci-trips =
#     { $ground_loop ->
#         [yes] A real breaker would have held, but { $device } would trip{ truth-when }: its neutral touches ground.
#        *[no] A real breaker would have held, but { $device } would trip{ truth-when }: current returns outside it.
#     }
truth-gfci-trips =
    { $ground_loop ->
        [yes] Un breaker real no se botaría, pero { $device } sí{ truth-when }: su neutro toca tierra.
       *[no] Un breaker real no se botaría, pero { $device } sí{ truth-when }: la corriente regresa por otro camino.
    }

# truth-metal-live = A real breaker would have held, and left the metal of { $device } live at { $volts } V{ truth-when }.
truth-metal-live = Un breaker real no se botaría, y dejaría el metal de { $device } energizado a { $volts } V{ truth-when }.

# truth-stray-current = A real breaker would have held, while { $amps } A leaked through a fault.
truth-stray-current = Un breaker real no se botaría, con una fuga de { $amps } A por una falla.

# truth-wrong-voltage = A real breaker would have held, and given { $device } { $volts } V instead of { $rated_volts } V{ truth-when }.
truth-wrong-voltage = Un breaker real no se botaría, y daría a { $device } { $volts } V en vez de { $rated_volts } V{ truth-when }.

# truth-lamp-shell-live = A real breaker would have held, and left the lamp shell live.
truth-lamp-shell-live = Un breaker real no se botaría, y dejaría energizada la rosca del socket.

# truth-reversed-polarity = A real breaker would have held, and run { $device } with hot and neutral reversed.
truth-reversed-polarity = Un breaker real no se botaría, y alimentaría { $device } con vivo y neutro invertidos.

# truth-hot-on-neutral = A real breaker would have held, and left the neutral terminal of { $device } live.
truth-hot-on-neutral = Un breaker real no se botaría, y dejaría energizada la terminal de neutro de { $device }.

# truth-switched-neutral = A real breaker would have held, and left { $device } live even when switched off.
truth-switched-neutral = Un breaker real no se botaría, y dejaría voltaje en { $device } aun con el interruptor apagado.

# truth-open-neutral = A real breaker would have held, and left the neutral of { $device } live{ truth-when }.
truth-open-neutral = Un breaker real no se botaría, y dejaría energizado el neutro de { $device }{ truth-when }.

# truth-loads-in-series = A real breaker would have held, with { $device } in series with another load.
truth-loads-in-series = Un breaker real no se botaría, con { $device } en serie con otra carga.

# truth-current-on-ground = A real breaker would have held, with { $amps } A on the ground at { $device }{ truth-when }.
truth-current-on-ground = Un breaker real no se botaría, con { $amps } A en la tierra de { $device }{ truth-when }.

# truth-bootleg-ground = A real breaker would have held, with neutral and ground tied together at { $device }.
truth-bootleg-ground = Un breaker real no se botaría, con neutro y tierra unidos en { $device }.

# truth-open-ground = A real breaker would have held, and left { $device } powered with no ground to clear a fault.
truth-open-ground = Un breaker real no se botaría, y dejaría { $device } con voltaje y sin tierra que despeje una falla.

# truth-no-breaker = A real breaker would have held, but none protects { $device }.
truth-no-breaker = Un breaker real no se botaría, pero ninguno protege { $device }.

# truth-shared-neutral-overloaded = Real breakers would have held. Both are on one leg, so their shared { $awg } AWG neutral would carry { $amps }, unprotected.
truth-shared-neutral-overloaded = Los breakers reales no se botarían. Están en la misma fase: su neutro compartido de { $awg } AWG llevaría { $amps }, sin protección.

# truth-shared-neutral-loaded = Real breakers would have held. Both are on one leg, so their shared neutral would carry { $amps }, and up to { $most_amps } A unprotected.
truth-shared-neutral-loaded = Los breakers reales no se botarían. Están en la misma fase: su neutro compartido llevaría { $amps }, y hasta { $most_amps } A sin protección.

# truth-shared-neutral = Real breakers would have held. Both are on one leg, so their shared neutral could carry { $most_amps } A, unprotected.
truth-shared-neutral = Los breakers reales no se botarían. Están en la misma fase: su neutro compartido podría llevar { $most_amps } A, sin protección.

# truth-thin-wire = A real breaker would have held, and let { $breaker_amps } A overheat the thin wire to { $device }.
truth-thin-wire = Un breaker real no se botaría, y dejaría que { $breaker_amps } A sobrecalentaran el alambre delgado a { $device }.

# truth-thin-ground = A real breaker would have held, with the ground of { $device } too thin for a fault.
truth-thin-ground = Un breaker real no se botaría, con la tierra de { $device } muy delgada para una falla.

# truth-oversized-breaker = A real breaker would have held, but { $breaker_amps } A is too large a breaker for { $device }.
truth-oversized-breaker = Un breaker real no se botaría, pero uno de { $breaker_amps } A es demasiado grande para { $device }.

# truth-fed-twice = A real breaker would have held, with { $device } fed by two breakers at once.
truth-fed-twice = Un breaker real no se botaría, con dos breakers alimentando { $device } a la vez.

# truth-no-gfci-protection = A real breaker would have held, and run { $device } with no GFCI protection.
truth-no-gfci-protection = Un breaker real no se botaría, y alimentaría { $device } sin protección GFCI.

# truth-borrowed-neutral = A real breaker would have held, with { $device } sharing a neutral with another circuit.
truth-borrowed-neutral = Un breaker real no se botaría, con { $device } compartiendo neutro con otro circuito.

# truth-neutral-at-wrong-panel = A real breaker would have held, with the neutral of { $device } at the wrong panel.
truth-neutral-at-wrong-panel = Un breaker real no se botaría, con el neutro de { $device } en el panel equivocado.

# truth-loose-joint = A real breaker would have held, while a loose joint heated up on the way to { $device }.
truth-loose-joint = Un breaker real no se botaría, y una conexión floja se calentaría camino a { $device }.

# truth-switch-does-nothing = A real breaker would have held, but { $device } would not control its load.
truth-switch-does-nothing = Un breaker real no se botaría, pero { $device } no controlaría su carga.

# truth-switch-works-sometimes = A real breaker would have held, but { $device } would work only some of the time.
truth-switch-works-sometimes = Un breaker real no se botaría, pero { $device } funcionaría solo a veces.

# truth-wrong-switch = A real breaker would have held, but { $device } would not switch as drawn.
truth-wrong-switch = Un breaker real no se botaría, pero el control de { $device } no sería el del plano.

# truth-light-dead = A real breaker would have held, and the light of { $device } would never come on.
truth-light-dead = Un breaker real no se botaría, y la luz de { $device } nunca encendería.

# truth-load-dead = A real breaker would have held, and { $device } would not work.
truth-load-dead = Un breaker real no se botaría, y { $device } no funcionaría.

# truth-color-not-as-drawn = A real circuit would run, and the code allows that color, but this job's drawing calls for another.
truth-color-not-as-drawn = Un circuito real funcionaría, y el código permite ese color, pero este plano pide otro.

# truth-not-as-drawn = A real breaker would have held, and the circuit would run, but it is not wired as this job's drawing shows.
truth-not-as-drawn = Un breaker real no se botaría, y el circuito funcionaría, pero no está alambrado según este plano.

# truth-runs-normally = A real breaker would have held, and the circuit would run, but the job would not pass inspection.
truth-runs-normally = Un breaker real no se botaría, y el circuito funcionaría, pero no pasaría la inspección.

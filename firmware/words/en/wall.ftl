### The inspector's tags on a wall.

wall-tag = { $fault } { $why }
wall-tag-with-section = { $fault } { $why } NEC { $section }.

## What things are called

wall-color =
    { $color ->
        [black] black
        [red] red
        [white] white
        [green] green
       *[bare] bare
    }
wall-cable = the { $size } cable to { $other }
wall-conductor = the { $color } wire of { $cable }
wall-pigtail = a { $color } pigtail
wall-lead = the { $color } lead of { $device }
wall-part = { $device } ({ $part })

## What is wrong

wall-short =
    { $always ->
        [yes] The breaker trips as soon as it is closed.
       *[no] The breaker trips when the switches are in some positions.
    }
wall-gfci-breaker-trips = The GFCI breaker trips, because its current does not all come back through its own neutral screw.
wall-wrong-volts = There are { $got } V at { $load }, and the order is for { $volts } V.
wall-in-series = Power reaches { $load } only through another load, so neither gets its full voltage.
wall-never-on =
    { $gfci ->
        [yes] Power never reaches { $load }, and a GFCI will not stay reset.
       *[no] Power never reaches { $load }.
    }
wall-lacks-neutral = There is no neutral at { $load }, so its 120 V parts will not run.
wall-wrong-circuit = The order puts { $load } on { $breaker }, and another hot feeds it.
wall-switch-fails =
    { $sometimes ->
        [yes] Moving { $switch } works { $load } only when the other switches are in some positions.
       *[no] Moving { $switch } does nothing to { $load }.
    }
wall-switch-meddles = Moving { $switch } changes { $load }, and the order does not ask for that.
wall-not-interconnected = Testing { $alarm } would not sound { $other }. Their red leads must join each other and nothing else.
wall-no-gfci = No GFCI protects { $load }.
wall-no-neutral = No box with a switch for { $load } has a neutral in it.
wall-reversed = The hot and the neutral have changed places at { $device }.
wall-switched-neutral = The neutral runs through { $switch }.
wall-box-not-grounded = No ground wire joins this metal box to the panel.
wall-not-grounded = No ground wire joins { $device } to the panel.
wall-bootleg = A neutral and a ground meet in this box.
wall-crowded = There are { $count } wires under { $screw }. Splice them, and land one pigtail.
wall-loose = An end of { $wire } is not landed, spliced or capped.
wall-overfilled = What is in this box needs { $fill } in³, and it has { $size }.
wall-white-live = There is no tape on { $wire }, which can be live.
wall-white-return = The switch sends power back to the load on { $wire }.
wall-colored-ground = Only a bare or green wire may be a ground, and { $wire } is one.
wall-colored-neutral = Only a white or gray wire may be a neutral, and { $wire } is one.
wall-bare-carries = Power flows in { $wire }.
wall-unbalanced = The current that goes out in { $cable } does not all come back in it.
wall-too-small = A { $amps } A breaker feeds { $cable }, which may have at most { $most } A.
wall-shared-neutral =
    { $one_leg ->
        [yes] Two hots on the same leg share a neutral, so it carries the sum of their currents.
       *[no] Two hots share a neutral, and their breakers have no common handle.
    }
wall-neutral-through = The neutral of a multiwire circuit runs through { $device }. Splice it, and land a pigtail.

## Why it matters

wall-why =
    { $rule ->
        [short] Nothing on the circuit can be used until the fault is cleared.
        [reversed-polarity] A lamp's shell or a plug's wide blade is then live.
        [switched-neutral] The load then stays live while it looks off.
        [open-ground] A fault to its metal would shock someone instead of tripping the breaker.
        [bootleg-ground] They may meet only in the main panel, or the metal that people touch carries current.
        [two-under-a-screw] A screw grips one wire, and the other works loose and heats.
        [loose-end] It can touch another wire, the box or a hand.
        [white-as-hot] The next electrician will take it for a neutral unless both ends are re-marked.
        [white-as-return] A re-marked white may feed a switch, but the return must be black or red.
        [wrong-color] The next electrician goes by the color.
        [bare-as-conductor] A ground has no insulation to rely on, and must carry only faults.
        [no-neutral-at-switch] Many dimmers, timers and sensors need one, and cannot use the ground.
        [unbalanced-cable] Currents that do not cancel heat any steel around them.
        [shared-neutral] It can then be overloaded, or still carry current when one breaker is off.
        [neutral-through-device] Taking the device out would open the neutral while the other hot is live.
        [wire-too-small] The wire can overheat before the breaker trips.
        [no-gfci] A breaker does not trip on the small current that can kill a person.
        [box-overfilled] Crowded wires get nicked, and cannot shed their heat.
       *[wrong-behavior] That is not what the customer ordered.
    }

### What faults and their places are called in a Field Call or a trouble call.

fault-kind =
    { $kind ->
        [open-hot] Open hot
        [open-neutral] Open neutral
        [open-ground] Open ground
        [loose-joint] Loose joint
        [reversed-polarity] Reversed polarity
        [switched-neutral] Switched neutral
        [bootleg-ground] Bootleg ground
        [short-to-neutral] Hot-to-neutral short
        [short-to-ground] Hot-to-ground short
        [neutral-on-ground] Neutral touching ground
        [line-load-swapped] LINE and LOAD swapped
        [miswired-three-way] Miswired 3-way
        [lost-leg] Lost leg
        [lost-shared-neutral] Lost shared neutral
        [bonded-sub-panel] Bonded sub-panel
        [loose-connector] Loose connector
        [miswired-four-way] Miswired 4-way
        [tab-left-on] Tab left on
        [failed-switch] Failed switch
        [failed-receptacle] Failed receptacle
       *[other] { $kind }
    }
# The same, inside a sentence.
fault-kind-inside =
    { $kind ->
        [open-hot] open hot
        [open-neutral] open neutral
        [open-ground] open ground
        [loose-joint] loose joint
        [reversed-polarity] reversed polarity
        [switched-neutral] switched neutral
        [bootleg-ground] bootleg ground
        [short-to-neutral] hot-to-neutral short
        [short-to-ground] hot-to-ground short
        [neutral-on-ground] neutral touching ground
        [line-load-swapped] LINE and LOAD swapped
        [miswired-three-way] miswired 3-way
        [lost-leg] lost leg
        [lost-shared-neutral] lost shared neutral
        [bonded-sub-panel] bonded sub-panel
       *[other] { $kind }
    }
fault-span = { $from } to { $to }
fault-placed =
    { $on_wire ->
        [yes] { $kind }, { $place }
       *[no] { $kind } at { $place }
    }
# The same, inside a sentence.
fault-mentioned =
    { $on_wire ->
        [yes] { $kind } from { $place }
       *[no] { $kind } at { $place }
    }

## What an electrician does about a fault

fault-repair-remake = Remake the joint: cut back, strip and tighten it.
fault-repair-replace = Replace the broken conductor's cable, or in conduit the wire.
fault-repair-part = Part the conductors that touch, and make good their insulation.
fault-repair-unbond = Take the bond out of the sub-panel.
fault-repair-bootleg = Take out the jumper, and run a real ground.
fault-repair-reland = Move each wire to its proper screw.

## What a job teaches, by its first fault

fault-lesson-open-hot = An open hot lies between the last point with voltage to ground and the first without.
fault-lesson-open-neutral = With an open neutral, hot to neutral reads dead while hot to ground is still live.
fault-lesson-open-ground = An open ground has no symptom until a fault makes metal live. Hot to ground reads 0 V, or a ghost voltage on a real meter.
fault-lesson-loose-joint = A loose joint reads normal until current flows. Load the circuit, look for the drop, and remake the joint.
fault-lesson-reversed-polarity = Reversed polarity runs normally. Neutral to ground gives it away, at 120 V.
fault-lesson-switched-neutral = A switch in the neutral turns the lamp off and leaves its socket live.
fault-lesson-bootleg-ground = A bootleg ground fools a plug-in tester. Under load, neutral to ground stays at 0 V.
fault-lesson-short = Find a short with the circuit locked out and proved dead: lift a wire, and read ohms to see which side the short is on.
fault-lesson-neutral-on-ground = Neutral and ground join only at the service, and contact past a GFCI trips it. With the neutral lifted, near 0 Ω to ground shows the fault.
fault-lesson-line-load-swapped = A modern GFCI fed on LOAD will not reset, and its LOAD screws stay live. An old one may work, with no protection at its face.
fault-lesson-miswired-three-way = The feed goes on one 3-way's dark common screw, and the lamp's hot on the other's. The travelers go on the brass.
fault-lesson-lost-leg = A dead leg can read 120 V to ground through a 240 V load. Read from leg to leg.
fault-lesson-lost-shared-neutral = With the shared neutral open, the loads are in series across 240 V. The one with fewer watts gets the higher voltage.
fault-lesson-bonded-sub-panel = A bond in a sub-panel puts load current on the feeder's ground. The clamp shows it.

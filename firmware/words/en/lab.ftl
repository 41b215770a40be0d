### Wiring Lab.

lab-tool =
    { $tool ->
        [wire] Wire
        [tape] Tape
        [tester] Tester
        [pen] Pen
        [heater] Heater
       *[meter] Meter
    }
lab-connector = the connector
lab-screw =
    { $in_panel ->
        [yes] { $screw ->
            [silver] the neutral bar
            [green] the ground bar
           *[brass] the breaker's screw
        }
       *[no] { $screw ->
            [silver] the silver screw
            [green] the green screw
            [dark] the dark screw
           *[brass] the brass screw
        }
    }

## Prompts

lab-prompt-wall =
    { $cables ->
        [yes] Drag from box to box, or tap + and a box. Tap a cable to pull it, or a box to open it.
       *[no] The cables are run. Tap a box to open it.
    }
lab-prompt-live = The wall is live. Tap a switch to try it, or a box's name to open it.
lab-prompt-not-safe = Before you touch a wire: breaker off, lock on, and prove it dead in the panel.
lab-prompt-prove = Read the known live outlet, each breaker screw to a bar, and the outlet again.
lab-prompt-meter = Tap two points to read between them. The clamp takes a tap on a wire.
lab-prompt-wire = Drag an end to a screw or another end. Drag a connector to a screw for a pigtail. Tap an end to cap it.
lab-prompt-selected = Tap where it goes. To leave it as it is, tap the bare wall.
lab-prompt-tape = Tap a white wire to re-mark it as a hot.
lab-handle-off = Move the handle to OFF before the work goes on.
lab-passed =
    { $live ->
        [yes] Passed! Work the switches, and watch where the current goes.
       *[no] Passed! Take the lock off and switch on, to see the current's path.
    }

## The guide

lab-step-off = Switch the breaker OFF.
lab-step-lock =
    { $passed ->
        [yes] Passed! Tap Unlock, and then switch on.
       *[no] Tap Lock, so that nobody can switch on while you work.
    }
lab-step-dial = Turn the meter to V~.
lab-step-live = Prove that the meter works. Tap both slots of the known live outlet.
lab-step-dead = Now prove the circuit dead. Tap the breaker's screw, and then the neutral bar.
lab-step-live-again = Read the known live outlet again. A meter that has just failed also shows 0 V.
lab-step-open = Tap { $place } to open it.
lab-step-close = The next step is not in this box. Tap Wall.
lab-step-take = Tap { $tool }.
lab-step-call = Every end is made up. Call the inspector.
lab-step-spool = Choose the { $size } cable.
lab-step-cable = Drag from { $from } to { $to }.
lab-step-join = Drag { $from } to { $to }.
lab-step-take-off = Drag { $wire } away.
lab-step-tap = Tap { $wire }.
lab-step-tab = Tap the tab between the two screws.
lab-guide-stops-you = Stop. Lock out and prove dead first. In later jobs this ends the job.

## Notices

lab-proved-dead = The circuit is locked out and proved dead. You may work on it.
lab-cables-are-run = This job's cables are already run.
lab-already-cabled = A cable already joins those two. Tap its label to pull it out.
lab-box-is-full = { $place } has no room for another cable.
lab-tape-is-for-white = Tape re-marks only a white wire.
lab-lead-on-screw = A lead is spliced, not screwed. Drag it to a wire's end or a connector.
lab-pigtail-needs-screw = A pigtail ends on a screw. Drag it to one, or away to take it out.
lab-too-many-pigtails = This box has too many pigtails. Take one out.
lab-already-passed = The wall has passed, so its wiring stays as it is.
lab-too-much = The trainer cannot work this out: { $cause }.
lab-hint-box = Look in { $place }. Another hint shows which wire.
lab-hint-ready = There is nothing to find. Call the inspector.

## The screen

lab-key-wall = Wall
lab-key-order = Work Order
lab-key-pause = Pause
lab-key-take-off = Take Off
lab-key-hint = Hint
lab-key-tags = Tags
lab-key-undo = Undo
lab-key-inspector = Inspector
lab-key-finish = Finish Job
lab-key-hand-in = Hand It In
lab-key-size = { $size } in³
lab-where = { $place } · box { $number } of { $of }
lab-this-box = THIS BOX
lab-loose =
    { $count ->
        [0] No loose ends
        [one] 1 loose end
       *[other] { $count } loose ends
    }
lab-fill = Fill: { $fill } of { $size } in³
lab-size = Holds { $size } in³
lab-known-live = KNOWN LIVE
lab-order-title = Work Order: { $title }
lab-order-subtitle = Any wiring that does the job and meets the code passes
lab-order-breaker =
    { $poles ->
        [one] { $amps } A breaker
       *[other] { $amps } A two-pole breaker
    }
lab-order-breaker-note =
    { $gfci ->
        [yes] It has GFCI protection, so the circuit's neutral lands on it
       *[no] { $afci ->
            [yes] It has AFCI protection
           *[no] In the panel
        }
    }
lab-order-work =
    { $existing ->
        [yes] Old work
       *[no] New work
    }
lab-order-picks =
    { $picks ->
        [nothing] The cables are run. You make up the boxes
        [cables] You run the cables and make up the boxes
       *[boxes] You choose the boxes, run the cables and make up
    }
lab-order-rule = Before you touch a wire: breaker off, lock on, and prove it dead in the panel. Unsafe work ends the job.
lab-hand-in-title = Call the inspector?
lab-hand-in-lead = An exam has one inspection, and it ends the job. A wall that does not pass earns nothing.
lab-hand-in-advice = You may still look in each box, switch on and try the switches.
lab-tags-title = The inspector's tags
lab-tags-subtitle =
    { $count ->
        [0] You have worked on every tagged box
        [one] 1 thing to put right. Each failed inspection costs 100 points
       *[other] { $count } things to put right. Each failed inspection costs 100 points
    }

## The report

lab-mark-inspection = Inspection
lab-mark-material = Material
lab-unsafe =
    { $violation ->
        [worked-live] You touched a wire with the power on. Switch off, lock out and prove dead first.
        [no-lockout] You touched a wire with no lock on the breaker. Anyone could have switched it on.
        [not-proved-dead] You touched a wire before proving the circuit dead: live, dead, live, in the panel.
       *[ohms-on-live] You put the ohmmeter on a live source. Prove it dead first.
    }
lab-note-passed =
    { $failed ->
        [0] The wall passed its first inspection.
        [one] The wall passed after 1 failed inspection.
       *[other] The wall passed after { $failed } failed inspections.
    }
lab-note-tag = { $place }: { $tag }
lab-note-closed-on-short = You closed the breaker on a short. Read ohms from hot to neutral and ground before you switch on.
lab-note-ohms-unproved = You used ohms before proving the circuit dead.
lab-note-hints = Hints cost { $points } points.
lab-note-needless = The job did not need the { $size } from { $from } to { $to }.
lab-note-heavy = From { $from } to { $to }, { $lighter } would have done in place of { $size }.

### Controls Lab.

controls-tool =
    { $tool ->
        [wire] Wire
        [repair] Repair
       *[meter] Meter
    }
controls-load =
    { $lamp ->
        [yes] { $name } light
       *[no] { $name }
    }
controls-load-motor = { $name } motor
controls-doing =
    { $doing ->
        [stopped] stopped
        [forward] running forward
        [reverse] running in reverse
        [humming] humming
        [off] off
        [on] on
       *[weak] short of voltage
    }
controls-status =
    { $doing ->
        [forward] Forward
        [reverse] Reverse
        [humming] Humming
        [on] Running
        [weak] Weak
       *[stopped] Stopped
    }

## A sequence of presses, which begins with controls-do-power-on or controls-do-prepare

controls-do-power-on = Switch on
controls-do-prepare =
    { $live ->
        [yes] Switch on
       *[no] Lock out, prove dead
    }
controls-do-wait = wait for the timer
controls-do-blackout = cut the power and bring it back
controls-do-button =
    { $down ->
        [yes] press { $name }
       *[no] let go of { $name }
    }
controls-do-hold = hold { $name }
controls-do-overload =
    { $trip ->
        [yes] trip { $name }
       *[no] reset { $name }
    }
controls-do-set = set { $name } to { $state }
controls-do-read = { $steps }, and read { $function } from { $from } to { $to }.
controls-sequence = { $presses }. { $flaw }

## What the inspector finds

controls-tag = { $fault } { $why }
controls-flaw-frame = The frame of the { $name } motor is not grounded.
controls-flaw-secondary = { $terminal } is not grounded.
controls-flaw-ground-wire = The wire from { $from } to { $to } joins the circuit to a ground.
controls-flaw-windings = The secondary of { $name } is wired to the supply.
controls-flaw-breaker = The breaker trips.
controls-flaw-fuse = The fuse { $name } blows.
controls-flaw-both-coils = { $first } and { $second } are in together.
controls-flaw-chatter = { $name } chatters.
controls-flaw-unsolved = The coils never come to rest.
controls-flaw-shorted = The secondary of { $name } is shorted.
controls-flaw-overvoltage = { $name } gets { $volts } V, and is made for { $rated } V.
controls-flaw-grounded-side = { $name } is in the grounded side of the circuit.
controls-flaw-unfused = The controls would stay live with the fuse { $name } blown.
controls-flaw-bypassed = The { $load } has a line that does not pass through { $name }.
controls-flaw-keeps-running = The { $load } runs in spite of { $name }.
controls-flaw-restarts = The { $load } starts by itself.
controls-flaw-wrong = The { $load } is { $is }, but should be { $wanted }.
controls-why =
    { $code ->
        [ungrounded-frame] A fault in the winding would leave it live (NEC 430.242).
        [ungrounded-secondary] Then a ground fault would not blow the fuse, and a second could start the motor.
        [ground-as-conductor] A ground must carry no load current (NEC 250.6).
        [windings-joined] The transformer is there to keep the two apart.
        [short] Every path between two lines or rails needs a load in it.
        [both-coils] That shorts two phases. Put each one's NC contact ahead of the other's coil.
        [chatter] A coil that cuts off its own feed drops out and pulls in without end.
        [overvoltage] It would burn out.
        [grounded-side] A ground fault there could start the motor, or keep it from stopping (NEC 430.74).
        [unfused] Everything on the ladder is fed through the fuse, on the ungrounded side.
        [overload-bypassed] Each phase needs its overload heater (NEC 430.37).
        [stop-fails] A stop must win over every other button.
        [overload-fails] The overload opens only its NC contact, which must drop the coil.
        [restarts] Somebody could be working on it when the power returns.
       *[wrong-behavior] Check it against the work order.
    }

## What the customer says

controls-complaint = When I { $presses }, { $symptom }.
controls-complaint-switch-on = switch on
controls-complaint-no-seal-in = The { $load } only works while I hold { $name } down.
controls-symptom-wrong =
    { $is ->
        [stopped] the { $load } does not run
        [humming] the { $load } hums and labors
        [off] the { $load } does nothing
        [weak] the { $load } hardly works
       *[working] the { $load } is { $doing }, and it should not be
    }
controls-symptom-keeps-running = the { $load } keeps going
controls-symptom-restarts = the { $load } starts by itself
controls-symptom-breaker = the breaker trips
controls-symptom-dead = everything goes dead
controls-symptom-chatter = something in the panel chatters

## Faults

controls-fault = { $kind } at { $place }
controls-fault-kind =
    { $kind ->
        [open-coil] Open coil
        [blown-fuse] Blown fuse
        [welded-contact] Welded contact
        [burnt-contact] Burnt contact
        [open-seal-in] Open seal-in
        [tripped-overload] Tripped overload
        [lost-phase] Lost phase
        [grounded-wire] Grounded wire
        [open-wire] Open wire
       *[stuck-button] Stuck button
    }
controls-fault-means =
    { $kind ->
        [open-coil] It has its volts, and does not pull in
        [blown-fuse] Only the fuse, with nothing grounded
        [welded-contact] It does not open
        [burnt-contact] It does not close the circuit
        [open-seal-in] The holding contact does not close
        [tripped-overload] Its NC contact is open
        [lost-phase] A pole or a motor lead is open
        [grounded-wire] It blows the fuse or trips the breaker
        [open-wire] A break in a control wire
       *[stuck-button] Its contacts stay as if it were pressed
    }
controls-place-contact = { $name }, { $from } to { $to }
controls-place-poles = { $name }, power contacts
controls-place-wire = { $from } to { $to }
controls-place-number = wire { $number }
controls-found = Right: { $fault }. Lock out, prove dead, and then tap Repair.
controls-wrong-name =
    { $left ->
        [one] Not this one: { $fault }. One more wrong name ends the job.
       *[other] Not this one: { $fault }. Take more readings.
    }
controls-part-was-sound = There was nothing wrong with { $name }. The fault is ringed.
controls-repaired =
    { $kind ->
        [open-coil] The coil is replaced.
        [blown-fuse] A new fuse of the same rating is in.
        [welded-contact] The contacts are replaced. A weld is never pried apart and used again.
        [tripped-overload] The overload is reset. On a real call, clamp each line to learn why it tripped.
        [lost-phase] The open pole or lead is replaced.
        [grounded-wire] The chafed wire is replaced, and so is any fuse that it blew.
        [open-wire] The wire is replaced.
        [stuck-button] The button is replaced.
       *[burnt-contact] The contact is replaced.
    } Now run it, and then finish the job.

## Prompts

controls-handle-off = Move the handle to OFF before the work goes on.
controls-prompt-not-safe = Before you touch a wire: breaker off, lock on, and prove it dead with the meter.
controls-prompt-prove =
    { $three_phase ->
        [yes] In the panel, read a copper bus to GND. Then each of the breaker's screws to GND, and to each other. Then a bus again.
       *[no] In the panel, read a copper bus to GND, then the breaker's screw to GND, and then a bus again.
    }
controls-prompt-meter = Tap two screws to read between them. With Hold on, a button stays down while you do.
controls-prompt-clamp = Tap a screw to clamp its wire. Tap it again for its other wire.
controls-prompt-complaint = “{ $complaint }”
controls-prompt-found =
    { $safe ->
        [yes] Tap Repair, and then the part that is ringed.
       *[no] The fault is ringed. Lock out and prove dead before you repair it.
    }
controls-prompt-wire = Drag from screw to screw, or tap one and then the other. To take a wire off, join its two screws again.
controls-prompt-wire-close-up = Tap a name on the ladder, or the panel or a motor, to bring it up close. Then drag from screw to screw. Equipment shows them all.
controls-screw =
    { $count ->
        [0] That is { $screw }.
       *[other] That is { $screw }, wired to { $ends }.
    }
controls-prompt-selected = { $screw } Tap another screw to run a wire to it, or to take one off.
controls-prompt-selected-unsafe = { $screw } Before you touch a wire, lock out and prove it dead.
controls-prompt-located = { $screw } It is ringed on the equipment, where wires are run.
controls-prompt-repair = Tap the part that is ringed.
controls-prompt-done-metering = It works! To finish the job, tap { $tool }, which puts the meter away.
controls-prompt-done =
    { $live ->
        [yes] It works! Try the controls, and watch the rungs light up.
       *[no] It works! Take the lock off and switch on, to run it.
    }

## The guide

controls-step-breaker =
    { $on ->
        [yes] Switch the breaker ON.
       *[no] Switch the breaker OFF.
    }
controls-step-lock =
    { $locked ->
        [yes] Tap Unlock, so that you can switch on.
       *[no] Tap Lock, so that nobody can switch on while you work.
    }
controls-step-take = Tap { $tool }.
controls-step-dial = Turn the meter to { $function }.
controls-step-probe =
    { $stage ->
        [live] Prove that the meter works, on the live side of the breaker. Tap { $screw }, which is ringed.
        [dead] Now prove the load side dead. Tap { $screw }, which is ringed.
        [again] Read the live side again, since a meter that has just failed also shows 0 V. Tap { $screw }.
       *[fault] Find where the circuit differs from the ladder. Tap { $screw }, which is ringed.
    }
controls-step-wire =
    { $run ->
        [yes] Drag from { $from } to { $to }. The ladder rings the same two points.
       *[no] The ladder has no wire from { $from } to { $to }. Drag between them again to take it off.
    }
controls-step-press =
    { $done ->
        [yes] Press { $name }, and watch its rung light up.
       *[no] Tap { $name }.
    }
controls-step-latch =
    { $on ->
        [yes] Tap Hold. A button then stays down while you use the meter.
       *[no] Tap Hold again, to let the buttons go.
    }
controls-step-both = Tap Ladder again, to bring the equipment back.
controls-step-call = Every rung is wired. Call the inspector.
controls-step-name = Your readings leave only one fault. Tap Name Fault.
controls-step-repair = Tap { $name } to repair it.

## Notices

controls-proved-dead =
    { $new_fuse ->
        [yes] It is locked out and proved dead, and you have put in a new fuse. You may work on it.
       *[no] It is locked out and proved dead. You may work on it.
    }
controls-already-passed = The job has passed, so its wiring stays as it is.
controls-already-wired = That wire came with the equipment, and stays.
controls-screw-is-full =
    { $room ->
        [0] { $screw } is ahead of the breaker, and always live. It takes a probe, but no wire.
        [one] { $screw } takes one wire. Loop on from the other end of that wire.
       *[other] { $screw } takes { $room } wires. Use another screw that is joined to it.
    }
controls-nothing-to-clamp = There is no wire on that screw for the clamp to go round.
controls-leave-overload = On a trouble call, use the meter to learn whether an overload has tripped.
controls-overload-tripped = { $name } tripped after 10 seconds on { $amps }. Tap RESET once you know why.
controls-fuse-blew = The fuse { $name } blew on a short. Lock out and prove dead, and you can put in a new one.
controls-chatters = { $names } chatters: it pulls in, cuts off its own feed and drops out, over and over.
controls-hint-ready = There is nothing to find. Call the inspector.
controls-hint-wire =
    { $run ->
        [yes] One way that works has a wire from { $from } to { $to }.
       *[no] One way that works has no wire from { $from } to { $to }.
    }
controls-hint-reading =
    { $suspects ->
        [one] One suspect fits, and a reading will confirm it. { $reading }
       *[other] { $suspects } suspects fit. { $reading }
    }
controls-hint-fault = Your readings point to this: { $fault }.

## The screens

controls-key-ladder = Ladder
controls-key-equipment = Equipment
controls-key-order = Order
controls-key-tags = Tags
controls-key-hold = Hold
controls-key-undo = Undo
controls-key-inspector = Inspector
controls-key-finish = Finish Job
controls-key-pause = Pause
controls-on-ladder = { $screw }, on the ladder
controls-order-title =
    { $trouble ->
        [yes] Trouble Call: { $title }
       *[no] Work Order: { $title }
    }
controls-order-subtitle =
    { $task ->
        [ladder] Wire it from the ladder. Any wiring that behaves, and is safe, passes
        [description] There is no ladder to copy. Any wiring that behaves, and is safe, passes
       *[troubleshoot] It was wired to its ladder and it worked. Now it has one fault
    }
controls-order-rule = Before you touch a wire: breaker off, lock on, and prove it dead. Unsafe work ends the job.
controls-hand-in-lead = An exam has one inspection, and it ends the job. Wiring that does not pass earns nothing.
controls-hand-in-advice = You may still switch on and try the controls.
controls-tags-title = The inspector's tags
controls-tags-subtitle =
    { $count ->
        [one] 1 thing to put right. Each failed inspection costs 100 points
       *[other] { $count } things to put right. Each failed inspection costs 100 points
    }
controls-kinds-title = What is the fault?
controls-kinds-subtitle =
    { $early ->
        [yes] Your readings do not single one out yet, so a lucky name earns one star at most
       *[no] Name what your readings single out. A wrong name costs 100, and the third ends the job
    }
controls-places-subtitle = Where is it?

## The report

controls-mark-inspection = Inspection
controls-mark-material = Material
controls-note-passed =
    { $failed ->
        [0] The job passed its first inspection.
        [one] The job passed after 1 failed inspection.
       *[other] The job passed after { $failed } failed inspections.
    }
controls-note-needless = The job did not need the wire from { $from } to { $to }.
controls-note-hints = Hints cost { $points } points.
controls-note-guessed = You were lucky: you named the fault while your readings still left other suspects.
controls-note-not-repaired = You left without repairing the fault.
controls-note-wasted-part =
    { $count ->
        [one] You replaced a part that was sound.
       *[other] You replaced { $count } parts that were sound.
    }

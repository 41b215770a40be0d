### The Sandbox.

## The board

sandbox-title = Sandbox
sandbox-panel = Panel
sandbox-new-name = Circuit { $number }
sandbox-tool =
    { $tool ->
        [wire] Wire
        [move] Move
        [open] Open
        [cable] Cable
       *[meter] Meter
    }
sandbox-key-parts = Parts
sandbox-key-circuits = Circuits
sandbox-key-inspector = Inspector
sandbox-key-redo = Redo
sandbox-key-zoom =
    { $closer ->
        [yes] Zoom in
       *[no] Zoom out
    }
sandbox-key-shift =
    { $right ->
        [yes] Move right
       *[no] Move left
    }
sandbox-key-reveal =
    { $reveal ->
        [live] Live
        [current] Current
        [drop] Drop
       *[nothing] Reveal
    }
sandbox-key-change = Change
sandbox-key-delete = Delete
sandbox-key-rename = Rename
sandbox-key-take-there = Open in the Sandbox
sandbox-prompt-empty = Tap Parts, and take what you need. Everything you do here is saved, and nothing is marked.
sandbox-prompt =
    { $tool ->
        [move]
            { $wall ->
                [yes] Tap a box to move, change or delete it, or to add a part to it.
               *[no] Drag a part to move it. Tap a part or a wire to move, change or delete it.
            }
        [open] Tap a box to open it. Drag from box to box to run a cable.
        [cable] Tap two boxes to run a cable between them. Tap a cable's label to change it.
       *[wire] Drag from screw to screw, or tap one and then the other. Tap a wire to change it.
    }
sandbox-prompt-live = The power is on. Work the switches, or tap Reveal. Switch off to change anything.
sandbox-prompt-selected =
    { $next ->
        [move] { $piece }. Tap the bare board to move it there.
        [cable] From { $piece }. Tap the box that the cable goes to.
        [fill] { $piece }. The next part that you take goes into this box.
       *[change] { $piece }. Change it or delete it.
    }

## What cannot be done

sandbox-switch-off-first = Switch the breaker off before you change anything.
sandbox-no-room = There is no room on the board for that. Move or delete a part.
sandbox-no-room-there = There is no room for it there.
sandbox-one-panel = A circuit has one main panel.
sandbox-panel-stays = The panel stays: the power comes from it.
sandbox-too-many-parts = The board is full: it holds { $most } parts.
sandbox-too-many-wires = The board is full: it holds { $most } wires.
sandbox-too-many-switches = A wall holds { $most } switches.
sandbox-too-many-boxes = The wall is full: it holds { $most } boxes.
sandbox-box-is-full = That box is full: it holds { $most } devices.
sandbox-needs-three-phase = This motor needs three phases. With Move, tap the panel and then Change.
sandbox-wires-came-off =
    { $count ->
        [one] 1 wire came off, because its screw is gone.
       *[other] { $count } wires came off, because their screws are gone.
    }
sandbox-not-for-a-box = { $part }: this does not go in a wall box. Use it on a board.

## Parts, and what can be changed about them

sandbox-drawer-title = Parts drawer
sandbox-drawer-subtitle =
    { $wall ->
        [yes] These go in a box. Motor controls go on a board.
       *[no] Tap a part to put it on the board
    }
sandbox-part = { $label }: { $kind }
sandbox-facing =
    { $mirrored ->
        [yes] Mirrored
       *[no] Not mirrored
    }
sandbox-word =
    { $word ->
        [black] Black
        [white] White
        [green] Green
        [red] Red
        [blue] Blue
        [amber] Amber
        [ceiling] Ceiling
        [exhaust] Exhaust
       *[other] { $word }
    }
sandbox-gauge = { $awg } AWG
sandbox-length = { $feet } ft
sandbox-condition =
    { $condition ->
        [broken] Broken
        [loose] Loose
       *[sound] Sound
    }
sandbox-box-size = { $size } in³
sandbox-box-material =
    { $metal ->
        [yes] Metal box
       *[no] Plastic box
    }
sandbox-take-out = Take out { $label }
sandbox-three-phase = { $volts } V three-phase
sandbox-breaker =
    { $poles ->
        [one]
            { $gfci ->
                [yes] { $amps } A GFCI
               *[no] { $amps } A
            }
       *[other] { $amps } A { $poles }-pole
    }
sandbox-splices = { $count } splices
sandbox-nothing-plugged-in = Nothing plugged in
sandbox-rename-subtitle =
    { $part ->
        [yes] What its name tag will say
       *[no] What this circuit will be called
    }
sandbox-rename-hint = A new name

## What the wall hides

sandbox-reveal-off = Switch the breaker on, and what the wall hides will show.
sandbox-reveal-live =
    { $count ->
        [0] No wire is live.
       *[other] Each live wire glows, and shows its volts to ground.
    }
sandbox-reveal-no-current = No current is flowing. Switch a load on.
sandbox-reveal-current = The current's path glows, out and back, with its amps.
sandbox-reveal-drop = Each wire shows the volts that are lost along it.
sandbox-reveal-drop-to = Each wire shows the volts that it loses. { $load } gets { $volts } V.

## The inspector

sandbox-passed = The inspector finds nothing wrong.
sandbox-nothing-to-inspect = There is nothing to inspect yet.
sandbox-too-many-states = The inspector cannot try so many switches and coils. Take some away.
sandbox-tags-subtitle =
    { $count ->
        [one] 1 thing to put right
       *[other] { $count } things to put right
    }
sandbox-tag-unsound =
    { $broken ->
        [yes] The wire from { $from } to { $to } is broken.
       *[no] The wire from { $from } to { $to } has a loose joint.
    }
sandbox-tag-never-on = { $load } never gets power, however the switches are set.
sandbox-tag-color = { $color } is the wrong color for the wire on { $screw }.
sandbox-tag-starved =
    { $humming ->
        [yes] { $load } only hums: it lacks a phase.
       *[no] { $load } gets too little voltage.
    }

## Saved circuits

sandbox-shelf-subtitle = { $count } of { $most } circuits
sandbox-shelf-is-empty = A board has loose parts of any kind. A wall has boxes and cables. Each is saved as you work.
sandbox-shelf-is-full = You have { $most } circuits, which is the most. Delete one first.
sandbox-key-new =
    { $wall ->
        [yes] New Wall
       *[no] New Board
    }
sandbox-key-open = Open
sandbox-key-more = More
sandbox-key-copy = Make a copy
sandbox-key-export = Save to a stick
sandbox-key-keep = Keep It
sandbox-delete-lead = Delete { $name }? This cannot be undone.
sandbox-not-saved = This circuit is not being saved: { $cause }.
sandbox-is-gone = That is no longer there.
sandbox-cannot-open = That circuit cannot be opened here: { $cause }.
sandbox-past-title = Past Jobs
sandbox-past-subtitle = Each opens as you left it. Its mark does not change.
sandbox-past-is-empty = The circuits of the jobs that you try will be here.
sandbox-has-no-circuit = That job has no circuit that the Sandbox can open.
sandbox-exam-job = Exam job
sandbox-is-an-exam = This is from an exam that has not closed.
sandbox-waits-for-exam = Past jobs wait until your exam has closed.
sandbox-waits-for-assignment = This waits while it can still count toward an assignment.
sandbox-files-title = From a Stick
sandbox-files-subtitle = Tap a file to open a copy of it
sandbox-needs-a-stick = Put in a USB stick first.
sandbox-no-files = This stick has no .toml file, at the top or one folder down.
sandbox-stick-is-busy = Working on the stick. Leave it in.
sandbox-written = Saved on the stick as { $file }.
sandbox-not-written = It could not be saved on the stick: { $cause }.
sandbox-bad-file = That file is not a circuit for the Sandbox. Line { $line }: { $cause }

## The instructor's jobs

sandbox-job-wall = Your instructor made this job. Wire the wall so that each load works as listed.
sandbox-job-controls = Your instructor made this job. The ladder shows how it must work.
sandbox-job-blueprint =
    { $trouble ->
        [yes] Your instructor has hidden one fault in this circuit. Find it with the meter.
       *[no] Your instructor drew this circuit. Wire it as the blueprint shows.
    }
sandbox-job-teaches =
    { $trouble ->
        [yes] Start from what the circuit should do, and let each reading rule out a part of it.
       *[no] Follow the current from the breaker, through each switch and load, and back.
    }
sandbox-job-fault =
    { $broken ->
        [yes] Broken wire, { $wire }
       *[no] Loose joint, { $wire }
    }
sandbox-job-fault-was = { $fault }.
sandbox-job-fault-at = { $kind }: { $place }
sandbox-job-wire-in = { $wire }, in { $place }
sandbox-job-as-the-ladder = Everything must work as the ladder shows.
sandbox-job-worked-by =
    { $count ->
        [0] { $load } is on whenever the power is.
       *[other] { $load } is worked by { $inputs }.
    }
sandbox-job-stopped-by = { $worked } It must stop for { $stops }.

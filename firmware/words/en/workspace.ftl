### The screens around a circuit, in the campaign and in Field Calls.

workspace-extra-wires = { $extra } too many
workspace-wires = { $placed } of { $drawn } wires
workspace-log-row = { $number }.  { $function }  { $red } to { $black }
workspace-flip-handle = Flip the handle
workspace-flip = Flip to test
workspace-works = It works!
workspace-tripped = Tripped
workspace-switch-off = Switch OFF

## A Field Call's complaint

workspace-complaint-subtitle =
    { $exam ->
        [yes] Exam: no hints and no checklist
       *[no] What the customer says
    }
workspace-rule = Before you touch a wire or use ohms: breaker off, lock and tag, and prove dead. At the panel, wear arc-rated clothing and a face shield.
workspace-how-it-works = How it works
workspace-start = Start Work
workspace-log = Meter Log
workspace-back-to-work = Back to Work
workspace-no-clock = No clock

## A Field Call's bars

workspace-readings =
    { $count ->
        [0] No readings
        [one] 1 reading
       *[other] { $count } readings
    }
workspace-title =
    { $exam ->
        [yes] Exam · { $found } of { $faults } found
       *[no] Job { $code } · { $found } of { $faults } found
    }
workspace-check-dead-so-far = Dead { $read }/{ $pairs }
workspace-check-circuit-so-far = { $breaker } { $read }/{ $pairs }
workspace-check-circuit = { $breaker } dead
workspace-check-proved = { $breakers } proved dead
workspace-check-unproved = { $breakers } not proved
workspace-breaker-off = The breaker is OFF
workspace-check-locked = Lock
workspace-check-dead = Dead
workspace-check-off = Off
workspace-check-live = Live
workspace-zoom-out = Zoom out
workspace-zoom-in = Zoom in
workspace-name-fault = Name Fault
workspace-hint = Hint
workspace-why = Why?
workspace-notes = Notes
workspace-finish = Finish
workspace-unlock = Unlock
workspace-lock = Lock
workspace-lift-advice = Tap a wire to lift and cap it. Tap it again to land it.
workspace-load-advice = Tap a receptacle to plug in a 1,200 W heater. Tap it again to unplug.

## A Field Call's lists

workspace-log-empty = Nothing yet. Put the probes on two terminals.
workspace-log-subtitle = Readings that count toward the score: { $count }
workspace-places-title = { $kind }: where?
workspace-place-to = to { $to }
workspace-faults-left = You have found { $found } of { $faults }.
workspace-finish-lead = The inspector will switch on and try everything. That ends the job.
workspace-complaint = Complaint
workspace-kinds-title = What is the fault?
workspace-kinds-subtitle = Grayed kinds cannot be on this job
workspace-places-subtitle = Your tap is your answer. A wrong one costs 100 points
workspace-would-guess =
    { $measured ->
        [yes] Your readings do not single out a fault yet, so a name now is a guess.
       *[no] No reading has told you anything yet. A fault named now earns one star at most.
    }
workspace-suspects-title = The coach's suspects
workspace-suspects-subtitle = What each would read
workspace-unrepaired = A fault that you named is not repaired. Its wire is still marked.
workspace-wire-missing = A wire that you pulled is not replaced.
workspace-power-off = The power is off, so you have not seen it run.
workspace-wire-lifted = A wire is still lifted.
workspace-finish-anyway = Finish Anyway
workspace-finish-title = Finish now?

## A Field Call's debrief

workspace-debrief-subtitle = You took { $yours }, and the coach { $coachs }
workspace-debrief-opening =
    { $faults ->
        [one] { $reason } The drawing shows the job as it began, with its fault in red. The arrows step through the readings.
       *[other] { $reason } The drawing shows the job as it began, with its faults in red. The arrows step through the readings.
    }
workspace-debrief-reading =
    { $yours ->
        [yes] Your reading { $number } of { $count }: { $value }
       *[no] Coach's reading { $number } of { $count }: { $value }
    }
workspace-debrief-yours = Yours
workspace-debrief-coachs = Coach's
workspace-dial-clamp = Clamp
workspace-dial-leak = Leak

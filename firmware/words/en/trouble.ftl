### Wiring Lab's trouble calls.

## The complaint

trouble-symptom =
    { $symptom ->
        [breaker-trips] The breaker trips.
        [gfci-trips] The GFCI trips, and will not stay reset.
        [dead] { $device }: dead.
        [partly-dead] { $device }: only half of it works.
        [stays-on] { $device }: the switch does not turn it off.
        [erratic] { $device }: it works only with the switches set just so.
        [unsteady] { $device }: things run too weak or too strong.
        [weak] { $device }: a lamp works, but a heater runs weak.
       *[written-up] It all works, but a home inspector wrote it up as unsafe.
    }
trouble-order-title = Trouble Call: { $title }
trouble-order-subtitle = Find the one fault, name it, and put it right
trouble-wanted =
    { $switches ->
        [0] Should always be on
       *[other] Should be worked by { $names }
    }
trouble-wanted-gfci = { $wanted }, with GFCI protection

## The tools

trouble-key-open = Open
trouble-key-name = Name Fault
trouble-key-replace = Replace
trouble-key-complaint = Complaint
trouble-prompt-wall =
    { $live ->
        [yes] The wall is live. Tap a switch to try it, or a box's name to take its cover off.
       *[no] The breaker is off. Tap a box to take its cover off and meter it.
    }
trouble-prompt-tester = Tap a receptacle to plug the tester in.
trouble-prompt-pen = Tap a box or a cable's label to hold the pen to it. A pen never proves a circuit dead.
trouble-prompt-heater = Tap a receptacle to plug the 1,200 W heater in, and again to take it out.
trouble-no-socket = That plugs only into a 120 V receptacle.
trouble-legend =
    { $pattern ->
        [correct] CORRECT
        [open-ground] OPEN GROUND
        [open-neutral] OPEN NEUTRAL
        [open-hot] OPEN HOT
        [hot-neutral-reversed] HOT/NEUTRAL REVERSED
        [hot-ground-reversed] HOT/GROUND REVERSED
       *[unlisted] a pattern that is not on its label
    }
trouble-tester = The tester shows { $legend }.
trouble-tester-halves = The tester shows { $top } in the top half, and { $bottom } in the bottom.
trouble-pen =
    { $chirps ->
        [yes] The pen chirps. Something here is live, or lies beside a wire that is.
       *[no] The pen is silent.
    }

## Naming it

trouble-kinds-title = What is wrong?
trouble-kinds-subtitle =
    { $left ->
        [one] The next wrong name ends the job
       *[other] A wrong name costs 100 points, and the third ends the job
    }
trouble-key-give-up = Give Up
trouble-places-title = { $kind }: where?
trouble-places-subtitle =
    { $cable ->
        [yes] Choose the cable
       *[no] Choose the box
    }
trouble-fault =
    { $cable ->
        [yes] { $kind }, in the cable from { $site }
       *[no] { $kind }, in the box “{ $site }”
    }
trouble-found = You found it: { $fault }.
trouble-wrong-name =
    { $left ->
        [0] That is not it.
        [one] That is not it. Take more readings: the next wrong name ends the job.
       *[other] That is not it. Take more readings before you name it again.
    }

## Putting it right

trouble-remake = Lock out and prove dead. Then, in { $place }, take off { $wire } and splice it again.
trouble-replace = { $fault }. Lock out and prove dead, and then tap Replace.
trouble-make-good = { $fault }. With the circuit proved dead, make every box up soundly, and call the inspector.
trouble-replaced = The new part is in. Make up its ends.
trouble-fell-out = A wire fell out of that connector as it came off. It was loose.
trouble-still-there = The fault is still there: { $fault }.

## Hints

trouble-hint-power = This fault can be traced under power. Land any wire that is off, and switch on.
trouble-hint-switch = Flip { $switch }, and then ask again. That is free.
trouble-hint-heater = Plug the heater into { $device }, and then ask again. That is free.
trouble-hint-tester = Plug the tester in at { $place }.
trouble-hint-volts = In { $place }, read LoZ from { $red } to { $black }.
trouble-hint-ohms = Prove dead. In { $place }, disconnect { $cable }, and read ohms from its { $red } to its { $black }.
trouble-hint-last =
    { $miswired ->
        [yes] Nothing is broken. Look at how each box is made up. Another hint gives it away.
       *[no] You have enough to name it. Another hint gives it away.
    }
trouble-hint-answer = { $fault }.

## The report

trouble-mark-diagnosis = Diagnosis
trouble-note-missed = The fault was not found: { $fault }.
trouble-note-wrong-names =
    { $count ->
        [one] You named a wrong fault first.
       *[other] You named { $count } wrong faults first.
    }
trouble-note-guessed = You named the fault before any reading had pointed to it.

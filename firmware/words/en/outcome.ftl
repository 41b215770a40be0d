### How a Field Call ends: naming faults, the inspection, the report and the debrief.

outcome-found-already = You have found that one already.
outcome-last-wrong-name = That is not the fault. One more wrong name ends the job.
outcome-wrong-name = That is not the fault. Take more readings.
outcome-named =
    { $exact ->
        [yes] Found: { $fault }.
       *[no] That counts, as it reads the same. Found: { $fault }.
    }
outcome-repair-next =
    { $proved ->
        [yes] Use Repair. { $repair }
       *[no] Lock out, prove this circuit dead, then use Repair. { $repair }
    }

## The inspection

outcome-passed = Passed
outcome-fails-inspection = Runs, but fails inspection
outcome-not-working = Dead or partly working
outcome-breaker-trips = The breaker trips
outcome-gfci-trips = The GFCI trips
outcome-unsafe = Failed on safety
outcome-reason-unknown = The inspector could not make sense of the wiring.
outcome-reason-works = Everything works, in every switch position.
outcome-reason-short = The inspector switched on into a short.
outcome-reason-overload = The circuit draws more than its breaker allows.
outcome-reason-not-as-drawn = It runs, but is not wired as drawn.
outcome-reason-gfci = The GFCI protection at { $device } trips when the power comes on.
outcome-reason-load = The inspector found this not working properly: { $load }.
outcome-reason-not-safe = It runs, but the wiring at { $device } is not safe.

## The report

outcome-note = { $ending }. { $reason }
outcome-found = Found: { $fault }.
outcome-not-found = Not found: { $fault }.
outcome-misnamed =
    { $found ->
        [yes] Found after a wrong guess: { $fault }. You named: { $guess }.
       *[no] Not found: { $fault }. You named: { $guess }.
    }
outcome-closed-on-short = You put power on a short. Find it with ohms first.
outcome-guessed = You named a fault with no reading, when others fitted as well.
outcome-unmeasured = You named or repaired a fault before any reading had shown trouble there, or ruled anything out.
outcome-named-early = You were lucky: you named a fault while your readings still left other suspects.
outcome-ohms-unproved = You used ohms before the circuit was proved dead.
outcome-wasted-wire = You pulled or ran a wire that the repair did not need.
outcome-extra-readings = You took { $taken } readings, and this job allows { $allowed }.
outcome-hints = Hints cost { $points } points of the diagnosis.

## The debrief

outcome-reading = { $function } { $ends }
outcome-showed-trouble = This shows the trouble.
outcome-nothing-new = Ruled out nothing new.
outcome-ruled-out = Ruled out { $suspects }.
outcome-ruled-out-several =
    { $count ->
        [one] Ruled out one suspect.
       *[other] Ruled out { $count } suspects.
    }
outcome-left = That leaves { $suspects }.
outcome-only = Only { $fault } fits.
outcome-one-of-two = One fault is { $fault }, and the other is { $suspects }.
outcome-in-places =
    { $count ->
        [one] { $kind } (1 place)
       *[other] { $kind } ({ $count } places)
    }
outcome-more = { $more } more

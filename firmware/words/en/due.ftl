### What is due: on the home screen, in the list of assignments, and in an exam sitting.

due-day =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }, { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $day }
due-day-and-time = { $day }, { $time }
due-field-call = Field Call, { $tier }
due-percent = { $percent }%

## The home screen

due-open-list = Your assignments
due-line-late =
    { $sure ->
        [yes] Late: { $name }
       *[no] Past its date: { $name }
    }
due-line-several = { $count } assignments
due-line-none-late = Nothing is late
due-line-due = Due { $day }: { $name }
due-line-none-due = Nothing more is due yet
due-line-done = Done: { $done } of { $count }
due-start = Next: { $job }
due-sit = Your exam is open

## The list, and one assignment

due-title = Your assignments
due-subtitle = Marks are for correct and safe work
due-unsure = This kiosk is not sure of the date, so nothing that you do here is marked late.
due-none = Nothing has been assigned to you yet.
due-start-next = Start the Next Job
due-upcoming = Opens { $opens }
due-open =
    { $extended ->
        [yes] Due { $due }, with your extension
       *[no] Due { $due }
    }
due-late =
    { $sure ->
        [yes] Late: it was due { $due }
       *[no] Past its date of { $due }
    }
due-done =
    { $late ->
        [yes] Done late
       *[no] Done
    }
due-excused = Excused
due-set-by-hand = Marked by your instructor
due-progress = { $state } · { $done } of { $count } done
due-rule =
    { $speed ->
        [yes] Finish each job with { $pass }% or more. Your best try counts, and so does speed.
       *[no] Finish each job with { $pass }% or more. Your best try counts, and speed does not.
    }
due-job-new = Not tried yet
due-job-tried = Not passed yet
due-job-missing = Not on this kiosk: tell your instructor

## An exam sitting

due-exam-open = Exam, open until { $due }
due-exam-missed = Exam, missed
due-exam-handed-in = Handed in. Results after { $due }
due-exam-closed = Exam, closed
due-exam-job = Job { $number }
due-exam-title = { $name }: Job { $number }
due-exam-tries = Tries left: { $tries_left }
due-exam-job-handed-in = Tried · Tries left: { $tries_left }
due-exam-debrief = Tap for the debrief
due-exam-not-finished = Not finished
due-exam-own-job = Your job is dealt when you begin. There are no hints.
due-exam-waits = Your mark and the debrief wait until the exam closes.
due-leaving-title = Leave this job?
due-leaving = You have begun, so leaving uses this try, and it scores 0.
due-leave = Leave
due-stay = Stay
due-handed-in-title = Handed in
due-handed-in = Your mark and the debrief will be under Your assignments once the exam closes.
due-debrief-title = Debrief: { $job }
due-debrief-subtitle = { $name } · { $percent }%
due-debrief-fault = The fault: { $kind }, { $place }.
due-debrief-faultless = You made no mistakes.
due-debrief-reading = Your reading { $number }: { $display }, from { $red } to { $black }.

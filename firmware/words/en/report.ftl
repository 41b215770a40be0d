### The card after a phase, and the job's report.

report-safety = Safety
report-diagnosis = Diagnosis
report-readings = Readings
report-parts = Parts
report-connections = Connections
report-trips = Breaker trips
report-repaired = Faults repaired
report-correct = Correct
report-penalties = Penalties
report-under-par = Under par by
report-on-the-clock = On the clock
report-time-left = Time left
report-run-so-far = Run so far
report-clock-bonus = Clock bonus
report-accuracy = Accuracy
report-best = Your best
report-saved = Saved
report-saving = Saving…
report-not-saved = Not saved
report-not-recorded = Not recorded
report-next-call = Next Call
report-next-assigned = Next Due
report-phase-title =
    { $timed_out ->
        [yes] { $phase }: out of time
       *[no] { $phase } complete
    }
report-out-of = of { $maximum }
report-save-failed = Not saved, so tell your instructor. { $cause }
report-played-by = Played by { $name } · { $place }
report-title = Job Report: { $level }
report-summary-heading = HOW IT WENT
report-lesson-heading = WHAT THIS JOB TEACHES
report-page = Notes { $page } of { $pages }
report-fact = { $name }: { $value }

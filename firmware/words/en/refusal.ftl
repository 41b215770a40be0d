### Why something that a student asked for was not done. Where a message is only { $english }, the program has
### written the sentence, and a translation says it afresh.

refusal-not-assigned = That job is no longer assigned.
refusal-job-code = A code has five digits, and starts with 1, 2, 3 or 4.
refusal-not-saving = No exam can begin while nothing is being saved.
refusal-exam-gone = That exam is no longer there.
refusal-not-in-exam = That job is no longer in the exam.
refusal-try-unsaved = The try could not be saved; ask your instructor to void it.
refusal-rehearsal = That job is part of an exam, so it cannot be rehearsed.
refusal-all-in-exams = Every job of this tier is in an exam.
refusal-no-deal = No job could be dealt; try again.
refusal-too-long = { $english }
refusal-no-tries = { $english }
refusal-exam-shut = { $english }
refusal-other = { $english }
refusal-for-staff = { $english }

### The board of Field Calls, and the page before an exam.

calls-title = Field Calls
calls-subtitle = Endless faults, real rules and no clock
calls-easy = One fault: an open, a short or reversed polarity
calls-medium = One fault, which may be a loose joint or at a GFCI
calls-hard = Up to two: 3-ways, lost legs, shared neutrals
calls-expert = Up to three, and one may hide behind another
calls-enter-code = Enter a Job Code
calls-passed = { $passed } passed

## Exams

calls-exam-title = Exam Job { $number }
calls-exam-note = No hints · Tries left: { $tries_left }
calls-exam-lead = Tries left: { $tries_left }. Beginning uses one, even if you walk away.
calls-exam-own-pin = You need the PIN that your instructor gave you.
calls-exam-vouched = Your instructor types their PIN to let you begin.
calls-exam-no-pin = You need a PIN from your instructor, and have none.
calls-exam-no-hints = There are no hints and no checklist.
calls-exam-no-clock = There is no clock.
calls-exam-best-counts = Your best try counts.
calls-not-yet = Not Yet
calls-begin = Begin
calls-job-title = Field Call { $code }
calls-setting = Service call

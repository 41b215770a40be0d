### Choosing a job, a run or a drill.

levels-further-tab = { $title } { $number }
levels-best = Best { $score }
levels-locked = Locked
levels-new = New job
levels-bonus = Bonus
levels-build-off = Build Off
levels-motto-bonus = Master Electrician
levels-motto-easy = First Week on the Job
levels-motto-medium = Getting Your Name Out There
levels-motto-hard = Reputation Growing
levels-motto-expert = Going Pro
levels-rank-easy = Helper
levels-rank-medium = Apprentice
levels-rank-hard = Journeyman
levels-rank-expert = Foreman
levels-diagnosis-note = It is built, and it is wrong. Find the faults and fix them.
levels-regular-note = Start from the drawing, and build it right.
levels-title = Choose a job
levels-not-run = Not run yet
levels-runs-title = Choose a run
levels-runs-subtitle = Three stations, one clock
levels-practice-badge = PRACTICE
levels-practice-title = Practice Mode
levels-practice-subtitle = Nothing here is saved
levels-total = Total { $score }
levels-run-facts = { $time } · Score × { $multiplier }

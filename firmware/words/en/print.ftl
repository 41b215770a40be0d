### A student's printed report.
print-title = { $name }: Tradebench report
print-brand = Tradebench student report
print-id = ID { $id }
print-term = Term { $number }
print-of = of { $count }
print-played = levels played
print-average = average best score
print-stars = stars
print-attempts = attempts
print-in-the-lab = in the lab
print-levels = Levels
print-column-level = Level
print-column-best = Best
print-column-stars = Stars
print-column-tries = Tries
print-column-last = Last
print-date =
    { $month ->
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
print-skills = Skills
print-exam = Exam
print-job = Job { $number }
print-not-tried = not tried
print-mistakes = What to work on
print-like-this = Mistakes like this one: { $mistake }
print-left-out = ({ $count } more not shown)
print-footer = A skill counts the levels finished in time with two stars or more. A date marked ? came from a clock that may have been wrong.

# Only on a translated report. Say who translated it.
print-origin = This report was translated by a language model, and may have mistakes.

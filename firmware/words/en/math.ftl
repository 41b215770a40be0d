### The Ohm's law cards. $working is from the level.

math-right = Right. { $working }
math-wrong = The answer is { $answer }. { $working }
math-no-clue = No clue this time, and no points lost.
math-count = Card { $number } of { $of } · A right answer unlocks a clue · The clock is stopped
math-missed = Check your math. { $working }

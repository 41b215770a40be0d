### Multiple-choice questions. $prompt and $why are sentences from the level.

quiz-right = { $answer }. { $why }
quiz-wrong = { $prompt } { $answer }. { $why }
quiz-not-reached = Not reached. { $prompt } { $answer }. { $why }

## The screen

quiz-status = { $count } of { $of } right
quiz-count = QUESTION { $number } OF { $of }

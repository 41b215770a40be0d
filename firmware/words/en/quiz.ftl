### Multiple-choice questions. $prompt and $why are sentences from the level.

quiz-right = { $answer }. { $why }
quiz-wrong = { $prompt } { $answer }. { $why }
quiz-not-reached = Not reached. { $prompt } { $answer }. { $why }

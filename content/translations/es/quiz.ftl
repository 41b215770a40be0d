# quiz-right = { $answer }. { $why }
quiz-right = { $answer }. { $why }

# quiz-wrong = { $prompt } { $answer }. { $why }
quiz-wrong = { $prompt } { $answer }. { $why }

# quiz-not-reached = Not reached. { $prompt } { $answer }. { $why }
quiz-not-reached = No llegaste. { $prompt } { $answer }. { $why }

# quiz-status = { $count } of { $of } right
quiz-status = { $count } de { $of } bien

# quiz-count = QUESTION { $number } OF { $of }
quiz-count = PREGUNTA { $number } DE { $of }

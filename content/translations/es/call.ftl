# call-round = Question { $number } of { $of }
call-round = Pregunta { $number } de { $of }

# call-best = Great question. Hint earned!
call-best = Gran pregunta. ¡Ganas pista!

# call-decent =
#     Okay question. That helps a bit. A better one:
#     “{ $better }”
call-decent =
    Pasable. Ayuda un poco. Una pregunta mejor:
    “{ $better }”

# call-poor =
#     That didn't narrow things down. A better question:
#     “{ $better }”
call-poor =
    Eso no descartó nada. Una pregunta mejor:
    “{ $better }”

# call-task-build = wire the circuit from its blueprint and flip the breaker
call-task-build = alambra el circuito según su plano y enciende el breaker

# call-task-match-fix = check the wiring against its blueprint and correct it
call-task-match-fix = compara el alambrado con su plano y corrígelo

# call-task-diagnose = find the trouble with your meter, repair it and test
call-task-diagnose = busca la falla con tu multímetro, repárala y prueba

# call-mission-heading = Your mission
call-mission-heading = Tu misión

# call-then = { $first }, then { $second }
call-then = { $first }; luego { $second }

# call-mission = Question the customer. On site: { $plan }.
call-mission = Pregunta al cliente. En la obra: { $plan }.

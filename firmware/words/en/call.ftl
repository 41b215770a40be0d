### The customer's call, and the dispatch board before it.

call-round = Question { $number } of { $of }
call-best = Great question. Hint earned!
call-decent =
    Okay question. That helps a bit. A better one:
    “{ $better }”
call-poor =
    That didn't narrow things down. A better question:
    “{ $better }”

## The dispatch board

call-task-build = wire the circuit from its blueprint and flip the breaker
call-task-match-fix = check the wiring against its blueprint and correct it
call-task-diagnose = find the trouble with your meter, repair it and test
call-mission-heading = Your mission
call-then = { $first }, then { $second }
call-mission = Question the customer. On site: { $plan }.

### A level's first screen.

intro-clock = { $time } on the clock
intro-multiplier = Score × { $multiplier }
intro-par = Par { $time }
intro-start-race = Start the Relay
intro-start = Clock In
intro-untimed = Untimed

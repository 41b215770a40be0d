# intro-clock = { $time } on the clock
intro-clock = { $time } en el reloj

# intro-multiplier = Score × { $multiplier }
intro-multiplier = Puntos × { $multiplier }

# intro-par = Par { $time }
intro-par = Meta { $time }

# intro-start-race = Start the Relay
intro-start-race = Iniciar relevos

# intro-start = Clock In
intro-start = Empezar

# intro-untimed = Untimed
intro-untimed = Sin reloj

# hud-phase = Phase { $number } of { $of } · Score { $score }
hud-phase = Fase { $number } de { $of } · Puntos { $score }

# hud-station = Station { $number } of { $of }
hud-station = Estación { $number } de { $of }

# hud-station-timed = Station { $number } of { $of } · { $time } to par
hud-station-timed = Estación { $number } de { $of } · Meta en { $time }

# hud-penalty = +{ $seconds }s
hud-penalty = +{ $seconds }s

# hud-paused =
#     { $counting ->
#         [yes] { $level } · { $time } left
#        *[no] { $level }
#     }
hud-paused =
    { $counting ->
        [yes] { $level } · Quedan { $time }
       *[no] { $level }
    }

# hud-walking = { $standing } · Tap the yellow sign, or touch where you want to go
hud-walking = { $standing } · Toca el letrero amarillo, o adonde quieras ir

# hud-restart = Restart
hud-restart = Reiniciar

# hud-locked-out = Breaker off, locked out and proved dead
hud-locked-out = Breaker en OFF, bloqueado y comprobado sin voltaje

# hud-proved-dead = Known source live · circuit 0 V · source live
hud-proved-dead = Fuente conocida energizada · circuito 0 V · fuente energizada

# hud-leaving-abandons = Restart or Quit records this try as abandoned. It will not count.
hud-leaving-abandons = Reiniciar o Salir anota este intento como abandonado. No contará.

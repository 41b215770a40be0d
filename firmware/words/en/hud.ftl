### The bar across the top of a phase.

hud-phase = Phase { $number } of { $of } · Score { $score }
hud-station = Station { $number } of { $of }
hud-station-timed = Station { $number } of { $of } · { $time } to par
hud-penalty = +{ $seconds }s
hud-paused =
    { $counting ->
        [yes] { $level } · { $time } left
       *[no] { $level }
    }
hud-walking = { $standing } · Tap the yellow sign, or touch where you want to go
hud-restart = Restart
hud-locked-out = Breaker off, locked out and proved dead
hud-proved-dead = Known source live · circuit 0 V · source live
hud-leaving-abandons = Restart or Quit records this try as abandoned. It will not count.

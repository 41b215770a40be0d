# outcome-found-already = You have found that one already.
outcome-found-already = Esa ya la hallaste.

# outcome-last-wrong-name = That is not the fault. One more wrong name ends the job.
outcome-last-wrong-name = Esa no es la falla. Otro error termina el trabajo.

# outcome-wrong-name = That is not the fault. Take more readings.
outcome-wrong-name = Esa no es la falla. Toma más lecturas.

# outcome-named =
#     { $exact ->
#         [yes] Found: { $fault }.
#        *[no] That counts, as it reads the same. Found: { $fault }.
#     }
outcome-named =
    { $exact ->
        [yes] Hallaste: { $fault }.
       *[no] Vale, porque mide igual. Hallaste: { $fault }.
    }

# outcome-repair-next =
#     { $proved ->
#         [yes] Use Repair. { $repair }
#        *[no] Lock out, prove this circuit dead, then use Repair. { $repair }
#     }
outcome-repair-next =
    { $proved ->
        [yes] Usa Reparar. { $repair }
       *[no] Bloquea, comprueba que no hay voltaje en este circuito y usa Reparar. { $repair }
    }

# outcome-passed = Passed
outcome-passed = Pasó

# outcome-fails-inspection = Runs, but fails inspection
outcome-fails-inspection = Funciona, pero no pasa

# outcome-not-working = Dead or partly working
outcome-not-working = No funciona, o a medias

# outcome-breaker-trips = The breaker trips
outcome-breaker-trips = El breaker se bota

# outcome-gfci-trips = The GFCI trips
outcome-gfci-trips = El GFCI se bota

# outcome-unsafe = Failed on safety
outcome-unsafe = No pasó: inseguro

# outcome-reason-unknown = The inspector could not make sense of the wiring.
outcome-reason-unknown = El inspector no logró entender el alambrado.

# outcome-reason-works = Everything works, in every switch position.
outcome-reason-works = Todo funciona, en cada posición de los interruptores.

# outcome-reason-short = The inspector switched on into a short.
outcome-reason-short = El inspector encendió y había un corto.

# outcome-reason-overload = The circuit draws more than its breaker allows.
outcome-reason-overload = El circuito jala más de lo que admite su breaker.

# outcome-reason-not-as-drawn = It runs, but is not wired as drawn.
outcome-reason-not-as-drawn = Funciona, pero no sigue el plano.

# outcome-reason-gfci = The GFCI protection at { $device } trips when the power comes on.
outcome-reason-gfci = La protección GFCI de “{ $device }” se bota al energizar.

# outcome-reason-load = The inspector found this not working properly: { $load }.
outcome-reason-load = El inspector vio que esto no funciona bien: { $load }.

# outcome-reason-not-safe = It runs, but the wiring at { $device } is not safe.
outcome-reason-not-safe = Funciona, pero el alambrado de “{ $device }” no es seguro.

# outcome-note = { $ending }. { $reason }
outcome-note = { $ending }. { $reason }

# outcome-found = Found: { $fault }.
outcome-found = Hallaste: { $fault }.

# outcome-not-found = Not found: { $fault }.
outcome-not-found = No hallaste: { $fault }.

# outcome-misnamed =
#     { $found ->
#         [yes] Found after a wrong guess: { $fault }. You named: { $guess }.
#        *[no] Not found: { $fault }. You named: { $guess }.
#     }
outcome-misnamed =
    { $found ->
        [yes] Hallaste tras un error: { $fault }. Dijiste: { $guess }.
       *[no] No hallaste: { $fault }. Dijiste: { $guess }.
    }

# outcome-closed-on-short = You put power on a short. Find it with ohms first.
outcome-closed-on-short = Energizaste un corto. Primero búscalo con ohms.

# outcome-guessed = You named a fault with no reading, when others fitted as well.
outcome-guessed = Dijiste una falla sin medir, cuando otras también encajaban.

# outcome-unmeasured = You named or repaired a fault before any reading had shown trouble there, or ruled anything out.
outcome-unmeasured = Dijiste o reparaste una falla antes de que una lectura mostrara un problema ahí o descartara algo.

# outcome-named-early = You were lucky: you named a fault while your readings still left other suspects.
outcome-named-early = Tuviste suerte: dijiste una falla cuando tus lecturas aún dejaban otras posibles.

# outcome-ohms-unproved = You used ohms before the circuit was proved dead.
outcome-ohms-unproved = Mediste ohms sin comprobar que no hay voltaje.

# outcome-wasted-wire = You pulled or ran a wire that the repair did not need.
outcome-wasted-wire = Quitaste o pusiste un alambre sin que hiciera falta.

# outcome-extra-readings = You took { $taken } readings, and this job allows { $allowed }.
outcome-extra-readings = Tomaste { $taken } lecturas, y este trabajo permite { $allowed }.

# outcome-hints = Hints cost { $points } points of the diagnosis.
outcome-hints = Las pistas costaron { $points } puntos del diagnóstico.

# outcome-reading = { $function } { $ends }
outcome-reading =
    { $function ->
        [Clamp] Pinza
        [Leak] Fuga
       *[other] { $function }
    } { $ends }

# outcome-showed-trouble = This shows the trouble.
outcome-showed-trouble = Esto muestra la falla.

# outcome-nothing-new = Ruled out nothing new.
outcome-nothing-new = No descartó nada nuevo.

# outcome-ruled-out = Ruled out { $suspects }.
outcome-ruled-out = Descartó { $suspects }.

# outcome-ruled-out-several =
#     { $count ->
#         [one] Ruled out one suspect.
#        *[other] Ruled out { $count } suspects.
#     }
outcome-ruled-out-several =
    { $count ->
        [one] Descartó una falla.
       *[other] Descartó { $count } fallas.
    }

# outcome-left = That leaves { $suspects }.
outcome-left = Aún puede ser { $suspects }.

# outcome-only = Only { $fault } fits.
outcome-only = Solo puede ser { $fault }.

# outcome-one-of-two = One fault is { $fault }, and the other is { $suspects }.
outcome-one-of-two = Una falla es { $fault }, y la otra es { $suspects }.

# outcome-in-places =
#     { $count ->
#         [one] { $kind } (1 place)
#        *[other] { $kind } ({ $count } places)
#     }
outcome-in-places =
    { $count ->
        [one] { $kind } (1 lugar)
       *[other] { $kind } ({ $count } lugares)
    }

# outcome-more = { $more } more
outcome-more = { $more } más

# hint-switch-off = Switch the breaker OFF.
hint-switch-off = Pon el breaker en OFF.

# hint-dead-to-read = The next reading needs the circuit dead.
hint-dead-to-read = La próxima lectura se toma sin voltaje.

# hint-dead-to-touch = No wire is touched until the circuit is locked out and proved dead.
hint-dead-to-touch = No se toca ningún alambre sin bloquear y comprobar que no hay voltaje.

# hint-lock-out = Put your lock and tag on the breaker.
hint-lock-out = Pon tu candado y etiqueta en el breaker.

# hint-lock-out-why = Then nobody can switch it on while you work.
hint-lock-out-why = Así nadie puede encenderlo mientras trabajas.

# hint-prove-meter-why = The bus stays live, so it shows that your meter works. Wear arc-rated clothing, a face shield and rated gloves.
hint-prove-meter-why = El bus sigue energizado y demuestra que tu multímetro sirve. Usa ropa contra arco eléctrico, careta y guantes para ese voltaje.

# hint-prove-meter-again-why = A meter that failed just now would have shown 0 V too.
hint-prove-meter-again-why = Un multímetro recién dañado también habría marcado 0 V.

# hint-prove-dead-why = Every pair in the box that you work in must read 0 V, ground included.
hint-prove-dead-why = Cada par en la caja donde trabajas debe marcar 0 V, incluida la tierra.

# hint-prove = Read V~ from { $ends }.
hint-prove = Mide V~ de { $ends }.

# hint-land = Land the lifted wire, { $ends }.
hint-land = Reconecta el alambre de { $ends }.

# hint-land-how = Tap it with Lift.
hint-land-how = Tócalo con Soltar.

# hint-name = Name the fault: { $fault }.
hint-name = Di la falla: { $fault }.

# hint-name-certain = Nothing else fits the complaint and your readings.
hint-name-certain = Nada más encaja con la queja y tus lecturas.

# hint-name-any = Others fit too, but no reading tells them apart, so any of them counts.
hint-name-any = Otras también encajan, pero ninguna lectura las distingue: vale cualquiera.

# hint-repair = Use Repair on the wire from { $ends }.
hint-repair = Usa Reparar en el alambre de { $ends }.

# hint-run = Run a wire from { $ends }.
hint-run = Pon un alambre de { $ends }.

# hint-run-how = With Repair, drag from screw to screw.
hint-run-how = Con Reparar, arrastra de tornillo a tornillo.

# hint-finish = Restore the power, then Finish.
hint-finish = Energiza y toca Terminar.

# hint-finish-why = Take off your lock, switch on and see it work. The inspector tries every switch position.
hint-finish-why = Quita tu candado, enciende y velo funcionar. El inspector prueba cada posición de los interruptores.

# hint-take = { $reading }.
hint-take = { $reading }.

# hint-clamp = Clamp the wire from { $ends }
hint-clamp = Pon la pinza en el alambre de { $ends }

# hint-read = Read { $function } from { $ends }
hint-read =
    Mide { $function ->
        [Clamp] con la pinza
        [Leak] la fuga
       *[other] { $function }
    } de { $ends }

# hint-with = { $reading }, with { $conditions }
hint-with = { $reading }, con { $conditions }

# hint-breaker-on = the breaker ON
hint-breaker-on = el breaker en ON

# hint-switch = { $switch } { $position }
hint-switch =
    “{ $switch }” { $position ->
        [on] en ON
        [off] en OFF
        [hand] en HAND
        [auto] en AUTO
        [cool] en frío
        [up] arriba
        [down] abajo
       *[other] { $position }
    }

# hint-load-in = the test load in { $device }
hint-load-in = la carga de prueba en “{ $device }”

# hint-load-out = the test load out
hint-load-out = la carga de prueba fuera

# hint-lifted = { $ends } lifted
hint-lifted = el alambre de { $ends } desconectado

# hint-confirms = The suspect is { $fault }, but no reading shows it yet. With it you would read { $faulty }, and without it { $sound }.
hint-confirms = Se sospecha { $fault }, pero ninguna lectura lo muestra aún. Con esa falla medirías { $faulty }; sin ella, { $sound }.

# hint-result = { $value } means { $suspects }.
hint-result = { $value } indica { $suspects }.

# hint-see-suspects = It may read from { $low } to { $high }. Tap Why? to see the { $count } suspects, and what each would read.
hint-see-suspects = Puede marcar de { $low } a { $high }. Toca ¿Por qué? para ver las { $count } fallas posibles y qué marcaría cada una.

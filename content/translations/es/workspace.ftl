# workspace-extra-wires = { $extra } too many
workspace-extra-wires = { $extra } de más

# workspace-wires = { $placed } of { $drawn } wires
workspace-wires = { $placed } de { $drawn } alambres

# workspace-log-row = { $number }.  { $function }  { $red } to { $black }
workspace-log-row =
    { $number }.  { $function ->
        [Clamp] Pinza
        [Leak] Fuga
       *[other] { $function }
    }  { $red } a { $black }

# workspace-flip-handle = Flip the handle
workspace-flip-handle = Mueve la palanca

# workspace-flip = Flip to test
workspace-flip = ON para probar

# workspace-works = It works!
workspace-works = ¡Funciona!

# workspace-tripped = Tripped
workspace-tripped = Botado

# workspace-switch-off = Switch OFF
workspace-switch-off = Pon en OFF

# workspace-complaint-subtitle =
#     { $exam ->
#         [yes] Exam: no hints and no checklist
#        *[no] What the customer says
#     }
workspace-complaint-subtitle =
    { $exam ->
        [yes] Examen: sin pistas ni lista de pasos
       *[no] Lo que dice el cliente
    }

# workspace-rule = Before you touch a wire or use ohms: breaker off, lock and tag, and prove dead. At the panel, wear arc-rated clothing and a face shield.
workspace-rule = Antes de tocar un alambre o medir ohms: breaker en OFF, candado y etiqueta, y comprueba que no hay voltaje. En el panel, usa ropa contra arco eléctrico y careta.

# workspace-how-it-works = How it works
workspace-how-it-works = Cómo funciona

# workspace-start = Start Work
workspace-start = Empezar

# workspace-log = Meter Log
workspace-log = Lecturas

# workspace-back-to-work = Back to Work
workspace-back-to-work = Al trabajo

# workspace-no-clock = No clock
workspace-no-clock = Sin reloj

# workspace-readings =
#     { $count ->
#         [0] No readings
#         [one] 1 reading
#        *[other] { $count } readings
#     }
workspace-readings =
    { $count ->
        [0] 0 lecturas
        [one] 1 lectura
       *[other] { $count } lecturas
    }

# workspace-title =
#     { $exam ->
#         [yes] Exam · { $found } of { $faults } found
#        *[no] Job { $code } · { $found } of { $faults } found
#     }
workspace-title =
    { $exam ->
        [yes] Examen · Llevas { $found } de { $faults }
       *[no] Trabajo { $code } · Llevas { $found } de { $faults }
    }

# workspace-check-dead-so-far = Dead { $read }/{ $pairs }
workspace-check-dead-so-far = Sin V { $read }/{ $pairs }

# workspace-check-circuit-so-far = { $breaker } { $read }/{ $pairs }
workspace-check-circuit-so-far = { $breaker } { $read }/{ $pairs }

# workspace-check-circuit = { $breaker } dead
workspace-check-circuit = { $breaker } sin V

# workspace-check-proved = { $breakers } proved dead
workspace-check-proved = { $breakers } sin voltaje

# workspace-check-unproved = { $breakers } not proved
workspace-check-unproved = { $breakers } sin comprobar

# workspace-breaker-off = The breaker is OFF
workspace-breaker-off = Breaker en OFF

# workspace-check-locked = Lock
workspace-check-locked = Bloqueo

# workspace-check-dead = Dead
workspace-check-dead = Sin V

# workspace-check-off = Off
workspace-check-off = OFF

# workspace-check-live = Live
workspace-check-live = Con V

# workspace-zoom-out = Zoom out
workspace-zoom-out = Alejar

# workspace-zoom-in = Zoom in
workspace-zoom-in = Acercar

# workspace-name-fault = Name Fault
workspace-name-fault = Decir falla

# workspace-hint = Hint
workspace-hint = Pista

# workspace-why = Why?
workspace-why = ¿Por qué?

# workspace-notes = Notes
workspace-notes = Notas

# workspace-finish = Finish
workspace-finish = Terminar

# workspace-unlock = Unlock
workspace-unlock = Desbloquear

# workspace-lock = Lock
workspace-lock = Bloquear

# workspace-lift-advice = Tap a wire to lift and cap it. Tap it again to land it.
workspace-lift-advice = Toca un alambre para soltarlo y taparlo, y otra vez para conectarlo.

# workspace-load-advice = Tap a receptacle to plug in a 1,200 W heater. Tap it again to unplug.
workspace-load-advice = Toca una toma para enchufar un calentador de 1,200 W, y otra vez para quitarlo.

# workspace-log-empty = Nothing yet. Put the probes on two terminals.
workspace-log-empty = Aún nada. Pon las puntas en dos terminales.

# workspace-log-subtitle = Readings that count toward the score: { $count }
workspace-log-subtitle = Lecturas que cuentan para los puntos: { $count }

# workspace-places-title = { $kind }: where?
workspace-places-title = { $kind }: ¿dónde?

# workspace-place-to = to { $to }
workspace-place-to = a { $to }

# workspace-faults-left = You have found { $found } of { $faults }.
workspace-faults-left = Hallaste { $found } de { $faults }.

# workspace-finish-lead = The inspector will switch on and try everything. That ends the job.
workspace-finish-lead = El inspector encenderá y probará todo. Eso termina el trabajo.

# workspace-complaint = Complaint
workspace-complaint = Queja

# workspace-kinds-title = What is the fault?
workspace-kinds-title = ¿Cuál es la falla?

# workspace-kinds-subtitle = Grayed kinds cannot be on this job
workspace-kinds-subtitle = Las grises no se dan en este trabajo

# workspace-places-subtitle = Your tap is your answer. A wrong one costs 100 points
workspace-places-subtitle = Tu toque es tu respuesta. Un error cuesta 100 puntos

# workspace-would-guess =
#     { $measured ->
#         [yes] Your readings do not single out a fault yet, so a name now is a guess.
#        *[no] No reading has told you anything yet. A fault named now earns one star at most.
#     }
workspace-would-guess =
    { $measured ->
        [yes] Tus lecturas aún no señalan una sola falla: decirla ahora es adivinar.
       *[no] Ninguna lectura te ha dicho nada. Si dices la falla ya, ganas como máximo una estrella.
    }

# workspace-suspects-title = The coach's suspects
workspace-suspects-title = Fallas posibles

# workspace-suspects-subtitle = What each would read
workspace-suspects-subtitle = Qué marcaría cada una

# workspace-unrepaired = A fault that you named is not repaired. Its wire is still marked.
workspace-unrepaired = Falta reparar una falla que dijiste. Su alambre sigue marcado.

# workspace-wire-missing = A wire that you pulled is not replaced.
workspace-wire-missing = Falta reponer un alambre que quitaste.

# workspace-power-off = The power is off, so you have not seen it run.
workspace-power-off = Está apagado, así que no lo has visto funcionar.

# workspace-wire-lifted = A wire is still lifted.
workspace-wire-lifted = Aún hay un alambre suelto.

# workspace-finish-anyway = Finish Anyway
workspace-finish-anyway = Terminar así

# workspace-finish-title = Finish now?
workspace-finish-title = ¿Terminar ya?

# workspace-debrief-subtitle = You took { $yours }, and the coach { $coachs }
workspace-debrief-subtitle = Tomaste { $yours }, y el entrenador, { $coachs }

# workspace-debrief-opening =
#     { $faults ->
#         [one] { $reason } The drawing shows the job as it began, with its fault in red. The arrows step through the readings.
#        *[other] { $reason } The drawing shows the job as it began, with its faults in red. The arrows step through the readings.
#     }
workspace-debrief-opening =
    { $faults ->
        [one] { $reason } El plano muestra el trabajo como empezó, con su falla en rojo. Las flechas recorren las lecturas.
       *[other] { $reason } El plano muestra el trabajo como empezó, con sus fallas en rojo. Las flechas recorren las lecturas.
    }

# workspace-debrief-reading =
#     { $yours ->
#         [yes] Your reading { $number } of { $count }: { $value }
#        *[no] Coach's reading { $number } of { $count }: { $value }
#     }
workspace-debrief-reading =
    { $yours ->
        [yes] Tu lectura { $number } de { $count }: { $value }
       *[no] Entrenador, lectura { $number } de { $count }: { $value }
    }

# workspace-debrief-yours = Yours
workspace-debrief-yours = Tuyas

# workspace-debrief-coachs = Coach's
workspace-debrief-coachs = Entrenador

# workspace-dial-clamp = Clamp
workspace-dial-clamp = Pinza

# workspace-dial-leak = Leak
workspace-dial-leak = Fuga

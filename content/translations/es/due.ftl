# due-day =
#     { $weekday ->
#         [1] Mon
#         [2] Tue
#         [3] Wed
#         [4] Thu
#         [5] Fri
#         [6] Sat
#        *[7] Sun
#     }, { $month ->
#         [1] Jan
#         [2] Feb
#         [3] Mar
#         [4] Apr
#         [5] May
#         [6] Jun
#         [7] Jul
#         [8] Aug
#         [9] Sep
#         [10] Oct
#         [11] Nov
#        *[12] Dec
#     } { $day }
due-day =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    } { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }

# due-day-and-time = { $day }, { $time }
due-day-and-time = { $day }, { $time }

# due-field-call = Field Call, { $tier }
due-field-call = Servicio, { $tier }

# due-percent = { $percent }%
due-percent = { $percent }%

# due-open-list = Your assignments
due-open-list = Tus tareas

# due-line-late =
#     { $sure ->
#         [yes] Late: { $name }
#        *[no] Past its date: { $name }
#     }
due-line-late =
    { $sure ->
        [yes] Con atraso: { $name }
       *[no] Pasó su fecha: { $name }
    }

# due-line-several = { $count } assignments
due-line-several = { $count } tareas

# due-line-none-late = Nothing is late
due-line-none-late = Nada atrasado

# due-line-due = Due { $day }: { $name }
due-line-due = Para el { $day }: { $name }

# due-line-none-due = Nothing more is due yet
due-line-none-due = Nada más por ahora

# due-line-done = Done: { $done } of { $count }
due-line-done = Hechas: { $done } de { $count }

# due-start = Next: { $job }
due-start = Sigue: { $job }

# due-sit = Your exam is open
due-sit = Tu examen ya abrió

# due-title = Your assignments
due-title = Tus tareas

# due-subtitle = Marks are for correct and safe work
due-subtitle = Se califica el trabajo correcto y seguro

# due-unsure = This kiosk is not sure of the date, so nothing that you do here is marked late.
due-unsure = Este kiosco no está seguro de la fecha, así que nada que hagas aquí cuenta como atrasado.

# due-none = Nothing has been assigned to you yet.
due-none = Aún no tienes tareas.

# due-start-next = Start the Next Job
due-start-next = Siguiente trabajo

# due-upcoming = Opens { $opens }
due-upcoming = Abre el { $opens }

# due-open =
#     { $extended ->
#         [yes] Due { $due }, with your extension
#        *[no] Due { $due }
#     }
due-open =
    { $extended ->
        [yes] Para el { $due }, con tu prórroga
       *[no] Para el { $due }
    }

# due-late =
#     { $sure ->
#         [yes] Late: it was due { $due }
#        *[no] Past its date of { $due }
#     }
due-late =
    { $sure ->
        [yes] Atrasada: era para el { $due }
       *[no] Pasó su fecha: { $due }
    }

# due-done =
#     { $late ->
#         [yes] Done late
#        *[no] Done
#     }
due-done =
    { $late ->
        [yes] Hecho tarde
       *[no] Hecho
    }

# due-excused = Excused
due-excused = Exenta

# due-set-by-hand = Marked by your instructor
due-set-by-hand = La calificó tu instructor

# due-progress = { $state } · { $done } of { $count } done
due-progress = { $state } · Llevas { $done } de { $count }

# due-rule =
#     { $speed ->
#         [yes] Finish each job with { $pass }% or more. Your best try counts, and so does speed.
#        *[no] Finish each job with { $pass }% or more. Your best try counts, and speed does not.
#     }
due-rule =
    { $speed ->
        [yes] Termina cada trabajo con { $pass }% o más. Cuenta tu mejor intento, y también la rapidez.
       *[no] Termina cada trabajo con { $pass }% o más. Cuenta tu mejor intento; la rapidez, no.
    }

# due-job-new = Not tried yet
due-job-new = Sin intentar

# due-job-tried = Not passed yet
due-job-tried = Aún sin pasar

# due-job-missing = Not on this kiosk: tell your instructor
due-job-missing = No está en este kiosco: avisa a tu instructor

# due-exam-open = Exam, open until { $due }
due-exam-open = Examen, abierto hasta el { $due }

# due-exam-missed = Exam, missed
due-exam-missed = Examen, sin hacer

# due-exam-handed-in = Handed in. Results after { $due }
due-exam-handed-in = Entregado. Resultados después del { $due }

# due-exam-closed = Exam, closed
due-exam-closed = Examen, cerrado

# due-exam-job = Job { $number }
due-exam-job = Trabajo { $number }

# due-exam-title = { $name }: Job { $number }
due-exam-title = { $name }: trabajo { $number }

# due-exam-tries = Tries left: { $tries_left }
due-exam-tries = Intentos restantes: { $tries_left }

# due-exam-job-handed-in = Tried · Tries left: { $tries_left }
due-exam-job-handed-in = Intentado · Te quedan: { $tries_left }

# due-exam-debrief = Tap for the debrief
due-exam-debrief = Toca para el repaso

# due-exam-not-finished = Not finished
due-exam-not-finished = Sin terminar

# due-exam-own-job = Your job is dealt when you begin. There are no hints.
due-exam-own-job = Recibes tu trabajo al empezar. No hay pistas.

# due-exam-waits = Your mark and the debrief wait until the exam closes.
due-exam-waits = Verás tu calificación y el repaso al cerrar el examen.

# due-leaving-title = Leave this job?
due-leaving-title = ¿Dejar el trabajo?

# due-leaving = You have begun, so leaving uses this try, and it scores 0.
due-leaving = Ya empezaste: si sales, gastas este intento y sacas 0.

# due-leave = Leave
due-leave = Salir

# due-stay = Stay
due-stay = Seguir

# due-handed-in-title = Handed in
due-handed-in-title = Entregado

# due-handed-in = Your mark and the debrief will be under Your assignments once the exam closes.
due-handed-in = Tu calificación y el repaso estarán en Tus tareas cuando cierre el examen.

# due-debrief-title = Debrief: { $job }
due-debrief-title = Repaso: { $job }

# due-debrief-subtitle = { $name } · { $percent }%
due-debrief-subtitle = { $name } · { $percent }%

# due-debrief-fault = The fault: { $kind }, { $place }.
due-debrief-fault = La falla: { $kind }, { $place }.

# due-debrief-faultless = You made no mistakes.
due-debrief-faultless = No tuviste errores.

# due-debrief-reading = Your reading { $number }: { $display }, from { $red } to { $black }.
due-debrief-reading = Tu lectura { $number }: { $display }, de { $red } a { $black }.

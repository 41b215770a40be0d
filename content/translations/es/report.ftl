# report-safety = Safety
report-safety = Seguridad

# report-diagnosis = Diagnosis
report-diagnosis = Diagnóstico

# report-readings = Readings
report-readings = Lecturas

# report-parts = Parts
report-parts = Piezas

# report-connections = Connections
report-connections = Conexiones

# report-trips = Breaker trips
report-trips = Disparos

# report-repaired = Faults repaired
report-repaired = Fallas reparadas

# report-correct = Correct
report-correct = Aciertos

# report-penalties = Penalties
report-penalties = Castigos

# report-under-par = Under par by
report-under-par = Bajo la meta

# report-on-the-clock = On the clock
report-on-the-clock = En el reloj

# report-time-left = Time left
report-time-left = Te sobró

# report-run-so-far = Run so far
report-run-so-far = Acumulado

# report-clock-bonus = Clock bonus
report-clock-bonus = Bono de reloj

# report-accuracy = Accuracy
report-accuracy = Precisión

# report-best = Your best
report-best = Tu récord

# report-saved = Saved
report-saved = Guardado

# report-saving = Saving…
report-saving = Guardando…

# report-not-saved = Not saved
report-not-saved = Sin guardar

# report-not-recorded = Not recorded
report-not-recorded = Sin registrar

# report-next-call = Next Call
report-next-call = Otro servicio

# report-next-assigned = Next Due
report-next-assigned = Siguiente

# report-phase-title =
#     { $timed_out ->
#         [yes] { $phase }: out of time
#        *[no] { $phase } complete
#     }
report-phase-title =
    { $timed_out ->
        [yes] { $phase }: tiempo agotado
       *[no] { $phase }: listo
    }

# report-out-of = of { $maximum }
report-out-of = de { $maximum }

# report-save-failed = Not saved, so tell your instructor. { $cause }
report-save-failed = No se guardó; avisa a tu instructor. { $cause }

# report-played-by = Played by { $name } · { $place }
report-played-by = Jugó { $name } · { $place }

# report-title = Job Report: { $level }
report-title = Informe: { $level }

# report-summary-heading = HOW IT WENT
report-summary-heading = CÓMO TE FUE

# report-lesson-heading = WHAT THIS JOB TEACHES
report-lesson-heading = QUÉ ENSEÑA ESTE TRABAJO

# report-page = Notes { $page } of { $pages }
report-page = Notas { $page } de { $pages }

# report-fact = { $name }: { $value }
report-fact = { $name }: { $value }

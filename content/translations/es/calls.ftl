# calls-title = Field Calls
calls-title = Servicios

# calls-subtitle = Endless faults, real rules and no clock
calls-subtitle = Fallas sin fin, reglas reales y sin reloj

# calls-easy = One fault: an open, a short or reversed polarity
calls-easy = Una falla: abierto, corto o polaridad invertida

# calls-medium = One fault, which may be a loose joint or at a GFCI
calls-medium = Una falla: puede ser conexión floja o en un GFCI

# calls-hard = Up to two: 3-ways, lost legs, shared neutrals
calls-hard = Hasta dos: 3 vías, fase perdida, neutro compartido

# calls-expert = Up to three, and one may hide behind another
calls-expert = Hasta tres, y una puede ocultar otra

# calls-enter-code = Enter a Job Code
calls-enter-code = Usar un código

# calls-passed = { $passed } passed
calls-passed = Pasaste { $passed }

# calls-exam-title = Exam Job { $number }
calls-exam-title = Examen: trabajo { $number }

# calls-exam-note = No hints · Tries left: { $tries_left }
calls-exam-note = Sin pistas · Intentos: { $tries_left }

# calls-exam-lead = Tries left: { $tries_left }. Beginning uses one, even if you walk away.
calls-exam-lead = Intentos restantes: { $tries_left }. Empezar gasta uno, aunque te vayas.

# calls-exam-own-pin = You need the PIN that your instructor gave you.
calls-exam-own-pin = Necesitas el PIN que te dio tu instructor.

# calls-exam-vouched = Your instructor types their PIN to let you begin.
calls-exam-vouched = Tu instructor pone su PIN para que empieces.

# calls-exam-no-pin = You need a PIN from your instructor, and have none.
calls-exam-no-pin = Necesitas que tu instructor te dé un PIN; no tienes.

# calls-exam-no-hints = There are no hints and no checklist.
calls-exam-no-hints = No hay pistas ni lista de pasos.

# calls-exam-no-clock = There is no clock.
calls-exam-no-clock = No hay reloj.

# calls-exam-best-counts = Your best try counts.
calls-exam-best-counts = Vale tu mejor intento.

# calls-not-yet = Not Yet
calls-not-yet = Aún no

# calls-begin = Begin
calls-begin = Empezar

# calls-job-title = Field Call { $code }
calls-job-title = Servicio { $code }

# calls-setting = Service call
calls-setting = Visita de servicio

### Why something that a student asked for was not done.

# refusal-not-assigned = That job is no longer assigned.
refusal-not-assigned = Ese trabajo ya no está asignado.

# refusal-job-code = A code has five digits, and starts with 1, 2, 3 or 4.
refusal-job-code = Un código tiene cinco dígitos y empieza con 1, 2, 3 o 4.

# refusal-not-saving = No exam can begin while nothing is being saved.
refusal-not-saving = No se puede empezar un examen mientras no se guarde nada.

# refusal-exam-gone = That exam is no longer there.
refusal-exam-gone = Ese examen ya no existe.

# refusal-not-in-exam = That job is no longer in the exam.
refusal-not-in-exam = Ese trabajo ya no está en el examen.

# refusal-try-unsaved = The try could not be saved; ask your instructor to void it.
refusal-try-unsaved = No se pudo guardar el intento; pide a tu instructor que lo anule.

# refusal-rehearsal = That job is part of an exam, so it cannot be rehearsed.
refusal-rehearsal = Ese trabajo es parte de un examen, así que no se puede ensayar.

# refusal-all-in-exams = Every job of this tier is in an exam.
refusal-all-in-exams = Todos los trabajos de este nivel están en un examen.

# refusal-no-deal = No job could be dealt; try again.
refusal-no-deal = No se pudo asignar un trabajo; intenta otra vez.

# refusal-too-long = { $english }
refusal-too-long = Es demasiado largo.

# refusal-no-tries = { $english }
refusal-no-tries = No quedan intentos para ese trabajo.

# refusal-exam-shut = { $english }
refusal-exam-shut = El examen no está abierto.

# refusal-other = { $english }
refusal-other = No se pudo hacer. Avisa a tu instructor.

# refusal-for-staff = { $english }
refusal-for-staff = Hay un mensaje en inglés para tu instructor. Toca EN para verlo.

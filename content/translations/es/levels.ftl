# levels-further-tab = { $title } { $number }
levels-further-tab = { $title } { $number }

# levels-best = Best { $score }
levels-best = Récord { $score }

# levels-locked = Locked
levels-locked = Cerrado

# levels-new = New job
levels-new = Nuevo

# levels-bonus = Bonus
levels-bonus = Extra

# levels-build-off = Build Off
levels-build-off = Build Off

# levels-motto-bonus = Master Electrician
levels-motto-bonus = Maestro electricista

# levels-motto-easy = First Week on the Job
levels-motto-easy = Primera semana en la obra

# levels-motto-medium = Getting Your Name Out There
levels-motto-medium = Dándote a conocer

# levels-motto-hard = Reputation Growing
levels-motto-hard = Tu fama crece

# levels-motto-expert = Going Pro
levels-motto-expert = Profesional

# levels-controls-easy = Switches, Coils and Loads
levels-controls-easy = Interruptores, bobinas y cargas

# levels-controls-medium = Three-Wire Control
levels-controls-medium = Control a tres alambres

# levels-controls-hard = Jog, Auto and Reverse
levels-controls-hard = Jog, auto y reversa

# levels-controls-expert = With No Ladder to Copy
levels-controls-expert = Sin diagrama que copiar

# levels-lab-easy = Receptacles and Switches
levels-lab-easy = Tomas e interruptores

# levels-lab-medium = Choosing Your Own Cable
levels-lab-medium = Tú eliges el cable

# levels-lab-hard = Travelers and Shared Neutrals
levels-lab-hard = Viajeros y neutros compartidos

# levels-lab-expert = Ready for the Practical
levels-lab-expert = Rumbo al examen práctico

# levels-rank-easy = Helper
levels-rank-easy = Ayudante

# levels-rank-medium = Apprentice
levels-rank-medium = Aprendiz

# levels-rank-hard = Journeyman
levels-rank-hard = Oficial

# levels-rank-expert = Foreman
levels-rank-expert = Capataz

# levels-diagnosis-note = It is built, and it is wrong. Find the faults and fix them.
levels-diagnosis-note = Ya está hecho, pero mal. Busca las fallas y arréglalas.

# levels-regular-note = Start from the drawing, and build it right.
levels-regular-note = Parte del plano y constrúyelo bien.

# levels-title = Choose a job
levels-title = Elige trabajo

# levels-not-run = Not run yet
levels-not-run = Sin correr

# levels-runs-title = Choose a run
levels-runs-title = Elige carrera

# levels-runs-subtitle = Three stations, one clock
levels-runs-subtitle = Tres estaciones, un reloj

# levels-practice-badge = PRACTICE
levels-practice-badge = PRÁCTICA

# levels-practice-title = Practice Mode
levels-practice-title = Práctica

# levels-practice-subtitle = Nothing here is saved
levels-practice-subtitle = Aquí nada se guarda

# levels-total = Total { $score }
levels-total = Total { $score }

# levels-run-facts = { $time } · Score × { $multiplier }
levels-run-facts = { $time } · Puntos × { $multiplier }

# levels-trouble = Trouble
levels-trouble = Fallas

# levels-lab-trouble = Trouble Calls: Find It and Fix It
levels-lab-trouble = Reportes de falla: busca y arregla

# screen-switch-off = Switch the breaker OFF
screen-switch-off = Pon el breaker en OFF

# screen-handle-first = The handle must be OFF before the work goes on.
screen-handle-first = La palanca debe estar en OFF para seguir.

# screen-never-live = Nobody works on a live circuit. The clock waits for you.
screen-never-live = Nadie trabaja en un circuito energizado. El reloj te espera.

# screen-hazard = HAZARD
screen-hazard = PELIGRO

# screen-safe = SAFE
screen-safe = SEGURO

# screen-the-plan = THE PLAN
screen-the-plan = EL PLANO

# screen-in-the-field = IN THE FIELD
screen-in-the-field = EN LA OBRA

# screen-customer-call = Customer call
screen-customer-call = Llamada del cliente

# screen-hints-earned = Hints earned
screen-hints-earned = Pistas ganadas

# screen-you-asked = YOU ASKED
screen-you-asked = PREGUNTASTE

# screen-what-do-you-ask = WHAT DO YOU ASK?
screen-what-do-you-ask = ¿QUÉ PREGUNTAS?

# screen-head-to-job = Head to the Job
screen-head-to-job = Ir al trabajo

# screen-next-question = Next Question
screen-next-question = Otra pregunta

# screen-skip = Skip
screen-skip = Saltar

# screen-reset = Reset
screen-reset = Reiniciar

# screen-job-notes = JOB NOTES
screen-job-notes = NOTAS DEL TRABAJO

# screen-exit = Exit
screen-exit = Salir

# screen-replay = Replay
screen-replay = Repetir

# screen-next-job = Next Job
screen-next-job = Otro trabajo

# screen-on = On
screen-on = Sí

# screen-off = Off
screen-off = No

# screen-settings = Settings
screen-settings = Ajustes

# screen-for-everyone = For everyone at this kiosk
screen-for-everyone = Para todos en este kiosco

# screen-volume = Volume
screen-volume = Volumen

# screen-quieter = Quieter
screen-quieter = Bajar

# screen-louder = Louder
screen-louder = Subir

# screen-mute = Mute
screen-mute = Silenciar

# screen-unmute = Unmute
screen-unmute = Activar sonido

# screen-mute-note = Silences effects and music
screen-mute-note = Apaga los efectos y la música

# screen-music = Music
screen-music = Música

# screen-music-note = Plays quietly behind the job
screen-music-note = Suena bajito durante el trabajo

# screen-no-hint = No hint earned. Sharper questions on the call earn one.
screen-no-hint = Sin pista. Se gana con mejores preguntas en la llamada.

# screen-meter-log-heading = MULTIMETER LOG
screen-meter-log-heading = LECTURAS

# screen-no-readings = Nothing yet. Put the probes on two terminals.
screen-no-readings = Nada aún. Pon las puntas en dos terminales.

# screen-wiring-diagram = Wiring diagram
screen-wiring-diagram = Diagrama de alambrado

# screen-more-readings = More readings
screen-more-readings = Más lecturas

# screen-from-your-math = FROM YOUR MATH
screen-from-your-math = DE TUS CÁLCULOS

# screen-drawing = Drawing
screen-drawing = Dibujo

# screen-meter-log = Meter Log
screen-meter-log = Lecturas

# screen-what-next = What comes next?
screen-what-next = ¿Qué sigue?

# screen-ohms-law = Ohm's law
screen-ohms-law = Ley de Ohm

# screen-later = Later
screen-later = Luego

# screen-incoming-call = INCOMING SERVICE CALL
screen-incoming-call = LLAMADA DE SERVICIO

# screen-previous-tip = Previous tip
screen-previous-tip = Consejo anterior

# screen-answer-call = Answer the Call
screen-answer-call = Contestar

# screen-paused = Paused
screen-paused = En pausa

# screen-resume = Resume
screen-resume = Seguir

# screen-resume-in-packet = Resume in the Packet
screen-resume-in-packet = Seguir en el Manual

# screen-quit-exam = Quit, and Lose This Try
screen-quit-exam = Salir y perder el intento

# screen-quit = Quit
screen-quit = Salir

# screen-breaker = Breaker
screen-breaker = Breaker

# screen-tripped = TRIPPED
screen-tripped = BOTADO

# screen-probe = Probe
screen-probe = Medir

# screen-fix = Fix
screen-fix = Arreglar

# screen-test = Test
screen-test = Probar

# screen-math = Math
screen-math = Ohm

# screen-math-card = Ohm's law card
screen-math-card = Tarjeta de la ley de Ohm

# screen-drag-advice = Drag from screw to screw. Wire color is automatic.
screen-drag-advice = Arrastra de tornillo a tornillo. El color es automático.

# screen-undo = Undo
screen-undo = Deshacer

# screen-complete-job = Complete Job
screen-complete-job = Terminar

# screen-breaker-on = Breaker ON
screen-breaker-on = Breaker en ON

# screen-workspace = Workspace
screen-workspace = Área de trabajo

# screen-your-turn = Your turn. Touch the screen to play.
screen-your-turn = Tu turno. Toca la pantalla para jugar.

# screen-touch-to-play = Touch to play
screen-touch-to-play = Toca para jugar

# screen-up-next = NEXT
screen-up-next = SIGUE

# screen-meter = Meter
screen-meter = Multímetro

# screen-done = done
screen-done = hecho

# screen-to-do = to do
screen-to-do = pendiente

# screen-hints = { $count } of { $of } hints
screen-hints = { $count } de { $of } pistas

# screen-slot = Slot { $count }
screen-slot = Lugar { $count }

# screen-step = Step { $count } of { $of }
screen-step = Paso { $count } de { $of }

# screen-stars = { $count } of { $of } stars
screen-stars = { $count } de { $of } estrellas

# screen-read-on = Read on: page { $count } of { $of }
screen-read-on = Seguir leyendo: página { $count } de { $of }

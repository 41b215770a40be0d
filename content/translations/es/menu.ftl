# menu-tagline-circuit-breaker = Take the call, gear up and wire the job. Then flip the breaker and find out.
menu-tagline-circuit-breaker = Atiende la llamada, equípate y alambra. Luego enciende el breaker y a ver.

# menu-tagline-trades-build-off = Walk the site, read the plan, measure and cut. Work up from a sawhorse to the final walkthrough.
menu-tagline-trades-build-off = Recorre la obra, lee el plano, mide y corta. Avanza desde un caballete hasta la revisión final.

# menu-tagline-fix-it-first = Frame it, wire it and make it flow. Three stations against one clock.
menu-tagline-fix-it-first = Arma, alambra y haz que fluya. Tres estaciones contra un reloj.

# menu-tagline-wiring-lab = Run the cable and make up the boxes, with no drawing to copy. Then call the inspector.
menu-tagline-wiring-lab = Pasa el cable y alambra las cajas, sin plano que copiar. Luego llama al inspector.

# menu-tagline-controls-lab = Wire starters and relays from a ladder diagram, and find out why the motor will not run.
menu-tagline-controls-lab = Alambra arrancadores y relés con un diagrama de escalera, y descubre por qué no gira el motor.

# menu-start-heading = New here? Start in the Wiring Lab
menu-start-heading = Empieza en el Taller de alambrado

# menu-start = Your first job is guided, step by step.
menu-start = Tu primer trabajo es guiado, paso a paso.

# menu-offline = Offline: { $parts }. Touch still works; Settings has a board check.
menu-offline = Sin conexión: { $parts }. La pantalla táctil sirve; prueba la placa en Ajustes.

# menu-unsaved = Some results are not saved yet. The kiosk keeps trying. { $cause }
menu-unsaved = Faltan resultados por guardar. El kiosco sigue intentando. { $cause }

# menu-play = Play
menu-play = Jugar

# menu-field-calls = Field Calls
menu-field-calls = Servicios

# menu-practice = Practice Mode
menu-practice = Práctica

# menu-settings = Settings
menu-settings = Ajustes

# menu-records-in-doubt = Tell your instructor: there is a notice about the records.
menu-records-in-doubt = Dile a tu instructor: hay un aviso sobre los registros.

# menu-not-saving = Changes are not being saved. Do not switch off.
menu-not-saving = Los cambios no se están guardando. No apagues.

# menu-part-offline = { $part } offline. Touch works.
menu-part-offline = { $part } sin conexión. Usa la pantalla.

# menu-setup-title = The setup file needs correcting
menu-setup-title = Corrige el archivo de configuración

# menu-setup-advice = Switch off, correct the file on the card in any computer, and switch on again.
menu-setup-advice = Apaga, corrige el archivo de la tarjeta en una computadora y vuelve a encender.

# menu-setup-continue = Continue
menu-setup-continue = Continuar

# menu-sound-note =
#     { $has_sound ->
#         [yes] Effects and music
#        *[no] This copy was built without sound
#     }
menu-sound-note =
    { $has_sound ->
        [yes] Efectos y música
       *[no] Esta copia no incluye sonido
    }

# menu-board-check = Board Check
menu-board-check = Probar placa

# menu-part-handle = breaker handle
menu-part-handle = palanca del breaker

# menu-part-coil = trip coil
menu-part-coil = bobina de disparo

# menu-part-lamp = load lamp
menu-part-lamp = lámpara de carga

# menu-part-probes = probes
menu-part-probes = puntas

# menu-part-dial = function dial
menu-part-dial = selector

# menu-part-buttons = start and stop buttons
menu-part-buttons = botones de arranque y paro

# menu-part-display = meter display
menu-part-display = pantalla del multímetro

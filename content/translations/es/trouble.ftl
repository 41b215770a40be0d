# trouble-symptom =
#     { $symptom ->
#         [breaker-trips] The breaker trips.
#         [gfci-trips] The GFCI trips, and will not stay reset.
#         [dead] { $device }: dead.
#         [partly-dead] { $device }: only half of it works.
#         [stays-on] { $device }: the switch does not turn it off.
#         [erratic] { $device }: it works only with the switches set just so.
#         [unsteady] { $device }: things run too weak or too strong.
#         [weak] { $device }: a lamp works, but a heater runs weak.
#        *[written-up] It all works, but a home inspector wrote it up as unsafe.
#     }
trouble-symptom =
    { $symptom ->
        [breaker-trips] El breaker se bota.
        [gfci-trips] El GFCI se bota y no queda restablecido.
        [dead] { $device }: no funciona.
        [partly-dead] { $device }: solo funciona la mitad.
        [stays-on] { $device }: no se apaga con el interruptor.
        [erratic] { $device }: solo funciona con los interruptores en cierta posición.
        [unsteady] { $device }: todo anda muy débil o muy fuerte.
        [weak] { $device }: una lámpara funciona, pero un calentador anda débil.
       *[written-up] Todo funciona, pero un inspector de casas lo reportó como inseguro.
    }

# trouble-order-title = Trouble Call: { $title }
trouble-order-title = Reporte de falla: { $title }

# trouble-order-subtitle = Find the one fault, name it, and put it right
trouble-order-subtitle = Halla la única falla, di cuál es y corrígela

# trouble-wanted =
#     { $switches ->
#         [0] Should always be on
#        *[other] Should be worked by { $names }
#     }
trouble-wanted =
    { $switches ->
        [0] Siempre debe tener voltaje
       *[other] Debe controlarse con: { $names }
    }

# trouble-wanted-gfci = { $wanted }, with GFCI protection
trouble-wanted-gfci = { $wanted }, con protección GFCI

# trouble-key-open = Open
trouble-key-open = Abrir

# trouble-key-name = Name Fault
trouble-key-name = Decir falla

# trouble-key-replace = Replace
trouble-key-replace = Cambiar

# trouble-key-complaint = Complaint
trouble-key-complaint = Queja

# trouble-prompt-wall =
#     { $live ->
#         [yes] The wall is live. Tap a switch to try it, or a box's name to take its cover off.
#        *[no] The breaker is off. Tap a box to take its cover off and meter it.
#     }
trouble-prompt-wall =
    { $live ->
        [yes] La pared está energizada. Toca un switch para probarlo, o el nombre de una caja para destaparla.
       *[no] El breaker está en OFF. Toca una caja para destaparla y medir.
    }

# trouble-prompt-tester = Tap a receptacle to plug the tester in.
trouble-prompt-tester = Toca una toma para enchufar el probador.

# trouble-prompt-pen = Tap a box or a cable's label to hold the pen to it. A pen never proves a circuit dead.
trouble-prompt-pen = Toca una caja o el rótulo de un cable para acercar el detector. El detector nunca basta para comprobar que no hay voltaje.

# trouble-prompt-heater = Tap a receptacle to plug the 1,200 W heater in, and again to take it out.
trouble-prompt-heater = Toca una toma para enchufar el calentador de 1,200 W, y otra vez para quitarlo.

# trouble-no-socket = That plugs only into a 120 V receptacle.
trouble-no-socket = Eso solo se enchufa en una toma de 120 V.

# trouble-legend =
#     { $pattern ->
#         [correct] CORRECT
#         [open-ground] OPEN GROUND
#         [open-neutral] OPEN NEUTRAL
#         [open-hot] OPEN HOT
#         [hot-neutral-reversed] HOT/NEUTRAL REVERSED
#         [hot-ground-reversed] HOT/GROUND REVERSED
#        *[unlisted] a pattern that is not on its label
#     }
trouble-legend =
    { $pattern ->
        [correct] CORRECTO
        [open-ground] TIERRA ABIERTA
        [open-neutral] NEUTRO ABIERTO
        [open-hot] VIVO ABIERTO
        [hot-neutral-reversed] VIVO/NEUTRO INVERTIDOS
        [hot-ground-reversed] VIVO/TIERRA INVERTIDOS
       *[unlisted] un patrón que no está en su etiqueta
    }

# trouble-tester = The tester shows { $legend }.
trouble-tester = El probador indica { $legend }.

# trouble-tester-halves = The tester shows { $top } in the top half, and { $bottom } in the bottom.
trouble-tester-halves = El probador indica { $top } en la mitad de arriba y { $bottom } en la de abajo.

# trouble-pen =
#     { $chirps ->
#         [yes] The pen chirps. Something here is live, or lies beside a wire that is.
#        *[no] The pen is silent.
#     }
trouble-pen =
    { $chirps ->
        [yes] El detector pita. Algo aquí está energizado, o junto a un alambre que lo está.
       *[no] El detector no pita.
    }

# trouble-kinds-title = What is wrong?
trouble-kinds-title = ¿Qué falla?

# trouble-kinds-subtitle =
#     { $left ->
#         [one] The next wrong name ends the job
#        *[other] A wrong name costs 100 points, and the third ends the job
#     }
trouble-kinds-subtitle =
    { $left ->
        [one] El próximo error termina el trabajo
       *[other] Un error cuesta 100 puntos, y el tercero termina el trabajo
    }

# trouble-key-give-up = Give Up
trouble-key-give-up = Me rindo

# trouble-places-title = { $kind }: where?
trouble-places-title = { $kind }: ¿dónde?

# trouble-places-subtitle =
#     { $cable ->
#         [yes] Choose the cable
#        *[no] Choose the box
#     }
trouble-places-subtitle =
    { $cable ->
        [yes] Elige el cable
       *[no] Elige la caja
    }

# trouble-fault =
#     { $cable ->
#         [yes] { $kind }, in the cable from { $site }
#        *[no] { $kind }, in the box “{ $site }”
#     }
trouble-fault =
    { $cable ->
        [yes] { $kind }, en el cable de { $site }
       *[no] { $kind }, en la caja “{ $site }”
    }

# trouble-found = You found it: { $fault }.
trouble-found = La hallaste: { $fault }.

# trouble-wrong-name =
#     { $left ->
#         [0] That is not it.
#         [one] That is not it. Take more readings: the next wrong name ends the job.
#        *[other] That is not it. Take more readings before you name it again.
#     }
trouble-wrong-name =
    { $left ->
        [0] No es esa.
        [one] No es esa. Toma más lecturas: el próximo error termina el trabajo.
       *[other] No es esa. Toma más lecturas antes de decir otra.
    }

# trouble-remake = Lock out and prove dead. Then, in { $place }, take off { $wire } and splice it again.
trouble-remake = Bloquea y comprueba que no hay voltaje. Luego, en “{ $place }”, suelta { $wire } y vuelve a empalmarlo.

# trouble-replace = { $fault }. Lock out and prove dead, and then tap Replace.
trouble-replace = { $fault }. Bloquea, comprueba que no hay voltaje y toca Cambiar.

# trouble-make-good = { $fault }. With the circuit proved dead, make every box up soundly, and call the inspector.
trouble-make-good = { $fault }. Tras comprobar que no hay voltaje, alambra bien cada caja y llama al inspector.

# trouble-replaced = The new part is in. Make up its ends.
trouble-replaced = Ya está la pieza nueva. Conéctala.

# trouble-fell-out = A wire fell out of that connector as it came off. It was loose.
trouble-fell-out = Al quitar ese conector se salió un alambre. Estaba flojo.

# trouble-still-there = The fault is still there: { $fault }.
trouble-still-there = La falla sigue ahí: { $fault }.

# trouble-hint-power = This fault can be traced under power. Land any wire that is off, and switch on.
trouble-hint-power = Esta falla se puede buscar con voltaje. Conecta todo alambre suelto y enciende.

# trouble-hint-switch = Flip { $switch }, and then ask again. That is free.
trouble-hint-switch = Mueve “{ $switch }” y pide otra pista. Es gratis.

# trouble-hint-heater = Plug the heater into { $device }, and then ask again. That is free.
trouble-hint-heater = Enchufa el calentador en “{ $device }” y pide otra pista. Es gratis.

# trouble-hint-tester = Plug the tester in at { $place }.
trouble-hint-tester = Enchufa el probador en “{ $place }”.

# trouble-hint-volts = In { $place }, read LoZ from { $red } to { $black }.
trouble-hint-volts = En “{ $place }”, mide LoZ entre { $red } y { $black }.

# trouble-hint-ohms = Prove dead. In { $place }, disconnect { $cable }, and read ohms from its { $red } to its { $black }.
trouble-hint-ohms = Comprueba que no hay voltaje. En “{ $place }”, desconecta el { $cable } y mide ohms de su { $red } a su { $black }.

# trouble-hint-last =
#     { $miswired ->
#         [yes] Nothing is broken. Look at how each box is made up. Another hint gives it away.
#        *[no] You have enough to name it. Another hint gives it away.
#     }
trouble-hint-last =
    { $miswired ->
        [yes] No hay nada roto. Mira las conexiones de cada caja. Otra pista revela la falla.
       *[no] Ya puedes decir la falla. Otra pista la revela.
    }

# trouble-hint-answer = { $fault }.
trouble-hint-answer = { $fault }.

# trouble-mark-diagnosis = Diagnosis
trouble-mark-diagnosis = Diagnóstico

# trouble-note-missed = The fault was not found: { $fault }.
trouble-note-missed = No hallaste la falla: { $fault }.

# trouble-note-wrong-names =
#     { $count ->
#         [one] You named a wrong fault first.
#        *[other] You named { $count } wrong faults first.
#     }
trouble-note-wrong-names =
    { $count ->
        [one] Antes dijiste una falla que no era.
       *[other] Antes dijiste { $count } fallas que no eran.
    }

# trouble-note-guessed = You named the fault before any reading had pointed to it.
trouble-note-guessed = Dijiste la falla antes de que una lectura la señalara.

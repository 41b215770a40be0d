# sandbox-title = Sandbox
sandbox-title = Taller libre

# sandbox-panel = Panel
sandbox-panel = Panel

# sandbox-new-name = Circuit { $number }
sandbox-new-name = Circuito { $number }

# sandbox-tool =
#     { $tool ->
#         [wire] Wire
#         [move] Move
#         [open] Open
#         [cable] Cable
#        *[meter] Meter
#     }
sandbox-tool =
    { $tool ->
        [wire] Alambrar
        [move] Mover
        [open] Abrir
        [cable] Cable
       *[meter] Medir
    }

# sandbox-key-parts = Parts
sandbox-key-parts = Piezas

# sandbox-key-circuits = Circuits
sandbox-key-circuits = Circuitos

# sandbox-key-inspector = Inspector
sandbox-key-inspector = Inspector

# sandbox-key-redo = Redo
sandbox-key-redo = Rehacer

# sandbox-key-zoom =
#     { $closer ->
#         [yes] Zoom in
#        *[no] Zoom out
#     }
sandbox-key-zoom =
    { $closer ->
        [yes] Acercar
       *[no] Alejar
    }

# sandbox-key-shift =
#     { $right ->
#         [yes] Move right
#        *[no] Move left
#     }
sandbox-key-shift =
    { $right ->
        [yes] Mover a la derecha
       *[no] Mover a la izquierda
    }

# sandbox-key-reveal =
#     { $reveal ->
#         [live] Live
#         [current] Current
#         [drop] Drop
#        *[nothing] Reveal
#     }
sandbox-key-reveal =
    { $reveal ->
        [live] Vivos
        [current] Corriente
        [drop] Caída
       *[nothing] Revelar
    }

# sandbox-key-change = Change
sandbox-key-change = Cambiar

# sandbox-key-delete = Delete
sandbox-key-delete = Borrar

# sandbox-key-rename = Rename
sandbox-key-rename = Cambiar nombre

# sandbox-key-take-there = Open in the Sandbox
sandbox-key-take-there = Abrir en el Taller libre

# sandbox-prompt-empty = Tap Parts, and take what you need. Everything you do here is saved, and nothing is marked.
sandbox-prompt-empty = Toca Piezas y toma lo que necesites. Todo lo que hagas aquí se guarda, y nada se califica.

# sandbox-prompt =
#     { $tool ->
#         [move]
#             { $wall ->
#                 [yes] Tap a box to move, change or delete it, or to add a part to it.
#                *[no] Drag a part to move it. Tap a part or a wire to move, change or delete it.
#             }
#         [open] Tap a box to open it. Drag from box to box to run a cable.
#         [cable] Tap two boxes to run a cable between them. Tap a cable's label to change it.
#        *[wire] Drag from screw to screw, or tap one and then the other. Tap a wire to change it.
#     }
sandbox-prompt =
    { $tool ->
        [move]
            { $wall ->
                [yes] Toca una caja para moverla, cambiarla, borrarla o ponerle una pieza.
               *[no] Arrastra una pieza para moverla. Toca una pieza o un alambre para mover, cambiar o borrar.
            }
        [open] Toca una caja para abrirla. Arrastra de caja a caja para tender un cable.
        [cable] Toca dos cajas para tender un cable entre ellas. Toca la etiqueta de un cable para cambiarlo.
       *[wire] Arrastra de tornillo a tornillo, o toca uno y luego el otro. Toca un alambre para cambiarlo.
    }

# sandbox-prompt-live = The power is on. Work the switches, or tap Reveal. Switch off to change anything.
sandbox-prompt-live = Hay voltaje. Usa los interruptores o toca Revelar. Apaga el breaker para cambiar algo.

# sandbox-prompt-selected =
#     { $next ->
#         [move] { $piece }. Tap the bare board to move it there.
#         [cable] From { $piece }. Tap the box that the cable goes to.
#         [fill] { $piece }. The next part that you take goes into this box.
#        *[change] { $piece }. Change it or delete it.
#     }
sandbox-prompt-selected =
    { $next ->
        [move] { $piece }. Toca un lugar libre para moverla ahí.
        [cable] Desde { $piece }. Toca la caja a la que va el cable.
        [fill] { $piece }. La próxima pieza que tomes va en esta caja.
       *[change] { $piece }. Cámbialo o bórralo.
    }

# sandbox-switch-off-first = Switch the breaker off before you change anything.
sandbox-switch-off-first = Apaga el breaker antes de cambiar algo.

# sandbox-no-room = There is no room on the board for that. Move or delete a part.
sandbox-no-room = No hay lugar para eso en el tablero. Mueve o borra una pieza.

# sandbox-no-room-there = There is no room for it there.
sandbox-no-room-there = Ahí no cabe.

# sandbox-one-panel = A circuit has one main panel.
sandbox-one-panel = Un circuito tiene un solo panel principal.

# sandbox-panel-stays = The panel stays: the power comes from it.
sandbox-panel-stays = El panel se queda: de ahí viene la energía.

# sandbox-too-many-parts = The board is full: it holds { $most } parts.
sandbox-too-many-parts = El tablero está lleno: le caben { $most } piezas.

# sandbox-too-many-wires = The board is full: it holds { $most } wires.
sandbox-too-many-wires = El tablero está lleno: le caben { $most } alambres.

# sandbox-too-many-switches = A wall holds { $most } switches.
sandbox-too-many-switches = A una pared le caben { $most } interruptores.

# sandbox-too-many-boxes = The wall is full: it holds { $most } boxes.
sandbox-too-many-boxes = La pared está llena: le caben { $most } cajas.

# sandbox-box-is-full = That box is full: it holds { $most } devices.
sandbox-box-is-full = Esa caja está llena: le caben { $most } dispositivos.

# sandbox-needs-three-phase = This motor needs three phases. With Move, tap the panel and then Change.
sandbox-needs-three-phase = Este motor necesita tres fases. Con Mover, toca el panel y luego Cambiar.

# sandbox-wires-came-off =
#     { $count ->
#         [one] 1 wire came off, because its screw is gone.
#        *[other] { $count } wires came off, because their screws are gone.
#     }
sandbox-wires-came-off =
    { $count ->
        [one] Se soltó 1 alambre, porque su tornillo ya no está.
       *[other] Se soltaron { $count } alambres, porque sus tornillos ya no están.
    }

# sandbox-not-for-a-box = { $part }: this does not go in a wall box. Use it on a board.
sandbox-not-for-a-box = { $part }: esto no va en una caja de pared. Úsalo en un tablero.

# sandbox-drawer-title = Parts drawer
sandbox-drawer-title = Cajón de piezas

# sandbox-drawer-subtitle =
#     { $wall ->
#         [yes] These go in a box. Motor controls go on a board.
#        *[no] Tap a part to put it on the board
#     }
sandbox-drawer-subtitle =
    { $wall ->
        [yes] Estas van en una caja. Los controles de motor van en un tablero.
       *[no] Toca una pieza para ponerla en el tablero
    }

# sandbox-part = { $label }: { $kind }
sandbox-part = { $label }: { $kind }

# sandbox-facing =
#     { $mirrored ->
#         [yes] Mirrored
#        *[no] Not mirrored
#     }
sandbox-facing =
    { $mirrored ->
        [yes] En espejo
       *[no] Sin espejo
    }

# sandbox-word =
#     { $word ->
#         [black] Black
#         [white] White
#         [green] Green
#         [red] Red
#         [blue] Blue
#         [amber] Amber
#         [ceiling] Ceiling
#         [exhaust] Exhaust
#        *[other] { $word }
#     }
sandbox-word =
    { $word ->
        [black] Negro
        [white] Blanco
        [green] Verde
        [red] Rojo
        [blue] Azul
        [amber] Ámbar
        [ceiling] De techo
        [exhaust] Extractor
       *[other] { $word }
    }

# sandbox-gauge = { $awg } AWG
sandbox-gauge = { $awg } AWG

# sandbox-length = { $feet } ft
sandbox-length = { $feet } pies

# sandbox-condition =
#     { $condition ->
#         [broken] Broken
#         [loose] Loose
#        *[sound] Sound
#     }
sandbox-condition =
    { $condition ->
        [broken] Roto
        [loose] Flojo
       *[sound] Bueno
    }

# sandbox-box-size = { $size } in³
sandbox-box-size = { $size } pulg³

# sandbox-box-material =
#     { $metal ->
#         [yes] Metal box
#        *[no] Plastic box
#     }
sandbox-box-material =
    { $metal ->
        [yes] Caja de metal
       *[no] Caja de plástico
    }

# sandbox-take-out = Take out { $label }
sandbox-take-out = Sacar { $label }

# sandbox-three-phase = { $volts } V three-phase
sandbox-three-phase = { $volts } V trifásico

# sandbox-breaker =
#     { $poles ->
#         [one]
#             { $gfci ->
#                 [yes] { $amps } A GFCI
#                *[no] { $amps } A
#             }
#        *[other] { $amps } A { $poles }-pole
#     }
sandbox-breaker =
    { $poles ->
        [one]
            { $gfci ->
                [yes] { $amps } A GFCI
               *[no] { $amps } A
            }
       *[other] { $amps } A de { $poles } polos
    }

# sandbox-splices = { $count } splices
sandbox-splices = { $count } empalmes

# sandbox-nothing-plugged-in = Nothing plugged in
sandbox-nothing-plugged-in = Nada enchufado

# sandbox-rename-subtitle =
#     { $part ->
#         [yes] What its name tag will say
#        *[no] What this circuit will be called
#     }
sandbox-rename-subtitle =
    { $part ->
        [yes] Lo que dirá su etiqueta
       *[no] Cómo se llamará este circuito
    }

# sandbox-rename-hint = A new name
sandbox-rename-hint = Un nombre nuevo

# sandbox-reveal-off = Switch the breaker on, and what the wall hides will show.
sandbox-reveal-off = Enciende el breaker y verás lo que la pared esconde.

# sandbox-reveal-live =
#     { $count ->
#         [0] No wire is live.
#        *[other] Each live wire glows, and shows its volts to ground.
#     }
sandbox-reveal-live =
    { $count ->
        [0] Ningún alambre está energizado.
       *[other] Cada alambre energizado brilla y muestra sus voltios a tierra.
    }

# sandbox-reveal-no-current = No current is flowing. Switch a load on.
sandbox-reveal-no-current = No fluye corriente. Enciende una carga.

# sandbox-reveal-current = The current's path glows, out and back, with its amps.
sandbox-reveal-current = El camino de la corriente brilla, de ida y vuelta, con sus amperios.

# sandbox-reveal-drop = Each wire shows the volts that are lost along it.
sandbox-reveal-drop = Cada alambre muestra los voltios que se pierden en él.

# sandbox-reveal-drop-to = Each wire shows the volts that it loses. { $load } gets { $volts } V.
sandbox-reveal-drop-to = Cada alambre muestra los voltios que pierde. A { $load } le llegan { $volts } V.

# sandbox-passed = The inspector finds nothing wrong.
sandbox-passed = El inspector no encuentra nada mal.

# sandbox-nothing-to-inspect = There is nothing to inspect yet.
sandbox-nothing-to-inspect = Todavía no hay nada que inspeccionar.

# sandbox-too-many-states = The inspector cannot try so many switches and coils. Take some away.
sandbox-too-many-states = El inspector no puede probar tantos interruptores y bobinas. Quita algunos.

# sandbox-tags-subtitle =
#     { $count ->
#         [one] 1 thing to put right
#        *[other] { $count } things to put right
#     }
sandbox-tags-subtitle =
    { $count ->
        [one] 1 cosa por corregir
       *[other] { $count } cosas por corregir
    }

# sandbox-tag-unsound =
#     { $broken ->
#         [yes] The wire from { $from } to { $to } is broken.
#        *[no] The wire from { $from } to { $to } has a loose joint.
#     }
sandbox-tag-unsound =
    { $broken ->
        [yes] El alambre de { $from } a { $to } está roto.
       *[no] El alambre de { $from } a { $to } tiene una conexión floja.
    }

# sandbox-tag-never-on = { $load } never gets power, however the switches are set.
sandbox-tag-never-on = { $load } nunca recibe voltaje, estén como estén los interruptores.

# sandbox-tag-color = { $color } is the wrong color for the wire on { $screw }.
sandbox-tag-color = { $color } no es el color correcto para el alambre en { $screw }.

# sandbox-tag-starved =
#     { $humming ->
#         [yes] { $load } only hums: it lacks a phase.
#        *[no] { $load } gets too little voltage.
#     }
sandbox-tag-starved =
    { $humming ->
        [yes] { $load } solo zumba: le falta una fase.
       *[no] A { $load } le llega muy poco voltaje.
    }

# sandbox-shelf-subtitle = { $count } of { $most } circuits
sandbox-shelf-subtitle = { $count } de { $most } circuitos

# sandbox-shelf-is-empty = A board has loose parts of any kind. A wall has boxes and cables. Each is saved as you work.
sandbox-shelf-is-empty = Un tablero tiene piezas sueltas de todo tipo. Una pared tiene cajas y cables. Todo se guarda mientras trabajas.

# sandbox-shelf-is-full = You have { $most } circuits, which is the most. Delete one first.
sandbox-shelf-is-full = Tienes { $most } circuitos, que es el máximo. Borra uno primero.

# sandbox-key-new =
#     { $wall ->
#         [yes] New Wall
#        *[no] New Board
#     }
sandbox-key-new =
    { $wall ->
        [yes] Nueva pared
       *[no] Nuevo tablero
    }

# sandbox-key-open = Open
sandbox-key-open = Abrir

# sandbox-key-more = More
sandbox-key-more = Más

# sandbox-key-copy = Make a copy
sandbox-key-copy = Hacer una copia

# sandbox-key-export = Save to a stick
sandbox-key-export = Guardar en una memoria USB

# sandbox-key-keep = Keep It
sandbox-key-keep = Conservarlo

# sandbox-delete-lead = Delete { $name }? This cannot be undone.
sandbox-delete-lead = ¿Borrar { $name }? Esto no se puede deshacer.

# sandbox-not-saved = This circuit is not being saved: { $cause }.
sandbox-not-saved = Este circuito no se está guardando: { $cause }.

# sandbox-is-gone = That is no longer there.
sandbox-is-gone = Eso ya no está.

# sandbox-cannot-open = That circuit cannot be opened here: { $cause }.
sandbox-cannot-open = Ese circuito no se puede abrir aquí: { $cause }.

# sandbox-past-title = Past Jobs
sandbox-past-title = Trabajos hechos

# sandbox-past-subtitle = Each opens as you left it. Its mark does not change.
sandbox-past-subtitle = Cada uno se abre como lo dejaste. Su calificación no cambia.

# sandbox-past-is-empty = The circuits of the jobs that you try will be here.
sandbox-past-is-empty = Aquí estarán los circuitos de los trabajos que intentes.

# sandbox-has-no-circuit = That job has no circuit that the Sandbox can open.
sandbox-has-no-circuit = Ese trabajo no tiene un circuito que el Taller libre pueda abrir.

# sandbox-exam-job = Exam job
sandbox-exam-job = Trabajo de examen

# sandbox-is-an-exam = This is from an exam that has not closed.
sandbox-is-an-exam = Esto es de un examen que no ha cerrado.

# sandbox-waits-for-exam = Past jobs wait until your exam has closed.
sandbox-waits-for-exam = Los trabajos hechos esperan a que cierre tu examen.

# sandbox-waits-for-assignment = This waits while it can still count toward an assignment.
sandbox-waits-for-assignment = Esto espera mientras todavía pueda contar para una tarea.

# sandbox-files-title = From a Stick
sandbox-files-title = Desde USB

# sandbox-files-subtitle = Tap a file to open a copy of it
sandbox-files-subtitle = Toca un archivo para abrir una copia

# sandbox-needs-a-stick = Put in a USB stick first.
sandbox-needs-a-stick = Primero conecta una memoria USB.

# sandbox-no-files = This stick has no .toml file, at the top or one folder down.
sandbox-no-files = Esta memoria no tiene ningún archivo .toml, ni arriba ni en sus primeras carpetas.

# sandbox-stick-is-busy = Working on the stick. Leave it in.
sandbox-stick-is-busy = Trabajando con la memoria. No la saques.

# sandbox-written = Saved on the stick as { $file }.
sandbox-written = Guardado en la memoria como { $file }.

# sandbox-not-written = It could not be saved on the stick: { $cause }.
sandbox-not-written = No se pudo guardar en la memoria: { $cause }.

# sandbox-bad-file = That file is not a circuit for the Sandbox. Line { $line }: { $cause }
sandbox-bad-file = Ese archivo no es un circuito del Taller libre. Línea { $line }: { $cause }

# sandbox-job-wall = Your instructor made this job. Wire the wall so that each load works as listed.
sandbox-job-wall = Tu instructor hizo este trabajo. Alambra la pared para que cada carga funcione como dice la lista.

# sandbox-job-controls = Your instructor made this job. The ladder shows how it must work.
sandbox-job-controls = Tu instructor hizo este trabajo. El diagrama muestra cómo debe funcionar.

# sandbox-job-blueprint =
#     { $trouble ->
#         [yes] Your instructor has hidden one fault in this circuit. Find it with the meter.
#        *[no] Your instructor drew this circuit. Wire it as the blueprint shows.
#     }
sandbox-job-blueprint =
    { $trouble ->
        [yes] Tu instructor escondió una falla en este circuito. Encuéntrala con el multímetro.
       *[no] Tu instructor dibujó este circuito. Alámbralo como muestra el plano.
    }

# sandbox-job-teaches =
#     { $trouble ->
#         [yes] Start from what the circuit should do, and let each reading rule out a part of it.
#        *[no] Follow the current from the breaker, through each switch and load, and back.
#     }
sandbox-job-teaches =
    { $trouble ->
        [yes] Parte de lo que el circuito debe hacer, y descarta una parte con cada lectura.
       *[no] Sigue la corriente desde el breaker, por cada interruptor y carga, y de regreso.
    }

# sandbox-job-fault =
#     { $broken ->
#         [yes] Broken wire, { $wire }
#        *[no] Loose joint, { $wire }
#     }
sandbox-job-fault =
    { $broken ->
        [yes] Alambre roto, { $wire }
       *[no] Conexión floja, { $wire }
    }

# sandbox-job-fault-was = { $fault }.
sandbox-job-fault-was = { $fault }.

# sandbox-job-fault-at = { $kind }: { $place }
sandbox-job-fault-at = { $kind }: { $place }

# sandbox-job-wire-in = { $wire }, in { $place }
sandbox-job-wire-in = { $wire }, en { $place }

# sandbox-job-as-the-ladder = Everything must work as the ladder shows.
sandbox-job-as-the-ladder = Todo debe funcionar como muestra el diagrama.

# sandbox-job-worked-by =
#     { $count ->
#         [0] { $load } is on whenever the power is.
#        *[other] { $load } is worked by { $inputs }.
#     }
sandbox-job-worked-by =
    { $count ->
        [0] { $load } funciona siempre que hay voltaje.
       *[other] { $load } se controla con { $inputs }.
    }

# sandbox-job-stopped-by = { $worked } It must stop for { $stops }.
sandbox-job-stopped-by = { $worked } Debe parar con { $stops }.

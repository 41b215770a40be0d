# lab-tool =
#     { $tool ->
#         [wire] Wire
#         [tape] Tape
#         [tester] Tester
#         [pen] Pen
#         [heater] Heater
#        *[meter] Meter
#     }
lab-tool =
    { $tool ->
        [wire] Alambre
        [tape] Cinta
        [tester] Probador
        [pen] Detector
        [heater] Calentador
       *[meter] Multímetro
    }

# lab-connector = the connector
lab-connector = el conector

# lab-screw =
#     { $in_panel ->
#         [yes] { $screw ->
#             [silver] the neutral bar
#             [green] the ground bar
#            *[brass] the breaker's screw
#         }
#        *[no] { $screw ->
#             [silver] the silver screw
#             [green] the green screw
#             [dark] the dark screw
#            *[brass] the brass screw
#         }
#     }
lab-screw =
    { $in_panel ->
        [yes] { $screw ->
            [silver] la barra de neutro
            [green] la barra de tierra
           *[brass] el tornillo del breaker
        }
       *[no] { $screw ->
            [silver] el tornillo plateado
            [green] el tornillo verde
            [dark] el tornillo oscuro
           *[brass] el tornillo dorado
        }
    }

# lab-prompt-wall =
#     { $cables ->
#         [yes] Drag from box to box, or tap + and a box. Tap a cable to pull it, or a box to open it.
#        *[no] The cables are run. Tap a box to open it.
#     }
lab-prompt-wall =
    { $cables ->
        [yes] Arrastra de caja a caja, o toca + y una caja. Toca un cable para quitarlo, o una caja para abrirla.
       *[no] Los cables ya están. Toca una caja para abrirla.
    }

# lab-prompt-live = The wall is live. Tap a switch to try it, or a box's name to open it.
lab-prompt-live = La pared está energizada. Toca un switch para probarlo, o el nombre de una caja para abrirla.

# lab-prompt-not-safe = Before you touch a wire: breaker off, lock on, and prove it dead in the panel.
lab-prompt-not-safe = Antes de tocar un alambre: apaga el breaker, bloquea y comprueba en el panel que no hay voltaje.

# lab-prompt-prove = Read the known live outlet, each breaker screw to a bar, and the outlet again.
lab-prompt-prove = Mide la toma energizada conocida, cada tornillo del breaker a una barra, y otra vez la toma.

# lab-prompt-meter = Tap two points to read between them. The clamp takes a tap on a wire.
lab-prompt-meter = Toca dos puntos para medir entre ellos. Con la pinza, toca un alambre.

# lab-prompt-wire = Drag an end to a screw or another end. Drag a connector to a screw for a pigtail. Tap an end to cap it.
lab-prompt-wire = Arrastra un extremo a otro o a un tornillo. De conector a tornillo sale un pigtail. Toca un extremo para taparlo.

# lab-prompt-selected = Tap where it goes. To leave it as it is, tap the bare wall.
lab-prompt-selected = Toca dónde va. Para dejarlo como está, toca la pared vacía.

# lab-prompt-tape = Tap a white wire to re-mark it as a hot.
lab-prompt-tape = Toca un alambre blanco para marcarlo como vivo.

# lab-handle-off = Move the handle to OFF before the work goes on.
lab-handle-off = Pon la palanca en OFF antes de seguir.

# lab-passed =
#     { $live ->
#         [yes] Passed! Work the switches, and watch where the current goes.
#        *[no] Passed! Take the lock off and switch on, to see the current's path.
#     }
lab-passed =
    { $live ->
        [yes] ¡Pasó! Mueve los interruptores y mira por dónde va la corriente.
       *[no] ¡Pasó! Desbloquea y enciende para ver el camino de la corriente.
    }

# lab-step-off = Switch the breaker OFF.
lab-step-off = Pon el breaker en OFF.

# lab-step-lock =
#     { $passed ->
#         [yes] Passed! Tap Unlock, and then switch on.
#        *[no] Tap Lock, so that nobody can switch on while you work.
#     }
lab-step-lock =
    { $passed ->
        [yes] ¡Pasó! Toca Desbloquear y enciende.
       *[no] Toca Bloquear, para que nadie encienda mientras trabajas.
    }

# lab-step-dial = Turn the meter to V~.
lab-step-dial = Pon el multímetro en V~.

# lab-step-live = Prove that the meter works. Tap both slots of the known live outlet.
lab-step-live = Comprueba que el multímetro sirve. Toca las dos ranuras de la toma energizada conocida.

# lab-step-dead = Now prove the circuit dead. Tap the breaker's screw, and then the neutral bar.
lab-step-dead = Ahora comprueba que no hay voltaje. Toca el tornillo del breaker y luego la barra de neutro.

# lab-step-live-again = Read the known live outlet again. A meter that has just failed also shows 0 V.
lab-step-live-again = Mide otra vez la toma energizada. Un multímetro recién dañado también marca 0 V.

# lab-step-open = Tap { $place } to open it.
lab-step-open = Toca “{ $place }” para abrir.

# lab-step-close = The next step is not in this box. Tap Wall.
lab-step-close = Lo que sigue no es en esta caja. Toca Pared.

# lab-step-take = Tap { $tool }.
lab-step-take = Toca { $tool }.

# lab-step-call = Every end is made up. Call the inspector.
lab-step-call = No quedan extremos sueltos. Llama al inspector.

# lab-step-spool = Choose the { $size } cable.
lab-step-spool = Elige el cable { $size }.

# lab-step-cable = Drag from { $from } to { $to }.
lab-step-cable = Arrastra de “{ $from }” a “{ $to }”.

# lab-step-join = Drag { $from } to { $to }.
lab-step-join = Arrastra { $from } hasta { $to }.

# lab-step-take-off = Drag { $wire } away.
lab-step-take-off = Arrastra hacia afuera { $wire }.

# lab-step-tap = Tap { $wire }.
lab-step-tap = Toca { $wire }.

# lab-step-tab = Tap the tab between the two screws.
lab-step-tab = Toca la pestaña entre los dos tornillos.

# lab-guide-stops-you = Stop. Lock out and prove dead first. In later jobs this ends the job.
lab-guide-stops-you = Alto. Primero bloquea y comprueba que no hay voltaje. Más adelante, esto termina el trabajo.

# lab-proved-dead = The circuit is locked out and proved dead. You may work on it.
lab-proved-dead = El circuito está bloqueado y comprobado sin voltaje. Puedes trabajar.

# lab-cables-are-run = This job's cables are already run.
lab-cables-are-run = Aquí los cables ya están puestos.

# lab-already-cabled = A cable already joins those two. Tap its label to pull it out.
lab-already-cabled = Ya hay un cable entre las dos. Toca su rótulo para quitarlo.

# lab-box-is-full = { $place } has no room for another cable.
lab-box-is-full = En “{ $place }” no cabe otro cable.

# lab-tape-is-for-white = Tape re-marks only a white wire.
lab-tape-is-for-white = La cinta solo marca un alambre blanco.

# lab-lead-on-screw = A lead is spliced, not screwed. Drag it to a wire's end or a connector.
lab-lead-on-screw = El alambre de un aparato se empalma, no se atornilla. Arrástralo a un extremo o conector.

# lab-pigtail-needs-screw = A pigtail ends on a screw. Drag it to one, or away to take it out.
lab-pigtail-needs-screw = Un pigtail termina en un tornillo. Arrástralo a uno, o afuera para quitarlo.

# lab-too-many-pigtails = This box has too many pigtails. Take one out.
lab-too-many-pigtails = Hay demasiados pigtails en la caja. Quita uno.

# lab-already-passed = The wall has passed, so its wiring stays as it is.
lab-already-passed = La pared ya pasó; su alambrado se queda así.

# lab-too-much = The trainer cannot work this out: { $cause }.
lab-too-much = El simulador no puede resolverlo: { $cause }.

# lab-hint-box = Look in { $place }. Another hint shows which wire.
lab-hint-box = Busca en “{ $place }”. Otra pista muestra el alambre.

# lab-hint-ready = There is nothing to find. Call the inspector.
lab-hint-ready = No hay nada que buscar. Llama al inspector.

# lab-key-wall = Wall
lab-key-wall = Pared

# lab-key-order = Work Order
lab-key-order = Orden

# lab-key-pause = Pause
lab-key-pause = Pausa

# lab-key-take-off = Take Off
lab-key-take-off = Quitar

# lab-key-hint = Hint
lab-key-hint = Pista

# lab-key-tags = Tags
lab-key-tags = Etiquetas

# lab-key-undo = Undo
lab-key-undo = Deshacer

# lab-key-inspector = Inspector
lab-key-inspector = Inspector

# lab-key-finish = Finish Job
lab-key-finish = Terminar

# lab-key-hand-in = Hand It In
lab-key-hand-in = Entregar

# lab-key-size = { $size } in³
lab-key-size = { $size } pulg³

# lab-where = { $place } · box { $number } of { $of }
lab-where = { $place } · caja { $number } de { $of }

# lab-this-box = THIS BOX
lab-this-box = ESTA CAJA

# lab-loose =
#     { $count ->
#         [0] No loose ends
#         [one] 1 loose end
#        *[other] { $count } loose ends
#     }
lab-loose =
    { $count ->
        [0] Nada suelto
        [one] 1 extremo suelto
       *[other] { $count } extremos sueltos
    }

# lab-fill = Fill: { $fill } of { $size } in³
lab-fill = Llenado: { $fill } de { $size } pulg³

# lab-size = Holds { $size } in³
lab-size = Caben { $size } pulg³

# lab-known-live = KNOWN LIVE
lab-known-live = ENERGIZADA

# lab-order-title = Work Order: { $title }
lab-order-title = Orden: { $title }

# lab-order-subtitle = Any wiring that does the job and meets the code passes
lab-order-subtitle = Pasa todo alambrado que haga lo pedido y cumpla el código

# lab-order-breaker =
#     { $poles ->
#         [one] { $amps } A breaker
#        *[other] { $amps } A two-pole breaker
#     }
lab-order-breaker =
    { $poles ->
        [one] Breaker de { $amps } A
       *[other] Breaker de { $amps } A, dos polos
    }

# lab-order-breaker-note =
#     { $gfci ->
#         [yes] It has GFCI protection, so the circuit's neutral lands on it
#        *[no] { $afci ->
#             [yes] It has AFCI protection
#            *[no] In the panel
#         }
#     }
lab-order-breaker-note =
    { $gfci ->
        [yes] Tiene protección GFCI: el neutro del circuito se conecta a él
       *[no] { $afci ->
            [yes] Tiene protección AFCI
           *[no] En el panel
        }
    }

# lab-order-work =
#     { $existing ->
#         [yes] Old work
#        *[no] New work
#     }
lab-order-work =
    { $existing ->
        [yes] Obra existente
       *[no] Obra nueva
    }

# lab-order-picks =
#     { $picks ->
#         [nothing] The cables are run. You make up the boxes
#         [cables] You run the cables and make up the boxes
#        *[boxes] You choose the boxes, run the cables and make up
#     }
lab-order-picks =
    { $picks ->
        [nothing] Los cables ya están. Tú alambras las cajas
        [cables] Tú pasas los cables y alambras las cajas
       *[boxes] Tú eliges las cajas, pasas los cables y conectas
    }

# lab-order-rule = Before you touch a wire: breaker off, lock on, and prove it dead in the panel. Unsafe work ends the job.
lab-order-rule = Antes de tocar un alambre: apaga el breaker, bloquea y comprueba en el panel que no hay voltaje. Un acto inseguro termina el trabajo.

# lab-hand-in-title = Call the inspector?
lab-hand-in-title = ¿Llamar al inspector?

# lab-hand-in-lead = An exam has one inspection, and it ends the job. A wall that does not pass earns nothing.
lab-hand-in-lead = El examen tiene una sola inspección, que termina el trabajo. Si la pared no pasa, no ganas nada.

# lab-hand-in-advice = You may still look in each box, switch on and try the switches.
lab-hand-in-advice = Aún puedes revisar cada caja, encender y probar los interruptores.

# lab-tags-title = The inspector's tags
lab-tags-title = Etiquetas del inspector

# lab-tags-subtitle =
#     { $count ->
#         [0] You have worked on every tagged box
#         [one] 1 thing to put right. Each failed inspection costs 100 points
#        *[other] { $count } things to put right. Each failed inspection costs 100 points
#     }
lab-tags-subtitle =
    { $count ->
        [0] Ya trabajaste en cada caja etiquetada
        [one] 1 cosa por corregir. Cada inspección fallida cuesta 100 puntos
       *[other] { $count } cosas por corregir. Cada inspección fallida cuesta 100 puntos
    }

# lab-mark-inspection = Inspection
lab-mark-inspection = Inspección

# lab-mark-material = Material
lab-mark-material = Material

# lab-unsafe =
#     { $violation ->
#         [worked-live] You touched a wire with the power on. Switch off, lock out and prove dead first.
#         [no-lockout] You touched a wire with no lock on the breaker. Anyone could have switched it on.
#         [not-proved-dead] You touched a wire before proving the circuit dead: live, dead, live, in the panel.
#        *[ohms-on-live] You put the ohmmeter on a live source. Prove it dead first.
#     }
lab-unsafe =
    { $violation ->
        [worked-live] Tocaste un alambre sin cortar la corriente. Primero apaga, bloquea y comprueba que no hay voltaje.
        [no-lockout] Tocaste un alambre sin bloquear el breaker. Cualquiera pudo haberlo encendido.
        [not-proved-dead] Tocaste un alambre sin comprobar en el panel que no hay voltaje: energizado, sin voltaje, energizado.
       *[ohms-on-live] Mediste ohms en una fuente energizada. Primero comprueba que no hay voltaje.
    }

# lab-note-passed =
#     { $failed ->
#         [0] The wall passed its first inspection.
#         [one] The wall passed after 1 failed inspection.
#        *[other] The wall passed after { $failed } failed inspections.
#     }
lab-note-passed =
    { $failed ->
        [0] La pared pasó su primera inspección.
        [one] La pared pasó tras 1 inspección fallida.
       *[other] La pared pasó tras { $failed } inspecciones fallidas.
    }

# lab-note-tag = { $place }: { $tag }
lab-note-tag = { $place }: { $tag }

# lab-note-closed-on-short = You closed the breaker on a short. Read ohms from hot to neutral and ground before you switch on.
lab-note-closed-on-short = Cerraste el breaker con un corto. Antes de encender, mide ohms de vivo a neutro y a tierra.

# lab-note-ohms-unproved = You used ohms before proving the circuit dead.
lab-note-ohms-unproved = Mediste ohms sin comprobar que no hay voltaje.

# lab-note-hints = Hints cost { $points } points.
lab-note-hints = Las pistas costaron { $points } puntos.

# lab-note-needless = The job did not need the { $size } from { $from } to { $to }.
lab-note-needless = No hacía falta el { $size } de “{ $from }” a “{ $to }”.

# lab-note-heavy = From { $from } to { $to }, { $lighter } would have done in place of { $size }.
lab-note-heavy = De “{ $from }” a “{ $to }” bastaba { $lighter } en vez de { $size }.

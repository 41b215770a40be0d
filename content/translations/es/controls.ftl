# controls-tool =
#     { $tool ->
#         [wire] Wire
#         [repair] Repair
#        *[meter] Meter
#     }
controls-tool =
    { $tool ->
        [wire] Alambre
        [repair] Reparar
       *[meter] Multímetro
    }

# controls-load =
#     { $lamp ->
#         [yes] { $name } light
#        *[no] { $name }
#     }
controls-load =
    { $lamp ->
        [yes] la luz { $name }
       *[no] { $name }
    }

# controls-load-motor = { $name } motor
controls-load-motor = el motor “{ $name }”

# controls-doing =
#     { $doing ->
#         [stopped] stopped
#         [forward] running forward
#         [reverse] running in reverse
#         [humming] humming
#         [off] off
#         [on] on
#        *[weak] short of voltage
#     }
controls-doing =
    { $doing ->
        [stopped] sin girar
        [forward] girando hacia adelante
        [reverse] girando en reversa
        [humming] zumbando
        [off] sin funcionar
        [on] funcionando
       *[weak] con bajo voltaje
    }

# controls-status =
#     { $doing ->
#         [forward] Forward
#         [reverse] Reverse
#         [humming] Humming
#         [on] Running
#         [weak] Weak
#        *[stopped] Stopped
#     }
controls-status =
    { $doing ->
        [forward] Adelante
        [reverse] Reversa
        [humming] Zumba
        [on] En marcha
        [weak] Débil
       *[stopped] Parado
    }

# controls-do-power-on = Switch on
controls-do-power-on = Encender

# controls-do-prepare =
#     { $live ->
#         [yes] Switch on
#        *[no] Lock out, prove dead
#     }
controls-do-prepare =
    { $live ->
        [yes] Encender
       *[no] Bloquear, comprobar que no hay voltaje
    }

# controls-do-wait = wait for the timer
controls-do-wait = esperar al temporizador

# controls-do-blackout = cut the power and bring it back
controls-do-blackout = quitar y reponer la corriente

# controls-do-button =
#     { $down ->
#         [yes] press { $name }
#        *[no] let go of { $name }
#     }
controls-do-button =
    { $down ->
        [yes] presionar { $name }
       *[no] soltar { $name }
    }

# controls-do-hold = hold { $name }
controls-do-hold = dejar presionado { $name }

# controls-do-overload =
#     { $trip ->
#         [yes] trip { $name }
#        *[no] reset { $name }
#     }
controls-do-overload =
    { $trip ->
        [yes] botar { $name }
       *[no] restablecer { $name }
    }

# controls-do-set = set { $name } to { $state }
controls-do-set =
    poner { $name } { $state ->
        [on] en ON
        [off] en OFF
        [hand] en HAND
        [auto] en AUTO
        [low] en nivel bajo
        [high] en nivel alto
        [clear] en reposo
        [actuated] en posición accionada
        [released] en reposo
        [pressed] en posición presionada
        [cool] en frío
       *[other] en “{ $state }”
    }

# controls-do-read = { $steps }, and read { $function } from { $from } to { $to }.
controls-do-read =
    { $steps } y medir { $function ->
        [Clamp] con la pinza
        [Leak] la fuga
       *[other] { $function }
    } de { $from } a { $to }.

# controls-sequence = { $presses }. { $flaw }
controls-sequence = { $presses }. { $flaw }

# controls-tag = { $fault } { $why }
controls-tag = { $fault } { $why }

# controls-flaw-frame = The frame of the { $name } motor is not grounded.
controls-flaw-frame = La carcasa del motor “{ $name }” no está a tierra.

# controls-flaw-secondary = { $terminal } is not grounded.
controls-flaw-secondary = { $terminal } no está a tierra.

# controls-flaw-ground-wire = The wire from { $from } to { $to } joins the circuit to a ground.
controls-flaw-ground-wire = El alambre de { $from } a { $to } une el circuito a una tierra.

# controls-flaw-windings = The secondary of { $name } is wired to the supply.
controls-flaw-windings = El secundario de { $name } va a la alimentación.

# controls-flaw-breaker = The breaker trips.
controls-flaw-breaker = El breaker se bota.

# controls-flaw-fuse = The fuse { $name } blows.
controls-flaw-fuse = El fusible { $name } se funde.

# controls-flaw-both-coils = { $first } and { $second } are in together.
controls-flaw-both-coils = { $first } y { $second } entran a la vez.

# controls-flaw-chatter = { $name } chatters.
controls-flaw-chatter = { $name } traquetea.

# controls-flaw-unsolved = The coils never come to rest.
controls-flaw-unsolved = Las bobinas no se estabilizan.

# controls-flaw-shorted = The secondary of { $name } is shorted.
controls-flaw-shorted = El secundario de { $name } está en corto.

# controls-flaw-overvoltage = { $name } gets { $volts } V, and is made for { $rated } V.
controls-flaw-overvoltage = { $name } recibe { $volts } V, y es para { $rated } V.

# controls-flaw-grounded-side = { $name } is in the grounded side of the circuit.
controls-flaw-grounded-side = { $name } está en el lado a tierra del circuito.

# controls-flaw-unfused = The controls would stay live with the fuse { $name } blown.
controls-flaw-unfused = El control seguiría energizado con el fusible { $name } fundido.

# controls-flaw-bypassed = The { $load } has a line that does not pass through { $name }.
controls-flaw-bypassed = Una línea que alimenta { $load } no pasa por { $name }.

# controls-flaw-keeps-running = The { $load } runs in spite of { $name }.
controls-flaw-keeps-running = A pesar de { $name }, { $load } sigue funcionando.

# controls-flaw-restarts = The { $load } starts by itself.
controls-flaw-restarts = Arranca por su cuenta { $load }.

# controls-flaw-wrong = The { $load } is { $is }, but should be { $wanted }.
controls-flaw-wrong = Queda { $load } { $is }, y debería estar { $wanted }.

# controls-why =
#     { $code ->
#         [ungrounded-frame] A fault in the winding would leave it live (NEC 430.242).
#         [ungrounded-secondary] Then a ground fault would not blow the fuse, and a second could start the motor.
#         [ground-as-conductor] A ground must carry no load current (NEC 250.6).
#         [windings-joined] The transformer is there to keep the two apart.
#         [short] Every path between two lines or rails needs a load in it.
#         [both-coils] That shorts two phases. Put each one's NC contact ahead of the other's coil.
#         [chatter] A coil that cuts off its own feed drops out and pulls in without end.
#         [overvoltage] It would burn out.
#         [grounded-side] A ground fault there could start the motor, or keep it from stopping (NEC 430.74).
#         [unfused] Everything on the ladder is fed through the fuse, on the ungrounded side.
#         [overload-bypassed] Each phase needs its overload heater (NEC 430.37).
#         [stop-fails] A stop must win over every other button.
#         [overload-fails] The overload opens only its NC contact, which must drop the coil.
#         [restarts] Somebody could be working on it when the power returns.
#        *[wrong-behavior] Check it against the work order.
#     }
controls-why =
    { $code ->
        [ungrounded-frame] Una falla en el devanado la dejaría energizada (NEC 430.242).
        [ungrounded-secondary] Así, una falla a tierra no fundiría el fusible, y otra más podría arrancar el motor.
        [ground-as-conductor] Una tierra no debe llevar corriente de carga (NEC 250.6).
        [windings-joined] El transformador está para mantenerlos separados.
        [short] Todo camino entre dos líneas o rieles necesita una carga.
        [both-coils] Eso pone dos fases en corto. Pon el contacto NC de cada uno antes de la bobina del otro.
        [chatter] Una bobina que corta su propia alimentación cae y entra sin parar.
        [overvoltage] Se quemaría.
        [grounded-side] Una falla a tierra ahí podría arrancar el motor o impedir que pare (NEC 430.74).
        [unfused] Todo el diagrama se alimenta por el fusible, en el lado que no va a tierra.
        [overload-bypassed] Cada fase necesita su elemento térmico de sobrecarga (NEC 430.37).
        [stop-fails] El paro debe ganarle a cualquier otro botón.
        [overload-fails] El relé de sobrecarga solo abre su contacto NC, que debe cortar la bobina.
        [restarts] Alguien podría estar trabajando ahí al volver la corriente.
       *[wrong-behavior] Compáralo con la orden.
    }

# controls-complaint = When I { $presses }, { $symptom }.
controls-complaint = Al { $presses }, { $symptom }.

# controls-complaint-switch-on = switch on
controls-complaint-switch-on = encender

# controls-complaint-no-seal-in = The { $load } only works while I hold { $name } down.
controls-complaint-no-seal-in = Solo funciona { $load } mientras presiono { $name }.

# controls-symptom-wrong =
#     { $is ->
#         [stopped] the { $load } does not run
#         [humming] the { $load } hums and labors
#         [off] the { $load } does nothing
#         [weak] the { $load } hardly works
#        *[working] the { $load } is { $doing }, and it should not be
#     }
controls-symptom-wrong =
    { $is ->
        [stopped] { $load } no gira
        [humming] { $load } zumba y se fuerza
        [off] { $load } no responde
        [weak] { $load } apenas funciona
       *[working] { $load } queda { $doing }, y no debería
    }

# controls-symptom-keeps-running = the { $load } keeps going
controls-symptom-keeps-running = { $load } no se detiene

# controls-symptom-restarts = the { $load } starts by itself
controls-symptom-restarts = { $load } arranca por su cuenta

# controls-symptom-breaker = the breaker trips
controls-symptom-breaker = se bota el breaker

# controls-symptom-dead = everything goes dead
controls-symptom-dead = todo se apaga

# controls-symptom-chatter = something in the panel chatters
controls-symptom-chatter = algo traquetea en el panel

# controls-fault = { $kind } at { $place }
controls-fault = { $kind } en { $place }

# controls-fault-kind =
#     { $kind ->
#         [open-coil] Open coil
#         [blown-fuse] Blown fuse
#         [welded-contact] Welded contact
#         [burnt-contact] Burnt contact
#         [open-seal-in] Open seal-in
#         [tripped-overload] Tripped overload
#         [lost-phase] Lost phase
#         [grounded-wire] Grounded wire
#         [open-wire] Open wire
#        *[stuck-button] Stuck button
#     }
controls-fault-kind =
    { $kind ->
        [open-coil] Bobina abierta
        [blown-fuse] Fusible fundido
        [welded-contact] Contacto soldado
        [burnt-contact] Contacto quemado
        [open-seal-in] Sello abierto
        [tripped-overload] Sobrecarga botada
        [lost-phase] Fase perdida
        [grounded-wire] Alambre a tierra
        [open-wire] Alambre abierto
       *[stuck-button] Botón atorado
    }

# controls-fault-means =
#     { $kind ->
#         [open-coil] It has its volts, and does not pull in
#         [blown-fuse] Only the fuse, with nothing grounded
#         [welded-contact] It does not open
#         [burnt-contact] It does not close the circuit
#         [open-seal-in] The holding contact does not close
#         [tripped-overload] Its NC contact is open
#         [lost-phase] A pole or a motor lead is open
#         [grounded-wire] It blows the fuse or trips the breaker
#         [open-wire] A break in a control wire
#        *[stuck-button] Its contacts stay as if it were pressed
#     }
controls-fault-means =
    { $kind ->
        [open-coil] Tiene su voltaje y no entra
        [blown-fuse] Solo el fusible, sin falla a tierra
        [welded-contact] No abre
        [burnt-contact] No cierra el circuito
        [open-seal-in] El contacto de sello no cierra
        [tripped-overload] Su contacto NC está abierto
        [lost-phase] Polo o alambre del motor abierto
        [grounded-wire] Funde el fusible o bota el breaker
        [open-wire] Un alambre de control roto
       *[stuck-button] Sus contactos siguen como presionados
    }

# controls-place-contact = { $name }, { $from } to { $to }
controls-place-contact = { $name }, { $from } a { $to }

# controls-place-poles = { $name }, power contacts
controls-place-poles = { $name }, contactos de fuerza

# controls-place-wire = { $from } to { $to }
controls-place-wire = { $from } a { $to }

# controls-place-number = wire { $number }
controls-place-number = alambre { $number }

# controls-found = Right: { $fault }. Lock out, prove dead, and then tap Repair.
controls-found = Bien: { $fault }. Bloquea, comprueba que no hay voltaje y toca Reparar.

# controls-wrong-name =
#     { $left ->
#         [one] Not this one: { $fault }. One more wrong name ends the job.
#        *[other] Not this one: { $fault }. Take more readings.
#     }
controls-wrong-name =
    { $left ->
        [one] No es esta: { $fault }. Otro error termina el trabajo.
       *[other] No es esta: { $fault }. Toma más lecturas.
    }

# controls-part-was-sound = There was nothing wrong with { $name }. The fault is ringed.
controls-part-was-sound = { $name } estaba bien. El círculo marca la falla.

# controls-repaired =
#     { $kind ->
#         [open-coil] The coil is replaced.
#         [blown-fuse] A new fuse of the same rating is in.
#         [welded-contact] The contacts are replaced. A weld is never pried apart and used again.
#         [tripped-overload] The overload is reset. On a real call, clamp each line to learn why it tripped.
#         [lost-phase] The open pole or lead is replaced.
#         [grounded-wire] The chafed wire is replaced, and so is any fuse that it blew.
#         [open-wire] The wire is replaced.
#         [stuck-button] The button is replaced.
#        *[burnt-contact] The contact is replaced.
#     } Now run it, and then finish the job.
controls-repaired =
    { $kind ->
        [open-coil] Se cambió la bobina.
        [blown-fuse] Se puso un fusible nuevo del mismo valor.
        [welded-contact] Se cambiaron los contactos. Si se sueldan, nunca se despegan para reusarlos.
        [tripped-overload] Se restableció el relé de sobrecarga. En un servicio real, mide cada línea con la pinza para saber por qué se botó.
        [lost-phase] Se cambió el polo o alambre abierto.
        [grounded-wire] Se cambió el alambre raspado, y el fusible si lo fundió.
        [open-wire] Se cambió el alambre.
        [stuck-button] Se cambió el botón.
       *[burnt-contact] Se cambió el contacto.
    } Ahora pruébalo y termina el trabajo.

# controls-handle-off = Move the handle to OFF before the work goes on.
controls-handle-off = Pon la palanca en OFF antes de seguir.

# controls-prompt-not-safe = Before you touch a wire: breaker off, lock on, and prove it dead with the meter.
controls-prompt-not-safe = Antes de tocar un alambre: apaga el breaker, bloquea y comprueba con el multímetro que no hay voltaje.

# controls-prompt-prove =
#     { $three_phase ->
#         [yes] In the panel, read a copper bus to GND. Then each of the breaker's screws to GND, and to each other. Then a bus again.
#        *[no] In the panel, read a copper bus to GND, then the breaker's screw to GND, and then a bus again.
#     }
controls-prompt-prove =
    { $three_phase ->
        [yes] En el panel, mide de un bus de cobre a GND. Luego cada tornillo del breaker a GND, y entre sí. Luego otra vez un bus.
       *[no] En el panel, mide de un bus de cobre a GND, luego del tornillo del breaker a GND, y otra vez un bus.
    }

# controls-prompt-meter = Tap two screws to read between them. With Hold on, a button stays down while you do.
controls-prompt-meter = Toca dos tornillos para medir entre ellos. Con Fijar, un botón queda presionado mientras mides.

# controls-prompt-clamp = Tap a screw to clamp its wire. Tap it again for its other wire.
controls-prompt-clamp = Toca un tornillo para poner la pinza en su alambre. Otro toque pasa al otro.

# controls-prompt-complaint = “{ $complaint }”
controls-prompt-complaint = “{ $complaint }”

# controls-prompt-found =
#     { $safe ->
#         [yes] Tap Repair, and then the part that is ringed.
#        *[no] The fault is ringed. Lock out and prove dead before you repair it.
#     }
controls-prompt-found =
    { $safe ->
        [yes] Toca Reparar y luego la pieza del círculo.
       *[no] El círculo marca la falla. Antes de reparar, bloquea y comprueba que no hay voltaje.
    }

# controls-prompt-wire = Drag from screw to screw, or tap one and then the other. To take a wire off, join its two screws again.
controls-prompt-wire = Arrastra de tornillo a tornillo, o toca uno y luego el otro. Para quitar un alambre, une otra vez sus tornillos.

# controls-prompt-wire-close-up = Tap a name on the ladder, or the panel or a motor, to bring it up close. Then drag from screw to screw. Equipment shows them all.
controls-prompt-wire-close-up = Toca un nombre del diagrama, el panel o un motor para verlo de cerca. Luego arrastra de tornillo a tornillo. Equipo los muestra todos.

# controls-screw =
#     { $count ->
#         [0] That is { $screw }.
#        *[other] That is { $screw }, wired to { $ends }.
#     }
controls-screw =
    { $count ->
        [0] Es { $screw }.
       *[other] Es { $screw }, que va a { $ends }.
    }

# controls-prompt-selected = { $screw } Tap another screw to run a wire to it, or to take one off.
controls-prompt-selected = { $screw } Toca otro tornillo para poner o quitar un alambre.

# controls-prompt-selected-unsafe = { $screw } Before you touch a wire, lock out and prove it dead.
controls-prompt-selected-unsafe = { $screw } Antes de tocar un alambre, bloquea y comprueba que no hay voltaje.

# controls-prompt-located = { $screw } It is ringed on the equipment, where wires are run.
controls-prompt-located = { $screw } Un círculo lo marca en el equipo, donde se alambra.

# controls-prompt-repair = Tap the part that is ringed.
controls-prompt-repair = Toca la pieza del círculo.

# controls-prompt-done-metering = It works! To finish the job, tap { $tool }, which puts the meter away.
controls-prompt-done-metering = ¡Funciona! Para terminar, toca { $tool }, que guarda el multímetro.

# controls-prompt-done =
#     { $live ->
#         [yes] It works! Try the controls, and watch the rungs light up.
#        *[no] It works! Take the lock off and switch on, to run it.
#     }
controls-prompt-done =
    { $live ->
        [yes] ¡Funciona! Prueba los controles y mira iluminarse los peldaños.
       *[no] ¡Funciona! Desbloquea y enciende para probarlo.
    }

# controls-step-breaker =
#     { $on ->
#         [yes] Switch the breaker ON.
#        *[no] Switch the breaker OFF.
#     }
controls-step-breaker =
    { $on ->
        [yes] Pon el breaker en ON.
       *[no] Pon el breaker en OFF.
    }

# controls-step-lock =
#     { $locked ->
#         [yes] Tap Unlock, so that you can switch on.
#        *[no] Tap Lock, so that nobody can switch on while you work.
#     }
controls-step-lock =
    { $locked ->
        [yes] Toca Desbloquear para poder encender.
       *[no] Toca Bloquear, para que nadie encienda mientras trabajas.
    }

# controls-step-take = Tap { $tool }.
controls-step-take = Toca { $tool }.

# controls-step-dial = Turn the meter to { $function }.
controls-step-dial =
    Pon el multímetro en { $function ->
        [Clamp] Pinza
        [Leak] Fuga
       *[other] { $function }
    }.

# controls-step-probe =
#     { $stage ->
#         [live] Prove that the meter works, on the live side of the breaker. Tap { $screw }, which is ringed.
#         [dead] Now prove the load side dead. Tap { $screw }, which is ringed.
#         [again] Read the live side again, since a meter that has just failed also shows 0 V. Tap { $screw }.
#        *[fault] Find where the circuit differs from the ladder. Tap { $screw }, which is ringed.
#     }
controls-step-probe =
    { $stage ->
        [live] Comprueba que el multímetro sirve, en el lado energizado del breaker. Toca { $screw }, en el círculo.
        [dead] Ahora comprueba que no hay voltaje del lado de carga. Toca { $screw }, en el círculo.
        [again] Mide otra vez el lado energizado: un multímetro recién dañado también marca 0 V. Toca { $screw }.
       *[fault] Busca dónde difiere el circuito del diagrama. Toca { $screw }, en el círculo.
    }

# controls-step-wire =
#     { $run ->
#         [yes] Drag from { $from } to { $to }. The ladder rings the same two points.
#        *[no] The ladder has no wire from { $from } to { $to }. Drag between them again to take it off.
#     }
controls-step-wire =
    { $run ->
        [yes] Arrastra de { $from } a { $to }. El diagrama marca los mismos dos puntos.
       *[no] El diagrama no lleva alambre de { $from } a { $to }. Arrastra otra vez entre ellos para quitarlo.
    }

# controls-step-press =
#     { $done ->
#         [yes] Press { $name }, and watch its rung light up.
#        *[no] Tap { $name }.
#     }
controls-step-press =
    { $done ->
        [yes] Presiona { $name } y mira iluminarse su peldaño.
       *[no] Toca { $name }.
    }

# controls-step-latch =
#     { $on ->
#         [yes] Tap Hold. A button then stays down while you use the meter.
#        *[no] Tap Hold again, to let the buttons go.
#     }
controls-step-latch =
    { $on ->
        [yes] Toca Fijar. Así un botón queda presionado mientras mides.
       *[no] Toca Fijar otra vez para soltar los botones.
    }

# controls-step-both = Tap Ladder again, to bring the equipment back.
controls-step-both = Toca Diagrama otra vez para volver a ver el equipo.

# controls-step-call = Every rung is wired. Call the inspector.
controls-step-call = Alambraste cada peldaño. Llama al inspector.

# controls-step-name = Your readings leave only one fault. Tap Name Fault.
controls-step-name = Tus lecturas dejan una sola falla. Toca Decir falla.

# controls-step-repair = Tap { $name } to repair it.
controls-step-repair = Toca { $name } para reparar.

# controls-proved-dead =
#     { $new_fuse ->
#         [yes] It is locked out and proved dead, and you have put in a new fuse. You may work on it.
#        *[no] It is locked out and proved dead. You may work on it.
#     }
controls-proved-dead =
    { $new_fuse ->
        [yes] Está bloqueado y comprobado sin voltaje, y pusiste un fusible nuevo. Puedes trabajar.
       *[no] Está bloqueado y comprobado sin voltaje. Puedes trabajar.
    }

# controls-already-passed = The job has passed, so its wiring stays as it is.
controls-already-passed = El trabajo ya pasó; su alambrado se queda así.

# controls-already-wired = That wire came with the equipment, and stays.
controls-already-wired = Ese alambre viene con el equipo y se queda.

# controls-screw-is-full =
#     { $room ->
#         [0] { $screw } is ahead of the breaker, and always live. It takes a probe, but no wire.
#         [one] { $screw } takes one wire. Loop on from the other end of that wire.
#        *[other] { $screw } takes { $room } wires. Use another screw that is joined to it.
#     }
controls-screw-is-full =
    { $room ->
        [0] { $screw } está antes del breaker y siempre tiene voltaje. Admite una punta, pero no un alambre.
        [one] { $screw } admite un alambre. Sigue desde el otro extremo de ese alambre.
       *[other] { $screw } admite { $room } alambres. Usa otro tornillo unido a ese.
    }

# controls-nothing-to-clamp = There is no wire on that screw for the clamp to go round.
controls-nothing-to-clamp = Ese tornillo no tiene alambre donde poner la pinza.

# controls-leave-overload = On a trouble call, use the meter to learn whether an overload has tripped.
controls-leave-overload = En un reporte de falla, mide para saber si se botó el relé de sobrecarga.

# controls-overload-tripped = { $name } tripped after 10 seconds on { $amps }. Tap RESET once you know why.
controls-overload-tripped = { $name } se botó tras 10 segundos con { $amps }. Toca RESET cuando sepas por qué.

# controls-fuse-blew = The fuse { $name } blew on a short. Lock out and prove dead, and you can put in a new one.
controls-fuse-blew = Un corto fundió el fusible { $name }. Bloquea y comprueba que no hay voltaje para poner otro.

# controls-chatters = { $names } chatters: it pulls in, cuts off its own feed and drops out, over and over.
controls-chatters = Traqueteo en { $names }: entra, corta su propia alimentación y cae, una y otra vez.

# controls-hint-ready = There is nothing to find. Call the inspector.
controls-hint-ready = No hay nada que buscar. Llama al inspector.

# controls-hint-wire =
#     { $run ->
#         [yes] One way that works has a wire from { $from } to { $to }.
#        *[no] One way that works has no wire from { $from } to { $to }.
#     }
controls-hint-wire =
    { $run ->
        [yes] Una solución lleva un alambre de { $from } a { $to }.
       *[no] Una solución no lleva alambre de { $from } a { $to }.
    }

# controls-hint-reading =
#     { $suspects ->
#         [one] One suspect fits, and a reading will confirm it. { $reading }
#        *[other] { $suspects } suspects fit. { $reading }
#     }
controls-hint-reading =
    { $suspects ->
        [one] Queda una falla posible, y una lectura la confirmará. { $reading }
       *[other] Hay { $suspects } fallas posibles. { $reading }
    }

# controls-hint-fault = Your readings point to this: { $fault }.
controls-hint-fault = Tus lecturas apuntan a esto: { $fault }.

# controls-key-ladder = Ladder
controls-key-ladder = Diagrama

# controls-key-equipment = Equipment
controls-key-equipment = Equipo

# controls-key-order = Order
controls-key-order = Orden

# controls-key-tags = Tags
controls-key-tags = Etiquetas

# controls-key-hold = Hold
controls-key-hold = Fijar

# controls-key-undo = Undo
controls-key-undo = Deshacer

# controls-key-inspector = Inspector
controls-key-inspector = Inspector

# controls-key-finish = Finish Job
controls-key-finish = Terminar

# controls-key-pause = Pause
controls-key-pause = Pausa

# controls-on-ladder = { $screw }, on the ladder
controls-on-ladder = { $screw }, en el diagrama

# controls-order-title =
#     { $trouble ->
#         [yes] Trouble Call: { $title }
#        *[no] Work Order: { $title }
#     }
controls-order-title =
    { $trouble ->
        [yes] Reporte de falla: { $title }
       *[no] Orden: { $title }
    }

# controls-order-subtitle =
#     { $task ->
#         [ladder] Wire it from the ladder. Any wiring that behaves, and is safe, passes
#         [description] There is no ladder to copy. Any wiring that behaves, and is safe, passes
#        *[troubleshoot] It was wired to its ladder and it worked. Now it has one fault
#     }
controls-order-subtitle =
    { $task ->
        [ladder] Sigue el diagrama. Pasa todo alambrado que funcione bien y sea seguro
        [description] No hay diagrama que copiar. Pasa todo alambrado que funcione bien y sea seguro
       *[troubleshoot] Se alambró según su diagrama y funcionaba. Ahora tiene una falla
    }

# controls-order-rule = Before you touch a wire: breaker off, lock on, and prove it dead. Unsafe work ends the job.
controls-order-rule = Antes de tocar un alambre: apaga el breaker, bloquea y comprueba que no hay voltaje. Un acto inseguro termina el trabajo.

# controls-hand-in-lead = An exam has one inspection, and it ends the job. Wiring that does not pass earns nothing.
controls-hand-in-lead = El examen tiene una sola inspección, que termina el trabajo. Si no pasa, no ganas nada.

# controls-hand-in-advice = You may still switch on and try the controls.
controls-hand-in-advice = Aún puedes encender y probar los controles.

# controls-tags-title = The inspector's tags
controls-tags-title = Etiquetas del inspector

# controls-tags-subtitle =
#     { $count ->
#         [one] 1 thing to put right. Each failed inspection costs 100 points
#        *[other] { $count } things to put right. Each failed inspection costs 100 points
#     }
controls-tags-subtitle =
    { $count ->
        [one] 1 cosa por corregir. Cada inspección fallida cuesta 100 puntos
       *[other] { $count } cosas por corregir. Cada inspección fallida cuesta 100 puntos
    }

# controls-kinds-title = What is the fault?
controls-kinds-title = ¿Cuál es la falla?

# controls-kinds-subtitle =
#     { $early ->
#         [yes] Your readings do not single one out yet, so a lucky name earns one star at most
#        *[no] Name what your readings single out. A wrong name costs 100, and the third ends the job
#     }
controls-kinds-subtitle =
    { $early ->
        [yes] Tus lecturas aún no señalan una sola: si aciertas por suerte, ganas una estrella o menos
       *[no] Di la que señalan tus lecturas. Un error cuesta 100, y el tercero termina el trabajo
    }

# controls-places-subtitle = Where is it?
controls-places-subtitle = ¿Dónde está?

# controls-mark-inspection = Inspection
controls-mark-inspection = Inspección

# controls-mark-material = Material
controls-mark-material = Material

# controls-note-passed =
#     { $failed ->
#         [0] The job passed its first inspection.
#         [one] The job passed after 1 failed inspection.
#        *[other] The job passed after { $failed } failed inspections.
#     }
controls-note-passed =
    { $failed ->
        [0] El trabajo pasó su primera inspección.
        [one] El trabajo pasó tras 1 inspección fallida.
       *[other] El trabajo pasó tras { $failed } inspecciones fallidas.
    }

# controls-note-needless = The job did not need the wire from { $from } to { $to }.
controls-note-needless = No hacía falta el alambre de { $from } a { $to }.

# controls-note-hints = Hints cost { $points } points.
controls-note-hints = Las pistas costaron { $points } puntos.

# controls-note-guessed = You were lucky: you named the fault while your readings still left other suspects.
controls-note-guessed = Tuviste suerte: dijiste la falla cuando tus lecturas aún dejaban otras posibles.

# controls-note-not-repaired = You left without repairing the fault.
controls-note-not-repaired = Te fuiste sin reparar la falla.

# controls-note-wasted-part =
#     { $count ->
#         [one] You replaced a part that was sound.
#        *[other] You replaced { $count } parts that were sound.
#     }
controls-note-wasted-part =
    { $count ->
        [one] Cambiaste una pieza que estaba bien.
       *[other] Cambiaste { $count } piezas que estaban bien.
    }

# wall-tag = { $fault } { $why }
wall-tag = { $fault } { $why }

# wall-tag-with-section = { $fault } { $why } NEC { $section }.
wall-tag-with-section = { $fault } { $why } NEC { $section }.

# wall-color =
#     { $color ->
#         [black] black
#         [red] red
#         [white] white
#         [green] green
#        *[bare] bare
#     }
wall-color =
    { $color ->
        [black] negro
        [red] rojo
        [white] blanco
        [green] verde
       *[bare] desnudo
    }

# wall-cable = the { $size } cable to { $other }
wall-cable = cable { $size } a “{ $other }”

# wall-conductor = the { $color } wire of { $cable }
wall-conductor = el alambre { $color } del { $cable }

# wall-pigtail = a { $color } pigtail
wall-pigtail = un pigtail { $color }

# wall-lead = the { $color } lead of { $device }
wall-lead =
    el alambre { $color ->
        [black] negro
        [red] rojo
        [white] blanco
        [green] verde
        [blue] azul
        [bare] desnudo
       *[other] { $color }
    } de “{ $device }”

# wall-part = { $device } ({ $part })
wall-part =
    { $device } ({ $part ->
        [top] arriba
        [bottom] abajo
        [fan] ventilador
        [light] luz
        [lamp] luz
        [front] frente
        [rear] atrás
        [receptacle] toma
        [alarm] alarma
        [horn] bocina
       *[other] { $part }
    })

# wall-short =
#     { $always ->
#         [yes] The breaker trips as soon as it is closed.
#        *[no] The breaker trips when the switches are in some positions.
#     }
wall-short =
    { $always ->
        [yes] El breaker se bota en cuanto se cierra.
       *[no] El breaker se bota en ciertas posiciones de los interruptores.
    }

# wall-gfci-breaker-trips = The GFCI breaker trips, because its current does not all come back through its own neutral screw.
wall-gfci-breaker-trips = El breaker GFCI se bota porque no toda su corriente regresa por su propio tornillo de neutro.

# wall-wrong-volts = There are { $got } V at { $load }, and the order is for { $volts } V.
wall-wrong-volts = Hay { $got } V en “{ $load }”, y la orden pide { $volts } V.

# wall-in-series = Power reaches { $load } only through another load, so neither gets its full voltage.
wall-in-series = La corriente llega a “{ $load }” solo por otra carga, y ninguna recibe todo su voltaje.

# wall-never-on =
#     { $gfci ->
#         [yes] Power never reaches { $load }, and a GFCI will not stay reset.
#        *[no] Power never reaches { $load }.
#     }
wall-never-on =
    { $gfci ->
        [yes] Nunca llega corriente a “{ $load }”, y un GFCI no queda restablecido.
       *[no] Nunca llega corriente a “{ $load }”.
    }

# wall-lacks-neutral = There is no neutral at { $load }, so its 120 V parts will not run.
wall-lacks-neutral = No hay neutro en “{ $load }”: sus partes de 120 V no funcionarán.

# wall-wrong-circuit = The order puts { $load } on { $breaker }, and another hot feeds it.
wall-wrong-circuit = La orden pone “{ $load }” en { $breaker }, y le llega otro vivo.

# wall-switch-fails =
#     { $sometimes ->
#         [yes] Moving { $switch } works { $load } only when the other switches are in some positions.
#        *[no] Moving { $switch } does nothing to { $load }.
#     }
wall-switch-fails =
    { $sometimes ->
        [yes] Mover “{ $switch }” controla “{ $load }” solo en ciertas posiciones de los otros interruptores.
       *[no] Mover “{ $switch }” no afecta a “{ $load }”.
    }

# wall-switch-meddles = Moving { $switch } changes { $load }, and the order does not ask for that.
wall-switch-meddles = Mover “{ $switch }” afecta a “{ $load }”, y la orden no pide eso.

# wall-not-interconnected = Testing { $alarm } would not sound { $other }. Their red leads must join each other and nothing else.
wall-not-interconnected = Probar “{ $alarm }” no haría sonar “{ $other }”. Sus alambres rojos deben unirse entre sí y con nada más.

# wall-no-gfci = No GFCI protects { $load }.
wall-no-gfci = Ningún GFCI protege “{ $load }”.

# wall-no-neutral = No box with a switch for { $load } has a neutral in it.
wall-no-neutral = Ninguna caja con interruptor para “{ $load }” tiene neutro.

# wall-reversed = The hot and the neutral have changed places at { $device }.
wall-reversed = El vivo y el neutro están invertidos en “{ $device }”.

# wall-switched-neutral = The neutral runs through { $switch }.
wall-switched-neutral = El neutro pasa por “{ $switch }”.

# wall-box-not-grounded = No ground wire joins this metal box to the panel.
wall-box-not-grounded = Ningún alambre de tierra une esta caja metálica al panel.

# wall-not-grounded = No ground wire joins { $device } to the panel.
wall-not-grounded = Ningún alambre de tierra une “{ $device }” al panel.

# wall-bootleg = A neutral and a ground meet in this box.
wall-bootleg = Un neutro y una tierra se unen en esta caja.

# wall-crowded = There are { $count } wires under { $screw }. Splice them, and land one pigtail.
wall-crowded = Hay { $count } alambres bajo { $screw }. Empálmalos y conecta un solo pigtail.

# wall-loose = An end of { $wire } is not landed, spliced or capped.
wall-loose = Hay un extremo sin conectar, empalmar ni tapar: { $wire }.

# wall-overfilled = What is in this box needs { $fill } in³, and it has { $size }.
wall-overfilled = Lo que hay en esta caja necesita { $fill } pulg³, y tiene { $size }.

# wall-white-live = There is no tape on { $wire }, which can be live.
wall-white-live = Falta cinta en { $wire }, que puede estar energizado.

# wall-white-return = The switch sends power back to the load on { $wire }.
wall-white-return = El interruptor regresa la corriente a la carga por { $wire }.

# wall-colored-ground = Only a bare or green wire may be a ground, and { $wire } is one.
wall-colored-ground = Solo un alambre desnudo o verde puede ser tierra, y aquí lo es { $wire }.

# wall-colored-neutral = Only a white or gray wire may be a neutral, and { $wire } is one.
wall-colored-neutral = Solo un alambre blanco o gris puede ser neutro, y aquí lo es { $wire }.

# wall-bare-carries = Power flows in { $wire }.
wall-bare-carries = Pasa corriente por { $wire }.

# wall-unbalanced = The current that goes out in { $cable } does not all come back in it.
wall-unbalanced = No toda la corriente que sale por el { $cable } regresa por él.

# wall-too-small = A { $amps } A breaker feeds { $cable }, which may have at most { $most } A.
wall-too-small = Un breaker de { $amps } A alimenta el { $cable }, que admite hasta { $most } A.

# wall-shared-neutral =
#     { $one_leg ->
#         [yes] Two hots on the same leg share a neutral, so it carries the sum of their currents.
#        *[no] Two hots share a neutral, and their breakers have no common handle.
#     }
wall-shared-neutral =
    { $one_leg ->
        [yes] Dos vivos de la misma fase comparten un neutro, que lleva la suma de sus corrientes.
       *[no] Dos vivos comparten un neutro, y sus breakers no tienen palanca común.
    }

# wall-neutral-through = The neutral of a multiwire circuit runs through { $device }. Splice it, and land a pigtail.
wall-neutral-through = El neutro de un circuito multiconductor pasa por “{ $device }”. Empálmalo y conecta un pigtail.

# wall-why =
#     { $rule ->
#         [short] Nothing on the circuit can be used until the fault is cleared.
#         [reversed-polarity] A lamp's shell or a plug's wide blade is then live.
#         [switched-neutral] The load then stays live while it looks off.
#         [open-ground] A fault to its metal would shock someone instead of tripping the breaker.
#         [bootleg-ground] They may meet only in the main panel, or the metal that people touch carries current.
#         [two-under-a-screw] A screw grips one wire, and the other works loose and heats.
#         [loose-end] It can touch another wire, the box or a hand.
#         [white-as-hot] The next electrician will take it for a neutral unless both ends are re-marked.
#         [white-as-return] A re-marked white may feed a switch, but the return must be black or red.
#         [wrong-color] The next electrician goes by the color.
#         [bare-as-conductor] A ground has no insulation to rely on, and must carry only faults.
#         [no-neutral-at-switch] Many dimmers, timers and sensors need one, and cannot use the ground.
#         [unbalanced-cable] Currents that do not cancel heat any steel around them.
#         [shared-neutral] It can then be overloaded, or still carry current when one breaker is off.
#         [neutral-through-device] Taking the device out would open the neutral while the other hot is live.
#         [wire-too-small] The wire can overheat before the breaker trips.
#         [no-gfci] A breaker does not trip on the small current that can kill a person.
#         [box-overfilled] Crowded wires get nicked, and cannot shed their heat.
#        *[wrong-behavior] That is not what the customer ordered.
#     }
wall-why =
    { $rule ->
        [short] No se puede usar nada del circuito hasta quitar la falla.
        [reversed-polarity] Así queda energizada la rosca de un socket o la pata ancha de una clavija.
        [switched-neutral] Así la carga sigue energizada aunque se vea apagada.
        [open-ground] Una falla a su metal le daría una descarga a alguien en vez de botar el breaker.
        [bootleg-ground] Solo pueden unirse en el panel principal; si no, el metal que la gente toca lleva corriente.
        [two-under-a-screw] Un tornillo sujeta un alambre; el otro se afloja y se calienta.
        [loose-end] Puede tocar otro alambre, la caja o una mano.
        [white-as-hot] El próximo electricista lo tomará por neutro si no se marcan ambos extremos.
        [white-as-return] Un blanco marcado puede alimentar un interruptor, pero el retorno debe ser negro o rojo.
        [wrong-color] El próximo electricista se guía por el color.
        [bare-as-conductor] Una tierra no tiene aislamiento confiable, y solo debe llevar corriente de falla.
        [no-neutral-at-switch] Muchos dimmers, temporizadores y sensores lo necesitan, y no pueden usar la tierra.
        [unbalanced-cable] Las corrientes que no se cancelan calientan el acero que las rodea.
        [shared-neutral] Así puede sobrecargarse, o seguir con corriente al apagar un breaker.
        [neutral-through-device] Quitar el dispositivo abriría el neutro con el otro vivo energizado.
        [wire-too-small] El alambre puede sobrecalentarse antes de que se bote el breaker.
        [no-gfci] Un breaker no se bota con la poca corriente que puede matar a una persona.
        [box-overfilled] Los alambres apretados se dañan y no disipan su calor.
       *[wrong-behavior] Eso no es lo que pidió el cliente.
    }

# fault-kind =
#     { $kind ->
#         [open-hot] Open hot
#         [open-neutral] Open neutral
#         [open-ground] Open ground
#         [loose-joint] Loose joint
#         [reversed-polarity] Reversed polarity
#         [switched-neutral] Switched neutral
#         [bootleg-ground] Bootleg ground
#         [short-to-neutral] Hot-to-neutral short
#         [short-to-ground] Hot-to-ground short
#         [neutral-on-ground] Neutral touching ground
#         [line-load-swapped] LINE and LOAD swapped
#         [miswired-three-way] Miswired 3-way
#         [lost-leg] Lost leg
#         [lost-shared-neutral] Lost shared neutral
#         [bonded-sub-panel] Bonded sub-panel
#         [loose-connector] Loose connector
#         [miswired-four-way] Miswired 4-way
#         [tab-left-on] Tab left on
#         [failed-switch] Failed switch
#         [failed-receptacle] Failed receptacle
#        *[other] { $kind }
#     }
fault-kind =
    { $kind ->
        [open-hot] Vivo abierto
        [open-neutral] Neutro abierto
        [open-ground] Tierra abierta
        [loose-joint] Conexión floja
        [reversed-polarity] Polaridad invertida
        [switched-neutral] Switch en el neutro
        [bootleg-ground] Tierra falsa
        [short-to-neutral] Corto de vivo a neutro
        [short-to-ground] Corto de vivo a tierra
        [neutral-on-ground] Neutro tocando tierra
        [line-load-swapped] LINE y LOAD al revés
        [miswired-three-way] 3 vías mal alambrado
        [lost-leg] Fase perdida
        [lost-shared-neutral] Neutro compartido abierto
        [bonded-sub-panel] Subpanel con neutro unido
        [loose-connector] Conector flojo
        [miswired-four-way] 4 vías mal alambrado
        [tab-left-on] Pestaña sin quitar
        [failed-switch] Switch dañado
        [failed-receptacle] Toma dañada
       *[other] { $kind }
    }

# fault-kind-inside =
#     { $kind ->
#         [open-hot] open hot
#         [open-neutral] open neutral
#         [open-ground] open ground
#         [loose-joint] loose joint
#         [reversed-polarity] reversed polarity
#         [switched-neutral] switched neutral
#         [bootleg-ground] bootleg ground
#         [short-to-neutral] hot-to-neutral short
#         [short-to-ground] hot-to-ground short
#         [neutral-on-ground] neutral touching ground
#         [line-load-swapped] LINE and LOAD swapped
#         [miswired-three-way] miswired 3-way
#         [lost-leg] lost leg
#         [lost-shared-neutral] lost shared neutral
#         [bonded-sub-panel] bonded sub-panel
#        *[other] { $kind }
#     }
fault-kind-inside =
    { $kind ->
        [open-hot] vivo abierto
        [open-neutral] neutro abierto
        [open-ground] tierra abierta
        [loose-joint] conexión floja
        [reversed-polarity] polaridad invertida
        [switched-neutral] switch en el neutro
        [bootleg-ground] tierra falsa
        [short-to-neutral] corto de vivo a neutro
        [short-to-ground] corto de vivo a tierra
        [neutral-on-ground] neutro tocando tierra
        [line-load-swapped] LINE (entrada) y LOAD (carga) al revés
        [miswired-three-way] 3 vías mal alambrado
        [lost-leg] fase perdida
        [lost-shared-neutral] neutro compartido abierto
        [bonded-sub-panel] subpanel con neutro unido
       *[other] { $kind }
    }

# fault-span = { $from } to { $to }
fault-span = { $from } a { $to }

# fault-placed =
#     { $on_wire ->
#         [yes] { $kind }, { $place }
#        *[no] { $kind } at { $place }
#     }
fault-placed =
    { $on_wire ->
        [yes] { $kind }, de { $place }
       *[no] { $kind } en “{ $place }”
    }

# fault-mentioned =
#     { $on_wire ->
#         [yes] { $kind } from { $place }
#        *[no] { $kind } at { $place }
#     }
fault-mentioned =
    { $on_wire ->
        [yes] { $kind } de { $place }
       *[no] { $kind } en “{ $place }”
    }

# fault-repair-remake = Remake the joint: cut back, strip and tighten it.
fault-repair-remake = Rehaz la conexión: recorta, pela y aprieta.

# fault-repair-replace = Replace the broken conductor's cable, or in conduit the wire.
fault-repair-replace = Cambia el cable del conductor roto o, en conduit, el alambre.

# fault-repair-part = Part the conductors that touch, and make good their insulation.
fault-repair-part = Separa los conductores que se tocan y repara su aislamiento.

# fault-repair-unbond = Take the bond out of the sub-panel.
fault-repair-unbond = Quita la unión de neutro a tierra del subpanel.

# fault-repair-bootleg = Take out the jumper, and run a real ground.
fault-repair-bootleg = Quita el puente e instala una tierra de verdad.

# fault-repair-reland = Move each wire to its proper screw.
fault-repair-reland = Pasa cada alambre a su tornillo.

# fault-lesson-open-hot = An open hot lies between the last point with voltage to ground and the first without.
fault-lesson-open-hot = Un vivo abierto está entre el último punto con voltaje a tierra y el primero sin él.

# fault-lesson-open-neutral = With an open neutral, hot to neutral reads dead while hot to ground is still live.
fault-lesson-open-neutral = Con el neutro abierto, de vivo a neutro no hay voltaje, pero de vivo a tierra sí.

# fault-lesson-open-ground = An open ground has no symptom until a fault makes metal live. Hot to ground reads 0 V, or a ghost voltage on a real meter.
fault-lesson-open-ground = Una tierra abierta no da síntomas hasta que una falla energiza el metal. De vivo a tierra marca 0 V, o un voltaje fantasma en un multímetro real.

# fault-lesson-loose-joint = A loose joint reads normal until current flows. Load the circuit, look for the drop, and remake the joint.
fault-lesson-loose-joint = Una conexión floja mide normal hasta que pasa corriente. Pon carga, busca la caída de voltaje y rehaz la conexión.

# fault-lesson-reversed-polarity = Reversed polarity runs normally. Neutral to ground gives it away, at 120 V.
fault-lesson-reversed-polarity = Con polaridad invertida todo funciona. La delatan los 120 V de neutro a tierra.

# fault-lesson-switched-neutral = A switch in the neutral turns the lamp off and leaves its socket live.
fault-lesson-switched-neutral = Un interruptor en el neutro apaga la luz y deja su socket energizado.

# fault-lesson-bootleg-ground = A bootleg ground fools a plug-in tester. Under load, neutral to ground stays at 0 V.
fault-lesson-bootleg-ground = Una tierra falsa engaña al probador de enchufe. Con carga, de neutro a tierra sigue en 0 V.

# fault-lesson-short = Find a short with the circuit locked out and proved dead: lift a wire, and read ohms to see which side the short is on.
fault-lesson-short = Busca un corto con el circuito bloqueado y comprobado sin voltaje: suelta un alambre y mide ohms para ver de qué lado está.

# fault-lesson-neutral-on-ground = Neutral and ground join only at the service, and contact past a GFCI trips it. With the neutral lifted, near 0 Ω to ground shows the fault.
fault-lesson-neutral-on-ground = Neutro y tierra se unen solo en la entrada de servicio; si se tocan después de un GFCI, se bota. Con el neutro desconectado, casi 0 Ω a tierra indica la falla.

# fault-lesson-line-load-swapped = A modern GFCI fed on LOAD will not reset, and its LOAD screws stay live. An old one may work, with no protection at its face.
fault-lesson-line-load-swapped = Un GFCI moderno alimentado por LOAD (carga) no se restablece, y sus tornillos LOAD siguen energizados. Uno viejo puede funcionar, sin proteger sus propias tomas.

# fault-lesson-miswired-three-way = The feed goes on one 3-way's dark common screw, and the lamp's hot on the other's. The travelers go on the brass.
fault-lesson-miswired-three-way = La alimentación va al tornillo común (oscuro) de un 3 vías, y el vivo de la luz, al del otro. Los viajeros van a los dorados.

# fault-lesson-lost-leg = A dead leg can read 120 V to ground through a 240 V load. Read from leg to leg.
fault-lesson-lost-leg = Una fase perdida puede marcar 120 V a tierra a través de una carga de 240 V. Mide de fase a fase.

# fault-lesson-lost-shared-neutral = With the shared neutral open, the loads are in series across 240 V. The one with fewer watts gets the higher voltage.
fault-lesson-lost-shared-neutral = Con el neutro compartido abierto, las cargas quedan en serie a 240 V. La de menos watts recibe más voltaje.

# fault-lesson-bonded-sub-panel = A bond in a sub-panel puts load current on the feeder's ground. The clamp shows it.
fault-lesson-bonded-sub-panel = Unir neutro y tierra en un subpanel manda corriente de carga por la tierra del alimentador. La pinza lo muestra.

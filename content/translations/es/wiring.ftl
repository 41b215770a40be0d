# wiring-dropped = A wire runs from one screw or connector to another. Start on one, and let go on the other.
wiring-dropped = Un alambre va de un tornillo o conector a otro. Empieza en uno y suelta en el otro.

# wiring-same-device = Both of those terminals are on one device. Run the wire to another device.
wiring-same-device = Las dos terminales son del mismo dispositivo. Lleva el alambre a otro.

# wiring-same-terminal = Those two screws are already joined inside the device.
wiring-same-terminal = Esos dos tornillos ya están unidos por dentro.

# wiring-already-joined = A wire already joins those two. To change it, tap it to pull it first.
wiring-already-joined = Ya los une un alambre. Para cambiarlo, primero tócalo y se quita.

# wiring-too-many = This job holds at most { $most } wires. Tap one to pull it first.
wiring-too-many = Aquí caben hasta { $most } alambres. Toca uno para quitarlo.

# wiring-breaker-on = The breaker is on. Switch it OFF before you touch a wire.
wiring-breaker-on = El breaker está en ON. Apágalo antes de tocar un alambre.

# wiring-breaker-tripped = The breaker has tripped. Move its handle to OFF before you touch a wire.
wiring-breaker-tripped = El breaker se botó. Pon su palanca en OFF antes de tocar un alambre.

# wiring-while-probing = You are holding the meter. Tap terminals to probe them, or tap Fix to run a wire.
wiring-while-probing = Tienes el multímetro. Toca terminales para medir, o Arreglar para alambrar.

# wiring-needs-repair-tool =
#     { $named ->
#         [yes] Only the Repair tool runs wire. Tap Repair first.
#        *[no] Only the Repair tool runs wire, and you name the fault before you repair it.
#     }
wiring-needs-repair-tool =
    { $named ->
        [yes] Solo se alambra con Reparar. Toca Reparar primero.
       *[no] Solo se alambra con Reparar, y antes debes decir la falla.
    }

### Why a wire was not run or pulled. Each fits on one line, so that it covers no terminal.

wiring-dropped = A wire runs from one screw or connector to another. Start on one, and let go on the other.
wiring-same-device = Both of those terminals are on one device. Run the wire to another device.
wiring-same-terminal = Those two screws are already joined inside the device.
wiring-already-joined = A wire already joins those two. To change it, tap it to pull it first.
wiring-too-many = This job holds at most { $most } wires. Tap one to pull it first.
wiring-breaker-on = The breaker is on. Switch it OFF before you touch a wire.
wiring-breaker-tripped = The breaker has tripped. Move its handle to OFF before you touch a wire.
wiring-while-probing = You are holding the meter. Tap terminals to probe them, or tap Fix to run a wire.
wiring-needs-repair-tool =
    { $named ->
        [yes] Only the Repair tool runs wire. Tap Repair first.
       *[no] Only the Repair tool runs wire, and you name the fault before you repair it.
    }

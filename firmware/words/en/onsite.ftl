# What a Field Call says while the student works.

onsite-tool =
    { $tool ->
       *[meter] Meter
        [lift] Lift
        [load] Load
        [repair] Repair
    }
onsite-name-before-repair = Name the fault before you repair it.
onsite-lock-holds-breaker = Your lock holds the breaker off. Take it off first.
onsite-lock-needs-off = The lock fits only with the breaker OFF.
onsite-load-needs-receptacle = The test load plugs into a 120 V receptacle.
onsite-prove-before-ohms = Lock out and prove the circuit dead before you use ohms.
onsite-prove-this-circuit-too = Circuit { $breaker } is not proved dead. Prove each circuit before you use ohms on it.
onsite-breaker-is-off = The breaker is OFF, so 0 V says nothing about the fault.
onsite-proved-dead = Circuit { $breaker } is proved dead: { $devices }.
onsite-others-not-proved =
    { $count ->
        [one] { $breakers } is not. Prove it too before you use ohms or touch a wire there.
       *[other] { $breakers } are not. Prove each before you use ohms or touch a wire there.
    }
onsite-repair =
    { $needs_a_wire ->
        [yes] { $repair } Tap the marked wire, then drag from screw to screw.
       *[no] { $repair } Tap the marked wire.
    }
onsite-repair-any = Drag from screw to screw to run a wire. Tap a wire to pull it.
onsite-joint-remade = The joint is remade: cut back to bright copper, and tightened to its marked torque.
onsite-tripped-at-once = The breaker tripped at once, on { $amps }.
onsite-tripped-after-delay = The breaker tripped after a delay, on { $amps }.
onsite-gfci-breaker-tripped = The GFCI breaker tripped, with no overcurrent.

## Why a job ended at once

onsite-worked-live = You touched a wire with the breaker on. Switch off, lock out and prove dead first.
onsite-no-lockout = You touched a wire with no lock on the breaker. Anyone could have switched it on.
onsite-not-proved-dead = You touched a wire that was not proved dead. Read a live source, every pair of that circuit's conductors, and the source again.
onsite-ohms-on-live = You measured ohms on a live circuit. Ohms are only for wiring that is proved dead.

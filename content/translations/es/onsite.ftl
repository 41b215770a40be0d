# onsite-tool =
#     { $tool ->
#        *[meter] Meter
#         [lift] Lift
#         [load] Load
#         [repair] Repair
#     }
onsite-tool =
    { $tool ->
       *[meter] Multímetro
        [lift] Soltar
        [load] Carga
        [repair] Reparar
    }

# onsite-name-before-repair = Name the fault before you repair it.
onsite-name-before-repair = Di la falla antes de repararla.

# onsite-lock-holds-breaker = Your lock holds the breaker off. Take it off first.
onsite-lock-holds-breaker = Tu candado mantiene el breaker en OFF. Quítalo primero.

# onsite-lock-needs-off = The lock fits only with the breaker OFF.
onsite-lock-needs-off = El candado solo entra con el breaker en OFF.

# onsite-load-needs-receptacle = The test load plugs into a 120 V receptacle.
onsite-load-needs-receptacle = La carga de prueba va en una toma de 120 V.

# onsite-prove-before-ohms = Lock out and prove the circuit dead before you use ohms.
onsite-prove-before-ohms = Antes de medir ohms, bloquea y comprueba que no hay voltaje.

# onsite-prove-this-circuit-too = Circuit { $breaker } is not proved dead. Prove each circuit before you use ohms on it.
onsite-prove-this-circuit-too = Falta comprobar que no hay voltaje en el circuito { $breaker }. Hazlo en cada uno antes de medir ohms.

# onsite-breaker-is-off = The breaker is OFF, so 0 V says nothing about the fault.
onsite-breaker-is-off = El breaker está en OFF: 0 V no dice nada de la falla.

# onsite-proved-dead = Circuit { $breaker } is proved dead: { $devices }.
onsite-proved-dead = Circuito { $breaker } comprobado sin voltaje: { $devices }.

# onsite-others-not-proved =
#     { $count ->
#         [one] { $breakers } is not. Prove it too before you use ohms or touch a wire there.
#        *[other] { $breakers } are not. Prove each before you use ohms or touch a wire there.
#     }
onsite-others-not-proved =
    { $count ->
        [one] Falta { $breakers }. Compruébalo antes de medir ohms o tocar un alambre ahí.
       *[other] Faltan { $breakers }. Comprueba cada uno antes de medir ohms o tocar un alambre ahí.
    }

# onsite-repair =
#     { $needs_a_wire ->
#         [yes] { $repair } Tap the marked wire, then drag from screw to screw.
#        *[no] { $repair } Tap the marked wire.
#     }
onsite-repair =
    { $needs_a_wire ->
        [yes] { $repair } Toca el alambre marcado y luego arrastra de tornillo a tornillo.
       *[no] { $repair } Toca el alambre marcado.
    }

# onsite-repair-any = Drag from screw to screw to run a wire. Tap a wire to pull it.
onsite-repair-any = Arrastra de tornillo a tornillo para poner un alambre. Toca uno para quitarlo.

# onsite-joint-remade = The joint is remade: cut back to bright copper, and tightened to its marked torque.
onsite-joint-remade = Conexión rehecha: recortada hasta el cobre brillante y apretada al torque indicado.

# onsite-tripped-at-once = The breaker tripped at once, on { $amps }.
onsite-tripped-at-once = El breaker se botó al instante, con { $amps }.

# onsite-tripped-after-delay = The breaker tripped after a delay, on { $amps }.
onsite-tripped-after-delay = El breaker se botó con retardo, con { $amps }.

# onsite-gfci-breaker-tripped = The GFCI breaker tripped, with no overcurrent.
onsite-gfci-breaker-tripped = El breaker GFCI se botó, sin sobrecorriente.

# onsite-worked-live = You touched a wire with the breaker on. Switch off, lock out and prove dead first.
onsite-worked-live = Tocaste un alambre con el breaker en ON. Primero apaga, bloquea y comprueba que no hay voltaje.

# onsite-no-lockout = You touched a wire with no lock on the breaker. Anyone could have switched it on.
onsite-no-lockout = Tocaste un alambre sin bloquear el breaker. Cualquiera pudo haberlo encendido.

# onsite-not-proved-dead = You touched a wire that was not proved dead. Read a live source, every pair of that circuit's conductors, and the source again.
onsite-not-proved-dead = Tocaste un alambre sin comprobar que no hay voltaje. Mide una fuente energizada, cada par de conductores de ese circuito y otra vez la fuente.

# onsite-ohms-on-live = You measured ohms on a live circuit. Ohms are only for wiring that is proved dead.
onsite-ohms-on-live = Mediste ohms en un circuito energizado. Solo se miden tras comprobar que no hay voltaje.

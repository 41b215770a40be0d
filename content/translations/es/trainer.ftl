# trainer-held-off = Nothing runs: the trainer holds the load off until the job is complete.
trainer-held-off = Nada funciona: el simulador no enciende la carga hasta completar el trabajo.

# trainer-switch-off = Switch OFF before you touch a wire.
trainer-switch-off = Apaga antes de tocar un alambre.

# trainer-switch-off-for-missing = Switch OFF. { $wire } is missing.
trainer-switch-off-for-missing = Apaga. { $wire } no está.

# trainer-never-ohms-on-live = Never measure ohms on a live circuit. Switch the breaker OFF, and keep off the bus.
trainer-never-ohms-on-live = Nunca midas ohms en un circuito energizado. Pon el breaker en OFF y no toques el bus.

# trainer-label-two-wire = { $note } Label each ungrounded outlet “GFCI Protected” and “No Equipment Ground.”
trainer-label-two-wire = { $note } Rotula cada toma sin tierra: “GFCI Protected” (con protección GFCI) y “No Equipment Ground” (sin tierra de equipo).

# trainer-tried-ohms-on-live = You tried ohms on a live circuit. Prove it dead first.
trainer-tried-ohms-on-live = Intentaste medir ohms con voltaje. Primero comprueba que no lo hay.

# trainer-trip = Trip { $number }. { $truth }
trainer-trip = Disparo { $number }. { $truth }

# trainer-tested-with =
#     Tested with { $flaw ->
#         [reversed] LINE and LOAD reversed
#         [neutral] a neutral missing
#         [ground] a ground missing
#        *[hidden] a fault still in it
#     }. { $truth }
trainer-tested-with =
    Probaste { $flaw ->
        [reversed] con LINE (entrada) y LOAD (carga) al revés
        [neutral] sin un neutro
        [ground] sin una tierra
       *[hidden] con una falla pendiente
    }. { $truth }

# trainer-pulled-sound-wire = { $wire } was sound. Measure before you pull.
trainer-pulled-sound-wire = { $wire } estaba bien. Mide antes de quitar.

# trainer-still-missing = { $wire } was still missing.
trainer-still-missing = { $wire } aún faltaba.

# trainer-repaired = Repaired. { $fault }
trainer-repaired = Reparado. { $fault }

# trainer-not-repaired = Not repaired. { $fault }
trainer-not-repaired = Sin reparar. { $fault }

# trainer-remake-joint = A loose joint is remade: cut back to bright copper, replace any burned device, and torque the screw. The wire itself stays.
trainer-remake-joint = Una conexión floja se rehace: recorta hasta el cobre brillante, cambia todo dispositivo quemado y da torque al tornillo. El alambre se queda.

# trainer-replace-cable = One conductor cannot be pulled out of a cable. For a broken one, replace the whole cable from box to box.
trainer-replace-cable = No se puede sacar un solo conductor de un cable. Si uno se rompe, cambia todo el cable de caja a caja.

# trainer-no-trips = The circuit passed its test without a single trip.
trainer-no-trips = El circuito pasó su prueba sin un solo disparo.

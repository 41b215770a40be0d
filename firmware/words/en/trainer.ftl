# The trainer's notices, and its notes for the report.

trainer-held-off = Nothing runs: the trainer holds the load off until the job is complete.
trainer-switch-off = Switch OFF before you touch a wire.
trainer-switch-off-for-missing = Switch OFF. { $wire } is missing.
trainer-never-ohms-on-live = Never measure ohms on a live circuit. Switch the breaker OFF, and keep off the bus.
trainer-label-two-wire = { $note } Label each ungrounded outlet “GFCI Protected” and “No Equipment Ground.”

trainer-tried-ohms-on-live = You tried ohms on a live circuit. Prove it dead first.
trainer-trip = Trip { $number }. { $truth }
trainer-tested-with =
    Tested with { $flaw ->
        [reversed] LINE and LOAD reversed
        [neutral] a neutral missing
        [ground] a ground missing
       *[hidden] a fault still in it
    }. { $truth }
trainer-pulled-sound-wire = { $wire } was sound. Measure before you pull.
trainer-still-missing = { $wire } was still missing.
trainer-repaired = Repaired. { $fault }
trainer-not-repaired = Not repaired. { $fault }
trainer-remake-joint = A loose joint is remade: cut back to bright copper, replace any burned device, and torque the screw. The wire itself stays.
trainer-replace-cable = One conductor cannot be pulled out of a cable. For a broken one, replace the whole cable from box to box.
trainer-no-trips = The circuit passed its test without a single trip.

# What any mode may say about its circuit.

live-nothing-in-clamp = The clamp goes round one wire. Tap a wire, or its two ends.
live-trip-advice = Find the fault with the power off before you close the breaker again.
live-refused = That cannot be done: { $cause }.
live-unsolved = The kiosk cannot work out what this circuit does: { $cause }.
live-unsolved-advice = Do not go by its lamps or its breaker. Switch OFF and check the wiring, or tell your instructor.
live-too-many-wires = a circuit holds at most { $most } wires
live-chatter = a coil chatters, and never comes to rest
live-no-solution = it has no solution
# In place of a number, on the meter's display.
live-meter-error = Err

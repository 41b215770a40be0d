# live-nothing-in-clamp = The clamp goes round one wire. Tap a wire, or its two ends.
live-nothing-in-clamp = La pinza rodea un solo alambre. Toca uno, o sus dos extremos.

# live-trip-advice = Find the fault with the power off before you close the breaker again.
live-trip-advice = Busca la falla sin voltaje antes de volver a cerrar el breaker.

# live-refused = That cannot be done: { $cause }.
live-refused = No se puede: { $cause }.

# live-unsolved = The kiosk cannot work out what this circuit does: { $cause }.
live-unsolved = El kiosco no puede calcular qué hace este circuito: { $cause }.

# live-unsolved-advice = Do not go by its lamps or its breaker. Switch OFF and check the wiring, or tell your instructor.
live-unsolved-advice = No te fíes de sus luces ni de su breaker. Ponlo en OFF y revisa el alambrado, o avisa a tu instructor.

# live-too-many-wires = a circuit holds at most { $most } wires
live-too-many-wires = un circuito admite hasta { $most } alambres

# live-chatter = a coil chatters, and never comes to rest
live-chatter = una bobina traquetea sin parar

# live-no-solution = it has no solution
live-no-solution = no tiene solución

# live-meter-error = Err
live-meter-error = Err

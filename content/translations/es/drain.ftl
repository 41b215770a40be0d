# drain-running = Running the water…
drain-running = Corre el agua…

# drain-passes = It drains freely, and every trap keeps its seal.
drain-passes = Drena bien, y cada trampa conserva su sello.

# drain-leak = Water pours from an open end. Join the { $fixture } all the way to the sewer.
drain-leak = Sale agua por un extremo abierto. Conecta { $fixture } hasta el alcantarillado.

# drain-uphill = The drain turns upward, so water stays in it. It must fall all the way.
drain-uphill = El drenaje gira hacia arriba y retiene agua. Debe bajar todo el camino.

# drain-back-pitch = This pipe runs uphill, so water stands in it. It must fall { $fall } in per foot or more.
drain-back-pitch = Este tubo va cuesta arriba y estanca el agua. Debe bajar { $fall } pulg por pie o más.

# drain-open-end = This end is open, and sewer gas comes out of it. Every opening must be joined.
drain-open-end = Por este extremo abierto sale gas del drenaje. Toda abertura debe ir conectada.

# drain-narrows = The { $part } narrows a { $size } in line, and solids catch there. Never reduce a drain downstream.
drain-narrows = { $part }: estrecha una línea de { $size } pulg, y ahí se atoran sólidos. Nunca reduzcas un drenaje aguas abajo.

# drain-empties-into-less = The { $part } empties into { $size } in, and solids catch there. Never reduce a drain downstream.
drain-empties-into-less = { $part }: descarga en { $size } pulg, y ahí se atoran sólidos. Nunca reduzcas un drenaje aguas abajo.

# drain-backward-fitting = Its sweep faces against the flow, so solids hang up in it. Turn it toward the sewer.
drain-backward-fitting = Su curva va contra el flujo y atora los sólidos. Gírala hacia el alcantarillado.

# drain-tee-on-its-back = A sanitary tee on its back throws waste both ways, and solids settle. Use a combination.
drain-tee-on-its-back = Una te sanitaria acostada descarga a ambos lados, y los sólidos se asientan. Usa una combinación.

# drain-tight-turn =
#     { $shared ->
#         [yes] A quarter bend is too tight to level out a shared drain, and solids settle. Use a long sweep.
#        *[no] A quarter bend is too tight to level out a { $size } in drain, and solids settle. Use a long sweep.
#     }
drain-tight-turn =
    { $shared ->
        [yes] Un codo de 90° es muy cerrado para pasar a horizontal un drenaje compartido: se asientan sólidos. Usa un codo largo.
       *[no] Un codo de 90° es muy cerrado para pasar a horizontal un drenaje de { $size } pulg: se asientan sólidos. Usa un codo largo.
    }

# drain-no-trap = There is no trap, so sewer gas rises through the { $fixture }. It needs a P-trap.
drain-no-trap = No hay trampa, y el gas del drenaje sube por { $fixture }. Necesita una trampa P.

# drain-trap-too-far = The trap is too far from the { $fixture }. The pipe before it fouls and smells.
drain-trap-too-far = Hay demasiado tubo entre { $fixture } y la trampa. Ese tramo se ensucia y huele.

# drain-double-trap =
#     { $toilet ->
#         [yes] A toilet has its own trap.
#        *[no] This is a second trap.
#     } Two traps slow the drain and collect solids: trap each fixture once.
drain-double-trap =
    { $toilet ->
        [yes] El inodoro trae su trampa.
       *[no] Esta es una segunda trampa.
    } Dos trampas frenan el drenaje y juntan sólidos: va una sola por mueble.

# drain-s-trap = An S-trap siphons itself dry and lets sewer gas in. Use a P-trap, and run its arm to a vent.
drain-s-trap = Una trampa S se vacía por sifón y deja entrar gas del drenaje. Usa una trampa P y lleva su brazo a una ventilación.

# drain-unvented = The arm drops before it reaches a vent, so the trap can siphon and let sewer gas in.
drain-unvented = El brazo baja antes de la ventilación: la trampa puede sifonarse y dejar entrar gas del drenaje.

# drain-unvented-toilet = The toilet's drain meets no vent, so surges can pull its seal down and let sewer gas in.
drain-unvented-toilet = El drenaje del inodoro no tiene ventilación: las descargas pueden bajar su sello y dejar entrar gas del drenaje.

# drain-vent-below-weir = A combination puts the vent below the trap's weir, so the trap can siphon. Use a sanitary tee.
drain-vent-below-weir = Una combinación deja la ventilación bajo el vertedero de la trampa, que puede sifonarse. Usa una te sanitaria.

# drain-vent-too-far = The vent is { $feet } ft from this { $size } in trap, and the IPC allows { $limit } ft. A longer arm can siphon the trap.
drain-vent-too-far = La ventilación está a { $feet } pies de esta trampa de { $size } pulg, y el IPC permite { $limit } pies. Un brazo más largo puede sifonarla.

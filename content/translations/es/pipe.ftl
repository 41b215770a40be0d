# pipe-failed-test = Failed test. { $fault }
pipe-failed-test = Prueba fallida. { $fault }

# pipe-fixed = Fixed. { $fault }
pipe-fixed = Arreglado. { $fault }

# pipe-not-fixed = Not fixed. { $fault }
pipe-not-fixed = Sin arreglar. { $fault }

# pipe-not-finished = Not finished. { $fault }
pipe-not-finished = Sin terminar. { $fault }

# pipe-gap-left = Not finished. The run still has a gap in it.
pipe-gap-left = Sin terminar. El tramo aún tiene un hueco.

# pipe-pulled-sound = That { $part } was sound. Leave sound work alone.
pipe-pulled-sound = { $part }: estaba bien. Deja lo que está bien.

# pipe-was-leak = Water poured from an open end.
pipe-was-leak = Salía agua por un extremo abierto.

# pipe-was-uphill = The drain turned upward, so water stayed in it. A drain falls all the way.
pipe-was-uphill = El drenaje giraba hacia arriba y retenía agua. Un drenaje baja todo el camino.

# pipe-was-back-pitch = A length of { $part } ran uphill, so water stood in it.
pipe-was-back-pitch = { $part }: iba cuesta arriba y estancaba el agua.

# pipe-was-open-end = An end was left open, and sewer gas came out of it.
pipe-was-open-end = Quedó un extremo abierto, y salía gas del drenaje.

# pipe-was-no-trap = There was no trap, so sewer gas rose through the fixture.
pipe-was-no-trap = No había trampa, y el gas del drenaje subía por el mueble.

# pipe-was-s-trap = The S-trap siphoned itself dry. A vented P-trap keeps its seal.
pipe-was-s-trap = La trampa S se vació por sifón. Una trampa P ventilada conserva su sello.

# pipe-was-double-trap = The water passed two traps, which slowed it. A toilet has one built in, and no fixture takes a second.
pipe-was-double-trap = El agua pasaba por dos trampas, que la frenaban. El inodoro trae la suya, y ningún mueble lleva dos.

# pipe-was-trap-too-far = The trap was too far from its fixture, so the pipe before it fouled.
pipe-was-trap-too-far = La trampa estaba muy lejos de su mueble, y el tubo anterior se ensuciaba.

# pipe-was-unvented = The drain met no vent in time, so the trap could lose its seal.
pipe-was-unvented = El drenaje no llegaba a tiempo a una ventilación; la trampa podía perder su sello.

# pipe-was-vent-below-weir = A combination put the vent below the trap's weir. A sanitary tee keeps it above.
pipe-was-vent-below-weir = Una combinación dejaba la ventilación bajo el vertedero de la trampa. Una te sanitaria la deja arriba.

# pipe-was-vent-too-far = The vent was too far from the { $part }, so the trap could siphon.
pipe-was-vent-too-far = { $part }: la ventilación estaba muy lejos, y la trampa podía sifonarse.

# pipe-was-reduced = The drain got smaller at the { $part }, and solids caught there.
pipe-was-reduced = { $part }: ahí se reducía el drenaje y se atoraban sólidos.

# pipe-was-backward-fitting = The { $part } faced against the flow, so solids hung up in it.
pipe-was-backward-fitting = { $part }: iba contra el flujo y atoraba los sólidos.

# pipe-was-tee-on-its-back = A sanitary tee lay on its back, and threw waste both ways. That turn takes a combination.
pipe-was-tee-on-its-back = Una te sanitaria acostada descargaba a ambos lados. Ese giro lleva una combinación.

# pipe-was-tight-turn = The { $part } was too tight to level out that drain. That turn takes a long sweep.
pipe-was-tight-turn = { $part }: curva muy cerrada para pasar ese drenaje a horizontal. Ahí va un codo largo.

# pipe-was-open-duct = A duct was left open, so the rooms went short of air.
pipe-was-open-duct = Quedó un ducto abierto, y faltaba aire en los cuartos.

# pipe-was-not-connected = No duct reached one of the rooms.
pipe-was-not-connected = A un cuarto no llegaba ningún ducto.

# pipe-was-reducer-backward = The { $part } was backward. Its large end goes toward the air handler.
pipe-was-reducer-backward = { $part }: estaba al revés. Su lado grande va hacia la manejadora de aire.

# pipe-was-undersized = The { $part } was too small for the air that it had to pass, and choked the run.
pipe-was-undersized = { $part }: no daba para el aire que debía pasar, y ahogaba el flujo.

# pipe-was-size-mismatch = The { $part } met another size with no reducer, so the joint leaked.
pipe-was-size-mismatch = { $part }: se unía a otra medida sin reductor, y la junta tenía fuga.

# pipe-holding = Tap a square to lay the { $part }.
pipe-holding = { $part }: toca el cuadro donde va.

# pipe-selected-loose = { $square }. Tap it to turn it.
pipe-selected-loose = { $square }. Toca para girar.

# pipe-selected-obstacle = { $square }. Go around.
pipe-selected-obstacle = { $square }. Da un rodeo.

# pipe-selected-fixed = { $square }. It stays as it is.
pipe-selected-fixed = { $square }. Se queda como está.

# pipe-square-joist = Joist
pipe-square-joist = Vigueta

# pipe-square-beam = Steel beam
pipe-square-beam = Viga de acero

# pipe-square-masonry = Block wall
pipe-square-masonry = Muro de bloque

# pipe-square-crossing = Heating pipes
pipe-square-crossing = Tubos de calefacción

# pipe-square-cabinet = Air handler
pipe-square-cabinet = Manejadora de aire

# pipe-square-fixture =
#     { $fixture ->
#        *[lavatory] Lavatory
#         [kitchen-sink] Kitchen sink
#         [laundry-tub] Laundry tub
#         [shower] Shower
#         [toilet] Toilet
#     }, { $size } in outlet
pipe-square-fixture =
    { $fixture ->
       *[lavatory] Lavabo
        [kitchen-sink] Fregadero
        [laundry-tub] Lavadero
        [shower] Regadera
        [toilet] Inodoro
    }, salida de { $size } pulg

# pipe-square-air-handler = Air handler, { $size } in collar
pipe-square-air-handler = Manejadora de aire, collarín de { $size } pulg

# pipe-square-register = { $cfm } CFM register, { $size } in collar
pipe-square-register = Rejilla de { $cfm } CFM, collarín de { $size } pulg

# pipe-square-grille = { $cfm } CFM return grille, { $size } in collar
pipe-square-grille = Rejilla de retorno de { $cfm } CFM, collarín de { $size } pulg

# pipe-square-existing = Existing { $piece }
pipe-square-existing = { $piece } (existente)

# pipe-lies-upright = { $part }, upright
pipe-lies-upright = { $part }, vertical

# pipe-lies-falling = { $part }, falling to the { pipe-outlet }
pipe-lies-falling = { $part }, con caída { pipe-outlet }

# pipe-lies-level = { $part }, level
pipe-lies-level = { $part }, a nivel

# pipe-lies-trap = { $part }, outlet { pipe-outlet }
pipe-lies-trap = { $part }, salida { pipe-outlet }

# pipe-lies-bend = { $part }, open { pipe-inlet } and { pipe-outlet }
pipe-lies-bend = { $part }, bocas { pipe-inlet } y { pipe-outlet }

# pipe-lies-tee = { $part }, branch { pipe-inlet }, outlet { pipe-outlet }
pipe-lies-tee = { $part }, ramal { pipe-inlet }, salida { pipe-outlet }

# pipe-lies-takeoff = { $part }, branch { pipe-inlet }
pipe-lies-takeoff = { $part }, ramal { pipe-inlet }

# pipe-lies-reducer = { $part }, small end { pipe-outlet }
pipe-lies-reducer = { $part }, lado chico { pipe-outlet }

# pipe-inlet =
#     { $inlet ->
#        *[up] up
#         [down] down
#         [left] left
#         [right] right
#     }
pipe-inlet =
    { $inlet ->
       *[up] arriba
        [down] abajo
        [left] a la izquierda
        [right] a la derecha
    }

# pipe-outlet =
#     { $outlet ->
#        *[up] up
#         [down] down
#         [left] left
#         [right] right
#     }
pipe-outlet =
    { $outlet ->
       *[up] arriba
        [down] abajo
        [left] a la izquierda
        [right] a la derecha
    }

# pipe-part = { $size } in { $kind }
pipe-part = { $kind } de { $size } pulg

# pipe-pipe = pipe
pipe-pipe = Tubo

# pipe-p-trap = P-trap
pipe-p-trap = Trampa P

# pipe-s-trap = S-trap
pipe-s-trap = Trampa S

# pipe-quarter-bend = quarter bend
pipe-quarter-bend = Codo de 90°

# pipe-long-sweep = long sweep
pipe-long-sweep = Codo largo

# pipe-sanitary-tee = sanitary tee
pipe-sanitary-tee = Te sanitaria

# pipe-combination = combination
pipe-combination = Combinación

# pipe-duct = duct
pipe-duct = Ducto

# pipe-elbow = elbow
pipe-elbow = Codo

# pipe-takeoff = takeoff
pipe-takeoff = Derivación

# pipe-reducer = reducer
pipe-reducer = Reductor

# pipe-lavatory = lavatory
pipe-lavatory = el lavabo

# pipe-kitchen-sink = kitchen sink
pipe-kitchen-sink = el fregadero

# pipe-laundry-tub = laundry tub
pipe-laundry-tub = el lavadero

# pipe-shower = shower
pipe-shower = la regadera

# pipe-toilet = toilet
pipe-toilet = el inodoro

# pipe-legend-arrows = Arrows point downhill
pipe-legend-arrows = Flechas cuesta abajo

# pipe-legend-slope = Slope is exaggerated
pipe-legend-slope = Pendiente exagerada

# pipe-legend-as-found = Drawn as found, faults and all
pipe-legend-as-found = Tal como se halló, con fallas

# pipe-legend-scale = Each square is 1 ft
pipe-legend-scale = Cada cuadro es 1 pie

# pipe-legend-capacity = { $size }″ { $cfm } CFM
pipe-legend-capacity = { $size }″ { $cfm } CFM

# pipe-turn = Turn
pipe-turn = Girar

# pipe-remove = Remove
pipe-remove = Quitar

# pipe-test = Test
pipe-test = Probar

# pipe-status-diagnose = Diagnose
pipe-status-diagnose = Diagnosticar

# pipe-status-build = Build
pipe-status-build = Armar

# pipe-status-failed = { $failed } failed
pipe-status-failed = Fallidas: { $failed }

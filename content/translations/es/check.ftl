# check-note = { $prompt } { $lesson }
check-note = { $prompt } { $lesson }

# check-not-checked = Not checked. { $prompt } { $verdict }
check-not-checked = Sin revisar. { $prompt } { $verdict }

# check-premise = { $sight }. { $standard }
check-premise = { $sight }. { $standard }

# check-premise-count = The work has { $found }. Does that match the plan?
check-premise-count = En la obra hay { $found }. ¿Coincide con el plano?

# check-verdict =
#     { $passes ->
#         [yes] It passes. { $sight }. { $standard } { $why }
#        *[no] It fails. { $sight }. { $standard } { $why }
#     }
check-verdict =
    { $passes ->
        [yes] Pasa. { $sight }. { $standard } { $why }
       *[no] No pasa. { $sight }. { $standard } { $why }
    }

# check-ask-tape = What does the blade read at the red line?
check-ask-tape = ¿Qué marca la cinta en la línea roja?

# check-ask-diagonals = Read both blades at the red line. How do the diagonals compare?
check-ask-diagonals = Lee ambas cintas en la línea roja. ¿Cómo son las diagonales entre sí?

# check-ask-slope = The level is shimmed to the plan's slope. What does the bubble say?
check-ask-slope = El nivel está calzado a la pendiente del plano. ¿Qué dice la burbuja?

# check-ask-level = A bubble floats to the high end of its vial. What does this one say?
check-ask-level = La burbuja se va al extremo alto de su tubo. ¿Qué dice esta?

# check-ask-square = One arm is held tight to the work. What do you see along the other?
check-ask-square = Un brazo está bien pegado a la pieza. ¿Qué ves a lo largo del otro?

# check-ask-count = The plan shows them in yellow. How many were built?
check-ask-count = El plano marca las piezas en amarillo. ¿Cuántas se pusieron?

# check-ask-locate = The plan shows it in yellow. Where is it on the work?
check-ask-locate = El plano lo marca en amarillo. ¿Dónde está en la obra?

# check-reading-same = Same length
check-reading-same = Miden lo mismo

# check-reading-apart = { $apart } apart
check-reading-apart = Difieren { $apart }

# check-reading-leans-left = Top leans left
check-reading-leans-left = Tope a la izq.

# check-reading-leans-right = Top leans right
check-reading-leans-right = Tope a la derecha

# check-reading-left-high = Left end too high
check-reading-left-high = Izquierda muy alta

# check-reading-right-high = Right end too high
check-reading-right-high = Derecha muy elevada

# check-reading-centered = Between the lines
check-reading-centered = Entre las 2 líneas

# check-reading-heel = Gap at the heel
check-reading-heel = Hueco en el talón

# check-reading-no-gap = Tight all along
check-reading-no-gap = Sin ningún hueco

# check-reading-tip = Gap at the tip
check-reading-tip = Hueco en punta

# check-reading-as-drawn = As drawn
check-reading-as-drawn = Según plano

# check-reading-elsewhere = Elsewhere
check-reading-elsewhere = En otro lugar

# check-reading-missing = Not built
check-reading-missing = No se instaló

# check-sight-tape = The blade reads { $found }
check-sight-tape = La cinta marca { $found }

# check-sight-diagonals = The diagonals are { $first } and { $second }
check-sight-diagonals = Las diagonales miden { $first } y { $second }

# check-sight-bubble-centered = The bubble is between the lines
check-sight-bubble-centered = La burbuja está entre las líneas

# check-sight-bubble-off =
#     { $right ->
#         [yes] The bubble is past the right line
#        *[no] The bubble is past the left line
#     }
check-sight-bubble-off =
    { $right ->
        [yes] La burbuja pasa la línea derecha
       *[no] La burbuja pasa la línea izquierda
    }

# check-sight-no-gap = There is no gap
check-sight-no-gap = No hay hueco

# check-sight-gap =
#     { $tip ->
#         [yes] There is a { $gap } gap at the tip
#        *[no] There is a { $gap } gap at the heel
#     }
check-sight-gap =
    { $tip ->
        [yes] Hay un hueco de { $gap } en la punta
       *[no] Hay un hueco de { $gap } en el talón
    }

# check-sight-count = The work has { $found } and the plan has { $planned }
check-sight-count = Hay { $found } en la obra y { $planned } en el plano

# check-sight-as-drawn = It is where the plan shows it
check-sight-as-drawn = Está donde indica el plano

# check-sight-elsewhere = It is not where the plan shows it
check-sight-elsewhere = No está donde indica el plano

# check-sight-missing = It is missing
check-sight-missing = No está

# check-standard-range = It must be from { $least } to { $most }.
check-standard-range = Debe ser de { $least } a { $most }.

# check-standard-least = It must be at least { $least }.
check-standard-least = El mínimo es { $least }.

# check-standard-most = It may be at most { $most }.
check-standard-most = El máximo es { $most }.

# check-standard-planned = The plan calls for { $planned }, within { $tolerance }.
check-standard-planned = El plano pide { $planned }, con margen de { $tolerance }.

# check-standard-diagonals = They may differ by { $tolerance }.
check-standard-diagonals = Pueden diferir hasta { $tolerance }.

# check-standard-level = It must rest between the lines.
check-standard-level = Debe quedar entre las líneas.

# check-standard-square = Up to { $tolerance } in { $inches }" is allowed.
check-standard-square = Se permite hasta { $tolerance } en { $inches }".

# check-standard-plan = The work must match the plan.
check-standard-plan = La obra debe seguir el plano.

# check-tape-tells = A tape gives a distance.
check-tape-tells = La cinta da una distancia.

# check-level-tells = A level shows only level, plumb or slope.
check-level-tells = El nivel solo indica nivel, plomo o pendiente.

# check-square-tells = A square tests one corner, and only as far as its arms reach.
check-square-tells = La escuadra prueba una esquina, y solo hasta donde llegan sus brazos.

# check-plan-tells = The plan says what should be there, but measures nothing.
check-plan-tells = El plano dice qué debe haber, pero no mide nada.

# check-distance-needs = This is a distance, so pull the tape.
check-distance-needs = Es una distancia: usa la cinta.

# check-diagonals-need = To test a whole frame for square, pull the tape across both diagonals.
check-diagonals-need = Para ver si todo un marco está a escuadra, mide las dos diagonales con la cinta.

# check-plumb-needs = Plumb is checked with the level.
check-plumb-needs = El plomo se revisa con el nivel.

# check-level-needs = To see which end is higher, use the level.
check-level-needs = Para ver qué lado está más alto, usa el nivel.

# check-corner-needs = One corner is checked with the square.
check-corner-needs = Una esquina se revisa con la escuadra.

# check-presence-needs = To see what is there, compare with the plan.
check-presence-needs = Para ver qué hay, compara con el plano.

# check-misread = { $sight }.
check-misread = { $sight }.

# check-misread-tape = { $sight }. Start from the last whole inch; the shortest ticks are sixteenths.
check-misread-tape = { $sight }. Parte de la última pulgada entera; las rayas más cortas son dieciseisavos.

# check-misread-square = { $sight }. The heel is the square's corner, and the tip the end of its arm.
check-misread-square = { $sight }. El talón es la esquina de la escuadra, y la punta, el final de su brazo.

# check-misread-diagonals =
#     { $same ->
#         [yes] { $sight }: the same.
#        *[no] { $sight }: { $apart } apart.
#     }
check-misread-diagonals =
    { $same ->
        [yes] { $sight }: iguales.
       *[no] { $sight }: difieren { $apart }.
    }

# check-misread-plumb =
#     { $right ->
#         [yes] { $sight }, and a bubble floats to the high side: top leans right.
#        *[no] { $sight }, and a bubble floats to the high side: top leans left.
#     }
check-misread-plumb =
    { $right ->
        [yes] { $sight }, y siempre se va al lado alto: el tope se inclina a la derecha.
       *[no] { $sight }, y siempre se va al lado alto: el tope se inclina a la izquierda.
    }

# check-misread-level =
#     { $right ->
#         [yes] { $sight }, and a bubble floats to the high side: right end too high.
#        *[no] { $sight }, and a bubble floats to the high side: left end too high.
#     }
check-misread-level =
    { $right ->
        [yes] { $sight }, y siempre se va al lado alto: la derecha está muy alta.
       *[no] { $sight }, y siempre se va al lado alto: la izquierda está muy alta.
    }

# check-status = Check { $number } of { $of }
check-status = Revisión { $number } de { $of }

# check-right-call = Right call.
check-right-call = Acertaste.

# check-wrong-call = Wrong call.
check-wrong-call = Fallaste.

# check-wrong-reading = That is not what it shows.
check-wrong-reading = Eso no es lo que indica.

# check-wrong-tool = That is the wrong tool for this check.
check-wrong-tool = Esa herramienta no sirve para esto.

# check-pick-tool = Pick the tool for this check.
check-pick-tool = Elige con qué revisar esto.

# check-set-tool =
#     { $tool ->
#         [tape] Drag the tape measure to the ring on the work, or tap the ring.
#         [level] Drag the level to the ring on the work, or tap the ring.
#         [square] Drag the framing square to the ring on the work, or tap the ring.
#        *[plan] Drag the plan to the ring on the work, or tap the ring.
#     }
check-set-tool =
    { $tool ->
        [tape] Arrastra la cinta métrica al círculo, o toca el círculo.
        [level] Arrastra el nivel al círculo, o toca el círculo.
        [square] Arrastra la escuadra al círculo, o toca el círculo.
       *[plan] Arrastra el plano al círculo, o toca el círculo.
    }

# check-pass = Pass
check-pass = Pasa

# check-fail = Fail
check-fail = No pasa

# check-ring = Set the tool here
check-ring = Herramienta aquí

# frame-side =
#     { $side ->
#        *[top] top
#         [bottom] bottom
#         [left] left
#         [right] right
#     }
frame-side =
    { $side ->
       *[top] de arriba
        [bottom] de abajo
        [left] de la izquierda
        [right] de la derecha
    }

# frame-runs-through = The { frame-side } plank runs the full outside size: { $cut }.
frame-runs-through = La tabla { frame-side } cubre toda la medida exterior: { $cut }.

# frame-fits-between = The { frame-side } plank fits between the other two: { $outside } − 2 × { $thickness } = { $cut }.
frame-fits-between = La tabla { frame-side } va entre las otras dos: { $outside } − 2 × { $thickness } = { $cut }.

# frame-not-done = Not done. { $working }
frame-not-done = Sin hacer. { $working }

# frame-diagonals = Right lengths do not make a frame square. Rack it until both diagonals match: here, { $diagonal }.
frame-diagonals = Los largos correctos no dejan un marco a escuadra. Ajústalo hasta igualar las diagonales: aquí, { $diagonal }.

# frame-side-taken = There is a plank at the { frame-side } already. Tap it to measure it.
frame-side-taken = La tabla { frame-side } ya está puesta. Tócala para medirla.

# frame-wrong-plank =
#     { $long ->
#         [yes] { $length } is too long for the { frame-side }. { $why }
#        *[no] { $length } is too short for the { frame-side }. { $why }
#     }
frame-wrong-plank =
    { $long ->
        [yes] { $length } es mucho para la tabla { frame-side }. { $why }
       *[no] { $length } es poco para la tabla { frame-side }. { $why }
    }

# frame-no-allowance = That is the outside size, and it fits between two planks.
frame-no-allowance = Esa es la medida exterior, y va entre dos tablas.

# frame-half-allowance = That allows for one plank, and it fits between two.
frame-half-allowance = Eso descuenta una tabla, y va entre dos.

# frame-needless-allowance = It runs the full size, so nothing comes off it.
frame-needless-allowance = Cubre toda la medida: no se le resta nada.

# frame-wrong-length = Work it out from the drawing, and read the fraction.
frame-wrong-length = Calcúlalo con el plano y lee la fracción.

# frame-measures = The { frame-side } plank measures { $length }. What does the drawing call for?
frame-measures = La tabla { frame-side } mide { $length }. ¿Qué pide el plano?

# frame-measures-right = The { frame-side } plank measures { $length }, as it should.
frame-measures-right = La tabla { frame-side } mide { $length }, como debe.

# frame-pulled-sound-plank = The { frame-side } plank is cut correctly. Leave sound work alone.
frame-pulled-sound-plank = La tabla { frame-side } está bien cortada. Deja lo que está bien.

# frame-scrap = { $why } Now replace it.
frame-scrap = { $why } Ahora cámbiala.

# frame-list =
#     CUT LIST
#     { $first }
#     { $second }
#     { $cut ->
#         [yes] Sizes are cut lengths.
#        *[no] Sizes are outside.
#     }
frame-list =
    CORTES
    { $first }
    { $second }
    { $cut ->
        [yes] Son largos de corte.
       *[no] Medidas exteriores.
    }

# frame-list-pair =
#     { $pair ->
#         [sides] Sides
#        *[top-and-bottom] Top, bottom
#     }
frame-list-pair =
    { $pair ->
        [sides] Lados
       *[top-and-bottom] Arriba, abajo
    }

# frame-list-cut = { frame-list-pair }: 2 at { $length }
frame-list-cut = { frame-list-pair }: 2 de { $length }

# frame-list-through = { frame-list-pair }: 2, full size
frame-list-through = { frame-list-pair }: 2, enteras

# frame-list-between = { frame-list-pair }: 2, to fit between
frame-list-between = { frame-list-pair }: 2, por dentro

# frame-pull = Pull It Out
frame-pull = Quitarla

# frame-status-build = { $sides } of 4 sides in place
frame-status-build = { $sides } de 4 lados puestos

# frame-status-diagnose = { $sides } of 4 sides measured
frame-status-diagnose = { $sides } de 4 lados medidos

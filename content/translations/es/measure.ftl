# measure-lesson = { $name }: { $length }. { $why }
measure-lesson = { $name }: { $length }. { $why }

# measure-not-finished = Not finished. { $lesson }
measure-not-finished = Sin terminar. { $lesson }

# measure-mistake = { $name }: { $explanation }
measure-mistake = { $name }: { $explanation }

# measure-misread = Not { $length }. { $why }
measure-misread = No es { $length }. { $why }

# measure-cut-on-the-line = The blade takes 1/8". Centered on the line, it leaves the piece 1/16" short. Cut on the X side.
measure-cut-on-the-line = La hoja se come 1/8". Centrada en la línea, deja la pieza 1/16" corta. Corta del lado de la X.

# measure-cut-on-the-wrong-side = The blade takes 1/8", and on that side it all comes out of your piece. Cut on the X side.
measure-cut-on-the-wrong-side = La hoja se come 1/8", y de ese lado todo sale de tu pieza. Corta del lado de la X.

# measure-misplaced = That place takes a piece { $gap } long, and this one is { $length }.
measure-misplaced = Ahí va una pieza de { $gap }, y esta mide { $length }.

# measure-mismarked =
#     { $short ->
#         [yes] Your mark is at { $mark }, which is { $error } short of { $wanted }.
#        *[no] Your mark is at { $mark }, which is { $error } past { $wanted }.
#     } { $exact ->
#         [yes] It must be exact.
#        *[no] It must be within { $tolerance }.
#     }
measure-mismarked =
    { $short ->
        [yes] Tu marca está en { $mark }, { $error } antes de { $wanted }.
       *[no] Tu marca está en { $mark }, { $error } después de { $wanted }.
    } { $exact ->
        [yes] Debe ser exacta.
       *[no] El margen es de { $tolerance }.
    }

# measure-read-advice = Read the drawing, then pick the length.
measure-read-advice = Lee el plano y elige el largo.

# measure-mark-heading =
#     { $exact ->
#         [yes] { $name }: mark { $length } exactly. Stock: { $stock }
#        *[no] { $name }: mark { $length } to within { $tolerance }. Stock: { $stock }
#     }
measure-mark-heading =
    { $exact ->
        [yes] { $name }: marca justo { $length }. Material: { $stock }
       *[no] { $name }: marca { $length }, margen de { $tolerance }. Material: { $stock }
    }

# measure-mark-advice = Slide the pencil along the tape, then tap or nudge to the exact tick.
measure-mark-advice = Desliza el lápiz por la cinta; luego toca o ajusta hasta la raya exacta.

# measure-mark-key = Mark It
measure-mark-key = Marcar

# measure-marked = Marked at { $length }.
measure-marked = Marca en { $length }.

# measure-knife-heading = Good mark. Score it and snap it.
measure-knife-heading = Buena marca. Raya y parte.

# measure-cutters-heading = Good mark. Cut the cable.
measure-cutters-heading = Buena marca. Corta el cable.

# measure-saw-heading = Good mark. Where does the blade go?
measure-saw-heading = Buena marca. ¿Dónde va la hoja?

# measure-knife-advice = A knife takes no kerf, so cut right on the line.
measure-knife-advice = La navaja no come material: corta justo en la línea.

# measure-knife-key = Score and Snap
measure-knife-key = Rayar y partir

# measure-cutters-advice = Cutters take no kerf, so cut right on the mark.
measure-cutters-advice = El cortador no come material: corta justo en la marca.

# measure-cutters-key = Snip
measure-cutters-key = Cortar

# measure-saw-advice = The saw turns the red strip, 1/8" wide, to dust. The X marks the waste.
measure-saw-advice = La sierra hace polvo la franja roja, de 1/8". La X marca el sobrante.

# measure-blade-left = Left of the line
measure-blade-left = A la izquierda

# measure-blade-on = On the line
measure-blade-on = En la línea

# measure-blade-right = Right of the line
measure-blade-right = A la derecha

# measure-fits = It fits.
measure-fits = Encaja.

# measure-place-advice = Drag the piece to its place, or tap that place's letter.
measure-place-advice = Arrastra la pieza a su lugar, o toca la letra del lugar.

# measure-cut-done = Cut at { $length }.
measure-cut-done = Corte en { $length }.

# measure-place-heading = { $name }: where does it go?
measure-place-heading = { $name }: ¿dónde va?

# measure-status-read = Read { $number } of { $of }
measure-status-read = Leer { $number } de { $of }

# measure-status-mark = Mark { $number } of { $of }
measure-status-mark = Marcar { $number } de { $of }

# measure-status-cut = Cut { $number } of { $of }
measure-status-cut = Cortar { $number } de { $of }

# measure-status-place = Place { $number } of { $of }
measure-status-place = Poner { $number } de { $of }

# measure-stock = { $name }, { $length } long
measure-stock = { $name }, { $length } de largo

# measure-magnifier = Magnifier
measure-magnifier = Lupa

# measure-pencil = Pencil at { $length }
measure-pencil = Lápiz en { $length }

# measure-waste =
#     { $left ->
#         [yes] Waste, left of the line
#        *[no] Waste, right of the line
#     }
measure-waste =
    { $left ->
        [yes] Sobrante, a la izquierda de la línea
       *[no] Sobrante, a la derecha de la línea
    }

# measure-place = Place { $letter }, a gap of { $gap }
measure-place = Lugar { $letter }, hueco de { $gap }

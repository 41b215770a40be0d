# canvas-color-tag =
#     { $color ->
#        *[black] BLK
#         [white] WHT
#         [green] GRN
#         [red] RED
#         [blue] BLU
#     }
canvas-color-tag =
    { $color ->
       *[black] NGR
        [white] BLC
        [green] VRD
        [red] ROJ
        [blue] AZL
    }

# canvas-wire =
#     { $color ->
#        *[black] black
#         [white] white
#         [green] green
#         [red] red
#         [blue] blue
#     } wire from { $from } to { $to }
canvas-wire =
    alambre { $color ->
       *[black] negro
        [white] blanco
        [green] verde
        [red] rojo
        [blue] azul
    } de { $from } a { $to }

# canvas-pigtail = connector and pigtail to { $screw }
canvas-pigtail = conector y pigtail a { $screw }

# canvas-toggle = { $device } toggle
canvas-toggle = { $device }, palanca

# canvas-two-pole = 2-POLE
canvas-two-pole = 2 POLOS

# canvas-mini-map = Mini-map
canvas-mini-map = Minimapa

# canvas-power-on = POWER ON!
canvas-power-on = ¡HAY LUZ!

# canvas-breaker-trip = BREAKER TRIP!
canvas-breaker-trip = ¡SE BOTÓ EL BREAKER!

# canvas-meter-clamp = AMPS CLAMP
canvas-meter-clamp = AMPS PINZA

# canvas-meter-leakage = LEAKAGE
canvas-meter-leakage = FUGA

# canvas-cubic-inches = { $size } in³
canvas-cubic-inches = { $size } pulg³

# canvas-new-cable = New cable from { $place }
canvas-new-cable = Cable nuevo desde { $place }

# canvas-cable-where = Tap the box that the cable goes to.
canvas-cable-where = Toca la caja a la que va el cable.

# canvas-tab = { $device }, tab
canvas-tab = { $device }, pestaña

# canvas-known-live =
#     { $hot ->
#         [yes] Known live outlet, hot slot
#        *[no] Known live outlet, neutral slot
#     }
canvas-known-live =
    { $hot ->
        [yes] Toma energizada conocida, ranura del vivo
       *[no] Toma energizada conocida, ranura del neutro
    }

# canvas-worker = Worker
canvas-worker = Trabajador

# canvas-walk-to = Walk to { $station }
canvas-walk-to = Camina a { $station }

# canvas-waste = Waste
canvas-waste = Sobrante

# canvas-tool-tape = Tape measure
canvas-tool-tape = Cinta métrica

# canvas-tool-level = Level
canvas-tool-level = Nivel

# canvas-tool-square = Framing square
canvas-tool-square = Escuadra

# canvas-tool-plan = Plan
canvas-tool-plan = Plano

# canvas-hook-end = Hook end
canvas-hook-end = Gancho

# canvas-square-tip = Tip
canvas-square-tip = Punta

# canvas-square-heel = Heel
canvas-square-heel = Talón

# canvas-side =
#     { $side ->
#        *[top] top
#         [bottom] bottom
#         [left] left
#         [right] right
#     }
canvas-side =
    { $side ->
       *[top] arriba
        [bottom] abajo
        [left] izquierda
        [right] derecha
    }

# canvas-stock = STOCK
canvas-stock = TABLA

# canvas-thick = THICK
canvas-thick = GROSOR

# canvas-stock-thickness = Stock { $thickness } thick
canvas-stock-thickness = Tabla de { $thickness } de grosor

# canvas-frame = Frame, { $width } by { $height } outside, of { $thickness } stock
canvas-frame = Marco de { $width } por { $height } por fuera, con tabla de { $thickness }

# canvas-empty-side = Empty { canvas-side }
canvas-empty-side = Lugar vacío: { canvas-side }

# canvas-plank = Plank at the { canvas-side }
canvas-plank = Tabla: { canvas-side }

# canvas-empty-square = empty
canvas-empty-square = vacío

# canvas-to-sewer = { $size }″ TO SEWER
canvas-to-sewer = { $size }″ AL DRENAJE

# canvas-vent = { $size }″ VENT
canvas-vent = { $size }″ VENT.

# canvas-parts-list = PARTS LIST
canvas-parts-list = LISTA DE PIEZAS

# canvas-listed-part = { $size } in { $kind }
canvas-listed-part = { $kind } { $size }″

# canvas-open-end = OPEN END
canvas-open-end = EXTREMO ABIERTO

# canvas-standing-water = STANDING WATER
canvas-standing-water = AGUA ESTANCADA

# canvas-solids = SOLIDS COLLECT
canvas-solids = SE JUNTAN SÓLIDOS

# canvas-siphon = TRAP SIPHONS
canvas-siphon = LA TRAMPA SE VACÍA

# canvas-sewer-gas = SEWER GAS
canvas-sewer-gas = GAS DEL DRENAJE

# canvas-leaky-joint = LEAKY JOINT
canvas-leaky-joint = UNIÓN CON FUGA

# canvas-choked = CHOKED
canvas-choked = ESTRANGULADO

# canvas-no-air = NO AIR
canvas-no-air = SIN AIRE

# canvas-magnify = Magnify
canvas-magnify = Ampliar

# canvas-show-all = Show all
canvas-show-all = Ver todo

# canvas-look-up = Look up
canvas-look-up = Ver arriba

# canvas-look-down = Look down
canvas-look-down = Ver abajo

# canvas-look-left = Look left
canvas-look-left = Ver a la izquierda

# canvas-look-right = Look right
canvas-look-right = Ver a la derecha

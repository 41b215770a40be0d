### What is lettered on the canvases, and what the things on them are called.

## Wires. A tag has three letters.

canvas-color-tag =
    { $color ->
       *[black] BLK
        [white] WHT
        [green] GRN
        [red] RED
        [blue] BLU
    }
canvas-wire =
    { $color ->
       *[black] black
        [white] white
        [green] green
        [red] red
        [blue] blue
    } wire from { $from } to { $to }
canvas-pigtail = connector and pigtail to { $screw }

## The circuit

canvas-toggle = { $device } toggle
canvas-two-pole = 2-POLE
canvas-mini-map = Mini-map
canvas-power-on = POWER ON!
canvas-breaker-trip = BREAKER TRIP!

## The meter's display has room for 11 letters, and no accents.

canvas-meter-clamp = AMPS CLAMP
canvas-meter-leakage = LEAKAGE

## Wiring Lab

canvas-cubic-inches = { $size } in³
canvas-new-cable = New cable from { $place }
canvas-cable-where = Tap the box that the cable goes to.
canvas-tab = { $device }, tab
canvas-known-live =
    { $hot ->
        [yes] Known live outlet, hot slot
       *[no] Known live outlet, neutral slot
    }

## The site walk

canvas-worker = Worker
canvas-walk-to = Walk to { $station }

## Measure & Cut, and Check Your Work

canvas-waste = Waste
canvas-tool-tape = Tape measure
canvas-tool-level = Level
canvas-tool-square = Framing square
canvas-tool-plan = Plan
canvas-hook-end = Hook end
canvas-square-tip = Tip
canvas-square-heel = Heel

## Frame Up

canvas-side =
    { $side ->
       *[top] top
        [bottom] bottom
        [left] left
        [right] right
    }
canvas-stock = STOCK
canvas-thick = THICK
canvas-stock-thickness = Stock { $thickness } thick
canvas-frame = Frame, { $width } by { $height } outside, of { $thickness } stock
canvas-empty-side = Empty { canvas-side }
canvas-plank = Plank at the { canvas-side }

## Pipe & Duct. A $size is in inches.

canvas-empty-square = empty
canvas-to-sewer = { $size }″ TO SEWER
canvas-vent = { $size }″ VENT
canvas-parts-list = PARTS LIST
canvas-listed-part = { $size } in { $kind }
canvas-open-end = OPEN END
canvas-standing-water = STANDING WATER
canvas-solids = SOLIDS COLLECT
canvas-siphon = TRAP SIPHONS
canvas-sewer-gas = SEWER GAS
canvas-leaky-joint = LEAKY JOINT
canvas-choked = CHOKED
canvas-no-air = NO AIR

## The magnifier

canvas-magnify = Magnify
canvas-show-all = Show all
canvas-look-up = Look up
canvas-look-down = Look down
canvas-look-left = Look left
canvas-look-right = Look right

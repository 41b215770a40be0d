### Pipe & Duct: what drains and ducts have in common. A $size is in inches.

## The report. $fault is a message from drain.ftl or duct.ftl.

pipe-failed-test = Failed test. { $fault }
pipe-fixed = Fixed. { $fault }
pipe-not-fixed = Not fixed. { $fault }
pipe-not-finished = Not finished. { $fault }
pipe-gap-left = Not finished. The run still has a gap in it.

## Advice during play

pipe-holding = Tap a square to lay the { $part }.
pipe-selected-sound = { $square }. No fault found here.
pipe-selected-loose = { $square }. Tap it to turn it.
pipe-selected-obstacle = { $square }. Go around.
pipe-selected-fixed = { $square }. It stays as it is.

## What a square holds, as it begins a sentence

pipe-square-joist = Joist
pipe-square-beam = Steel beam
pipe-square-masonry = Block wall
pipe-square-crossing = Heating pipes
pipe-square-cabinet = Air handler
pipe-square-fixture =
    { $fixture ->
       *[lavatory] Lavatory
        [kitchen-sink] Kitchen sink
        [laundry-tub] Laundry tub
        [shower] Shower
        [toilet] Toilet
    }, { $size } in outlet
pipe-square-air-handler = Air handler, { $size } in collar
pipe-square-register = { $cfm } CFM register, { $size } in collar
pipe-square-grille = { $cfm } CFM return grille, { $size } in collar
pipe-square-existing = Existing { $piece }

## A piece, and how it lies

pipe-lies-upright = { $part }, upright
pipe-lies-falling = { $part }, falling to the { pipe-outlet }
pipe-lies-level = { $part }, level
pipe-lies-trap = { $part }, outlet { pipe-outlet }
pipe-lies-bend = { $part }, open { pipe-inlet } and { pipe-outlet }
pipe-lies-tee = { $part }, branch { pipe-inlet }, outlet { pipe-outlet }
pipe-lies-takeoff = { $part }, branch { pipe-inlet }
pipe-lies-reducer = { $part }, small end { pipe-outlet }
pipe-inlet =
    { $inlet ->
       *[up] up
        [down] down
        [left] left
        [right] right
    }
pipe-outlet =
    { $outlet ->
       *[up] up
        [down] down
        [left] left
        [right] right
    }

## Fittings and fixtures, inside a sentence

pipe-part = { $size } in { $kind }
pipe-pipe = pipe
pipe-p-trap = P-trap
pipe-s-trap = S-trap
pipe-quarter-bend = quarter bend
pipe-long-sweep = long sweep
pipe-sanitary-tee = sanitary tee
pipe-combination = combination
pipe-duct = duct
pipe-elbow = elbow
pipe-takeoff = takeoff
pipe-reducer = reducer
pipe-lavatory = lavatory
pipe-kitchen-sink = kitchen sink
pipe-laundry-tub = laundry tub
pipe-shower = shower
pipe-toilet = toilet

## The screen

pipe-legend-arrows = Arrows point downhill
pipe-legend-scale = Each square is 1 ft
pipe-legend-capacity = { $size }″ { $cfm } CFM
pipe-turn = Turn
pipe-remove = Remove
pipe-test = Test
pipe-status-diagnose = Diagnose
pipe-status-build = Build
pipe-status-failed = { $failed } failed

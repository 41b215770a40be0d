### Pipe & Duct: what drains and ducts have in common. A $size is in inches.

## The report. $fault is a pipe-was message or, while it stands, one from drain.ftl or duct.ftl.

pipe-failed-test = Failed test. { $fault }
pipe-fixed = Fixed. { $fault }
pipe-not-fixed = Not fixed. { $fault }
pipe-not-finished = Not finished. { $fault }
pipe-gap-left = Not finished. The run still has a gap in it.
pipe-pulled-sound = That { $part } was sound. Leave sound work alone.

## A fault that is past

pipe-was-leak = Water poured from an open end.
pipe-was-uphill = The drain turned upward, so water stayed in it. A drain falls all the way.
pipe-was-back-pitch = A length of { $part } ran uphill, so water stood in it.
pipe-was-open-end = An end was left open, and sewer gas came out of it.
pipe-was-no-trap = There was no trap, so sewer gas rose through the fixture.
pipe-was-s-trap = The S-trap siphoned itself dry. A vented P-trap keeps its seal.
pipe-was-double-trap = The water passed two traps, which slowed it. A toilet has one built in, and no fixture takes a second.
pipe-was-trap-too-far = The trap was too far from its fixture, so the pipe before it fouled.
pipe-was-unvented = The drain met no vent in time, so the trap could lose its seal.
pipe-was-vent-below-weir = A combination put the vent below the trap's weir. A sanitary tee keeps it above.
pipe-was-vent-too-far = The vent was too far from the { $part }, so the trap could siphon.
pipe-was-reduced = The drain got smaller at the { $part }, and solids caught there.
pipe-was-backward-fitting = The { $part } faced against the flow, so solids hung up in it.
pipe-was-tee-on-its-back = A sanitary tee lay on its back, and threw waste both ways. That turn takes a combination.
pipe-was-tight-turn = The { $part } was too tight to level out that drain. That turn takes a long sweep.
pipe-was-open-duct = A duct was left open, so the rooms went short of air.
pipe-was-not-connected = No duct reached one of the rooms.
pipe-was-reducer-backward = The { $part } was backward. Its large end goes toward the air handler.
pipe-was-undersized = The { $part } was too small for the air that it had to pass, and choked the run.
pipe-was-size-mismatch = The { $part } met another size with no reducer, so the joint leaked.

## Advice during play

pipe-holding = Tap a square to lay the { $part }.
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
pipe-legend-slope = Slope is exaggerated
pipe-legend-as-found = Drawn as found, faults and all
pipe-legend-scale = Each square is 1 ft
pipe-legend-capacity = { $size }″ { $cfm } CFM
pipe-turn = Turn
pipe-remove = Remove
pipe-test = Test
pipe-status-diagnose = Diagnose
pipe-status-build = Build
pipe-status-failed = { $failed } failed

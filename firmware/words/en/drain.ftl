### Pipe & Duct: what a test of a drain finds. $fixture and $part are named in pipe.ftl. A $size is in inches.

drain-running = Running the water…
drain-passes = It drains freely, and every trap keeps its seal.

## Flow

drain-leak = Water pours from an open end. Join the { $fixture } all the way to the sewer.
drain-uphill = The drain turns upward, so water stays in it. It must fall all the way.
drain-back-pitch = This pipe runs uphill, so water stands in it. It must fall { $fall } in per foot or more.
drain-open-end = This end is open, and sewer gas comes out of it. Every opening must be joined.

## Sizes and fittings

drain-narrows = The { $part } narrows a { $size } in line, and solids catch there. Never reduce a drain downstream.
drain-empties-into-less = The { $part } empties into { $size } in, and solids catch there. Never reduce a drain downstream.
drain-backward-fitting = Its sweep faces against the flow, so solids hang up in it. Turn it toward the sewer.
drain-tee-on-its-back = A sanitary tee on its back throws waste both ways, and solids settle. Use a combination.
drain-tight-turn =
    { $shared ->
        [yes] A quarter bend is too tight to level out a shared drain, and solids settle. Use a long sweep.
       *[no] A quarter bend is too tight to level out a { $size } in drain, and solids settle. Use a long sweep.
    }

## Traps and vents

drain-no-trap = There is no trap, so sewer gas rises through the { $fixture }. It needs a P-trap.
drain-trap-too-far = The trap is too far from the { $fixture }. The pipe before it fouls and smells.
drain-double-trap =
    { $toilet ->
        [yes] A toilet has its own trap.
       *[no] This is a second trap.
    } Two traps slow the drain and collect solids: trap each fixture once.
drain-s-trap = An S-trap siphons itself dry and lets sewer gas in. Use a P-trap, and run its arm to a vent.
drain-unvented = The arm drops before it reaches a vent, so the trap can siphon and let sewer gas in.
drain-unvented-toilet = The toilet's drain meets no vent, so surges can pull its seal down and let sewer gas in.
drain-vent-below-weir = A combination puts the vent below the trap's weir, so the trap can siphon. Use a sanitary tee.
drain-vent-too-far = The vent is { $feet } ft from this { $size } in trap, and the IPC allows { $limit } ft. A longer arm can siphon the trap.

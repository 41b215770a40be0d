### How each kind of phase is played, and the card that comes before it.

phase-how-gear-up = Tap each piece of protective gear that the job needs.
phase-how-tool-match = Load the tools and materials that a job needs.
phase-how-tool-check = Choose every tool that the job needs and no others, then load the truck.
phase-how-safety-scan = Tell the hazards from the work done right.
phase-how-spot-the-problem = Call each scene safe or a hazard, and hold finished work against its plan.
phase-how-safety-briefing = Answer the foreman's safety questions, one try each.
phase-how-know-your-tools = Name the tool that fits each clue, one try each.
phase-how-read-the-plan = Answer from the drawing. Packet shows it larger.
phase-how-measure-cut = Read the dimension, mark it against the tape, cut, and place the piece.
phase-how-build-order = Put the steps of the job in order, by drag or tap.
phase-how-check-work = Pick the right tool, read it, and pass or fail the work.
phase-how-frame-up = Get a plank of the right length into all four sides of the frame.
phase-how-pipe-duct = Make a sound run from the fittings in the tray, then test it.
phase-how-build = Wire the circuit from its blueprint, then flip the breaker.
phase-how-match-fix = Compare the wiring with its blueprint, and correct what differs.
phase-how-diagnose = Probe until you know what is wrong. Then fix it and test.
phase-how-field-call = Find the fault with your meter, make it safe, and repair it.

## The card

phase-facts =
    { $timed ->
        [yes] PHASE { $number } OF { $of } · TIME { $limit }
       *[no] PHASE { $number } OF { $of }
    }
phase-station-facts =
    { $timed ->
        [yes] STATION { $number } OF { $of } · PAR { $limit } · CLOCK { $left }
       *[no] STATION { $number } OF { $of }
    }
phase-race-countdown = Three stations, one clock.
phase-go = GO

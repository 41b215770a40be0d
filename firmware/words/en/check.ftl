### Check Your Work. $prompt and $why are sentences from the level.

check-note = { $prompt } { $lesson }
check-not-checked = Not checked. { $prompt } { $verdict }
check-premise = { $sight }. { $standard }
check-premise-count = The work has { $found }. Does that match the plan?
check-verdict =
    { $passes ->
        [yes] It passes. { $sight }. { $standard } { $why }
       *[no] It fails. { $sight }. { $standard } { $why }
    }

## What to look for once the tool is set

check-ask-tape = What does the blade read at the red line?
check-ask-diagonals = Read both blades at the red line. How do the diagonals compare?
check-ask-slope = The level is shimmed to the plan's slope. What does the bubble say?
check-ask-level = A bubble floats to the high end of its vial. What does this one say?
check-ask-square = One arm is held tight to the work. What do you see along the other?
check-ask-count = The plan shows them in yellow. How many were built?
check-ask-locate = The plan shows it in yellow. Where is it on the work?

## The readings to choose among, each on a key. Those offered together are about as long, so that length tells nothing.

check-reading-same = Same length
check-reading-apart = { $apart } apart
check-reading-leans-left = Top leans left
check-reading-leans-right = Top leans right
check-reading-left-high = Left end too high
check-reading-right-high = Right end too high
check-reading-centered = Between the lines
check-reading-heel = Gap at the heel
check-reading-no-gap = Tight all along
check-reading-tip = Gap at the tip
check-reading-as-drawn = As drawn
check-reading-elsewhere = Elsewhere
check-reading-missing = Not built

## What the tool shows, with no full stop. It is the $sight of other messages.

check-sight-tape = The blade reads { $found }
check-sight-diagonals = The diagonals are { $first } and { $second }
check-sight-bubble-centered = The bubble is between the lines
check-sight-bubble-off =
    { $right ->
        [yes] The bubble is past the right line
       *[no] The bubble is past the left line
    }
check-sight-no-gap = There is no gap
check-sight-gap =
    { $tip ->
        [yes] There is a { $gap } gap at the tip
       *[no] There is a { $gap } gap at the heel
    }
check-sight-count = The work has { $found } and the plan has { $planned }
check-sight-as-drawn = It is where the plan shows it
check-sight-elsewhere = It is not where the plan shows it
check-sight-missing = It is missing

## What the work is held to. It is the $standard of other messages.

check-standard-range = It must be from { $least } to { $most }.
check-standard-least = It must be at least { $least }.
check-standard-most = It may be at most { $most }.
check-standard-planned = The plan calls for { $planned }, within { $tolerance }.
check-standard-diagonals = They may differ by { $tolerance }.
check-standard-level = It must rest between the lines.
check-standard-square = Up to { $tolerance } in { $inches }" is allowed.
check-standard-plan = The work must match the plan.

## After a wrong tool: what that tool tells, and then what the check needs

check-tape-tells = A tape gives a distance.
check-level-tells = A level shows only level, plumb or slope.
check-square-tells = A square tests one corner, and only as far as its arms reach.
check-plan-tells = The plan says what should be there, but measures nothing.
check-distance-needs = This is a distance, so pull the tape.
check-diagonals-need = To test a whole frame for square, pull the tape across both diagonals.
check-plumb-needs = Plumb is checked with the level.
check-level-needs = To see which end is higher, use the level.
check-corner-needs = One corner is checked with the square.
check-presence-needs = To see what is there, compare with the plan.

## After a wrong reading

check-misread = { $sight }.
check-misread-tape = { $sight }. Start from the last whole inch; the shortest ticks are sixteenths.
check-misread-square = { $sight }. The heel is the square's corner, and the tip the end of its arm.
check-misread-diagonals =
    { $same ->
        [yes] { $sight }: the same.
       *[no] { $sight }: { $apart } apart.
    }
check-misread-plumb =
    { $right ->
        [yes] { $sight }, and a bubble floats to the high side: top leans right.
       *[no] { $sight }, and a bubble floats to the high side: top leans left.
    }
check-misread-level =
    { $right ->
        [yes] { $sight }, and a bubble floats to the high side: right end too high.
       *[no] { $sight }, and a bubble floats to the high side: left end too high.
    }

## The screen

check-status = Check { $number } of { $of }
check-right-call = Right call.
check-wrong-call = Wrong call.
check-wrong-reading = That is not what it shows.
check-wrong-tool = That is the wrong tool for this check.
check-pick-tool = Pick the tool for this check.
check-set-tool =
    { $tool ->
        [tape] Drag the tape measure to the ring on the work, or tap the ring.
        [level] Drag the level to the ring on the work, or tap the ring.
        [square] Drag the framing square to the ring on the work, or tap the ring.
       *[plan] Drag the plan to the ring on the work, or tap the ring.
    }
check-pass = Pass
check-fail = Fail
check-ring = Set the tool here

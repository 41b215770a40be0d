### Frame Up. $side is top, bottom, left or right. $why is a sentence.

frame-side =
    { $side ->
       *[top] top
        [bottom] bottom
        [left] left
        [right] right
    }
frame-runs-through = The { frame-side } plank runs the full outside size: { $cut }.
frame-fits-between = The { frame-side } plank fits between the other two: { $outside } − 2 × { $thickness } = { $cut }.
frame-not-done = Not done. { $working }
frame-diagonals = Right lengths do not make a frame square. Rack it until both diagonals match: here, { $diagonal }.

## Placing a plank

frame-side-taken = There is a plank at the { frame-side } already. Tap it to measure it.
frame-wrong-plank =
    { $long ->
        [yes] { $length } is too long for the { frame-side }. { $why }
       *[no] { $length } is too short for the { frame-side }. { $why }
    }
frame-no-allowance = That is the outside size, and it fits between two planks.
frame-half-allowance = That allows for one plank, and it fits between two.
frame-needless-allowance = It runs the full size, so nothing comes off it.
frame-wrong-length = Work it out from the drawing, and read the fraction.

## Inspecting a plank

frame-measures = The { frame-side } plank measures { $length }. What does the drawing call for?
frame-measures-right = The { frame-side } plank measures { $length }, as it should.
frame-pulled-sound-plank = The { frame-side } plank is cut correctly. Leave sound work alone.
frame-scrap = { $why } Now replace it.

## The screen

frame-list =
    CUT LIST
    { $first }
    { $second }
    { $cut ->
        [yes] Sizes are cut lengths.
       *[no] Sizes are outside.
    }
frame-list-pair =
    { $pair ->
        [sides] Sides
       *[top-and-bottom] Top, bottom
    }
frame-list-cut = { frame-list-pair }: 2 at { $length }
frame-list-through = { frame-list-pair }: 2, full size
frame-list-between = { frame-list-pair }: 2, to fit between
frame-pull = Pull It Out
frame-status-build = { $sides } of 4 sides in place
frame-status-diagnose = { $sides } of 4 sides measured

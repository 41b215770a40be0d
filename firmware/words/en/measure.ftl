### Measure & Cut. $name is a piece's, and $why is a sentence from the level.

measure-lesson = { $name }: { $length }. { $why }
measure-not-finished = Not finished. { $lesson }
measure-mistake = { $name }: { $explanation }
measure-misread = Not { $length }. { $why }
measure-cut-on-the-line = The blade takes 1/8". Centered on the line, it leaves the piece 1/16" short. Cut on the X side.
measure-cut-on-the-wrong-side = The blade takes 1/8", and on that side it all comes out of your piece. Cut on the X side.
measure-misplaced = That place takes a piece { $gap } long, and this one is { $length }.
measure-mismarked =
    { $short ->
        [yes] Your mark is at { $mark }, which is { $error } short of { $wanted }.
       *[no] Your mark is at { $mark }, which is { $error } past { $wanted }.
    } { $exact ->
        [yes] It must be exact.
       *[no] It must be within { $tolerance }.
    }

## The screen

measure-read-advice = Read the drawing, then pick the length.
measure-mark-heading =
    { $exact ->
        [yes] { $name }: mark { $length } exactly. Stock: { $stock }
       *[no] { $name }: mark { $length } to within { $tolerance }. Stock: { $stock }
    }
measure-mark-advice = Slide the pencil along the tape, then tap or nudge to the exact tick.
measure-mark-key = Mark It
measure-marked = Marked at { $length }.
measure-knife-heading = Good mark. Score it and snap it.
measure-cutters-heading = Good mark. Cut the cable.
measure-saw-heading = Good mark. Where does the blade go?
measure-knife-advice = A knife takes no kerf, so cut right on the line.
measure-knife-key = Score and Snap
measure-cutters-advice = Cutters take no kerf, so cut right on the mark.
measure-cutters-key = Snip
measure-saw-advice = The saw turns the red strip, 1/8" wide, to dust. The X marks the waste.
measure-blade-left = Left of the line
measure-blade-on = On the line
measure-blade-right = Right of the line
measure-fits = It fits.
measure-place-advice = Drag the piece to its place, or tap that place's letter.
measure-cut-done = Cut at { $length }.
measure-place-heading = { $name }: where does it go?
measure-status-read = Read { $number } of { $of }
measure-status-mark = Mark { $number } of { $of }
measure-status-cut = Cut { $number } of { $of }
measure-status-place = Place { $number } of { $of }

## What the things on the canvas are called

measure-stock = { $name }, { $length } long
measure-magnifier = Magnifier
measure-pencil = Pencil at { $length }
measure-waste =
    { $left ->
        [yes] Waste, left of the line
       *[no] Waste, right of the line
    }
measure-place = Place { $letter }, a gap of { $gap }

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

### Why a job's stars, grade and mark are held down. A reason must fit the banner: 29 letters at most.

cap-scored-nothing = A circuit or station scored 0
cap-unsafe = The work was unsafe
cap-did-not-pass = The job did not pass
cap-guessed = No better than guessing
cap-out-of-time = Time ran out
cap-pulled-sound-wires = Too many sound wires pulled
cap-repaired-unmeasured = No reading before a repair
cap-too-many-wrong = Too many answers were wrong
cap-seen-before = You have had this job before
cap-coached = A hint named the fault
cap-hazard-called-safe = A hazard was called safe
cap-safety-deduction = Safety points were lost
cap-math-unopened = A math card was not opened
cap-ceiling =
    At most { $stars ->
        [0] no star
        [one] 1 star
       *[other] { $stars } stars
    }, { $grade } and { $percent }%
cap-account =
    { $stars ->
        [0] { $reason }, so this job earns no star, and at most grade { $grade } and { $percent }%.
        [one] { $reason }, so this job earns at most one star, grade { $grade } and { $percent }%.
       *[other] { $reason }, so this job earns at most { $stars } stars, grade { $grade } and { $percent }%.
    }

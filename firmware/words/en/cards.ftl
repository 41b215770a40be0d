### Judging cards as safe or a hazard. $why is from the level.

cards-right =
    { $hazard ->
        [yes] Hazard. { $why }
       *[no] Safe. { $why }
    }
cards-misjudged =
    { $hazard ->
        [yes] Hazard, after all. { $why }
       *[no] Safe, after all. { $why }
    }
cards-not-reached =
    { $hazard ->
        [yes] Not reached. Hazard: { $why }
       *[no] Not reached. Safe: { $why }
    }

## The screen

cards-status = { $count } of { $of } right
cards-count = CARD { $number } OF { $of }
cards-called =
    { $hazard ->
        [yes] Right: a hazard. { $why }
       *[no] Right: safe. { $why }
    }
cards-this =
    { $hazard ->
        [yes] This one is a hazard. { $why }
       *[no] This one is safe. { $why }
    }
cards-plan-advice = Work that matches its plan is SAFE. Work that does not is a HAZARD.
cards-advice = Look at the picture, then make the call. A wrong one costs time.

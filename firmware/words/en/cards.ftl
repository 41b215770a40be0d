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

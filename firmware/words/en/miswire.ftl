### Why the trainer found a wire wrong. $from and $to are terminals' labels.

miswire-wire = The wire from { $from } to { $to }
miswire-note = { $from } to { $to }: { $why }
miswire-bypasses-gfci-breaker = A GFCI breaker must sense the circuit's neutral, so it lands on the breaker, not the bar.
miswire-joins-hots = This wire joins two hots that the blueprint keeps apart.
miswire-joins-terminals = This wire joins two terminals that the blueprint keeps apart.
miswire-borrowed-neutral = This wire borrows a neutral. Each circuit needs its own, back to its own panel.
miswire-white-hot = Code keeps white for neutrals unless it is re-marked, and this is a hot.
miswire-line-load-reversed = The supply goes on the GFCI's LINE screws, and what it protects on LOAD.
miswire-no-such-terminal = This wire ends on nothing that the blueprint has.
miswire-joins = This wire joins { $first } to { $second }.
miswire-too-thin = { $awg } AWG is too thin for a { $breaker_amps } A breaker.
miswire-gauge-needed = It needs { $awg } AWG.
miswire-thin-ground-path = This sends a { $breaker_amps } A circuit's ground home through a wire that is too thin for it.
miswire-ground-color = Code wants a ground green or bare, not { $color }.
miswire-neutral-color = Code wants a neutral white or gray, not { $color }.
miswire-reserved-color = Code keeps { $color } for { $kept_for }, and this is { $role }.
miswire-color-not-as-drawn = Code allows { $color } here, but this job's drawing calls for { $expected }.

## Inside those sentences

miswire-hot = a hot
miswire-neutral = a neutral
miswire-ground = a ground
miswire-unused = a terminal that this job leaves empty
miswire-color =
    { $color ->
        [black] black
        [white] white
        [green] green
        [red] red
        [blue] blue
       *[other] { $color }
    }

# miswire-wire = The wire from { $from } to { $to }
miswire-wire = El alambre de { $from } a { $to }

# miswire-note = { $from } to { $to }: { $why }
miswire-note = { $from } a { $to }: { $why }

# miswire-bypasses-gfci-breaker = A GFCI breaker must sense the circuit's neutral, so it lands on the breaker, not the bar.
miswire-bypasses-gfci-breaker = Un breaker GFCI debe vigilar el neutro del circuito, así que este va al breaker, no a la barra.

# miswire-joins-hots = This wire joins two hots that the blueprint keeps apart.
miswire-joins-hots = Este alambre une dos vivos que el plano separa.

# miswire-joins-terminals = This wire joins two terminals that the blueprint keeps apart.
miswire-joins-terminals = Este alambre une dos terminales que el plano separa.

# miswire-borrowed-neutral = This wire borrows a neutral. Each circuit needs its own, back to its own panel.
miswire-borrowed-neutral = Este alambre toma un neutro ajeno. Cada circuito necesita el suyo, hasta su propio panel.

# miswire-white-hot = Code keeps white for neutrals unless it is re-marked, and this is a hot.
miswire-white-hot = El código reserva el blanco para neutros, salvo que se marque, y este es un vivo.

# miswire-line-load-reversed = The supply goes on the GFCI's LINE screws, and what it protects on LOAD.
miswire-line-load-reversed = En el GFCI, la alimentación va en LINE (entrada), y lo que protege, en LOAD (carga).

# miswire-no-such-terminal = This wire ends on nothing that the blueprint has.
miswire-no-such-terminal = Este alambre no llega a nada que esté en el plano.

# miswire-joins = This wire joins { $first } to { $second }.
miswire-joins = Este alambre une { $first } con { $second }.

# miswire-too-thin = { $awg } AWG is too thin for a { $breaker_amps } A breaker.
miswire-too-thin = { $awg } AWG es muy delgado para un breaker de { $breaker_amps } A.

# miswire-gauge-needed = It needs { $awg } AWG.
miswire-gauge-needed = Necesita { $awg } AWG.

# miswire-thin-ground-path = This sends a { $breaker_amps } A circuit's ground home through a wire that is too thin for it.
miswire-thin-ground-path = Así, la tierra de un circuito de { $breaker_amps } A regresa por un alambre demasiado delgado.

# miswire-ground-color = Code wants a ground green or bare, not { $color }.
miswire-ground-color = El código pide tierra verde o desnuda, no de color { $color }.

# miswire-neutral-color = Code wants a neutral white or gray, not { $color }.
miswire-neutral-color = El código pide neutro blanco o gris, no { $color }.

# miswire-reserved-color = Code keeps { $color } for { $kept_for }, and this is { $role }.
miswire-reserved-color = El código reserva el { $color } para { $kept_for }, y esto es { $role }.

# miswire-color-not-as-drawn = Code allows { $color } here, but this job's drawing calls for { $expected }.
miswire-color-not-as-drawn = El código permite { $color } aquí, pero este plano pide { $expected }.

# miswire-hot = a hot
miswire-hot = un vivo

# miswire-neutral = a neutral
miswire-neutral = un neutro

# miswire-ground = a ground
miswire-ground = una tierra

# miswire-unused = a terminal that this job leaves empty
miswire-unused = una terminal que aquí queda libre

# miswire-color =
#     { $color ->
#         [black] black
#         [white] white
#         [green] green
#         [red] red
#         [blue] blue
#        *[other] { $color }
#     }
miswire-color =
    { $color ->
        [black] negro
        [white] blanco
        [green] verde
        [red] rojo
        [blue] azul
       *[other] { $color }
    }

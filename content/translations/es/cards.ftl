# cards-right =
#     { $hazard ->
#         [yes] Hazard. { $why }
#        *[no] Safe. { $why }
#     }
cards-right =
    { $hazard ->
        [yes] Peligro. { $why }
       *[no] Seguro. { $why }
    }

# cards-misjudged =
#     { $hazard ->
#         [yes] Hazard, after all. { $why }
#        *[no] Safe, after all. { $why }
#     }
cards-misjudged =
    { $hazard ->
        [yes] Sí era un peligro. { $why }
       *[no] Sí era seguro. { $why }
    }

# cards-not-reached =
#     { $hazard ->
#         [yes] Not reached. Hazard: { $why }
#        *[no] Not reached. Safe: { $why }
#     }
cards-not-reached =
    { $hazard ->
        [yes] No llegaste. Peligro: { $why }
       *[no] No llegaste. Seguro: { $why }
    }

# cards-status = { $count } of { $of } right
cards-status = { $count } de { $of } bien

# cards-count = CARD { $number } OF { $of }
cards-count = TARJETA { $number } DE { $of }

# cards-called =
#     { $hazard ->
#         [yes] Right: a hazard. { $why }
#        *[no] Right: safe. { $why }
#     }
cards-called =
    { $hazard ->
        [yes] Bien: peligro. { $why }
       *[no] Bien: seguro. { $why }
    }

# cards-this =
#     { $hazard ->
#         [yes] This one is a hazard. { $why }
#        *[no] This one is safe. { $why }
#     }
cards-this =
    { $hazard ->
        [yes] Esto es un peligro. { $why }
       *[no] Esto es seguro. { $why }
    }

# cards-plan-advice = Work that matches its plan is SAFE. Work that does not is a HAZARD.
cards-plan-advice = Si coincide con su plano, es SEGURO. Si no coincide, es PELIGRO.

# cards-advice = Look at the picture, then make the call. A wrong one costs time.
cards-advice = Mira la imagen y decide. Un error cuesta tiempo.

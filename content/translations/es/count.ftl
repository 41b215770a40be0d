# count-wires =
#     { $count ->
#         [0] no wires
#         [one] 1 wire
#        *[other] { $count } wires
#     }
count-wires =
    { $count ->
        [0] 0 alambres
        [one] 1 alambre
       *[other] { $count } alambres
    }

# count-of = { $count } of { $of }
count-of = { $count } de { $of }

# count-faults =
#     { $count ->
#         [0] no faults
#         [one] 1 fault
#        *[other] { $count } faults
#     }
count-faults =
    { $count ->
        [0] 0 fallas
        [one] 1 falla
       *[other] { $count } fallas
    }

# count-readings =
#     { $count ->
#         [0] no readings
#         [one] 1 reading
#        *[other] { $count } readings
#     }
count-readings =
    { $count ->
        [0] 0 lecturas
        [one] 1 lectura
       *[other] { $count } lecturas
    }

# count-trips =
#     { $count ->
#         [0] no trips
#         [one] 1 trip
#        *[other] { $count } trips
#     }
count-trips =
    { $count ->
        [0] 0 disparos
        [one] 1 disparo
       *[other] { $count } disparos
    }

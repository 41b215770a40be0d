### Counts of things, inside a line.

count-wires =
    { $count ->
        [0] no wires
        [one] 1 wire
       *[other] { $count } wires
    }
count-of = { $count } of { $of }
count-faults =
    { $count ->
        [0] no faults
        [one] 1 fault
       *[other] { $count } faults
    }
count-readings =
    { $count ->
        [0] no readings
        [one] 1 reading
       *[other] { $count } readings
    }
count-trips =
    { $count ->
        [0] no trips
        [one] 1 trip
       *[other] { $count } trips
    }

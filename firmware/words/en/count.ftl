### Counts of things, inside a line.

count-wires =
    { $count ->
        [0] no wires
        [one] 1 wire
       *[other] { $count } wires
    }
count-of = { $count } of { $of }

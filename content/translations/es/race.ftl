# race-station-frame = Frame Up
race-station-frame = Marco

# race-station-circuit = Circuit
race-station-circuit = Circuito

# race-station-pipe-duct = Pipe & Duct
race-station-pipe-duct = Tubo y ducto

# race-not-reached = The clock ran out before station { $number }.
race-not-reached = El tiempo se acabó antes de la estación { $number }.

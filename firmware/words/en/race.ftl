### Fix-It-First.

race-station-frame = Frame Up
race-station-circuit = Circuit
race-station-pipe-duct = Pipe & Duct
race-not-reached = The clock ran out before station { $number }.

### The coach's advice in a Field Call: what to do, and why. $ends names two terminals.

hint-switch-off = Switch the breaker OFF.
hint-dead-to-read = The next reading needs the circuit dead.
hint-dead-to-touch = No wire is touched until the circuit is locked out and proved dead.
hint-lock-out = Put your lock and tag on the breaker.
hint-lock-out-why = Then nobody can switch it on while you work.
hint-prove-meter-why = The bus stays live, so it shows that your meter works. Wear arc-rated clothing, a face shield and rated gloves.
hint-prove-meter-again-why = A meter that failed just now would have shown 0 V too.
hint-prove-dead-why = Every pair in the box that you work in must read 0 V, ground included.
hint-prove = Read V~ from { $ends }.
hint-land = Land the lifted wire, { $ends }.
hint-land-how = Tap it with Lift.
hint-name = Name the fault: { $fault }.
hint-name-certain = Nothing else fits the complaint and your readings.
hint-name-any = Others fit too, but no reading tells them apart, so any of them counts.
hint-repair = Use Repair on the wire from { $ends }.
hint-run = Run a wire from { $ends }.
hint-run-how = With Repair, drag from screw to screw.
hint-finish = Restore the power, then Finish.
hint-finish-why = Take off your lock, switch on and see it work. The inspector tries every switch position.

## A reading to take, and how things must stand for it

hint-take = { $reading }.
hint-clamp = Clamp the wire from { $ends }
hint-read = Read { $function } from { $ends }
hint-with = { $reading }, with { $conditions }
hint-breaker-on = the breaker ON
hint-switch = { $switch } { $position }
hint-load-in = the test load in { $device }
hint-load-out = the test load out
hint-lifted = { $ends } lifted

## What a reading would show

hint-confirms = The suspect is { $fault }, but no reading shows it yet. With it you would read { $faulty }, and without it { $sound }.
hint-result = { $value } means { $suspects }.
hint-see-suspects = It may read from { $low } to { $high }. Tap Why? to see the { $count } suspects, and what each would read.

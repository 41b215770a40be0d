### Putting the steps of a job in order. $text and $why are from the level.

order-too-early = Too early. { $why }
order-too-late = Too late. { $why }
order-step = Step { $number }: { $text }. { $why }
order-misplaced = Misplaced. { order-step }
order-not-placed = Not placed. { order-step }

## The screen

order-status = { $count } of { $of } placed
order-advice = Drag a step to its slot, or tap the one that comes next.

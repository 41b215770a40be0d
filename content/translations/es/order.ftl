# order-too-early = Too early. { $why }
order-too-early = Va después. { $why }

# order-too-late = Too late. { $why }
order-too-late = Va antes. { $why }

# order-step = Step { $number }: { $text }. { $why }
order-step = Paso { $number }: { $text }. { $why }

# order-misplaced = Misplaced. { order-step }
order-misplaced = Mal puesto. { order-step }

# order-not-placed = Not placed. { order-step }
order-not-placed = Sin poner. { order-step }

# order-status = { $count } of { $of } placed
order-status = { $count } de { $of } puestos

# order-advice = Drag a step to its slot, or tap the one that comes next.
order-advice = Arrastra un paso a su lugar, o toca el que sigue.

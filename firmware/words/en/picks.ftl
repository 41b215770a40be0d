### Picking gear and tools from a grid. $name and $why are from the level.

picks-right = { $name }. { $why }
picks-wrong = Not for this job: { $name }. { $why }
picks-left-out = Left behind: { $name }. { $why }

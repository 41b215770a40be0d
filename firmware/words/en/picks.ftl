### Picking gear and tools from a grid. $name and $why are from the level.

picks-right = { $name }. { $why }
picks-wrong = Not for this job: { $name }. { $why }
picks-left-out = Left behind: { $name }. { $why }

## The screen

picks-found = { $count } of { $of } found
picks-chosen = { $chosen } chosen · { $needed } needed
picks-tap-advice = Tap each thing that you need. Wrong picks cost time.
picks-choose-advice = Tap to choose, and tap again to put back.
picks-preview = Look Closer
picks-submit = Load the Truck

# picks-right = { $name }. { $why }
picks-right = { $name }. { $why }

# picks-wrong = Not for this job: { $name }. { $why }
picks-wrong = No va aquí: { $name }. { $why }

# picks-left-out = Left behind: { $name }. { $why }
picks-left-out = Olvidaste: { $name }. { $why }

# picks-found = { $count } of { $of } found
picks-found = Llevas { $count } de { $of }

# picks-chosen = { $chosen } chosen · { $needed } needed
picks-chosen = Llevas { $chosen } · Necesitas { $needed }

# picks-tap-advice = Tap each thing that you need. Wrong picks cost time.
picks-tap-advice = Toca cada cosa que necesites. Un error cuesta tiempo.

# picks-choose-advice = Tap to choose, and tap again to put back.
picks-choose-advice = Toca para elegir, y otra vez para devolver.

# picks-preview = Look Closer
picks-preview = Ver de cerca

# picks-submit = Load the Truck
picks-submit = Cargar camioneta

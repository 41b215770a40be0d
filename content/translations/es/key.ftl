# key-next = Next
key-next = Siguiente

# key-got-it = Got it
key-got-it = Entendido

# key-blueprint = Blueprint
key-blueprint = Plano

# key-packet = Packet
key-packet = Manual

# key-previous = Previous
key-previous = Anterior

# key-back = Back
key-back = Atrás

# key-how-to-play = How to Play
key-how-to-play = Cómo jugar

# key-pause = Pause
key-pause = Pausa

# key-close = Close
key-close = Cerrar

# key-about = About
key-about = Acerca de

# key-backspace = Backspace
key-backspace = Borrar

# key-shift = Shift
key-shift = Mayús

# key-space = Space
key-space = Espacio

# key-done = Done
key-done = Listo

# key-continue = Continue
key-continue = Continuar

# key-more = More
key-more = Más

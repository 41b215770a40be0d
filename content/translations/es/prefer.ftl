# prefer-title = My Settings
prefer-title = Mis ajustes

# prefer-subtitle =
#     { $signed_in ->
#         [yes] They follow you to every kiosk
#        *[no] For this visit
#     }
prefer-subtitle =
    { $signed_in ->
        [yes] Te siguen a todos los kioscos
       *[no] Para esta visita
    }

# prefer-state =
#     { $on ->
#         [yes] On
#        *[no] Off
#     }
prefer-state =
    { $on ->
        [yes] Sí
       *[no] No
    }

# prefer-large-text = Large text
prefer-large-text = Letra grande

# prefer-large-text-note = Bigger letters
prefer-large-text-note = Más fácil de leer

# prefer-contrast = High contrast
prefer-contrast = Alto contraste

# prefer-contrast-note = White on black
prefer-contrast-note = Blanco sobre negro

# prefer-motion = Reduced motion
prefer-motion = Menos movimiento

# prefer-motion-note = No shaking or flashing
prefer-motion-note = Sin sacudidas ni destellos

# prefer-read-aloud = Read aloud
prefer-read-aloud = Leer en voz alta

# prefer-read-aloud-note = Tap the speaker to listen
prefer-read-aloud-note = Toca la bocina para oír

# prefer-wait = Longer wait
prefer-wait = Esperar más

# prefer-wait-note = Before it signs you out
prefer-wait-note = Antes de cerrar tu sesión

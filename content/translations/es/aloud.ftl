# aloud-key = Read aloud
aloud-key = Leer en voz alta

# aloud-is-on = Read aloud is on. Tap the speaker to hear any screen.
aloud-is-on = La lectura en voz alta está activada. Toca la bocina para oír cualquier pantalla.

# aloud-labeled = { $mark }: { $label }
aloud-labeled = { $mark }: { $label }

# aloud-chosen = { $label }, selected
aloud-chosen = { $label }, con marca

# aloud-help = Help
aloud-help = Ayuda

# aloud-timer = Time: { $clock }
aloud-timer = Tiempo: { $clock }

# aloud-no-engine = This kiosk cannot read aloud: espeak-ng is not installed.
aloud-no-engine = Este kiosco no puede leer en voz alta: falta instalar espeak-ng.

# aloud-engine-failed = Reading aloud failed. Try again, or tell your instructor.
aloud-engine-failed = Falló la lectura en voz alta. Intenta otra vez o avísale a tu instructor.

# aloud-no-speaker = This kiosk cannot read aloud: it has no sound.
aloud-no-speaker = Este kiosco no puede leer en voz alta: no tiene sonido.

# aloud-muted = The sound is off. Turn it up in Settings.
aloud-muted = El sonido está apagado. Súbelo en Ajustes.

# aloud-clock-runs = The clock is running: your listening time is used up.
aloud-clock-runs = El reloj corre: se acabó tu tiempo para escuchar.

# aloud-heard-before = The clock is running: an exam stops it only for the first hearing.
aloud-heard-before = El reloj corre: en un examen solo se detiene la primera vez.

### Read-aloud's key and notices.
aloud-key = Read aloud
aloud-is-on = Read aloud is on. Tap the speaker to hear any screen.
aloud-labeled = { $mark }: { $label }
aloud-chosen = { $label }, selected
aloud-help = Help
aloud-timer = Time: { $clock }
aloud-no-engine = This kiosk cannot read aloud: espeak-ng is not installed.
aloud-engine-failed = Reading aloud failed. Try again, or tell your instructor.
aloud-no-speaker = This kiosk cannot read aloud: it has no sound.
aloud-muted = The sound is off. Turn it up in Settings.
aloud-clock-runs = The clock is running: your listening time is used up.
aloud-heard-before = The clock is running: an exam stops it only for the first hearing.

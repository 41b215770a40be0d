### A student's own settings.

prefer-title = My Settings
prefer-subtitle =
    { $signed_in ->
        [yes] They follow you to every kiosk
       *[no] For this visit
    }
prefer-state =
    { $on ->
        [yes] On
       *[no] Off
    }
prefer-large-text = Large text
prefer-large-text-note = Bigger letters
prefer-contrast = High contrast
prefer-contrast-note = White on black
prefer-motion = Reduced motion
prefer-motion-note = No shaking or flashing
prefer-read-aloud = Read aloud
prefer-read-aloud-note = Tap the speaker to listen
prefer-wait = Longer wait
prefer-wait-note = Before it signs you out

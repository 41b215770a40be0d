### The home screen, Settings, and the line of bad news over any screen.

menu-tagline-circuit-breaker = Take the call, gear up and wire the job. Then flip the breaker and find out.
menu-tagline-trades-build-off = Walk the site, read the plan, measure and cut. Work up from a sawhorse to the final walkthrough.
menu-tagline-fix-it-first = Frame it, wire it and make it flow. Three stations against one clock.
menu-tagline-wiring-lab = Run the cable and make up the boxes, with no drawing to copy. Then call the inspector.
menu-tagline-controls-lab = Wire starters and relays from a ladder diagram, and find out why the motor will not run.
menu-start-heading = New here? Start in the Wiring Lab
menu-start = Your first job is guided, step by step.
menu-offline = Offline: { $parts }. Touch still works; Settings has a board check.
menu-unsaved = Some results are not saved yet. The kiosk keeps trying. { $cause }
menu-play = Play
menu-field-calls = Field Calls
menu-practice = Practice Mode
menu-settings = Settings

## Bad news

menu-records-in-doubt = Tell your instructor: there is a notice about the records.
menu-not-saving = Changes are not being saved. Do not switch off.
menu-part-offline = { $part } offline. Touch works.
menu-setup-title = The setup file needs correcting
menu-setup-advice = Switch off, correct the file on the card in any computer, and switch on again.
menu-setup-continue = Continue

## Settings

menu-sound-note =
    { $has_sound ->
        [yes] Effects and music
       *[no] This copy was built without sound
    }
menu-board-check = Board Check
menu-part-handle = breaker handle
menu-part-coil = trip coil
menu-part-lamp = load lamp
menu-part-probes = probes
menu-part-dial = function dial
menu-part-buttons = start and stop buttons
menu-part-display = meter display

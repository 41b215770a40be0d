### What the words stamped on real parts mean. The words themselves are never translated.

stamp-title = Words on Parts
stamp-subtitle = Real parts are stamped in English
stamp-line = Where the power comes in
stamp-load = Where it goes on to other outlets
stamp-common = The dark screw of a 3-way switch
stamp-hot = The conductor that has voltage
stamp-neutral = Neutral
stamp-ground = Ground
stamp-on-off = Switched on, switched off
stamp-test-reset = Trip it as a test, set it again
stamp-start-stop = Start it, stop it
stamp-hand-auto = By hand, automatic
stamp-contacts = Normally open, normally closed
stamp-fan-light = To the fan, to the light

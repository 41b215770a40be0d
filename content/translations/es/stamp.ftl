# stamp-title = Words on Parts
stamp-title = Palabras en las piezas

# stamp-subtitle = Real parts are stamped in English
stamp-subtitle = Las piezas reales vienen marcadas en inglés

# stamp-line = Where the power comes in
stamp-line = Entrada: por donde llega la corriente

# stamp-load = Where it goes on to other outlets
stamp-load = Carga: sale hacia otras tomas

# stamp-common = The dark screw of a 3-way switch
stamp-common = Común: el tornillo oscuro del 3 vías

# stamp-hot = The conductor that has voltage
stamp-hot = Vivo: el conductor con voltaje

# stamp-neutral = Neutral
stamp-neutral = Neutro

# stamp-ground = Ground
stamp-ground = Tierra

# stamp-on-off = Switched on, switched off
stamp-on-off = Encendido, apagado

# stamp-test-reset = Trip it as a test, set it again
stamp-test-reset = Probar, restablecer

# stamp-start-stop = Start it, stop it
stamp-start-stop = Arranque, paro

# stamp-hand-auto = By hand, automatic
stamp-hand-auto = Manual, automático

# stamp-contacts = Normally open, normally closed
stamp-contacts = Normalmente abierto, cerrado

# stamp-fan-light = To the fan, to the light
stamp-fan-light = Al ventilador, a la luz

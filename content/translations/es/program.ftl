# program-title = Program update
program-title = Actualizar programa

# program-offer = The stick has Tradebench { $new }. This kiosk has { $old }.
program-offer = La memoria trae Tradebench { $new }. Este kiosco tiene { $old }.

# program-will-restart = The kiosk restarts by itself. Everyone's progress is kept.
program-will-restart = El kiosco se reinicia solo. Se conserva el avance de todos.

# program-will-return = If the new program does not start, the kiosk goes back to this one.
program-will-return = Si el programa nuevo no arranca, el kiosco vuelve a este.

# program-restarting = Restarting. You can pull the stick.
program-restarting = Reiniciando. Puedes sacar la memoria.

# program-not-newer = There is nothing newer to install.
program-not-newer = No hay nada más nuevo que instalar.

# program-refused = The program on this stick cannot be installed. Nothing has changed.
program-refused = No se puede instalar el programa de esta memoria. Nada cambió.

# program-tried = This kiosk has tried this copy of Tradebench { $version }, and it did not start.
program-tried = Este kiosco ya probó esta copia de Tradebench { $version }, y no arrancó.

# program-waiting = The change takes effect when the kiosk next starts.
program-waiting = El cambio se aplica en el próximo arranque del kiosco.

# program-started = This kiosk now runs Tradebench { $running }. You can pull the stick.
program-started = Este kiosco ya usa Tradebench { $running }. Puedes sacar la memoria.

# program-failed = That did not work. This kiosk still runs Tradebench { $running }.
program-failed = No funcionó. Este kiosco sigue con Tradebench { $running }.

# program-gave-up = This kiosk has gone back to Tradebench { $running }. Everyone's progress is kept.
program-gave-up = Este kiosco volvió a Tradebench { $running }. Se conserva el avance de todos.

# program-did-not-start = The newer program failed to start three times in a row. Tell whoever made the update.
program-did-not-start = El programa nuevo falló al arrancar tres veces seguidas. Avisa a quien hizo la actualización.

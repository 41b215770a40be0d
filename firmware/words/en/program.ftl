### A program update from a stick.

program-title = Program update
program-offer = The stick has Tradebench { $new }. This kiosk has { $old }.
program-will-restart = The kiosk restarts by itself. Everyone's progress is kept.
program-will-return = If the new program does not start, the kiosk goes back to this one.
program-restarting = Restarting. You can pull the stick.
program-not-newer = There is nothing newer to install.
program-refused = The program on this stick cannot be installed. Nothing has changed.
program-tried = This kiosk has tried this copy of Tradebench { $version }, and it did not start.
program-waiting = The change takes effect when the kiosk next starts.
program-started = This kiosk now runs Tradebench { $running }. You can pull the stick.
program-failed = That did not work. This kiosk still runs Tradebench { $running }.
program-gave-up = This kiosk has gone back to Tradebench { $running }. Everyone's progress is kept.
program-did-not-start = The newer program failed to start three times in a row. Tell whoever made the update.

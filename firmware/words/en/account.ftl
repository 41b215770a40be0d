### Signing in and out, and the keyboard.

account-instructor = Instructor
account-roster-title = Who is playing?
account-roster-subtitle = Tap your name, or scan your badge
account-guest = Play as Guest
account-add-name = Add My Name
account-search = Search
account-sign-in = Sign In
account-sign-out = Sign Out
account-skills = Your skills: jobs finished in time with two stars or more
account-change-pin = Change My PIN
account-set-pin = Set a PIN
account-idle-title = Still there?
account-idle-subtitle = Nobody has touched the kiosk for a while
account-idle-remark = Finished jobs are kept. A job in progress is not.
account-stay = I'm Still Here
account-no-pin-subtitle = These screens are shut
account-no-pin-advice-title = For the technician
account-no-pin-advice = Put the card in a computer, and type a PIN into tradebench.txt.
account-no-names = There are no names on this kiosk yet. Add yours to keep your own progress.
account-no-pin = This kiosk has no instructor's PIN yet, and none can be set from the screen.
account-idle = Signing out in { $seconds } s, so that the next person does not play as you.
account-id = ID { $id }

## The keyboard: a title, a subtitle, and what an empty line shows

account-search-title = Find your name
account-search-subtitle = Or scan your badge
account-search-hint = Any part of your name
account-name-title = Add your name
account-given-subtitle = Your progress is kept under it
account-given-hint = First name
account-family-subtitle = An initial will do
account-family-hint = Last name
account-instructor-pin-subtitle = The technician sets this PIN
account-pin-hint = PIN
account-own-pin-subtitle = If you forget it, your instructor can clear it
account-own-pin-hint = Your PIN
account-new-pin-title = Choose a PIN
account-new-pin-subtitle = It keeps others from playing as you
account-new-pin-hint = 4 to 12 digits
account-pin-again-subtitle = Once more, to be sure
account-pin-again-hint = The same again
account-badge-subtitle = Leave it empty to remove the badge
account-badge-hint = Scan the badge, or type its code
account-section-title = Import the roster
account-section-subtitle = Leave it empty to go by the file
account-section-hint = Section name
account-job-code-title = Job code
account-job-code-subtitle = The first digit is the tier
account-job-code-hint = Five digits
account-vouch-subtitle = Instructor: is this the student at the kiosk?
account-instructors-pin = Instructor's PIN
account-exam-pin-subtitle = The PIN that your instructor gave you
account-new-passphrase-title = The lab's passphrase
account-new-passphrase-subtitle = Give every kiosk the same one
account-new-passphrase-hint = Four words or more
account-passphrase-title = Open the backup
account-passphrase-subtitle = Capitals make no difference
account-passphrase-hint = Its passphrase
account-term-title = End the term
account-term-subtitle = Exports will show its attempts under this name
account-term-hint = Name of the term that ends

## Why an answer was not taken

account-wait = Too many wrong tries. Wait { $time }.
account-nobody = Nobody has that name.
account-pin-too-short = A PIN has at least four digits.
account-pin-length = A PIN has 4 to 12 digits.
account-pins-differ = The two did not match. Start again.
account-no-name = Type a name first.
account-name-taken = That name is already on the list. Pick it there, or add an initial.
account-wrong-pin = That is not the PIN.
account-badge-taken = That code signs in { $name }.
account-pin-is-issued = Only your instructor can change this PIN.
account-unknown-badge = That badge is not on the roster.
account-credential = Electrical Systems Specialist

# account-instructor = Instructor
account-instructor = Instructor

# account-roster-title = Who is playing?
account-roster-title = ¿Quién juega?

# account-roster-subtitle = Tap your name, or scan your badge
account-roster-subtitle = Toca tu nombre o escanea tu gafete

# account-guest = Play as Guest
account-guest = Soy invitado

# account-add-name = Add My Name
account-add-name = Agregarme

# account-search = Search
account-search = Buscar

# account-sign-in = Sign In
account-sign-in = Entrar

# account-sign-out = Sign Out
account-sign-out = Salir

# account-skills = Your skills: jobs finished in time with two stars or more
account-skills = Tus destrezas: trabajos hechos a tiempo con dos estrellas o más

# account-change-pin = Change My PIN
account-change-pin = Cambiar PIN

# account-set-pin = Set a PIN
account-set-pin = Crear PIN

# account-idle-title = Still there?
account-idle-title = ¿Sigues ahí?

# account-idle-subtitle = Nobody has touched the kiosk for a while
account-idle-subtitle = Hace rato que nadie toca el kiosco

# account-idle-remark = Finished jobs are kept. A job in progress is not.
account-idle-remark = Los trabajos terminados se guardan. El actual, no.

# account-stay = I'm Still Here
account-stay = Sigo aquí

# account-no-pin-subtitle = These screens are shut
account-no-pin-subtitle = Pantallas cerradas

# account-no-pin-advice-title = For the technician
account-no-pin-advice-title = Para el técnico

# account-no-pin-advice = Put the card in a computer, and type a PIN into tradebench.txt.
account-no-pin-advice = Pon la tarjeta en una computadora y escribe un PIN en tradebench.txt.

# account-no-names = There are no names on this kiosk yet. Add yours to keep your own progress.
account-no-names = Aún no hay nombres en este kiosco. Agrega el tuyo para guardar tu avance.

# account-no-pin = This kiosk has no instructor's PIN yet, and none can be set from the screen.
account-no-pin = Este kiosco aún no tiene PIN de instructor, y no se puede crear desde la pantalla.

# account-idle = Signing out in { $seconds } s, so that the next person does not play as you.
account-idle = Tu sesión se cierra en { $seconds } s, para que nadie juegue con tu nombre.

# account-id = ID { $id }
account-id = ID { $id }

# account-search-title = Find your name
account-search-title = Busca tu nombre

# account-search-subtitle = Or scan your badge
account-search-subtitle = O escanea tu gafete

# account-search-hint = Any part of your name
account-search-hint = Parte de tu nombre

# account-name-title = Add your name
account-name-title = Pon tu nombre

# account-given-subtitle = Your progress is kept under it
account-given-subtitle = Con él se guarda tu avance

# account-given-hint = First name
account-given-hint = Nombre

# account-family-subtitle = An initial will do
account-family-subtitle = Basta la inicial

# account-family-hint = Last name
account-family-hint = Apellido

# account-instructor-pin-subtitle = The technician sets this PIN
account-instructor-pin-subtitle = El técnico crea este PIN

# account-pin-hint = PIN
account-pin-hint = PIN

# account-own-pin-subtitle = If you forget it, your instructor can clear it
account-own-pin-subtitle = Si lo olvidas, tu instructor puede borrarlo

# account-own-pin-hint = Your PIN
account-own-pin-hint = Tu PIN

# account-new-pin-title = Choose a PIN
account-new-pin-title = Elige un PIN

# account-new-pin-subtitle = It keeps others from playing as you
account-new-pin-subtitle = Así nadie juega con tu nombre

# account-new-pin-hint = 4 to 12 digits
account-new-pin-hint = 4 a 12 dígitos

# account-pin-again-subtitle = Once more, to be sure
account-pin-again-subtitle = Otra vez, para confirmar

# account-pin-again-hint = The same again
account-pin-again-hint = El mismo PIN

# account-badge-subtitle = Leave it empty to remove the badge
account-badge-subtitle = Déjalo vacío para quitar el gafete

# account-badge-hint = Scan the badge, or type its code
account-badge-hint = Escanea el gafete o pon su código

# account-section-title = Import the roster
account-section-title = Importar la lista

# account-section-subtitle = Leave it empty to go by the file
account-section-subtitle = Déjalo vacío para usar el del archivo

# account-section-hint = Section name
account-section-hint = Nombre del grupo

# account-job-code-title = Job code
account-job-code-title = Código

# account-job-code-subtitle = The first digit is the tier
account-job-code-subtitle = El primer dígito es el nivel

# account-job-code-hint = Five digits
account-job-code-hint = Cinco dígitos

# account-vouch-subtitle = Instructor: is this the student at the kiosk?
account-vouch-subtitle = Instructor: ¿es quien está en el kiosco?

# account-instructors-pin = Instructor's PIN
account-instructors-pin = PIN del instructor

# account-exam-pin-subtitle = The PIN that your instructor gave you
account-exam-pin-subtitle = El PIN que te dio tu instructor

# account-new-passphrase-title = The lab's passphrase
account-new-passphrase-title = Frase clave del taller

# account-new-passphrase-subtitle = Give every kiosk the same one
account-new-passphrase-subtitle = Usa la misma en cada kiosco

# account-new-passphrase-hint = Four words or more
account-new-passphrase-hint = Cuatro palabras o más

# account-passphrase-title = Open the backup
account-passphrase-title = Abrir respaldo

# account-passphrase-subtitle = Capitals make no difference
account-passphrase-subtitle = Las mayúsculas no importan

# account-passphrase-hint = Its passphrase
account-passphrase-hint = Su frase clave

# account-term-title = End the term
account-term-title = Cerrar periodo

# account-term-subtitle = Exports will show its attempts under this name
account-term-subtitle = Sus intentos se exportarán con este nombre

# account-term-hint = Name of the term that ends
account-term-hint = Nombre del periodo que acaba

# account-wait = Too many wrong tries. Wait { $time }.
account-wait = Demasiados errores. Espera { $time }.

# account-nobody = Nobody has that name.
account-nobody = Nadie se llama así.

# account-pin-too-short = A PIN has at least four digits.
account-pin-too-short = Un PIN lleva cuatro dígitos o más.

# account-pin-length = A PIN has 4 to 12 digits.
account-pin-length = Un PIN lleva 4 a 12 dígitos.

# account-pins-differ = The two did not match. Start again.
account-pins-differ = No coinciden. Empieza de nuevo.

# account-no-name = Type a name first.
account-no-name = Falta el nombre.

# account-name-taken = That name is already on the list. Pick it there, or add an initial.
account-name-taken = Ese nombre ya está en la lista. Elígelo ahí o agrega una inicial.

# account-wrong-pin = That is not the PIN.
account-wrong-pin = Ese no es el PIN.

# account-badge-taken = That code signs in { $name }.
account-badge-taken = Ese código es de { $name }.

# account-pin-is-issued = Only your instructor can change this PIN.
account-pin-is-issued = Solo tu instructor puede cambiar este PIN.

# account-unknown-badge = That badge is not on the roster.
account-unknown-badge = Ese gafete no está en la lista.

# account-credential = Electrical Systems Specialist
account-credential = Especialista en sistemas eléctricos

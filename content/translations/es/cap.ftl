# cap-scored-nothing = A circuit or station scored 0
cap-scored-nothing = Un circuito o estación dio 0

# cap-unsafe = The work was unsafe
cap-unsafe = El trabajo fue inseguro

# cap-did-not-pass = The job did not pass
cap-did-not-pass = El trabajo no pasó

# cap-guessed = No better than guessing
cap-guessed = No fue mejor que adivinar

# cap-out-of-time = Time ran out
cap-out-of-time = Se acabó el tiempo

# cap-pulled-sound-wires = Too many sound wires pulled
cap-pulled-sound-wires = Quitaste mucho alambre bueno

# cap-repaired-unmeasured = No reading before a repair
cap-repaired-unmeasured = Reparaste sin medir antes

# cap-too-many-wrong = Too many answers were wrong
cap-too-many-wrong = Hubo demasiados errores

# cap-seen-before = You have had this job before
cap-seen-before = Ya te tocó este trabajo

# cap-coached = A hint named the fault
cap-coached = Una pista dijo la falla

# cap-hazard-called-safe = A hazard was called safe
cap-hazard-called-safe = Diste por seguro un peligro

# cap-safety-deduction = Safety points were lost
cap-safety-deduction = Perdiste puntos de seguridad

# cap-math-unopened = A math card was not opened
cap-math-unopened = Quedó un cálculo sin abrir

# cap-ceiling =
#     At most { $stars ->
#         [0] no star
#         [one] 1 star
#        *[other] { $stars } stars
#     }, { $grade } and { $percent }%
cap-ceiling =
    Máximo: { $stars ->
        [0] 0 estrellas
        [one] 1 estrella
       *[other] { $stars } estrellas
    }, { $grade } y { $percent }%

# cap-account =
#     { $stars ->
#         [0] { $reason }, so this job earns no star, and at most grade { $grade } and { $percent }%.
#         [one] { $reason }, so this job earns at most one star, grade { $grade } and { $percent }%.
#        *[other] { $reason }, so this job earns at most { $stars } stars, grade { $grade } and { $percent }%.
#     }
cap-account =
    { $stars ->
        [0] { $reason }, así que no ganas estrellas, y como máximo sacas { $grade } y { $percent }%.
        [one] { $reason }, así que como máximo sacas una estrella, { $grade } y { $percent }%.
       *[other] { $reason }, así que como máximo sacas { $stars } estrellas, { $grade } y { $percent }%.
    }

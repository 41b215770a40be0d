# phase-how-gear-up = Tap each piece of protective gear that the job needs.
phase-how-gear-up = Toca todo el equipo de protección que pide el trabajo.

# phase-how-tool-match = Load the tools and materials that a job needs.
phase-how-tool-match = Carga la herramienta y el material necesarios.

# phase-how-tool-check = Choose every tool that the job needs and no others, then load the truck.
phase-how-tool-check = Elige todas las herramientas necesarias, y solo esas. Luego carga la camioneta.

# phase-how-safety-scan = Tell the hazards from the work done right.
phase-how-safety-scan = Distingue los peligros del trabajo bien hecho.

# phase-how-spot-the-problem = Call each scene safe or a hazard, and hold finished work against its plan.
phase-how-spot-the-problem = Di si cada escena es segura o un peligro, y compara lo terminado con su plano.

# phase-how-safety-briefing = Answer the foreman's safety questions, one try each.
phase-how-safety-briefing = Responde al capataz sobre seguridad, un intento por pregunta.

# phase-how-know-your-tools = Name the tool that fits each clue, one try each.
phase-how-know-your-tools = Di la herramienta de cada pista, al primer intento.

# phase-how-read-the-plan = Answer from the drawing. Packet shows it larger.
phase-how-read-the-plan = Responde con el plano. Manual lo muestra más grande.

# phase-how-measure-cut = Read the dimension, mark it against the tape, cut, and place the piece.
phase-how-measure-cut = Lee la medida, márcala con la cinta, corta y coloca la pieza.

# phase-how-build-order = Put the steps of the job in order, by drag or tap.
phase-how-build-order = Ordena los pasos del trabajo: arrastra o toca.

# phase-how-check-work = Pick the right tool, read it, and pass or fail the work.
phase-how-check-work = Elige la herramienta, léela y di si el trabajo pasa.

# phase-how-frame-up = Get a plank of the right length into all four sides of the frame.
phase-how-frame-up = Pon una tabla del largo correcto en los cuatro lados del marco.

# phase-how-pipe-duct = Make a sound run from the fittings in the tray, then test it.
phase-how-pipe-duct = Arma bien el tramo con las piezas de la bandeja y pruébalo.

# phase-how-build = Wire the circuit from its blueprint, then flip the breaker.
phase-how-build = Alambra el circuito según su plano y enciende el breaker.

# phase-how-match-fix = Compare the wiring with its blueprint, and correct what differs.
phase-how-match-fix = Compara el alambrado con su plano y corrige las diferencias.

# phase-how-diagnose = Probe until you know what is wrong. Then fix it and test.
phase-how-diagnose = Mide hasta saber qué falla. Luego arréglalo y prueba.

# phase-how-field-call = Find the fault with your meter, make it safe, and repair it.
phase-how-field-call = Busca la falla con tu multímetro, elimina el peligro y repárala.

# phase-facts =
#     { $timed ->
#         [yes] PHASE { $number } OF { $of } · TIME { $limit }
#        *[no] PHASE { $number } OF { $of }
#     }
phase-facts =
    { $timed ->
        [yes] FASE { $number } DE { $of } · TIEMPO { $limit }
       *[no] FASE { $number } DE { $of }
    }

# phase-station-facts =
#     { $timed ->
#         [yes] STATION { $number } OF { $of } · PAR { $limit } · CLOCK { $left }
#        *[no] STATION { $number } OF { $of }
#     }
phase-station-facts =
    { $timed ->
        [yes] ESTACIÓN { $number } DE { $of } · META { $limit } · RELOJ { $left }
       *[no] ESTACIÓN { $number } DE { $of }
    }

# phase-race-countdown = Three stations, one clock.
phase-race-countdown = Tres estaciones, un reloj.

# phase-go = GO
phase-go = YA

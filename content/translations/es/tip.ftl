# tip-service-call-heading = Every job starts with a call
tip-service-call-heading = Todo empieza con una llamada

# tip-service-call = A customer has a problem and you are the electrician. Finish one job to open the next.
tip-service-call = Un cliente tiene un problema y tú eres su electricista. Termina un trabajo para abrir el siguiente.

# tip-questions-heading = Ask before you drive
tip-questions-heading = Pregunta antes de ir

# tip-questions = You get three questions. Each one that narrows the problem down earns a better hint on your blueprint.
tip-questions = Tienes tres preguntas. Cada una que aclare el problema te da una mejor pista en tu plano.

# tip-prep-heading = Prepare for the job
tip-prep-heading = Prepárate

# tip-prep = Pick your gear, load your tools or scan for hazards. Wrong picks cost points and time.
tip-prep = Elige tu equipo, carga herramientas o busca peligros. Los errores cuestan puntos y tiempo.

# tip-circuit-heading = Wire it, then flip the breaker
tip-circuit-heading = Alambra y enciende el breaker

# tip-circuit = Follow the blueprint. The trainer breaker runs a correct circuit and trips on any wrong wire.
tip-circuit = Sigue el plano. El breaker del simulador energiza un circuito correcto y se bota con cualquier alambre mal puesto.

# tip-score-heading = Beat the clock
tip-score-heading = Gánale al reloj

# tip-score = Correct wiring is worth 700 points and time left up to 300. Each trip costs seconds. The clock runs until you tap Complete Job.
tip-score = El alambrado correcto vale 700 puntos, y el tiempo que sobre, hasta 300. Cada disparo cuesta segundos. El reloj corre hasta que tocas Terminar.

# tip-breaker-heading = Flip the breaker to test
tip-breaker-heading = Prueba con el breaker

# tip-breaker = All correct: it runs. A wire missing: the load stays off. Any wrong wire: it trips. That is the trainer's rule. A standard breaker trips only on overcurrent, so a miswire can run and still be deadly.
tip-breaker = Todo bien: funciona. Falta un alambre: la carga no enciende. Un alambre mal: se bota. Es la regla del simulador. Un breaker común solo se bota por sobrecorriente: un mal alambrado puede funcionar y ser mortal.

# tip-colors-heading = Colors have jobs
tip-colors-heading = Cada color, su uso

# tip-colors = Black is hot and goes to brass. White is neutral and goes to silver. Green is ground. Easy jobs pick the color for you; later you choose a spool first.
tip-colors = El negro es el vivo y va al tornillo dorado. El blanco es neutro y va al plateado. El verde es tierra. En Fácil, el color se elige solo; después, tú eliges antes un rollo.

# tip-drag-heading = Drag to connect
tip-drag-heading = Arrastra y conecta

# tip-drag = Drag from one screw to another, or tap one and then the other. Rings show where the wire can land.
tip-drag = Arrastra de un tornillo a otro, o toca uno y luego el otro. Los círculos indican dónde puede ir el alambre.

# tip-blueprint-heading = Check the blueprint
tip-blueprint-heading = Revisa el plano

# tip-blueprint = Blueprint shows the finished circuit and any hint you earned. The clock keeps running while you read.
tip-blueprint = Plano muestra el circuito terminado y las pistas que ganaste. El reloj sigue mientras lees.

# tip-remove-heading = Tap a wire to remove it
tip-remove-heading = Toca un alambre y se quita

# tip-remove = Undo takes back your last change. Wires are locked while the breaker is on.
tip-remove = Deshacer anula tu último cambio. Con el breaker en ON no puedes mover alambres.

# tip-match-heading = Compare it with the blueprint
tip-match-heading = Compáralo con el plano

# tip-match = Someone has wired this already, badly. Check every wire's ends and color against Blueprint, and correct what differs.
tip-match = Alguien ya alambró esto, y mal. Compara los extremos y el color de cada alambre con el Plano, y corrige las diferencias.

# tip-fault-heading = This circuit has a problem
tip-fault-heading = Este circuito tiene una falla

# tip-fault = It looks finished, but a broken or loose wire looks like a sound one. Only the meter can tell them apart.
tip-fault = Parece terminado, pero un alambre roto o flojo se ve igual que uno bueno. Solo el multímetro los distingue.

# tip-probe-heading = Probe with the multimeter
tip-probe-heading = Mide con el multímetro

# tip-probe = Pick a function, then tap two terminals. Volts and Clamp need the breaker ON, which is no test while you probe. Ω needs it OFF.
tip-probe = Elige una función y toca dos terminales. Volts y Pinza piden el breaker en ON, que al medir no cuenta como prueba. Ω lo pide en OFF.

# tip-log-heading = Spot the fault
tip-log-heading = Halla la falla

# tip-log = Readings go into the log under Blueprint. Expect about 120 V from hot to neutral and to ground, and close to 0 V along one sound wire.
tip-log = Las lecturas se anotan en Plano. Debe haber unos 120 V de vivo a neutro y a tierra, y casi 0 V entre los extremos de un alambre bueno.

# tip-fix-heading = Fix and test
tip-fix-heading = Arregla y prueba

# tip-fix = Switch OFF, tap Fix, and replace the bad wire. Pulling a sound one costs time. Then flip the breaker to test. On a real job, lock out and prove dead before you use ohms or touch a wire.
tip-fix = Apaga, toca Arreglar y cambia el alambre malo. Quitar uno bueno cuesta tiempo. Luego prueba con el breaker. En un trabajo real, bloquea y comprueba que no hay voltaje antes de medir ohms o tocar un alambre.

# tip-walk-heading = Walk the site
tip-walk-heading = Recorre la obra

# tip-walk = A job is a row of stations. Tap the yellow sign to walk to the next one. No clock runs while you walk.
tip-walk = Un trabajo es una fila de estaciones. Toca el letrero amarillo para ir a la siguiente. Al caminar, el reloj no corre.

# tip-start-safe-heading = Start safe
tip-start-safe-heading = Empieza seguro

# tip-start-safe = Answer the briefing, put on the right gear and pick your tools. A wrong pick costs points and seconds, and is always explained.
tip-start-safe = Responde en la charla, ponte el equipo correcto y elige herramientas. Un error cuesta puntos y segundos, y siempre se explica.

# tip-packet-heading = Work from the plan
tip-packet-heading = Sigue el plano

# tip-packet = Packet opens the job's drawings and notes at any time. The clock keeps running while you read.
tip-packet = Manual abre los planos y las notas del trabajo cuando quieras. El reloj sigue mientras lees.

# tip-measure-heading = Measure twice, cut once
tip-measure-heading = Mide dos veces, corta una

# tip-measure = Slide your mark along the tape, and use the magnifier to land on the right sixteenth. The tolerance tightens as the jobs get harder.
tip-measure = Desliza tu marca por la cinta y usa la lupa para dar con el dieciseisavo correcto. Cuanto más difícil el trabajo, menor el margen.

# tip-check-work-heading = Check your work
tip-check-work-heading = Revisa tu trabajo

# tip-check-work = Tape, level and square tell you whether it was built as drawn. Not everything that you check will pass.
tip-check-work = La cinta, el nivel y la escuadra dicen si se hizo según el plano. No todo lo que revises va a pasar.

# tip-phase-score-heading = Every phase is worth 1,000
tip-phase-score-heading = Cada fase vale 1,000

# tip-phase-score = Finishing earns 200, accuracy 500 and time left up to 300. Finish one job to open the next.
tip-phase-score = Terminar da 200; la precisión, 500, y el tiempo que sobre, hasta 300. Termina un trabajo para abrir el siguiente.

# tip-race-heading = Three stations, one clock
tip-race-heading = Tres estaciones, un reloj

# tip-race = Frame Up, Circuit, then Pipe & Duct. Build & Install starts from nothing. In Diagnosis the work is done, and some of it is wrong.
tip-race = Marco, Circuito y luego Tubo y ducto. Armar e instalar parte de cero. En Diagnóstico el trabajo ya está hecho, y una parte está mal.

# tip-frame-up-heading = Frame Up
tip-frame-up-heading = Marco

# tip-frame-up = Drag planks of the right length into the four sides. From Medium up the drawing gives outside sizes, so allow for the stock.
tip-frame-up = Arrastra tablas del largo correcto a los cuatro lados. Desde Medio, el plano da medidas exteriores: descuenta el grosor del material.

# tip-race-circuit-heading = Circuit
tip-race-circuit-heading = Circuito

# tip-race-circuit = Wire or repair it from the blueprint, then flip the breaker. Here each trip costs points as well as time.
tip-race-circuit = Alámbralo o repáralo según el plano y enciende el breaker. Aquí cada disparo cuesta puntos y tiempo.

# tip-pipe-duct-heading = Pipe & Duct
tip-pipe-duct-heading = Tubo y ducto

# tip-pipe-duct = Place and turn fittings to finish the run, then test it. Any route that keeps the rules passes.
tip-pipe-duct = Pon y gira piezas para completar el tramo, y pruébalo. Pasa toda ruta que cumpla las reglas.

# tip-race-score-heading = Beat par, and save the clock
tip-race-score-heading = Supera la meta y ahorra tiempo

# tip-race-score = Each station scores up to 1,000 against its par. Time left on the shared clock adds up to 500, and harder runs multiply the lot.
tip-race-score = Cada estación da hasta 1,000 según su meta de tiempo. Lo que sobre en el reloj común suma hasta 500, y las carreras más difíciles lo multiplican todo.

# tip-title = How to Play
tip-title = Cómo jugar

# tip-welcome = Welcome to { $mode } mode
tip-welcome = Este es el modo { $mode }

# tip-clock-stopped = The clock is stopped
tip-clock-stopped = Reloj detenido

# tip-field-title = How a Field Call works
tip-field-title = Cómo es un Servicio

# tip-field-subtitle = Speed earns nothing here
tip-field-subtitle = Aquí la rapidez no cuenta

# tip-field-rules-heading = Real rules, and no clock
tip-field-rules-heading = Reglas reales, sin reloj

# tip-field-rules = The board shows the circuit as it should be. The faults are hidden in its boxes, and only your meter finds them.
tip-field-rules = El tablero muestra el circuito como debería estar. Las fallas se ocultan en sus cajas, y solo tu multímetro las halla.

# tip-field-measure-heading = Measure with a plan
tip-field-measure-heading = Mide con un plan

# tip-field-measure = The job starts with the breaker OFF. Switch on, and tap two terminals to read. Load plugs in a heater, to expose a loose joint. If the customer says that the breaker trips, lock it out, prove the circuit dead and use ohms.
tip-field-measure = Empiezas con el breaker en OFF. Enciende y toca dos terminales para medir. Carga enchufa un calentador, que delata una conexión floja. Si el cliente dice que el breaker se bota, bloquéalo, comprueba que no hay voltaje y mide ohms.

# tip-field-lockout-heading = Switch off and lock out
tip-field-lockout-heading = Apaga y bloquea

# tip-field-lockout = Put on your lock and tag before you use ohms or touch a wire. Touching one without them ends the job, as does ohms on a live circuit.
tip-field-lockout = Pon tu candado y etiqueta antes de medir ohms o tocar un alambre. Tocar uno sin ellos termina el trabajo, igual que medir ohms con voltaje.

# tip-field-prove-dead-heading = Prove it dead: live, dead, live
tip-field-prove-dead-heading = Comprueba: con V, sin V, con V

# tip-field-prove-dead = The panel's bus stays live: wear arc-rated clothing, a face shield and rated gloves. On V~, read bus to ground, every pair in one box, then the bus again. That proves one circuit, until you unlock. On a real job, prove every box that you open.
tip-field-prove-dead = El bus del panel sigue energizado: usa ropa contra arco eléctrico, careta y guantes para ese voltaje. En V~, mide de bus a tierra, cada par de una caja y otra vez el bus. Eso comprueba un circuito, hasta que desbloquees. En un trabajo real, comprueba cada caja que abras.

# tip-field-repair-heading = Name it, then repair it
tip-field-repair-heading = Di la falla y repárala

# tip-field-repair = Lift takes a wire off to split the circuit. Name the fault once your readings single it out. Then repair it: a loose joint is remade, and a broken conductor has its cable replaced.
tip-field-repair = Soltar desconecta un alambre para dividir el circuito. Di la falla cuando tus lecturas señalen una sola. Luego repárala: una conexión floja se rehace, y a un conductor roto se le cambia el cable.

# tip-field-finish-heading = Finish, and learn from the coach
tip-field-finish-heading = Termina y aprende del entrenador

# tip-field-finish = You score for safety, diagnosis, and few readings and parts. Hint gives the best next reading for 25 points, and safety hints are free. If you name a fault with no reading, or a hint names it for you, the job earns one star at most.
tip-field-finish = Ganas puntos por seguridad, diagnóstico y pocas lecturas y piezas. Pista te da la mejor lectura siguiente por 25 puntos; las de seguridad son gratis. Si dices una falla sin medir, o te la dice una pista, ganas como máximo una estrella.

# tip-controls-ladder-heading = Read the ladder
tip-controls-ladder-heading = Lee el diagrama

# tip-controls-ladder = Each rung runs from the left rail, through contacts and one load, to the right. Tap a point on it to find that screw on the equipment.
tip-controls-ladder = Cada peldaño va del riel izquierdo al derecho, pasando por contactos y una carga. Toca uno de sus puntos para hallar ese tornillo en el equipo.

# tip-controls-lockout-heading = Lock out and prove dead
tip-controls-lockout-heading = Bloquea y comprueba

# tip-controls-lockout = Switch off and lock. In the panel, read a live bus, each breaker screw to ground and to the others, and then the bus again.
tip-controls-lockout = Apaga y bloquea. En el panel, mide un bus energizado, cada tornillo del breaker a tierra y a los demás, y otra vez el bus.

# tip-controls-wire-heading = Wire screw to screw
tip-controls-wire-heading = De tornillo a tornillo

# tip-controls-wire = Drag from one screw to another. Join them again to take the wire off. In a large job, tap a name on the ladder to bring that device up close.
tip-controls-wire = Arrastra de un tornillo a otro. Únelos otra vez para quitar el alambre. En un trabajo grande, toca un nombre del diagrama para ver de cerca ese aparato.

# tip-controls-buttons-heading = Try it
tip-controls-buttons-heading = Pruébalo

# tip-controls-buttons = With the power on, a button stays down only while you hold it, and you can hold two. Tap Hold to keep one down while you use the meter.
tip-controls-buttons = Con corriente, un botón queda presionado solo mientras lo tocas, y puedes tocar dos. Usa Fijar para dejar uno presionado mientras mides.

# tip-controls-inspector-heading = Call the inspector
tip-controls-inspector-heading = Llama al inspector

# tip-controls-inspector = The inspector tries every order of presses. Any wiring that behaves and is safe passes. A failure comes with the presses that show it.
tip-controls-inspector = El inspector prueba cada secuencia de botones. Pasa todo alambrado que funcione bien y sea seguro. Si falla, verás los pasos que lo muestran.

# tip-controls-trouble-heading = Troubleshoot
tip-controls-trouble-heading = Busca fallas

# tip-controls-trouble = Each job that you finish opens a trouble call, on the job list's Trouble tabs. Find the fault with the meter, name it, lock out, and repair it.
tip-controls-trouble = Cada trabajo que terminas abre un reporte de falla, en las pestañas Fallas de la lista. Halla la falla con el multímetro, dila, bloquea y repárala.

# tip-lab-order-heading = Read the work order
tip-lab-order-heading = Lee la orden

# tip-lab-order = There is no drawing to copy and no clock. Any wiring passes if it does what the customer wants and meets the code.
tip-lab-order = No hay plano que copiar ni reloj. Pasa todo alambrado que haga lo que pide el cliente y cumpla el código.

# tip-lab-cable-heading = Run the cable
tip-lab-cable-heading = Pasa el cable

# tip-lab-cable = Choose a cable and drag from box to box. Use the lightest one that does the job. In the first jobs the cables are already run.
tip-lab-cable = Elige un cable y arrastra de caja a caja. Usa el más ligero que sirva. En los primeros trabajos, los cables ya están puestos.

# tip-lab-lockout-heading = Lock out, then prove it dead
tip-lab-lockout-heading = Bloquea y luego comprueba

# tip-lab-lockout = Open the panel and lock the breaker off. Meter the known live outlet, then each breaker screw to a bar, then the live outlet again.
tip-lab-lockout = Abre el panel y bloquea el breaker en OFF. Mide la toma energizada conocida, cada tornillo del breaker a una barra, y otra vez la toma.

# tip-lab-land-heading = Land and splice
tip-lab-land-heading = Conecta y empalma

# tip-lab-land = Tap a box to open it. Drag a wire's end to a screw to land it, or to another end or a connector to splice it. Drag an end away to take it off.
tip-lab-land = Toca una caja para abrirla. Arrastra el extremo de un alambre a un tornillo para conectarlo, a otro extremo o conector para empalmarlo, o afuera para quitarlo.

# tip-lab-pigtail-heading = One wire to a screw
tip-lab-pigtail-heading = Un alambre por tornillo

# tip-lab-pigtail = When several wires need one screw, splice them. Then drag from the connector to the screw to add a pigtail.
tip-lab-pigtail = Si varios alambres van al mismo tornillo, empálmalos. Luego arrastra del conector al tornillo para poner un pigtail.

# tip-lab-finish-heading = Caps, tape and tabs
tip-lab-finish-heading = Tapas, cinta y pestañas

# tip-lab-finish = Tap a lone end to cap it. Tape re-marks a white that is used as a hot. Tap a receptacle's tab to break it off.
tip-lab-finish = Toca un extremo suelto para taparlo. Cinta marca un blanco que se usa como vivo. Toca la pestaña de una toma para romperla.

# tip-lab-inspector-heading = Call the inspector
tip-lab-inspector-heading = Llama al inspector

# tip-lab-inspector = The inspector tries every switch and tags each box that fails, with the reason. Fix it and call again. A failed inspection costs points.
tip-lab-inspector = El inspector prueba cada interruptor y etiqueta cada caja que no pasa, con el motivo. Corrige y vuelve a llamarlo. Una inspección fallida cuesta puntos.

# duct-running = Running the blower…
duct-running = Corre el aire…

# duct-supply-passes = The run is tight, and every register gets its air.
duct-supply-passes = No hay fugas, y cada rejilla recibe su aire.

# duct-return-passes = The run is tight, and every grille draws its air.
duct-return-passes = No hay fugas, y cada rejilla de retorno jala su aire.

# duct-not-connected = No duct reaches this room, so it goes without its { $cfm } CFM.
duct-not-connected = Ningún ducto llega a este cuarto: le faltan sus { $cfm } CFM.

# duct-open-supply = Air blows out of this open end, and the rooms go short. Every opening must be joined.
duct-open-supply = El aire se sale por este extremo abierto y falta en los cuartos. Toda abertura debe ir conectada.

# duct-open-return = The blower pulls dusty air in at this open end, instead of from the rooms.
duct-open-return = El ventilador jala aire con polvo por este extremo abierto, y no de los cuartos.

# duct-reducer-backward =
#     { $leaks ->
#         [yes] This reducer is backward, so its joints leak.
#        *[no] This reducer is backward, and necks the run down for nothing.
#     } Its large end must face the air handler.
duct-reducer-backward =
    { $leaks ->
        [yes] Este reductor está al revés, y sus juntas tienen fugas.
       *[no] Este reductor está al revés y estrecha el ducto sin razón.
    } Su lado grande va hacia la manejadora de aire.

# duct-size-mismatch = This joint leaks: { $first } in meets { $second } in. Match the sizes, or use a reducer.
duct-size-mismatch = Esta junta tiene fuga: une { $first } pulg con { $second } pulg. Iguala las medidas o usa un reductor.

# duct-undersized = This { $kind } must pass { $load } CFM, but { $size } in is good for about { $most }. It chokes the run.
duct-undersized = { $kind }: debe pasar { $load } CFM, pero { $size } pulg da para unos { $most }. Ahoga el flujo.

# duct-collar = collar
duct-collar = Collarín

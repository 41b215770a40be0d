### Pipe & Duct: what a test of a duct run finds. Sizes are in inches.

duct-running = Running the blower…
duct-supply-passes = The run is tight, and every register gets its air.
duct-return-passes = The run is tight, and every grille draws its air.
duct-not-connected = No duct reaches this room, so it goes without its { $cfm } CFM.
duct-open-supply = Air blows out of this open end, and the rooms go short. Every opening must be joined.
duct-open-return = The blower pulls dusty air in at this open end, instead of from the rooms.
duct-reducer-backward =
    { $leaks ->
        [yes] This reducer is backward, so its joints leak.
       *[no] This reducer is backward, and necks the run down for nothing.
    } Its large end must face the air handler.
duct-size-mismatch = This joint leaks: { $first } in meets { $second } in. Match the sizes, or use a reducer.
# $kind is duct-collar, or a kind of fitting from pipe.ftl.
duct-undersized = This { $kind } must pass { $load } CFM, but { $size } in is good for about { $most }. It chokes the run.
duct-collar = collar

//! Correctly drawn circuits, from one outlet to a sub-panel with branches.

use tradebench_circuit::DeviceId;

use crate::job::*;

/// Every job begins with it.
pub const MAIN_PANEL: DeviceId = DeviceId(0);

pub fn all() -> Vec<Job> {
    vec![
        outlet(),
        switched_light(),
        daisy_chain(),
        gfci(),
        fan(),
        three_way(),
        three_way_through_a_box(),
        outlet_240(),
        charger(),
        multiwire(),
        workshop(),
        two_circuits(),
    ]
}

pub fn outlet() -> Job {
    Job::new(
        &[("P", panel(&[single(20)])), ("R", OUTLET)],
        "P.K0 R.H black 12 50; P.N R.N white 12 50; P.G R.G green 12 50",
    )
}

pub fn switched_light() -> Job {
    Job::new(
        &[("P", panel(&[single(15)])), ("S", Kind::Switch), ("L", LAMP)],
        "P.K0 S.C black 14 25; S.S L.H black 14 10; P.N L.N white 14 35;
         P.G S.G green 14 25; S.G L.G green 14 10",
    )
}

pub fn daisy_chain() -> Job {
    let last = Kind::Outlet { load_ohms: None };
    Job::new(
        &[("P", panel(&[single(20)])), ("R1", OUTLET), ("R2", last)],
        "P.K0 R1.H black 12 30; P.N R1.N white 12 30; P.G R1.G green 12 30;
         R1.H R2.H black 12 10; R1.N R2.N white 12 10; R1.G R2.G green 12 10",
    )
}

pub fn gfci() -> Job {
    Job::new(
        &[("P", panel(&[single(20)])), ("F", GFCI), ("R", OUTLET)],
        "P.K0 F.lineH black 12 50; P.N F.lineN white 12 50; P.G F.G green 12 50;
         F.loadH R.H black 12 25; F.loadN R.N white 12 25; F.G R.G green 12 25",
    )
}

pub fn fan() -> Job {
    let fan = Kind::Fan { fan_ohms: Some(200.0), light_ohms: None };
    Job::new(
        &[("P", panel(&[single(15)])), ("S1", Kind::Switch), ("S2", Kind::Switch), ("F", fan)],
        "P.K0 S1.C black 14 25; S1.C S2.C black 14 1; S1.S F.fan black 14 10;
         S2.S F.light red 14 10; P.N F.N white 14 35;
         P.G S1.G green 14 25; S1.G S2.G green 14 1; S2.G F.G green 14 10",
    )
}

pub fn three_way() -> Job {
    let switch = Kind::ThreeWay;
    Job::new(
        &[("P", panel(&[single(15)])), ("S1", switch.clone()), ("S2", switch), ("L", LAMP)],
        "P.K0 S1.C black 14 25; S1.T1 S2.T1 black 14 25; S1.T2 S2.T2 red 14 25;
         S2.C L.H black 14 10; P.N L.N white 14 60;
         P.G S1.G green 14 25; S1.G S2.G green 14 25; S2.G L.G green 14 10",
    )
}

pub fn three_way_through_a_box() -> Job {
    Job::new(
        &[
            ("P", panel(&[single(15)])),
            ("S1", Kind::ThreeWay),
            ("J", splices(4)),
            ("S2", Kind::ThreeWay),
            ("L", LAMP),
        ],
        "P.K0 S1.C black 14 25; S1.T1 J.0 blue 14 10; S1.T2 J.1 red 14 10;
         J.0 S2.T1 blue 14 10; J.1 S2.T2 red 14 10; S2.C L.H black 14 10;
         P.N J.2 white 14 35; J.2 L.N white 14 20;
         P.G S1.G green 14 25; S1.G J.3 green 14 10; J.3 S2.G green 14 10; S2.G L.G green 14 10",
    )
}

pub fn outlet_240() -> Job {
    Job::new(
        &[("P", panel(&[double(50)])), ("R", Kind::Outlet240 { load_ohms: None })],
        "P.K0a R.X black 6 50; P.K0b R.Y red 6 50; P.N R.N white 6 50; P.G R.G green 10 50",
    )
}

/// 240 V through a GFCI breaker and a disconnect.
pub fn charger() -> Job {
    Job::new(
        &[
            ("P", panel(&[with_gfci(double(50))])),
            ("D", Kind::Disconnect),
            ("R", Kind::Outlet240 { load_ohms: Some(6.0) }),
        ],
        "P.K0a D.lineA black 6 40; P.K0b D.lineB red 6 40; P.K0n D.N white 6 40;
         P.G D.G green 10 40; D.loadA R.X black 6 5; D.loadB R.Y red 6 5; D.N R.N white 6 5;
         D.G R.G green 10 5",
    )
}

/// Two outlets on opposite legs, sharing a neutral at box `J`: X, Y, N and G are splices 0 to 3.
pub fn multiwire() -> Job {
    Job::new(
        &[("P", panel(&[double(20)])), ("J", splices(4)), ("R1", OUTLET), ("R2", OUTLET)],
        "P.K0a J.0 black 12 50; P.K0b J.1 red 12 50; P.N J.2 white 12 50; P.G J.3 green 12 50;
         J.0 R1.H black 12 0; J.2 R1.N white 12 0; J.3 R1.G green 12 0;
         J.1 R2.H red 12 0; J.2 R2.N white 12 0; J.3 R2.G green 12 0",
    )
}

/// Sub-panel `U` with an outlet and a switched light, beside an outlet `M` on the main panel.
pub fn workshop() -> Job {
    Job::new(
        &[
            ("P", panel(&[double(60), single(20)])),
            ("U", sub_panel(&[single(20), on_leg_b(15)])),
            ("R", OUTLET),
            ("S", Kind::Switch),
            ("L", LAMP),
            ("M", OUTLET),
        ],
        "P.K0a U.MA black 6 100; P.K0b U.MB red 6 100; P.N U.N white 6 100; P.G U.G green 10 100;
         U.K0 R.H black 12 20; U.N R.N white 12 20; U.G R.G green 12 20;
         U.K1 S.C black 14 15; S.S L.H black 14 10; U.N L.N white 14 25;
         U.G S.G green 14 15; S.G L.G green 14 10;
         P.K1 M.H black 12 30; P.N M.N white 12 30; P.G M.G green 12 30",
    )
}

/// A 20 A outlet and a 15 A light on one leg, and a spare 30 A breaker.
pub fn two_circuits() -> Job {
    Job::new(
        &[("P", panel(&[single(20), single(15), single(30)])), ("R", OUTLET), ("L", LAMP)],
        "P.K0 R.H black 12 50; P.N R.N white 12 50; P.G R.G green 12 50;
         P.K1 L.H black 14 30; P.N L.N white 14 30; P.G L.G green 14 30",
    )
}

//! Circuits with more in them than resistors and one sound supply.

use crate::job::*;

/// 12 Ω on leg A and 144 Ω on leg B, with no wire to speak of.
pub fn lost_neutral(earth_ohms: f64) -> Job {
    let service = Kind::LostNeutral { breakers: vec![single(20), on_leg_b(20)], earth_ohms };
    let job = Job::new(&[("P", service), ("R", OUTLET), ("L", LAMP)], "P.K0 R.H; P.N R.N; P.K1 L.H; P.N L.N");
    job.plug("R", 12.0).plug("L", 144.0)
}

/// Fifty feet of cable, whose ground ends in a cap beside the panel.
pub fn floating_ground() -> Job {
    Job::new(
        &[("P", panel(&[single(20)])), ("J", splices(1)), ("R", OUTLET)],
        "P.K0 R.H black 12 50 cable=1; R.N P.N white 12 50 cable=1; J.0 R.G green 12 50 cable=1",
    )
}

/// A 16 Ω chime on a transformer.
pub fn doorbell() -> Job {
    let devices = [("P", panel(&[single(15)])), ("T", Kind::Transformer), ("L", LAMP)];
    Job::new(&devices, "P.K0 T.H1; P.N T.H2; T.X1 L.H; T.X2 L.N").plug("L", 16.0)
}

/// A turning motor on 208Y/120, through 50 ft of 12 AWG.
pub fn motor() -> Job {
    Job::new(
        &[("Y", Kind::Wye), ("M", Kind::TurningMotor)],
        "Y.L1 M.T1 black 12 50; Y.L2 M.T2 red 12 50; Y.L3 M.T3 blue 12 50",
    )
}

/// A start button (off), a stop button, and a relay that seals itself in and lights a lamp.
pub fn start_stop() -> Job {
    let (stop, start) = (("STOP", Kind::Switch), ("START", Kind::Switch));
    Job::new(
        &[("P", panel(&[single(15)])), stop, start, ("K", Kind::Relay), ("L", LAMP)],
        "P.K0 STOP.C; STOP.S START.C; START.S K.A1; K.A2 P.N;
         STOP.S K.NO1; K.NO2 K.A1; K.NO2 L.H; L.N P.N",
    )
    .flip("START")
}

/// A motor that starts and stops by itself, and a transformer across two of its lines.
pub fn three_phase_panel(volts: u16) -> Job {
    Job::new(
        &[("P", Kind::ThreePhasePanel { volts }), ("M", Kind::Motor), ("T", Kind::Transformer), ("L", LAMP)],
        "P.K0a M.T1 black 12 50; P.K0b M.T2 red 12 50; P.K0c M.T3 blue 12 50;
         P.K0a T.H1 black 14 5; P.K0b T.H2 red 14 5; T.X1 L.H red 14 5; L.N T.X2 white 14 5; T.X2 P.G green 14 5",
    )
}

//! Sixteen reference circuits. Every figure is ngspice's.

use tradebench_circuit::Function::{Clamp, Imbalance, Loz, Ohms, Vac};
use tradebench_circuit::TripCause;

use crate::job::*;
use crate::jobs::*;

/// Each trip, as the device that it happened in and its cause.
#[track_caller]
fn trips(job: Job, expected: &[(&str, TripCause)]) -> Job {
    let found: Vec<_> = job.trips().iter().map(|it| (it.protector.device(), it.cause)).collect();
    let expected: Vec<_> = expected.iter().map(|&(name, cause)| (job.id(name), cause)).collect();
    assert_eq!(found, expected);
    job
}

#[track_caller]
fn holds(job: Job) -> Job {
    trips(job, &[])
}

/// The outlet circuit, with a splice `J.0` to land one of its wires on.
fn outlet_with_splice(wires: &str) -> Job {
    Job::new(&[("P", panel(&[single(20)])), ("R", OUTLET), ("J", splices(1))], wires)
}

#[test]
fn healthy_outlet() {
    holds(outlet()).reads(&[
        (Vac, "R.H R.N", "120.0 V"),
        (Vac, "R.H R.G", "120.0 V"),
        (Vac, "R.N R.G", "0.0 V"),
    ]);
    holds(outlet().plug("R", 12.0)).reads(&[
        (Vac, "R.H R.N", "117.7 V"),
        (Vac, "R.H R.G", "118.7 V"),
        (Vac, "R.N R.G", "0.9 V"),
        (Clamp, "P.K0 R.H", "9.81 A"),
    ]);
    holds(outlet().plug("R", 12.0).handle_off())
        .reads(&[(Vac, "R.H R.G", "0.0 V"), (Vac, "P.A P.G", "120.0 V")]);
}

#[test]
fn open_hot() {
    let job = outlet_with_splice("P.K0 J.0 black 12 50; P.N R.N white 12 50; P.G R.G green 12 50");
    holds(job.plug("R", 12.0)).reads(&[
        (Vac, "R.H R.N", "0.0 V"),
        (Vac, "R.H R.G", "0.0 V"),
        (Vac, "R.N R.G", "0.0 V"),
        (Vac, "P.K0 P.N", "120.0 V"),
        (Vac, "J.0 R.G", "120.0 V"),
    ]);
}

#[test]
fn open_neutral_without_a_load() {
    holds(outlet().pull("P.N R.N")).reads(&[
        (Vac, "R.H R.N", "0.0 V"),
        (Vac, "R.H R.G", "120.0 V"),
        (Vac, "R.N R.G", "0.0 V"),
        (Loz, "R.H R.N", "0.0 V"),
        (Loz, "R.H R.G", "120.0 V"),
    ]);
}

#[test]
fn open_neutral_with_a_load() {
    holds(outlet().pull("P.N R.N").plug("R", 144.0)).reads(&[
        (Vac, "R.H R.N", "0.0 V"),
        (Vac, "R.H R.G", "120.0 V"),
        (Vac, "R.N R.G", "120.0 V"),
        (Loz, "R.N R.G", "114.5 V"),
    ]);
}

#[test]
fn open_ground() {
    holds(outlet().pull("P.G R.G").plug("R", 12.0)).reads(&[
        (Vac, "R.H R.N", "117.7 V"),
        (Vac, "R.H R.G", "0.0 V"),
        (Vac, "R.N R.G", "0.0 V"),
        (Loz, "R.H R.G", "0.0 V"),
        (Clamp, "P.K0 R.H", "9.81 A"),
    ]);
}

#[test]
fn reversed_polarity() {
    holds(outlet().exchange("R.H", "R.N").plug("R", 12.0)).reads(&[
        (Vac, "R.H R.N", "117.7 V"),
        (Vac, "R.H R.G", "0.9 V"),
        (Vac, "R.N R.G", "118.7 V"),
        (Clamp, "P.K0 R.N", "9.81 A"),
    ]);
}

#[test]
fn loose_neutral() {
    let job = outlet_with_splice(
        "P.K0 R.H black 12 50; P.N J.0 white 12 50; J.0 R.N white 12 0 loose=1; P.G R.G green 12 50",
    );
    holds(job.clone()).reads(&[
        (Vac, "R.H R.N", "120.0 V"),
        (Vac, "R.H R.G", "120.0 V"),
        (Vac, "R.N R.G", "0.0 V"),
    ]);
    holds(job.clone().plug("R", 144.0)).reads(&[(Vac, "R.H R.N", "119.0 V"), (Vac, "R.N R.G", "0.9 V")]);
    holds(job.plug("R", 12.0)).reads(&[
        (Vac, "R.H R.N", "108.8 V"),
        (Vac, "R.H R.G", "118.8 V"),
        (Vac, "R.N R.G", "9.9 V"),
        (Vac, "R.N J.0", "9.1 V"),
        (Clamp, "P.K0 R.H", "9.07 A"),
    ]);
}

#[test]
fn hot_to_ground_short() {
    let job = trips(outlet().wire("R.H R.G"), &[("P", TripCause::ShortCircuit)]);
    job.reads(&[(Clamp, "P.K0 R.H", "515 A")]);
    assert!((job.trips()[0].amps - 515.0).abs() < 0.5);
    job.settled().reads(&[
        (Vac, "R.H R.G", "0.0 V"),
        (Ohms, "R.H R.G", "0.00 Ω"),
        (Ohms, "P.K0 P.G", "0.19 Ω"),
    ]);
}

#[test]
fn full_load_and_overload() {
    holds(outlet().plug("R", 6.0)).reads(&[(Vac, "R.H R.N", "115.5 V"), (Clamp, "P.K0 R.H", "19.25 A")]);
    trips(outlet().plug("R", 4.0), &[("P", TripCause::Overload)])
        .reads(&[(Vac, "R.H R.N", "113.4 V"), (Clamp, "P.K0 R.H", "28.35 A")]);
}

#[test]
fn three_way_pair() {
    holds(three_way()).reads(&[
        (Vac, "L.H L.N", "119.8 V"),
        (Vac, "S2.T1 S2.G", "119.9 V"),
        (Vac, "S2.T2 S2.G", "0.0 V"),
        (Loz, "S2.T2 S2.G", "0.0 V"),
    ]);
    holds(three_way().flip("S2")).reads(&[
        (Vac, "L.H L.N", "0.0 V"),
        (Vac, "S2.T1 S2.G", "120.0 V"),
        (Vac, "S2.T2 S2.G", "0.0 V"),
    ]);
    holds(three_way().flip("S1")).reads(&[
        (Vac, "L.H L.N", "0.0 V"),
        (Vac, "S2.T1 S2.G", "0.0 V"),
        (Vac, "S2.T2 S2.G", "120.0 V"),
    ]);
    holds(three_way().flip("S1").flip("S2")).reads(&[
        (Vac, "L.H L.N", "119.8 V"),
        (Vac, "S2.T1 S2.G", "0.0 V"),
        (Vac, "S2.T2 S2.G", "119.9 V"),
    ]);
}

#[test]
fn gfci_with_line_and_load_reversed() {
    holds(gfci()).reads(&[(Vac, "F.faceH F.faceN", "120.0 V"), (Vac, "R.H R.N", "120.0 V")]);
    let reversed = gfci().exchange("F.lineH", "F.loadH").exchange("F.lineN", "F.loadN");
    trips(reversed, &[("F", TripCause::FedThroughLoad)]).settled().reads(&[
        (Vac, "F.loadH F.loadN", "120.0 V"),
        (Vac, "F.lineH F.lineN", "0.0 V"),
        (Vac, "F.faceH F.faceN", "0.0 V"),
        (Vac, "R.H R.N", "0.0 V"),
    ]);
}

#[test]
fn gfci_with_neutral_touching_ground() {
    let job = gfci().wire("R.N R.G");
    trips(job.clone().plug("R", 144.0), &[("F", TripCause::Imbalance)]).reads(&[(
        Imbalance,
        "F.lineH F.lineN",
        "416 mA",
    )]);
    let job = trips(job, &[("F", TripCause::NeutralGroundLoop)]);
    job.reads(&[(Imbalance, "F.lineH F.lineN", "0.0 mA")]);
    let job = job.settled();
    job.reads(&[(Vac, "F.lineH F.lineN", "120.0 V"), (Vac, "R.H R.N", "0.0 V")]);
    let job = job.handle_off();
    job.reads(&[(Ohms, "F.loadN F.G", "0.10 Ω"), (Ohms, "F.loadN F.lineN", "0.29 Ω")]);
    job.pull("R.N R.G").reads(&[(Ohms, "F.loadN F.G", "OL")]);
}

#[test]
fn opposite_legs() {
    holds(outlet_240()).reads(&[
        (Vac, "R.X R.Y", "240.0 V"),
        (Vac, "R.X R.N", "120.0 V"),
        (Vac, "R.Y R.N", "120.0 V"),
        (Vac, "R.Y R.G", "120.0 V"),
    ]);
    holds(outlet_240().plug("R", 6.0)).reads(&[
        (Vac, "R.X R.Y", "236.5 V"),
        (Clamp, "P.K0a R.X", "39.41 A"),
        (Clamp, "P.N R.N", "0.00 A"),
    ]);
}

#[test]
fn multiwire_circuit_with_a_lost_neutral() {
    let job = holds(multiwire().plug("R1", 12.0).plug("R2", 144.0));
    job.reads(&[
        (Vac, "J.0 J.2", "117.8 V"),
        (Vac, "J.1 J.2", "120.9 V"),
        (Vac, "J.2 J.3", "0.9 V"),
        (Clamp, "P.N J.2", "8.98 A"),
    ]);
    holds(job.replace("P.N J.2 white 12 50 broken")).reads(&[
        (Vac, "J.0 J.2", "18.4 V"),
        (Vac, "J.1 J.2", "221.2 V"),
        (Vac, "J.2 J.3", "101.4 V"),
        (Clamp, "P.N J.2", "0.00 A"),
        (Clamp, "P.K0a J.0", "1.54 A"),
    ]);
}

#[test]
fn sub_panel_with_a_bond() {
    let separate = Job::new(
        &[("P", panel(&[double(60)])), ("U", sub_panel(&[])), ("R", OUTLET)],
        "P.K0a U.MA black 6 100; P.K0b U.MB red 6 100; P.N U.N white 6 100; P.G U.G green 10 100;
         U.MA R.H; U.N R.N",
    )
    .plug("R", 8.0);
    let bonded = separate.clone().wire("U.N U.G");
    holds(separate.clone()).reads(&[
        (Vac, "U.MA U.N", "118.0 V"),
        (Vac, "U.N U.G", "0.7 V"),
        (Clamp, "P.N U.N", "14.75 A"),
        (Clamp, "P.G U.G", "0.00 A"),
    ]);
    holds(bonded.clone()).reads(&[
        (Vac, "U.MA U.N", "118.2 V"),
        (Vac, "U.N U.G", "0.0 V"),
        (Clamp, "P.N U.N", "10.51 A"),
        (Clamp, "P.G U.G", "4.26 A"),
    ]);
    let separate = separate.handle_off();
    separate.reads(&[(Ohms, "U.N U.G", "0.17 Ω")]);
    separate.pull("P.N U.N").reads(&[(Ohms, "U.N U.G", "OL")]);
    bonded.handle_off().pull("P.N U.N").reads(&[(Ohms, "U.N U.G", "0.00 Ω")]);
}

#[test]
fn ohms_with_power_off() {
    let off = outlet().handle_off();
    off.reads(&[
        (Ohms, "P.K0 R.H", "0.10 Ω"),
        (Ohms, "R.H R.N", "OL"),
        (Ohms, "R.H R.G", "OL"),
        (Ohms, "R.N R.G", "0.19 Ω"),
    ]);
    off.clone().plug("R", 12.0).reads(&[(Ohms, "R.H R.N", "12.00 Ω"), (Ohms, "R.H R.G", "12.19 Ω")]);
    off.pull("P.N R.N").reads(&[(Ohms, "R.N R.G", "OL")]);
    for probes in ["P.K0 R.H", "R.H R.N", "R.H R.G", "R.N R.G", "P.G R.G", "P.N P.G"] {
        outlet().reads(&[(Ohms, probes, "LIVE")]);
    }
}

//! Capacitance, transformers, three phases and a lost service neutral, worked by hand.

use tradebench_circuit::Function::{Clamp, Loz, Ohms, Vac};
use tradebench_circuit::*;

use crate::job::*;
use crate::power_jobs::*;

#[test]
fn a_lost_service_neutral_raises_the_lightly_loaded_leg() {
    // The bar sits at (120/12.02 − 120/144.02) / (1/12.02 + 1/144.02 + 1/25) = 70.31 V from the tap.
    lost_neutral(25.0).reads(&[(Vac, "L.H L.N", "190.3 V"), (Vac, "R.H R.N", "49.6 V")]);
    // With no way back at all, the loads are in series: 240 V over 156.04 Ω.
    let no_earth = lost_neutral(f64::MAX);
    no_earth.reads(&[(Vac, "L.H L.N", "221.5 V"), (Vac, "R.H R.N", "18.5 V"), (Clamp, "P.N R.N", "1.54 A")]);
    lost_neutral(25.0).plug("R", 144.0).reads(&[(Vac, "L.H L.N", "120.0 V")]);
    assert!(matches!(lost_neutral(25.0).consequence(), Consequence::WrongVoltage { .. }));
}

#[test]
fn a_supply_that_floats_stays_centered() {
    // Only the leaks hold it, beside the 6,000 A that each leg could give.
    let job = lost_neutral(f64::MAX).bare().handle_off();
    let circuit = job.circuit();
    let solution = solve(&circuit, &job.positions).unwrap();
    for bus in ["P.A", "P.B"] {
        assert!((solution.volts_to_ground(job.at(bus)).unwrap() - 120.0).abs() < 1e-6);
    }
    job.reads(&[(Vac, "P.A P.B", "240.0 V"), (Vac, "P.A P.N", "0.0 V")]);
}

#[test]
fn a_floating_conductor_reads_a_ghost_that_loz_collapses() {
    // 1 nF is 0.377 µS to each neighbor: 120 × 0.377 / |0.1 + 0.754j|, and 120 × 0.377 µS × 3 kΩ.
    let job = floating_ground();
    job.reads(&[(Vac, "R.H R.G", "59.5 V"), (Vac, "R.N R.G", "59.5 V"), (Loz, "R.H R.G", "0.1 V")]);
    job.reads(&[(Loz, "R.H R.N", "120.0 V")]);
    job.clone().handle_off().reads(&[(Vac, "R.H R.G", "0.0 V"), (Ohms, "R.H R.G", "OL")]);
    job.clone().replace("J.0 R.G green 12 50 cable=2").reads(&[(Vac, "R.H R.G", "0.0 V")]);
    // Half of a broken wire is left: 120 × 0.188 / |0.1 + 0.377j|.
    job.replace("J.0 R.G green 12 50 broken cable=1").reads(&[(Vac, "R.H R.G", "58.0 V")]);
}

#[test]
fn a_transformer_sags_under_load() {
    // 16 V over 16 Ω, 1 Ω, and the primary's 80 Ω divided by 7.5².
    let job = doorbell();
    job.reads(&[(Vac, "L.H L.N", "13.9 V"), (Clamp, "T.X1 L.H", "0.87 A"), (Clamp, "P.K0 T.H1", "0.12 A")]);
    doorbell().pull("T.X1 L.H").reads(&[(Vac, "T.X1 T.X2", "16.0 V"), (Clamp, "P.K0 T.H1", "0.00 A")]);
    doorbell().plug("L", 0.0).reads(&[(Clamp, "T.X1 L.H", "6.60 A")]);
}

#[test]
fn a_secondary_floats_until_it_is_grounded() {
    doorbell().reads(&[(Vac, "T.X1 P.G", "0.0 V")]);
    let unloaded = doorbell().pull("T.X1 L.H");
    unloaded.clone().wire("T.X2 P.G").reads(&[(Vac, "T.X1 P.G", "16.0 V"), (Vac, "T.X1 T.H1", "104.0 V")]);
    unloaded.wire("T.X1 P.G").reads(&[(Vac, "T.X2 T.H1", "136.0 V")]);
}

#[test]
fn an_open_primary_passes_its_voltage_on() {
    // The core's 800 kΩ and the meter's 10 MΩ divide 120 V.
    let job = doorbell().pull("P.N T.H2; T.X1 L.H");
    job.reads(&[(Vac, "T.H2 P.N", "111.1 V"), (Vac, "T.X1 T.X2", "0.0 V")]);
}

#[test]
fn an_ohmmeter_sees_each_winding_alone() {
    let job = doorbell().pull("T.X1 L.H");
    job.reads(&[(Ohms, "T.X1 T.X2", "LIVE")]);
    let dead = job.handle_off();
    dead.reads(&[(Ohms, "T.H1 T.H2", "80.00 Ω"), (Ohms, "T.X1 T.X2", "1.00 Ω"), (Ohms, "T.H1 T.X1", "OL")]);
}

#[test]
fn three_phases_are_root_three_apart() {
    let job = Job::new(&[("Y", Kind::Wye), ("R", OUTLET), ("L", LAMP), ("J", splices(1))], "");
    job.reads(&[(Vac, "Y.L1 Y.L2", "207.8 V"), (Vac, "Y.L3 Y.N", "120.0 V"), (Ohms, "Y.N R.G", "LIVE")]);
    // Two equal loads, 120° apart, leave as much on the neutral as each draws.
    let loaded = job.wire("Y.L1 R.H; Y.L2 L.H; R.N J.0; L.N J.0; J.0 Y.N").plug("R", 11.98).plug("L", 11.98);
    loaded.reads(&[(Clamp, "Y.L1 R.H", "10.00 A"), (Clamp, "J.0 Y.N", "10.00 A")]);
}

#[test]
fn a_turning_motor_draws_more_when_it_loses_a_phase() {
    // Z is 11.547 Ω, and each line 0.1165 Ω. On two lines, 207.85 V meets Z + Z/6 and both lines.
    motor().reads(&[(Clamp, "Y.L1 M.T1", "10.29 A"), (Vac, "M.T1 M.T2", "205.8 V")]);
    motor().pull("Y.L3 M.T3").reads(&[(Clamp, "Y.L1 M.T1", "15.17 A")]);
    // Against its turning it shows Z/6.
    motor().exchange("M.T1", "M.T2").reads(&[(Clamp, "Y.L3 M.T3", "58.79 A")]);
}

#[test]
fn a_motor_on_a_wye_panel_turns_with_the_order_of_its_phases() {
    let state = |job: &Job| job.positions.state(job.id("M"));
    let running = three_phase_panel(120).settled();
    running.reads(&[(Clamp, "P.K0c M.T3", "10.29 A"), (Vac, "M.T1 M.T2", "205.8 V")]);
    assert_eq!(state(&running), Motor::FORWARD);
    assert_eq!(state(&running.clone().exchange("M.T1", "M.T3").settled()), Motor::REVERSE);
    assert_eq!(state(&running.clone().pull("P.K0c M.T3").settled()), Motor::FORWARD);
    assert_eq!(state(&running.handle_off().settled()), Motor::STOPPED);
}

#[test]
fn impossible_primitives_are_refused() {
    let refusal = |kind: Kind, spoil: &dyn Fn(&mut Device)| {
        let mut device = kind.build().device;
        spoil(&mut device);
        Circuit::new().add_device(device).unwrap_err()
    };
    for bad in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        let refusals = [
            refusal(Kind::Wye, &|it| it.sources[0].ohms = bad),
            refusal(Kind::Transformer, &|it| it.core.as_mut().unwrap().windings[1].volts = bad),
            refusal(Kind::Transformer, &|it| it.core.as_mut().unwrap().ohms = bad),
            refusal(Kind::Relay, &|it| it.coil.as_mut().unwrap().volts = bad),
        ];
        assert_eq!(refusals, [CircuitError::BadPowerRating; 4]);
    }
    assert_eq!(refusal(Kind::Relay, &|it| it.worked = Some(Worked::Toggle)), CircuitError::MisplacedCoil);
    assert_eq!(refusal(panel(&[]), &|it| it.lost_neutral_ohms = Some(-1.0)), CircuitError::BadResistance);
    let foreign = Kind::Relay.build().device.coil.unwrap().across;
    assert_eq!(refusal(panel(&[]), &|it| it.links.push(foreign)), CircuitError::MissingPin);
}

#[test]
fn an_answer_that_overflows_is_an_error() {
    let mut wye = Kind::Wye.build().device;
    wye.sources[0].volts = f64::MAX;
    let (mut circuit, mut positions) = (Circuit::new(), Positions::default());
    circuit.add_device(wye).unwrap();
    let probes = [circuit.terminals()[0], circuit.terminals()[1]];
    assert_eq!(read(&circuit, &positions, Vac, probes[0], probes[1]), Err(CircuitError::NoSolution));
    assert_eq!(settle(&circuit, &mut positions), Err(CircuitError::NoSolution));
}

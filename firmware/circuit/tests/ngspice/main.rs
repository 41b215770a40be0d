//! Readings against ngspice's, on random circuits and on named ones.

mod deck;
#[allow(dead_code, reason = "the model's tests use the rest")]
#[path = "../model/job.rs"]
mod job;
#[path = "../model/kinds.rs"]
mod kinds;
#[allow(dead_code, reason = "the model's tests use the rest")]
#[path = "../model/power_jobs.rs"]
mod power_jobs;
#[path = "../model/random.rs"]
mod random;

use std::collections::HashMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use fastrand::Rng;
use job::*;
use power_jobs::*;
use tradebench_circuit::*;

const CIRCUITS: u64 = 1000;

struct Case {
    name: String,
    circuit: Circuit,
    positions: Positions,
    function: Function,
    probes: [Terminal; 2],
}

fn random_cases(seed: u64, of: fn(u8, &mut Rng) -> Circuit) -> Vec<Case> {
    let mut rng = Rng::with_seed(seed);
    let circuit = of(12, &mut rng);
    let on = random::positions(&circuit, &mut rng);
    let mut off = on;
    off.set_main_breakers(&circuit, false);
    let mut anywhere = || [(); 2].map(|()| random::terminal(&circuit, &mut rng));
    let mut readings = vec![
        (Function::Vac, on, anywhere()),
        (Function::Loz, on, anywhere()),
        (Function::Ohms, off, anywhere()),
        (Function::Ohms, off, anywhere()),
    ];
    for wire in (0..2).filter_map(|_| rng.choice(circuit.wires())) {
        readings.push((Function::Clamp, on, [wire.from, wire.to]));
    }
    for (id, device) in circuit.devices() {
        if let Some(sensor) = device.ground_fault {
            readings.push((Function::Imbalance, on, sensor.line.map(|pin| id.pin(pin))));
        }
    }
    let case = |(index, (function, positions, probes))| Case {
        name: format!("c{seed}x{index}"),
        circuit: circuit.clone(),
        positions,
        function,
        probes,
    };
    readings.into_iter().enumerate().map(case).collect()
}

/// Volts between every two terminals of each job, and the current in every wire.
fn every_reading(jobs: &[Job]) -> Vec<Case> {
    let mut cases = Vec::new();
    for job in jobs {
        let circuit = job.circuit();
        let mut add = |function, probes| {
            let name = format!("j{}", cases.len());
            cases.push(Case { name, circuit: circuit.clone(), positions: job.positions, function, probes });
        };
        for (index, &a) in circuit.terminals().iter().enumerate() {
            for &b in &circuit.terminals()[..index] {
                add(Function::Vac, [a, b]);
                add(Function::Loz, [a, b]);
            }
        }
        for wire in circuit.wires() {
            add(Function::Clamp, [wire.from, wire.to]);
        }
    }
    cases
}

/// Runs every case in one process, and gives each one's reading by name. `write` gives a case's deck,
/// and the expression for its reading.
fn simulate(cases: &[Case], write: fn(&Case) -> (String, String)) -> HashMap<String, f64> {
    let run = format!("ngspice-{}-{}", std::process::id(), std::thread::current().name().unwrap_or_default());
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(run);
    fs::create_dir_all(&folder).unwrap();
    let mut script = String::from("batch\n.control\nset numdgt=10\n");
    for case in cases {
        let (name, (deck, expression)) = (&case.name, write(case));
        fs::write(folder.join(format!("{name}.cir")), deck + ".end\n").unwrap();
        writeln!(script, "source {name}.cir\nrun\nlet {name} = mag({expression})\nprint {name}").unwrap();
        writeln!(script, "destroy all\nremcirc").unwrap();
    }
    fs::write(folder.join("batch.cir"), script + "quit\n.endc\n.end\n").unwrap();
    let run = Command::new("ngspice").args(["-b", "batch.cir"]).current_dir(&folder).output();
    fs::remove_dir_all(&folder).unwrap();
    let printed = String::from_utf8_lossy(&run.expect("ngspice is on the PATH").stdout).into_owned();
    let values = printed.lines().filter_map(|line| line.split_once(" = "));
    values.filter_map(|(name, value)| Some((name.into(), value.trim().parse().ok()?))).collect()
}

/// Holds every case to ngspice, and counts by function the readings that are above zero.
#[track_caller]
fn compare(cases: &[Case], write: fn(&Case) -> (String, String)) -> HashMap<Function, u32> {
    let simulated = simulate(cases, write);
    let mut disagreements = Vec::new();
    let mut telling = HashMap::<Function, u32>::new();
    for case in cases {
        let [a, b] = case.probes;
        let reading = read(&case.circuit, &case.positions, case.function, a, b).unwrap();
        let expected = simulated.get(&case.name).copied().unwrap_or(f64::NAN);
        let agrees = match reading {
            Reading::Value(value, unit) => {
                let floor = if matches!(unit, Unit::Volts | Unit::Milliamps) { 0.1 } else { 0.01 };
                *telling.entry(case.function).or_default() += u32::from(value > floor);
                (value - expected).abs() <= f64::max(floor, expected * 0.001)
            }
            Reading::OverRange => expected > 40e6,
            Reading::Live => true,
            Reading::NoWire | Reading::NoGfci => false,
        };
        if !agrees {
            disagreements.push(format!("{}: {reading:?}, but ngspice has {expected}", case.name));
        }
    }
    assert!(disagreements.is_empty(), "{disagreements:#?}");
    // Agreement on zeros alone would prove little.
    assert!(!telling.is_empty() && telling.values().all(|&count| count > 0), "{telling:?}");
    println!("{} readings; above zero: {telling:?}", cases.len());
    telling
}

/// Each of the meter's five functions must read above zero `least` times.
fn compare_random(of: fn(u8, &mut Rng) -> Circuit, least: u32) {
    let cases: Vec<_> = (0..CIRCUITS).flat_map(|seed| random_cases(seed, of)).collect();
    let telling = compare(&cases, deck::write);
    assert!(telling.len() == 5 && telling.values().all(|&count| count >= least), "{telling:?}");
}

#[test]
#[ignore = "needs ngspice"]
fn a_thousand_random_houses_agree() {
    compare_random(random::circuit, 100);
}

#[test]
#[ignore = "needs ngspice"]
fn a_thousand_random_circuits_of_every_primitive_agree() {
    compare_random(random::with_every_primitive, 50);
}

#[test]
#[ignore = "needs ngspice"]
fn a_four_way_agrees_in_every_setting() {
    let (one, middle, other) = (("S1", Kind::ThreeWay), ("X", Kind::FourWay), ("S2", Kind::ThreeWay));
    let job = Job::new(
        &[("P", panel(&[single(15)])), one, middle, other, ("L", LAMP)],
        "P.K0 S1.C black 14 25 cable=1; P.G S1.G green 14 25 cable=1;
         S1.T1 X.in1 black 14 20 cable=2; S1.T2 X.in2 red 14 20 cable=2; S1.G X.G green 14 20 cable=2;
         X.out1 S2.T1 black 14 30 cable=3; X.out2 S2.T2 red 14 30 cable=3; X.G S2.G green 14 30 cable=3;
         S2.C L.H black 14 10 cable=4; S2.G L.G green 14 10 cable=4; P.N L.N white 14 85",
    );
    let settings = Settings::of(&job.blueprint);
    let in_setting = |positions| {
        let mut job = job.clone();
        job.positions = positions;
        job
    };
    let jobs: Vec<_> = settings.over(job.positions).map(in_setting).collect();
    let lit = jobs.iter().filter(|job| job.read(Function::Loz, "L.H L.N").value() > Some(100.0));
    assert_eq!((jobs.len(), lit.count()), (8, 4));
    compare(&every_reading(&jobs), deck::write);
}

#[test]
#[ignore = "needs ngspice"]
fn a_split_receptacle_agrees_with_its_tab_on_or_off_and_its_neutral_lost() {
    let multiwire = |hot_tab| {
        Job::new(
            &[("P", panel(&[double(20)])), ("D", Kind::Duplex { hot_tab, load_ohms: [12.0, 144.0] })],
            "P.K0a D.topH black 12 50 cable=1; P.K0b D.bottomH red 12 50 cable=1;
             P.N D.topN white 12 50 cable=1; P.G D.G green 12 50 cable=1",
        )
    };
    let jobs = [multiwire(false), multiwire(true), multiwire(false).pull("P.N D.topN")];
    compare(&every_reading(&jobs), deck::write);
}

#[test]
#[ignore = "needs ngspice"]
fn a_lost_service_neutral_agrees() {
    compare(&every_reading(&[lost_neutral(25.0), lost_neutral(1e9)]), deck::write);
}

#[test]
#[ignore = "needs ngspice"]
fn ghost_voltage_a_transformer_and_three_phases_agree() {
    let unbalanced = Job::new(
        &[("Y", Kind::Wye), ("R", OUTLET), ("L", LAMP), ("T", Kind::Transformer)],
        "Y.L1 R.H black 12 50; R.N Y.N white 12 50; Y.L2 L.H red 14 30; L.N Y.L3 blue 14 30;
         Y.L3 T.H1 blue 14 5; T.H2 R.N white 14 5; T.X2 Y.L1 black 14 5",
    );
    let jobs = [floating_ground(), doorbell(), doorbell().pull("P.N T.H2"), unbalanced.plug("R", 9.0)];
    compare(&every_reading(&jobs), deck::write);
}

#[test]
#[ignore = "needs ngspice"]
fn a_wye_panel_with_a_motor_and_a_transformer_agrees() {
    let running = three_phase_panel(120).settled();
    let jobs = [
        running.clone().pull("P.K0c M.T3"),
        running.clone().exchange("M.T1", "M.T2").settled(),
        running,
        // Neither has settled, so the motor is stalled.
        three_phase_panel(120).pull("P.K0c M.T3"),
        three_phase_panel(277),
    ];
    let mut cases = every_reading(&jobs);
    cases.retain(|case| case.function != Function::Loz);
    compare(&cases, deck::write);
}

#[test]
#[ignore = "needs ngspice"]
fn the_deck_that_the_benchmark_runs_agrees() {
    let jobs = [
        floating_ground(),
        lost_neutral(25.0),
        doorbell().wire("T.X2 P.G"),
        motor(),
        motor().pull("Y.L3 M.T3"),
    ];
    let mut cases = every_reading(&jobs);
    cases.retain(|case| case.function == Function::Vac);
    compare(&cases, |Case { circuit, positions, probes: [a, b], .. }| {
        (SpiceDeck::new(circuit, positions, *a, *b).unwrap().to_string(), "v(shown)".into())
    });
}

//! Random circuits against ngspice. The deck is written from the public netlist alone, and merges
//! nothing: every terminal is a node, and every wire and contact is a branch of its own.

#[path = "model/kinds.rs"]
mod kinds;
#[path = "model/random.rs"]
mod random;

use std::collections::HashMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use fastrand::Rng;
use tradebench_circuit::*;

const CIRCUITS: u64 = 1000;
/// ngspice cannot share a current around a loop of true zeros.
const CONTACT_OHMS: f64 = 1e-9;

struct Case {
    name: String,
    circuit: Circuit,
    positions: Positions,
    function: Function,
    probes: [Terminal; 2],
}

fn cases(seed: u64) -> Vec<Case> {
    let mut rng = Rng::with_seed(seed);
    let circuit = random::circuit(12, &mut rng);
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

/// One case as ngspice's input.
struct Deck<'a> {
    case: &'a Case,
    text: String,
    /// Branches are numbered, the circuit's wires first.
    branches: usize,
    /// The branches that are the two contacts of the GFCI being read.
    sensed: Vec<usize>,
}

impl<'a> Deck<'a> {
    /// The deck, and the expression that gives the reading.
    fn write(case: &'a Case) -> (String, String) {
        let mut deck = Self { case, text: "reading\n".into(), branches: 0, sensed: Vec::new() };
        for wire in case.circuit.wires() {
            let ohms = wire.feet * ohms_per_1000_feet(wire.awg) / 1000.0 + wire.joint_ohms;
            let to = if wire.broken { format!("end{}", deck.branches) } else { deck.node(wire.to) };
            deck.branch(&deck.node(wire.from), &to, ohms);
        }
        for (id, device) in case.circuit.devices() {
            deck.device(id, device);
        }
        for (index, &terminal) in case.circuit.terminals().iter().enumerate() {
            deck.line(format!("Rleak{index} {} 0 1e12", deck.node(terminal)));
        }
        // An ohmmeter's DC sees the windings as conductors.
        let volts = if case.function == Function::Ohms { 0 } else { 120 };
        deck.line(format!("Va lega tap {volts}\nVb tap legb {volts}\nRtap tap 0 1e12"));
        let expression = deck.meter();
        (deck.text + ".end\n", expression)
    }

    fn line(&mut self, line: String) {
        writeln!(self.text, "{line}").unwrap();
    }

    fn node(&self, terminal: Terminal) -> String {
        let circuit = &self.case.circuit;
        let mut mains = circuit.devices().filter(|(_, it)| it.supply.is_some());
        match mains.position(|(id, _)| id == terminal.device) {
            Some(0) if terminal.pin.side() == Side::Bar => "0".into(),
            Some(main) if terminal.pin.side() == Side::Bar => format!("bar{main}"),
            _ => format!("n{}", circuit.terminals().iter().position(|&it| it == terminal).unwrap()),
        }
    }

    /// A resistance written as V = R × I, which stays exact beside the leaks however small it is.
    fn branch(&mut self, from: &str, to: &str, ohms: f64) {
        let (n, ohms) = (self.branches, ohms.max(CONTACT_OHMS));
        self.line(format!("V{n} {from} mid{n} 0\nH{n} mid{n} {to} V{n} {ohms:e}"));
        self.branches += 1;
    }

    fn across(&mut self, id: DeviceId, [from, to]: [Pin; 2], ohms: Option<f64>) {
        if let Some(ohms) = ohms {
            self.branch(&self.node(id.pin(from)), &self.node(id.pin(to)), ohms);
        }
    }

    fn device(&mut self, id: DeviceId, device: &Device) {
        let Case { circuit, positions, probes, .. } = self.case;
        if device.supply.is_some() {
            let lugs = [device.bus(Leg::A), device.bus(Leg::B), device.bar(Role::Neutral)];
            for (source, pin) in ["lega", "legb", "tap"].into_iter().zip(lugs) {
                self.branch(source, &self.node(id.pin(pin.unwrap())), 0.02);
            }
        }
        for &screw in device.pins() {
            if screw.slot().is_some_and(|slot| screw.is(Role::Neutral) || positions.is_breaker_on(id, slot)) {
                self.across(id, [device.behind(screw).unwrap(), screw], Some(0.0));
            }
        }
        for &contact in device.closed_in(positions.state(id)).iter().chain(&device.links) {
            if probes.contains(&id.pin(contact[0])) {
                self.sensed.push(self.branches);
            }
            self.across(id, contact, Some(0.0));
        }
        for (load, ohms) in circuit.loads().filter(|(load, _)| load.device == id) {
            self.across(id, load.part.across, ohms);
        }
    }

    fn meter(&mut self) -> String {
        let [first, second] = self.case.probes;
        let [a, b] = self.case.probes.map(|probe| self.node(probe));
        self.line(format!("Emeter shown 0 {a} {b} 1"));
        match self.case.function {
            Function::Vac => self.branch(&a, &b, 10e6),
            Function::Loz => self.branch(&a, &b, 3e3),
            Function::Ohms => {
                self.line(format!("Imeter {b} {a} 1m"));
                return "v(shown)*1000".into();
            }
            Function::Clamp => {
                let mut wires = self.case.circuit.wires().iter();
                return format!("i(V{})", wires.position(|it| it.connects(first, second)).unwrap());
            }
            Function::Imbalance => {
                let currents: String = self.sensed.iter().map(|n| format!("+i(V{n})")).collect();
                return format!("1000*(0{currents})");
            }
        }
        "v(shown)".into()
    }
}

fn ohms_per_1000_feet(awg: Awg) -> f64 {
    let table = [
        (18, 7.77),
        (16, 4.89),
        (14, 3.07),
        (12, 1.93),
        (10, 1.21),
        (8, 0.764),
        (6, 0.491),
        (4, 0.308),
        (3, 0.245),
        (2, 0.194),
        (1, 0.154),
        (0, 0.122),
    ];
    table.iter().find(|(number, _)| *number == awg.number()).unwrap().1
}

/// Runs every case in one process, and gives each one's reading by name.
fn simulate(cases: &[Case]) -> HashMap<String, f64> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("ngspice-{}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    let mut script = String::from("batch\n.control\nset numdgt=10\n");
    for case in cases {
        let (name, (deck, expression)) = (&case.name, Deck::write(case));
        fs::write(folder.join(format!("{name}.cir")), deck).unwrap();
        writeln!(script, "source {name}.cir\nop\nlet {name} = abs({expression})\nprint {name}").unwrap();
        writeln!(script, "destroy all\nremcirc").unwrap();
    }
    fs::write(folder.join("batch.cir"), script + "quit\n.endc\n.end\n").unwrap();
    let run = Command::new("ngspice").args(["-b", "batch.cir"]).current_dir(&folder).output();
    fs::remove_dir_all(&folder).unwrap();
    let printed = String::from_utf8_lossy(&run.expect("ngspice is on the PATH").stdout).into_owned();
    let values = printed.lines().filter_map(|line| line.split_once(" = "));
    values.filter_map(|(name, value)| Some((name.into(), value.trim().parse().ok()?))).collect()
}

#[test]
#[ignore = "needs ngspice"]
fn a_thousand_random_circuits_agree() {
    let cases: Vec<_> = (0..CIRCUITS).flat_map(cases).collect();
    let simulated = simulate(&cases);
    let mut disagreements = Vec::new();
    let mut telling = HashMap::<Function, u32>::new();
    for case in &cases {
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
    println!("{} readings; above zero: {telling:?}", cases.len());
    assert!(telling.len() == 5 && telling.values().all(|&count| count >= 100), "{telling:?}");
}

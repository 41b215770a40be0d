//! A case as ngspice's input. The deck is written from the public netlist alone, and merges nothing:
//! every terminal is a node, and every wire and contact is a branch of its own.

use std::fmt::Write;

use tradebench_circuit::*;

use crate::Case;

/// ngspice cannot share a current around a loop of true zeros.
const CONTACT_OHMS: f64 = 1e-9;

/// The deck, with no `.end`, and the expression that gives the reading.
pub fn write(case: &Case) -> (String, String) {
    Deck::of(case)
}

struct Deck<'a> {
    case: &'a Case,
    text: String,
    /// Branches are numbered, the circuit's wires first.
    branches: usize,
    /// The branches that are the two contacts of the GFCI being read.
    sensed: Vec<usize>,
}

impl<'a> Deck<'a> {
    fn of(case: &'a Case) -> (String, String) {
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
        deck.cables();
        // An ohmmeter's DC sees every source as a conductor.
        deck.line("Va lega tap dc 0 ac 120\nVb tap legb dc 0 ac 120\nRtap tap 0 1e12".into());
        let analysis = if case.function == Function::Ohms { ".op" } else { ".ac lin 1 60 60" };
        deck.line(format!(".options noopac\n{analysis}"));
        let expression = deck.meter();
        (deck.text, expression)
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
        if let Some(Supply::Wye { volts }) = device.supply {
            for (leg, degrees) in [(Leg::A, 0), (Leg::B, -120), (Leg::C, 120)] {
                self.line(format!("Vphase{leg:?} phase{leg:?} tap dc 0 ac {volts} {degrees}"));
                self.branch(&format!("phase{leg:?}"), &self.node(id.pin(device.bus(leg).unwrap())), 0.02);
            }
            self.branch("tap", "0", 0.02);
        } else if device.supply.is_some() {
            let lugs = [device.bus(Leg::A), device.bus(Leg::B), device.bar(Role::Neutral)];
            for (source, pin) in ["lega", "legb", "tap"].into_iter().zip(lugs) {
                let ohms = if source == "tap" { device.lost_neutral_ohms } else { None };
                self.branch(source, &self.node(id.pin(pin.unwrap())), ohms.unwrap_or(0.02));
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
        for source in &device.sources {
            let (n, [raised, from]) = (self.branches, source.across.map(|pin| self.node(id.pin(pin))));
            self.line(format!("Vs{n} emf{n} {from} dc 0 ac {} {}", source.volts, source.degrees));
            self.branch(&format!("emf{n}"), &raised, source.ohms);
        }
        if let Some(coil) = device.coil {
            self.across(id, coil.across, Some(coil.ohms));
        }
        if let Some(motor) = &device.motor {
            self.motor(id, motor);
        }
        if let Some(core) = &device.core {
            self.transformer(id, core);
        }
    }

    /// A wye with a floating center, and Z/6 in each phase. Turning, each phase also drops 5Z/6 times its
    /// share of the current in the sequence that drives it. With no zero sequence that share is
    /// I/2 + j(next − last)/2√3, and an inductor of 1 Ω gives the j.
    fn motor(&mut self, id: DeviceId, motor: &Motor) {
        let (z, first) = (motor.volts / (3_f64.sqrt() * motor.amps), self.branches);
        let state = self.case.positions.state(id);
        let (share, order) = match state {
            Motor::STOPPED => (0.0, 0.0),
            Motor::FORWARD => (5.0 * z / 6.0, 1.0),
            _ => (5.0 * z / 6.0, -1.0),
        };
        for (phase, lead) in motor.leads.into_iter().enumerate() {
            let [n, next, last] = [0, 1, 2].map(|ahead| first + (phase + ahead) % 3);
            self.branch(&self.node(id.pin(lead)), &format!("back{n}"), z / 6.0 + share / 2.0);
            let henries = (std::f64::consts::TAU * 60.0).recip();
            self.line(format!("Fn{n} 0 j{n} V{next} 1\nFl{n} j{n} 0 V{last} 1\nLj{n} j{n} 0 {henries:e}"));
            self.line(format!("Eb{n} back{n} star{first} j{n} 0 {:e}", order * share / (2.0 * 3_f64.sqrt())));
        }
    }

    /// The textbook ideal transformer: the secondary copies the primary's voltage, and the primary the
    /// secondary's current. DC passes neither way.
    fn transformer(&mut self, id: DeviceId, core: &Core) {
        let [primary, secondary] = core.windings[..] else { panic!("{core:?}") };
        if self.case.function == Function::Ohms {
            self.across(id, primary.across, Some(primary.ohms));
            self.across(id, secondary.across, Some(secondary.ohms));
            return;
        }
        let [[h1, h2], [x1, x2]] = [primary, secondary].map(|it| it.across.map(|pin| self.node(id.pin(pin))));
        let (n, ratio) = (self.branches, secondary.volts / primary.volts);
        self.branch(&format!("x{n}"), &x1, secondary.ohms);
        self.branch(&h1, &format!("h{n}"), primary.ohms);
        self.branch(&format!("h{n}"), &h2, core.ohms);
        self.line(format!("E{n} x{n} {x2} h{n} {h2} {ratio}\nF{n} h{n} {h2} V{n} {ratio}"));
    }

    /// 20 pF a foot between each two wires of a cable, half at each end.
    fn cables(&mut self) {
        let wires = self.case.circuit.wires();
        for (index, a) in wires.iter().enumerate() {
            for b in wires[..index].iter().filter(|b| b.cable.is_some() && b.cable == a.cable) {
                let is_reversed = a.from.device != b.from.device
                    && (a.from.device == b.to.device || a.to.device == b.from.device);
                let beside = if is_reversed { [b.to, b.from] } else { [b.from, b.to] };
                for (near, far) in [a.from, a.to].into_iter().zip(beside) {
                    let (n, farads) = (self.text.len(), 10e-12 * a.feet.min(b.feet));
                    self.line(format!("C{n} {} {} {farads:e}", self.node(near), self.node(far)));
                }
            }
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

//! Builds circuits from short text. A wire is `FROM TO [COLOR AWG FEET]`, then optionally `broken`
//! or `loose=OHMS`, and `cable=NUMBER`; wires are separated by semicolons. A terminal is `DEVICE.PIN`.

use tradebench_circuit::*;

pub use crate::kinds::Kind;

pub const OUTLET: Kind = Kind::Outlet { load_ohms: None };
pub const GFCI: Kind = Kind::Gfci { load_ohms: None };
pub const LAMP: Kind = Kind::Light { load_ohms: Some(240.0) };

pub fn single(amps: u16) -> Breaker {
    Breaker { amps, poles: Poles::One(Leg::A), gfci: false }
}

pub fn on_leg_b(amps: u16) -> Breaker {
    Breaker { poles: Poles::One(Leg::B), ..single(amps) }
}

pub fn double(amps: u16) -> Breaker {
    Breaker { poles: Poles::Two, ..single(amps) }
}

pub fn with_gfci(breaker: Breaker) -> Breaker {
    Breaker { gfci: true, ..breaker }
}

pub fn panel(breakers: &[Breaker]) -> Kind {
    Kind::Panel { breakers: breakers.to_vec() }
}

pub fn sub_panel(breakers: &[Breaker]) -> Kind {
    Kind::SubPanel { breakers: breakers.to_vec() }
}

pub fn splices(splices: u8) -> Kind {
    Kind::JunctionBox { splices }
}

/// A circuit as drawn, and as it is now wired and switched.
#[derive(Clone)]
pub struct Job {
    names: Vec<String>,
    /// In the order of the blueprint's terminals.
    terminals: Vec<String>,
    pub blueprint: Circuit,
    pub wires: Vec<Wire>,
    pub positions: Positions,
}

impl Job {
    pub fn new(devices: &[(&str, Kind)], wires: &str) -> Self {
        let mut job = Self {
            names: devices.iter().map(|(name, _)| name.to_string()).collect(),
            terminals: Vec::new(),
            blueprint: Circuit::new(),
            wires: Vec::new(),
            positions: Positions::default(),
        };
        for (name, kind) in devices {
            let built = kind.build();
            built.add_to(&mut job.blueprint).unwrap();
            job.terminals.extend(built.names.iter().map(|pin| format!("{name}.{pin}")));
        }
        job = job.wire(wires);
        job.blueprint = job.blueprint.with_wires(&job.wires).unwrap();
        job
    }

    pub fn id(&self, name: &str) -> DeviceId {
        DeviceId(self.names.iter().position(|known| known == name).expect(name) as u8)
    }

    pub fn at(&self, terminal: &str) -> Terminal {
        self.blueprint.terminals()[self.terminals.iter().position(|known| known == terminal).expect(terminal)]
    }

    pub fn load(&self, name: &str) -> Load {
        self.blueprint.loads().find(|(load, _)| load.device == self.id(name)).unwrap().0
    }

    /// Adds wires. Unless stated, a wire is black 12 AWG of no length: direct contact.
    pub fn wire(mut self, wires: &str) -> Self {
        for text in wires.split(';').filter(|text| !text.trim().is_empty()) {
            let words: Vec<_> = text.split_whitespace().collect();
            let word = |index: usize, default| words.get(index).copied().unwrap_or(default);
            let is_named = |color: &Color| format!("{color:?}").to_lowercase() == word(2, "black");
            self.wires.push(Wire {
                from: self.at(words[0]),
                to: self.at(words[1]),
                color: Color::ALL.into_iter().find(is_named).expect(text),
                awg: word(3, "12").parse::<u8>().unwrap().try_into().unwrap(),
                feet: word(4, "0").parse().unwrap(),
                joint_ohms: word(5, "").strip_prefix("loose=").map_or(0.0, |n| n.parse().unwrap()),
                broken: word(5, "") == "broken",
                cable: words.iter().find_map(|word| word.strip_prefix("cable=")?.parse().ok()),
            });
        }
        self
    }

    /// Takes wires out, by their ends.
    pub fn pull(mut self, wires: &str) -> Self {
        for text in wires.split(';') {
            self.wires.remove(self.index(text));
        }
        self
    }

    pub fn index(&self, wire: &str) -> usize {
        let ends: Vec<_> = wire.split_whitespace().take(2).map(|end| self.at(end)).collect();
        self.wires.iter().position(|wire| wire.connects(ends[0], ends[1])).expect(wire)
    }

    /// Replaces wires with others between the same terminals. The new ones come last.
    pub fn replace(self, wires: &str) -> Self {
        self.pull(wires).wire(wires)
    }

    /// Exchanges whatever is landed on two terminals.
    pub fn exchange(mut self, a: &str, b: &str) -> Self {
        let (a, b) = (self.at(a), self.at(b));
        exchange(&mut self.wires, a, b);
        self
    }

    pub fn bare(mut self) -> Self {
        self.wires.clear();
        self
    }

    pub fn plug(mut self, name: &str, ohms: f64) -> Self {
        self.blueprint.set_load(self.load(name), Some(ohms)).unwrap();
        self
    }

    pub fn flip(mut self, name: &str) -> Self {
        self.positions.flip(&self.blueprint, self.id(name));
        self
    }

    pub fn breaker_off(mut self, panel: &str, slot: u8) -> Self {
        self.positions.set_breaker(self.id(panel), slot, false);
        self
    }

    pub fn handle_off(mut self) -> Self {
        self.positions.set_main_breakers(&self.blueprint, false);
        self
    }

    pub fn circuit(&self) -> Circuit {
        self.blueprint.with_wires(&self.wires).unwrap()
    }

    pub fn trips(&self) -> Vec<Trip> {
        settle(&self.circuit(), &mut self.positions.clone()).unwrap().to_vec()
    }

    pub fn settled(mut self) -> Self {
        settle(&self.circuit(), &mut self.positions).unwrap();
        self
    }

    pub fn read(&self, function: Function, probes: &str) -> Reading {
        let (a, b) = probes.split_once(' ').unwrap();
        read(&self.circuit(), &self.positions, function, self.at(a), self.at(b)).unwrap()
    }

    /// Checks that each reading is displayed as written, which holds it to half its last digit.
    #[track_caller]
    pub fn reads(&self, rows: &[(Function, &str, &str)]) -> &Self {
        for &(function, probes, shown) in rows {
            let reading = self.read(function, probes);
            assert_eq!(reading.to_string(), shown, "{function:?} {probes}: {reading:?}");
        }
        self
    }

    pub fn verdict(&self) -> Verdict {
        judge(&self.blueprint, &self.wires)
    }

    pub fn consequence(&self) -> Consequence {
        consequence(&self.blueprint, &self.wires).unwrap()
    }
}

pub fn exchange(wires: &mut [Wire], a: Terminal, b: Terminal) {
    for end in wires.iter_mut().flat_map(|wire| [&mut wire.from, &mut wire.to]) {
        if *end == a {
            *end = b;
        } else if *end == b {
            *end = a;
        }
    }
}

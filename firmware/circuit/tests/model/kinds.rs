//! The devices that the tests use, each built from primitives, with a short name for every pin.

use tradebench_circuit::*;

#[derive(Clone, Debug)]
pub enum Kind {
    Panel { breakers: Vec<Breaker> },
    SubPanel { breakers: Vec<Breaker> },
    Outlet { load_ohms: Option<f64> },
    Light { load_ohms: Option<f64> },
    Outlet240 { load_ohms: Option<f64> },
    Gfci { load_ohms: Option<f64> },
    Disconnect,
    Switch,
    ThreeWay,
    Fan { fan_ohms: Option<f64>, light_ohms: Option<f64> },
    JunctionBox { splices: u8 },
    LostNeutral { breakers: Vec<Breaker>, earth_ohms: f64 },
    Transformer,
    Wye,
    TurningMotor,
    ThreePhasePanel { volts: u16 },
    Motor,
    Relay,
    FourWay,
    Duplex { hot_tab: bool, load_ohms: [f64; 2] },
}

#[derive(Clone, Default)]
pub struct Built {
    pub device: Device,
    /// By pin. Breakers are `K0`, `K0a`, `K0b` and `K0n`; splices are plain numbers.
    pub names: Vec<String>,
    /// By load.
    ohms: Vec<Option<f64>>,
}

impl Built {
    pub fn add_to(&self, circuit: &mut Circuit) -> Result<DeviceId, CircuitError> {
        let device = circuit.add_device(self.device.clone())?;
        for (&part, &ohms) in self.device.loads.iter().zip(&self.ohms) {
            circuit.set_load(Load { device, part }, ohms)?;
        }
        Ok(device)
    }

    fn pin(&mut self, name: &str, role: Role, side: Side, leg: Option<Leg>) -> Pin {
        self.names.push(name.into());
        self.device.add_pin(Some(role), side, leg)
    }

    fn hot(&mut self, name: &str) -> Pin {
        self.pin(name, Role::Hot, Side::Line, None)
    }

    fn legs(&mut self, [a, b]: [&str; 2], side: Side) -> [Pin; 2] {
        [self.pin(a, Role::Hot, side, Some(Leg::A)), self.pin(b, Role::Hot, side, Some(Leg::B))]
    }

    fn hot_and_neutral(&mut self, prefix: &str, side: Side) -> [Pin; 2] {
        [("H", Role::Hot), ("N", Role::Neutral)]
            .map(|(name, role)| self.pin(&format!("{prefix}{name}"), role, side, None))
    }

    fn neutral(&mut self) -> Pin {
        self.pin("N", Role::Neutral, Side::Line, None)
    }

    fn ground(&mut self) {
        self.pin("G", Role::Ground, Side::Line, None);
    }

    fn load(&mut self, across: [Pin; 2], purpose: Purpose, ohms: Option<f64>) {
        self.device.loads.push(LoadPart { across, purpose, volts: 120, neutral: None });
        self.ohms.push(ohms);
    }

    fn toggles(&mut self, states: Vec<Vec<[Pin; 2]>>, pairs: Vec<[Pin; 2]>, colors: SwapColors) {
        self.ground();
        self.device.worked = Some(Worked::Toggle);
        self.device.states = states;
        self.device.swaps.push(Swap { pairs, colors });
    }

    fn panel(&mut self, buses: [&str; 2], breakers: &[Breaker]) -> [Pin; 2] {
        let buses = self.legs(buses, Side::Bus);
        self.pin("N", Role::Neutral, Side::Bar, None);
        self.pin("G", Role::Ground, Side::Bar, None);
        self.device.isolates = true;
        for (slot, &breaker) in breakers.iter().enumerate() {
            self.device.add_breaker(breaker);
            let hots: &[_] = if breaker.poles == Poles::Two { &["a", "b"] } else { &[""] };
            let screws = hots.iter().chain(breaker.gfci.then_some(&"n"));
            self.names.extend(screws.map(|screw| format!("K{slot}{screw}")));
        }
        buses
    }

    /// 120 V to 16 V, with windings of 80 Ω and 1 Ω.
    fn transformer(&mut self) {
        let primary = [self.hot("H1"), self.pin("H2", Role::Neutral, Side::Line, None)];
        let secondary =
            [self.pin("X1", Role::Hot, Side::Load, None), self.pin("X2", Role::Neutral, Side::Load, None)];
        let winding = |across, volts, ohms| Winding { across, volts, degrees: 0.0, ohms };
        self.device.core = Some(Core::of(vec![winding(primary, 120.0, 80.0), winding(secondary, 16.0, 1.0)]));
    }

    /// 208Y/120, with 0.02 Ω in each line.
    fn wye(&mut self) {
        let lines = ["L1", "L2", "L3"].map(|name| self.hot(name));
        let neutral = self.neutral();
        for (line, degrees) in lines.into_iter().zip([0.0, -120.0, 120.0]) {
            self.device.sources.push(Source { across: [line, neutral], volts: 120.0, degrees, ohms: 0.02 });
        }
    }

    /// 200 V and 10 A. It shows Z to the sequence that drives it, and Z/6 to the other: the three
    /// windings share a core that adds 5Z/6 to each.
    fn turning_motor(&mut self) {
        let z = 200.0 / (3_f64.sqrt() * 10.0);
        let [one, two, three, star] = ["T1", "T2", "T3", "star"].map(|name| self.hot(name));
        let winding = |(lead, degrees)| Winding { across: [lead, star], volts: 1.0, degrees, ohms: z / 6.0 };
        let windings = [(one, 0.0), (two, -120.0), (three, 120.0)].map(winding).to_vec();
        self.device.core = Some(Core { windings, ohms: 5.0 * z / 18.0 });
    }

    /// A 120 V coil of 1,000 Ω, with one contact of each sort.
    fn relay(&mut self) {
        let across = [self.hot("A1"), self.pin("A2", Role::Neutral, Side::Line, None)];
        self.device.coil = Some(Coil { across, volts: 120.0, ohms: 1000.0 });
        self.device.states =
            vec![vec![[self.hot("NC1"), self.hot("NC2")]], vec![[self.hot("NO1"), self.hot("NO2")]]];
    }
}

impl Kind {
    pub fn build(&self) -> Built {
        let mut it = Built::default();
        match *self {
            Self::Panel { ref breakers } => {
                it.panel(["A", "B"], breakers);
                it.device.supply = Some(Supply::SplitPhase);
            }
            Self::SubPanel { ref breakers } => {
                let lugs = it.panel(["MA", "MB"], breakers);
                it.device.swaps.push(Swap { pairs: vec![lugs], colors: SwapColors::Either });
            }
            Self::Outlet { load_ohms } | Self::Light { load_ohms } => {
                let is_lamp = matches!(self, Self::Light { .. });
                let across = it.hot_and_neutral("", Side::Line);
                it.ground();
                it.load(across, if is_lamp { Purpose::Lamp } else { Purpose::Receptacle }, load_ohms);
            }
            Self::Outlet240 { load_ohms } => {
                let (across, neutral) = (it.legs(["X", "Y"], Side::Line), Some(it.neutral()));
                it.ground();
                it.device.loads.push(LoadPart { across, purpose: Purpose::Receptacle, volts: 240, neutral });
                it.ohms.push(load_ohms);
                it.device.swaps.push(Swap { pairs: vec![across], colors: SwapColors::Either });
            }
            Self::Gfci { load_ohms } => {
                let line = it.hot_and_neutral("line", Side::Line);
                let load = it.hot_and_neutral("load", Side::Load);
                it.ground();
                let face = it.hot_and_neutral("face", Side::Load);
                let reset =
                    vec![[line[0], face[0]], [line[1], face[1]], [face[0], load[0]], [face[1], load[1]]];
                it.device.states = vec![reset, Vec::new()];
                it.device.ground_fault = Some(GroundFault { line, load });
                it.device.worked = Some(Worked::TestAndReset);
                it.load(face, Purpose::Receptacle, load_ohms);
            }
            Self::Disconnect => {
                let line = it.legs(["lineA", "lineB"], Side::Line);
                let load = it.legs(["loadA", "loadB"], Side::Load);
                it.neutral();
                it.device.isolates = true;
                let on = vec![[line[0], load[0]], [line[1], load[1]]];
                it.toggles(vec![on, Vec::new()], vec![line, load], SwapColors::Either);
            }
            Self::Switch => {
                let screws = [it.hot("C"), it.hot("S")];
                it.toggles(vec![vec![screws], Vec::new()], vec![screws], SwapColors::OfScrew);
            }
            Self::ThreeWay => {
                let [common, one, two] = ["C", "T1", "T2"].map(|name| it.hot(name));
                let states = vec![vec![[common, one]], vec![[common, two]]];
                it.toggles(states, vec![[one, two]], SwapColors::Either);
            }
            Self::Fan { fan_ohms, light_ohms } => {
                let (fan, light, neutral) = (it.hot("fan"), it.hot("light"), it.neutral());
                it.ground();
                it.load([fan, neutral], Purpose::Motor, fan_ohms);
                it.load([light, neutral], Purpose::Lamp, light_ohms);
            }
            Self::JunctionBox { splices } => {
                for splice in 0..splices {
                    it.device.add_pin(None, Side::Line, None);
                    it.names.push(splice.to_string());
                }
            }
            Self::LostNeutral { ref breakers, earth_ohms } => {
                it = Self::Panel { breakers: breakers.clone() }.build();
                it.device.lost_neutral_ohms = Some(earth_ohms);
            }
            Self::Transformer => it.transformer(),
            Self::Wye => it.wye(),
            Self::ThreePhasePanel { volts } => {
                it.panel(["A", "B"], &[]);
                it.pin("C", Role::Hot, Side::Bus, Some(Leg::C));
                it.device.add_breaker(Breaker { amps: 20, poles: Poles::Three, gfci: false });
                it.names.extend(["K0a", "K0b", "K0c"].map(String::from));
                it.device.supply = Some(Supply::Wye { volts });
            }
            Self::Motor => {
                let leads = ["T1", "T2", "T3"].map(|name| it.hot(name));
                it.device.motor = Some(Motor { leads, volts: 200.0, amps: 10.0, winding_ohms: 1.2 });
                it.device.states = vec![Vec::new(); 3];
            }
            Self::TurningMotor => it.turning_motor(),
            Self::Relay => it.relay(),
            Self::FourWay => {
                let [a, b, c, d] = ["in1", "in2", "out1", "out2"].map(|name| it.hot(name));
                it.toggles(
                    vec![vec![[a, c], [b, d]], vec![[a, d], [b, c]]],
                    vec![[a, b]],
                    SwapColors::Either,
                );
            }
            Self::Duplex { hot_tab, load_ohms } => {
                let [top, bottom] = ["top", "bottom"].map(|half| it.hot_and_neutral(half, Side::Line));
                it.ground();
                it.device.links.push([top[1], bottom[1]]);
                if hot_tab {
                    it.device.links.push([top[0], bottom[0]]);
                }
                it.load(top, Purpose::Receptacle, Some(load_ohms[0]));
                it.load(bottom, Purpose::Receptacle, Some(load_ohms[1]));
            }
        }
        it
    }
}

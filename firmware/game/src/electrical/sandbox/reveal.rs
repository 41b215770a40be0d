//! What a real wall hides: which conductors are live, where the current flows, and what each wire drops.

use circuit::{Circuit, CircuitError, Role, Side, Survey};
use words::{Finding, finding};

use super::{Reveal, Sandbox};
use crate::Workbench;

/// More than a neutral ever drops, and less than any control voltage.
const LIVE_VOLTS: f64 = 10.0;
const FLOWING_AMPS: f64 = 0.001;
/// A load with less than this share of its volts is off, and not merely at the end of a long run.
const POWERED: f64 = 0.5;

#[derive(Default)]
pub struct Revealed {
    /// Each wire that has something to show, by its index in the circuit, with its volts or amps.
    pub wires: Vec<(usize, f64)>,
    pub account: Option<Finding>,
}

impl Reveal {
    pub fn next(self) -> Self {
        match self {
            Self::Nothing => Self::Live,
            Self::Live => Self::Current,
            Self::Current => Self::Drop,
            Self::Drop => Self::Nothing,
        }
    }

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Nothing => "nothing",
            Self::Live => "live",
            Self::Current => "current",
            Self::Drop => "drop",
        }
    }

    /// As it is written on a wire.
    pub fn figure(self, value: f64) -> String {
        match self {
            Self::Nothing | Self::Live => format!("{value:.0} V"),
            Self::Current if value >= 10.0 => format!("{value:.1} A"),
            Self::Current => format!("{value:.2} A"),
            Self::Drop => format!("{value:.2} V"),
        }
    }
}

impl Sandbox {
    pub fn revealed(&self) -> Result<Revealed, CircuitError> {
        let (reveal, live) = (self.reveal(), self.live());
        if reveal == Reveal::Nothing {
            return Ok(Revealed::default());
        }
        if !live.is_energized() {
            return Ok(Revealed { wires: Vec::new(), account: Some(finding!("sandbox-reveal-off")) });
        }
        let circuit = &live.wiring().actual().circuit;
        let survey = Survey::of(circuit, &live.contacts())?;
        let ground = circuit
            .terminals()
            .iter()
            .find(|it| it.pin.side() == Side::Bar && it.pin.is(Role::Ground) && is_main(circuit, it.device));
        let mut wires = Vec::new();
        for (index, wire) in circuit.wires().iter().enumerate() {
            let amps = Some(survey.amps(index)).filter(|&amps| amps >= FLOWING_AMPS);
            let to_ground = |end| ground.map_or(0.0, |&ground| survey.volts([end, ground]));
            let value = match reveal {
                Reveal::Nothing | Reveal::Live => {
                    Some(to_ground(wire.from).max(to_ground(wire.to))).filter(|&volts| volts >= LIVE_VOLTS)
                }
                Reveal::Current => amps,
                Reveal::Drop => amps.zip(wire.ohms()).map(|(amps, ohms)| amps * ohms),
            };
            wires.extend(value.map(|value| (index, value)));
        }
        let account = match (reveal, self.weakest_load(&survey)) {
            (Reveal::Nothing | Reveal::Live, _) => finding!("sandbox-reveal-live", count = wires.len()),
            (Reveal::Current | Reveal::Drop, _) if wires.is_empty() => finding!("sandbox-reveal-no-current"),
            (Reveal::Current, _) => finding!("sandbox-reveal-current"),
            (Reveal::Drop, Some((load, volts))) => {
                finding!("sandbox-reveal-drop-to", load, volts = format!("{volts:.1}"))
            }
            (Reveal::Drop, None) => finding!("sandbox-reveal-drop"),
        };
        Ok(Revealed { wires, account: Some(account) })
    }

    /// Of those that draw current: the title of the one with the least of its rated volts, and its volts.
    fn weakest_load(&self, survey: &Survey<'_>) -> Option<(String, f64)> {
        let drawing = self.live().wiring().actual().circuit.loads().filter(|(_, ohms)| ohms.is_some());
        let shares =
            drawing.map(|(load, _)| (load, survey.volts(load.terminals()) / load.part.rated_volts()));
        let (load, share) =
            shares.filter(|&(_, share)| share >= POWERED).min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some((self.live().netlist().title(load.device), share * load.part.rated_volts()))
    }
}

fn is_main(circuit: &Circuit, panel: circuit::DeviceId) -> bool {
    circuit.device(panel).is_some_and(|device| device.supply.is_some())
}

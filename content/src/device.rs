//! The kinds of device, and the terminals that each one has.

use serde::{Deserialize, Serialize};

use crate::DeviceName;
use crate::keyword::keywords;

keywords! {
    DeviceKind {
        Panel = "panel",
        SubPanel = "sub-panel",
        Outlet = "outlet",
        WeatherproofOutlet = "weatherproof-outlet",
        Light = "light",
        Outlet240 = "outlet-240",
        Gfci = "gfci",
        Disconnect = "disconnect",
        Switch = "switch",
        ThreeWay = "three-way",
        Fan = "fan",
        JunctionBox = "junction-box",
    }
}

keywords! {
    /// The side that takes the incoming wires. With `Both`, an outlet or light in the middle of a
    /// run shows a hot and a neutral screw on each side.
    #[derive(Default)]
    Facing { #[default] Left = "left", Right = "right", Up = "up", Down = "down", Both = "both" }
}

keywords! {
    #[derive(Default)]
    FanStyle { #[default] Ceiling = "ceiling", Exhaust = "exhaust" }
}

keywords! {
    #[derive(Default)]
    Leg { #[default] A = "a", B = "b" }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Device {
    pub kind: DeviceKind,
    #[serde(default)]
    pub breakers: Vec<Breaker>,
    #[serde(default)]
    pub splices: Vec<String>,
    pub load_ohms: Option<f64>,
    pub fan_ohms: Option<f64>,
    pub light_ohms: Option<f64>,
    pub label: Option<String>,
    /// The top-left corner of its body on the workspace.
    pub at: Option<[f64; 2]>,
    #[serde(default)]
    pub facing: Facing,
    #[serde(default)]
    pub style: FanStyle,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Breaker {
    pub id: DeviceName,
    pub amps: u16,
    #[serde(default = "Breaker::one_pole")]
    pub poles: u8,
    #[serde(default)]
    pub leg: Leg,
    #[serde(default)]
    pub gfci: bool,
}

impl Breaker {
    const fn one_pole() -> u8 {
        1
    }

    /// How many screws it has.
    pub fn screws(&self) -> usize {
        usize::from(self.poles) + usize::from(self.gfci)
    }

    /// A panel's only breaker needs no number.
    fn terminals(&self, alone: bool) -> Vec<TerminalSpec> {
        let id = &self.id;
        let title = if alone { "BREAKER".to_owned() } else { id.as_str().to_uppercase() };
        let mut terminals = Vec::new();
        let mut add = |suffix: &str, label: &str, screw| {
            let label = format!("{title}{label}");
            terminals.push(TerminalSpec { name: format!("{id}{suffix}"), label, screw });
        };
        if self.poles == 2 {
            add("-a", " A", Screw::Brass);
            add("-b", " B", Screw::Brass);
        } else {
            add("", "", Screw::Brass);
        }
        if self.gfci {
            add("-neutral", " NEU", Screw::Silver);
        }
        terminals
    }
}

/// What a terminal looks like, which tells an electrician what lands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screw {
    Brass,
    Silver,
    Green,
    /// The dark common screw of a three-way switch.
    Dark,
    WireNut,
    /// A bus bar or a receptacle's slot: it takes a probe, but no wire in play.
    TestPoint,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TerminalSpec {
    pub name: String,
    /// Unique within its device.
    pub label: String,
    pub screw: Screw,
}

impl Device {
    pub fn title(&self, name: &DeviceName) -> String {
        self.label.clone().unwrap_or_else(|| name.to_string())
    }

    pub fn terminals(&self) -> Vec<TerminalSpec> {
        use Screw::{Brass, Dark, Green, Silver, TestPoint};
        const NEUTRAL: (&str, &str, Screw) = ("neutral", "NEU", Silver);
        const GROUND: (&str, &str, Screw) = ("ground", "GND", Green);
        let fixed: &[(&str, &str, Screw)] = match self.kind {
            DeviceKind::Panel => {
                &[("bus-a", "BUS A", TestPoint), ("bus-b", "BUS B", TestPoint), NEUTRAL, GROUND]
            }
            DeviceKind::SubPanel => {
                &[("main-a", "MAIN A", Brass), ("main-b", "MAIN B", Brass), NEUTRAL, GROUND]
            }
            DeviceKind::Outlet | DeviceKind::WeatherproofOutlet | DeviceKind::Light => {
                &[("hot", "HOT", Brass), NEUTRAL, GROUND]
            }
            DeviceKind::Outlet240 => &[("hot-a", "HOT A", Brass), ("hot-b", "HOT B", Brass), NEUTRAL, GROUND],
            DeviceKind::Gfci => &[
                ("line-hot", "LINE HOT", Brass),
                ("line-neutral", "LINE NEU", Silver),
                ("load-hot", "LOAD HOT", Brass),
                ("load-neutral", "LOAD NEU", Silver),
                GROUND,
                ("face-hot", "FACE HOT", TestPoint),
                ("face-neutral", "FACE NEU", TestPoint),
            ],
            DeviceKind::Disconnect => &[
                ("line-a", "LINE A", Brass),
                ("line-b", "LINE B", Brass),
                ("load-a", "LOAD A", Brass),
                ("load-b", "LOAD B", Brass),
                NEUTRAL,
                GROUND,
            ],
            DeviceKind::Switch => &[("common", "IN", Brass), ("switched", "OUT", Brass), GROUND],
            DeviceKind::ThreeWay => {
                &[("common", "COM", Dark), ("traveler-1", "T1", Brass), ("traveler-2", "T2", Brass), GROUND]
            }
            DeviceKind::Fan => &[("fan-hot", "FAN", Brass), ("light-hot", "LIGHT", Brass), NEUTRAL, GROUND],
            DeviceKind::JunctionBox => &[],
        };
        let fixed = fixed.iter().map(|&(name, label, screw)| TerminalSpec {
            name: name.into(),
            label: label.into(),
            screw,
        });
        let splices = self.splices.iter().map(|splice| TerminalSpec {
            name: splice.trim().to_lowercase(),
            label: splice.trim().to_uppercase(),
            screw: Screw::WireNut,
        });
        self.breakers
            .iter()
            .flat_map(|breaker| breaker.terminals(self.breakers.len() == 1))
            .chain(fixed)
            .chain(splices)
            .collect()
    }
}

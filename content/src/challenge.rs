//! The circuit phase: a blueprint, the faults planted in it, and what the meter should find.

use serde::{Deserialize, Serialize};

use crate::keyword::keywords;
use crate::{Devices, TerminalName, Wire, WireColor};

keywords! {
    Mode { Build = "build", MatchFix = "match-fix", Diagnose = "diagnose" }
}

impl Mode {
    pub fn title(self) -> &'static str {
        match self {
            Self::Build => "Build",
            Self::MatchFix => "Match & Fix",
            Self::Diagnose => "Diagnose",
        }
    }
}

keywords! {
    MeterFunction { Vac = "vac", Loz = "loz", Ohms = "ohms", Clamp = "clamp", Imbalance = "imbalance" }
}

impl MeterFunction {
    /// The positions of the meter's dial.
    pub const DIAL: [Self; 4] = [Self::Vac, Self::Loz, Self::Ohms, Self::Clamp];

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Vac => "V~",
            Self::Loz => "LoZ",
            Self::Ohms => "Ω",
            Self::Clamp => "Clamp",
            Self::Imbalance => "Leak",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    pub mode: Mode,
    /// Printed on the blueprint.
    #[serde(default)]
    pub note: String,
    /// An old two-wire circuit, on which GFCI protection may stand in for a ground.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub existing: bool,
    /// The tray. With none, color is automatic.
    #[serde(default)]
    pub colors: Vec<WireColor>,
    /// Adds a decoy spool of black wire in this size.
    pub thin_awg: Option<u8>,
    pub devices: Devices,
    /// The blueprint: always the correct wiring.
    pub wires: Vec<Wire>,
    #[serde(default)]
    pub faults: Vec<Fault>,
    /// Each attempt is dealt one of the faults, with the reading that has the same place in its list.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub one_fault: bool,
    #[serde(default)]
    pub readings: Vec<ListedReading>,
    #[serde(default)]
    pub math: Vec<MathCard>,
}

impl Challenge {
    /// Of a challenge with `one_fault`: as it is dealt with the fault in this place.
    pub fn with_fault(&self, index: usize) -> Self {
        Self {
            faults: self.faults.get(index).cloned().into_iter().collect(),
            readings: self.readings.get(index).cloned().into_iter().collect(),
            one_fault: false,
            ..self.clone()
        }
    }

    /// Devices with no blueprint.
    pub fn unwired(devices: Devices) -> Self {
        Self {
            mode: Mode::Build,
            note: String::new(),
            existing: false,
            colors: Vec::new(),
            thin_awg: None,
            devices,
            wires: Vec::new(),
            faults: Vec::new(),
            one_fault: false,
            readings: Vec::new(),
            math: Vec::new(),
        }
    }
}

/// One thing wrong with a pre-wired circuit, as its difference from the blueprint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fault {
    pub text: String,
    #[serde(default)]
    pub remove: Vec<[TerminalName; 2]>,
    #[serde(default)]
    pub add: Vec<Wire>,
}

/// A step on the short way to the faults. Play never looks it up: it is an assertion about the
/// faulty circuit, with the breaker on, or off for ohms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ListedReading {
    pub function: MeterFunction,
    pub red: TerminalName,
    pub black: TerminalName,
    /// None is OL.
    pub value: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MathCard {
    pub question: String,
    pub answer: String,
    pub wrong: Vec<String>,
    pub working: String,
    /// What a right answer unlocks.
    pub clue: String,
}

//! Named devices and the wires between their terminals: the tables of a circuit file.

use std::fmt;
use std::str::FromStr;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::keyword::keywords;
use crate::{Device, DeviceName, Kind, suggest};

pub type Devices = IndexMap<DeviceName, Device>;

/// Gives each device of a pack's own kind that kind. One of a built-in kind has it from the start.
pub(crate) fn bind_kinds(devices: &mut Devices, kinds: &[Kind]) {
    for device in devices.values_mut() {
        if let Some(kind) = kinds.iter().find(|kind| kind.name() == device.kind.name()) {
            device.become_kind(kind.clone());
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CircuitFile {
    pub devices: Devices,
    #[serde(default)]
    pub wires: Vec<Wire>,
}

/// `device.terminal`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TerminalName {
    pub device: DeviceName,
    pub terminal: String,
}

impl TerminalName {
    pub fn new(device: &DeviceName, terminal: &str) -> Self {
        Self { device: device.clone(), terminal: terminal.trim().to_lowercase() }
    }

    /// Says what is wrong, and what would be right, if no such terminal is among `devices`.
    pub fn find_in(&self, devices: &Devices) -> Result<crate::TerminalSpec, String> {
        let Some(device) = devices.get(&self.device) else {
            let advice = suggest(self.device.as_str(), devices.keys().map(DeviceName::as_str));
            return Err(format!("there is no device `{}`; {advice}", self.device));
        };
        let terminals = device.terminals();
        terminals.iter().find(|spec| spec.name == self.terminal).cloned().ok_or_else(|| {
            let advice = suggest(&self.terminal, terminals.iter().map(|spec| spec.name.as_str()));
            format!("`{}` has no terminal `{}`; {advice}", self.device, self.terminal)
        })
    }
}

impl FromStr for TerminalName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (device, terminal) = text.split_once('.').ok_or_else(|| {
            format!("`{text}` is not a terminal; write device.terminal, such as outlet.hot")
        })?;
        Ok(Self::new(&device.into(), terminal))
    }
}

impl TryFrom<String> for TerminalName {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<TerminalName> for String {
    fn from(name: TerminalName) -> Self {
        name.to_string()
    }
}

impl fmt::Display for TerminalName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}.{}", self.device, self.terminal)
    }
}

keywords! {
    #[derive(Default)]
    WireColor { #[default] Black = "black", White = "white", Green = "green", Red = "red", Blue = "blue" }
}

impl WireColor {
    pub fn tag(self) -> &'static str {
        match self {
            Self::Black => "BLK",
            Self::White => "WHT",
            Self::Green => "GRN",
            Self::Red => "RED",
            Self::Blue => "BLU",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wire {
    pub from: TerminalName,
    pub to: TerminalName,
    #[serde(default)]
    pub color: WireColor,
    #[serde(default = "Wire::default_awg")]
    pub awg: u8,
    /// Zero is direct contact.
    #[serde(default = "Wire::default_feet")]
    pub feet: f64,
    /// A bad joint in series.
    #[serde(default)]
    pub joint_ohms: f64,
    /// A break inside the insulation.
    #[serde(default)]
    pub broken: bool,
}

impl Wire {
    /// The values of `awg`; 0 is 1/0.
    pub const SIZES: [u8; 12] = [18, 16, 14, 12, 10, 8, 6, 4, 3, 2, 1, 0];

    pub const fn default_awg() -> u8 {
        12
    }

    pub const fn default_feet() -> f64 {
        25.0
    }

    pub fn joins(&self, [a, b]: &[TerminalName; 2]) -> bool {
        (self.from == *a && self.to == *b) || (self.from == *b && self.to == *a)
    }
}

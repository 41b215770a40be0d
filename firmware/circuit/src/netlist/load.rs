//! The places in a device where power is used.

use super::{DeviceId, Pin, Terminal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Purpose {
    /// Loads come and go by a plug.
    Receptacle,
    Lamp,
    Motor,
    Alarm,
}

/// A place in a device where power is used. The circuit holds the resistance that is in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LoadPart {
    /// The hot first.
    pub across: [Pin; 2],
    pub purpose: Purpose,
    pub volts: u16,
    /// Of a load across two hots: the neutral that offers half its volts.
    pub neutral: Option<Pin>,
}

impl LoadPart {
    /// The voltage that it is made for.
    pub const fn rated_volts(self) -> f64 {
        self.volts as f64
    }

    pub const fn takes_plug(self) -> bool {
        matches!(self.purpose, Purpose::Receptacle)
    }

    /// Whether its current returns by a neutral, and not by a second hot.
    pub fn uses_neutral(self) -> bool {
        self.across[1].is(super::Role::Neutral)
    }
}

/// One load of a circuit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Load {
    pub device: DeviceId,
    pub part: LoadPart,
}

impl Load {
    /// The terminals that it sits across, hot first.
    pub fn terminals(self) -> [Terminal; 2] {
        self.part.across.map(|pin| self.device.pin(pin))
    }
}

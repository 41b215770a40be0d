//! The kinds of device, the pins that each has, and the loads that each can hold.

use heapless::Vec;

use super::{DeviceId, MAX_BREAKERS, MAX_SPLICES, Pin, Terminal, is_physical};
use crate::CircuitError;

/// One of the two 120 V halves of the supply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Leg {
    A,
    B,
}

/// The legs that a breaker takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Poles {
    One(Leg),
    /// Both legs, opening together.
    Two,
}

/// A branch breaker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Breaker {
    pub amps: u16,
    pub poles: Poles,
    /// Senses ground faults too, and has a [`Pin::BreakerNeutral`].
    pub gfci: bool,
}

/// The breakers of one panel.
pub type Breakers = Vec<Breaker, MAX_BREAKERS>;

impl Breaker {
    /// Its hot screws when it sits in `slot`, each with the leg behind it.
    pub fn screws(self, slot: u8) -> impl Iterator<Item = (Pin, Leg)> {
        let (first, second) = match self.poles {
            Poles::One(leg) => ((Pin::Breaker(slot), leg), None),
            Poles::Two => ((Pin::BreakerA(slot), Leg::A), Some((Pin::BreakerB(slot), Leg::B))),
        };
        core::iter::once(first).chain(second)
    }

    /// All of its pins when it sits in `slot`.
    pub fn pins(self, slot: u8) -> impl Iterator<Item = Pin> {
        let neutral = self.gfci.then_some(Pin::BreakerNeutral(slot));
        self.screws(slot).map(|(pin, _)| pin).chain(neutral)
    }
}

/// Something that wires land on. A load of `None` is an empty socket.
#[derive(Clone, Debug, PartialEq)]
pub enum Device {
    /// The service: its buses are always live, and its two bars are bonded.
    Panel {
        breakers: Breakers,
    },
    /// Fed through its lugs; its two bars are separate.
    SubPanel {
        breakers: Breakers,
    },
    Outlet {
        load_ohms: Option<f64>,
    },
    WeatherproofOutlet {
        load_ohms: Option<f64>,
    },
    Light {
        load_ohms: Option<f64>,
    },
    /// A four-wire receptacle, with its load across the hots.
    Outlet240 {
        load_ohms: Option<f64>,
    },
    /// A GFCI receptacle, with its load plugged into its own face.
    Gfci {
        load_ohms: Option<f64>,
    },
    /// Opens the two hots. Neutral and ground are one terminal each.
    Disconnect,
    Switch,
    ThreeWay,
    Fan {
        fan_ohms: Option<f64>,
        light_ohms: Option<f64>,
    },
    JunctionBox {
        splices: u8,
    },
}

impl Device {
    /// A main panel.
    pub fn panel(breakers: &[Breaker]) -> Result<Self, CircuitError> {
        Ok(Self::Panel { breakers: fit(breakers)? })
    }

    /// A sub-panel.
    pub fn sub_panel(breakers: &[Breaker]) -> Result<Self, CircuitError> {
        Ok(Self::SubPanel { breakers: fit(breakers)? })
    }

    /// Empty, unless this is a panel.
    pub fn breakers(&self) -> &[Breaker] {
        match self {
            Self::Panel { breakers } | Self::SubPanel { breakers } => breakers,
            _ => &[],
        }
    }

    /// Whether a person works it by hand in normal use: a switch, three-way or disconnect.
    pub const fn is_switch(&self) -> bool {
        matches!(self, Self::Switch | Self::ThreeWay | Self::Disconnect)
    }

    /// Every pin that it has.
    pub fn pins(&self) -> impl Iterator<Item = Pin> {
        use Pin::*;
        let fixed: &[Pin] = match self {
            Self::Panel { .. } => &[BusA, BusB, Neutral, Ground],
            Self::SubPanel { .. } => &[MainA, MainB, Neutral, Ground],
            Self::Outlet { .. } | Self::WeatherproofOutlet { .. } | Self::Light { .. } => {
                &[Hot, Neutral, Ground]
            }
            Self::Outlet240 { .. } => &[HotA, HotB, Neutral, Ground],
            Self::Gfci { .. } => &[LineHot, LineNeutral, LoadHot, LoadNeutral, Ground, FaceHot, FaceNeutral],
            Self::Disconnect => &[LineA, LineB, LoadA, LoadB, Neutral, Ground],
            Self::Switch => &[Common, Switched, Ground],
            Self::ThreeWay => &[Common, Traveler1, Traveler2, Ground],
            Self::Fan { .. } => &[FanHot, LightHot, Neutral, Ground],
            Self::JunctionBox { .. } => &[],
        };
        let splices = match *self {
            Self::JunctionBox { splices } => splices,
            _ => 0,
        };
        let breakers = (0..).zip(self.breakers()).flat_map(|(slot, breaker)| breaker.pins(slot));
        fixed.iter().copied().chain(breakers).chain((0..splices).map(Splice))
    }

    /// Each place that takes a load, and the resistance that is in it.
    pub fn loads(&self) -> impl Iterator<Item = (LoadPart, Option<f64>)> + use<> {
        let only = |part, ohms| [Some((part, ohms)), None];
        let loads = match *self {
            Self::Outlet { load_ohms } | Self::WeatherproofOutlet { load_ohms } => {
                only(LoadPart::Receptacle, load_ohms)
            }
            Self::Light { load_ohms } => only(LoadPart::Lamp, load_ohms),
            Self::Outlet240 { load_ohms } => only(LoadPart::Receptacle240, load_ohms),
            Self::Gfci { load_ohms } => only(LoadPart::GfciFace, load_ohms),
            Self::Fan { fan_ohms, light_ohms } => {
                [Some((LoadPart::FanMotor, fan_ohms)), Some((LoadPart::FanLight, light_ohms))]
            }
            _ => [None, None],
        };
        loads.into_iter().flatten()
    }

    pub(super) fn load_mut(&mut self, part: LoadPart) -> Option<&mut Option<f64>> {
        match (self, part) {
            (Self::Outlet { load_ohms: ohms }, LoadPart::Receptacle)
            | (Self::WeatherproofOutlet { load_ohms: ohms }, LoadPart::Receptacle)
            | (Self::Light { load_ohms: ohms }, LoadPart::Lamp)
            | (Self::Outlet240 { load_ohms: ohms }, LoadPart::Receptacle240)
            | (Self::Gfci { load_ohms: ohms }, LoadPart::GfciFace)
            | (Self::Fan { fan_ohms: ohms, .. }, LoadPart::FanMotor)
            | (Self::Fan { light_ohms: ohms, .. }, LoadPart::FanLight) => Some(ohms),
            _ => None,
        }
    }

    /// The pin that this panel's breakers on `leg` draw from.
    pub(crate) const fn bus(&self, leg: Leg) -> Pin {
        match (self, leg) {
            (Self::Panel { .. }, Leg::A) => Pin::BusA,
            (Self::Panel { .. }, Leg::B) => Pin::BusB,
            (_, Leg::A) => Pin::MainA,
            (_, Leg::B) => Pin::MainB,
        }
    }

    pub(super) fn check(&self) -> Result<(), CircuitError> {
        if matches!(*self, Self::JunctionBox { splices } if usize::from(splices) > MAX_SPLICES) {
            Err(CircuitError::TooManySplices)
        } else if self.breakers().iter().any(|breaker| breaker.amps == 0) {
            Err(CircuitError::BadRating)
        } else if !self.loads().filter_map(|(_, ohms)| ohms).all(is_physical) {
            Err(CircuitError::BadResistance)
        } else {
            Ok(())
        }
    }
}

fn fit(breakers: &[Breaker]) -> Result<Breakers, CircuitError> {
    Breakers::from_slice(breakers).map_err(|_| CircuitError::TooManyBreakers)
}

/// A place in a device where power is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LoadPart {
    Receptacle,
    Receptacle240,
    GfciFace,
    Lamp,
    FanMotor,
    FanLight,
}

impl LoadPart {
    /// The voltage that it is made for.
    pub const fn rated_volts(self) -> f64 {
        match self {
            Self::Receptacle240 => 240.0,
            _ => 120.0,
        }
    }

    /// Whether loads come and go by a plug, and are not part of the device.
    pub const fn takes_plug(self) -> bool {
        matches!(self, Self::Receptacle | Self::Receptacle240 | Self::GfciFace)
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
        let pins = match self.part {
            LoadPart::Receptacle | LoadPart::Lamp => [Pin::Hot, Pin::Neutral],
            LoadPart::Receptacle240 => [Pin::HotA, Pin::HotB],
            LoadPart::GfciFace => [Pin::FaceHot, Pin::FaceNeutral],
            LoadPart::FanMotor => [Pin::FanHot, Pin::Neutral],
            LoadPart::FanLight => [Pin::LightHot, Pin::Neutral],
        };
        pins.map(|pin| self.device.pin(pin))
    }
}

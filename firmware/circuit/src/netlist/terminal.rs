//! How a point in a circuit is addressed: a device, and a pin on it.

/// A device, by the order in which it was added to its circuit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DeviceId(pub u8);

impl DeviceId {
    /// The terminal that `pin` is on this device.
    pub const fn pin(self, pin: Pin) -> Terminal {
        Terminal { device: self, pin }
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One screw, bar, splice or slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Terminal {
    pub device: DeviceId,
    pub pin: Pin,
}

/// A terminal's place on its device. Breakers and splices count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pin {
    Hot,
    Neutral,
    Ground,
    /// A main panel's buses.
    BusA,
    BusB,
    /// A sub-panel's lugs.
    MainA,
    MainB,
    /// The screw of a single-pole breaker.
    Breaker(u8),
    /// The screws of a two-pole breaker.
    BreakerA(u8),
    BreakerB(u8),
    /// The load neutral of a GFCI breaker. Its pigtail to the neutral bar is built in.
    BreakerNeutral(u8),
    /// The hots of a 240 V receptacle.
    HotA,
    HotB,
    /// A GFCI receptacle's screws, and the slots in its face.
    LineHot,
    LineNeutral,
    LoadHot,
    LoadNeutral,
    FaceHot,
    FaceNeutral,
    /// A disconnect's hots.
    LineA,
    LineB,
    LoadA,
    LoadB,
    Common,
    Switched,
    Traveler1,
    Traveler2,
    FanHot,
    LightHot,
    Splice(u8),
}

/// What a terminal is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Ungrounded: feeds, switch legs and travelers.
    Hot,
    Neutral,
    Ground,
    /// The blueprint lands no wire on it.
    Unused,
}

impl Pin {
    /// What the pin is made for. A splice is whatever is wired to it.
    pub const fn role(self) -> Option<Role> {
        match self {
            Self::Splice(_) => None,
            Self::Ground => Some(Role::Ground),
            Self::Neutral
            | Self::BreakerNeutral(_)
            | Self::LineNeutral
            | Self::LoadNeutral
            | Self::FaceNeutral => Some(Role::Neutral),
            _ => Some(Role::Hot),
        }
    }

    /// Whether this is a slot, which takes a probe, where other pins take wires too.
    pub const fn is_face(self) -> bool {
        matches!(self, Self::FaceHot | Self::FaceNeutral)
    }
}

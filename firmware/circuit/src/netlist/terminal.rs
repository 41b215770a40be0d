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

/// A terminal's place on its device, and what it is made for. [`crate::Device::add_pin`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pin {
    pub(super) index: u8,
    pub(super) role: Option<Role>,
    pub(super) side: Side,
    pub(super) leg: Option<Leg>,
}

/// What a terminal is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// Ungrounded: feeds, switch legs and travelers.
    Hot,
    Neutral,
    Ground,
    /// The blueprint lands no wire on it.
    Unused,
}

/// Where a pin stands in the flow of power through its device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Power may arrive here.
    Line,
    /// Power leaves here, and only by way of the device's contacts.
    Load,
    /// What the device's breakers draw from.
    Bus,
    /// A neutral or ground that all of a panel's circuits share.
    Bar,
    /// A screw of the breaker in this slot. A neutral's pigtail to the bar is built in.
    Breaker(u8),
}

/// One of the two 120 V halves of a split-phase supply, or one of the three phases of a wye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Leg {
    A,
    B,
    C,
}

impl Pin {
    /// Its place among its device's pins.
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// What the pin is made for. A splice has none: it is whatever is wired to it.
    pub const fn role(self) -> Option<Role> {
        self.role
    }

    pub const fn side(self) -> Side {
        self.side
    }

    /// Which leg it is for, if it is one of a set of hots.
    pub const fn leg(self) -> Option<Leg> {
        self.leg
    }

    pub fn is(self, role: Role) -> bool {
        self.role == Some(role)
    }

    /// The slot of the breaker that it is on.
    pub const fn slot(self) -> Option<u8> {
        match self.side {
            Side::Breaker(slot) => Some(slot),
            Side::Line | Side::Load | Side::Bus | Side::Bar => None,
        }
    }
}

//! Conductors: their color, their size, and what each size may be protected by.

use super::{Role, Terminal};
use crate::CircuitError;

/// The color of a wire's insulation. Bare copper counts as green.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    Black,
    White,
    Green,
    Red,
    Blue,
}

impl Color {
    pub const ALL: [Self; 5] = [Self::Black, Self::White, Self::Green, Self::Red, Self::Blue];

    /// The only use that the code allows this color.
    pub const fn role(self) -> Role {
        match self {
            Self::White => Role::Neutral,
            Self::Green => Role::Ground,
            Self::Black | Self::Red | Self::Blue => Role::Hot,
        }
    }
}

/// A size of copper wire. Thicker compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Awg {
    No18,
    No16,
    No14,
    No12,
    No10,
    No8,
    No6,
    No4,
    No3,
    No2,
    No1,
    /// 1/0, numbered 0.
    OneAught,
}

struct Size {
    number: u8,
    ohms_per_1000_feet: f64,
    largest_breaker: u16,
    largest_breaker_as_ground: u16,
}

impl Awg {
    /// Thinnest first.
    pub const ALL: [Self; 12] = [
        Self::No18,
        Self::No16,
        Self::No14,
        Self::No12,
        Self::No10,
        Self::No8,
        Self::No6,
        Self::No4,
        Self::No3,
        Self::No2,
        Self::No1,
        Self::OneAught,
    ];

    const fn size(self) -> Size {
        let (number, ohms_per_1000_feet, largest_breaker, largest_breaker_as_ground) = match self {
            Self::No18 => (18, 7.77, 7, 7),
            Self::No16 => (16, 4.89, 10, 10),
            Self::No14 => (14, 3.07, 15, 15),
            Self::No12 => (12, 1.93, 20, 20),
            Self::No10 => (10, 1.21, 30, 60),
            Self::No8 => (8, 0.764, 40, 100),
            Self::No6 => (6, 0.491, 60, 200),
            Self::No4 => (4, 0.308, 70, 300),
            Self::No3 => (3, 0.245, 90, 400),
            Self::No2 => (2, 0.194, 100, 500),
            Self::No1 => (1, 0.154, 110, 600),
            Self::OneAught => (0, 0.122, 125, 800),
        };
        Size { number, ohms_per_1000_feet, largest_breaker, largest_breaker_as_ground }
    }

    /// The gauge number, with 0 for 1/0.
    pub const fn number(self) -> u8 {
        self.size().number
    }

    /// Resistance at 75 °C.
    pub const fn ohms_per_foot(self) -> f64 {
        self.size().ohms_per_1000_feet / 1000.0
    }

    /// The largest breaker, in amps, that protects a hot or neutral of this size in NM cable.
    pub const fn largest_breaker(self) -> u16 {
        self.size().largest_breaker
    }

    /// The largest breaker, in amps, whose circuit this size may serve in `role`. A ground
    /// carries only faults, so from 10 AWG up it may be thinner than the hots.
    pub const fn largest_breaker_as(self, role: Role) -> u16 {
        match role {
            Role::Ground => self.size().largest_breaker_as_ground,
            _ => self.largest_breaker(),
        }
    }

    /// The thinnest wire that may serve in `role` on a breaker of `amps`, if any is thick enough.
    pub fn thinnest_for(amps: u16, role: Role) -> Option<Self> {
        Self::ALL.into_iter().find(|awg| awg.largest_breaker_as(role) >= amps)
    }
}

impl TryFrom<u8> for Awg {
    type Error = CircuitError;

    fn try_from(number: u8) -> Result<Self, CircuitError> {
        let known = Self::ALL.into_iter().find(|awg| awg.number() == number);
        known.ok_or(CircuitError::NoSuchGauge(number))
    }
}

/// One conductor between two terminals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wire {
    pub from: Terminal,
    pub to: Terminal,
    pub color: Color,
    pub awg: Awg,
    /// One way. Zero is direct contact.
    pub feet: f64,
    /// A bad joint in series. Zero is a sound one.
    pub joint_ohms: f64,
    /// A break inside the insulation.
    pub broken: bool,
    /// Wires with the same number are in one cable, and have capacitance between them.
    pub cable: Option<u8>,
}

impl Wire {
    /// A sound wire, in no cable.
    pub const fn new(from: Terminal, to: Terminal, color: Color, awg: Awg, feet: f64) -> Self {
        Self { from, to, color, awg, feet, joint_ohms: 0.0, broken: false, cable: None }
    }

    /// Neither broken nor loose.
    pub fn is_sound(&self) -> bool {
        !self.broken && self.joint_ohms == 0.0
    }

    /// Whether it runs between these two terminals, either way round.
    pub fn connects(&self, a: Terminal, b: Terminal) -> bool {
        (self.from, self.to) == (a, b) || (self.from, self.to) == (b, a)
    }

    /// End to end, joint included. A broken wire has none.
    pub fn ohms(&self) -> Option<f64> {
        (!self.broken).then(|| self.feet * self.awg.ohms_per_foot() + self.joint_ohms)
    }
}

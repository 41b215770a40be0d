//! The meter's functions, and what its display shows.

use core::fmt;

/// The continuity beeper sounds up to this resistance.
const BEEP_OHMS: f64 = 30.0;

/// A position of the meter's dial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Function {
    /// AC volts, through 10 MΩ.
    Vac,
    /// AC volts, through 3 kΩ.
    Loz,
    Ohms,
    /// The current in the wire that runs between the two terminals.
    Clamp,
    /// The net current through a GFCI: give a receptacle's two LINE terminals, or a GFCI breaker's
    /// screw and its neutral.
    Imbalance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unit {
    Volts,
    Amps,
    Milliamps,
    Ohms,
}

impl Unit {
    pub const fn symbol(self) -> &'static str {
        match self {
            Self::Volts => "V",
            Self::Amps => "A",
            Self::Milliamps => "mA",
            Self::Ohms => "Ω",
        }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.symbol())
    }
}

/// What the meter makes of two terminals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// Unrounded, and never negative.
    Value(f64, Unit),
    /// Ohms above 40 MΩ, shown as `OL`.
    OverRange,
    /// Ohms with a probe on an energized circuit, shown as `LIVE`.
    Live,
    /// No wire runs between the clamp's two terminals. Shown as dashes.
    NoWire,
    /// The two terminals are not a GFCI's. Shown as dashes.
    NoGfci,
}

impl Reading {
    pub const fn value(self) -> Option<f64> {
        match self {
            Self::Value(value, _) => Some(value),
            _ => None,
        }
    }

    pub const fn unit(self) -> Unit {
        match self {
            Self::Value(_, unit) => unit,
            Self::OverRange | Self::Live => Unit::Ohms,
            Self::NoWire => Unit::Amps,
            Self::NoGfci => Unit::Milliamps,
        }
    }

    /// Whether the continuity beeper sounds.
    pub fn beeps(self) -> bool {
        matches!(self, Self::Value(ohms, Unit::Ohms) if ohms <= BEEP_OHMS)
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (value, unit) = match *self {
            Self::Value(value, unit) => (value, unit),
            Self::OverRange => return f.write_str("OL"),
            Self::Live => return f.write_str("LIVE"),
            Self::NoWire | Self::NoGfci => return f.write_str("----"),
        };
        // Each range ends where its rounding would carry into the next digit.
        let (value, prefix) = match unit {
            Unit::Ohms if value >= 999_950.0 => (value / 1e6, "M"),
            Unit::Ohms if value >= 999.95 => (value / 1e3, "k"),
            _ => (value, ""),
        };
        let decimals = match unit {
            Unit::Amps | Unit::Ohms if value < 99.995 => 2,
            Unit::Milliamps if value < 99.95 => 1,
            Unit::Volts | Unit::Ohms => 1,
            Unit::Amps | Unit::Milliamps => 0,
        };
        write!(f, "{value:.decimals$} {prefix}{unit}")
    }
}

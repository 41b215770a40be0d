//! The primitives that make, transform or are moved by power: sources, cores and coils.

use alloc::vec::Vec;

use super::Pin;

/// Makes a voltage of its own, which nothing in the circuit turns off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Source {
    /// It raises the first above the second.
    pub across: [Pin; 2],
    pub volts: f64,
    /// Its phase, ahead of a main panel's leg A.
    pub degrees: f64,
    pub ohms: f64,
}

/// Windings that share a flux, and no metal.
#[derive(Clone, Debug, PartialEq)]
pub struct Core {
    pub windings: Vec<Winding>,
    /// What the core itself draws, as a resistance seen from inside its first winding.
    pub ohms: f64,
}

/// With no load, the windings of a core have voltages in the ratio of their `volts`, and phases that
/// differ as their `degrees` do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Winding {
    /// The first is the end with the polarity mark.
    pub across: [Pin; 2],
    pub volts: f64,
    pub degrees: f64,
    pub ohms: f64,
}

/// A resistor that pulls its device from state 0 to state 1, and holds it there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Coil {
    pub across: [Pin; 2],
    /// The voltage that it is made for.
    pub volts: f64,
    pub ohms: f64,
}

impl Source {
    pub(super) fn is_rated(&self) -> bool {
        is_positive(self.volts) && is_positive(self.ohms) && self.degrees.is_finite()
    }
}

impl Core {
    /// An ordinary transformer, whose core draws a ten-thousandth of what its first winding would
    /// draw with no flux. That moves no displayed voltage, yet lets an open winding pass one on.
    pub fn of(windings: Vec<Winding>) -> Self {
        Self { ohms: 1e4 * windings.first().map_or(0.0, |first| first.ohms), windings }
    }

    pub(super) fn is_rated(&self) -> bool {
        let is_rated = |it: &Winding| is_positive(it.volts) && is_positive(it.ohms) && it.degrees.is_finite();
        is_positive(self.ohms) && !self.windings.is_empty() && self.windings.iter().all(is_rated)
    }
}

impl Coil {
    pub(super) fn is_rated(&self) -> bool {
        is_positive(self.volts) && is_positive(self.ohms)
    }
}

fn is_positive(value: f64) -> bool {
    value.is_finite() && value > 0.0
}

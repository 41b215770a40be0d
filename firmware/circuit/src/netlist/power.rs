//! The primitives that make, transform or are moved by power: sources, cores, coils, motors and fuses.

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

/// A three-phase induction motor. Its device's state says how it turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motor {
    /// It turns forward when their phases lag in this order.
    pub leads: [Pin; 3],
    /// Its nameplate's, from line to line.
    pub volts: f64,
    pub amps: f64,
    /// What an ohmmeter reads between any two leads.
    pub winding_ohms: f64,
}

/// Moves its device from state 0 to state 1 when too much current passes through it.
#[derive(Clone, Debug, PartialEq)]
pub struct Overcurrent {
    /// The contacts or links whose current it senses.
    pub senses: Vec<[Pin; 2]>,
    pub amps: f64,
    pub response: Response,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// It opens as a breaker does.
    Fuse,
    /// It acts only after a delay, but sooner than a breaker and at less current.
    Overload,
}

impl Motor {
    pub const STOPPED: u8 = 0;
    pub const FORWARD: u8 = 1;
    pub const REVERSE: u8 = 2;

    /// Each lead with the next.
    pub fn lead_pairs(&self) -> [[Pin; 2]; 3] {
        let [a, b, c] = self.leads;
        [[a, b], [b, c], [c, a]]
    }

    pub(super) fn is_rated(&self) -> bool {
        is_positive(self.volts) && is_positive(self.amps) && is_positive(self.winding_ohms)
    }
}

impl Overcurrent {
    pub(super) fn is_rated(&self) -> bool {
        is_positive(self.amps)
    }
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

//! The electrical primitives: all that the solver knows of what lies between two nodes.
//!
//! Current is counted from a branch's first end to its second.

use core::f64::consts::TAU;

use super::phasor::Phasor;

pub(super) const HERTZ: f64 = 60.0;
/// Below this a resistor is a plain contact: its drop would be lost in rounding. A source or a
/// winding is never taken to have less.
pub(super) const LEAST_OHMS: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Element {
    /// No resistance at all.
    Contact,
    Resistor {
        ohms: f64,
    },
    Capacitor {
        farads: f64,
    },
    /// Raises its second end above its first by `volts`, behind `ohms`.
    Source {
        ohms: f64,
        volts: Phasor,
    },
    /// Drops `turns` times its core's volts per turn, and `ohms` times its current. A transformer's
    /// turns are real; those of a turning motor are 120° apart.
    Winding {
        ohms: f64,
        core: u16,
        turns: Phasor,
    },
}

/// What drives a network.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Excitation {
    /// Its own sources.
    Alternating,
    /// An ohmmeter, to which capacitors are open and sources and windings are plain conductors.
    Direct,
}

impl Element {
    /// A resistor, or a contact if it is as good as one.
    pub fn resistance(ohms: f64) -> Self {
        if ohms < LEAST_OHMS { Self::Contact } else { Self::Resistor { ohms } }
    }

    /// Its admittance. A contact has none to give, since its ends are merged.
    pub(super) fn siemens(self, excitation: Excitation) -> Phasor {
        match (self, excitation) {
            (Self::Resistor { ohms } | Self::Source { ohms, .. } | Self::Winding { ohms, .. }, _) => {
                Phasor::from(ohms.max(LEAST_OHMS).recip())
            }
            (Self::Capacitor { farads }, Excitation::Alternating) => Phasor::new(0.0, TAU * HERTZ * farads),
            (Self::Capacitor { .. }, Excitation::Direct) | (Self::Contact, _) => Phasor::ZERO,
        }
    }

    /// The current with `across` volts from its first end to its second.
    pub(super) fn amps(self, across: Phasor, volts_per_turn: &[Phasor]) -> Phasor {
        let rise = match self {
            Self::Source { volts, .. } => volts,
            Self::Winding { core, turns, .. } => -turns * volts_per_turn[usize::from(core)],
            Self::Contact | Self::Resistor { .. } | Self::Capacitor { .. } => Phasor::ZERO,
        };
        (across + rise) * self.siemens(Excitation::Alternating)
    }
}

//! The spools to choose from, and the wire that comes off the chosen one.

use circuit::{Awg, Terminal, Wire};
use content::{Challenge, WireColor};

use crate::NetlistError;
use crate::electrical::cut::{automatic_color, cut};
use crate::electrical::netlist::solver_color;
use crate::electrical::wiring::Wiring;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spool {
    pub color: WireColor,
    /// Set on the decoy. Other spools are whatever size the job calls for.
    pub thin: Option<Awg>,
}

pub struct Tray {
    /// Shuffled. Empty where color is automatic.
    pub spools: Vec<Spool>,
    pub chosen: usize,
}

impl Tray {
    pub(super) fn new(challenge: &Challenge, random: &mut fastrand::Rng) -> Result<Self, NetlistError> {
        let mut spools: Vec<_> = challenge.colors.iter().map(|&color| Spool { color, thin: None }).collect();
        if let Some(awg) = challenge.thin_awg
            && !spools.is_empty()
        {
            spools.push(Spool { color: WireColor::Black, thin: Some(Awg::try_from(awg)?) });
        }
        crate::shuffle::shuffle(&mut spools, random);
        let chosen = spools
            .iter()
            .position(|&spool| spool == Spool { color: WireColor::Black, thin: None })
            .unwrap_or(0);
        Ok(Self { spools, chosen })
    }

    pub fn spool(&self) -> Option<Spool> {
        self.spools.get(self.chosen).copied()
    }

    pub(super) fn choose(&mut self, place: usize) {
        if place < self.spools.len() {
            self.chosen = place;
        }
    }

    /// A wire off the chosen spool.
    pub(super) fn cut(&self, wiring: &Wiring, ends: [Terminal; 2]) -> Wire {
        let blueprint = &wiring.netlist().circuit;
        let Some(spool) = self.spool() else {
            return cut(blueprint, ends, automatic_color(&wiring.verdict(), ends[0]));
        };
        let wire = cut(blueprint, ends, solver_color(spool.color));
        Wire { awg: spool.thin.unwrap_or(wire.awg), ..wire }
    }
}

//! What can be asked of a network once it is solved. Every answer is a magnitude.

use alloc::vec::Vec;

use super::network::{Branch, Network, Part};
use super::nodal::Volts;
use super::phasor::{Phasor, magnitude};
use crate::{CircuitError, Protector};

/// A network with its voltages and currents.
#[derive(Clone, Debug)]
pub(crate) struct Solved<'a> {
    pub network: Network<'a>,
    pub volts: Volts,
    /// By branch, from its first end to its second.
    amps: Vec<Phasor>,
}

impl<'a> Network<'a> {
    pub fn solve(self) -> Result<Solved<'a>, CircuitError> {
        let (volts, amps) = self.volts_and_amps()?;
        Ok(Solved { network: self, volts, amps })
    }
}

impl Solved<'_> {
    pub fn volts_across(&self, ends: [usize; 2]) -> f64 {
        self.volts.across(ends)
    }

    /// Each branch with the magnitude of its current.
    pub fn currents(&self) -> impl Iterator<Item = (&Branch, f64)> {
        self.network.branches.iter().zip(self.amps.iter().copied().map(magnitude))
    }

    /// The greatest current in any branch that `wanted` picks.
    pub fn most_amps(&self, wanted: impl Fn(Part) -> bool) -> f64 {
        let mut most = 0.0;
        for (branch, &amps) in self.network.branches.iter().zip(&self.amps) {
            if wanted(branch.part) {
                most = magnitude(amps).max(most);
            }
        }
        most
    }

    pub fn wire_amps(&self, wire: usize) -> f64 {
        self.most_amps(|part| matches!(part, Part::Wire(index) if usize::from(index) == wire))
    }

    /// The sum of the currents in a cable's wires, each taken from its first end to its second.
    pub fn cable_amps(&self, cable: u8) -> f64 {
        let (wires, mut net) = (self.network.circuit.wires(), Phasor::ZERO);
        for (branch, amps) in self.network.branches.iter().zip(&self.amps) {
            if matches!(branch.part, Part::Wire(index) if wires[usize::from(index)].cable == Some(cable)) {
                net += amps;
            }
        }
        magnitude(net)
    }

    /// The current in the busiest pole.
    pub fn pole_amps(&self, protector: Protector) -> f64 {
        self.most_amps(|part| part == Part::Pole(protector))
    }

    /// What goes out through a GFCI and does not come back through it.
    pub fn imbalance_amps(&self, gfci: Protector) -> f64 {
        let mut net = Phasor::ZERO;
        for (branch, amps) in self.network.branches.iter().zip(&self.amps) {
            if branch.belongs_to(gfci) {
                net += amps;
            }
        }
        magnitude(net)
    }
}

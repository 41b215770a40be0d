//! The student's work on a site, laid over faults that are planted or only suspected.

use circuit::CircuitError;

use super::site::Site;
use crate::electrical::wiring::{ConductorId, FaultId, Wired, Work};

impl Site {
    /// The circuit that `work` makes of this site with `faults` in it.
    pub fn circuit_with(&self, work: &Work, faults: &[FaultId]) -> Result<Wired, CircuitError> {
        work.over(self.blueprint(), faults.iter().map(|&id| (id, &self.faults[id].difference)))
    }

    /// The conductors that make up a fault.
    pub fn conductors_of(&self, fault: FaultId) -> impl Iterator<Item = ConductorId> + '_ {
        self.faults[fault].difference.conductors(fault)
    }
}

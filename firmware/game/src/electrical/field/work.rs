//! The student's work on the premises, laid over faults that are planted or only suspected.

use circuit::CircuitError;

use super::premises::Premises;
use crate::electrical::wiring::{ConductorId, FaultId, Wired, Work};

impl Premises {
    /// The circuit that `work` makes of these premises with `faults` in it.
    pub fn circuit_with(&self, work: &Work, faults: &[FaultId]) -> Result<Wired, CircuitError> {
        work.over(self.blueprint(), faults.iter().map(|&id| (id, &self.faults[id].difference)))
    }

    /// The conductors that make up a fault.
    pub fn conductors_of(&self, fault: FaultId) -> impl Iterator<Item = ConductorId> + '_ {
        self.faults[fault].difference.conductors(fault)
    }
}

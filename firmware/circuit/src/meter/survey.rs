//! Many readings from one solution, for choosing which is worth taking.

use super::MOST_OHMS;
use crate::sets::Groups;
use crate::settling::Hookup;
use crate::solver::{Network, Solved};
use crate::{Circuit, CircuitError, Positions, Solution, Terminal, Trips};

/// A solved circuit. It leaves out the meter's own load and ghost voltages, which [`crate::read`] includes.
pub struct Survey<'a> {
    solved: Solved<'a>,
    /// The nodes that anything at all joins, loads included.
    joined: Groups,
}

impl<'a> From<Solution<'a>> for Survey<'a> {
    fn from(solution: Solution<'a>) -> Self {
        Self::new(solution.0)
    }
}

impl<'a> Survey<'a> {
    /// With the contacts as they stand.
    pub fn of(circuit: &'a Circuit, positions: &Positions) -> Result<Self, CircuitError> {
        Network::new(circuit, positions).solve().map(Self::new)
    }

    /// As [`crate::settle`] leaves it.
    pub fn settled(circuit: &'a Circuit, positions: &mut Positions) -> Result<(Trips, Self), CircuitError> {
        let (trips, solved) = Hookup { circuit, test_load: None }.settle(positions)?;
        Ok((trips, Self::new(solved)))
    }

    fn new(solved: Solved<'a>) -> Self {
        let joined = Groups::of(solved.network.branches.iter().map(|branch| branch.ends()));
        Self { solved, joined }
    }

    fn path_between(&self, probes: [Terminal; 2]) -> Option<[usize; 2]> {
        self.solved.network.circuit.node_pair(probes).ok().filter(|&[a, b]| self.joined.together(a, b))
    }

    /// Zero if either probe is on something that floats.
    pub fn volts(&self, probes: [Terminal; 2]) -> f64 {
        self.path_between(probes).map_or(0.0, |ends| self.solved.volts_across(ends))
    }

    /// None is OL. Whether the circuit is dead is for the caller to know.
    pub fn ohms(&self, probes: [Terminal; 2]) -> Result<Option<f64>, CircuitError> {
        let Some(ends) = self.path_between(probes) else { return Ok(None) };
        let ohms = self.solved.network.ohms_across(ends)?;
        Ok((ohms <= MOST_OHMS).then_some(ohms))
    }

    /// The current in the wire at this index.
    pub fn amps(&self, wire: usize) -> f64 {
        self.solved.wire_amps(wire)
    }
}

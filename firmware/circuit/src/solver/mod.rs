//! Solves a circuit as it is wired and switched: from parts to a network of branches, to a mesh of
//! admittances, to volts and amps. Shorts, loops and floating islands are ordinary cases.
//!
//! Nothing trips here. Call [`crate::settle`] first for the circuit as it ends up.

mod cables;
mod cores;
mod element;
mod mesh;
mod network;
mod nodal;
mod phasor;
mod solved;
mod spice;

use heapless::Vec;

pub(crate) use network::{Network, Part};
pub(crate) use nodal::Volts;
pub(crate) use phasor::{magnitude, polar};
pub(crate) use solved::Solved;
pub use spice::SpiceDeck;

use crate::{Circuit, CircuitError, DeviceId, Load, MAX_LOADS, Positions, Protector, Terminal};

/// A digital voltmeter's input resistance.
pub(crate) const VOLTMETER_OHMS: f64 = 10e6;
/// A low-impedance tester's.
pub(crate) const LOZ_OHMS: f64 = 3e3;

/// The volts and amps of a circuit with no meter on it, all as magnitudes.
#[derive(Clone, Debug)]
pub struct Solution<'a>(pub(crate) Solved<'a>);

/// Solves `circuit` with its contacts as `positions` has them.
pub fn solve<'a>(circuit: &'a Circuit, positions: &Positions) -> Result<Solution<'a>, CircuitError> {
    Network::new(circuit, positions).solve().map(Solution)
}

impl Solution<'_> {
    /// Against the main panel's bars. A floating terminal is at 0 V.
    pub fn volts_to_ground(&self, terminal: Terminal) -> Result<f64, CircuitError> {
        Ok(self.0.volts.to_ground(self.circuit().node(terminal)?))
    }

    /// With no meter to drain it, so a floating terminal is taken to be at 0 V.
    pub fn volts_across(&self, ends: [Terminal; 2]) -> Result<f64, CircuitError> {
        Ok(self.0.volts_across(self.circuit().node_pair(ends)?))
    }

    /// The current in each of the circuit's wires, in order.
    pub fn wire_amps(&self) -> impl Iterator<Item = f64> {
        (0..self.circuit().wires().len()).map(|wire| self.0.wire_amps(wire))
    }

    /// The current in the wire at this index.
    pub fn amps_in(&self, wire: usize) -> f64 {
        self.0.wire_amps(wire)
    }

    /// What a clamp around a whole cable would read. Its wires must all run the same way.
    pub fn cable_amps(&self, cable: u8) -> f64 {
        self.0.cable_amps(cable)
    }

    /// The current in a breaker's busier pole, if there is such a breaker.
    pub fn breaker_amps(&self, panel: DeviceId, slot: u8) -> Option<f64> {
        self.circuit().device(panel)?.breakers().get(usize::from(slot))?;
        Some(self.0.pole_amps(Protector::Breaker { panel, slot }))
    }

    fn circuit(&self) -> &Circuit {
        self.0.network.circuit
    }
}

/// The volts across every load, in the order of [`Circuit::loads`].
///
/// An empty socket is read as a voltmeter would read it, so one with a hot and no neutral is dead.
pub fn load_volts(
    circuit: &Circuit,
    positions: &Positions,
) -> Result<Vec<(Load, f64), MAX_LOADS>, CircuitError> {
    let mut network = Network::new(circuit, positions);
    for (load, _) in circuit.loads().filter(|(_, ohms)| ohms.is_none()) {
        network.add_load(circuit.node_pair(load.terminals())?, VOLTMETER_OHMS);
    }
    let volts = network.volts()?;
    let across =
        circuit.loads().map(|(load, _)| Ok((load, volts.across(circuit.node_pair(load.terminals())?))));
    across.collect()
}

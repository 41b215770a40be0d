//! A circuit in play: its wiring, handle, breaker and lock, its devices, and the meter on it.
//!
//! [`LiveCircuit`] does what the hardware and the electricity would do, and says what happened. It
//! scores nothing, and leaves to the mode what the student may do and is told.
//!
//! When the solver fails, chatter included, so do [`LiveCircuit::devices`] and [`LiveCircuit::reading`]. A failure is
//! never given out as a dark lamp, a breaker that held or a reading of zero.

mod breaker;
mod devices;
mod drift;
mod meter;
mod readings;
mod sequence;
#[cfg(test)]
mod tests;

use std::time::Duration;

use circuit::{CircuitError, Positions, Protection};

pub use self::breaker::Breaker;
pub(crate) use self::breaker::Throw;
pub use self::devices::DeviceState;
pub(crate) use self::devices::{Operated, contacts};
pub use self::meter::{LoggedReading, Meter};
pub(crate) use self::readings::{Aim, Settled, measure};
use super::netlist::Netlist;
use super::wiring::{Change, FaultId, Wiring};
pub use crate::action::{CircuitAction, Control, Lead};

/// Where the modes differ in how the hardware itself behaves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Policy {
    pub trips_on: TripsOn,
    pub touch_probes: TouchProbes,
}

/// What takes the one handle, and so every branch, to TRIPPED.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TripsOn {
    /// A GFCI breaker that senses leakage opens alone.
    Overcurrent,
    AnyBreaker,
}

/// What becomes of probes that were placed by touch when the dial, the breaker or the lock moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TouchProbes {
    Stay,
    ComeOff,
}

/// A mode drives it in this way:
///
/// - Give the breaker's moves to `flip`, `move_handle` and `find_handle`. On `Throw::Closing`, call
///   one of `close`, `close_as_drawn`, `hold_load_off` and `trip`.
/// - Give the student's other moves to `operate`, `turn_dial`, `move_probes`, `turn_lock` and
///   `rewire`. After rewiring under power, call `protect`.
/// - At `next_deadline`, call `reset_trip_if_due` and then `read_if_settled`.
#[derive(Clone)]
pub struct LiveCircuit {
    policy: Policy,
    protection: Protection,
    wiring: Wiring,
    /// The main panel's breakers are closed here, whatever the handle does.
    positions: Positions,
    breaker: Breaker,
    handle_on: bool,
    locked: bool,
    meter: Meter,
    /// Why it is not known what the power did. It lasts until the circuit settles or is switched off.
    failure: Option<CircuitError>,
}

impl LiveCircuit {
    /// Switched off, with every device as it is drawn.
    pub(crate) fn new(wiring: Wiring, policy: Policy) -> Self {
        Self {
            policy,
            protection: Protection::All,
            wiring,
            positions: Positions::default(),
            breaker: Breaker::Off,
            handle_on: false,
            locked: false,
            meter: Meter::default(),
            failure: None,
        }
    }

    /// Switched off after being in use, so any GFCI that would trip has tripped.
    pub(crate) fn after_use(wiring: Wiring, policy: Policy) -> Result<Self, CircuitError> {
        let mut live = Self::new(wiring, policy);
        live.settle()?;
        live.close_every_breaker();
        live.settle_coils();
        Ok(live)
    }

    pub fn netlist(&self) -> &Netlist {
        self.wiring.netlist()
    }

    pub fn meter(&self) -> &Meter {
        &self.meter
    }

    /// The wires as the student sees them.
    pub fn wires(&self) -> Vec<content::Wire> {
        self.wiring.shown().iter().map(|it| self.netlist().named_wire(&it.wire)).collect()
    }

    pub(crate) fn wiring(&self) -> &Wiring {
        &self.wiring
    }

    pub(crate) fn rewire(&mut self, change: Change) -> Result<(), CircuitError> {
        self.wiring.change(change)
    }

    /// For the same devices in the same order, with other splices between them.
    pub(crate) fn replace_wiring(&mut self, wiring: Wiring) {
        self.wiring = wiring;
        self.lift_probes();
    }

    /// For any devices, with the power off. Switches stay as they stand unless a device has come or gone.
    pub(crate) fn replace_devices(&mut self, wiring: Wiring) {
        if !self.netlist().has_devices_of(wiring.netlist()) {
            self.positions = Positions::default();
        }
        self.replace_wiring(wiring);
        self.settle_coils();
    }

    pub(crate) fn reveal(&mut self, fault: FaultId) {
        self.wiring.reveal(fault);
    }

    /// When a trip next resets itself, or the meter next settles.
    pub(crate) fn next_deadline(&self) -> Option<Duration> {
        self.trip_resets_at().into_iter().chain(self.meter.settles_at()).min()
    }
}

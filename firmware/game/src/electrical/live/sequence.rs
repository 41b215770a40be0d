//! For circuits in which the order and timing of things matter: buttons, timers, and trips that take a while.

use circuit::{DeviceId, Protection, Timers, Trip};

use super::LiveCircuit;
use crate::rules::Turn;

impl LiveCircuit {
    /// From now on, what would trip only after a delay waits for [`Self::finish_delay`].
    pub(crate) fn hold_delayed_trips(&mut self) {
        self.protection = Protection::Instant;
    }

    /// The first thing that would trip, if the circuit were left as it is.
    pub(crate) fn delayed_trip(&self) -> Option<Trip> {
        if !self.is_energized() {
            return None;
        }
        let mut positions = self.positions;
        circuit::settle(&self.wiring.actual().circuit, &mut positions).ok()?.first().copied()
    }

    /// Like each of those below, it returns what tripped the breaker.
    pub(crate) fn finish_delay(&mut self, turn: &mut Turn) -> Option<Trip> {
        let usual = std::mem::replace(&mut self.protection, Protection::All);
        let trip = self.after_change(turn);
        self.protection = usual;
        trip
    }

    pub(crate) fn set_state(
        &mut self,
        device: DeviceId,
        state: u8,
        timers: &mut Timers,
        turn: &mut Turn,
    ) -> Option<Trip> {
        if self.is_energized() {
            circuit::move_by_hand(&self.wiring.actual().circuit, &mut self.positions, timers, device, state);
        } else {
            self.positions.set_state(device, state);
        }
        self.after_change(turn)
    }

    pub(crate) fn expire(&mut self, timers: &mut Timers, turn: &mut Turn) -> Option<Trip> {
        timers.expire(&mut self.positions, turn.now);
        self.after_change(turn)
    }

    fn after_change(&mut self, turn: &mut Turn) -> Option<Trip> {
        self.meter.disturb(turn.now);
        self.protect(turn)
    }
}

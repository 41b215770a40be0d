//! The devices under power: how they stand, what their loads get, and what their protection does.

use std::time::Duration;

use circuit::{
    Circuit, CircuitError, Device, DeviceId, Positions, Protector, Trip, TripCause, Trips, Worked,
};

use super::{Control, LiveCircuit, TripsOn, drift};
use crate::Cue;
use crate::rules::Turn;

#[derive(Clone, Debug, PartialEq)]
pub struct DeviceState {
    /// An index into its kind's states. In 0, a switch is on and a GFCI is reset.
    pub state: u8,
    /// For each of its loads, the share of its rated voltage that it has.
    pub supplies: Vec<f64>,
    /// For each of its breakers, whether it has tripped by itself.
    pub tripped_breakers: Vec<bool>,
}

/// What came of a finger on a device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Operated {
    /// It has no such control, or needs power that it does not have.
    NoAnswer,
    Moved,
    /// It moved, and that tripped the breaker.
    Tripped(Trip),
}

/// `positions`, with the main panel's breakers open unless the circuit is `live`.
pub(crate) fn contacts(circuit: &Circuit, mut positions: Positions, live: bool) -> Positions {
    if !live {
        positions.set_main_breakers(circuit, false);
    }
    positions
}

impl LiveCircuit {
    pub(crate) fn positions(&self) -> &Positions {
        &self.positions
    }

    /// Every contact as it stands, the breaker's included.
    pub(crate) fn contacts(&self) -> Positions {
        contacts(&self.wiring.actual().circuit, self.positions, self.is_energized())
    }

    /// How each device stands and what its loads get this instant, in the order of the netlist.
    pub fn devices(&self, now: Duration) -> Result<Vec<DeviceState>, CircuitError> {
        self.check_solved()?;
        let mut states = self.devices_without_power();
        if !self.is_energized() {
            return Ok(states);
        }
        let circuit = drift::with_joints_at(&self.wiring.actual().circuit, drift::share_at(now));
        // The loads come device by device, in the same order.
        let supplies = states.iter_mut().flat_map(|state| &mut state.supplies);
        for (supply, (load, volts)) in supplies.zip(circuit::load_volts(&circuit, &self.positions)?) {
            *supply = volts / load.part.rated_volts();
        }
        Ok(states)
    }

    /// Only how each device stands. This needs no solver, so it can be drawn beside a failure's report.
    pub fn devices_without_power(&self) -> Vec<DeviceState> {
        let state = |(id, device): (DeviceId, &Device)| DeviceState {
            state: self.positions.state(id),
            supplies: vec![0.0; device.loads.len()],
            tripped_breakers: (0..device.breakers().len() as u8)
                .map(|slot| !self.positions.is_breaker_on(id, slot))
                .collect(),
        };
        self.wiring.actual().circuit.devices().map(state).collect()
    }

    pub(crate) fn operate(&mut self, id: DeviceId, control: Control, turn: &mut Turn) -> Operated {
        let circuit = &self.wiring.actual().circuit;
        let Some(worked) = circuit.device(id).and_then(|it| it.worked) else { return Operated::NoAnswer };
        match (worked, control) {
            (Worked::Toggle, Control::Toggle) => self.positions.flip(circuit, id),
            (Worked::TestAndReset, Control::Test | Control::Reset) => {
                match circuit::gfci_has_power(circuit, &self.contacts(), id) {
                    Ok(true) => self.positions.set_on(id, control == Control::Reset),
                    Ok(false) => return Operated::NoAnswer,
                    Err(cause) => {
                        self.failure = Some(cause);
                        return Operated::NoAnswer;
                    }
                }
            }
            (Worked::Toggle, Control::Test | Control::Reset) | (Worked::TestAndReset, Control::Toggle) => {
                return Operated::NoAnswer;
            }
        }
        turn.play(Cue::WireClick);
        self.meter.disturb(turn.now);
        self.protect(turn).map_or(Operated::Moved, Operated::Tripped)
    }

    /// Opens a protector without asking the solver whether it would.
    pub(crate) fn open(&mut self, protector: Protector) {
        protector.open(&mut self.positions);
    }

    /// Lets every breaker and GFCI that has power do what it would. Returns what tripped the handle.
    pub(crate) fn protect(&mut self, turn: &mut Turn) -> Option<Trip> {
        if !self.is_energized() {
            return None;
        }
        let settled = self.settle();
        self.failure = settled.as_ref().err().copied();
        let trips = settled.ok()?;
        let at_handle = trips.iter().filter(|trip| self.takes_handle(trip));
        let worst = *at_handle.max_by_key(|trip| trip.cause == TripCause::ShortCircuit)?;
        self.close_every_breaker();
        self.trip(turn);
        Some(worst)
    }

    fn takes_handle(&self, trip: &Trip) -> bool {
        let is_breaker = matches!(trip.protector, Protector::Breaker { .. });
        let is_overcurrent = matches!(trip.cause, TripCause::ShortCircuit | TripCause::Overload);
        match self.policy.trips_on {
            TripsOn::Overcurrent => is_breaker && is_overcurrent,
            TripsOn::AnyBreaker => is_breaker,
        }
    }

    pub(super) fn settle(&mut self) -> Result<Trips, CircuitError> {
        circuit::settle_with(&self.wiring.actual().circuit, &mut self.positions, self.protection)
            .map(|rest| rest.trips)
    }

    /// Lets coils and motors follow a change of power that trips nothing.
    pub(super) fn settle_coils(&mut self) {
        self.failure = None;
        let circuit = &self.wiring.actual().circuit;
        if circuit.devices().all(|(_, device)| !device.moves_by_itself()) {
            return;
        }
        let mut contacts = self.contacts();
        self.failure = circuit::settle(circuit, &mut contacts).err();
        for (id, _) in circuit.devices().filter(|(_, device)| device.moves_by_itself()) {
            self.positions.set_state(id, contacts.state(id));
        }
    }

    pub(super) fn close_every_breaker(&mut self) {
        for (panel, slot, _) in self.wiring.actual().circuit.breakers() {
            self.positions.set_breaker(panel, slot, true);
        }
    }

    pub(super) fn check_solved(&self) -> Result<(), CircuitError> {
        self.failure.map_or(Ok(()), Err)
    }
}

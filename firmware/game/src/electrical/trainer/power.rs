//! The circuit under power: its switches and GFCIs, and what its loads get from the solver.

use std::time::Duration;

use circuit::{Circuit, Device, DeviceId, Positions, Protector, TripCause, Wire, Worked};
use content::DeviceName;

use super::{Breaker, Control, Trainer};
use crate::Cue;
use crate::rules::Turn;

/// A loose joint's resistance drifts through these shares of its worst, one step at a time.
const WANDER: [f64; 11] = [1.0, 0.55, 0.9, 0.15, 1.0, 0.7, 0.3, 0.95, 0.8, 0.2, 0.6];
const WANDER_STEP: Duration = Duration::from_millis(250);
pub(crate) const WANDER_LEAST: f64 = 0.15;
pub(crate) const TRIP_ADVICE: &str = "Find the fault with the power off before you close the breaker again.";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DeviceState {
    /// Off, tripped, or on its second traveler.
    pub thrown: bool,
    /// The share of its rated voltage that its receptacle, lamp or motor has.
    pub supply: f64,
    /// The same for its second load, such as a fan's light.
    pub light: f64,
    /// For each of its breakers, whether it has tripped by itself.
    pub tripped_breakers: Vec<bool>,
}

pub(crate) fn drift_at(now: Duration) -> f64 {
    WANDER[(now.as_millis() / WANDER_STEP.as_millis()) as usize % WANDER.len()]
}

/// When a loose joint among these powered wires next drifts.
pub(crate) fn next_drift(wires: &[Wire], now: Duration) -> Option<Duration> {
    let loose = wires.iter().any(|wire| wire.joint_ohms > 0.0);
    loose.then(|| WANDER_STEP * (now.as_millis() / WANDER_STEP.as_millis() + 1) as u32)
}

pub(crate) fn close_breakers(circuit: &Circuit, positions: &mut Positions) {
    for (panel, slot, _) in circuit.breakers() {
        positions.set_breaker(panel, slot, true);
    }
}

/// `positions`, with the main panel's breakers open unless the circuit is `live`.
pub(crate) fn contacts(circuit: &Circuit, mut positions: Positions, live: bool) -> Positions {
    if !live {
        positions.set_main_breakers(circuit, false);
    }
    positions
}

pub(crate) fn device_states(circuit: &Circuit, positions: &Positions, energized: bool) -> Vec<DeviceState> {
    let state = |(id, device): (DeviceId, &Device)| DeviceState {
        thrown: !positions.is_on(id),
        tripped_breakers: (0..device.breakers().len() as u8)
            .map(|slot| !positions.is_breaker_on(id, slot))
            .collect(),
        ..DeviceState::default()
    };
    let mut states: Vec<_> = circuit.devices().map(state).collect();
    let loads = energized.then(|| circuit::load_volts(circuit, positions).ok()).flatten();
    for (load, volts) in loads.into_iter().flatten() {
        let state = &mut states[load.device.index()];
        let is_first = circuit.device(load.device).is_some_and(|it| it.loads.first() == Some(&load.part));
        *(if is_first { &mut state.supply } else { &mut state.light }) = volts / load.part.rated_volts();
    }
    states
}

/// Whether a device that `control` is used on ends up on, if it answers at all.
pub(crate) fn operated(
    circuit: &Circuit,
    contacts: &Positions,
    id: DeviceId,
    control: Control,
) -> Option<bool> {
    match (circuit.device(id)?.worked?, control) {
        (Worked::Toggle, Control::Toggle) => Some(!contacts.is_on(id)),
        (Worked::TestAndReset, Control::Test | Control::Reset) => {
            circuit::gfci_has_power(circuit, contacts, id).ok()?.then_some(control == Control::Reset)
        }
        (Worked::Toggle, Control::Test | Control::Reset) | (Worked::TestAndReset, Control::Toggle) => None,
    }
}

impl Trainer {
    fn is_energized(&self) -> bool {
        matches!(self.breaker, Breaker::Probing | Breaker::Working { .. })
    }

    /// The circuit as it is wired, with each loose joint at `share` of its worst.
    pub(super) fn circuit(&self, share: f64) -> Circuit {
        // `Wiring` holds only wires that fit this circuit.
        self.netlist.circuit.with_wires(self.wiring.wires()).unwrap_or_default().with_joints_at(share)
    }

    /// When a loose joint under power next drifts.
    pub fn next_drift(&self, now: Duration) -> Option<Duration> {
        next_drift(self.wiring.wires(), now).filter(|_| self.is_energized())
    }

    pub(super) fn contacts(&self) -> Positions {
        contacts(&self.netlist.circuit, self.positions, self.is_energized())
    }

    pub fn devices(&self, now: Duration) -> Vec<DeviceState> {
        device_states(&self.circuit(drift_at(now)), &self.positions, self.is_energized())
    }

    pub(super) fn operate(&mut self, name: &DeviceName, control: Control, turn: &mut Turn) {
        let Some((id, _)) = self.netlist.device(name) else { return };
        let Some(on) = operated(&self.circuit(1.0), &self.contacts(), id, control) else { return };
        self.positions.set_on(id, on);
        turn.play(Cue::WireClick);
        self.meter.disturb(turn.now);
        self.let_protection_act(turn);
    }

    /// GFCIs open by themselves. Only real overcurrent trips the trainer's handle, and at no cost.
    pub(super) fn let_protection_act(&mut self, turn: &mut Turn) {
        if !self.is_energized() {
            return;
        }
        let circuit = self.circuit(1.0);
        let trips = circuit::settle(&circuit, &mut self.positions).unwrap_or_default();
        let overcurrent = |trip: &circuit::Trip| {
            matches!(trip.protector, Protector::Breaker { .. })
                && matches!(trip.cause, TripCause::ShortCircuit | TripCause::Overload)
        };
        if trips.iter().any(overcurrent) {
            close_breakers(&circuit, &mut self.positions);
            self.trip(Some(TRIP_ADVICE.into()), turn);
        }
    }
}

//! The circuit under power: its switches and GFCIs, and what its loads get from the solver.

use std::time::Duration;

use circuit::{Circuit, Device, DeviceId, LoadPart, Positions, Protector, TripCause};
use content::{DeviceKind, DeviceName};

use super::{Bench, Breaker};
use crate::Cue;
use crate::play::Turn;

/// A loose joint's resistance drifts through these shares of its worst, one step at a time.
const WANDER: [f64; 11] = [1.0, 0.55, 0.9, 0.15, 1.0, 0.7, 0.3, 0.95, 0.8, 0.2, 0.6];
const WANDER_STEP: Duration = Duration::from_millis(250);
pub(super) const WANDER_LEAST: f64 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Toggle,
    Test,
    Reset,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DeviceState {
    /// Off, tripped, or on its second traveler.
    pub thrown: bool,
    /// The share of its rated voltage that its receptacle, lamp or motor has.
    pub supply: f64,
    /// The same for a fan's light.
    pub light: f64,
    /// For each of its breakers, whether it has tripped by itself.
    pub tripped_breakers: Vec<bool>,
}

impl Bench {
    fn is_energized(&self) -> bool {
        matches!(self.breaker, Breaker::Probing | Breaker::Working { .. })
    }

    /// The circuit as it is wired, with each loose joint at `share` of its worst.
    pub(super) fn circuit(&self, share: f64) -> Circuit {
        let drifted = |wire: &circuit::Wire| circuit::Wire { joint_ohms: wire.joint_ohms * share, ..*wire };
        let wires: Vec<_> = self.wiring.wires().iter().map(drifted).collect();
        // `Wiring` holds only wires that fit this circuit.
        self.netlist.circuit.with_wires(&wires).unwrap_or_default()
    }

    pub(super) fn circuit_at(&self, now: Duration) -> Circuit {
        self.circuit(WANDER[(now.as_millis() / WANDER_STEP.as_millis()) as usize % WANDER.len()])
    }

    /// When a loose joint under power next drifts.
    pub fn next_drift(&self, now: Duration) -> Option<Duration> {
        let loose = self.is_energized() && self.wiring.wires().iter().any(|wire| wire.joint_ohms > 0.0);
        loose.then(|| WANDER_STEP * (now.as_millis() / WANDER_STEP.as_millis() + 1) as u32)
    }

    pub(super) fn contacts(&self) -> Positions {
        let mut positions = self.positions;
        if !self.is_energized() {
            positions.set_main_breakers(&self.netlist.circuit, false);
        }
        positions
    }

    pub(super) fn close_breakers(&mut self) {
        for (panel, slot, _) in self.netlist.circuit.breakers() {
            self.positions.set_breaker(panel, slot, true);
        }
    }

    pub fn devices(&self, now: Duration) -> Vec<DeviceState> {
        let circuit = self.circuit_at(now);
        let state = |(id, device): (DeviceId, &Device)| DeviceState {
            thrown: !self.positions.is_on(id),
            tripped_breakers: (0..device.breakers().len() as u8)
                .map(|slot| !self.positions.is_breaker_on(id, slot))
                .collect(),
            ..DeviceState::default()
        };
        let mut states: Vec<_> = circuit.devices().map(state).collect();
        let loads =
            self.is_energized().then(|| circuit::load_volts(&circuit, &self.positions).ok()).flatten();
        for (load, volts) in loads.into_iter().flatten() {
            let state = &mut states[load.device.index()];
            *(if load.part == LoadPart::FanLight { &mut state.light } else { &mut state.supply }) =
                volts / load.part.rated_volts();
        }
        states
    }

    pub(super) fn operate(&mut self, name: &DeviceName, control: Control, turn: &mut Turn) {
        let Some((id, device)) = self.netlist.device(name) else { return };
        let has_power = || circuit::gfci_has_power(&self.circuit(1.0), &self.contacts(), id).unwrap_or(false);
        match (device.kind, control) {
            (DeviceKind::Switch | DeviceKind::ThreeWay | DeviceKind::Disconnect, Control::Toggle) => {
                self.positions.flip(id)
            }
            (DeviceKind::Gfci, Control::Test | Control::Reset) if has_power() => {
                self.positions.set_on(id, control == Control::Reset)
            }
            _ => return,
        }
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
            self.close_breakers();
            self.trip(
                Some("Find the fault with the power off before you close the breaker again.".into()),
                turn,
            );
        }
    }
}

//! The breaker and its lock, the switches, and the test load. Only what would trip a real breaker trips.

use std::time::Duration;

use circuit::{Circuit, Positions, Protector, TripCause};
use content::DeviceName;

use super::safety::Lockout;
use super::{Checklist, FieldJob, Voice};
use crate::Cue;
use crate::rules::{Handled, Turn};
use crate::trainer::{Breaker, Control, power, truth};

impl Handled for FieldJob {
    fn find_handle(&mut self, on: bool) {
        self.handle_on = on;
        match on {
            true => self.breaker = self.breaker.found_on(),
            false => self.switch_off(),
        }
    }

    fn move_handle(&mut self, on: bool, turn: &mut Turn) {
        // No lock holds the real handle, so it must go back before the work goes on.
        if on && self.is_locked() {
            return self.find_handle(on);
        }
        (self.handle_on, self.panel) = (on, super::Panel::Workspace);
        self.throw(on, turn);
    }

    fn switch_off(&mut self) {
        self.breaker = Breaker::Off;
    }
}

impl FieldJob {
    pub fn is_locked(&self) -> bool {
        self.lockout.is_some()
    }

    pub fn is_live(&self) -> bool {
        self.breaker == Breaker::Probing
    }

    /// The index of the device that the test load is plugged into.
    pub fn test_load(&self) -> Option<usize> {
        self.work.load.map(|load| load.device.index())
    }

    pub fn checklist(&self) -> Checklist {
        let off = self.breaker == Breaker::Off;
        let Some(lockout) = &self.lockout else { return Checklist { off, ..Checklist::default() } };
        let (left, all) = lockout.to_test(self.site(), self.branch, None);
        let live_again = lockout.proved.contains(&self.branch);
        Checklist { off, locked: true, live: lockout.meter_proved, dead: (all - left.len(), all), live_again }
    }

    pub(super) fn contacts(&self) -> Positions {
        power::contacts(&self.actual.circuit, self.positions, self.is_live())
    }

    pub(super) fn drifted(&self, share: f64) -> Circuit {
        self.actual.circuit.clone().with_joints_at(share)
    }

    /// When a loose joint under power next drifts.
    pub fn next_drift(&self, now: Duration) -> Option<Duration> {
        power::next_drift(self.actual.circuit.wires(), now).filter(|_| self.is_live())
    }

    pub(super) fn flip(&mut self, turn: &mut Turn) {
        if self.is_locked() {
            self.warn("Your lock holds the breaker off. Take it off first.", turn.now);
        } else if !self.handle_on {
            self.throw(self.breaker == Breaker::Off, turn);
        }
    }

    fn throw(&mut self, on: bool, turn: &mut Turn) {
        turn.play(Cue::BreakerSnap);
        self.stand_back(turn.now);
        if !on {
            self.switch_off();
        } else if self.breaker == Breaker::Off {
            (self.breaker, self.notice) = (Breaker::Probing, None);
            self.let_protection_act(turn);
        }
    }

    pub(super) fn turn_lock(&mut self, turn: &mut Turn) {
        if self.breaker != Breaker::Off {
            return self.warn("The lock fits only with the breaker OFF.", turn.now);
        }
        (self.lockout, self.notice) = (self.lockout.is_none().then(Lockout::default), None);
        self.stand_back(turn.now);
        turn.play(Cue::WireClick);
    }

    pub(super) fn operate(&mut self, name: &DeviceName, control: Control, turn: &mut Turn) {
        let Some((id, _)) = self.site().netlist.device(name) else { return };
        match control {
            Control::Reset => self.reset.push(id),
            Control::Toggle | Control::Test => self.reset.clear(),
        }
        let Some(on) = power::operated(&self.actual.circuit, &self.contacts(), id, control) else { return };
        self.positions.set_on(id, on);
        turn.play(Cue::WireClick);
        self.meter.disturb(turn.now);
        self.let_protection_act(turn);
    }

    pub(super) fn plug(&mut self, name: &DeviceName, turn: &mut Turn) {
        let socket = self.site().netlist.device(name).and_then(|(id, _)| self.site().receptacle(id));
        if socket.is_none() {
            return self.warn("The test load plugs into a 120 V receptacle.", turn.now);
        }
        (self.work.load, self.notice) = (socket.filter(|_| socket != self.work.load), None);
        turn.play(Cue::WireClick);
        self.apply_work();
        self.let_protection_act(turn);
    }

    pub(super) fn apply_work(&mut self) {
        self.actual = self.work.over(self.site(), &self.brief.planted);
        self.shown = self.work.conductors(self.site(), &self.found);
        self.reset.clear();
    }

    /// The one handle stands for every breaker, so any of them that opens takes it along.
    fn let_protection_act(&mut self, turn: &mut Turn) {
        if !self.is_live() {
            return;
        }
        let trips = circuit::settle(&self.actual.circuit, &mut self.positions).unwrap_or_default();
        let breakers = trips.iter().filter(|trip| matches!(trip.protector, Protector::Breaker { .. }));
        let Some(trip) = breakers.max_by_key(|trip| trip.cause == TripCause::ShortCircuit) else { return };
        let text = match trip.cause {
            TripCause::ShortCircuit => {
                format!("The breaker tripped at once, on {}.", truth::about(trip.amps))
            }
            TripCause::Overload => {
                format!("The breaker tripped after a delay, on {}.", truth::about(trip.amps))
            }
            _ => "The GFCI breaker tripped, with no overcurrent.".into(),
        };
        self.record.closed_on_short += u32::from(trip.cause == TripCause::ShortCircuit);
        power::close_breakers(&self.actual.circuit, &mut self.positions);
        let advice = Some(power::TRIP_ADVICE.into());
        self.breaker = Breaker::Tripped { since: turn.now };
        self.tell(Voice::Trip, text, advice, turn.now);
        turn.play(Cue::Trip);
    }
}

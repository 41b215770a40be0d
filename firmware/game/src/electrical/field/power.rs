//! The breaker and its lock, the switches, and the test load. Only what would trip a real breaker trips.

use std::time::Duration;

use circuit::{Trip, TripCause};
use content::DeviceName;
use words::finding;

use super::safety::Proof;
use super::{Checklist, CircuitProof, FieldJob, Pane};
use crate::electrical::live::{Breaker, Control, Operated, Throw};
use crate::electrical::wiring::Change;
use crate::rules::{Handled, Turn};
use crate::trainer::truth;
use crate::{Cue, Notice};

impl Handled for FieldJob {
    fn find_handle(&mut self, on: bool) {
        self.live.find_handle(on);
    }

    fn move_handle(&mut self, on: bool, turn: &mut Turn) {
        let throw = self.live.move_handle(on, turn);
        if throw != Throw::Locked {
            self.pane = Pane::Workspace;
        }
        self.answer(throw, turn);
    }
}

impl FieldJob {
    pub fn is_locked(&self) -> bool {
        self.live.is_locked()
    }

    pub fn is_live(&self) -> bool {
        self.live.is_energized()
    }

    /// The index of the device that the test load is plugged into.
    pub fn test_load(&self) -> Option<usize> {
        self.work().load.map(|load| load.device.index())
    }

    pub fn checklist(&self) -> Checklist {
        let off = self.live.breaker() == Breaker::Off;
        if !self.is_locked() {
            return Checklist { off, ..Checklist::default() };
        }
        let (left, all) = self.proof.to_test(self.premises(), self.branch, None);
        let (live, live_again) = (self.proof.meter_proved, self.proof.proved.contains(&self.branch));
        Checklist { off, locked: true, live, dead: (all - left.len(), all), live_again }
    }

    /// In the order of their breakers.
    pub fn circuits(&self) -> Vec<CircuitProof> {
        let circuit = |branch| CircuitProof {
            breaker: self.premises().breaker_title(&self.call().challenge, branch),
            is_proved: self.proof.proved.contains(&branch),
            is_current: branch == self.branch,
        };
        let mut circuits: Vec<_> = (0..self.premises().branches.len()).map(circuit).collect();
        circuits.sort_by(|a, b| a.breaker.cmp(&b.breaker));
        circuits
    }

    pub(super) fn flip(&mut self, turn: &mut Turn) {
        let throw = self.live.flip(turn);
        if throw == Throw::Locked {
            self.warn(finding!("onsite-lock-holds-breaker"), turn.now);
        }
        self.answer(throw, turn);
    }

    fn answer(&mut self, throw: Throw, turn: &mut Turn) {
        match throw {
            Throw::Ignored | Throw::Locked => {}
            Throw::Opened | Throw::Unchanged => self.reset.clear(),
            Throw::Closing => {
                self.reset.clear();
                self.notice = None;
                if let Some(trip) = self.live.close(turn) {
                    self.tripped(trip, turn.now);
                }
            }
        }
    }

    pub(super) fn turn_lock(&mut self, turn: &mut Turn) {
        if !self.live.turn_lock(turn) {
            return self.warn(finding!("onsite-lock-needs-off"), turn.now);
        }
        self.proof = Proof::default();
        self.notice = None;
        self.reset.clear();
    }

    pub(super) fn operate(&mut self, name: &DeviceName, control: Control, turn: &mut Turn) {
        let Some((id, _)) = self.premises().netlist.device(name) else { return };
        match control {
            Control::Reset => self.reset.push(id),
            Control::Toggle | Control::Test => self.reset.clear(),
        }
        if let Operated::Tripped(trip) = self.live.operate(id, control, turn) {
            self.tripped(trip, turn.now);
        }
    }

    /// Takes the test load out if it is already there.
    pub(super) fn plug(&mut self, name: &DeviceName, turn: &mut Turn) {
        let socket = self.premises().netlist.device(name).and_then(|(id, _)| self.premises().receptacle(id));
        if socket.is_none() {
            return self.warn(finding!("onsite-load-needs-receptacle"), turn.now);
        }
        self.notice = None;
        let load = if socket == self.work().load { None } else { socket };
        self.rewire(Change::Plug(load), Cue::WireClick, turn);
        if let Some(trip) = self.live.protect(turn) {
            self.tripped(trip, turn.now);
        }
    }

    fn tripped(&mut self, trip: Trip, now: Duration) {
        self.has_tripped = true;
        let text = match trip.cause {
            TripCause::ShortCircuit => {
                self.record.closed_on_short += 1;
                finding!("onsite-tripped-at-once", amps = truth::about(trip.amps))
            }
            TripCause::Overload => finding!("onsite-tripped-after-delay", amps = truth::about(trip.amps)),
            TripCause::Imbalance | TripCause::NeutralGroundLoop | TripCause::FedThroughLoad => {
                finding!("onsite-gfci-breaker-tripped")
            }
        };
        self.notice = Some(Notice::real_trip(text, now));
    }
}

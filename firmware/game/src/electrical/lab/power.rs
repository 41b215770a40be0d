//! The breaker, the switches and the alarms. Only what would trip a real breaker trips.

use std::time::Duration;

use circuit::{Trip, TripCause};
use content::DeviceName;
use content::wall::{BoxName, EndName};
use words::finding;

use super::Lab;
use crate::electrical::live::{Control, Operated, Throw};
use crate::electrical::wall::{alarms_sounded_by, carrying_current};
use crate::rules::{Handled, Turn};
use crate::trainer::truth;
use crate::{Cue, Notice};

impl Handled for Lab {
    fn find_handle(&mut self, on: bool) {
        self.live.find_handle(on);
    }

    fn move_handle(&mut self, on: bool, turn: &mut Turn) {
        let throw = self.live.move_handle(on, turn);
        self.answer(throw, turn);
    }
}

impl Lab {
    /// After a pass, and with the power on: the ends of every wire that current is flowing in.
    pub fn current_path(&self) -> Vec<(BoxName, EndName)> {
        if !self.has_passed() || !self.live.is_energized() {
            return Vec::new();
        }
        // A solver's failure is reported over the canvas, from the live circuit.
        carrying_current(&self.built, self.live.positions()).unwrap_or_default()
    }

    pub(super) fn flip(&mut self, turn: &mut Turn) {
        let throw = self.live.flip(turn);
        self.answer(throw, turn);
    }

    fn answer(&mut self, throw: Throw, turn: &mut Turn) {
        match throw {
            Throw::Locked => self.warn(finding!("onsite-lock-holds-breaker"), turn.now),
            Throw::Closing => {
                self.notice = None;
                match self.live.close(turn) {
                    Some(trip) => self.tripped(trip, turn.now),
                    None if self.has_passed() => turn.play(Cue::PowerOn),
                    None => {}
                }
            }
            Throw::Opened => self.sounding.clear(),
            Throw::Ignored | Throw::Unchanged => {}
        }
    }

    pub(super) fn operate(&mut self, name: &DeviceName, control: Control, turn: &mut Turn) {
        let Some((id, device)) = self.built.netlist.device(name) else { return };
        if device.kind.interconnect.is_some() {
            if self.live.is_energized() {
                self.sounding = alarms_sounded_by(&self.wall, &self.built, self.live.positions(), name);
            }
            if !self.sounding.is_empty() {
                turn.play(Cue::ContinuityBeep);
            }
        } else if let Operated::Tripped(trip) = self.live.operate(id, control, turn) {
            self.tripped(trip, turn.now);
        }
    }

    pub(super) fn tripped(&mut self, trip: Trip, now: Duration) {
        let amps = truth::about(trip.amps);
        let text = if trip.cause == TripCause::ShortCircuit {
            self.record.closed_on_short += 1;
            finding!("onsite-tripped-at-once", amps)
        } else {
            finding!("onsite-tripped-after-delay", amps)
        };
        self.notice = Some(Notice { advice: None, ..Notice::real_trip(text, now) });
    }
}

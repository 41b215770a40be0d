//! What closing the trainer's breaker does. It is a test of the wiring, except while probing.

use std::time::Duration;

use circuit::{Outcome, Protector, Reason, Role, Verdict};
use content::{DeviceName, Mode, Tier};
use words::{Finding, finding};

use super::{Trainer, explain, truth};
use crate::electrical::live::{Breaker, Control, Operated, Throw};
use crate::rules::{Handled, Turn};
use crate::{Cue, Note, Notice, Voice};

impl Handled for Trainer {
    fn find_handle(&mut self, on: bool) {
        self.live.find_handle(on);
        if !on {
            self.switched_off();
        }
    }

    fn move_handle(&mut self, on: bool, turn: &mut Turn) {
        let throw = self.live.move_handle(on, turn);
        self.answer(throw, turn);
    }
}

impl Trainer {
    /// When the circuit passed its test, if the power is still on from it.
    pub fn working_since(&self) -> Option<Duration> {
        match self.live.breaker() {
            Breaker::On { since } if !self.probing => Some(since),
            _ => None,
        }
    }

    fn gives_hints(&self) -> bool {
        self.mode() != Mode::Diagnose && !self.is_exam
    }

    /// The wires to flash during a trip.
    pub fn flashing(&self) -> Vec<usize> {
        if self.gives_hints() { self.live.wiring().indices_of(&self.wrong) } else { Vec::new() }
    }

    /// The wires that stay marked after it. On Expert the flash is all there is.
    pub fn highlighted(&self) -> Vec<usize> {
        if self.tier == Tier::Expert { Vec::new() } else { self.flashing() }
    }

    pub(super) fn flip(&mut self, turn: &mut Turn) {
        let throw = self.live.flip(turn);
        self.answer(throw, turn);
    }

    pub(super) fn operate(&mut self, name: &DeviceName, control: Control, turn: &mut Turn) {
        let Some((id, _)) = self.live.netlist().device(name) else { return };
        if let Operated::Tripped(_) = self.live.operate(id, control, turn) {
            self.notice = Some(Notice::real_trip(self.truth(), turn.now));
        }
    }

    /// Only the account of a trip outlasts the power.
    pub(super) fn switched_off(&mut self) {
        self.notice.take_if(|notice| notice.voice != Voice::Trip);
    }

    fn answer(&mut self, throw: Throw, turn: &mut Turn) {
        match throw {
            Throw::Opened => self.switched_off(),
            // Only real overcurrent trips it here, and at no cost.
            Throw::Closing if self.probing => {
                let trip = self.live.close(turn);
                self.notice = trip.map(|_| Notice::real_trip(self.truth(), turn.now));
            }
            Throw::Closing => self.test(turn),
            Throw::Ignored | Throw::Locked | Throw::Unchanged => {}
        }
    }

    fn test(&mut self, turn: &mut Turn) {
        let verdict = self.verdict();
        self.wrong.clear();
        self.notice = None;
        match verdict.outcome {
            Outcome::Works => {
                self.live.close_as_drawn(turn.now);
                turn.play(Cue::PowerOn);
            }
            Outcome::Trips => self.trip_on_miswire(&verdict, turn),
            Outcome::Incomplete => self.hold_load_off(&verdict, turn),
        }
    }

    fn truth(&self) -> Finding {
        truth::line(self.live.netlist(), self.placed())
    }

    /// Whether the student is told at once what is wrong with a wire.
    fn explains(&self, reason: Reason) -> bool {
        match self.tier {
            _ if !self.gives_hints() => false,
            Tier::Easy => true,
            Tier::Medium => matches!(reason, Reason::WrongColor { .. }),
            Tier::Hard | Tier::Expert => false,
        }
    }

    fn trip_on_miswire(&mut self, verdict: &Verdict, turn: &mut Turn) {
        let truth = self.truth();
        let advice = match verdict.wrong_wires().next() {
            Some((index, reason)) if self.explains(reason) => {
                Some(explain::why(self.live.netlist(), &self.placed()[index], reason))
            }
            _ => None,
        };
        self.live.trip(turn);
        self.trips += 1;
        turn.penalties += 1;
        self.note(Note::remark(finding!("trainer-trip", number = self.trips, truth = &truth)));
        self.notice = Some(Notice { voice: Voice::Trip, text: truth, advice, since: turn.now });
        for (index, reason) in verdict.wrong_wires() {
            let conductor = self.live.wiring().shown()[index];
            self.note(explain::mistake(self.live.netlist(), &conductor.wire, reason));
            self.wrong.push(conductor.id);
        }
    }

    fn hold_load_off(&mut self, verdict: &Verdict, turn: &mut Turn) {
        self.live.hold_load_off();
        let advice = match verdict.missing.first() {
            Some(missing) if self.tier == Tier::Easy && self.gives_hints() => {
                finding!("trainer-switch-off-for-missing", wire = explain::wire(self.live.netlist(), missing))
            }
            _ => finding!("trainer-switch-off"),
        };
        self.notice =
            Some(Notice { advice: Some(advice), ..Notice::warning(finding!("trainer-held-off"), turn.now) });
        let lacks = |role| verdict.missing.iter().any(|wire| wire.color.role() == role);
        let (code, flaw) = match verdict.reversed_gfci {
            Some(gfci) => {
                self.live.open(Protector::GroundFault(gfci));
                ("line-load-reversed", "reversed")
            }
            None if lacks(Role::Neutral) => ("tested-open-neutral", "neutral"),
            None if lacks(Role::Ground) => ("tested-open-ground", "ground"),
            None => return,
        };
        // Among hidden faults, the worst that would happen may have another cause.
        let flaw = if self.mode() == Mode::Diagnose { "hidden" } else { flaw };
        self.note(Note::mistake(code, finding!("trainer-tested-with", flaw, truth = self.truth())));
    }
}

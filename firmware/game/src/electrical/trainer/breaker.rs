//! The trainer breaker: its states, and the test that closing it makes.

use std::time::Duration;

use circuit::{Outcome, Positions, Reason, Role, Verdict};
use content::{Mode, Tier};

use super::{Trainer, explain, power, truth};
use crate::rules::{Handled, Turn};
use crate::{Cue, Note};

/// How long a tripped on-screen breaker stays so before it resets itself.
const TRIP_HOLD: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breaker {
    Off,
    /// On when it should not be. It must go off before anything else happens.
    FoundOn,
    /// On for measuring: the circuit behaves as a real one.
    Probing,
    /// On with wires missing: the trainer holds the load off.
    Incomplete,
    Working {
        since: Duration,
    },
    Tripped {
        since: Duration,
    },
}

impl Breaker {
    pub fn is_on(self) -> bool {
        !matches!(self, Self::Off | Self::Tripped { .. })
    }

    /// What it becomes when its handle turns out to be on.
    pub(crate) fn found_on(self) -> Self {
        if self.is_on() { self } else { Self::FoundOn }
    }

    /// A physical handle cannot flip itself, so a trip then lasts until it goes off.
    pub(crate) fn trip_clears_at(self, handle_on: bool) -> Option<Duration> {
        match self {
            Self::Tripped { since } if !handle_on => Some(since + TRIP_HOLD),
            _ => None,
        }
    }
}

/// What the student is told about the last thing that the breaker did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub advice: Option<String>,
    pub tripped: bool,
    pub since: Duration,
}

impl Handled for Trainer {
    fn find_handle(&mut self, on: bool) {
        self.handle_on = on;
        match on {
            true => self.breaker = self.breaker.found_on(),
            false => self.switch_off(),
        }
    }

    fn move_handle(&mut self, on: bool, turn: &mut Turn) {
        self.handle_on = on;
        self.throw(on, turn);
    }

    fn switch_off(&mut self) {
        self.breaker = Breaker::Off;
        self.notice.take_if(|notice| !notice.tripped);
    }
}

impl Trainer {
    pub fn breaker(&self) -> Breaker {
        self.breaker
    }

    pub fn handle_is_on(&self) -> bool {
        self.handle_on
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// The wires to flash during a trip.
    pub fn flashing(&self) -> Vec<usize> {
        let wires = self.wiring.wires().iter().enumerate();
        wires
            .filter(|(_, wire)| self.mode() != Mode::Diagnose && self.wrong.contains(wire))
            .map(|(index, _)| index)
            .collect()
    }

    /// The wires that stay marked after it. On Expert the flash is all there is.
    pub fn highlighted(&self) -> Vec<usize> {
        if self.tier == Tier::Expert { Vec::new() } else { self.flashing() }
    }

    /// The screen only mirrors a physical handle that is on.
    pub(super) fn flip(&mut self, turn: &mut Turn) {
        if !self.handle_on {
            self.throw(self.breaker == Breaker::Off, turn);
        }
    }

    fn throw(&mut self, on: bool, turn: &mut Turn) {
        turn.play(Cue::BreakerSnap);
        self.meter.disturb(turn.now);
        if !on {
            self.switch_off();
        } else if self.breaker == Breaker::Off && self.probing {
            (self.breaker, self.notice) = (Breaker::Probing, None);
            power::close_breakers(&self.netlist.circuit, &mut self.positions);
            self.let_protection_act(turn);
        } else if self.breaker == Breaker::Off {
            self.test(turn);
        }
    }

    fn test(&mut self, turn: &mut Turn) {
        let verdict = self.wiring.verdict(&self.netlist.circuit);
        (self.wrong, self.notice) = (Vec::new(), None);
        match verdict.outcome {
            Outcome::Works => {
                (self.breaker, self.positions) = (Breaker::Working { since: turn.now }, Positions::default());
                turn.play(Cue::PowerOn);
            }
            Outcome::Trips => self.trip_on_miswire(&verdict, turn),
            Outcome::Incomplete => self.hold_load_off(&verdict, turn),
        }
    }

    pub(super) fn truth(&self) -> String {
        truth::line(&self.netlist, self.wiring.wires())
    }

    pub(super) fn trip(&mut self, advice: Option<String>, turn: &mut Turn) {
        self.breaker = Breaker::Tripped { since: turn.now };
        self.notice = Some(Notice { text: self.truth(), advice, tripped: true, since: turn.now });
        turn.play(Cue::Trip);
    }

    fn trip_on_miswire(&mut self, verdict: &Verdict, turn: &mut Turn) {
        let wrong: Vec<_> =
            verdict.wrong_wires().map(|(index, reason)| (self.wiring.wires()[index], reason)).collect();
        let advice = wrong.first().filter(|(_, reason)| match self.tier {
            _ if self.mode() == Mode::Diagnose => false,
            Tier::Easy => true,
            Tier::Medium => matches!(reason, Reason::WrongColor { .. }),
            Tier::Hard | Tier::Expert => false,
        });
        self.trip(advice.map(|(wire, reason)| explain::why(&self.netlist, wire, *reason)), turn);
        self.trips += 1;
        turn.penalties += 1;
        let truth = self.notice.as_ref().map_or("", |notice| &notice.text);
        self.note(Note::remark(format!("Trip {}. {truth}", self.trips)));
        for (wire, reason) in wrong {
            self.note(explain::mistake(&self.netlist, &wire, reason));
            self.wrong.push(wire);
        }
    }

    fn hold_load_off(&mut self, verdict: &Verdict, turn: &mut Turn) {
        self.breaker = Breaker::Incomplete;
        let advice =
            verdict.missing.first().filter(|_| self.tier == Tier::Easy && self.mode() != Mode::Diagnose);
        self.notice = Some(Notice {
            text: "Nothing runs: the trainer holds the load off until the job is complete.".into(),
            advice: Some(advice.map_or("Switch OFF before you touch a wire.".into(), |wire| {
                format!("Switch OFF. {} is missing.", explain::wire(&self.netlist, wire))
            })),
            tripped: false,
            since: turn.now,
        });
        let lacks = |role| verdict.missing.iter().any(|wire| wire.color.role() == role);
        let (code, how) = match verdict.reversed_gfci {
            Some(gfci) => {
                self.positions.set_on(gfci, false);
                ("line-load-reversed", "LINE and LOAD reversed")
            }
            None if lacks(Role::Neutral) => ("tested-open-neutral", "a neutral missing"),
            None if lacks(Role::Ground) => ("tested-open-ground", "a ground missing"),
            None => return,
        };
        // Among hidden faults, the worst that would happen may have another cause.
        let how = if self.mode() == Mode::Diagnose { "a fault still in it" } else { how };
        self.note(Note::mistake(code, format!("Tested with {how}. {}", self.truth())));
    }
}

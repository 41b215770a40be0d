//! The meter on a Field Call: each settled reading proves a circuit dead, or narrows the suspects.

use std::time::Duration;

use circuit::Terminal;
use content::MeterFunction;
use words::finding;

use super::catalog::Name;
use super::suspects::{branch_of, fits};
use super::trial::Arrangement;
use super::{FieldJob, Violation};
use crate::electrical::live::{Aim, CircuitAction, LoggedReading, Settled};
use crate::rules::Turn;
use crate::{Cue, Notice};

/// Far more than leave any points for economy.
const MOST_KEPT: usize = 200;

/// A reading taken to find a fault.
pub(super) struct Taken {
    pub arrangement: Arrangement,
    pub aim: Aim,
    pub entry: LoggedReading,
    pub ruled_out: Vec<Name>,
    pub suspects_left: usize,
    /// A sound circuit would not have given it.
    pub showed_fault: bool,
}

impl FieldJob {
    pub(super) fn arrangement(&self) -> Arrangement {
        Arrangement { live: self.is_live(), positions: *self.live.positions(), work: self.work().clone() }
    }

    /// How many readings count toward the score: not repeats, and not those that prove dead.
    pub fn readings_taken(&self) -> usize {
        self.taken.len()
    }

    pub(super) fn stand_back(&mut self, now: Duration) {
        self.live.stand_back(now);
        self.reset.clear();
    }

    pub(super) fn turn_dial(&mut self, function: MeterFunction, now: Duration) {
        if self.live.turn_dial(function, now) {
            self.reset.clear();
        }
    }

    pub(super) fn move_probes(&mut self, action: &CircuitAction, now: Duration) {
        if self.live.move_probes(action, now) {
            self.notice = None;
            let touched =
                self.live.meter().probes.into_iter().flatten().find_map(|it| self.premises().branch_at(it));
            self.branch = touched.unwrap_or(self.branch);
        }
    }

    pub(super) fn read_if_settled(&mut self, turn: &mut Turn) {
        match self.live.read_if_settled(turn) {
            Some(Settled::Logged(aim, entry)) => self.take_in(aim, entry, turn),
            Some(Settled::OhmsOnLive(_)) => self.fail(Violation::OhmsOnLive, turn),
            Some(Settled::NothingInClamp) => self.notice = Some(Notice::nothing_in_clamp(turn.now)),
            None => {}
        }
    }

    fn take_in(&mut self, aim: Aim, entry: LoggedReading, turn: &mut Turn) {
        self.hint = None;
        if matches!(aim.function, MeterFunction::Vac | MeterFunction::Loz) && !self.is_live() {
            return self.prove(aim.ends, entry.reading.value().unwrap_or(0.0), turn);
        }
        if aim.function == MeterFunction::Ohms && !self.is_proved(aim.ends) {
            self.record.ohms_unproved = true;
            self.warn(finding!("onsite-prove-before-ohms"), turn.now);
        }
        self.learn(aim, entry);
    }

    /// Only readings that are taken under the lock prove anything.
    fn prove(&mut self, ends: [Terminal; 2], volts: f64, turn: &mut Turn) {
        if !self.is_locked() {
            return;
        }
        let finished = self.proof.observe(&self.brief.premises, ends, volts);
        if finished && !self.is_exam() {
            turn.play(Cue::Right);
        }
    }

    /// Whether every branch that these terminals are on has been proved dead.
    pub(super) fn is_proved(&self, ends: [Terminal; 2]) -> bool {
        let proved = &self.proof.proved;
        let mut branches = ends.into_iter().filter_map(|end| self.premises().branch_at(end));
        !proved.is_empty() && branches.all(|branch| proved.contains(&branch))
    }

    fn learn(&mut self, aim: Aim, entry: LoggedReading) {
        let (premises, arrangement) = (&self.brief.premises, self.arrangement());
        let before = self.suspects.names(premises, &self.found);
        self.suspects.observe(premises, &arrangement, &aim, entry.reading);
        let after = self.suspects.names(premises, &self.found);
        let is_repeat = self
            .taken
            .iter()
            .any(|it| it.arrangement.is_same(&arrangement, premises) && it.aim.is_same(&aim));
        // Once every fault is found, a reading only checks the repair, which is good practice.
        if (!is_repeat || after != before) && !self.all_found() && self.taken.len() < MOST_KEPT {
            let ruled_out = before.into_iter().filter(|name| !after.contains(name)).collect();
            let showed_fault = branch_of(premises, &aim).is_some()
                && !fits(premises, &[], &arrangement, &aim, entry.reading);
            self.taken.push(Taken {
                arrangement,
                aim,
                entry,
                ruled_out,
                suspects_left: after.len(),
                showed_fault,
            });
        }
        self.rethink();
    }
}

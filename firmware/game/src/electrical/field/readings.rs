//! The meter on a Field Call: each settled reading proves a circuit dead, or narrows the suspects.

use std::rc::Rc;
use std::time::Duration;

use circuit::Terminal;
use content::MeterFunction;
use words::{Finding, all_of, finding};

use super::catalog::Name;
use super::safety::DEAD_VOLTS;
use super::suspects::{branch_of, misfit};
use super::trial::Arrangement;
use super::{FieldJob, Violation};
use crate::electrical::live::{Aim, CircuitAction, LiveCircuit, LoggedReading, Settled};
use crate::rules::Turn;
use crate::{Cue, Notice, Voice};

/// Far more than leave any points for economy.
const MOST_KEPT: usize = 200;

/// A reading taken to find a fault.
pub(super) struct Taken {
    pub arrangement: Arrangement,
    pub aim: Aim,
    pub entry: LoggedReading,
    /// The job as it stood, with the probes on.
    pub moment: Rc<LiveCircuit>,
    /// None if it is across two branches, or on none.
    pub branch: Option<usize>,
    pub ruled_out: Vec<Name>,
    /// The suspects that it left on its branch.
    pub left: Vec<Name>,
    /// One of those that is there whichever of the others is.
    pub certain: Option<Name>,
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
            self.notice.take_if(|notice| notice.voice != Voice::Hint);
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
            self.warn(self.not_proved(aim.ends), turn.now);
        }
        self.learn(aim, entry);
    }

    /// Only readings that are taken under the lock prove anything.
    fn prove(&mut self, ends: [Terminal; 2], volts: f64, turn: &mut Turn) {
        if !self.is_locked() {
            if volts < DEAD_VOLTS {
                self.warn(finding!("onsite-breaker-is-off"), turn.now);
            }
            return;
        }
        let proved_before = self.proof.proved.len();
        if !self.proof.observe(&self.brief.premises, ends, volts) || self.is_exam() {
            return;
        }
        turn.play(Cue::Right);
        let branch = self.proof.proved[proved_before];
        self.branch = branch;
        let (premises, circuits) = (self.premises(), self.circuits());
        if circuits.len() == 1 {
            return;
        }
        let devices = premises.branches[branch].devices.iter();
        let text = finding!(
            "onsite-proved-dead",
            breaker = premises.breaker_title(&self.call().challenge, branch),
            devices = all_of(devices.map(|&it| Finding::written(premises.netlist.title(it))))
        );
        let others: Vec<_> =
            circuits.iter().filter(|it| !it.is_proved).map(|it| Finding::written(&it.breaker)).collect();
        let count = others.len();
        let advice =
            (count > 0).then(|| finding!("onsite-others-not-proved", count, breakers = all_of(others)));
        self.tell(Voice::Success, text, advice, turn.now);
    }

    /// The warning for ohms between terminals that are not proved dead.
    fn not_proved(&self, ends: [Terminal; 2]) -> Finding {
        let mut branches = ends.into_iter().filter_map(|end| self.premises().branch_at(end));
        match branches.find(|branch| !self.proof.proved.contains(branch)) {
            Some(branch) if !self.proof.proved.is_empty() => {
                let breaker = self.premises().breaker_title(&self.call().challenge, branch);
                finding!("onsite-prove-this-circuit-too", breaker)
            }
            Some(_) | None => finding!("onsite-prove-before-ohms"),
        }
    }

    /// Whether every branch that these terminals are on has been proved dead.
    pub(super) fn is_proved(&self, ends: [Terminal; 2]) -> bool {
        let proved = &self.proof.proved;
        let mut branches = ends.into_iter().filter_map(|end| self.premises().branch_at(end));
        !proved.is_empty() && branches.all(|branch| proved.contains(&branch))
    }

    fn learn(&mut self, aim: Aim, entry: LoggedReading) {
        let (brief, arrangement) = (self.brief.clone(), self.arrangement());
        let (premises, branch) = (&brief.premises, branch_of(&brief.premises, &aim));
        let suspects =
            |job: &Self| branch.map(|it| job.suspects.names(premises, it, &job.found)).unwrap_or_default();
        let before = suspects(self);
        self.suspects.observe(premises, &arrangement, &aim, entry.reading);
        let left = suspects(self);
        let is_repeat = self
            .taken
            .iter()
            .any(|it| it.arrangement.is_same(&arrangement, premises) && it.aim.is_same(&aim));
        let is_news = !is_repeat || left != before;
        // Once every fault is found, a reading only checks the repair, which is good practice.
        if is_news && !self.all_found() && self.taken.len() < MOST_KEPT {
            let ruled_out = before.into_iter().filter(|name| !left.contains(name)).collect();
            let showed_fault = branch.is_some()
                && misfit(premises, &[], &arrangement, &aim, entry.reading)
                    .is_ok_and(|margins| margins > 1.0);
            let certain =
                left.iter().copied().find(|&name| branch.is_some_and(|it| self.is_certain(it, name)));
            let moment = Rc::new(self.live.clone());
            self.taken.push(Taken {
                arrangement,
                aim,
                entry,
                moment,
                branch,
                ruled_out,
                left,
                certain,
                showed_fault,
            });
            if let Some(branch) = branch
                && self.hinted.iter().any(|it| it.is_same(&aim))
                && self.is_decided(branch)
            {
                self.given_away.push(branch);
            }
        }
        self.rethink();
    }
}

//! The meter on a Field Call: each settled reading proves a circuit dead, or narrows the suspects.

use std::time::Duration;

use circuit::{Reading, Terminal};
use content::MeterFunction;

use super::catalog::Name;
use super::suspects::{branch_of, fits, measure};
use super::trial::{Aim, Rig};
use super::{FieldJob, Violation};
use crate::Cue;
use crate::rules::Turn;
use crate::trainer::{CLAMP_HELP, LoggedReading, TrainerAction, power};

/// Far more than leave any points for economy.
const MOST_KEPT: usize = 200;

/// A reading taken to find a fault.
pub(super) struct Taken {
    pub rig: Rig,
    pub aim: Aim,
    pub entry: LoggedReading,
    pub ruled_out: Vec<Name>,
    pub suspects_left: usize,
    /// A sound circuit would not have given it.
    pub showed_fault: bool,
}

impl FieldJob {
    pub(super) fn rig(&self) -> Rig {
        Rig { live: self.is_live(), positions: self.positions, work: self.work.clone() }
    }

    /// How many readings count toward the score: not repeats, and not those that prove dead.
    pub fn readings_taken(&self) -> usize {
        self.taken.len()
    }

    /// Probes placed by touch come off, as they would while a hand is busy elsewhere.
    pub(super) fn stand_back(&mut self, now: Duration) {
        if !self.on_posts {
            self.meter.lift_probes();
        }
        self.meter.disturb(now);
        self.reset.clear();
    }

    pub(super) fn turn_dial(&mut self, function: MeterFunction, now: Duration) {
        if function != self.meter.function {
            self.stand_back(now);
            self.meter.turn_dial(function, now);
        }
    }

    pub(super) fn move_probes(&mut self, action: &TrainerAction, now: Duration) {
        let wires = self.shown_wires();
        if self.meter.aim(&self.brief.site.netlist, &wires, action, now) {
            (self.on_posts, self.notice) = (matches!(action, TrainerAction::PlaceLead(..)), None);
            let touched = self.meter.probes.into_iter().flatten().find_map(|it| self.site().branch_at(it));
            self.branch = touched.unwrap_or(self.branch);
        }
    }

    pub(super) fn aim(&self, ends @ [a, b]: [Terminal; 2]) -> Aim {
        let function = self.meter.function;
        let clamped =
            || self.shown.iter().copied().find(|(_, wire)| wire.connects(a, b)).map(|(slot, _)| slot);
        Aim { function, ends, wire: (function == MeterFunction::Clamp).then(clamped).flatten() }
    }

    pub(super) fn read(&self, aim: &Aim, joint_share: f64) -> Option<Reading> {
        // The meter's own milliamp is no load, so a loose joint holds still for ohms.
        let share = if aim.function == MeterFunction::Ohms { 1.0 } else { joint_share };
        measure(&self.drifted(share), &self.actual, &self.contacts(), aim)
    }

    pub(super) fn read_if_settled(&mut self, turn: &mut Turn) {
        let Some(aim) = self.meter.settle(turn.now).map(|ends| self.aim(ends)) else { return };
        let reading = match self.read(&aim, 1.0) {
            None => return,
            Some(Reading::Live) => return self.fail(Violation::OhmsOnLive, turn),
            Some(Reading::NoWire | Reading::NoGfci) => return self.warn(CLAMP_HELP, turn.now),
            Some(reading) => reading,
        };
        if reading.beeps() {
            turn.play(Cue::ContinuityBeep);
        }
        let entry =
            self.meter.entry(&self.site().netlist, aim.ends, reading, self.read(&aim, power::WANDER_LEAST));
        self.meter.record(entry.clone(), turn.now);
        self.hint = None;
        if matches!(aim.function, MeterFunction::Vac | MeterFunction::Loz) && !self.is_live() {
            return self.prove(aim.ends, reading.value().unwrap_or(0.0), turn);
        }
        if aim.function == MeterFunction::Ohms && !self.is_proved(aim.ends) {
            self.record.ohms_unproved = true;
            self.warn("Lock out and prove the circuit dead before you use ohms.", turn.now);
        }
        self.learn(aim, entry);
    }

    fn prove(&mut self, ends: [Terminal; 2], volts: f64, turn: &mut Turn) {
        let site = &self.brief.site;
        if self.lockout.as_mut().is_some_and(|lockout| lockout.observe(site, ends, volts)) && !self.is_exam()
        {
            turn.play(Cue::Right);
        }
    }

    /// Whether every branch that these terminals are on has been proved dead.
    pub(super) fn is_proved(&self, ends: [Terminal; 2]) -> bool {
        let mut branches = ends.into_iter().filter_map(|end| self.site().branch_at(end));
        self.lockout
            .as_ref()
            .is_some_and(|it| !it.proved.is_empty() && branches.all(|at| it.proved.contains(&at)))
    }

    fn learn(&mut self, aim: Aim, entry: LoggedReading) {
        let (site, rig) = (&self.brief.site, self.rig());
        let before = self.suspects.names(site, &self.found);
        self.suspects.observe(site, &rig, &aim, entry.reading);
        let after = self.suspects.names(site, &self.found);
        let is_repeat = self.taken.iter().any(|it| it.rig.is_same(&rig, site) && it.aim.is_same(&aim));
        // Once every fault is found, a reading only checks the repair, which is good practice.
        if (!is_repeat || after != before) && !self.all_found() && self.taken.len() < MOST_KEPT {
            let ruled_out = before.into_iter().filter(|name| !after.contains(name)).collect();
            let showed_fault = branch_of(site, &aim).is_some() && !fits(site, &[], &rig, &aim, entry.reading);
            self.taken.push(Taken { rig, aim, entry, ruled_out, suspects_left: after.len(), showed_fault });
        }
        self.rethink();
    }
}

//! The faults that still fit what the student has been told and has measured.

use circuit::Reading;

use super::catalog::{FaultId, Name};
use super::complaint::Report;
use super::premises::Premises;
use super::symptoms::Norm;
use super::trial::{Arrangement, OVER_RANGE, margin};
use crate::electrical::live::{Aim, contacts, measure};

/// A larger branch holds one fault at most, or there would be too many pairs to weigh.
pub(super) const MOST_WIRES_FOR_TWO: usize = 12;

/// One account of a branch: a fault, and perhaps a second that hides behind it.
pub(super) type Theory = Vec<FaultId>;

/// What the customer knows of each branch.
pub(super) fn reports(premises: &Premises, planted: &[FaultId]) -> Vec<Report> {
    let report = |branch| {
        let faults = on_branch(premises, planted, branch);
        let Some(&first) = faults.first() else { return Report::default() };
        let symptoms = Norm::new(premises, branch).symptoms_of(&[first]);
        Report { flagged: symptoms.is_empty() || faults.len() > 1, symptoms }
    };
    (0..premises.branches.len()).map(report).collect()
}

pub(super) fn on_branch(premises: &Premises, faults: &[FaultId], branch: usize) -> Theory {
    faults.iter().copied().filter(|&id| premises.faults[id].branch == branch).collect()
}

#[derive(Clone)]
pub(super) struct Suspects {
    /// By branch. One with no complaint has none.
    pub theories: Vec<Vec<Theory>>,
}

impl Suspects {
    /// Every theory that would have drawn the same complaint.
    pub fn new(premises: &Premises, reports: &[Report]) -> Self {
        let theories = |(branch, report): (usize, &Report)| {
            if report.symptoms.is_empty() && !report.flagged {
                return Vec::new();
            }
            let norm = Norm::new(premises, branch);
            let firsts = premises.faults_on(branch).filter(|&id| norm.symptoms_of(&[id]) == report.symptoms);
            if report.symptoms.is_empty() || !report.flagged {
                return firsts.map(|id| vec![id]).collect();
            }
            let behind = |first: FaultId| {
                let seconds = premises
                    .faults_on(branch)
                    .filter(move |&id| premises.faults[first].can_hide(&premises.faults[id]));
                seconds.map(move |second| vec![first, second])
            };
            firsts.flat_map(behind).collect()
        };
        Self { theories: reports.iter().enumerate().map(theories).collect() }
    }

    /// Every fault that is still suspected, other than those `found`.
    pub fn names(&self, premises: &Premises, found: &[FaultId]) -> Vec<Name> {
        premises.names(self.theories.iter().flatten().flatten().copied().filter(|id| !found.contains(id)))
    }

    /// Drops the theories that would have read otherwise. A reading across two branches drops none.
    pub fn observe(&mut self, premises: &Premises, arrangement: &Arrangement, aim: &Aim, seen: Reading) {
        if let Some(branch) = branch_of(premises, aim) {
            self.theories[branch].retain(|theory| fits(premises, theory, arrangement, aim, seen));
        }
    }
}

/// The one branch that a reading is on.
pub(super) fn branch_of(premises: &Premises, aim: &Aim) -> Option<usize> {
    match aim.ends.map(|end| premises.branch_at(end)) {
        [Some(a), Some(b)] if a != b => None,
        [a, b] => a.or(b),
    }
}

/// Within half the margin, which leaves room for what the other branches do to the supply.
pub(super) fn fits(
    premises: &Premises,
    theory: &[FaultId],
    arrangement: &Arrangement,
    aim: &Aim,
    seen: Reading,
) -> bool {
    // What cannot be worked out rules nothing out.
    let Ok(wired) = premises.circuit_with(&arrangement.work, theory) else { return true };
    let mut contacts = contacts(&wired.circuit, arrangement.positions, arrangement.live);
    if arrangement.live && circuit::settle(&wired.circuit, &mut contacts).is_err() {
        return true;
    }
    let number = |reading: Reading| reading.value().unwrap_or(OVER_RANGE);
    measure(&wired, &contacts, aim).ok().map(number).is_none_or(|expected| {
        (expected - number(seen)).abs() <= margin(aim.function, expected.max(number(seen))) / 2.0
    })
}

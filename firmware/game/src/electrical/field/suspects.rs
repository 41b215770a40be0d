//! The faults that still fit what the student has been told and has measured.

use circuit::{CircuitError, Reading};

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
pub(super) fn reports(premises: &Premises, planted: &[FaultId]) -> Result<Vec<Report>, CircuitError> {
    let report = |branch| {
        let faults = on_branch(premises, planted, branch);
        let Some(&first) = faults.first() else { return Ok(Report::default()) };
        let symptoms = Norm::new(premises, branch)?.symptoms_of(&[first])?;
        Ok(Report { flagged: symptoms.is_empty() || faults.len() > 1, symptoms })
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
    pub fn new(premises: &Premises, reports: &[Report]) -> Result<Self, CircuitError> {
        let theories =
            reports.iter().enumerate().map(|(branch, report)| explaining(premises, branch, report));
        Ok(Self { theories: theories.collect::<Result<_, _>>()? })
    }

    /// Every fault that is still suspected on a branch, other than those `found`.
    pub fn names(&self, premises: &Premises, branch: usize, found: &[FaultId]) -> Vec<Name> {
        premises.names(self.theories[branch].iter().flatten().copied().filter(|id| !found.contains(id)))
    }

    /// Drops the theories that would have read otherwise. A reading across two branches drops none.
    pub fn observe(&mut self, premises: &Premises, arrangement: &Arrangement, aim: &Aim, seen: Reading) {
        if let Some(branch) = branch_of(premises, aim) {
            // Half the margin leaves room for what the other branches do to the supply. What cannot be
            // worked out rules nothing out.
            let is_refuted = |theory: &Theory| {
                misfit(premises, theory, arrangement, aim, seen).is_ok_and(|margins| margins > 0.5)
            };
            self.theories[branch].retain(|theory| !is_refuted(theory));
        }
    }
}

/// Every theory of a branch that would have drawn the same complaint.
fn explaining(premises: &Premises, branch: usize, report: &Report) -> Result<Vec<Theory>, CircuitError> {
    let mut theories = Vec::new();
    if report.symptoms.is_empty() && !report.flagged {
        return Ok(theories);
    }
    let norm = Norm::new(premises, branch)?;
    for first in premises.faults_on(branch) {
        if norm.symptoms_of(&[first])? != report.symptoms {
            continue;
        }
        if report.symptoms.is_empty() || !report.flagged {
            theories.push(vec![first]);
        } else {
            let is_hidden = |&id: &FaultId| premises.faults[first].can_hide(&premises.faults[id]);
            theories.extend(premises.faults_on(branch).filter(is_hidden).map(|second| vec![first, second]));
        }
    }
    Ok(theories)
}

/// The one branch that a reading is on.
pub(super) fn branch_of(premises: &Premises, aim: &Aim) -> Option<usize> {
    match aim.ends.map(|end| premises.branch_at(end)) {
        [Some(a), Some(b)] if a != b => None,
        [a, b] => a.or(b),
    }
}

/// How far a reading is from what `theory` would have given, in margins.
pub(super) fn misfit(
    premises: &Premises,
    theory: &[FaultId],
    arrangement: &Arrangement,
    aim: &Aim,
    seen: Reading,
) -> Result<f64, CircuitError> {
    let wired = premises.circuit_with(&arrangement.work, theory)?;
    let mut contacts = contacts(&wired.circuit, arrangement.positions, arrangement.live);
    if arrangement.live {
        circuit::settle(&wired.circuit, &mut contacts)?;
    }
    let [expected, seen] =
        [measure(&wired, &contacts, aim)?, seen].map(|it| it.value().unwrap_or(OVER_RANGE));
    Ok((expected - seen).abs() / margin(aim.function, expected.max(seen)))
}

//! The credit that the wires in place earn, and the notes on them for the report.

use circuit::{Outcome, Verdict, Wire};
use content::Mode;
use words::finding;

use super::{Trainer, explain};
use crate::Note;
use crate::electrical::wiring::{Difference, is_bad};
use crate::score::Tally;

impl Trainer {
    /// In the order of the verdict's findings.
    pub(super) fn placed(&self) -> &[Wire] {
        self.live.wiring().actual().circuit.wires()
    }

    /// A job is not finished while a broken or loose wire is left in it, even one that is bypassed.
    pub(super) fn verdict(&self) -> Verdict {
        let mut verdict = self.live.wiring().verdict();
        if verdict.outcome == Outcome::Works && verdict.findings.contains(&circuit::Finding::Unsound) {
            verdict.outcome = Outcome::Incomplete;
        }
        verdict
    }

    fn faults(&self) -> impl Iterator<Item = &Difference> {
        self.live.wiring().faults().map(|(_, fault)| fault)
    }

    /// A planted wire that is pulled and run again just as it was is still the planted fault.
    pub(super) fn is_planted(&self, index: usize) -> bool {
        self.faults().any(|fault| fault.added.contains(&self.placed()[index]))
    }

    pub(super) fn is_repaired(&self, fault: &Difference, verdict: &Verdict) -> bool {
        let mut judged = self.placed().iter().zip(&verdict.findings);
        fault.removed.iter().all(|&[a, b]| verdict.joined(a, b))
            && !judged.any(|(wire, found)| is_bad(found) && fault.added.contains(wire))
    }

    /// Joins made less wrong wires or, on a pre-wired level, faults repaired less faults added.
    pub(super) fn credit(&self) -> Tally {
        let verdict = self.verdict();
        let wrong = verdict.wrong_wires().filter(|&(index, _)| !self.is_planted(index)).count();
        let planted = self.faults().count();
        let (done, undone, required) = if planted == 0 {
            (verdict.joins_made, wrong, verdict.joins_needed)
        } else {
            let planted_gaps =
                self.faults().flat_map(|fault| &fault.removed).filter(|&&[a, b]| !verdict.joined(a, b));
            let new_gaps = (verdict.joins_needed - verdict.joins_made).saturating_sub(planted_gaps.count());
            let repaired = self.faults().filter(|fault| self.is_repaired(fault, &verdict)).count();
            // A sound wire replaced by a wrong one is one new fault, not a gap and a wrong wire.
            (repaired, wrong.max(new_gaps), planted)
        };
        Tally { correct: done.saturating_sub(undone) as u32, required: required as u32, penalties: 0 }
    }

    pub(super) fn report_notes(&self) -> Vec<Note> {
        let (netlist, verdict) = (self.live.netlist(), self.verdict());
        let mut notes = self.notes.clone();
        for (index, reason) in verdict.wrong_wires() {
            let note = explain::mistake(netlist, &self.placed()[index], reason);
            if !self.is_planted(index) && !self.notes.contains(&note) {
                notes.push(note);
            }
        }
        for (written, difference) in self.challenge.faults.iter().zip(self.faults()) {
            let fault = &written.text;
            notes.push(if self.is_repaired(difference, &verdict) {
                Note::right(finding!("trainer-repaired", fault))
            } else {
                Note::mistake("fault-left", finding!("trainer-not-repaired", fault))
            });
        }
        let planted: Vec<Wire> = self.faults().flat_map(|fault| fault.added.iter().copied()).collect();
        notes.extend(explain::repairs(&planted));
        if self.mode() == Mode::Build {
            for missing in &verdict.missing {
                let wire = explain::wire(netlist, missing);
                notes.push(Note::mistake("missing-wire", finding!("trainer-still-missing", wire)));
            }
        }
        notes.extend(self.math.notes());
        if self.working_since().is_some() && self.trips == 0 {
            notes.push(Note::right(finding!("trainer-no-trips")));
        }
        notes
    }
}

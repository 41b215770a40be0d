//! What the work so far is worth, and what the report says of it.

use content::Tier;
use content::pipe_duct::{Cell, Piece, System};
use words::{Finding, finding};

use super::{Fault, PipeDuct, Verdict, history, judge, names};
use crate::score::Tally;
use crate::{Cap, Note};

pub(super) fn mistake(fault: &Fault, finding: Finding) -> Note {
    Note::mistake(fault.rule.code(), finding)
}

pub(super) fn pulled_sound(piece: Piece) -> Note {
    Note::mistake("pulled-sound-piece", finding!("pipe-pulled-sound", part = names::part(piece.part)))
}

/// The flow gets there, and nothing is wrong but that the run may stop short.
fn is_sound(verdict: &Verdict, cell: Cell) -> bool {
    verdict.reaches(cell) && verdict.fault_at(cell).is_none_or(|fault| fault.rule.is_gap())
}

impl PipeDuct {
    fn is_mended(&self, now: &Verdict, fault: &Fault) -> bool {
        now.passes() || (!self.is_as_found(fault.cell) && is_sound(now, fault.cell))
    }

    pub(super) fn credit(&self) -> Tally {
        let now = judge(&self.layout);
        let (done, required) = if self.is_diagnosis() {
            (self.planted.iter().filter(|fault| self.is_mended(&now, fault)).count(), self.planted.len())
        } else {
            (
                self.layout.loose().filter(|&(cell, _)| is_sound(&now, cell)).count(),
                self.answer.loose().count(),
            )
        };
        let correct = if now.passes() { required } else { done.min(required.saturating_sub(1)) };
        let tally = Tally::one_try_each(correct, required);
        Tally { penalties: tally.penalties + self.failures.len() as u32, ..tally }
    }

    /// A failed test names a fault. One is always allowed, to see the symptom, but not one for every fault.
    pub(super) fn guessing_cap(&self) -> Option<Cap> {
        let faults = self.planted.len();
        let is_guessed = self.wasted.len() > faults || self.failures.len() >= faults.max(2);
        (self.is_diagnosis() && self.tier > Tier::Easy && is_guessed).then_some(Cap::TooManyWrong)
    }

    pub(super) fn praise(&self) -> Note {
        Note::right(match self.layout.system() {
            System::Drain => finding!("drain-passes"),
            System::Supply => finding!("duct-supply-passes"),
            System::Return => finding!("duct-return-passes"),
        })
    }

    pub(super) fn account(&self) -> Vec<Note> {
        let now = judge(&self.layout);
        let mut notes = self.failures.clone();
        notes.extend(self.wasted.iter().filter_map(|&cell| self.found.loose_at(cell)).map(pulled_sound));
        for fault in &self.planted {
            notes.push(if self.is_mended(&now, fault) {
                Note::right(finding!("pipe-fixed", fault = history::of(fault, &self.found)))
            } else {
                mistake(fault, finding!("pipe-not-fixed", fault = &fault.finding))
            });
        }
        match now.faults.first() {
            None => notes.push(self.praise()),
            Some(fault) if self.planted.contains(fault) => {}
            Some(fault) if fault.rule.is_gap() => {
                notes.push(Note::mistake("left-out:run", finding!("pipe-gap-left")))
            }
            Some(fault) => notes.push(mistake(fault, finding!("pipe-not-finished", fault = &fault.finding))),
        }
        notes.dedup();
        notes
    }
}

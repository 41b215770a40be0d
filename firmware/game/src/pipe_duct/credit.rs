//! What the work so far is worth, and what the report says of it.

use content::pipe_duct::{Cell, System};

use super::{Fault, PipeDuct, Verdict, judge};
use crate::Note;
use crate::score::Tally;

pub(super) fn explained(fault: &Fault, preface: &str) -> Note {
    Note::mistake(fault.rule.code(), format!("{preface}{}", fault.text))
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

    pub(super) fn praise(&self) -> Note {
        Note::right(String::from(match self.layout.system() {
            System::Drain => "It drains freely, and every trap keeps its seal.",
            System::Supply => "The run is tight, and every register gets its air.",
            System::Return => "The run is tight, and every grille draws its air.",
        }))
    }

    pub(super) fn account(&self) -> Vec<Note> {
        let now = judge(&self.layout);
        let mut notes = Vec::from_iter(self.failures.iter().map(|fault| explained(fault, "Failed test. ")));
        notes.extend(self.planted.iter().map(|fault| match self.is_mended(&now, fault) {
            true => Note::right(format!("Fixed. {}", fault.text)),
            false => explained(fault, "Not fixed. "),
        }));
        match now.faults.first() {
            None => notes.push(self.praise()),
            Some(fault) if self.planted.contains(fault) => {}
            Some(fault) if fault.rule.is_gap() => notes.push(Note::mistake(
                "left-out:run",
                "Not finished. The run still has a gap in it.".to_string(),
            )),
            Some(fault) => notes.push(explained(fault, "Not finished. ")),
        }
        notes.dedup();
        notes
    }
}

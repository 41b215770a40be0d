//! Chooses Field Calls: for a student, by code, or for an exam. No job of an exam can be rehearsed.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};
use content::{Level, Tier};
use game::field;
use records::{JobCode, Student};

use super::library;
use super::parts::Parts;

const MOST_PICKS: usize = 50;

pub fn level(parts: &Parts, code: JobCode) -> Result<Level> {
    library::find(&parts.pack, &code.level_id().into())
}

pub fn level_for_practice(parts: &Parts, code: JobCode) -> Result<Level> {
    ensure!(!is_in_an_exam(parts, code), "that job is part of an exam, so it cannot be rehearsed");
    level(parts, code)
}

/// The guest is many people, so no job counts as theirs.
pub fn has_had(parts: &Parts, student: Student, level: &str) -> bool {
    student != Student::Guest && parts.saves.roll().last_attempt(student, level).is_some()
}

/// A job that is in no exam, and is new to `student`. Faults that they have missed come up more often.
pub fn pick_code(parts: &mut Parts, student: Option<Student>, tier: Tier) -> Result<JobCode> {
    let mistakes = student.map(|it| parts.saves.roll().mistake_counts(it)).unwrap_or_default();
    for _ in 0..MOST_PICKS {
        parts.seed = parts.seed.wrapping_add(1);
        let code: JobCode = field::pick_code(tier, &mistakes, parts.seed)?.to_string().parse()?;
        let is_new = student.is_none_or(|student| !has_had(parts, student, &code.level_id()));
        if is_new && !is_in_an_exam(parts, code) {
            return Ok(code);
        }
    }
    bail!("every job of this tier is in an exam")
}

/// Many codes make the same faults in the same circuit.
fn is_in_an_exam(parts: &Parts, code: JobCode) -> bool {
    let work = |code: JobCode| {
        let level = level(parts, code).ok()?;
        field::call(&level).map(|call| {
            (
                call.challenge.clone(),
                call.faults.iter().map(|it| (it.kind, it.place.clone())).collect::<BTreeSet<_>>(),
            )
        })
    };
    let (roll, wanted) = (parts.saves.roll(), LazyCell::new(|| work(code)));
    let sections = roll.sections();
    let mut set = sections.iter().filter_map(|section| roll.exam(section)).flat_map(|exam| &exam.jobs);
    set.any(|&other| other == code || work(other) == *wanted)
}

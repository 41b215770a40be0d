//! Chooses Field Calls: for a student, by code, or for an exam. No job of an exam can be rehearsed.

use std::cell::LazyCell;
use std::collections::{BTreeSet, HashSet};

use anyhow::{Context, Result, bail, ensure};
use content::{Level, Tier};
use game::field;
use records::{JobCode, Student, StudentId};
use words::finding;

use super::library;
use super::parts::Parts;

const MOST_PICKS: usize = 50;

pub fn level(parts: &Parts, code: JobCode) -> Result<Level> {
    library::find(&parts.pack, &code.level_id().into())
}

pub fn level_for_practice(parts: &Parts, code: JobCode) -> Result<Level> {
    ensure!(!is_in_an_exam(parts, code), finding!("refusal-rehearsal"));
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
    bail!(finding!("refusal-all-in-exams"))
}

/// A job for a sitting, and the checksum of its circuit and faults. It has as many faults as its tier
/// allows, so that every student's is as hard. If it can be, it is none of those already `dealt`.
pub fn deal_for_exam(
    parts: &Parts,
    student: StudentId,
    tier: Tier,
    seed: u32,
    dealt: &HashSet<u32>,
) -> Result<(Level, u32)> {
    let mut random = fastrand::Rng::with_seed(seed.into());
    let mut repeat = None;
    for _ in 0..MOST_PICKS {
        let code = field::Code::new(tier, random.u32(..));
        let level = field::job(code)?;
        let faults: BTreeSet<_> =
            field::call(&level).iter().flat_map(|call| &call.faults).map(|it| it.number).collect();
        if faults.len() < field::most_faults(tier) || has_had(parts, Student::Id(student), level.id.as_str())
        {
            continue;
        }
        let checksum =
            crc32fast::hash(format!("{tier} {} {faults:?}", field::circuit_name(code)?).as_bytes());
        if !dealt.contains(&checksum) {
            return Ok((level, checksum));
        }
        repeat = Some((level, checksum));
    }
    repeat.context(finding!("refusal-no-deal"))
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

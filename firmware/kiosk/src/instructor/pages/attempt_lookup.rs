//! Finding one of a student's attempts, and what to call it.

use records::{Attempt, AttemptSummary, Student};

use super::name_of;
use crate::screens::{Context, capitalized};

/// `number` is counted from the student's first of the term.
pub fn find(context: &Context<'_>, student: Student, number: usize) -> Option<(AttemptSummary, Attempt)> {
    let newer = context.roll.history(student).count().saturating_sub(number + 1);
    let summary = context.roll.history(student).nth(newer)?;
    Some((summary.clone(), context.roll.attempt(summary)?))
}

pub fn title(context: &Context<'_>, attempt: &AttemptSummary) -> String {
    let level = context.pack.level(&attempt.level.as_ref().into());
    let title =
        level.map_or_else(|| capitalized(attempt.level.replace('-', " ")), |level| level.title.clone());
    if attempt.exam { format!("Exam: {title}") } else { title }
}

pub fn heading(context: &Context<'_>, student: Student, attempt: &AttemptSummary) -> String {
    format!("{}: {}", name_of(context, student), title(context, attempt))
}

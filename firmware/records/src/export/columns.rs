//! The gradebook's columns of marks, before any school's system has had its say on their form.

use std::collections::{BTreeSet, HashMap};

use super::Level;
use super::results::{Results, with_unlisted};
use crate::course::{Mark, Work};
use crate::{Profile, Roll, Timestamp};

/// With this, a course goes by the latest date that the records vouch for.
pub const NO_CLOCK: Timestamp = Timestamp { unix_ms: 0, trusted: false };

/// What a gradebook has a column for. Either way, exams have theirs.
#[derive(Clone, Copy)]
pub enum Columns<'a> {
    /// Each in which someone has a mark.
    Levels(&'a [Level]),
    /// Each that any student of the class has, as it stands at this time.
    Assignments(Timestamp),
}

pub struct Column {
    pub title: String,
    /// The instructor chose its title, which is changed only for a system that would misread it.
    pub is_assignment: bool,
    /// For each student of the class, in its order.
    pub marks: Vec<Mark>,
}

impl Column {
    fn of(title: String, percents: impl Iterator<Item = Option<u8>>) -> Self {
        Self {
            title,
            is_assignment: false,
            marks: percents.map(|it| it.map_or(Mark::Blank, Mark::Percent)).collect(),
        }
    }

    pub fn has_a_mark(&self) -> bool {
        self.marks.iter().any(|mark| *mark != Mark::Blank)
    }
}

pub fn columns(roll: &Roll, wanted: Columns<'_>, class: &[Profile]) -> Vec<Column> {
    let results: Vec<_> = class.iter().map(|student| Results::new(roll, student)).collect();
    let mut columns = Vec::new();
    match wanted {
        Columns::Levels(catalog) => {
            for level in with_unlisted(roll, catalog, &results) {
                let marks =
                    results.iter().map(|it| it.levels.get(level.info.id.as_str()).map(|best| best.percent));
                columns.push(Column::of(
                    format!("{} {}", level.info.id, level.title).trim_end().to_owned(),
                    marks,
                ));
            }
            columns.extend(assignments(roll, class, NO_CLOCK, |work| work.assignment.exam.is_some()));
            columns.retain(Column::has_a_mark);
        }
        Columns::Assignments(now) => columns = assignments(roll, class, now, |_| true),
    }
    for job in results.iter().flat_map(|it| it.exams.keys()).collect::<BTreeSet<_>>() {
        let marks = results.iter().map(|it| it.exams.get(job).copied().flatten());
        // Students see these titles in the school's system, so the code stays out.
        let column = Column::of(format!("Exam job {} {}", job.number, job.section), marks);
        columns.extend(Some(column).filter(Column::has_a_mark));
    }
    columns
}

fn assignments(
    roll: &Roll,
    class: &[Profile],
    now: Timestamp,
    is_wanted: fn(&Work<'_>) -> bool,
) -> Vec<Column> {
    let Some(first) = class.first() else { return Vec::new() };
    let course = roll.course(first.term, now);
    let work_of = |student: &Profile| course.work_of(student.id).into_iter().filter(is_wanted).collect();
    let work: Vec<Vec<_>> = class.iter().map(work_of).collect();
    let column = |(name, cells): (&str, Vec<Option<&Work<'_>>>)| Column {
        title: name.to_owned(),
        is_assignment: true,
        marks: cells.into_iter().map(|work| work.map_or(Mark::Blank, |work| work.mark)).collect(),
    };
    by_name(&work).into_iter().map(column).collect()
}

/// From each student's assignments to each assignment's students, by due date.
pub fn by_name<'a>(work: &'a [Vec<Work<'a>>]) -> Vec<(&'a str, Vec<Option<&'a Work<'a>>>)> {
    let mut all: Vec<_> =
        (work.iter().enumerate()).flat_map(|(row, own)| own.iter().map(move |it| (row, it))).collect();
    all.sort_by_key(|&(_, it)| (it.assignment.due, &it.assignment.name));
    let (mut columns, mut places) = (Vec::new(), HashMap::new());
    for (row, it) in all {
        let place = *places.entry(it.assignment.name_key()).or_insert(columns.len());
        if place == columns.len() {
            columns.push((it.assignment.name.as_str(), vec![None; work.len()]));
        }
        columns[place].1[row] = Some(it);
    }
    columns
}

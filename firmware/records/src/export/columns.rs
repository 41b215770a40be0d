//! The gradebook's columns of marks, before any school's system has had its say on their form.

use std::collections::BTreeSet;

use super::Level;
use super::results::{Results, with_unlisted};
use crate::{Profile, Roll};

pub struct Column {
    pub title: String,
    /// A percentage for each student of the class, in its order. `None` if they have no mark.
    pub marks: Vec<Option<u8>>,
}

/// Only those in which someone has a mark.
pub fn columns(roll: &Roll, catalog: &[Level], class: &[Profile]) -> Vec<Column> {
    let results: Vec<_> = class.iter().map(|student| Results::new(roll, student)).collect();
    let mut columns = Vec::new();
    for level in with_unlisted(roll, catalog, &results) {
        let marks = results.iter().map(|it| it.levels.get(level.info.id.as_str()).map(|best| best.percent));
        let title = format!("{} {}", level.info.id, level.title).trim_end().to_owned();
        columns.push(Column { title, marks: marks.collect() });
    }
    for job in results.iter().flat_map(|it| it.exams.keys()).collect::<BTreeSet<_>>() {
        let marks = results.iter().map(|it| it.exams.get(job).copied().flatten());
        // Students see these titles in the school's system, so the code stays out.
        columns.push(Column {
            title: format!("Exam job {} {}", job.number, job.section),
            marks: marks.collect(),
        });
    }
    columns.retain(|column| column.marks.iter().any(Option::is_some));
    columns
}

//! The class's best percentages, under the identity columns that its roster came with.

use std::collections::BTreeSet;
use std::io;

use super::results::Results;
use super::text::{FileNames, Sheet};
use super::{File, Level};
use crate::{Lab, Profile};

/// A system takes back only its own columns, so there is a file for each kind of roster that the
/// students came from. The one with the most students is first, and is `gradebook.csv`.
pub fn gradebooks(lab: &Lab, catalog: &[Level], class: &[Profile]) -> io::Result<Vec<File>> {
    let mut books: Vec<Book> = Vec::new();
    for student in class {
        let (titles, values): (Vec<_>, Vec<_>) = identity(student).into_iter().unzip();
        let row = (values, Results::new(lab, student));
        match books.iter_mut().find(|book| book.titles == titles) {
            Some(book) => book.rows.push(row),
            None => books.push(Book { titles, rows: vec![row] }),
        }
    }
    books.sort_by_key(|book| std::cmp::Reverse(book.rows.len()));
    let mut names = FileNames::default();
    books
        .iter()
        .map(|book| Ok(File { name: names.next("gradebook", "csv"), bytes: book.write(catalog)? }))
        .collect()
}

/// Someone who added their own name came with no columns.
fn identity(student: &Profile) -> Vec<(String, String)> {
    if student.columns.is_empty() {
        return vec![("Student ID".into(), student.school_id.clone()), ("Name".into(), student.name())];
    }
    student.columns.clone()
}

struct Book {
    titles: Vec<String>,
    rows: Vec<(Vec<String>, Results)>,
}

impl Book {
    fn write(&self, catalog: &[Level]) -> io::Result<Vec<u8>> {
        let jobs: BTreeSet<_> = self.rows.iter().flat_map(|(_, results)| results.exams.keys()).collect();
        let scores: Vec<_> = catalog
            .iter()
            .map(title)
            .chain(jobs.iter().map(|job| format!("Exam job {} {}", job.number, job.section)))
            .collect();
        let mut bytes = Vec::new();
        let mut sheet = Sheet::new(&mut bytes)?;
        sheet.row(self.titles.iter().chain(&scores))?;
        if self.is_canvas() {
            let label = (0..self.titles.len()).map(|at| if at == 0 { "Points Possible" } else { "" });
            sheet.row(label.chain(scores.iter().map(|_| "100")))?;
        }
        for (identity, results) in &self.rows {
            let levels =
                catalog.iter().map(|level| results.levels.get(level.info.id.as_str()).map(|it| it.percent));
            let exams = jobs.iter().map(|&job| results.exams.get(job).copied().flatten());
            let scores = levels.chain(exams).map(|best| best.map(|it| it.to_string()).unwrap_or_default());
            sheet.row(identity.iter().cloned().chain(scores))?;
        }
        sheet.finish()?;
        Ok(bytes)
    }

    /// Canvas reads each new column's maximum from a second row, which others would take for a student.
    fn is_canvas(&self) -> bool {
        let titles: Vec<_> = self.titles.iter().map(String::as_str).collect();
        let has_names = matches!(titles[..], ["Student", "ID", ..] | ["LastName", "FirstName", "ID", ..]);
        has_names && titles.contains(&"Section")
    }
}

/// Canvas drops a column that seems to be one of its totals, such as "Final Score". It takes a
/// number in parentheses for an assignment's id, as Blackboard does one after a bar.
fn title(level: &Level) -> String {
    let plain = format!("{} {}", level.info.id, level.title).replace(['(', ')', '[', ']', '|'], " ");
    let mut title = String::new();
    for word in plain.split_whitespace() {
        let is_total =
            ["score", "points", "grade", "status"].iter().any(|it| word.to_lowercase().starts_with(it))
                && ["current", "final", "override"].iter().any(|it| title.to_lowercase().ends_with(it));
        title.extend((!title.is_empty()).then_some(if is_total { '-' } else { ' ' }));
        title.push_str(word);
    }
    title
}

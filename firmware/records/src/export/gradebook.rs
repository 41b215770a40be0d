//! The class's marks, in the form that the system its roster came from takes back.
//!
//! An upload sets every cell that it has, and a blank one clears the grade that was there. No text
//! means "leave it", and what the instructor has entered since the roster was made is not known
//! here. Only a row or a column that is absent is safe, so [`gradebooks`] cuts a system's sheet
//! into files that have no blank cell.

mod form;
mod marks;

use std::cmp::Reverse;
use std::io;

use self::form::Form;
use self::marks::MarkColumn;
use super::File;
use super::columns::{Column, Columns, columns};
use super::text::{FileNames, Sheet};
use crate::roster::system::System;
use crate::{Profile, Roll};

/// The files to upload, for each kind of roster that the students came from. The first is
/// `gradebook.csv`. If a sheet had to be cut, the last is `gradebook-overview.csv`, which is for reading.
pub fn gradebooks(roll: &Roll, wanted: Columns<'_>, class: &[Profile]) -> io::Result<Vec<File>> {
    let columns = columns(roll, wanted, class);
    let (mut files, mut names) = (Vec::new(), FileNames::default());
    let mut was_cut = false;
    for book in books(class, &columns) {
        let parts = book.parts();
        was_cut |= parts.len() > 1 || parts.iter().any(|part| part.rows.len() < book.rows.len());
        for part in parts {
            files.push(File { name: names.next("gradebook", "csv"), bytes: part.write()? });
        }
    }
    if was_cut {
        let overview = Book::new(Form::Overview, class, (0..class.len()).collect(), &columns);
        files.push(File { name: names.next("gradebook overview", "csv"), bytes: overview.write()? });
    }
    Ok(files)
}

/// One sheet with every student. Where we have no mark, it repeats the grade that the roster had.
pub fn gradebook(roll: &Roll, wanted: Columns<'_>, class: &[Profile]) -> io::Result<Vec<u8>> {
    let columns = columns(roll, wanted, class);
    let form = match books(class, &columns).as_slice() {
        [only] => only.form.clone(),
        // Canvas alone takes a row that it cannot place: it asks who is meant.
        [largest, ..] if largest.form == Form::Canvas => Form::Canvas,
        _ => Form::Overview,
    };
    Book::new(form, class, (0..class.len()).collect(), &columns).write()
}

/// A book for each form that the students need, the one with the most students first.
fn books<'a>(class: &'a [Profile], columns: &[Column]) -> Vec<Book<'a>> {
    let mut groups = group(Form::of_each(class).into_iter().zip(0..));
    groups.sort_by_key(|(_, rows)| Reverse(rows.len()));
    groups.into_iter().map(|(form, rows)| Book::new(form, class, rows, columns)).collect()
}

/// Gathers the values that have equal keys, in the order in which they come.
fn group<K: PartialEq, V>(pairs: impl IntoIterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}

/// One sheet.
#[derive(Clone)]
struct Book<'a> {
    form: Form,
    class: &'a [Profile],
    /// Indexes into `class`.
    rows: Vec<usize>,
    columns: Vec<MarkColumn>,
}

impl<'a> Book<'a> {
    fn new(form: Form, class: &'a [Profile], rows: Vec<usize>, columns: &[Column]) -> Self {
        let columns =
            columns.iter().flat_map(|it| MarkColumn::all(it, form.system(), class, &rows)).collect();
        Self { form, class, rows, columns }
    }

    /// Sheets that hold every mark once, and no blank cell that could clear a grade. Columns in which
    /// the same students have marks share a sheet.
    fn parts(&self) -> Vec<Self> {
        let Some(system) = self.form.system() else { return vec![self.clone()] };
        let marked: Vec<_> = self.columns.iter().filter(|column| !column.marks.is_empty()).collect();
        if marked.is_empty() {
            return vec![Self { columns: Vec::new(), ..self.clone() }];
        }
        let rows_of = |column: &MarkColumn| -> Vec<usize> {
            // Blackboard makes a new column for a title without its id, so there is nothing to clear.
            let is_always_new = system == System::Blackboard && !column.title.contains('|');
            if is_always_new { self.rows.clone() } else { column.marks.keys().copied().collect() }
        };
        let mut groups = group(marked.into_iter().map(|column| (rows_of(column), column.clone())));
        groups.sort_by_key(|(rows, _)| Reverse(rows.len()));
        let part = |(rows, columns)| Self { form: self.form.clone(), class: self.class, rows, columns };
        groups.into_iter().map(part).collect()
    }

    fn write(&self) -> io::Result<Vec<u8>> {
        let students: Vec<_> = self.rows.iter().map(|&row| &self.class[row]).collect();
        let titles = self.form.titles(&students);
        let system = self.form.system();
        let (last_title, last_cell) = match system {
            Some(System::Brightspace) => (Some("End-of-Line Indicator"), Some("#")),
            Some(System::Canvas | System::Moodle | System::Blackboard) | None => (None, None),
        };
        // Blackboard's manual asks for quotes around every cell of a file with commas.
        let is_blackboard = system == Some(System::Blackboard);
        let style = if is_blackboard { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
        let mut bytes = Vec::new();
        let mut sheet = Sheet::quoting(&mut bytes, style)?;
        let marked = self.columns.iter().map(|column| &column.title);
        sheet.row(titles.iter().chain(marked).map(String::as_str).chain(last_title))?;
        if system == Some(System::Canvas) {
            let mut cells = vec![String::new(); titles.len()];
            cells[0] = "Points Possible".to_owned();
            cells.extend(self.columns.iter().map(|column| column.points.to_string()));
            sheet.row(cells)?;
        }
        for (&row, student) in self.rows.iter().zip(students) {
            let identity = self.form.cells(&titles, student);
            let marks = self.columns.iter().map(|column| column.cell(row));
            sheet.row(identity.iter().map(String::as_str).chain(marks).chain(last_cell))?;
        }
        sheet.finish()?;
        Ok(bytes)
    }
}

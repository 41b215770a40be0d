//! Students from the rows under a row of titles.

use std::collections::HashSet;

use super::class::Class;
use super::error::{Cause, Fault};
use super::header::{Column, Header, MAX_KNOWN_COLUMNS, Meaning, is_title};
use super::line::Line;
use super::system::Grade;
use super::{MAX_CELL_CHARS, Row, SkipReason, cell, oneroster, standing};

/// How the details above a registrar's list label its course, the preferred one first.
const COURSE_LABELS: [&str; 3] = ["coursetitle", "coursename", "course"];

/// What is known of the columns, which every row is read by.
pub struct Table<'a> {
    pub header: Header<'a>,
    /// Canvas's "Points Possible" row, once it has come.
    pub points: Option<&'a Row>,
    /// The grade columns that may be ours, with their titles.
    pub grades: Vec<(usize, &'a str)>,
    /// Columns such as "Aid status", which may or may not be about enrollment.
    pub other_statuses: Vec<usize>,
    class_column: ClassColumn,
}

/// What a column titled "Class" holds.
#[derive(Clone, Copy, PartialEq)]
enum ClassColumn {
    Section,
    YearOfStudy,
}

/// `assignments` are the keys of the course's names.
pub fn read<'a>(
    above: &[Row],
    header: Header<'a>,
    rows: &'a [Row],
    assignments: &[String],
    class: &mut Class,
) -> Result<(), Fault> {
    if oneroster::lacks_roles(&header) {
        return Err(Cause::RolesElsewhere.at(&header.row.place));
    }
    if !header.has_names() && has_untitled_names(&header, rows) {
        return Err(Cause::NoNameColumn.at(&header.row.place));
    }
    for row in above {
        class.skip(&row.place, SkipReason::Caption);
    }
    if class.course.is_none() {
        class.course = course(above)?;
    }
    let class_column = class_column(&header, rows);
    let mut table = Table::new(header, class_column, assignments)?;
    for row in rows {
        let line = Line { table: &table, row };
        // Titles come again at the top of each page, or of each class.
        if let Some(again) = line.as_titles()? {
            table = Table::new(again, class_column, assignments)?;
            continue;
        }
        line.check_quotes()?;
        match line.skip_reason() {
            Some(reason) => class.skip(&row.place, reason),
            None => class.add(&row.place, line.entry()?)?,
        }
        if line.is_points_possible() {
            table.points = Some(row);
        }
    }
    Ok(())
}

impl<'a> Table<'a> {
    fn new(header: Header<'a>, class_column: ClassColumn, assignments: &[String]) -> Result<Self, Fault> {
        let row = header.row;
        if header.known() > MAX_KNOWN_COLUMNS {
            return Err(Cause::TooManyKnownColumns.at(&row.place));
        }
        let mut table =
            Self { header, points: None, grades: Vec::new(), other_statuses: Vec::new(), class_column };
        for (column, title) in &row.cells {
            let grade = Grade { title, points: "", value: "" };
            if grade.may_be_ours() || (assignments.contains(&cell::key(grade.name())) && !is_title(title)) {
                table.grades.push((*column, title));
            } else if cell::key(title).contains("status") {
                table.other_statuses.push(*column);
            }
        }
        Line { table: &table, row }.check_quotes()?;
        Ok(table)
    }

    /// The columns with this meaning, the preferred one first.
    pub fn columns(&self, meaning: Meaning) -> Vec<&Column> {
        let mut columns = self.header.meaning(meaning);
        if meaning == Meaning::Section && self.class_column == ClassColumn::YearOfStudy {
            columns.retain(|column| !is_titled_class(column));
        }
        columns
    }
}

fn is_titled_class(column: &Column) -> bool {
    cell::key(&column.title) == "class"
}

fn class_column(header: &Header<'_>, rows: &[Row]) -> ClassColumn {
    let Some(column) = header.columns.iter().find(|column| is_titled_class(column)) else {
        return ClassColumn::Section;
    };
    let values = filled(rows, column.index);
    let years = values.iter().filter(|value| standing::is_year_of_study(value)).count();
    if years * 2 > values.len() { ClassColumn::YearOfStudy } else { ClassColumn::Section }
}

fn course(details: &[Row]) -> Result<Option<String>, Fault> {
    for wanted in COURSE_LABELS {
        for row in details {
            let mut from_label = row.texts().skip_while(|text| cell::key(text) != wanted);
            // In a row of titles, the next cell is another title and no course.
            if let Some(course) = from_label.nth(1).filter(|text| !is_title(text)) {
                if course.chars().count() > MAX_CELL_CHARS {
                    return Err(Cause::CellTooLong.at(&row.place));
                }
                return Ok(Some(course.to_owned()));
            }
        }
    }
    Ok(None)
}

/// Whether a column whose title means nothing here has what looks like a different name in each row.
/// Such a list must not be taken for one of ids alone.
fn has_untitled_names(header: &Header<'_>, rows: &[Row]) -> bool {
    let mut titled = header.row.cells.iter().map(|(column, _)| *column);
    titled.any(|column| {
        let is_name = |text: &&str| text.contains(' ') && !cell::has_digit(text);
        let values = filled(rows, column);
        let names: HashSet<_> = values.iter().copied().filter(is_name).collect();
        let is_full = values.len() * 2 > rows.len();
        is_full
            && names.len() * 4 > values.len() * 3
            && header.columns.iter().all(|known| known.index != column)
    })
}

fn filled(rows: &[Row], column: usize) -> Vec<&str> {
    rows.iter().map(|row| row.cell(column)).filter(|text| !text.is_empty()).collect()
}

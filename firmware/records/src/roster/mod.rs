//! Reads a class list, as a school's system exports it or as a person types it.
//!
//! Bytes become sheets of tidy cells (`delimited`, `workbook`, `oneroster`), a row of titles gives
//! each column a meaning (`header`), and the rows below it become students (`table` and `line`, or
//! `list` with no titles).
//! Where a file could mean two things it is refused whole, with the row and the cause.

mod archive;
mod caption;
pub(crate) mod cell;
mod class;
mod delimited;
mod error;
pub(crate) mod header;
mod line;
mod list;
mod name;
mod oneroster;
mod standing;
pub(crate) mod system;
mod table;
mod workbook;

pub use error::{Cause, RosterError};

use crate::RosterRow;
use archive::Archive;
use class::Class;
use error::Fault;
use header::{Header, SEARCHED_ROWS};

pub const MAX_FILE_BYTES: usize = 8 << 20;
const MAX_UNZIPPED_BYTES: usize = 32 << 20;
const MAX_SHEETS: usize = 32;
const MAX_ROWS: usize = 20_000;
const MAX_COLUMNS: usize = 1_000;
/// Of those that may be ours, which are kept with every student.
const MAX_GRADE_COLUMNS: usize = 250;
const MAX_STUDENTS: usize = 5_000;
/// For a name, an id or any other cell that is kept.
const MAX_CELL_CHARS: usize = 200;

const ROSTER: Dialect = Dialect {
    known_titles: |row| Header::new(row).known(),
    most_chars: MAX_CELL_CHARS,
    dates: WorkbookDates::Refused,
};

/// What differs between reading a class list and reading another table, such as a course.
#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    /// How many cells of a row are titles. The separator that gives the most is the file's.
    pub known_titles: fn(&Row) -> usize,
    /// A longer cell is cut to one character more than this.
    pub most_chars: usize,
    pub dates: WorkbookDates,
}

/// What becomes of a workbook's cell that holds a date.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WorkbookDates {
    /// It was an id, until the spreadsheet took it for a date.
    Refused,
    Written,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// In the file's order, each once.
    pub students: Vec<RosterRow>,
    /// The course that a registrar's list is for, if its students have no sections of their own.
    pub course: Option<String>,
    /// Rows that hold something other than a student, to show to whoever imports the file.
    pub skipped: Vec<Skipped>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub place: Place,
    pub reason: SkipReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum SkipReason {
    #[error("not a student")]
    NotAStudent,
    #[error("withdrawn or not enrolled")]
    NotEnrolled,
    #[error("a title, a note or a total")]
    Caption,
    #[error("listed already")]
    Repeated,
    #[error("on a sheet that is not a class list")]
    OtherSheet,
}

/// A line of a text file or a row of a sheet, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub sheet: Option<String>,
    pub row: usize,
}

/// A row with something in it.
pub(crate) struct Row {
    pub place: Place,
    /// The cells that are not blank, with their columns, from left to right.
    pub cells: Vec<(usize, String)>,
    /// How many cells a line of text had, blank ones too. A workbook's rows have no such end.
    pub width: Option<usize>,
    /// If quotes join several lines of text into this row, each of them read alone.
    lines: Vec<Row>,
}

impl Row {
    fn new(place: Place, cells: Vec<(usize, String)>) -> Self {
        Self { place, cells, width: None, lines: Vec::new() }
    }

    fn prepend(&mut self, text: &str) {
        self.cells.iter_mut().for_each(|(column, _)| *column += 1);
        self.cells.insert(0, (0, text.to_owned()));
        self.width = self.width.map(|width| width + 1);
        self.lines.iter_mut().for_each(|line| line.prepend(text));
    }

    /// For a row whose [`Self::lines`] were meant as rows of their own.
    fn ran_on(&self) -> Fault {
        let last = self.lines.last().unwrap_or(self).place.row;
        Cause::RowsInQuotes { first: self.place.row + 1, last }.at(&self.place)
    }

    pub fn cell(&self, column: usize) -> &str {
        let found = self.cells.binary_search_by_key(&column, |(column, _)| *column);
        found.map_or("", |at| &self.cells[at].1)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|(_, text)| text.as_str())
    }
}

/// The format is told from the bytes. The file's name is only for messages.
pub fn read(file: &str, bytes: &[u8]) -> Result<Roster, RosterError> {
    read_for_course(file, bytes, &[])
}

/// Also keeps the grade columns that have the names of these assignments, to send their marks back in.
pub fn read_for_course(file: &str, bytes: &[u8], assignments: &[String]) -> Result<Roster, RosterError> {
    students(bytes, assignments).map_err(|Fault { place, cause }| RosterError {
        file: file.to_owned(),
        place,
        cause,
    })
}

fn students(bytes: &[u8], assignments: &[String]) -> Result<Roster, Fault> {
    let sheets = sheets(bytes, ROSTER)?;
    let assignments: Vec<_> = assignments.iter().map(|name| cell::key(name)).collect();
    let mut class = Class::default();
    let headers = headers(&sheets)?;
    if headers.iter().all(Option::is_none) {
        match sheets.as_slice() {
            [] => {}
            [rows] => list::read(rows, &mut class)?,
            _ => return Err(Cause::WhichSheet.into()),
        }
        return class.finish();
    }
    for (rows, header) in sheets.iter().zip(headers) {
        match header {
            Some((at, header)) => {
                table::read(&rows[..at], header, &rows[at + 1..], &assignments, &mut class)?
            }
            None => rows.iter().for_each(|row| class.skip(&row.place, SkipReason::OtherSheet)),
        }
    }
    class.finish()
}

pub(crate) fn sheets(bytes: &[u8], dialect: Dialect) -> Result<Vec<Vec<Row>>, Fault> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge.into());
    }
    match bytes {
        [b'P', b'K', 3, 4, ..] => match oneroster::users(&mut Archive::open(bytes)?)? {
            Some(users) => Ok(vec![users]),
            None => workbook::sheets(bytes, dialect),
        },
        [0xD0, 0xCF, 0x11, 0xE0, ..] => Err(Cause::OldOrLockedWorkbook.into()),
        _ => Ok(vec![delimited::rows(bytes, None, dialect)?]),
    }
}

/// For each sheet that is a class list, its titles and their index among its rows.
fn headers(sheets: &[Vec<Row>]) -> Result<Vec<Option<(usize, Header<'_>)>>, Fault> {
    let is_table = |found: &Option<(usize, Header<'_>)>| found.as_ref().is_some_and(|(_, it)| it.known() > 1);
    let mut headers: Vec<_> = sheets.iter().map(|rows| Header::find(rows)).collect();
    for (rows, _) in sheets.iter().zip(&headers).filter(|(_, found)| found.is_none()) {
        let mut lower = rows.iter().skip(SEARCHED_ROWS).map(Header::new);
        if let Some(header) = lower.find(|header| header.has_names() && header.known() > 1) {
            return Err(Cause::TitlesTooLow.at(&header.row.place));
        }
    }
    if headers.iter().any(is_table) {
        // Beside a real table, a sheet with a lone "Name" is a cover sheet.
        headers.iter_mut().filter(|found| !is_table(found)).for_each(|found| *found = None);
    } else if headers.iter().all(Option::is_none) {
        headers = sheets.iter().map(|rows| Header::find_nameless(rows)).collect();
    }
    Ok(headers)
}

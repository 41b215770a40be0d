//! Why a roster was refused, in words that tell an instructor what to change.

use std::fmt;

use super::header::{MAX_KNOWN_COLUMNS, SEARCHED_ROWS};
use super::{
    MAX_CELL_CHARS, MAX_COLUMNS, MAX_FILE_BYTES, MAX_GRADE_COLUMNS, MAX_ROWS, MAX_SHEETS, MAX_STUDENTS,
    MAX_UNZIPPED_BYTES, Place,
};

/// The files of a OneRoster archive that are read.
pub const USERS: &str = "users.csv";
pub const ROLES: &str = "roles.csv";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {cause}", place.as_ref().map(|place| format!(", {place}")).unwrap_or_default())]
pub struct RosterError {
    pub file: String,
    pub place: Option<Place>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the file is larger than {} MiB", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    #[error("the file unpacks to more than {} MiB; save the list alone", MAX_UNZIPPED_BYTES >> 20)]
    ZipTooLarge,
    #[error("the workbook has more than {MAX_SHEETS} sheets; save the list alone")]
    TooManySheets,
    #[error("there are more than {MAX_ROWS} rows")]
    TooManyRows,
    #[error("there are more than {MAX_COLUMNS} columns")]
    TooManyColumns,
    #[error("more than {MAX_KNOWN_COLUMNS} columns are titled as names, ids, sections and the like")]
    TooManyKnownColumns,
    #[error("there are more than {MAX_GRADE_COLUMNS} columns of grades; remove those that are not the lab's")]
    TooManyGradeColumns,
    #[error("the column titles are not among the first {SEARCHED_ROWS} rows; remove what is above them")]
    TitlesTooLow,
    #[error("there are more than {MAX_STUDENTS} students")]
    TooManyStudents,
    #[error("a name, id or section is longer than {MAX_CELL_CHARS} characters")]
    CellTooLong,
    #[error("this is an Excel 97 workbook, or has a password; save it as CSV, or as .xlsx with no password")]
    OldOrLockedWorkbook,
    #[error("this is no .xlsx workbook or OneRoster zip that can be read ({0}); save the list as CSV")]
    BadZip(String),
    #[error("the zip has more than one {0}; import one school's at a time")]
    TwoFiles(&'static str),
    #[error(
        "OneRoster 1.2 keeps the roles in {ROLES}, so students cannot be told from teachers here; \
         import the zip that holds both {USERS} and {ROLES}"
    )]
    RolesElsewhere,
    #[error("no column is titled \"{0}\"")]
    NoColumn(&'static str),
    #[error("this is not a table of text; save the list as CSV UTF-8 or .xlsx")]
    NotATable,
    #[error("the letters of \"{0}\" are garbled by the file's encoding; correct them and save as CSV UTF-8")]
    Garbled(String),
    #[error("a quotation mark opens a cell and is never closed")]
    UnclosedQuote,
    #[error("a quotation mark opens a cell that takes in {}; remove the mark, or close it", rows(*first, *last))]
    RowsInQuotes { first: usize, last: usize },
    #[error("there are more cells than column titles; put quotation marks around a cell that has a comma")]
    ExtraCells,
    #[error("there are no students in it")]
    NoStudents,
    #[error("no sheet has a column titled \"Name\", or \"First name\" and \"Last name\"")]
    WhichSheet,
    #[error("no column is titled \"Name\", or \"First name\" and \"Last name\"")]
    NoNameColumn,
    #[error("\"{0}\" is half a name; add the other half's column, or title this one \"Name\"")]
    HalfAName(String),
    #[error("two columns are titled \"{0}\" and they differ; rename or remove one")]
    TwoColumns(String),
    #[error("it is not clear what \"{0}\" is; add a row of titles, such as ID, First name, Last name")]
    NeedsTitles(String),
    #[error("\"{0}\" looks like a name and an id in one cell; give each a column, with a title")]
    NameWithId(String),
    #[error("\"{0}\" has no name")]
    NoName(String),
    #[error("\"{0}\" is not a name")]
    NotAName(String),
    #[error("it is not clear which part of \"{0}\" is the family name; write it as Family, Given")]
    TooManyCommas(String),
    #[error("a spreadsheet has turned a value into \"{0}\"; format the column as text and enter it again")]
    Mangled(String),
    #[error("the id \"{id}\" is also {other}'s, at {place}")]
    SharedId { id: String, other: String, place: Box<Place> },
    #[error("the badge is also {other}'s, at {place}")]
    SharedBadge { other: String, place: Place },
    #[error("{name} is also at {place}; give each an id, or remove one")]
    SharedName { name: String, place: Place },
}

/// A [`RosterError`] before the file's name is added.
#[derive(Debug)]
pub(crate) struct Fault {
    pub place: Option<Place>,
    pub cause: Cause,
}

impl Cause {
    pub(super) fn at(self, place: &Place) -> Fault {
        Fault { place: Some(place.clone()), cause: self }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self { place: None, cause }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.sheet {
            Some(file) if file == USERS || file == ROLES => write!(f, "{file}, row {}", self.row),
            Some(sheet) => write!(f, "sheet \"{sheet}\", row {}", self.row),
            None => write!(f, "row {}", self.row),
        }
    }
}

fn rows(first: usize, last: usize) -> String {
    if first == last { format!("row {first}") } else { format!("rows {first} to {last}") }
}

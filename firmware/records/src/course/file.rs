//! Reads a course from a spreadsheet, as a person types one.
//!
//! The rosters' reader turns the bytes into rows. A row of titles gives the columns their meaning,
//! and `dates` and `jobs` read the cells. A file with any fault is refused whole, with every fault's row.

mod columns;
mod dates;
mod jobs;

use std::fmt;

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;

use self::columns::{Cells, Columns};
use self::dates::DateReader;
pub use self::dates::{DateOrder, read_day};
use self::jobs::JobReader;
use super::{END_OF_DAY, MAX_ASSIGNMENTS, MAX_JOBS, MAX_TITLE_CHARS, Task, name_key};
use crate::roster::cell::key;
use crate::roster::{self, Dialect, Place, Row, WorkbookDates};
use crate::student::{same_section, section_key};

const MAX_CELL_CHARS: usize = 2_000;
const MOST_FAULTS_LISTED: usize = 10;
const DIALECT: Dialect = Dialect {
    known_titles: columns::known_titles,
    most_chars: MAX_CELL_CHARS,
    dates: WorkbookDates::Written,
};
const EVERYONE: [&str; 8] = ["", "all", "everyone", "everybody", "allsections", "allstudents", "both", "na"];

/// What the reader needs to know besides the file.
pub struct Reading<'a> {
    /// The id and the title of each level that may be assigned.
    pub levels: &'a [(String, String)],
    /// Those that have students.
    pub sections: &'a [String],
    /// For rows that name none.
    pub section: Option<&'a str>,
    pub today: Date,
    pub zone: &'a TimeZone,
    /// The first day of "week 1".
    pub start: Option<Date>,
    /// By default, the one that the file's other dates show.
    pub order: Option<DateOrder>,
    /// Whether a level that is not installed is left out, in place of being a fault.
    pub skips_unknown_jobs: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CourseFile {
    pub rows: Vec<CourseRow>,
    /// Rows under the titles that hold only a heading or a note.
    pub skipped: Vec<Place>,
    /// The jobs that were left out.
    pub unknown_jobs: Vec<String>,
}

/// Dates are as the clock on the wall reads. `None` for a yes or a no leaves it as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CourseRow {
    pub name: String,
    pub section: Option<String>,
    pub opens: Option<DateTime>,
    pub due: DateTime,
    pub jobs: Vec<Task>,
    pub counts_speed: Option<bool>,
    pub is_exam: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CourseError {
    pub file: String,
    pub faults: Vec<(Option<Place>, String)>,
}

impl std::error::Error for CourseError {}

/// One line for each fault.
impl fmt::Display for CourseError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |(place, cause): &(Option<Place>, String)| match place {
            Some(place) => format!("{}, {place}: {cause}", self.file),
            None => format!("{}: {cause}", self.file),
        };
        let mut lines: Vec<_> = self.faults.iter().take(MOST_FAULTS_LISTED).map(line).collect();
        if self.faults.len() > lines.len() {
            lines.push(format!("{}: and {} more", self.file, self.faults.len() - lines.len()));
        }
        formatter.write_str(&lines.join("\n"))
    }
}

/// The format is told from the bytes. The file's name is only for messages.
pub fn read(file: &str, bytes: &[u8], reading: &Reading<'_>) -> Result<CourseFile, CourseError> {
    let refuse = |faults| CourseError { file: file.to_owned(), faults };
    let sheets =
        roster::sheets(bytes, DIALECT).map_err(|it| refuse(vec![(it.place, it.cause.to_string())]))?;
    let lines = lines_of(&sheets).map_err(|fault| refuse(vec![fault]))?;
    let dates = lines.iter().flat_map(|line| [line.opens.as_str(), &line.due]);
    let mut reader = Reader {
        dates: DateReader::new(dates, reading),
        jobs: JobReader::new(reading.levels),
        reading,
        course: CourseFile::default(),
        places: Vec::new(),
    };
    let mut faults = Vec::new();
    for line in lines {
        let causes = reader.take(&line).err().unwrap_or_default();
        faults.extend(causes.into_iter().map(|cause| (Some(line.place.clone()), cause)));
    }
    if faults.is_empty() && reader.course.rows.is_empty() {
        faults.push((None, "there are no assignments in it".into()));
    }
    if faults.is_empty() { Ok(reader.course) } else { Err(refuse(faults)) }
}

/// The label and the text of each row above the titles, in which a course says what it is.
pub fn preamble(bytes: &[u8]) -> Vec<(String, String)> {
    let rows = roster::sheets(bytes, DIALECT).unwrap_or_default().into_iter().flatten();
    let above = rows.take_while(|row| Columns::of(row).is_none());
    above.map(|row| (row.cell(0).to_owned(), row.cell(1).to_owned())).collect()
}

fn lines_of(sheets: &[Vec<Row>]) -> Result<Vec<Cells>, (Option<Place>, String)> {
    let (mut lines, mut has_titles) = (Vec::<Cells>::new(), false);
    for rows in sheets {
        let mut columns: Option<Columns> = None;
        for row in rows {
            let fault = |cause| (Some(row.place.clone()), cause);
            // Titles come again for each page, or for each section.
            if let Some(titles) = Columns::of(row) {
                columns = Some(titles.checked().map_err(fault)?);
                has_titles = true;
            } else if let Some(columns) = &columns {
                lines.push(columns.cells(row).map_err(fault)?.continuing(lines.last()));
            }
        }
    }
    if has_titles { Ok(lines) } else { Err(columns::missing(sheets)) }
}

struct Reader<'a> {
    reading: &'a Reading<'a>,
    dates: DateReader<'a>,
    jobs: JobReader<'a>,
    course: CourseFile,
    /// Of each of the course's rows.
    places: Vec<Place>,
}

impl Reader<'_> {
    fn take(&mut self, line: &Cells) -> Result<(), Vec<String>> {
        if key(&line.due).is_empty() && key(&line.jobs).is_empty() {
            self.course.skipped.push(line.place.clone());
            return Ok(());
        }
        let mut faults = Vec::new();
        if line.name.is_empty() {
            faults.push("the assignment has no name".to_owned());
        } else if line.name.chars().count() > MAX_TITLE_CHARS {
            faults.push(format!("the name is longer than {MAX_TITLE_CHARS} characters"));
        } else if line.name.contains(char::REPLACEMENT_CHARACTER) {
            faults.push("the name is garbled by the file's encoding; save it as CSV UTF-8".to_owned());
        }
        let opens = match key(&line.opens).as_str() {
            "" | "now" | "immediately" | "none" | "na" => None,
            _ => self.dates.read(&line.opens, Time::midnight()).map_err(|it| faults.push(it)).ok(),
        };
        let due = self.dates.read(&line.due, END_OF_DAY).map_err(|it| faults.push(it)).ok();
        if opens.zip(due).is_some_and(|(opens, due)| opens > due) {
            faults.push(format!("it opens on \"{}\", after it is due on \"{}\"", line.opens, line.due));
        }
        let jobs = self.jobs_of(line, &mut faults);
        let [counts_speed, is_exam] = [("Speed", &line.speed), ("Exam", &line.exam)]
            .map(|(title, cell)| yes_or_no(title, cell.as_deref()?).map_err(|it| faults.push(it)).ok());
        let (Some(due), true) = (due, faults.is_empty()) else { return Err(faults) };
        if jobs.is_empty() {
            return Ok(());
        }
        for section in self.sections_of(&line.section) {
            let (name, jobs) = (line.name.clone(), jobs.clone());
            let row = CourseRow { name, section, opens, due, jobs, counts_speed, is_exam };
            self.add(row, &line.place).map_err(|cause| vec![cause])?;
        }
        Ok(())
    }

    fn jobs_of(&mut self, line: &Cells, faults: &mut Vec<String>) -> Vec<Task> {
        let (jobs, unread) = self.jobs.read(&line.jobs);
        if jobs.is_empty() && unread.is_empty() {
            faults.push("the assignment has no jobs".to_owned());
        }
        for jobs::Unread { text, cause } in unread {
            if !self.reading.skips_unknown_jobs {
                faults.push(cause);
            } else if !self.course.unknown_jobs.contains(&text) {
                self.course.unknown_jobs.push(text);
            }
        }
        jobs
    }

    /// "AM, PM" is two sections if the roster has both, but "Heating and Cooling" may be one.
    fn sections_of(&self, cell: &str) -> Vec<Option<String>> {
        let known = |name: &str| self.reading.sections.iter().find(|it| same_section(it, name)).cloned();
        if let Some(section) = known(cell) {
            return vec![Some(section)];
        }
        if EVERYONE.contains(&key(cell).as_str()) {
            return vec![self.reading.section.map(str::to_owned)];
        }
        let list = cell.replace(" and ", ",");
        let parts: Vec<_> = list.split([',', ';', '/', '&', '+']).map(known).collect();
        if parts.iter().all(Option::is_some) {
            return parts;
        }
        let mut earlier = self.course.rows.iter().filter_map(|row| row.section.as_deref());
        vec![Some(earlier.find(|it| same_section(it, cell)).unwrap_or(cell).to_owned())]
    }

    /// Rows that repeat a name, a section and the dates are one assignment, with all their jobs.
    fn add(&mut self, row: CourseRow, place: &Place) -> Result<(), String> {
        let key = |row: &CourseRow| (name_key(&row.name), row.section.as_deref().map(section_key));
        let wanted = key(&row);
        let at = match self.course.rows.iter().position(|it| key(it) == wanted) {
            Some(at) if (self.course.rows[at].opens, self.course.rows[at].due) != (row.opens, row.due) => {
                return Err(format!("\"{}\" is also at {}, with other dates", row.name, self.places[at]));
            }
            Some(at) => {
                // A row that was pasted twice asks for nothing more.
                if self.course.rows[at].jobs != row.jobs {
                    self.course.rows[at].jobs.extend(row.jobs);
                }
                at
            }
            None if self.places.len() == MAX_ASSIGNMENTS => {
                return Err(format!("there are more than {MAX_ASSIGNMENTS} assignments"));
            }
            None => {
                self.course.rows.push(row);
                self.places.push(place.clone());
                self.places.len() - 1
            }
        };
        if self.course.rows[at].jobs.len() > MAX_JOBS {
            return Err(format!("the assignment has more than {MAX_JOBS} jobs"));
        }
        Ok(())
    }
}

fn yes_or_no(title: &str, cell: &str) -> Result<bool, String> {
    match key(cell).as_str() {
        "yes" | "y" | "true" | "x" | "1" | "exam" | "si" => Ok(true),
        "" | "no" | "n" | "false" | "0" | "na" => Ok(false),
        _ => Err(format!("{title} takes yes or no, and not \"{cell}\"")),
    }
}

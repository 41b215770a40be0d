//! What each column of a course means, from its title, and one row's cells by their meaning.

use super::MAX_CELL_CHARS;
use crate::roster::cell::{is_digits, key};
use crate::roster::{Place, Row};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Name,
    Section,
    Opens,
    Due,
    Jobs,
    Speed,
    Exam,
}

/// Titles as [`key`] gives them. Within a meaning, an earlier one is preferred.
const TITLES: [(Meaning, &str); 7] = [
    (Meaning::Name, "assignment assignments assignmentname assignmenttitle name title"),
    (Meaning::Section, "section sections sectionname class period group cohort"),
    (
        Meaning::Opens,
        "opens open opening openson opendate openingdate start starts startdate available assigned",
    ),
    (Meaning::Due, "due duedate datedue dueon dueby dueat deadline closes"),
    (Meaning::Jobs, "jobs job joblist jobid jobids levels level"),
    (Meaning::Speed, "speed countspeed speedcounts"),
    (Meaning::Exam, "exam sitting"),
];
const NEEDED: [(Meaning, &str); 3] =
    [(Meaning::Name, "Assignment"), (Meaning::Due, "Due"), (Meaning::Jobs, "Jobs")];

/// A row of titles.
pub struct Columns<'a> {
    row: &'a Row,
    /// Each known column's meaning, its rank within that meaning, and its index.
    known: Vec<(Meaning, usize, usize)>,
}

/// Empty where the row has nothing. `None` where the file has no such column.
pub struct Cells {
    pub place: Place,
    pub name: String,
    pub section: String,
    pub opens: String,
    pub due: String,
    pub jobs: String,
    pub speed: Option<String>,
    pub exam: Option<String>,
}

fn meaning(title: &str) -> Option<(Meaning, usize)> {
    let whole = key(title.split('(').next().unwrap_or_default());
    // "Job 1", "Job 2" and so on are all read.
    let title = if whole.strip_prefix("job").is_some_and(is_digits) { "job" } else { &whole };
    TITLES
        .iter()
        .find_map(|&(meaning, titles)| Some((meaning, titles.split(' ').position(|it| it == title)?)))
}

pub fn known_titles(row: &Row) -> usize {
    row.texts().filter_map(meaning).count()
}

/// Why a file has no row of titles.
pub fn missing(sheets: &[Vec<Row>]) -> (Option<Place>, String) {
    let likeliest = sheets.iter().flatten().rev().max_by_key(|row| known_titles(row));
    let lacking = |row: &Row| {
        let (_, title) = NEEDED.iter().find(|(needed, _)| !Columns::new(row).has(*needed))?;
        Some((Some(row.place.clone()), format!("no column is titled \"{title}\"")))
    };
    let none = || (None, "no row has the titles \"Assignment\", \"Due\" and \"Jobs\"".to_owned());
    likeliest.filter(|row| known_titles(row) > 1).and_then(lacking).unwrap_or_else(none)
}

impl<'a> Columns<'a> {
    fn new(row: &'a Row) -> Self {
        let column = |(index, title): &(usize, String)| meaning(title).map(|(it, rank)| (it, rank, *index));
        Self { row, known: row.cells.iter().filter_map(column).collect() }
    }

    /// `None` unless the row has every title that is needed.
    pub fn of(row: &'a Row) -> Option<Self> {
        Some(Self::new(row)).filter(|columns| NEEDED.iter().all(|(needed, _)| columns.has(*needed)))
    }

    pub fn checked(self) -> Result<Self, String> {
        for (at, &(meaning, rank, index)) in self.known.iter().enumerate() {
            if meaning != Meaning::Jobs && self.known[..at].iter().any(|it| (it.0, it.1) == (meaning, rank)) {
                return Err(format!(
                    "two columns are titled \"{}\"; rename or remove one",
                    self.row.cell(index)
                ));
            }
        }
        Ok(self)
    }

    fn has(&self, meaning: Meaning) -> bool {
        self.known.iter().any(|it| it.0 == meaning)
    }

    /// The preferred column with this meaning, and for jobs every column as good as it.
    fn indexes(&self, meaning: Meaning) -> Vec<usize> {
        let columns = || self.known.iter().filter(|it| it.0 == meaning);
        let best = columns().map(|it| it.1).min();
        columns().filter(|it| Some(it.1) == best).map(|it| it.2).collect()
    }

    pub fn cells(&self, row: &Row) -> Result<Cells, String> {
        if row.texts().any(|text| text.chars().count() > MAX_CELL_CHARS) {
            return Err(format!("a cell is longer than {MAX_CELL_CHARS} characters"));
        }
        let texts = self.with_years_rejoined(row);
        let width = self.row.cells.last().map_or(0, |(index, _)| index + 1);
        let one = |meaning| Some(texts.get(*self.indexes(meaning).first()?).cloned().unwrap_or_default());
        let mut jobs = self.indexes(Meaning::Jobs);
        // People type "cb-01, cb-02" with no quotes, or give each job a cell.
        if jobs.last() == Some(&(width - 1)) {
            jobs.extend(width..texts.len());
        } else if self.row.width.is_some_and(|width| texts.len() > width) {
            return Err(crate::roster::Cause::ExtraCells.to_string());
        }
        let jobs = jobs.into_iter().filter_map(|index| texts.get(index)).filter(|text| !text.is_empty());
        Ok(Cells {
            place: row.place.clone(),
            name: one(Meaning::Name).unwrap_or_default(),
            section: one(Meaning::Section).unwrap_or_default(),
            opens: one(Meaning::Opens).unwrap_or_default(),
            due: one(Meaning::Due).unwrap_or_default(),
            jobs: jobs.cloned().collect::<Vec<_>>().join("; "),
            speed: one(Meaning::Speed),
            exam: one(Meaning::Exam),
        })
    }

    /// Every cell in its place. With no quotes, "Jan 15, 2027" has been split at its comma.
    fn with_years_rejoined(&self, row: &Row) -> Vec<String> {
        let count = row.cells.last().map_or(0, |(index, _)| index + 1);
        let mut texts: Vec<_> = (0..count).map(|index| row.cell(index).to_owned()).collect();
        let mut surplus =
            row.width.zip(self.row.width).map_or(0, |(ours, titles)| ours.saturating_sub(titles));
        let mut dates = [self.indexes(Meaning::Opens), self.indexes(Meaning::Due)].concat();
        dates.sort_unstable();
        let is_year = |text: &String| text.len() == 4 && text.starts_with("20") && is_digits(text);
        for index in dates {
            if surplus > 0 && texts.get(index + 1).is_some_and(is_year) {
                let year = texts.remove(index + 1);
                texts[index] = format!("{}, {year}", texts[index]);
                surplus -= 1;
            }
        }
        texts
    }
}

impl Cells {
    /// Under a merged cell, a row has only more jobs for the assignment above it.
    pub fn continuing(self, above: Option<&Self>) -> Self {
        let has_only_jobs =
            [&self.name, &self.section, &self.opens, &self.due].iter().all(|it| it.is_empty());
        match above {
            Some(above) if has_only_jobs && !self.jobs.is_empty() => Self {
                name: above.name.clone(),
                section: above.section.clone(),
                opens: above.opens.clone(),
                due: above.due.clone(),
                ..self
            },
            _ => self,
        }
    }
}

//! One row under a row of titles: whether it is a student, and who.

use super::error::{Cause, Fault};
use super::header::{self, Column, Header, Meaning};
use super::name::Name;
use super::system::{Grade, System};
use super::table::Table;
use super::{MAX_GRADE_COLUMNS, Row, SkipReason, caption, cell, standing};
use crate::RosterRow;

/// What people type in a cell that has no value.
const BLANKS: [&str; 5] = ["", "na", "none", "null", "tbd"];

pub struct Line<'t, 'a> {
    pub table: &'t Table<'a>,
    pub row: &'a Row,
}

impl<'a> Line<'_, 'a> {
    /// A row of titles has them where the names would be. A role of "student" does not make one.
    pub fn as_titles(&self) -> Result<Option<Header<'a>>, Fault> {
        let (names, first) = (self.names(), self.table.header.row);
        if self.row.cells == first.cells {
            return Ok(Some(Header::new(self.row)));
        }
        if names.is_empty() || !names.iter().all(|name| header::is_title(name)) || self.has_id() {
            return Ok(None);
        }
        let again = Header::new(self.row);
        // With "student" in the same place on every line, the first line was no row of titles either.
        if again.known() == 1 && first.texts().any(|it| it == names[0]) {
            return Err(Cause::NoNameColumn.at(&first.place));
        }
        Ok(again.has_names().then_some(again))
    }

    /// A note or an address may run over several lines, but not over lines that read as students.
    pub fn check_quotes(&self) -> Result<(), Fault> {
        let header = &self.table.header;
        let reads_as_student = |row: &&Row| {
            let line = Line { table: self.table, row };
            let is_named = !line.names().is_empty() || !header.has_names();
            let has_other_text_for_id = self.has_id() && line.values(Meaning::Id).next().is_some();
            is_named && (line.has_id() || (row.width >= header.row.width && !has_other_text_for_id))
        };
        if self.row.lines.iter().filter(reads_as_student).count() > 1 {
            Err(self.row.ran_on())
        } else {
            Ok(())
        }
    }

    pub fn is_points_possible(&self) -> bool {
        cell::key(&self.names().concat()) == "pointspossible"
    }

    pub fn skip_reason(&self) -> Option<SkipReason> {
        if self.is_caption() {
            return Some(SkipReason::Caption);
        }
        // The stand-ins with which an instructor previews a course in Canvas and in Blackboard.
        let name = cell::key(&self.names().concat());
        let is_stand_in = ["studenttest", "teststudent"].contains(&name.as_str())
            || self.values(Meaning::Id).any(|id| id.ends_with("_previewuser"));
        if is_stand_in || self.values(Meaning::Role).any(standing::is_staff) {
            return Some(SkipReason::NotAStudent);
        }
        let is_gone = self.values(Meaning::Status).any(standing::is_gone)
            || self
                .table
                .other_statuses
                .iter()
                .any(|&column| standing::says_withdrawn(self.row.cell(column)))
            || self.row.place.sheet.as_deref().is_some_and(standing::is_sheet_of_the_gone);
        is_gone.then_some(SkipReason::NotEnrolled)
    }

    fn is_caption(&self) -> bool {
        let ids: Vec<_> = self.values(Meaning::Id).map(cell::unmarked).collect();
        let is_heading = |text: &str| caption::is_caption(text) || caption::is_label(text);
        match (self.names().as_slice(), ids.as_slice()) {
            _ if self.is_points_possible() => true,
            ([], []) => true,
            ([], [id, ..]) => (!cell::is_id(id) && is_heading(id)) || self.row.texts().any(caption::is_sum),
            ([name], []) => is_heading(name),
            // A total's row has a label where a name or an id would be, and a number beside it.
            ([name], [id]) => {
                (caption::is_sum(name) && cell::is_digits(id))
                    || (caption::is_sum(id) && cell::is_digits(name))
            }
            ([label, number], []) => caption::is_sum(label) && cell::is_digits(number),
            _ => false,
        }
    }

    pub fn entry(&self) -> Result<RosterRow, Fault> {
        let here = |cause: Cause| cause.at(&self.row.place);
        let last = self.row.cells.last().map_or(0, |(column, _)| *column);
        if self.table.header.row.width.is_some_and(|width| last >= width) {
            return Err(here(Cause::ExtraCells));
        }
        let first = |meaning| self.first(meaning).map_err(here);
        let Name { given, family } = self.name()?;
        Ok(RosterRow {
            given,
            family,
            school_id: cell::code(first(Meaning::Id)?.unwrap_or_default()),
            sections: first(Meaning::Section)?.into_iter().map(str::to_owned).collect(),
            badge: cell::code(first(Meaning::Badge)?.unwrap_or_default()),
            columns: self.kept_columns()?,
        })
    }

    /// What a gradebook will need in order to go back to where this row came from.
    fn kept_columns(&self) -> Result<Vec<(String, String)>, Fault> {
        let Table { header, points, grades, .. } = self.table;
        let mut kept = Vec::new();
        for column in header.columns.iter().filter(|column| column.meaning.identifies()) {
            kept.push((column.title.clone(), self.value(column).to_owned()));
        }
        // Only Canvas has a row of points, so its id column has been trimmed away.
        if points.is_some() && header.meaning(Meaning::Id).is_empty() {
            kept.push(("ID".to_owned(), String::new()));
        }
        let identity_count = kept.len();
        for &(column, title) in grades.iter().take(MAX_GRADE_COLUMNS) {
            let points = points.map_or("", |row| row.cell(column));
            kept.push(Grade { title, points, value: self.row.cell(column) }.stored());
        }
        if System::of(&kept).is_none() {
            kept.truncate(identity_count);
        } else if grades.len() > MAX_GRADE_COLUMNS {
            return Err(Cause::TooManyGradeColumns.at(&header.row.place));
        }
        Ok(kept)
    }

    /// The filled cells with this meaning, the preferred one first.
    fn values(&self, meaning: Meaning) -> impl Iterator<Item = &str> {
        let cells = self.table.columns(meaning).into_iter().map(|column| self.value(column));
        cells.filter(|text| !text.is_empty())
    }

    fn value(&self, column: &Column) -> &str {
        let text = self.row.cell(column.index);
        match column.meaning {
            Meaning::Id | Meaning::Badge if cell::is_mangled(text) => text,
            Meaning::Id | Meaning::Badge if BLANKS.contains(&cell::key(text).as_str()) => "",
            Meaning::Id | Meaning::Badge => cell::whole_number(text),
            _ => text,
        }
    }

    fn has_id(&self) -> bool {
        self.values(Meaning::Id).any(cell::is_id)
    }

    fn names(&self) -> Vec<&str> {
        let columns = self.table.header.columns.iter().filter(|column| column.meaning.is_name());
        columns.map(|column| self.value(column)).filter(|text| !text.is_empty()).collect()
    }

    /// The preferred value with this meaning, unless another column of the same title disputes it.
    fn first(&self, meaning: Meaning) -> Result<Option<&str>, Cause> {
        let mut columns = self.table.columns(meaning);
        columns.retain(|column| !self.value(column).is_empty());
        let Some(best) = columns.first() else { return Ok(None) };
        let text = self.value(best);
        if columns.iter().any(|other| other.rank == best.rank && self.value(other) != text) {
            return Err(Cause::TwoColumns(best.title.clone()));
        }
        if cell::is_mangled(text) { Err(Cause::Mangled(text.to_owned())) } else { Ok(Some(text)) }
    }

    fn name(&self) -> Result<Name, Fault> {
        let has = |meaning| !self.table.header.meaning(meaning).is_empty();
        let has_halves = has(Meaning::Given) && has(Meaning::Family);
        if self.table.header.has_names()
            && !has_halves
            && !has(Meaning::FullName)
            && !has(Meaning::FamilyThenGiven)
        {
            let half = self.table.header.columns.iter().find(|column| column.meaning.is_name());
            let title = half.map(|column| column.title.clone()).unwrap_or_default();
            return Err(Cause::HalfAName(title).at(&self.table.header.row.place));
        }
        self.join_name(has_halves).map_err(|cause| cause.at(&self.row.place))
    }

    fn join_name(&self, has_halves: bool) -> Result<Name, Cause> {
        let (given, family) = (self.first(Meaning::Given)?, self.first(Meaning::Family)?);
        let holds = |whole: &str, half: &str| whole.contains(half) && whole.contains([' ', ',']);
        match (given, family, self.first(Meaning::FullName)?, self.first(Meaning::FamilyThenGiven)?) {
            (Some(given), Some(family), ..) => Name::new(given, family),
            (.., Some(whole)) => Name::from_family_first(whole),
            // Beside one half of a name, "Name" is the other half.
            (Some(given), None, Some(family), _) if !has_halves && !holds(family, given) => {
                Name::new(given, family)
            }
            (None, Some(family), Some(given), _) if !has_halves && !holds(given, family) => {
                Name::new(given, family)
            }
            (_, _, Some(whole), _) | (Some(whole), ..) | (_, Some(whole), ..) => Name::from_whole(whole),
            _ => match self.first(Meaning::Id)?.map(cell::code).unwrap_or_default() {
                id if id.is_empty() || id.contains(' ') => Err(Cause::NoName(id)),
                _ => Ok(Name::default()),
            },
        }
    }
}

//! A course from a spreadsheet or from those that ship: reading it, and saying what importing it did.

use std::path::Path;

use anyhow::{Context, Result};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use records::course::CourseImport;
use records::course::file::{self, CourseFile, DateOrder, Reading};
use records::export::Level;
use records::roster::MAX_FILE_BYTES;

use super::rosters::listed;
use super::{Line, Runner, read_whole};
use crate::installation::KioskSettings;
use crate::model::course::ShippedCourse;
use crate::words::counted;

/// Imports courses into one kiosk.
pub struct CourseReader<'a> {
    runner: &'a Runner,
    levels: Vec<(String, String)>,
    sections: Vec<String>,
    zone: TimeZone,
    /// For rows that name none.
    pub section: Option<String>,
    pub start: Option<Date>,
    pub order: Option<DateOrder>,
}

impl<'a> CourseReader<'a> {
    pub fn new(runner: &'a Runner, catalog: &[Level], section: Option<String>) -> Self {
        let playable = catalog.iter().filter(|level| !level.is_hidden);
        Self {
            runner,
            levels: playable.map(|level| (level.info.id.clone(), level.title.clone())).collect(),
            sections: runner.saves.roll().sections(),
            zone: KioskSettings::load_or_default(&runner.data).zone(),
            section,
            start: None,
            order: None,
        }
    }

    pub fn reading(&self) -> Reading<'_> {
        let now =
            jiff::Timestamp::from_millisecond(self.runner.saves.now().unix_ms as i64).unwrap_or_default();
        Reading {
            levels: &self.levels,
            sections: &self.sections,
            section: self.section.as_deref(),
            today: self.zone.to_datetime(now).date(),
            zone: &self.zone,
            start: self.start,
            order: self.order,
            skips_unknown_jobs: false,
        }
    }

    /// `name` is for messages.
    pub fn import(&self, path: &Path, name: &str) -> Result<Vec<Line>> {
        let course = file::read(name, &read_whole(path, MAX_FILE_BYTES)?, &self.reading())?;
        self.save(course).with_context(|| name.to_owned())
    }

    /// A pack may have hidden some of its jobs, and the rest are still worth having.
    pub fn adopt(&self, course: &ShippedCourse) -> Result<Vec<Line>> {
        self.save(file::read(
            course.name,
            course.bytes,
            &Reading { skips_unknown_jobs: true, ..self.reading() },
        )?)
    }

    fn save(&self, course: CourseFile) -> Result<Vec<Line>> {
        let (rows, zone) = (course.rows.clone(), self.zone.clone());
        Ok(summary(&course, self.runner.with_store(move |store| store.import_course(&rows, &zone))?))
    }
}

fn summary(course: &CourseFile, import: CourseImport) -> Vec<Line> {
    let CourseImport { added, updated, unchanged, drafts, empty_sections, kept } = import;
    let mut lines = vec![Line::done(format!("Added {added}, updated {updated}, unchanged {unchanged}."))];
    let dues = || course.rows.iter().map(|row| row.due.date());
    if let Some([first, last]) = dues()
        .min()
        .zip(dues().max())
        .map(|(a, b)| [a, b].map(|it| it.strftime("%a, %b %-d, %Y").to_string()))
    {
        lines.push(Line::done(format!("The first is due on {first}, and the last on {last}.")));
    }
    let places: Vec<_> = course.skipped.iter().map(ToString::to_string).collect();
    if !places.is_empty() {
        lines.push(Line::done(format!(
            "Left out {} with no date and no jobs: {}.",
            counted(places.len(), "row"),
            listed(&places)
        )));
    }
    if !kept.is_empty() {
        lines.push(Line::done(format!("Kept as well, from before: {}.", listed(&kept))));
    }
    let warnings = [
        ("These exams are drafts until you publish them, under Exams", &drafts),
        ("No student is in these sections yet", &empty_sections),
        ("These jobs are not installed, and are left out", &course.unknown_jobs),
    ];
    for (text, names) in warnings.into_iter().filter(|(_, names)| !names.is_empty()) {
        lines.push(Line::warning(format!("{text}: {}.", listed(names))));
    }
    lines
}

//! A course: assignments and exam sittings, and what each student has done of them.
//!
//! The types here are stored, so frozen: never add, remove or reorder a field, and add variants
//! only at the end. Marks are never stored. [`Course`] works them out from the attempts.

mod edits;
pub mod file;
mod marks;
mod overview;
mod schedule;
mod seats;

use std::fmt;

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::student::section_key;
pub use edits::CourseImport;
pub use marks::{JobWork, Mark, PASS_PERCENT, Work, WorkState};
pub use overview::{Behind, Lesson, Overview, Stuck};
pub use schedule::Course;
pub(crate) use schedule::{Arrangements, Syllabus};
pub use seats::SeatOnRecord;
pub(crate) use seats::{Seat, SeatFile};

pub const MAX_ASSIGNMENTS: usize = 500;
pub const MAX_JOBS: usize = 40;
pub const MAX_TITLE_CHARS: usize = 60;
/// A due date with no time is met until this.
pub const END_OF_DAY: Time = Time::constant(23, 59, 59, 0);

pub(crate) const DAY_MS: u64 = 24 * 3600 * 1000;

/// It stays the same when the assignment is renamed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AssignmentId(pub Uuid);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assignment {
    /// The default until it is first saved.
    pub id: AssignmentId,
    /// Assignments of different sections that have one name share a column of the gradebook.
    pub name: String,
    /// `None` is everyone.
    pub section: Option<String>,
    /// `None` is at once.
    pub opens: Option<Moment>,
    /// For an exam, when it closes.
    pub due: Moment,
    /// Each counts the same toward the mark.
    pub jobs: Vec<Task>,
    pub counts_speed: bool,
    pub exam: Option<ExamRules>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Task {
    Level(String),
    /// Any one that the kiosk deals. It is listed once for each that is wanted.
    FieldCall(CallTier),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum CallTier {
    Easy,
    Medium,
    Hard,
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExamRules {
    /// At each job.
    pub tries: u8,
    pub stage: ExamStage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExamStage {
    /// No student sees it.
    Draft,
    /// It opens and closes by the clock.
    Published,
    /// By hand, whatever any clock says.
    Closed,
}

/// An instant, with the offset of the zone that it was set in, so that every kiosk judges and shows it alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment {
    unix_s: i64,
    offset_s: i32,
}

/// What comes off the mark of a late job. The default takes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LatePolicy {
    /// For each 24 hours, or part of them.
    pub percent_a_day: u8,
    pub most_percent: u8,
}

/// One thing that the instructor sets for one student's assignment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arrangement {
    Extension(Option<Moment>),
    Excused(bool),
    Override(Option<Override>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Override {
    pub percent: u8,
    pub note: String,
}

impl Assignment {
    /// With no name and no jobs yet.
    pub fn new(section: Option<String>, due: Moment) -> Self {
        Self {
            id: AssignmentId::default(),
            name: String::new(),
            section,
            opens: None,
            due,
            jobs: Vec::new(),
            counts_speed: false,
            exam: None,
        }
    }

    pub fn is_draft(&self) -> bool {
        self.exam.is_some_and(|exam| exam.stage == ExamStage::Draft)
    }

    pub(crate) fn name_key(&self) -> String {
        name_key(&self.name)
    }

    /// No two assignments of a term may have the same.
    pub(crate) fn key(&self) -> (String, Option<String>) {
        (self.name_key(), self.section.as_deref().map(section_key))
    }
}

/// A name as it is compared. A spreadsheet may have curled its quotes and lengthened its dashes.
fn name_key(name: &str) -> String {
    section_key(&name.replace(['‘', '’'], "'").replace(['“', '”'], "\"").replace(['–', '—'], "-"))
}

/// A level's id, or one such as `field-easy`.
impl fmt::Display for Task {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(id) => formatter.write_str(id),
            Self::FieldCall(tier) => write!(formatter, "field-{}", tier.keyword()),
        }
    }
}

impl CallTier {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn keyword(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    /// The first digit of a Field Call's code.
    pub(crate) fn of_level(id: &str) -> Option<Self> {
        let digit = id.strip_prefix("field-")?.chars().next()?.to_digit(10)?;
        Self::ALL.get((digit as usize).checked_sub(1)?).copied()
    }
}

impl Moment {
    pub fn at(local: DateTime, zone: &TimeZone) -> Self {
        let instant = zone.to_timestamp(local).unwrap_or_default();
        Self { unix_s: instant.as_second(), offset_s: zone.to_offset(instant).seconds() }
    }

    pub fn end_of(day: Date, zone: &TimeZone) -> Self {
        Self::at(day.to_datetime(END_OF_DAY), zone)
    }

    /// As the clock on the wall will read.
    pub fn local(self) -> DateTime {
        let shifted = jiff::Timestamp::from_second(self.unix_s.saturating_add(self.offset_s.into()));
        TimeZone::UTC.to_datetime(shifted.unwrap_or_default())
    }

    pub fn has_come_by(self, unix_ms: u64) -> bool {
        self.unix_s <= (unix_ms / 1000) as i64
    }

    /// Its own second is still in time.
    pub fn has_passed_by(self, unix_ms: u64) -> bool {
        self.days_passed_by(unix_ms) > 0
    }

    /// Each 24 hours, or part of them.
    fn days_passed_by(self, unix_ms: u64) -> u64 {
        let seconds = ((unix_ms / 1000) as i64).saturating_sub(self.unix_s);
        u64::try_from(seconds).map_or(0, |seconds| seconds.div_ceil(DAY_MS / 1000))
    }
}

impl LatePolicy {
    fn percent_off(self, days_late: u64) -> u8 {
        days_late.saturating_mul(self.percent_a_day.into()).min(self.most_percent.min(100).into()) as u8
    }
}

impl fmt::Display for LatePolicy {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.percent_off(1), self.percent_off(u64::MAX)) {
            (0, _) => formatter.write_str("Late work keeps its mark"),
            (100, _) => formatter.write_str("Late work earns nothing"),
            (first, most) if first == most => write!(formatter, "Late work loses {most}%"),
            (daily, 100) => write!(formatter, "Late work loses {daily}% a day"),
            (daily, most) => write!(formatter, "Late work loses {daily}% a day, up to {most}%"),
        }
    }
}

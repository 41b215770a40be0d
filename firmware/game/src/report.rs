//! What a phase and a whole run came to.

use std::time::Duration;

use content::{Level, Wire};

use crate::bench::LoggedReading;
use crate::score::{self, Grade, PHASE_MAXIMUM, Tally};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoteKind {
    Right,
    Remark,
    /// `code` is the same for every student who makes it.
    Mistake {
        code: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub kind: NoteKind,
    pub text: String,
}

impl Note {
    pub(crate) fn right(text: String) -> Self {
        Self { kind: NoteKind::Right, text }
    }

    pub(crate) fn remark(text: String) -> Self {
        Self { kind: NoteKind::Remark, text }
    }

    pub(crate) fn mistake(code: impl Into<String>, text: String) -> Self {
        Self { kind: NoteKind::Mistake { code: code.into() }, text }
    }

    pub fn is_right(&self) -> bool {
        self.kind == NoteKind::Right
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PhaseResult {
    /// Its place among the level's phases.
    pub phase: usize,
    pub score: u32,
    pub tally: Tally,
    pub time_left: Duration,
    pub limit: Duration,
    pub timed_out: bool,
    pub trips: u32,
    pub notes: Vec<Note>,
    pub wiring: Vec<Wire>,
    pub meter_log: Vec<LoggedReading>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub score: u32,
    pub maximum: u32,
    pub trips: u32,
    pub accuracy: u8,
    pub stars: u8,
    pub grade: Grade,
    pub in_time: bool,
}

impl Report {
    pub fn new(level: &Level, results: &[PhaseResult]) -> Self {
        let total = results.iter().map(|result| result.score).sum();
        let maximum = PHASE_MAXIMUM * level.phases.len() as u32;
        let trips = results.iter().map(|result| result.trips).sum();
        let (accuracy, in_time) = (score::accuracy(trips), !results.iter().any(|result| result.timed_out));
        let (stars, grade) =
            (score::stars(level.tier, total, maximum), score::grade(level.tier, total, maximum, accuracy));
        let (stars, grade) = if in_time { (stars, grade) } else { (1, grade.max(Grade::C)) };
        Self { score: total, maximum, trips, accuracy, stars, grade, in_time }
    }
}

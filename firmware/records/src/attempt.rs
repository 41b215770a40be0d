//! One play of one level, in any of the games, as it is stored.
//!
//! Postcard is positional, so the stored types are frozen: never add, remove or reorder a field,
//! and add enum variants only at the end. Anything more needs a new version of the record.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use uuid::Uuid;

use crate::course::AssignmentId;
use crate::ids::{Order, Place};
use crate::{Ending, JobKind, KioskId, Marking, Student, Term, Timestamp};

/// An attempt with who made it, where and when. It is for reading and printing, not stored as such.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Attempt {
    pub uuid: Uuid,
    pub kiosk: KioskId,
    pub sequence: u64,
    pub time: Timestamp,
    pub student: Student,
    /// The one in which it was played, even if its kiosk had missed the end of the one before.
    pub term: Term,
    /// The name of the exam that this was part of. For a quick test, its section.
    pub exam: Option<String>,
    pub standing: Standing,
    #[serde(flatten)]
    pub body: AttemptBody,
}

/// Whether an attempt counts toward a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Marked,
    /// An exam try that came after the last one allowed, as kiosks that had not met can let happen.
    OverLimit,
    /// By the instructor, or at the record store.
    Voided,
    /// It counts toward nothing, except that in an exam it is a try that scores 0.
    Abandoned,
}

/// The part of an attempt that is kept in memory. [`crate::Roll::attempt`] fetches the rest.
#[derive(Clone, Debug)]
pub struct AttemptSummary {
    pub uuid: Uuid,
    pub time: Timestamp,
    pub student: Student,
    pub term: Term,
    pub level: Arc<str>,
    pub job: JobKind,
    pub finished_in_time: bool,
    pub score: u32,
    pub percent: u8,
    /// For correct and safe work alone.
    pub unhurried_percent: u8,
    pub stars: u8,
    pub accuracy: u8,
    pub trips: u32,
    pub exam: bool,
    /// At the record store. It then counts toward nothing.
    pub voided: bool,
    pub ending: Ending,
    pub(crate) lab_ms: u32,
    pub(crate) occasion: Occasion,
    /// The term that its kiosk was in.
    pub(crate) stamped_term: Term,
    pub(crate) kiosk: KioskId,
    pub(crate) sequence: u64,
    /// The usual few are held in place, since a class's pages read those of every attempt.
    pub(crate) mistakes: SmallVec<[MistakeId; 4]>,
    pub(crate) place: Place,
}

/// How the student came to the job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Free,
    /// A Field Call whose code the student typed.
    ByCode,
    Assigned(AssignmentId),
    /// In an exam sitting.
    Seat,
}

/// Stands for a mistake's code, within one [`crate::Roll`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MistakeId(pub u32);

impl AttemptSummary {
    /// Whether it counts toward progress, marks and the tallies of mistakes.
    pub fn counts(&self) -> bool {
        !self.voided && self.ending == Ending::Finished
    }

    pub(crate) fn order(&self) -> Order {
        Order { rank: 0, sequence: self.sequence, uuid: self.uuid }
    }
}

/// What happened in an attempt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AttemptBody {
    pub level: String,
    pub finished_in_time: bool,
    pub score: u32,
    pub stars: u8,
    /// Percent.
    pub accuracy: u8,
    pub trips: u32,
    pub grade: Grade,
    pub seed: u64,
    /// The hint earned on the customer call, in games that have one.
    pub hint_tier: Option<u8>,
    pub phases: Vec<PhaseResult>,
    pub mistakes: Vec<Mistake>,
    /// The wires in place when the circuit phase ended.
    pub wiring: Vec<Wire>,
    pub meter_log: Vec<MeterReading>,
    /// Stored ahead of the body. `None` in attempts from before markings were.
    #[serde(skip)]
    pub marking: Option<Box<Marking>>,
}

impl AttemptBody {
    pub fn marking(&self) -> Cow<'_, Marking> {
        let phases =
            (self.phases.iter()).map(|it| (it.kind.as_str(), [it.score, it.time_used_ms, it.time_limit_ms]));
        match &self.marking {
            Some(marking) => Cow::Borrowed(marking),
            None => Cow::Owned(Marking::implied(&self.level, self.score, self.trips, phases)),
        }
    }

    /// The time on the clock, which leaves out pauses and reading. For a job with no clock, the time spent on it.
    pub(crate) fn played_ms(&self) -> u64 {
        match self.phases.iter().map(|phase| u64::from(phase.time_used_ms)).sum() {
            0 => self.marking().elapsed_ms.into(),
            on_the_clock => on_the_clock,
        }
    }

    /// What it adds to the student's lab hours.
    pub(crate) fn lab_ms(&self) -> u64 {
        match self.marking().elapsed_ms {
            0 => self.played_ms(),
            elapsed => elapsed.into(),
        }
    }
}

/// The leading fields of [`AttemptBody`]: all that is indexed, read without copying any text.
#[derive(Deserialize)]
pub(crate) struct Outline<'a> {
    pub level: &'a str,
    pub finished_in_time: bool,
    pub score: u32,
    pub stars: u8,
    pub accuracy: u8,
    pub trips: u32,
    _grade_seed_and_hint: (Grade, u64, Option<u8>),
    /// Kind, the six numbers from the score on, and whether it timed out.
    pub phases: Vec<(&'a str, [u32; 6], bool)>,
    /// Phase, code and text.
    pub mistakes: Vec<(u32, &'a str, &'a str)>,
}

impl Outline<'_> {
    pub fn implied_marking(&self) -> Marking {
        let phases =
            self.phases.iter().map(|&(kind, [score, .., used, limit], _)| (kind, [score, used, limit]));
        Marking::implied(self.level, self.score, self.trips, phases)
    }

    /// The time on the clock, which leaves out pauses and reading.
    pub fn played_ms(&self) -> u32 {
        self.phases.iter().fold(0, |sum, &(_, [.., used_ms, _], _)| sum.saturating_add(used_ms))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    S,
    A,
    B,
    C,
    #[default]
    D,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PhaseResult {
    /// The mini-game, such as `gear-up`. In a relay, a colon and the pool item follow.
    pub kind: String,
    pub score: u32,
    pub correct: u32,
    pub required: u32,
    pub penalties: u32,
    pub time_used_ms: u32,
    pub time_limit_ms: u32,
    pub timed_out: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// An index into [`AttemptBody::phases`].
    pub phase: u32,
    /// The same for every student who makes this mistake, so that it can be counted.
    pub code: String,
    /// The sentence that the student was shown.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wire {
    /// `device.terminal`
    pub from: String,
    pub to: String,
    pub color: String,
    pub awg: u8,
    pub condition: WireCondition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WireCondition {
    Sound,
    Broken,
    Loose,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MeterReading {
    /// The dial's position, such as `vac`.
    pub function: String,
    /// The terminals under the probes, or the two ends of the clamped wire.
    pub red: String,
    pub black: String,
    /// `None` when the meter showed no number.
    pub value: Option<f64>,
    pub display: String,
}

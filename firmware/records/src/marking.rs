//! What an attempt is worth, fixed when it is saved, so that no change of content can change a mark.
//!
//! Stored, so frozen: never add, remove or reorder a field, and add variants only at the end.

use serde::{Deserialize, Serialize};

use crate::course::AssignmentId;
use crate::{AttemptBody, Grade, Mistake};

/// What each phase was worth, and how many stations a race had, while attempts did not say.
const OLD_PHASE_POINTS: u32 = 1000;
const OLD_RACE_STATIONS: u32 = 3;
/// How many of those points were for time left, and what a trip took off a job's accuracy.
const OLD_TIME_POINTS: u32 = 300;
const OLD_TRIP_PERCENT: u32 = 15;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marking {
    pub job: JobKind,
    /// As the level was called then.
    pub title: String,
    /// For the gradebook, before any cap.
    pub marks: Marks,
    pub ending: Ending,
    pub caps: Vec<Cap>,
    /// One for each of the attempt's mistakes, in their order.
    pub findings: Vec<Finding>,
    /// The one that the job was started from.
    pub assignment: Option<AssignmentId>,
    /// From the start of the job to its end, less any pauses, whether or not it has a clock.
    pub elapsed_ms: u32,
    /// What the student built, such as a wall with its boxes, in the TOML that authors write. The last is
    /// how it was left. Any before that is how it first failed inspection.
    pub work: Vec<String>,
    /// What was earned for correct and safe work alone, of the same points. `None` if speed earned none.
    pub unhurried: Option<u32>,
    /// It is a Field Call whose code the student typed, and not one that they were dealt.
    pub is_by_code: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum JobKind {
    /// Of Circuit Breaker or Trades Build Off.
    #[default]
    Level,
    /// A run of Fix-It-First.
    Race,
    FieldCall,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    pub earned: u32,
    pub possible: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    #[default]
    Finished,
    /// Restarted or left after a scored move.
    Abandoned,
}

/// The most that an attempt can have, whatever its points, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cap {
    pub reason: Finding,
    pub stars: u8,
    pub grade: Grade,
    pub percent: u8,
}

/// Something that the rules found, from which a sentence can be made in any language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    pub code: String,
    /// Name and value.
    pub arguments: Vec<(String, String)>,
}

impl AttemptBody {
    /// Each mistake, with its sentence in the language in use. One that was saved with no finding stays English.
    pub fn told_mistakes(&self) -> impl Iterator<Item = (&Mistake, String)> {
        let findings = self.marking.as_ref().map_or(&[][..], |marking| &marking.findings);
        self.mistakes.iter().enumerate().map(move |(place, mistake)| {
            let finding = findings.get(place).filter(|_| words::language_tag() != words::ENGLISH);
            let told = finding.map(|it| (words::stored_sentence(&it.code, &it.arguments), &it.code));
            match told {
                // A message that a later version added reads as its code.
                Some((told, code)) if told != *code => (mistake, told),
                Some(_) | None => (mistake, mistake.text.clone()),
            }
        })
    }
}

impl Marking {
    /// For an attempt that was saved without one. It holds every phase that its level had then.
    /// Each phase is its kind, with its points and the time used of its limit.
    pub(crate) fn implied<'a>(
        level: &str,
        score: u32,
        trips: u32,
        phases: impl Iterator<Item = (&'a str, [u32; 3])>,
    ) -> Self {
        let (mut count, mut stations, mut unhurried) = (0_u32, None, 0.0);
        for (kind, [points, used_ms, limit_ms]) in phases {
            count += 1;
            let left = f64::from(limit_ms.saturating_sub(used_ms)) / f64::from(limit_ms.max(1));
            let for_work = (f64::from(points) - f64::from(OLD_TIME_POINTS) * left).max(0.0);
            let lost = if kind == "circuit" { trips.saturating_mul(OLD_TRIP_PERCENT).min(100) } else { 0 };
            unhurried +=
                for_work / f64::from(OLD_PHASE_POINTS - OLD_TIME_POINTS) * f64::from(100 - lost) / 100.0;
            // Only a race has phases whose kind names a pool item.
            if kind.contains(':') {
                stations = Some(points.saturating_add(stations.unwrap_or(0)));
            }
        }
        let (job, earned, count) = match stations {
            Some(points) => (JobKind::Race, points, OLD_RACE_STATIONS),
            None if level.starts_with("field-") => (JobKind::FieldCall, score, count),
            None => (JobKind::Level, score, count),
        };
        let possible = count.max(1).saturating_mul(OLD_PHASE_POINTS);
        let unhurried =
            (job != JobKind::FieldCall).then(|| (unhurried * f64::from(OLD_PHASE_POINTS)).round() as u32);
        Self { job, marks: Marks { earned: earned.min(possible), possible }, unhurried, ..Self::default() }
    }

    /// To the nearest whole number, and under every cap.
    pub fn percent(&self) -> u8 {
        self.percent_of(self.marks.earned)
    }

    /// As [`Self::percent`], with nothing for speed.
    pub fn unhurried_percent(&self) -> u8 {
        self.percent_of(self.unhurried.unwrap_or(self.marks.earned))
    }

    fn percent_of(&self, earned: u32) -> u8 {
        if self.ending == Ending::Abandoned {
            return 0;
        }
        let uncapped = percent(earned.into(), self.marks.possible.into());
        self.caps.iter().fold(uncapped, |least, cap| least.min(cap.percent))
    }
}

/// To the nearest, and at most 100.
pub(crate) fn percent(part: u64, whole: u64) -> u8 {
    (part * 100 + whole / 2).checked_div(whole).map_or(0, |percent| percent.min(100) as u8)
}

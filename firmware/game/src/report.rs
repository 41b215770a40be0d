//! What a phase and a whole run came to.

use std::collections::BTreeSet;
use std::time::Duration;

use content::wall::Wall;
use content::{Game, Level, Wire};
use words::Finding;

use crate::live::LoggedReading;
use crate::score::{self, Grade, PHASE_MAXIMUM, Tally};
use crate::{Cap, Ceiling};

/// In percent. Guessing at Trades Build Off gets about half right, since most choices are among two to four.
const GUESSERS_ACCURACY: u32 = 60;
const LUCKY_GUESSERS_ACCURACY: u32 = 70;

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
    pub finding: Finding,
}

impl Note {
    pub(crate) fn right(finding: Finding) -> Self {
        Self { kind: NoteKind::Right, finding }
    }

    pub(crate) fn remark(finding: Finding) -> Self {
        Self { kind: NoteKind::Remark, finding }
    }

    pub(crate) fn mistake(code: impl Into<String>, finding: Finding) -> Self {
        Self { kind: NoteKind::Mistake { code: code.into() }, finding }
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
    /// What the work alone earns, of the same maximum. None if the score has no time bonus.
    pub unhurried: Option<u32>,
    pub tally: Tally,
    pub time_left: Duration,
    pub limit: Duration,
    /// With penalties. In a race it may be more than the limit.
    pub spent: Duration,
    pub timed_out: bool,
    /// A Field Call that did not pass.
    pub failed: bool,
    pub caps: Vec<Cap>,
    pub trips: u32,
    pub notes: Vec<Note>,
    pub wiring: Vec<Wire>,
    /// A lab job's wall as it first failed inspection, if it was changed after that, and then as it was left.
    pub walls: Vec<Wall>,
    pub meter_log: Vec<LoggedReading>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub score: u32,
    pub maximum: u32,
    pub trips: u32,
    pub accuracy: u8,
    pub stars: u8,
    pub grade: Grade,
    /// The gradebook's mark. A race's is that of its stations alone.
    pub percent: u8,
    /// The strictest first. The stars, the grade and the mark are already under them.
    pub caps: Vec<Cap>,
    /// Finished before the clock ran out or, for a Field Call, passed.
    pub in_time: bool,
    /// What a race earned for the time left on its clock, before its multiplier.
    pub clock_bonus: f64,
}

impl Report {
    pub fn new(level: &Level, results: &[PhaseResult]) -> Self {
        let total = results.iter().map(|result| result.score).sum();
        let maximum = PHASE_MAXIMUM * level.phases.len() as u32;
        let trips = results.iter().map(|result| result.trips).sum();
        let failed = results.iter().any(|result| result.failed);
        let in_time = !failed && !results.iter().any(|result| result.timed_out);
        let accuracy = if level.game == Game::CircuitBreaker && crate::field::call(level).is_none() {
            score::accuracy(trips)
        } else {
            let sum: f64 = results.iter().map(|result| result.tally.accuracy()).sum();
            score::rounded(100.0 * sum / results.len().max(1) as f64) as u8
        };
        let caps = caps_of(level, results);
        let ceiling = Ceiling::under(&caps);
        let report = Self {
            score: total,
            maximum,
            trips,
            accuracy,
            stars: score::stars(level.tier, total, maximum).min(ceiling.stars),
            grade: score::grade(level.tier, total, maximum, accuracy).max(ceiling.grade),
            percent: (((total * 100 + maximum / 2) / maximum.max(1)) as u8).min(ceiling.percent),
            caps,
            in_time,
            clock_bonus: 0.0,
        };
        if level.race.is_some() { report.for_race(level, results) } else { report }
    }

    /// Its grade and stars stay those of the stations alone.
    fn for_race(self, level: &Level, results: &[PhaseResult]) -> Self {
        let clock: Duration = results.iter().map(|result| result.limit).sum();
        let left = clock.saturating_sub(results.iter().map(|result| result.spent).sum());
        let clock_bonus = score::clock_bonus(left.as_secs_f64() / clock.as_secs_f64().max(1.0));
        let scaled = |stations: u32, bonus: f64| {
            score::rounded((f64::from(stations) + bonus) * score::race_multiplier(level.tier))
        };
        let maximum = scaled(self.maximum, score::clock_bonus(1.0));
        Self { score: scaled(self.score, clock_bonus), maximum, clock_bonus, ..self }
    }
}

/// Each once, and the strictest first.
fn caps_of(level: &Level, results: &[PhaseResult]) -> Vec<Cap> {
    let mut caps = BTreeSet::new();
    for result in results {
        caps.extend(&result.caps);
        if result.timed_out {
            caps.insert(Cap::OutOfTime);
        }
        if result.failed {
            caps.insert(Cap::DidNotPass);
        }
    }
    if caps.contains(&Cap::SeenBefore) && caps.contains(&Cap::RepairedUnmeasured) {
        caps.insert(Cap::Guessed);
    }
    // The other games each have a circuit, which no guess can finish.
    if level.game == Game::TradesBuildOff {
        let accuracy = best_accuracy_left(level, results);
        if accuracy < GUESSERS_ACCURACY {
            caps.insert(Cap::Guessed);
        } else if accuracy < LUCKY_GUESSERS_ACCURACY {
            caps.insert(Cap::TooManyWrong);
        }
    }
    caps.into_iter().collect()
}

/// In percent, if every phase still to come were perfect. One that ran out of time has a cap of its own.
fn best_accuracy_left(level: &Level, results: &[PhaseResult]) -> u32 {
    let mut shares: Vec<_> =
        results.iter().filter(|it| !it.timed_out).map(|it| it.tally.accuracy()).collect();
    shares.extend(level.phases.iter().skip(results.len()).map(|_| 1.0));
    if shares.is_empty() {
        return 100;
    }
    score::rounded(100.0 * shares.iter().sum::<f64>() / shares.len() as f64)
}

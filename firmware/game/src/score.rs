//! Phase scores, stars and grades.

use std::time::Duration;

use content::Tier;

use crate::tier::rules;

pub const PHASE_MAXIMUM: u32 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub correct: u32,
    pub required: u32,
    /// Wrong picks, and required items left out. A trip is one only in a race.
    pub penalties: u32,
}

impl Tally {
    /// Whatever is not right was either wrong or left out.
    pub(crate) fn one_try_each(correct: usize, required: usize) -> Self {
        Self { correct: correct as u32, required: required as u32, penalties: (required - correct) as u32 }
    }

    /// From 0 to 1.
    pub fn accuracy(self) -> f64 {
        share(self.correct, self.correct + self.penalties)
    }
}

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    S,
    A,
    B,
    C,
    D,
}

impl Grade {
    pub fn letter(self) -> &'static str {
        ["S", "A", "B", "C", "D"][self as usize]
    }
}

/// A phase's score for what was done, before its time bonus.
pub fn shared_points(tally: Tally) -> f64 {
    200.0 * share(tally.correct, tally.required) + 500.0 * tally.accuracy()
}

pub fn circuit_points(tally: Tally) -> f64 {
    700.0 * share(tally.correct, tally.required)
}

/// Adds the time bonus and rounds, once. Nothing right earns nothing.
pub fn phase_score(points: f64, time_left: Duration, limit: Duration) -> u32 {
    let bonus = 300.0 * time_left.as_millis() as f64 / limit.as_millis().max(1) as f64;
    if points > 0.0 { rounded(points + bonus) } else { 0 }
}

/// For correct and safe work alone. A circuit's trips and needless pulls cost only time in its score, so
/// here they take a share of the points.
pub fn unhurried_score(points: f64, trips: u32, needless_pulls: u32) -> u32 {
    let percent = u32::from(accuracy(trips)).saturating_sub(needless_pulls.saturating_mul(5));
    rounded(points / 700.0 * f64::from(PHASE_MAXIMUM) * f64::from(percent) / 100.0)
}

/// A sum that is exactly half a point must not round down for want of the last bit.
pub(crate) fn rounded(points: f64) -> u32 {
    (points + 1e-9).round() as u32
}

/// A race's bonus for this share of its clock.
pub fn clock_bonus(share_left: f64) -> f64 {
    500.0 * share_left
}

pub fn race_multiplier(tier: Tier) -> f64 {
    [1.0, 1.25, 1.5, 2.0][tier as usize]
}

fn share(part: u32, whole: u32) -> f64 {
    f64::from(part) / f64::from(whole.max(1))
}

pub fn accuracy(trips: u32) -> u8 {
    100u32.saturating_sub(trips.saturating_mul(15)) as u8
}

pub fn stars(tier: Tier, score: u32, maximum: u32) -> u8 {
    1 + rules(tier).star_floors.iter().filter(|&&percent| score * 100 >= percent * maximum).count() as u8
}

/// The score floors are for two phases, and scale with `maximum`.
pub fn grade(tier: Tier, score: u32, maximum: u32, accuracy: u8) -> Grade {
    let meets = |&(floor, least_accuracy): &(u32, u8)| {
        score * 2 * PHASE_MAXIMUM >= floor * maximum && accuracy >= least_accuracy
    };
    rules(tier)
        .grade_floors
        .iter()
        .position(meets)
        .map_or(Grade::D, |rank| [Grade::S, Grade::A, Grade::B, Grade::C][rank])
}

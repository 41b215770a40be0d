//! The readings that a student chooses among.

use std::cmp::Ordering;

use content::Tier;
use content::check_work::{Assessment, Observation};
use content::drawing::Length;
use words::{Finding, finding};

use crate::shuffle::shuffle;

const NUMBERS_OFFERED: i32 = 4;

/// The readings, and the place of the right one. Numbers run in order, from a start that is left to chance.
/// Words are shuffled, or the sound reading would always be the middle one.
pub fn offer(assessment: &Assessment, tier: Tier, random: &mut fastrand::Rng) -> (Vec<Finding>, usize) {
    let step = if tier == Tier::Easy { 2 } else { 1 };
    let mut around = |right: i32, step: i32, word: &dyn Fn(i32) -> Finding| {
        let place = random.i32(0..NUMBERS_OFFERED.min(right / step + 1));
        ((0..NUMBERS_OFFERED).map(|index| word(right + (index - place) * step)).collect(), place as usize)
    };
    let by_sign = |error: Length| match error.cmp(&Length::ZERO) {
        Ordering::Less => 0,
        Ordering::Equal => 1,
        Ordering::Greater => 2,
    };
    match assessment.observation {
        Observation::Tape { found, .. } => {
            around(found.sixteenths(), step, &|it| Finding::written(Length::from_sixteenths(it).to_string()))
        }
        Observation::Diagonals { found: [first, second], .. } => {
            around((first - second).abs().sixteenths(), step, &|apart| match apart {
                0 => finding!("check-reading-same"),
                _ => finding!("check-reading-apart", apart = Length::from_sixteenths(apart).to_string()),
            })
        }
        Observation::Level { upright, off, .. } => {
            let [left, right] = if upright {
                [finding!("check-reading-leans-left"), finding!("check-reading-leans-right")]
            } else {
                [finding!("check-reading-left-high"), finding!("check-reading-right-high")]
            };
            let readings = vec![left, finding!("check-reading-centered"), right];
            shuffled(readings, if assessment.passes() { 1 } else { by_sign(off) }, random)
        }
        Observation::Square { gap, .. } => {
            let readings = vec![
                finding!("check-reading-heel"),
                finding!("check-reading-no-gap"),
                finding!("check-reading-tip"),
            ];
            shuffled(readings, by_sign(gap), random)
        }
        Observation::Count { found, .. } => {
            around(found as i32, 1, &|count| Finding::written(count.to_string()))
        }
        Observation::Locate(whereabouts) => {
            let readings = vec![
                finding!("check-reading-as-drawn"),
                finding!("check-reading-elsewhere"),
                finding!("check-reading-missing"),
            ];
            shuffled(readings, whereabouts as usize, random)
        }
    }
}

fn shuffled(mut readings: Vec<Finding>, right: usize, random: &mut fastrand::Rng) -> (Vec<Finding>, usize) {
    let right = readings[right].clone();
    shuffle(&mut readings, random);
    let place = readings.iter().position(|reading| *reading == right).unwrap_or_default();
    (readings, place)
}

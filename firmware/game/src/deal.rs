//! What one attempt is given of a level: one set of its numbers, and four of each question's choices.

use content::drawing::Length;
use content::{Activity, Level};

use crate::shuffle::shuffle;

const WRONG_OFFERED: usize = 3;

/// Seed 0 has the first numbers, and each next seed the next. Dealing a dealt level changes nothing.
pub fn deal(level: &Level, seed: u64) -> Level {
    let set = (seed % level.variation_count() as u64) as usize;
    let mut level = level.variation(set).unwrap_or_else(|| level.clone());
    // Apart from the run's shuffles, so that a choice's place says nothing of its rank.
    let random = &mut fastrand::Rng::with_seed(!seed);
    for phase in &mut level.phases {
        match &mut phase.activity {
            Activity::SafetyBriefing(quiz) | Activity::KnowYourTools(quiz) | Activity::ReadThePlan(quiz) => {
                for question in &mut quiz.questions {
                    thin_texts(&mut question.choices, &question.answer, random);
                }
            }
            Activity::Circuit(challenge) => {
                if challenge.one_fault {
                    *challenge =
                        challenge.with_fault(random.u32(..challenge.faults.len().max(1) as u32) as usize);
                }
                for card in &mut challenge.math {
                    thin_texts(&mut card.wrong, &card.answer, random);
                }
            }
            Activity::MeasureCut(list) => {
                for cut in &mut list.cuts {
                    let answer = cut.length;
                    let is_below = |length: Length| (length != answer).then_some(length < answer);
                    thin(&mut cut.choices, |choice| is_below(choice.length), random);
                }
            }
            _ => {}
        }
    }
    level
}

/// The first number in a choice, such as `1,200 W`, `92 5/8 in` or `2'-8"`. Feet and inches count as inches.
pub fn quantity(choice: &str) -> Option<f64> {
    let text = choice[choice.find(|it: char| it.is_ascii_digit())?..].replace(',', "");
    let end = text.find(|it: char| !(it.is_ascii_digit() || " ./'-".contains(it))).unwrap_or(text.len());
    let number = text[..end].trim_end_matches([' ', '.', '-']);
    number.parse().ok().or_else(|| number.parse().ok().map(Length::inches))
}

/// Numbers rank by size, and anything else by its length.
fn thin_texts(choices: &mut Vec<String>, answer: &str, random: &mut fastrand::Rng) {
    let are_numbers = choices.iter().all(|choice| quantity(choice).is_some());
    let size = |text: &str| match quantity(text) {
        Some(number) if are_numbers => number,
        Some(_) | None => text.chars().count() as f64,
    };
    thin(choices, |choice| (choice != answer).then(|| size(choice) < size(answer)), random);
}

/// Leaves three wrong choices, with the answer as likely to have any one rank among them as they allow.
/// `is_below` gives None for the answer itself.
fn thin<T>(choices: &mut Vec<T>, is_below: impl Fn(&T) -> Option<bool>, random: &mut fastrand::Rng) {
    let [mut below, mut above] = [true, false]
        .map(|side| Vec::from_iter((0..choices.len()).filter(|&it| is_below(&choices[it]) == Some(side))));
    if below.len() + above.len() <= WRONG_OFFERED {
        return;
    }
    let (fewest, most) = (WRONG_OFFERED.saturating_sub(above.len()), WRONG_OFFERED.min(below.len()));
    let rank = random.u32(fewest as u32..=most as u32) as usize;
    shuffle(&mut below, random);
    shuffle(&mut above, random);
    let mut dropped = [&below[rank..], &above[WRONG_OFFERED - rank..]].concat();
    dropped.sort_unstable();
    for place in dropped.into_iter().rev() {
        choices.remove(place);
    }
}

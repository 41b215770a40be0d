//! Nothing but the trade gives an answer away in Trades Build Off: not its place, its length or its size.
//!
//! To print the rates: `cargo test --workspace --test tells -- --nocapture`.

mod built_in;
mod spanish;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;
use std::time::Duration;

use content::{Activity, Game, Level, Question};
use tradebench_game::{Event, MiniGame, Run, Setup, deal, quantity};

use crate::spanish::shown_length;

const SEEDS: u64 = 60;

use crate::built_in::PACK;

/// Each level as it is dealt with a run of seeds of its own.
static DEALS: LazyLock<Vec<Vec<Level>>> = LazyLock::new(|| {
    let deals = |(level, number): (_, u64)| (0..SEEDS).map(|it| deal(level, number * SEEDS + it)).collect();
    PACK.campaign(Game::TradesBuildOff).into_iter().zip(0..).map(deals).collect()
});

fn questions(level: &Level) -> impl Iterator<Item = &Question> {
    level.phases.iter().flat_map(|phase| match &phase.activity {
        Activity::SafetyBriefing(quiz) | Activity::KnowYourTools(quiz) | Activity::ReadThePlan(quiz) => {
            &quiz.questions[..]
        }
        _ => &[],
    })
}

fn sizes(question: &Question) -> Option<Vec<f64>> {
    question.choices.iter().map(|choice| quantity(choice)).collect()
}

fn place_of_answer(question: &Question) -> usize {
    question.choices.iter().position(|choice| *choice == question.answer).unwrap()
}

/// How often the answer is the least of four, the second, the third and the greatest. Ties are shared.
#[derive(Default)]
struct Ranks([f64; 4]);

impl Ranks {
    fn count(&mut self, values: &[f64], answer: f64) {
        assert_eq!(values.len(), 4);
        let below = values.iter().filter(|&&value| value < answer).count();
        let tied = values.iter().filter(|&&value| value == answer).count();
        for rank in below..below + tied {
            self.0[rank] += 1.0 / tied as f64;
        }
    }

    #[track_caller]
    fn assert_near_chance(&self, what: &str, leeway: f64) {
        let percents = self.0.map(|count| 100.0 * count / self.0.iter().sum::<f64>());
        println!("{what}: {percents:.0?}");
        assert!(percents.iter().all(|percent| (percent - 25.0).abs() <= leeway), "{what}: {percents:.0?}");
    }
}

#[test]
fn the_right_number_is_as_often_the_least_or_the_greatest_as_in_the_middle() {
    let (mut asked, mut cut) = (Ranks::default(), Ranks::default());
    for deals in DEALS.iter() {
        let mut own = Ranks::default();
        for level in deals {
            for question in questions(level) {
                if let Some(sizes) = sizes(question) {
                    own.count(&sizes, sizes[place_of_answer(question)]);
                    asked.count(&sizes, sizes[place_of_answer(question)]);
                }
            }
            for phase in &level.phases {
                let Activity::MeasureCut(list) = &phase.activity else { continue };
                for piece in &list.cuts {
                    let sizes = Vec::from_iter(piece.choices.iter().map(|choice| choice.length.inches()));
                    cut.count(&sizes, piece.length.inches());
                }
            }
        }
        own.assert_near_chance(&format!("size in {}", deals[0].id), 10.0);
    }
    asked.assert_near_chance("size in questions", 4.0);
    cut.assert_near_chance("size in cuts", 4.0);
}

#[test]
fn the_right_answer_is_no_longer_or_shorter_than_the_others() {
    let (mut all, mut worded) = (Ranks::default(), Ranks::default());
    for question in DEALS.iter().flatten().flat_map(questions) {
        let lengths = Vec::from_iter(question.choices.iter().map(|choice| shown_length(choice) as f64));
        all.count(&lengths, shown_length(&question.answer) as f64);
        if sizes(question).is_none() {
            worded.count(&lengths, shown_length(&question.answer) as f64);
        }
    }
    worded.assert_near_chance("length in words", 5.0);
    all.assert_near_chance("length in all questions", 5.0);
}

#[test]
fn nor_is_it_in_spanish() {
    words::in_language(spanish::language(&PACK), the_right_answer_is_no_longer_or_shorter_than_the_others);
}

#[test]
fn the_right_answer_comes_in_every_place() {
    let mut places = Ranks::default();
    for (level, seed) in DEALS.iter().flatten().zip(0..) {
        let start_in = level.phases.iter().rposition(|phase| {
            matches!(phase.activity, Activity::ReadThePlan(_) | Activity::KnowYourTools(_))
        });
        let run =
            Run::new(level.clone(), Setup { seed, start_in, ..Setup::default() }, Duration::ZERO).unwrap();
        let MiniGame::Quiz(quiz) = &run.play().game else { panic!("{} has no quiz", level.id) };
        for question in &quiz.questions {
            places.0[place_of_answer(question)] += 1.0;
        }
    }
    places.assert_near_chance("place", 3.0);
}

#[test]
fn no_choice_has_a_sweeping_word() {
    for question in DEALS.iter().flatten().flat_map(questions) {
        for word in question.choices.iter().flat_map(|choice| choice.split([' ', ','])) {
            let sweeping = ["always", "never", "only", "all", "none", "nothing", "every"];
            assert!(!sweeping.contains(&word.to_lowercase().as_str()), "{}", question.prompt);
        }
    }
}

#[test]
fn nor_has_any_in_spanish() {
    let choices = BTreeSet::from_iter(DEALS.iter().flatten().flat_map(questions).flat_map(|it| &it.choices));
    let sweeping =
        ["siempre", "nunca", "solo", "solamente", "todo", "todos", "todas", "nada", "ninguno", "ninguna"];
    let is_sweeping = |choice: &String| choice.split([' ', ',']).any(|word| sweeping.contains(&word));
    words::in_language(spanish::language(&PACK), || {
        let shown = choices.iter().map(|choice| words::translated(choice).to_lowercase());
        assert_eq!(Vec::from_iter(shown.filter(is_sweeping)), [""; 0]);
    });
}

#[test]
fn each_card_is_sometimes_safe_and_sometimes_a_hazard_and_each_deck_is_near_even() {
    for deals in DEALS.iter() {
        let mut verdicts: BTreeMap<usize, BTreeSet<bool>> = BTreeMap::new();
        for phase in deals.iter().flat_map(|level| &level.phases) {
            let Activity::SpotTheProblem(deck) = &phase.activity else { continue };
            let hazards = deck.cards.iter().filter(|card| card.hazard).count();
            assert!(hazards.abs_diff(deck.cards.len() / 2) <= 1, "{}: {hazards} hazards", deals[0].id);
            for (place, card) in deck.cards.iter().enumerate() {
                verdicts.entry(place).or_default().insert(card.hazard);
            }
        }
        assert!(verdicts.values().all(|seen| seen.len() == 2), "{}: {verdicts:?}", deals[0].id);
    }
}

#[test]
fn at_most_half_of_a_grid_is_needed() {
    for level in PACK.campaign(Game::TradesBuildOff) {
        for phase in &level.phases {
            if let Activity::GearUp(grid) | Activity::ToolCheck(grid) = &phase.activity {
                let needed = grid.items.iter().filter(|item| item.needed).count();
                assert!(2 * needed <= grid.items.len(), "{}: {}", level.id, grid.task);
            }
        }
    }
}

#[test]
fn every_level_asks_with_other_numbers_on_the_next_attempt_and_after_a_restart() {
    let answers = |level: &Level| Vec::from_iter(questions(level).map(|it| it.answer.clone()));
    for deals in DEALS.iter() {
        assert!(deals.windows(2).all(|pair| answers(&pair[0]) != answers(&pair[1])), "{}", deals[0].id);
    }
    let level = PACK.level(&"tbo-07".into()).unwrap().clone();
    let mut run = Run::new(level, Setup { start_in: Some(1), ..Setup::default() }, Duration::ZERO).unwrap();
    let mut seen = BTreeSet::new();
    for _ in 0..40 {
        seen.insert(answers(run.level()));
        run.update(Duration::ZERO, Event::Pause);
        run.update(Duration::ZERO, Event::Restart);
    }
    assert_eq!(seen.len(), 6);
}

#[test]
fn the_answers_follow_their_drawings() {
    // The second numbers: a 2'-0" by 6'-8" door, a 32 in opening centered at 46 in, and a 62 in patio door.
    let level = deal(PACK.level(&"tbo-07".into()).unwrap(), 1);
    let answers = Vec::from_iter(questions(&level).map(|it| it.answer.as_str()));
    assert_eq!(answers, ["26 by 82 1/2 in", "30 in", "38 in", "1/2 in", "68 in"]);
    let lettering = |name: &str| {
        let drawing = &level.drawings[&content::drawing::DrawingName::from(name)];
        Vec::from_iter(drawing.dimensions.iter().map(|it| it.text.as_str()))
    };
    assert_eq!(lettering("closet"), ["2'-0\"", "6'-8\""]);
    assert_eq!(lettering("center"), ["46\"", "32\" R.O.", "?"]);
    assert_eq!(lettering("wide"), ["62\" R.O.", "?"]);
}

#[test]
fn a_choice_is_sized_by_its_first_number() {
    let choices = ["1,200 W", "0.08 A", "92 5/8 in", "About 2 tons", "8'-1 1/8\"", "32 by 82 1/2 in", "None"];
    let sizes = [Some(1200.0), Some(0.08), Some(92.625), Some(2.0), Some(97.125), Some(32.0), None];
    assert_eq!(choices.map(quantity), sizes);
}

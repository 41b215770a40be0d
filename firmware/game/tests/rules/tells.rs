//! Rules of thumb that need no trade knowledge do no better than chance in Circuit Breaker's content.

use std::collections::BTreeSet;

use content::{Activity, Card, Figure, Game, Item, MathCard, Quality, Round};
use tradebench_game::{deal, quantity};

use crate::spanish::{self, shown_length};
use crate::{PACK, level};

/// How far from chance a rule of thumb may come out.
const MARGIN: f64 = 0.12;

#[track_caller]
fn assert_near(rule: &str, hits: usize, tries: usize, chance: f64) {
    let rate = hits as f64 / tries as f64;
    println!("{}, {rule}: {rate:.2} against {chance:.2}", words::language_tag());
    assert!((rate - chance).abs() <= MARGIN, "{rule}: {hits} of {tries}, where chance is {chance:.2}");
}

fn rounds() -> Vec<&'static Round> {
    PACK.levels.iter().filter_map(|level| level.call.as_ref()).flat_map(|call| &call.rounds).collect()
}

fn preps() -> impl Iterator<Item = &'static Activity> {
    PACK.campaign(Game::CircuitBreaker).into_iter().map(|level| &level.phases[0].activity)
}

fn grids() -> impl Iterator<Item = &'static [Item]> {
    preps().filter_map(|prep| match prep {
        Activity::GearUp(grid) | Activity::ToolMatch(grid) => Some(&grid.items[..]),
        _ => None,
    })
}

fn cards() -> Vec<&'static Card> {
    let decks = preps().filter_map(|prep| match prep {
        Activity::SafetyScan(deck) => Some(&deck.cards),
        _ => None,
    });
    decks.flatten().collect()
}

fn needed<'a>(items: impl IntoIterator<Item = &'a Item>) -> usize {
    items.into_iter().filter(|item| item.needed).count()
}

#[test]
fn the_best_question_is_as_often_the_longest_the_middle_and_the_shortest() {
    let mut ranks = [0; 3];
    for round in rounds() {
        let is_longer =
            |&&quality: &&Quality| shown_length(&round.exchange(quality).ask) > shown_length(&round.best.ask);
        ranks[Quality::ALL.iter().filter(is_longer).count()] += 1;
    }
    for (rule, hits) in ["longest", "middle", "shortest"].into_iter().zip(ranks) {
        assert_near(rule, hits, rounds().len(), 1.0 / 3.0);
    }
}

#[test]
fn an_open_question_is_no_likelier_to_be_the_best() {
    let mut open = Vec::new();
    for round in rounds() {
        let is_open = |ask: &str| {
            let ask = words::translated(ask);
            ["Wh", "How", "¿Qué", "¿Quién", "¿Cuá", "¿Cómo", "¿Dónde"]
                .iter()
                .any(|word| ask.starts_with(word))
        };
        open.extend(Quality::ALL.iter().filter(|&&quality| is_open(&round.exchange(quality).ask)));
    }
    let best = open.iter().filter(|&&&quality| quality == Quality::Best).count();
    assert_near("an open question", best, open.len(), 1.0 / 3.0);
}

#[test]
fn the_length_of_a_name_does_not_show_what_is_needed() {
    let (mut shortest, mut longest, mut picks, mut by_luck) = (0, 0, 0, 0.0);
    for grid in grids() {
        let count = needed(grid);
        let mut items: Vec<&Item> = grid.iter().collect();
        items.sort_by_key(|item| shown_length(&item.name));
        shortest += needed(items.iter().copied().take(count));
        longest += needed(items.iter().copied().rev().take(count));
        picks += count;
        by_luck += (count * count) as f64 / grid.len() as f64;
    }
    assert_near("the shortest names", shortest, picks, by_luck / picks as f64);
    assert_near("the longest names", longest, picks, by_luck / picks as f64);
}

#[test]
fn nor_does_a_name_that_sounds_official() {
    const OFFICIAL: [&str; 14] = [
        "rated",
        "insulat",
        "class",
        "cat ",
        "safety",
        "tested",
        "anti-",
        "grounding",
        "aisla",
        "clase",
        "seguridad",
        "probados",
        "anti",
        "tierra",
    ];
    let all: Vec<&Item> = grids().flatten().collect();
    let sounds_official = |item: &&Item| {
        OFFICIAL.iter().any(|word| words::translated(&item.name).to_lowercase().contains(word))
    };
    let official: Vec<&Item> = all.iter().copied().filter(sounds_official).collect();
    let chance = needed(all.iter().copied()) as f64 / all.len() as f64;
    assert_near("an official name", needed(official.iter().copied()), official.len(), chance);
}

#[test]
fn a_hazard_does_not_show_by_being_commoner_longer_or_numbered() {
    let cards = cards();
    let mut lengths: Vec<usize> = cards.iter().map(|card| shown_length(&card.text)).collect();
    lengths.sort_unstable();
    type Guess<'a> = &'a dyn Fn(&Card) -> bool;
    let rules: [(&str, Guess); 3] = [
        ("always a hazard", &|_| true),
        ("a long text", &|card| shown_length(&card.text) >= lengths[lengths.len() / 2]),
        ("a number", &|card| words::translated(&card.text).contains(|it: char| it.is_ascii_digit())),
    ];
    for (rule, calls_hazard) in rules {
        let hits = cards.iter().filter(|card| calls_hazard(card) == card.hazard).count();
        assert_near(rule, hits, cards.len(), 0.5);
    }
}

#[test]
fn none_of_those_does_better_in_spanish() {
    words::in_language(spanish::language(&PACK), || {
        the_best_question_is_as_often_the_longest_the_middle_and_the_shortest();
        an_open_question_is_no_likelier_to_be_the_best();
        the_length_of_a_name_does_not_show_what_is_needed();
        nor_does_a_name_that_sounds_official();
        a_hazard_does_not_show_by_being_commoner_longer_or_numbered();
    });
}

#[test]
fn nor_by_sparks_or_smoke_in_its_picture() {
    for card in cards() {
        let Figure::Art(name) = &card.art else { continue };
        let svg = PACK.art.compose(name).unwrap();
        let alarms = ["#part-card-spark", "#part-card-smoke", "#part-card-fumes"];
        assert!(!alarms.iter().any(|part| svg.contains(part)), "{}", card.art);
    }
}

const MATH_LEVELS: [&str; 3] = ["cb-15", "cb-19", "cb-20"];

fn math_cards(id: &str, seed: u64) -> Vec<MathCard> {
    deal(level(id), seed).challenge().unwrap().math.clone()
}

#[test]
fn a_math_answer_changes_by_attempt_and_has_every_rank_alike() {
    const ATTEMPTS: usize = 120;
    for id in MATH_LEVELS {
        let attempts: Vec<_> = (0..ATTEMPTS as u64).map(|seed| math_cards(id, seed)).collect();
        for place in 0..attempts[0].len() {
            let (mut ranks, mut answers) = ([0; 4], BTreeSet::new());
            for card in attempts.iter().map(|cards| &cards[place]) {
                ranks[card.wrong.iter().filter(|wrong| quantity(wrong) < quantity(&card.answer)).count()] +=
                    1;
                assert_eq!(BTreeSet::from_iter(&card.wrong).len(), 3, "{card:?}");
                answers.insert(card.answer.clone());
            }
            assert!(answers.len() >= 6, "{id}: {answers:?}");
            for hits in ranks {
                assert_near(&format!("{id} card {place}, {ranks:?}"), hits, ATTEMPTS, 0.25);
            }
        }
    }
}

#[test]
fn the_first_attempts_math_is_right() {
    let answers = MATH_LEVELS.into_iter().flat_map(|id| math_cards(id, 0)).map(|card| card.answer);
    // 3.07 × 250 ÷ 1,000; 120 ÷ 9.6; 18 - 5; 9 × 12; 1,440 ÷ 120; 2,400 - 1,350; 104 ÷ 8.
    assert_eq!(Vec::from_iter(answers), ["0.77 Ω", "12.5 A", "13 A", "108 W", "12 A", "1,050 W", "13 A"]);
}

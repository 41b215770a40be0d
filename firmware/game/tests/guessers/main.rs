//! Players that know no trade, at every level and at 200 Field Calls. None may earn a real grade.
//!
//! To print the table: `cargo test --workspace --test guessers -- --nocapture`.

mod circuits;
mod controls;
mod field_calls;
mod habit;
mod player;
mod shop;
#[path = "../spanish/mod.rs"]
mod spanish;
mod walls;

use std::path::Path;

use content::{ArtLibrary, Game, Level, Pack, Tier};
use tradebench_game::{Report, field, race};

use crate::habit::Habit;
use crate::player::play;

const SEEDS: u64 = 4;
const CALLS_A_TIER: u32 = 50;
const HIGHEST_MARK: u8 = 60;
const HIGHEST_MEAN: f64 = 30.0;

fn mean_of(plays: &[(&Level, u64, Report)]) -> f64 {
    plays.iter().map(|(.., report)| f64::from(report.percent)).sum::<f64>() / plays.len() as f64
}

/// Prints a row of the table, and returns what in it is too good.
fn judge(
    habit: Habit,
    jobs: &str,
    plays: &[(&Level, u64, Report)],
    is_held: fn(&Level) -> bool,
) -> Vec<String> {
    let mean = mean_of(plays);
    let held = || plays.iter().filter(|(level, ..)| is_held(level));
    let mark = held().map(|(.., report)| report.percent).max().unwrap();
    let stars = held().map(|(.., report)| report.stars).max().unwrap();
    println!("{habit:?} | {jobs} | {} plays | mean {mean:.0}% | best {mark}%, {stars} stars", plays.len());
    let mut failures = Vec::new();
    for (level, seed, report) in held() {
        if report.stars > 1 || report.percent > HIGHEST_MARK {
            failures.push(format!("{habit:?} at {}, seed {seed}: {report:?}", level.id));
        }
    }
    if mean > HIGHEST_MEAN {
        failures.push(format!("{habit:?} averages {mean:.0}% in {jobs}"));
    }
    failures
}

fn pack() -> Pack {
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content");
    content::source::read_folder(&sources, &ArtLibrary::default()).unwrap()
}

fn play_each<'a>(
    pack: &Pack,
    levels: &[&'a Level],
    habit: Habit,
    seeds: u64,
) -> Vec<(&'a Level, u64, Report)> {
    let mut plays = Vec::new();
    for &level in levels {
        for seed in 0..seeds {
            let dealt = match level.race {
                Some(_) => race::draw(pack, level, seed, &[]).unwrap(),
                None => level.clone(),
            };
            plays.push((level, seed, play(dealt, habit, seed)));
        }
    }
    plays
}

fn check_game(game: Game) {
    let pack = pack();
    let mut failures = Vec::new();
    for habit in Habit::ALL {
        let plays = play_each(&pack, &pack.campaign(game), habit, SEEDS);
        failures.extend(judge(habit, &game.to_string(), &plays, |level| level.tier > Tier::Easy));
    }
    assert!(failures.is_empty(), "{}", failures[..failures.len().min(12)].join("\n"));
}

#[test]
fn circuit_breaker_cannot_be_guessed() {
    check_game(Game::CircuitBreaker);
}

#[test]
fn trades_build_off_cannot_be_guessed() {
    check_game(Game::TradesBuildOff);
}

#[test]
fn fix_it_first_cannot_be_guessed() {
    check_game(Game::FixItFirst);
}

#[test]
fn no_lab_job_can_be_passed_by_guessing() {
    let pack = pack();
    for habit in Habit::ALL {
        for level in pack.campaign(Game::WiringLab) {
            for seed in 0..2 {
                assert_eq!(
                    play(level.clone(), habit, seed).percent,
                    0,
                    "{habit:?} at {}, seed {seed}",
                    level.id
                );
            }
        }
    }
}

#[test]
fn no_controls_job_can_be_passed_by_guessing() {
    let pack = pack();
    let (calls, jobs): (Vec<_>, Vec<_>) =
        pack.campaign(Game::ControlsLab).into_iter().partition(|level| level.is_trouble_call());
    let mut failures = Vec::new();
    for (habit, seed) in Habit::ALL.into_iter().zip(0..) {
        for &level in &jobs {
            assert_eq!(play(level.clone(), habit, seed).percent, 0, "{habit:?} at {}", level.id);
        }
        let plays: Vec<_> = calls
            .iter()
            .zip(12 * seed..)
            .map(|(&call, seed)| (call, seed, play(call.clone(), habit, seed)))
            .collect();
        failures.extend(judge(habit, "controls trouble calls", &plays, |level| level.tier > Tier::Easy));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn field_calls_cannot_be_guessed() {
    let codes =
        Tier::ALL.iter().flat_map(|&tier| (0..CALLS_A_TIER).map(move |n| field::Code::new(tier, n * 197)));
    let calls: Vec<_> = codes.map(|code| field::job(code).unwrap()).collect();
    let mut failures = Vec::new();
    for habit in Habit::ALL {
        let plays: Vec<_> =
            calls.iter().zip(0..).map(|(call, seed)| (call, seed, play(call.clone(), habit, seed))).collect();
        failures.extend(judge(habit, "field-calls", &plays, |_| true));
    }
    assert!(failures.is_empty(), "{}", failures[..failures.len().min(12)].join("\n"));
}

/// The other habits go by place, by number or by chance, which no translation changes.
#[test]
fn the_longest_answer_does_no_better_in_spanish() {
    /// In points of the mean mark. The two players part ways at their first different pick, and have their own luck.
    const LUCK: f64 = 3.0;
    let (pack, habit) = (pack(), Habit::LongestAnswer);
    let codes =
        Tier::ALL.iter().flat_map(|&tier| (0..CALLS_A_TIER).map(move |n| field::Code::new(tier, n * 197)));
    let calls: Vec<_> = codes.map(|code| field::job(code).unwrap()).collect();
    let mut groups = vec![("field-calls".to_owned(), Vec::from_iter(&calls), 1)];
    for &game in Game::ALL {
        let is_lab = matches!(game, Game::WiringLab | Game::ControlsLab);
        groups.push((game.to_string(), pack.campaign(game), if is_lab { 1 } else { SEEDS }));
    }
    let mut failures = Vec::new();
    for (jobs, levels, seeds) in groups {
        let [english, spanish] = [None, spanish::language(&pack)]
            .map(|language| words::in_language(language, || play_each(&pack, &levels, habit, seeds)));
        let jobs = format!("{jobs} in Spanish, against {:.0}% in English", mean_of(&english));
        failures.extend(judge(habit, &jobs, &spanish, |level| level.tier > Tier::Easy));
        if mean_of(&spanish) > mean_of(&english) + LUCK {
            failures.push(format!("{:.1}% in {jobs}", mean_of(&spanish)));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

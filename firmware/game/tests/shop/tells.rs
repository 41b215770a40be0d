//! Nothing but the trade picks out an answer in the shop's mini-games, from Medium up. A race has a circuit to
//! hold a guesser back, so these play each station alone.

use content::drawing::Length;
use content::frame_up::Side;
use content::{Activity, Level, Tier};
use fastrand::Rng;
use tradebench_game::frame_up::{FrameAction, FrameUp};
use tradebench_game::pipe_duct::{PipeDuct, PipeDuctAction};
use tradebench_game::{Action, MiniGame, Report, Stage};

use crate::{Student, spanish};

pub use crate::built_in::PACK;

const SEEDS: u64 = 40;

/// The order in which a player tries what is offered.
#[derive(Clone, Copy, Debug)]
enum Habit {
    Random,
    First,
    Last,
    Longest,
    Shortest,
    Middle,
    /// The fewest digits in its fraction.
    Plainest,
}

impl Habit {
    const ALL: [Self; 7] =
        [Self::Random, Self::First, Self::Last, Self::Longest, Self::Shortest, Self::Middle, Self::Plainest];

    fn order(self, lengths: &[Length], random: &mut Rng) -> Vec<usize> {
        let mut places = Vec::from_iter(0..lengths.len());
        random.shuffle(&mut places);
        let rank = |place: usize| lengths.iter().filter(|&&other| other < lengths[place]).count() as i32;
        places.sort_by_key(|&place| match self {
            Self::Random => 0,
            Self::First => place as i32,
            Self::Last => -(place as i32),
            Self::Longest => -rank(place),
            Self::Shortest => rank(place),
            Self::Middle => (2 * rank(place) + 1 - lengths.len() as i32).abs(),
            Self::Plainest => -(lengths[place].sixteenths().trailing_zeros().min(4) as i32),
        });
        places
    }
}

impl Student {
    pub fn frame(&self) -> &FrameUp {
        let MiniGame::FrameUp(frame) = &self.run.play().game else { panic!("another game") };
        frame
    }

    fn pipes(&self) -> &PipeDuct {
        let MiniGame::PipeDuct(pipes) = &self.run.play().game else { panic!("another game") };
        pipes
    }

    fn is_playing(&self) -> bool {
        self.run.stage() == Stage::PhaseActive
    }

    fn try_out(&mut self, action: Action) {
        self.wait(1);
        self.act(action);
    }

    fn final_report(mut self) -> Report {
        while self.is_playing() {
            self.wait(60);
        }
        Report::new(self.run.level(), self.run.results())
    }
}

fn phases(is_wanted: fn(&Activity) -> bool) -> Vec<(&'static Level, usize)> {
    let mut found = Vec::new();
    for level in PACK.levels.iter().filter(|level| level.tier != Tier::Easy) {
        let places = (0..level.phases.len()).filter(|&place| is_wanted(&level.phases[place].activity));
        found.extend(places.map(|place| (level, place)));
    }
    assert!(!found.is_empty());
    found
}

/// The share of plays that earn more than one star or 60%.
fn share_passed(is_wanted: fn(&Activity) -> bool, play: impl Fn(&mut Student, &mut Rng)) -> f64 {
    let (mut random, mut passed, mut plays) = (Rng::with_seed(1), 0, 0_u32);
    for (level, phase) in phases(is_wanted) {
        for _ in 0..SEEDS {
            let mut student = Student::new(level.clone(), phase, plays.into());
            play(&mut student, &mut random);
            let report = student.final_report();
            passed += u32::from(report.stars > 1 || report.percent > 60);
            plays += 1;
        }
    }
    println!("{passed} of {plays} plays passed");
    f64::from(passed) / f64::from(plays)
}

fn is_frame(activity: &Activity) -> bool {
    matches!(activity, Activity::FrameUp(_))
}

#[test]
fn no_habit_picks_a_plank_better_than_chance() {
    let (mut random, mut hits, mut picks) = (Rng::with_seed(1), [0; Habit::ALL.len()], 0_u32);
    for (level, phase) in phases(is_frame) {
        for _ in 0..200 {
            let frame = Student::new(level.clone(), phase, picks.into()).frame().frame.clone();
            let is_single = |plank| frame.planks.iter().filter(|&other| other == plank).count() == 1;
            assert!(frame.planks.len() == 8 && frame.planks.iter().all(is_single), "no pairs to pick");
            let answers = [Side::Top, Side::Left].map(|side| frame.cut_length(side.pair()));
            for (habit, hits) in Habit::ALL.into_iter().zip(&mut hits) {
                *hits +=
                    u32::from(answers.contains(&frame.planks[habit.order(&frame.planks, &mut random)[0]]));
            }
            picks += 1;
        }
    }
    // Two of the eight planks are answers. Over 3,600 trays, four standard errors are 0.03.
    for (habit, hits) in Habit::ALL.into_iter().zip(hits) {
        let share = f64::from(hits) / f64::from(picks);
        println!("{habit:?} picks an answer {share:.3} of the time");
        assert!((share - 0.25).abs() < 0.03, "{habit:?}: {share}");
    }
}

#[test]
fn pulling_every_plank_and_trying_every_other_pays_little() {
    for habit in Habit::ALL {
        let share = share_passed(is_frame, |student, random| {
            let mut order = habit.order(&student.frame().frame.planks, random);
            for &side in Side::ALL {
                if student.frame().fitted(side).is_some() {
                    student.try_out(Action::Frame(FrameAction::Inspect(side)));
                    student.try_out(Action::Frame(FrameAction::Remove));
                }
                for (turn, plank) in order.clone().into_iter().enumerate() {
                    if student.frame().fitted(side).is_some() {
                        break;
                    }
                    student.try_out(Action::Frame(FrameAction::Place { plank, side }));
                    if student.frame().fitted(side).is_some() && matches!(side, Side::Top | Side::Left) {
                        // What fitted one side is tried first in the side across from it.
                        order.swap(0, turn);
                    }
                }
            }
        });
        // Two lengths of eight, with one slip allowed, are hit by luck 3 times in 56.
        assert!(share < 0.1, "{habit:?}: {share}");
    }
}

#[test]
fn a_reading_in_words_has_no_favorite_place() {
    let mut places = [0; 3];
    for (level, phase) in phases(|it| matches!(it, Activity::CheckWork(_))) {
        for seed in 0..SEEDS {
            let student = Student::new(level.clone(), phase, seed);
            let MiniGame::CheckWork(game) = &student.run.play().game else { panic!("another game") };
            for inspection in game.inspections.iter().filter(|it| it.readings.len() == 3) {
                places[inspection.right_reading] += 1;
            }
        }
    }
    let total: u32 = places.iter().sum();
    assert!(places.iter().all(|&count| (25..=42).contains(&(100 * count / total))), "{places:?}");
}

/// How often the right reading is the longest on offer, and how often the shortest. Ties are shared.
fn shares_by_length() -> [f64; 2] {
    let (mut hits, mut tries) = ([0.0; 2], 0.0);
    for (level, phase) in phases(|it| matches!(it, Activity::CheckWork(_))) {
        for seed in 0..SEEDS {
            let student = Student::new(level.clone(), phase, seed);
            let MiniGame::CheckWork(game) = &student.run.play().game else { panic!("another game") };
            for it in &game.inspections {
                let lengths =
                    Vec::from_iter(it.readings.iter().map(|it| spanish::shown_length(&it.to_string())));
                for (hits, picked) in hits.iter_mut().zip([lengths.iter().max(), lengths.iter().min()]) {
                    if picked == Some(&lengths[it.right_reading]) {
                        *hits += 1.0 / lengths.iter().filter(|&length| Some(length) == picked).count() as f64;
                    }
                }
                tries += 1.0;
            }
        }
    }
    hits.map(|hits| hits / tries)
}

#[test]
fn a_readings_length_tells_nothing_in_either_language() {
    for language in [None, spanish::language(&PACK)] {
        let shares = words::in_language(language, shares_by_length);
        println!("the longest and the shortest are right {shares:.2?} of the time");
        // Twelve checks offer four readings and eight offer three, so chance is 0.28.
        assert!(shares.iter().all(|share| (share - 0.28).abs() < 0.05), "{shares:?}");
    }
}

fn is_pipe_diagnosis(activity: &Activity) -> bool {
    matches!(activity, Activity::PipeDuct(job) if job.found.is_some())
}

/// It is even given the right parts, and lays each the right way round.
#[test]
fn replacing_every_pipe_pays_little() {
    let share = share_passed(is_pipe_diagnosis, |student, _| {
        for (cell, _) in student.pipes().layout.clone().loose() {
            student.try_out(Action::PipeDuct(PipeDuctAction::Move { from: cell, to: None }));
        }
        student.play_until(|_| false);
    });
    assert_eq!(share, 0.0);
}

/// A test points to a piece, and the player then turns it or tries another part there.
#[test]
fn testing_until_it_passes_pays_little() {
    let share = share_passed(is_pipe_diagnosis, |student, random| {
        while student.is_playing() {
            student.try_out(Action::PipeDuct(PipeDuctAction::Test));
            student.wait(4);
            let game = student.pipes();
            let Some(fault) = game.test.as_ref().and_then(|test| test.verdict.faults.first()) else {
                continue;
            };
            let (cell, slot) = (fault.cell, random.usize(..game.tray.len()));
            let moves = if random.bool() {
                vec![PipeDuctAction::Tap(cell), PipeDuctAction::Turn]
            } else {
                vec![PipeDuctAction::Place { slot, cell }]
            };
            for action in moves {
                student.try_out(Action::PipeDuct(action));
            }
        }
    });
    assert_eq!(share, 0.0);
}

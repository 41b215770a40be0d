use content::LevelId;
use tradebench_game::race::draw;
use tradebench_game::score::Grade;
use tradebench_game::{Allowance, Setup, Stage};

use crate::{PACK, Student, level};

#[test]
fn a_run_adds_its_clock_bonus_and_then_its_multiplier() {
    let mut student =
        Student::new(&draw(&PACK, level("fif-regular-medium"), 0, &[]).unwrap(), Setup::default());
    for station in 0..3 {
        student.play_until(|run| (run.stage(), run.phase()) == (Stage::PhaseActive, station));
        student.wait(24.0);
    }
    student.play_until(|run| run.stage() == Stage::Results);
    // 700 + 300 × 21/45, 96/120 and 51/75. Then (2684 + 500 × 168/240) × 1.25 = 3792.5.
    assert_eq!(student.run.results().iter().map(|it| it.score).collect::<Vec<_>>(), [840, 940, 904]);
    let report = student.run.report();
    // 2684 of 3000 is over 85%, and over the floor of 1750 × 3/2.
    assert_eq!((report.score, report.maximum, report.stars, report.grade), (3793, 4375, 3, Grade::S));
}

#[test]
fn what_was_played_last_is_never_drawn() {
    for run in PACK.levels.iter().filter(|level| level.race.is_some()) {
        let mut last: Vec<LevelId> = Vec::new();
        for seed in [0, 0, 7, 7, u64::MAX, 3] {
            let phases = draw(&PACK, run, seed, &last).unwrap().phases;
            let drawn: Vec<_> = phases.into_iter().map(|phase| phase.drawn_from.unwrap()).collect();
            assert!(drawn.iter().all(|item| !last.contains(item)), "{}", run.id);
            last = drawn;
        }
    }
}

#[test]
fn extra_time_stretches_the_clock_and_untimed_play_never_ends() {
    let run = draw(&PACK, level("fif-regular-easy"), 0, &[]).unwrap();
    let at_first = |allowance| Student::new(&run, Setup { allowance, start_in: Some(0), ..Setup::default() });
    assert_eq!(at_first(Allowance::Extra { percent: 50 }).seconds_left(), 292.5);
    let mut student = at_first(Allowance::Untimed);
    student.wait(86_400.0);
    assert_eq!((student.run.stage(), student.run.next_deadline()), (Stage::PhaseActive, None));
}

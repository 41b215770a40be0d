use std::time::Duration;

use content::Tier::{self, *};
use tradebench_game::score::Grade::*;
use tradebench_game::score::{
    Tally, accuracy, circuit_points, grade, phase_score, shared_points, stars, unhurried_score,
};
use tradebench_game::{Event, PhaseResult, Report, Setup, time_limit};

use crate::{Student, level};

fn score(points: f64, left: u64, limit: u64) -> u32 {
    phase_score(points, Duration::from_secs(left), Duration::from_secs(limit))
}

#[test]
fn the_shared_phase_score() {
    let picks = |correct, required, penalties| shared_points(Tally { correct, required, penalties });
    assert_eq!(score(picks(2, 2, 0), 30, 30), 1000);
    // 200 + 333.3 + 190
    assert_eq!(score(picks(2, 2, 1), 19, 30), 723);
    // 66.7 + 166.7 + 0, rounded once; rounding each part would give 234.
    assert_eq!(score(picks(1, 3, 2), 0, 30), 233);
    assert_eq!(score(picks(0, 2, 3), 29, 30), 0);
}

#[test]
fn the_circuit_score() {
    let circuit = |correct, required| circuit_points(Tally { correct, required, penalties: 0 });
    assert_eq!(score(circuit(3, 3), 55, 90), 883);
    assert_eq!(score(circuit(2, 3), 0, 90), 467);
    // 700 + 2.5
    assert_eq!(score(circuit(6, 6), 1, 120), 703);
}

#[test]
fn accuracy_falls_fifteen_a_trip() {
    assert_eq!([0, 1, 6, 7, u32::MAX].map(accuracy), [100, 85, 10, 0, 0]);
}

#[test]
fn stars_change_at_each_tiers_floors() {
    for (tier, two, three) in
        [(Easy, 1300, 1800), (Medium, 1200, 1700), (Hard, 1100, 1600), (Expert, 1000, 1500)]
    {
        assert_eq!(
            [0, two - 1, two, three - 1, three].map(|score| stars(tier, score, 2000)),
            [1, 1, 2, 2, 3]
        );
    }
}

#[test]
fn a_grade_needs_both_its_score_and_its_accuracy() {
    let floors: [(Tier, [(u32, u8); 4]); 4] = [
        (Easy, [(1800, 95), (1500, 80), (1100, 65), (700, 40)]),
        (Medium, [(1750, 90), (1450, 75), (1050, 60), (650, 35)]),
        (Hard, [(1650, 85), (1350, 70), (950, 50), (600, 25)]),
        (Expert, [(1500, 75), (1200, 60), (850, 40), (500, 15)]),
    ];
    for (tier, floors) in floors {
        for ((score, percent), pair) in floors.into_iter().zip([S, A, B, C, D].windows(2)) {
            assert_eq!(grade(tier, score, 2000, percent), pair[0]);
            assert_eq!(grade(tier, score - 1, 2000, 100), pair[1]);
            assert_eq!(grade(tier, 2000, 2000, percent - 1), pair[1]);
        }
    }
}

#[test]
fn a_time_out_caps_the_run_at_one_star_and_a_c() {
    let phase = |score, timed_out| PhaseResult { score, timed_out, ..PhaseResult::default() };
    let report = Report::new(level("cb-01"), &[phase(1000, false), phase(700, true)]);
    assert_eq!((report.score, report.stars, report.grade, report.in_time), (1700, 1, C, false));
    assert_eq!(Report::new(level("cb-01"), &[phase(0, true), phase(0, true)]).grade, D);
}

#[test]
fn time_limits_follow_the_tier_and_grow_with_extra_wires() {
    let limits = |id| {
        level(id).phases.iter().map(|it| time_limit(level(id), &it.activity).as_secs()).collect::<Vec<_>>()
    };
    assert_eq!(["cb-01", "cb-06", "cb-11", "cb-20"].map(limits), [[30, 90], [30, 120], [25, 150], [20, 180]]);
    // 120 × 8/7 and 180 × 22/14, rounded up.
    assert_eq!(["cb-07", "cb-21"].map(limits), [[30, 138], [20, 283]]);
}

#[test]
fn without_speed_a_trip_takes_fifteen_percent_and_a_needless_pull_five() {
    let cases = [(700.0, 0, 0), (700.0, 1, 0), (700.0, 1, 2), (350.0, 0, 1), (700.0, 6, 3)];
    assert_eq!(
        cases.map(|(points, trips, pulls)| unhurried_score(points, trips, pulls)),
        [1000, 850, 750, 475, 0]
    );
}

#[test]
fn a_faultless_job_earns_the_same_without_speed_at_any_pace() {
    let scores = [9.0, 81.0].map(|seconds| {
        let mut student = Student::at_circuit("cb-01");
        student.wait(seconds);
        student.play_until(|run| !run.results().is_empty());
        (student.run.results()[0].score < 800, student.run.results()[0].unhurried)
    });
    assert_eq!(scores, [(false, Some(1000)), (true, Some(1000))]);
}

#[test]
fn time_spent_leaves_out_pauses_and_absences() {
    let mut student = Student::new(level("cb-01"), Setup::default());
    student.wait(700.0);
    assert_eq!(student.run.time_spent().as_secs(), 0);
    let mut student = Student::at_circuit("cb-01");
    student.wait(20.0);
    student.send(Event::Pause);
    student.wait(300.0);
    student.send(Event::Resume);
    student.wait(5.0);
    assert_eq!(student.run.time_spent().as_secs(), 25);
}

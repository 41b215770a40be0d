//! What the instructor sees.

use crate::fixtures::*;
use crate::records::*;

fn levels() -> [LevelInfo; 3] {
    let tags: [(&str, &[&str]); 3] =
        [("cb-01", &["grounding"]), ("cb-02", &["grounding", "gfci"]), ("cb-03", &["grounding"])];
    tags.map(|(id, skills)| LevelInfo {
        id: id.into(),
        skills: skills.iter().map(|it| it.to_string()).collect(),
    })
}

fn played() -> Store {
    let (_, mut store) = classroom();
    store.enroll(&[row("Al", "Ng", "3")], Some("PM")).unwrap();
    let attempts: [(_, _, _, _, _, &[&str]); 6] = [
        ("1", "cb-01", 1510, 2, true, &["short", "short"]),
        ("1", "cb-02", 2500, 3, false, &["missed:open-hot"]),
        ("1", "cb-02", 400, 1, true, &[]),
        ("2", "cb-01", 1009, 3, true, &["short"]),
        ("2", "cb-02", 1800, 3, true, &[]),
        ("3", "cb-03", 2000, 3, true, &["color"]),
    ];
    for ((student, level, score, stars, finished_in_time, codes), seed) in attempts.into_iter().zip(0..) {
        let mistake = |code: &&str| Mistake { phase: 0, code: code.to_string(), text: format!("A {code}.") };
        let mistakes = codes.iter().map(mistake).collect();
        let phases = vec![PhaseResult { kind: "circuit".into(), score: 70_000, ..PhaseResult::default() }; 2];
        let attempt = AttemptBody { stars, finished_in_time, phases, mistakes, ..body(level, score, seed) };
        play(&mut store, pupil(student), attempt);
    }
    store
}

#[test]
fn the_grid_has_each_students_best_percentage() {
    let roll = played().roll();
    let grid = roll.grid(&roll.class(Some("AM")), &levels());
    let percents = |row: &GridRow| Vec::from_iter(row.cells.iter().map(|cell| cell.map(|it| it.percent)));
    assert_eq!(
        Vec::from_iter(grid.iter().map(percents)),
        [[Some(76), Some(100), None], [Some(50), Some(90), None]]
    );
}

#[test]
fn mastery_needs_time_and_stars_in_the_same_attempt() {
    let roll = played().roll();
    let class = roll.class(Some("AM"));
    let shares = |class| {
        let skills = roll.mastery(class, &levels());
        Vec::from_iter(
            skills.iter().map(|it| format!("{} {}/{} {}%", it.skill, it.mastered, it.levels, it.percent())),
        )
    };
    assert_eq!(shares(&class[..1]), ["gfci 0/1 0%", "grounding 1/3 33%"]);
    assert_eq!(shares(&class), ["gfci 1/2 50%", "grounding 3/6 50%"]);
    assert_eq!(shares(&[]), ["gfci 0/0 0%", "grounding 0/0 0%"]);
}

#[test]
fn mistakes_are_counted_by_section_and_by_student() {
    let roll = played().roll();
    let count = |code: &str, count, students| MistakeCount {
        code: code.into(),
        text: format!("A {code}."),
        count,
        students,
    };
    assert_eq!(
        roll.common_mistakes(&roll.class(Some("AM"))),
        [count("short", 3, 2), count("missed:open-hot", 1, 1)]
    );
    assert_eq!(roll.mistake_counts(pupil("1")), [("missed:open-hot".into(), 1), ("short".into(), 2)].into());
}

#[test]
fn a_students_attempts_come_newest_first_and_open_in_full() {
    let roll = played().roll();
    assert_eq!(Vec::from_iter(roll.history(pupil("1")).map(|it| it.score)), [400, 2500, 1510]);
    let last = roll.last_attempt(pupil("1"), "cb-02").unwrap();
    assert_eq!(roll.attempt(last).unwrap().body.seed, 2);
    assert!(roll.last_attempt(pupil("1"), "cb-03").is_none());
}

//! Laying, turning and inspecting, and scores worked by hand.

use std::time::Duration;

use tradebench_game::pipe_duct::{PipeDuctAction, judge};
use tradebench_game::score::Tally;
use tradebench_game::{NoteKind, PhaseResult, Stage};

use crate::{Student, cell};

const BEDROOM: &str = "flow-easy-hvac-bedroom";
const LAVATORY: &str = "flow-easy-plumbing-lavatory";
const UPHILL: &str = "fix-medium-plumbing-uphill-drain";

fn codes(result: &PhaseResult) -> Vec<&str> {
    let mut codes = Vec::new();
    for note in &result.notes {
        if let NoteKind::Mistake { code } = &note.kind {
            codes.push(code.as_str());
        }
    }
    codes
}

#[test]
fn a_failed_test_costs_time_and_accuracy_and_no_test_runs_the_clock() {
    let mut student = Student::new(BEDROOM, 1);
    ["C3", "D3", "E3"].into_iter().for_each(|at| student.place("duct 8", at));
    student.place("elbow 6", "F3");
    student.wait(10.0);
    student.act(PipeDuctAction::Test);
    student.act(PipeDuctAction::Test);
    student.wait(3.6);
    assert_eq!(student.run.play().time_left, Duration::from_secs(45));
    student.place("elbow 8", "F3");
    student.wait(15.0);
    student.act(PipeDuctAction::Test);
    student.wait(3.5);
    student.act(PipeDuctAction::Move { from: cell("F3"), to: None });
    assert_eq!(student.run.stage(), Stage::PhaseActive);
    student.wait(0.1);
    // 200 + 500 × 4/5 + 300 × 30/60
    let result = &student.run.results()[0];
    assert_eq!((result.score, codes(result)), (750, vec!["duct-undersized"]));
}

#[test]
fn a_time_out_credits_the_sound_pieces_that_the_flow_reaches() {
    let mut student = Student::new(BEDROOM, 1);
    ["C3", "D3", "E5"].into_iter().for_each(|at| student.place("duct 8", at));
    student.wait(60.0);
    // 200 × 2/4 + 500 × 2/4
    let result = &student.run.results()[0];
    assert_eq!((result.score, result.timed_out, codes(result)), (350, true, vec!["left-out:run"]));
}

#[test]
fn a_long_run_that_goes_nowhere_never_earns_full_credit() {
    let mut student = Student::new(BEDROOM, 1);
    ["C3", "D3", "E3", "F3", "G3"].into_iter().for_each(|at| student.place("duct 8", at));
    assert_eq!(student.run.play().tally(), Tally { correct: 3, required: 4, penalties: 1 });
}

#[test]
fn a_diagnosis_is_credited_by_the_fault_and_pulling_a_piece_mends_nothing() {
    let mut student = Student::new(UPHILL, 1);
    student.act(PipeDuctAction::Move { from: cell("G5"), to: None });
    assert_eq!(student.run.play().tally(), Tally { correct: 0, required: 2, penalties: 2 });
    student.tap("F5");
    student.tap("F5");
    student.wait(75.0);
    let result = &student.run.results()[0];
    assert_eq!((result.score, codes(result)), (350, vec!["drain-back-pitch", "left-out:run"]));
}

#[test]
fn inspection_says_what_a_piece_is_and_never_whether_it_is_sound() {
    let mut student = Student::new("fix-easy-hvac-undersized-elbow", 1);
    for (at, piece) in [("D4", "8 in duct, level"), ("C4", "6 in elbow, open up and right")] {
        student.tap(at);
        let remark = student.game().remark();
        assert_eq!(
            (remark.kind, remark.finding.to_string()),
            (NoteKind::Remark, format!("{piece}. Tap it to turn it."))
        );
    }
    student.finish(0.0);
    assert_eq!(
        student.run.results()[0].notes[0].finding.to_string(),
        "Fixed. The 6 in elbow was too small for the air that it had to pass, and choked the run."
    );
}

#[test]
fn a_sound_piece_taken_out_costs_time_once() {
    let mut student = Student::new(UPHILL, 1);
    student.place("pipe 1.5", "D5");
    assert_eq!(
        student.game().remark().finding.to_string(),
        "That 2 in pipe was sound. Leave sound work alone."
    );
    student.act(PipeDuctAction::Move { from: cell("D5"), to: None });
    student.finish(0.0);
    // 200 + 500 + 300 × 69/75
    let result = &student.run.results()[0];
    assert_eq!((result.score, codes(result)), (976, vec!["pulled-sound-piece"]));
}

#[test]
fn from_medium_up_a_diagnosis_is_not_given_its_answer_on_the_blueprint() {
    for (id, passes) in
        [("fix-easy-hvac-undersized-elbow", true), (UPHILL, false), ("flow-medium-hvac-attic", true)]
    {
        assert_eq!(judge(Student::new(id, 1).game().blueprint()).passes(), passes, "{id}");
    }
}

#[test]
fn a_piece_turns_to_meet_its_neighbors_but_its_pitch_is_left_to_the_student() {
    let mut pitches = Vec::new();
    for seed in 0..8 {
        let mut student = Student::new(LAVATORY, seed);
        student.place("p-trap 1.5", "C2");
        student.place("pipe 1.5", "D2");
        assert_eq!(student.piece("C2"), "1½ in P-trap, outlet right");
        pitches.push(student.piece("D2"));
        student.tap("D2");
        student.tap("E2");
        assert_ne!(Some(&student.piece("D2")), pitches.last());
        assert_eq!(student.piece("E2"), student.piece("D2"));
    }
    pitches.sort();
    pitches.dedup();
    assert_eq!(pitches, ["1½ in pipe, falling to the left", "1½ in pipe, falling to the right"]);
}

#[test]
fn the_building_cannot_be_built_over_or_moved() {
    let mut student = Student::new(LAVATORY, 1);
    let before = student.game().layout.clone();
    for at in ["A4", "F1", "C1", "Z9"] {
        student.place("pipe 1.5", at);
        student.act(PipeDuctAction::Turn);
        student.act(PipeDuctAction::Remove);
        student.act(PipeDuctAction::Move { from: cell(at), to: Some(cell("A1")) });
    }
    student.act(PipeDuctAction::Place { slot: 99, cell: cell("A1") });
    assert_eq!(student.game().layout, before);
}

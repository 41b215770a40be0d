//! Safe work, the score, hints and exams.

use content::wall::CableType;
use content::{Game, MeterFunction};
use tradebench_game::lab::{LabAction, LabTool};
use tradebench_game::live::CircuitAction;
use tradebench_game::{Action, Event, Setup, Stage};

use crate::{PACK, Student};

fn is_inspection(action: &Action) -> bool {
    *action == LabAction::CallInspector.into()
}

#[test]
fn touching_a_wire_before_proving_dead_ends_the_job() {
    let live = [CircuitAction::Flip.into()];
    let locked = [LabAction::Lock.into()];
    for (before, code) in [(&live[..], "worked-live"), (&[], "no-lockout"), (&locked, "not-proved-dead")] {
        let mut student = Student::at("lab-03", Setup::default());
        for action in before {
            student.send(Event::Play(Action::clone(action)));
        }
        student.act(LabAction::OpenBox("panel".into()));
        student.land("home.black", "panel.b1");
        assert_eq!(student.finish(), (0, 0, 0));
        assert_eq!(
            student.run.results()[0].notes[0].kind,
            tradebench_game::NoteKind::Mistake { code: code.into() }
        );
    }
}

#[test]
fn the_guide_stops_unsafe_work_and_an_exam_has_no_guide() {
    for (exam, stage) in [(false, Stage::PhaseActive), (true, Stage::PhaseComplete)] {
        let mut student = Student::at("lab-01", Setup { exam, ..Setup::default() });
        student.act(LabAction::OpenBox("desk".into()));
        student.land("home.black", "r1.hot-top");
        assert_eq!((student.run.stage(), student.lab().wall().makeup.len()), (stage, 0));
    }
}

#[test]
fn a_proof_needs_the_live_source_before_and_after_and_ends_with_the_lock() {
    let mut student = Student::at("lab-03", Setup::default());
    for action in [LabAction::Lock, LabAction::OpenBox("panel".into()), LabAction::Take(LabTool::Meter)] {
        student.act(action);
    }
    let read = |student: &mut Student, red: &str| {
        for point in [red, "panel.neutral"] {
            student.act(CircuitAction::Probe(point.parse().unwrap()));
        }
        student.send(Event::Tick);
        student.lab().checklist().live_again
    };
    let source = student.lab().known_live()[0].to_string();
    let proved = ["panel.b1", &source, &source, "panel.b1", &source].map(|red| read(&mut student, red));
    assert_eq!(proved, [false, false, false, false, true]);
    student.act(LabAction::Lock);
    assert!(!student.lab().checklist().live_again);
}

#[test]
fn ohms_on_the_live_source_ends_the_job() {
    let mut student = Student::at("lab-03", Setup::default());
    student.act(LabAction::OpenBox("panel".into()));
    student.act(LabAction::Take(LabTool::Meter));
    student.act(CircuitAction::Dial(MeterFunction::Ohms));
    for point in student.lab().known_live() {
        student.act(CircuitAction::Probe(point));
    }
    student.send(Event::Tick);
    assert_eq!(student.finish(), (0, 0, 0));
}

#[test]
fn failed_inspections_and_hints_cost_points_down_to_200() {
    for (inspections, hints, score) in [(0, 0, 1000), (1, 0, 900), (2, 2, 750), (0, 5, 950), (6, 0, 600)] {
        let mut student = Student::ready_to_wire("lab-03", Setup::default());
        for _ in 0..inspections {
            student.act(LabAction::CallInspector);
        }
        // The third and later hints at one fault say nothing new.
        for _ in 0..hints {
            student.act(LabAction::Hint);
        }
        assert_eq!(student.finish().0, score);
    }
}

#[test]
fn a_hint_names_the_box_and_then_the_wire() {
    let mut student = Student::at("lab-03", Setup::default());
    student.play_until(is_inspection);
    student.act(LabAction::OpenBox("panel".into()));
    student.act(LabAction::TakeOff("home.bare".into()));
    student.act(LabAction::Hint);
    assert_eq!(student.lab().hinted(), Some((&"panel".into(), &[][..])));
    student.act(LabAction::Hint);
    assert_eq!(student.lab().hinted(), Some((&"panel".into(), &["home.bare".into()][..])));
}

#[test]
fn closing_on_a_short_costs_safety_and_a_star() {
    let mut student = Student::at("lab-01", Setup::default());
    student.play_until(is_inspection);
    student.act(LabAction::OpenBox("desk".into()));
    student.land("home.white", "r1.hot-bottom");
    student.act(LabAction::Lock);
    student.act(CircuitAction::Flip);
    assert!(student.notice().contains("trip"), "{}", student.notice());
    assert_eq!(student.finish(), (900, 2, 85));
}

#[test]
fn a_heavier_cable_than_the_job_needs_costs_material() {
    // The two make the same moves, but for the spool of the first cable.
    let [mut student, mut expert] = [(); 2].map(|()| Student::at("lab-08", Setup::default()));
    while !expert.lab().has_passed() {
        let event = expert.run.next_move().unwrap_or(Event::Tick);
        if matches!(event, Event::Play(Action::Lab(LabAction::RunCable(..)))) {
            let is_first = student.lab().wall().cables.is_empty();
            student.act(LabAction::ChooseSpool(if is_first {
                CableType::TenTwo
            } else {
                expert.lab().spool()
            }));
        }
        expert.send(event.clone());
        student.send(event);
    }
    assert_eq!(student.finish().0, 975);
}

#[test]
fn an_exam_has_one_inspection_and_no_hints() {
    let mut student = Student::ready_to_wire("lab-03", Setup { exam: true, ..Setup::default() });
    student.act(LabAction::Hint);
    assert_eq!(student.notice(), "");
    student.act(LabAction::CallInspector);
    assert_eq!(student.finish(), (0, 0, 0));
}

#[test]
fn from_the_sixth_job_on_a_replay_is_not_the_same_wall() {
    for level in &PACK.campaign(Game::WiringLab)[5..16] {
        let wall =
            |seed| Student::at(level.id.as_str(), Setup { seed, ..Setup::default() }).lab().wall().clone();
        assert!((1..12).any(|seed| wall(seed).to_toml() != wall(0).to_toml()), "{}", level.id);
    }
}

#[test]
fn current_is_shown_only_after_a_pass_and_never_on_a_ground() {
    let mut student = Student::at("lab-03", Setup::default());
    student.play_until(|next| *next == LabAction::Finish.into());
    let path = student.lab().current_path();
    assert!(
        path.len() >= 8
            && path.iter().all(|(_, end)| !end.as_str().contains("bare") && !end.as_str().contains("ground"))
    );
    student.act(CircuitAction::Flip);
    assert_eq!(student.lab().current_path(), []);
}

#[test]
fn a_wall_that_is_saved_at_any_step_of_any_job_reads_back_the_same() {
    for level in PACK.campaign(Game::WiringLab) {
        let mut student = Student::at(level.id.as_str(), Setup::default());
        let mut saved = String::new();
        while student.run.stage() == Stage::PhaseActive {
            let wall = student.lab().wall();
            let text = wall.to_toml().unwrap();
            if text != saved {
                assert_eq!(content::source::parse_wall(&text, &[]).as_ref(), Some(wall), "{text}");
                saved = text;
            }
            student.send(student.run.next_move().unwrap_or(Event::Tick));
        }
    }
}

//! Each row of the table of caps in docs/scoring.md.

use tradebench_game::live::CircuitAction;
use tradebench_game::score::{Grade, Tally};
use tradebench_game::trainer::{DiagnoseStep, TrainerAction};
use tradebench_game::{Action, Cap, Event, MiniGame, PhaseResult, Report, Setup, Stage};

use crate::{PACK, Student, level};

impl Student {
    /// Reads volts, and then goes to Fix.
    fn after_reading(red: &str, black: &str) -> Self {
        let mut student = Self::at_circuit("cb-20");
        student.send(CircuitAction::Probe(red.parse().unwrap()));
        student.send(CircuitAction::Probe(black.parse().unwrap()));
        student.wait(0.5);
        student.send(TrainerAction::GoTo(DiagnoseStep::Fix));
        student
    }
}

#[test]
fn a_cap_holds_down_stars_grade_and_mark_but_not_points() {
    let under = |caps: &[Cap]| {
        let phase = |caps: &[Cap]| PhaseResult { score: 1000, caps: caps.into(), ..PhaseResult::default() };
        let report = Report::new(level("cb-20"), &[phase(&[]), phase(caps)]);
        (report.score, report.stars, report.grade, report.percent)
    };
    assert_eq!(under(&[]), (2000, 3, Grade::S, 100));
    assert_eq!(under(&[Cap::HazardCalledSafe]), (2000, 2, Grade::B, 85));
    assert_eq!(under(&[Cap::MathUnopened, Cap::PulledSoundWires]), (2000, 1, Grade::C, 60));
    assert_eq!(under(&[Cap::RepairedUnmeasured, Cap::Unsafe]), (2000, 0, Grade::D, 0));
}

#[test]
fn a_perfect_prep_is_worth_nothing_with_no_circuit() {
    let mut student = Student::in_prep("cb-01");
    student.play_until(|run| run.phase() == 1 && run.stage() == Stage::PhaseActive);
    student.wait(1000.0);
    let report = student.run.report();
    assert_eq!((report.score, report.stars, report.grade, report.percent), (1000, 0, Grade::D, 0));
}

#[test]
fn a_repair_needs_a_reading_on_its_own_branch_first() {
    for (red, black, caps) in [
        ("switch.common", "switch.ground", &[][..]),
        ("panel.b1", "panel.neutral", &[]),
        ("heater.hot", "heater.neutral", &[Cap::RepairedUnmeasured]),
        ("panel.bus-a", "panel.ground", &[Cap::RepairedUnmeasured]),
    ] {
        let mut student = Student::after_reading(red, black);
        assert!(student.run.caps().is_empty());
        student.pull("switch.switched", "light.hot");
        assert_eq!(student.run.caps(), caps, "{red} to {black}");
    }
}

#[test]
fn as_many_sound_wires_as_faults_may_be_pulled() {
    let mut student = Student::after_reading("light.hot", "light.ground");
    student.pull("panel.b1", "switch.common");
    student.pull("panel.neutral", "light.neutral");
    student.pull("panel.b2", "heater.hot");
    student.pull("printer.hot", "desk.hot");
    assert!(student.run.caps().is_empty());
    student.pull("printer.neutral", "desk.neutral");
    assert_eq!(student.run.caps(), [Cap::PulledSoundWires]);
}

#[test]
fn an_expert_math_card_must_be_opened() {
    let mut student = Student::at_circuit("cb-20");
    student.play_until(|run| run.next_move() == Some(TrainerAction::OpenMath.into()));
    student.send(CircuitAction::Flip);
    student.send(TrainerAction::GoTo(DiagnoseStep::Fix));
    student.play_until(|run| run.stage() == Stage::PhaseComplete);
    assert_eq!(student.run.report().caps, [Cap::MathUnopened]);
}

#[test]
fn a_hazard_called_safe_is_capped_and_the_reverse_is_not() {
    let scan = PACK
        .levels
        .iter()
        .find(|it| it.phases.first().is_some_and(|it| it.activity.keyword() == "safety-scan"));
    for (hazard, is_capped) in [(false, true), (true, false)] {
        let mut student = Student::new(scan.unwrap(), Setup { start_in: Some(0), ..Setup::default() });
        student.play_until(|run| {
            let MiniGame::Cards(cards) = &run.play().game else { unreachable!() };
            run.clock_is_running() && cards.deck[cards.place()].hazard != hazard
        });
        student.send(Event::Play(Action::Judge { hazard }));
        assert_eq!(student.run.caps() == [Cap::HazardCalledSafe], is_capped);
    }
}

#[test]
fn build_off_answers_no_better_than_guessing_are_capped_as_soon_as_they_cannot_be_made_up() {
    let caps_after = |rights: &[u32]| {
        let phase = |&correct| PhaseResult {
            tally: Tally { correct, required: 10, penalties: 10 - correct },
            ..PhaseResult::default()
        };
        Report::new(level("tbo-11"), &rights.iter().map(phase).collect::<Vec<_>>()).caps
    };
    assert_eq!(level("tbo-11").phases.len(), 5);
    assert_eq!(caps_after(&[7; 5]), []);
    assert_eq!(caps_after(&[7, 7, 7, 7, 6]), [Cap::TooManyWrong]);
    assert_eq!(caps_after(&[6, 6, 6, 6, 5]), [Cap::Guessed]);
    assert_eq!(caps_after(&[5, 0]), []);
    assert_eq!(caps_after(&[4, 0]), [Cap::TooManyWrong]);
}

use tradebench_game::{Action, Effect, Event, Setup, Stage, Step};

use crate::{Student, level};

#[test]
fn only_the_rows_of_the_table_are_allowed() {
    use Stage::*;
    let stages = [
        Menu,
        LevelIntro,
        Dispatch,
        Walking,
        PhaseIntro,
        Countdown,
        PhaseActive,
        Paused,
        PhaseComplete,
        Results,
    ];
    let mut table = vec![
        (Menu, Step::StartRun, LevelIntro),
        (LevelIntro, Step::AcceptJob, Dispatch),
        (Dispatch, Step::HeadToJob, PhaseIntro),
        (PhaseIntro, Step::BeginCountdown, Countdown),
        (Countdown, Step::BeginPhase, PhaseActive),
        (PhaseActive, Step::Complete, PhaseComplete),
        (PhaseActive, Step::Pause, Paused),
        (PhaseComplete, Step::Advance { more_phases: true }, PhaseIntro),
        (PhaseComplete, Step::Advance { more_phases: false }, Results),
        (Paused, Step::Resume, PhaseActive),
        (Results, Step::StartRun, LevelIntro),
        (LevelIntro, Step::Walk, Walking),
        (PhaseComplete, Step::Walk, Walking),
        (Walking, Step::Arrive, PhaseIntro),
        (Walking, Step::Pause, Paused),
        (Paused, Step::ResumeWalk, Walking),
        (LevelIntro, Step::StartRace, Countdown),
        (Countdown, Step::FirstStation, PhaseIntro),
        (PhaseIntro, Step::BeginStation, PhaseActive),
    ];
    table.extend(stages.map(|from| (from, Step::ResetMenu, Menu)));
    table.extend(stages[1..].iter().map(|&from| (from, Step::Restart, LevelIntro)));
    for from in stages {
        for &(_, step, _) in &table {
            let expected = table.iter().find(|row| (row.0, row.1) == (from, step)).map(|row| row.2);
            assert_eq!(from.after(step), expected, "{from:?} on {step:?}");
        }
    }
}

#[test]
fn story_screens_wait_for_the_student_and_ignore_stray_events() {
    let mut student = Student::new(level("cb-01"), Setup::default());
    for stage in [Stage::LevelIntro, Stage::Dispatch, Stage::PhaseIntro, Stage::PhaseComplete, Stage::Results]
    {
        student.play_until(|run| run.stage() == stage);
        for stray in [Event::Pause, Event::Resume, Event::Play(Action::Pick(0)), Event::Handle { on: false }]
        {
            student.send(stray);
        }
        student.wait(3600.0);
        assert_eq!(student.run.stage(), stage);
    }
}

#[test]
fn the_call_cannot_be_left_before_its_third_answer() {
    let mut student = Student::new(level("cb-01"), Setup::default());
    student.send(Event::AcceptJob);
    for round in 0..3 {
        student.send(Event::Proceed);
        assert_eq!((student.run.stage(), student.run.conversation().round()), (Stage::Dispatch, round));
        student.send(Event::Ask(0));
        student.send(Event::Proceed);
    }
    assert_eq!(student.run.stage(), Stage::PhaseIntro);
}

#[test]
fn the_clock_starts_when_the_countdown_ends() {
    let mut student = Student::new(level("cb-01"), Setup::default());
    student.play_until(|run| run.stage() == Stage::Countdown);
    student.wait(5.0);
    assert_eq!(student.seconds_left(), 28.0);
}

#[test]
fn a_run_asks_to_be_saved_once_as_its_last_phase_ends() {
    let mut student = Student::new(level("cb-01"), Setup::default());
    student.play_until(|run| (run.stage(), run.phase()) == (Stage::PhaseActive, 1));
    let effects =
        [student.wait(90.0), student.send(Event::Proceed), student.send(Event::Proceed), student.wait(9.0)];
    assert_eq!(effects.map(|effects| effects.contains(&Effect::Save)), [true, false, false, false]);
}

#[test]
fn the_best_question_moves_about_with_the_seed() {
    let mut places = [0; 3];
    for seed in 0..300 {
        let student = Student::new(level("cb-01"), Setup { seed, ..Setup::default() });
        places[student
            .run
            .conversation()
            .choices()
            .iter()
            .position(|&it| it == content::Quality::Best)
            .unwrap()] += 1;
    }
    assert!(places.iter().all(|count| (70..130).contains(count)), "{places:?}");
}

use content::Tier;
use tradebench_game::field::{self, Code};
use tradebench_game::{Action, Effect, Event, Setup, Stage, race};

use crate::{PACK, Student, level};

/// Plays a level to its report, trying `probe` once at each stage on the way. Returns the stages.
fn play_through(level: &content::Level, probe: impl Fn(&mut Student)) -> Vec<Stage> {
    let mut student = Student::new(level, Setup::default());
    let mut stages = Vec::new();
    loop {
        let stage = student.run.stage();
        stages.push(stage);
        probe(&mut student);
        if stage == Stage::Results {
            return stages;
        }
        student.play_until(|run| run.stage() != stage);
    }
}

fn one_of_each_route() -> [content::Level; 4] {
    let race = race::draw(&PACK, level("fif-regular-easy"), 0, &[]).unwrap();
    [level("cb-01").clone(), level("tbo-01").clone(), race, field::job(Code::new(Tier::Easy, 0)).unwrap()]
}

#[test]
fn each_game_goes_through_the_stages_of_its_design() {
    use Stage::*;
    let [call, walk, race, field_call] = one_of_each_route();
    let stages = |level| play_through(level, |_| {});
    let between =
        |first: &[Stage], phase: &[Stage], phases: usize| [first, &phase.repeat(phases), &[Results]].concat();
    assert_eq!(
        stages(&call),
        between(&[LevelIntro, Dispatch], &[PhaseIntro, Countdown, PhaseActive, PhaseComplete], 2)
    );
    assert_eq!(
        stages(&walk),
        between(
            &[LevelIntro],
            &[Walking, PhaseIntro, Countdown, PhaseActive, PhaseComplete],
            walk.phases.len()
        )
    );
    assert_eq!(
        stages(&race),
        between(&[LevelIntro, Countdown], &[PhaseIntro, PhaseActive, PhaseComplete], 3)
    );
    assert_eq!(stages(&field_call), [LevelIntro, PhaseActive, PhaseComplete, Results]);
}

#[test]
fn only_play_and_the_walk_can_be_paused_and_each_resumes_where_it_was() {
    for level in one_of_each_route() {
        play_through(&level, |student| {
            let stage = student.run.stage();
            student.send(Event::Pause);
            let pauses = matches!(stage, Stage::PhaseActive | Stage::Walking);
            assert_eq!(student.run.stage(), if pauses { Stage::Paused } else { stage }, "{}", level.id);
            student.send(Event::Resume);
            assert_eq!(student.run.stage(), stage, "{}", level.id);
        });
    }
}

#[test]
fn restart_and_quit_work_at_every_stage_but_replay_only_on_the_report() {
    for stage in play_through(level("cb-01"), |_| {}) {
        let after = |events: &[Event]| {
            let mut student = Student::new(level("cb-01"), Setup::default());
            student.play_until(|run| run.stage() == stage);
            for event in events {
                student.send(event.clone());
            }
            student.run.stage()
        };
        assert_eq!(after(&[Event::Restart]), Stage::LevelIntro);
        assert_eq!(after(&[Event::Quit, Event::Restart]), Stage::Menu);
        assert_eq!(after(&[Event::Replay]), if stage == Stage::Results { Stage::LevelIntro } else { stage });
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

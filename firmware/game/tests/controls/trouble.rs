//! Trouble calls: their faults, the coach and the score.

use std::collections::BTreeSet;

use content::Game;
use tradebench_game::controls::{
    ControlsAction, ControlsFault, ControlsPane, Doing, Scheme, findable_faults,
};
use tradebench_game::live::CircuitAction;
use tradebench_game::{Action, Cap, Cue, Effect, Setup, Stage, Workbench, open_levels};

use crate::{PACK, Student, jobs, level};

/// On the equipment of the job `id`.
fn call(id: &str, seed: u64) -> Student {
    Student::with(level(&id.replace("mc-", "mc-t")), Setup { seed, ..Setup::default() })
}

fn is_naming(action: &Action) -> bool {
    matches!(action, Action::Controls(ControlsAction::Name(_)))
}

/// The right name for a call's fault.
fn name_of(id: &str, seed: u64) -> (ControlsPane, Action) {
    let mut student = call(id, seed);
    student.play_until(is_naming);
    let Some(tradebench_game::Event::Play(name)) = student.run.next_move() else { panic!() };
    (student.controls().pane(), name)
}

/// Gives the faults that were found.
fn follow_the_coach(seeds: std::ops::Range<u64>) -> BTreeSet<(String, String)> {
    let mut found = BTreeSet::new();
    for level in jobs() {
        for seed in seeds.clone() {
            let mut student = call(level.id.as_str(), seed);
            let complaint = student.controls().complaint().unwrap();
            let report = student.finish();
            let notes =
                Vec::from_iter(student.run.results()[0].notes.iter().map(|note| note.finding.to_string()));
            assert_eq!(
                (report.score, report.stars),
                (1000, 3),
                "{}, seed {seed}: {complaint} {notes:?}",
                level.id
            );
            found.insert((level.id.to_string(), notes[0].clone()));
        }
    }
    found
}

#[test]
fn the_coach_finds_the_fault_in_every_job_for_full_marks() {
    assert!(follow_the_coach(0..3).len() > 30);
}

#[test]
#[ignore = "plays 1,200 trouble calls"]
fn the_coach_finds_the_fault_in_a_hundred_calls_on_each_job() {
    let findable: usize =
        jobs().iter().map(|it| findable_faults(&Scheme::new(it.controls().unwrap()).unwrap()).count()).sum();
    let found = follow_the_coach(0..100).len();
    println!("{found} different faults found, of {findable} that can be dealt");
    assert!(found <= findable && 3 * found > 2 * findable);
}

#[test]
fn a_starter_with_a_control_transformer_can_have_every_kind_of_fault() {
    let scheme = Scheme::new(level("mc-05").controls().unwrap()).unwrap();
    let kinds = BTreeSet::from_iter(findable_faults(&scheme).map(|(kind, _)| kind));
    assert_eq!(kinds, BTreeSet::from(ControlsFault::ALL));
}

#[test]
fn a_call_opens_after_its_job_and_holds_up_no_other() {
    let open = |done: &[&str]| {
        let open = open_levels(&PACK, Game::ControlsLab, |id| done.contains(&id.as_str()));
        Vec::from_iter(open.iter().map(ToString::to_string))
    };
    assert_eq!(open(&[]), ["mc-01"]);
    assert_eq!(open(&["mc-01", "mc-02"]), ["mc-01", "mc-02", "mc-03", "mc-t01", "mc-t02"]);
}

#[test]
fn the_customer_tells_what_they_did_and_saw() {
    let complaints = BTreeSet::from_iter(
        (0..40).map(|seed| call("mc-04", seed).controls().complaint().unwrap().to_string()),
    );
    for told in [
        "The Saw motor only works while I hold START down.",
        "When I press START, the Saw motor does not run.",
        "When I press START, the Saw motor hums and labors.",
        "When I switch on, the Saw motor starts by itself.",
    ] {
        assert!(complaints.contains(told), "{told} {complaints:?}");
    }
}

#[test]
fn a_chime_with_an_open_coil_is_silent_though_it_has_its_volts() {
    let is_open_coil = |&seed: &u64| {
        let mut student = call("mc-01", seed);
        student.finish();
        student.run.results()[0].notes[0].finding.to_string().contains("Open coil at CHIME FRONT")
    };
    let mut student = call("mc-01", (0..60).find(is_open_coil).unwrap());
    let complaint = student.controls().complaint().unwrap();
    assert_eq!(complaint.to_string(), "When I press FRONT, the front note does nothing.");
    student.act(CircuitAction::Flip);
    assert!(!student.act(ControlsAction::Press("front".into())).contains(&Effect::Play(Cue::DingDong)));
    assert_eq!((student.doing(), student.controls().standing().devices[4].supplies[0]), (Doing::Off, 0.0));
}

#[test]
fn a_call_shows_no_live_rung_and_nothing_that_is_found_open() {
    for seed in 0..12 {
        let mut student = call("mc-05", seed);
        student.play_until(|action| matches!(action, Action::Circuit(CircuitAction::Probe(_))));
        let standing = student.controls().standing();
        // The fuse and the overload.
        assert_eq!([standing.devices[3].state, standing.devices[6].state], [0, 0]);
        assert!(!standing.lit_nets.contains(&true) && !standing.lit_parts.contains(&true));
    }
}

#[test]
fn a_right_name_with_no_reading_is_held_to_one_star() {
    let (pane, name) = name_of("mc-06", 1);
    let mut student = call("mc-06", 1);
    student.act(ControlsAction::Show(pane));
    student.act(name);
    let report = student.finish();
    assert_eq!((report.caps, report.stars, report.percent), (vec![Cap::RepairedUnmeasured], 1, 60));
}

#[test]
fn a_lucky_name_is_held_to_one_star_until_the_readings_single_the_fault_out() {
    let mut lucky = 0;
    for seed in 0..8 {
        let (pane, name) = name_of("mc-06", seed);
        let mut student = call("mc-06", seed);
        while student.controls().live().meter().log.is_empty() {
            if let Some(event) = student.run.next_move() {
                student.run.update(student.now, event);
            }
            student.wait(500);
        }
        let is_singled_out = student.controls().is_singled_out();
        student.act(ControlsAction::Show(pane));
        student.act(name);
        assert_eq!(student.finish().stars, if is_singled_out { 3 } else { 1 }, "seed {seed}");
        lucky += usize::from(!is_singled_out);
    }
    assert!(lucky > 0);
}

#[test]
fn a_wrong_name_a_hint_and_a_sound_part_each_cost_points_and_three_wrong_names_end_it() {
    let (right, _) = name_of("mc-06", 1);
    let wrong = [ControlsFault::OpenCoil, ControlsFault::TrippedOverload]
        .map(ControlsPane::Places)
        .into_iter()
        .find(|&it| it != right)
        .unwrap();
    let misname = |student: &mut Student| {
        student.act(ControlsAction::Show(wrong));
        student.act(ControlsAction::Name(0));
    };
    let mut student = call("mc-06", 1);
    misname(&mut student);
    student.act(ControlsAction::Hint);
    student.act(ControlsAction::Hint);
    assert!(student.notice().contains(", and read "), "{}", student.notice());
    student.play_until(|action| matches!(action, Action::Controls(ControlsAction::Repair(_))));
    student.act(ControlsAction::Repair("panel".into()));
    assert_eq!(student.finish().score, 1000 - 100 - 25 - 50);

    let mut student = call("mc-06", 1);
    for _ in 0..3 {
        misname(&mut student);
    }
    assert_eq!((student.run.stage(), student.run.report().score), (Stage::PhaseComplete, 0));
}

#[test]
fn a_hint_that_names_the_fault_caps_the_job() {
    let mut student = call("mc-04", 2);
    student.play_until(|action| *action == ControlsAction::Show(ControlsPane::Kinds).into());
    student.act(ControlsAction::Hint);
    assert_eq!(student.finish().caps, [Cap::Coached]);
}

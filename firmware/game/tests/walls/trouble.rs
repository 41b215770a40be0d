//! Trouble calls: the tools, and what naming and repairing are worth.

use content::MeterFunction;
use content::wall::TroubleKind::{self, *};
use tradebench_game::lab::{LabAction, LabPane, LabTool, Site};
use tradebench_game::live::CircuitAction;
use tradebench_game::{Action, Event, Setup, Stage};

use crate::Student;

/// A call of this level whose fault is of this kind, and where the fault is.
fn call(id: &str, wanted: TroubleKind) -> (Student, Site) {
    for seed in 0..60 {
        let setup = Setup { seed, ..Setup::default() };
        let mut peek = Student::at(id, setup);
        peek.act(LabAction::Finish);
        if peek.run.results()[0].notes[0].kind
            == (tradebench_game::NoteKind::Mistake { code: format!("missed:{wanted}") })
        {
            let mut expert = Student::at(id, setup);
            expert.play_until(|next| matches!(next, Action::Lab(LabAction::Name(..))));
            let Some(Event::Play(Action::Lab(LabAction::Name(_, site)))) = expert.run.next_move() else {
                panic!()
            };
            return (Student::at(id, setup), site);
        }
    }
    panic!("{id} never deals {wanted}");
}

fn try_tool(student: &mut Student, tool: LabTool, site: &Site) -> String {
    student.act(LabAction::Take(tool));
    student.act(LabAction::Use(site.clone()));
    student.notice()
}

/// The box at the end of a faulty cable that is farther from the panel.
fn beyond(student: &Student, site: &Site) -> Site {
    let (wall, Site::Cable(name)) = (student.lab().wall(), site) else { panic!("{site:?}") };
    Site::Box(
        wall.outward()
            .into_iter()
            .rfind(|it| [&wall.cables[name].from, &wall.cables[name].to].contains(&it))
            .unwrap(),
    )
}

#[test]
fn the_tester_shows_opens_and_a_reversal() {
    for (kind, legend) in [(OpenHot, "OPEN HOT"), (OpenNeutral, "OPEN NEUTRAL"), (OpenGround, "OPEN GROUND")]
    {
        let (mut student, site) = call("lab-t1", kind);
        student.act(CircuitAction::Flip);
        let site = beyond(&student, &site);
        assert_eq!(try_tool(&mut student, LabTool::Tester, &site), format!("The tester shows {legend}."));
    }
    let (mut student, site) = call("lab-t1", ReversedPolarity);
    student.act(CircuitAction::Flip);
    assert_eq!(try_tool(&mut student, LabTool::Tester, &site), "The tester shows HOT/NEUTRAL REVERSED.");
}

#[test]
fn a_bootleg_ground_fools_the_tester() {
    let (mut student, site) = call("lab-t1", BootlegGround);
    student.act(CircuitAction::Flip);
    assert_eq!(try_tool(&mut student, LabTool::Tester, &site), "The tester shows CORRECT.");
}

#[test]
fn the_pen_chirps_at_a_dead_receptacle_whose_neutral_is_open() {
    let (mut student, site) = call("lab-t1", OpenNeutral);
    let site = beyond(&student, &site);
    assert_eq!(try_tool(&mut student, LabTool::Pen, &site), "The pen is silent.");
    student.act(CircuitAction::Flip);
    assert!(try_tool(&mut student, LabTool::Pen, &site).starts_with("The pen chirps."));
}

#[test]
fn a_run_is_rung_out_by_joining_its_far_ends() {
    let (mut student, site) = call("lab-t3", ShortToGround);
    student.play_until(|next| *next == CircuitAction::Dial(MeterFunction::Ohms).into());
    let wall = student.lab().wall().clone();
    let mut cables = wall.cables.iter().filter(|(name, _)| Site::Cable((*name).clone()) != site);
    let (name, cable) = cables.next().unwrap();
    let [black, white] =
        ["black", "white"].map(|color| content::wall::EndName::from(format!("{name}.{color}")));
    for place in [&cable.to, &cable.from] {
        student.act(LabAction::OpenBox(place.clone()));
        student.act(LabAction::TakeOff(black.clone()));
        student.act(LabAction::TakeOff(white.clone()));
    }
    let ohms = |student: &mut Student| {
        student.act(LabAction::OpenBox(cable.from.clone()));
        student.act(LabAction::Take(LabTool::Meter));
        student.act(CircuitAction::Dial(MeterFunction::Ohms));
        for end in [&black, &white] {
            student.act(CircuitAction::Probe(student.lab().circuit().joint_of(&cable.from, end).unwrap()));
        }
        tradebench_game::Workbench::live(student.lab()).reading(student.now).unwrap().unwrap().value()
    };
    assert_eq!(ohms(&mut student), None);
    student.act(LabAction::OpenBox(cable.to.clone()));
    student.act(LabAction::Join(
        tradebench_game::lab::Spot::End(black.clone()),
        tradebench_game::lab::Spot::End(white.clone()),
    ));
    let per_foot = if cable.kind.awg() == 14 { 0.00307 } else { 0.00193 };
    assert!((ohms(&mut student).unwrap() - 2.0 * cable.feet * per_foot).abs() < 0.005);
}

#[test]
fn a_lucky_name_with_no_reading_earns_one_star() {
    let (mut student, site) = call("lab-t3", ShortToNeutral);
    student.act(LabAction::Name(ShortToNeutral, site));
    assert_eq!(student.finish(), (800, 1, 60));
}

#[test]
fn a_wrong_name_costs_100_and_the_third_ends_the_job() {
    for (wrong, result) in [(1, (900, 90)), (2, (800, 60)), (3, (0, 0))] {
        let (mut student, site) = call("lab-t3", ShortToNeutral);
        for _ in 0..wrong {
            student.act(LabAction::Name(ShortToGround, site.clone()));
        }
        let (score, _, percent) = student.finish();
        assert_eq!((score, percent), result);
    }
}

#[test]
fn the_inspector_and_the_new_part_wait_for_the_name() {
    let (mut student, _) = call("lab-t1", OpenHot);
    let found = student.lab().wall().clone();
    student.act(LabAction::Replace);
    student.act(LabAction::CallInspector);
    assert_eq!(
        (student.lab().pane(), student.lab().tags(), student.lab().wall()),
        (LabPane::Kinds, &[][..], &found)
    );
    student.play_until(|next| *next == LabAction::Replace.into());
    student.act(LabAction::CallInspector);
    assert!(student.lab().tags()[0].fault.to_string().starts_with("The fault is still there: Open hot"));
    assert_eq!((student.run.stage(), student.finish().0), (Stage::PhaseActive, 900));
}

#[test]
fn the_last_hint_gives_the_fault_away_and_holds_the_mark_down() {
    let (mut student, _) = call("lab-t1", ReversedPolarity);
    student.act(LabAction::Hint);
    assert!(student.run.caps().is_empty());
    student.act(LabAction::Hint);
    assert!(student.notice().starts_with("Reversed polarity, in the box"));
    assert_eq!(student.finish(), (950, 1, 60));
}

//! The lit control, asking before a finish, the repairs, and the debrief's drawing.

use content::MeterFunction;
use tradebench_game::field::{Due, Ending, FaultKind::*, FieldAction, LooseEnd, Pane, Tool};
use tradebench_game::live::CircuitAction;
use tradebench_game::{Setup, Workbench};

use crate::{Student, job_on};

fn connect(student: &mut Student, from: &str, to: &str) {
    student.send(CircuitAction::Connect(from.parse().unwrap(), to.parse().unwrap()));
}

#[test]
fn the_lit_control_is_the_next_right_step() {
    let mut student = Student::on("cb-01", OpenHot, "");
    let mut lit = vec![student.job().due()];
    let mut after = |step: &dyn Fn(&mut Student)| {
        step(&mut student);
        lit.push(student.job().due());
    };
    after(&|it| drop(it.send(CircuitAction::Flip)));
    after(&|it| drop(it.read("outlet.hot", "outlet.neutral")));
    after(&|it| drop(it.read("outlet.hot", "outlet.ground")));
    after(&|it| it.name(OpenHot, ""));
    after(&|it| drop(it.send(CircuitAction::Flip)));
    after(&|it| drop(it.send(FieldAction::Lock)));
    after(&|it| it.prove_dead());
    after(&|it| drop(it.send(FieldAction::Take(Tool::Repair))));
    after(&|it| it.tap_wire("panel.b1", "outlet.hot"));
    after(&|it| connect(it, "panel.b1", "outlet.hot"));
    after(&|it| drop(it.send(FieldAction::Lock)));
    after(&|it| drop(it.send(CircuitAction::Flip)));
    let (breaker, lock, repair) = (Some(Due::Breaker), Some(Due::Lock), Some(Due::Tool(Tool::Repair)));
    let (name, finish) = (Some(Due::NameFault), Some(Due::Finish));
    assert_eq!(
        lit,
        [breaker, None, None, name, breaker, lock, None, repair, None, None, lock, breaker, finish]
    );
}

#[test]
fn a_breaker_that_trips_is_never_lit_and_an_exam_lights_nothing() {
    assert_eq!(Student::on("cb-01", ShortToGround, "").job().due(), Some(Due::Lock));
    let examined = Student::new(job_on("cb-01", OpenHot, ""), Setup { exam: true, ..Setup::default() });
    assert_eq!(examined.job().due(), None);
}

#[test]
fn finish_asks_about_what_can_be_seen_and_not_whether_the_repair_is_right() {
    for (from, ending) in [("panel.ground", Ending::Passed), ("outlet.neutral", Ending::FailsInspection)] {
        let mut student = Student::on("cb-01", OpenGround, "");
        student.play_until(|job| job.all_found());
        assert_eq!(student.job().loose_ends(), [LooseEnd::Unrepaired]);
        student.send(FieldAction::Finish);
        assert_eq!((student.job().pane(), student.job().ending()), (Pane::GiveUp, None));
        student.play_until(|job| job.live().wires().len() == 2);
        assert_eq!(student.job().loose_ends(), [LooseEnd::WireMissing, LooseEnd::PowerOff]);
        connect(&mut student, from, "outlet.ground");
        student.send(FieldAction::Lock);
        student.send(CircuitAction::Flip);
        assert_eq!(student.job().due(), Some(Due::Finish));
        student.send(FieldAction::Finish);
        assert_eq!(student.job().ending(), Some(ending));
    }
}

#[test]
fn a_loose_joint_is_remade_and_a_broken_conductor_replaced() {
    for (kind, words, wires_left) in [(LooseJoint, "Remake the joint", 3), (OpenNeutral, "cable", 2)] {
        let mut student = Student::on("cb-01", kind, "");
        student.play_until(|job| job.tool() == Tool::Repair);
        assert!(student.job().repair_advice().to_string().contains(words));
        student.send(CircuitAction::TapWire(student.job().condemned()[0]));
        assert_eq!(student.job().live().wires().len(), wires_left);
        student.play_until(|_| false);
        assert_eq!(student.run.report().score, 1000);
    }
}

#[test]
fn the_debrief_restages_each_reading_with_its_leads_and_the_fault() {
    let mut student = Student::on("cb-01", ShortToGround, "");
    student.send(FieldAction::Lock);
    student.prove_dead();
    student.send(FieldAction::Take(Tool::Lift));
    student.tap_wire("panel.neutral", "outlet.neutral");
    student.send(FieldAction::Take(Tool::Meter));
    student.send(CircuitAction::Dial(MeterFunction::Ohms));
    student.read("outlet.hot", "outlet.ground");
    student.play_until(|_| false);
    let job = student.job();
    let staged = job.restaged(job.debrief().unwrap().yours.first());
    let (meter, netlist) = (staged.live().meter(), staged.live().netlist());
    assert_eq!(meter.probes.map(|it| netlist.name(it.unwrap()).to_string()), ["outlet.hot", "outlet.ground"]);
    assert_eq!((meter.function, staged.is_locked()), (MeterFunction::Ohms, true));
    // The neutral is the second wire drawn, and the short is a fourth.
    assert_eq!((staged.lifted(), staged.condemned()), (vec![1], vec![3]));
}

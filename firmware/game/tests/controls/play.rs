//! Wiring a job and running it: lockout, buttons, time, and the score.

use tradebench_game::controls::{ControlsAction, ControlsTool, Doing};
use tradebench_game::live::{Breaker, CircuitAction, Control};
use tradebench_game::{Action, Cap, Cue, Effect, Event, Setup, Stage, Workbench};

use crate::{Student, jobs, level};

fn is_wire(action: &Action) -> bool {
    matches!(action, Action::Circuit(CircuitAction::Connect(..)))
}

fn is_inspection(action: &Action) -> bool {
    *action == ControlsAction::CallInspector.into()
}

impl Student {
    /// Wired as drawn, with these wires run or pulled as well, and switched on.
    fn running(id: &str, changes: &str) -> Self {
        let mut student = Self::at(id);
        student.play_until(is_inspection);
        student.connect(changes);
        student.act(ControlsAction::Lock);
        student.act(CircuitAction::Flip);
        student
    }

    fn press(&mut self, button: &str) -> Vec<Effect> {
        self.act(ControlsAction::Press(button.into()))
    }

    fn tap(&mut self, button: &str) {
        self.press(button);
        self.act(ControlsAction::Release(button.into()));
    }
}

#[test]
fn every_job_can_be_wired_for_full_marks() {
    for level in jobs() {
        let report = Student::with(level, Setup::default()).finish();
        assert_eq!((report.score, report.stars, report.in_time), (1000, 3, true), "{}", level.id);
    }
}

#[test]
fn a_wire_before_the_lockout_is_whole_ends_any_job_but_the_guided_one() {
    let mut student = Student::at("mc-04");
    // All but the last pair of phases, and then the bus again.
    student.play_until(|action| *action == ControlsAction::Take(ControlsTool::Meter).into());
    student.act(ControlsAction::Take(ControlsTool::Meter));
    for [red, black] in crate::wires(
        "panel.bus-a panel.ground; panel.b1-a panel.ground; panel.b1-b panel.ground; panel.b1-c panel.ground; panel.b1-a panel.b1-b; panel.b1-c panel.b1-a; panel.bus-b panel.ground",
    ) {
        student.act(CircuitAction::Probe(red));
        student.act(CircuitAction::Probe(black));
        student.wait(500);
    }
    assert_eq!(student.controls().checklist().dead, (5, 6));
    student.act(ControlsAction::Take(ControlsTool::Wire));
    student.connect("m.l1 stop.nc-1");
    let report = student.run.report();
    assert_eq!((student.run.stage(), report.score, report.caps[0]), (Stage::PhaseComplete, 0, Cap::Unsafe));

    let mut guided = Student::at("mc-01");
    guided.connect("xf.x1 front.no-1");
    assert!(guided.notice().starts_with("Stop.") && guided.controls().wires().len() == 2);
    assert_eq!(guided.finish().score, 1000);
}

#[test]
fn the_score_counts_inspections_hints_shorts_and_needless_wires() {
    let mut student = Student::running("mc-06", "m.a1 m.a2");
    student.tap("start1");
    assert!(student.notice().starts_with("The fuse FU blew"), "{}", student.notice());
    student.act(ControlsAction::CallInspector);
    // The failure, then a wire, and then the same wire for nothing.
    for _ in 0..3 {
        student.act(ControlsAction::Hint);
    }
    assert_eq!(student.notice(), "One way that works has no wire from M A1 to M A2.");
    student.play_until(is_inspection);
    student.connect("stop1.no-1 start1.nc-1");
    student.act(ControlsAction::CallInspector);
    let report = student.finish();
    assert_eq!((report.score, report.caps), (600 - 100 - 2 * 25 + 200 + 75, vec![Cap::SafetyDeduction]));
    assert_eq!(student.doing(), Doing::Forward, "the new fuse is in");
}

#[test]
fn an_exam_has_no_hints_no_guide_and_one_inspection() {
    let mut student = Student::with(level("mc-01"), Setup { exam: true, ..Setup::default() });
    student.act(ControlsAction::Hint);
    assert_eq!((student.notice(), student.controls().guided_step()), (String::new(), None));
    student.act(ControlsAction::CallInspector);
    assert_eq!((student.run.stage(), student.run.report().percent), (Stage::PhaseComplete, 0));
}

#[test]
fn screws_hold_two_wires_and_the_equipments_own_stay() {
    let mut student = Student::at("mc-04");
    student.play_until(is_wire);
    let before = student.controls().wires().len();
    student.connect("m.l1 stop.nc-1");
    for (wire, words) in [
        ("m.l1 start.no-1", "takes 2 wires"),
        ("panel.b1-a start.no-1", "takes one wire"),
        ("panel.bus-a start.no-1", "always live"),
        ("m.t1 ol.l1", "came with"),
    ] {
        student.connect(wire);
        assert!(student.notice().contains(words) && student.controls().wires().len() == before + 1, "{wire}");
    }
    student.connect("stop.nc-1 m.l1");
    assert_eq!(student.controls().wires().len(), before);
}

#[test]
fn the_guide_takes_a_contact_either_way_round() {
    let mut student = Student::at("mc-01");
    student.play_until(is_wire);
    student.connect("xf.x1 front.no-2; front.no-1 chime.front");
    student.finish();
    assert_eq!(student.controls().wires()[2].wire.to.to_string(), "front.no-2");
    assert_eq!(student.controls().wires().len(), 7);
}

#[test]
fn a_starter_seals_in_lights_its_rung_and_forgets_when_the_power_goes() {
    let mut student = Student::running("mc-04", "");
    let heard = student.press("start");
    assert!(heard.contains(&Effect::Play(Cue::PullIn)) && heard.contains(&Effect::Play(Cue::SpinUp)));
    student.act(ControlsAction::Release("start".into()));
    // STOP, START, the seal-in, the coil and the overload.
    assert_eq!(
        (student.doing(), &student.controls().standing().lit_parts[..]),
        (Doing::Forward, &[true, false, true, true, true][..])
    );
    assert!(student.act(CircuitAction::Flip).contains(&Effect::Play(Cue::Coast)));
    student.act(CircuitAction::Flip);
    assert_eq!(student.doing(), Doing::Stopped);
    student.tap("start");
    student.act(CircuitAction::Operate("ol".into(), Control::Toggle));
    student.act(CircuitAction::Operate("ol".into(), Control::Toggle));
    assert_eq!(student.doing(), Doing::Stopped);
}

#[test]
fn a_latched_button_stays_down_and_one_let_go_of_in_a_pause_comes_up() {
    let mut student = Student::running("mc-07", "");
    student.act(ControlsAction::Latch);
    student.tap("jog");
    assert_eq!(student.doing(), Doing::Forward);
    student.act(ControlsAction::Latch);
    assert_eq!(student.doing(), Doing::Stopped);
    student.press("jog");
    student.run.update(student.now, Event::Pause);
    student.act(ControlsAction::Release("jog".into()));
    assert_eq!(student.doing(), Doing::Stopped);
}

#[test]
fn the_horn_sounds_for_five_seconds_from_the_last_start() {
    let mut student = Student::running("mc-11", "");
    student.tap("start");
    assert!(student.wait(4000).contains(&Effect::Play(Cue::Horn)));
    student.tap("stop");
    student.tap("start");
    student.wait(4999);
    assert_eq!(student.doing(), Doing::Stopped);
    student.wait(1);
    assert_eq!(student.doing(), Doing::Forward);
    assert!(!student.wait(2000).contains(&Effect::Play(Cue::Horn)));
}

#[test]
fn a_motor_on_two_phases_hums_for_ten_seconds_until_its_overload_trips() {
    let mut student = Student::running("mc-03", "ol.t2 motor.t2");
    student.act(CircuitAction::Operate("float".into(), Control::Toggle));
    assert!(student.wait(9999).contains(&Effect::Play(Cue::Hum)));
    assert_eq!(student.doing(), Doing::Humming);
    student.wait(1);
    assert!(
        student.notice().starts_with("OL tripped after 10 seconds on about 52 A"),
        "{}",
        student.notice()
    );
    assert!(
        student.doing() == Doing::Stopped
            && matches!(student.controls().live().breaker(), Breaker::On { .. })
    );
}

#[test]
fn a_relay_wired_to_buzz_chatters_and_hangs_nothing() {
    let mut student = Student::at("mc-07");
    student.play_until(is_wire);
    student.connect("xf.x1 cr.nc-1; cr.nc-2 cr.a1; cr.a2 xf.x2");
    student.act(ControlsAction::Lock);
    assert!(student.act(CircuitAction::Flip).contains(&Effect::Play(Cue::Chatter)));
    assert_eq!(student.controls().standing().chattering, [7]);
    assert_eq!(student.wait(8000), [Effect::Play(Cue::Chatter); 10]);
    student.act(CircuitAction::Flip);
    assert!(student.controls().standing().chattering.is_empty() && student.run.next_deadline().is_none());
    assert_eq!(student.finish().score, 1000);
}

use content::{MeterFunction, WireColor};
use tradebench_game::live::{Breaker, CircuitAction, Control};
use tradebench_game::trainer::{DiagnoseStep, Spool, TrainerAction};
use tradebench_game::{Cue, Effect, Event, Setup, Stage, Workbench};

use crate::{Student, level};

impl Student {
    fn take(&mut self, color: WireColor) {
        let place = self
            .trainer()
            .tray
            .spools
            .iter()
            .position(|&spool| spool == Spool { color, thin: None })
            .unwrap();
        self.send(TrainerAction::ChooseSpool(place));
    }

    fn probe(&mut self, red: &str, black: &str) {
        self.send(CircuitAction::Probe(red.parse().unwrap()));
        self.send(CircuitAction::Probe(black.parse().unwrap()));
    }

    fn supply(&self, device: &str) -> f64 {
        let live = self.trainer().live();
        let (id, _) = live.netlist().device(&device.into()).unwrap();
        live.devices(self.now).unwrap()[id.index()].supplies[0]
    }

    fn score_at_time_out(&mut self) -> u32 {
        self.wait(1000.0);
        self.run.results()[0].score
    }

    fn was_told(&self, words: &str) -> bool {
        self.run.results()[0].notes.iter().any(|note| note.finding.to_string().contains(words))
    }

    fn power_up(&mut self) {
        self.play_until(|run| run.play().trainer().unwrap().working_since().is_some());
    }
}

#[test]
fn a_wire_within_a_device_or_a_double_is_refused() {
    let mut student = Student::at_circuit("cb-01");
    student.connect("outlet.hot", "outlet.neutral");
    student.connect("panel.b1", "outlet.hot");
    student.connect("outlet.hot", "panel.b1");
    assert_eq!(student.trainer().live().wires().len(), 1);
}

#[test]
fn automatic_color_follows_the_terminal_that_the_wire_starts_from() {
    let mut student = Student::at_circuit("cb-01");
    student.connect("outlet.neutral", "panel.b1");
    student.connect("panel.ground", "outlet.hot");
    let colors: Vec<_> = student.trainer().live().wires().iter().map(|wire| wire.color).collect();
    assert_eq!(colors, [WireColor::White, WireColor::Green]);
}

#[test]
fn a_time_out_credits_joins_less_wrong_wires() {
    let mut student = Student::at_circuit("cb-01");
    student.connect("panel.b1", "outlet.hot");
    student.connect("panel.neutral", "outlet.neutral");
    student.connect("panel.b1", "outlet.ground");
    // 700 × (2 − 1)/3
    assert_eq!(student.score_at_time_out(), 233);
}

#[test]
fn the_truth_comes_from_the_students_own_wiring() {
    let told = |wires: &[(&str, &str)]| {
        let mut student = Student::at_circuit("cb-01");
        for (from, to) in wires.iter() {
            student.connect(from, to);
        }
        student.send(CircuitAction::Flip);
        student.trainer().notice().unwrap().text.to_string()
    };
    // 120 V over 80 ft of 12 AWG and the service's 0.04 Ω is 617 A.
    let short = told(&[("panel.b1", "outlet.hot"), ("panel.neutral", "outlet.hot")]);
    assert!(short.starts_with("Dead short, about 620 A"), "{short}");
    let reversed = told(&[
        ("panel.b1", "outlet.neutral"),
        ("panel.neutral", "outlet.hot"),
        ("panel.ground", "outlet.ground"),
    ]);
    assert!(
        reversed.contains("would have held") && reversed.contains("hot and neutral reversed"),
        "{reversed}"
    );
}

#[test]
fn the_report_tells_the_truth_about_a_test_with_no_ground() {
    let mut student = Student::at_circuit("cb-01");
    student.connect("panel.b1", "outlet.hot");
    student.connect("panel.neutral", "outlet.neutral");
    student.send(CircuitAction::Flip);
    assert_eq!((student.trainer().live().breaker(), student.supply("outlet")), (Breaker::HeldOff, 0.0));
    student.wait(90.0);
    assert!(student.was_told("no ground"));
}

#[test]
fn a_gfci_with_line_and_load_exchanged_is_incomplete() {
    let mut student = Student::at_circuit("cb-06");
    for wire in &level("cb-06").challenge().unwrap().wires {
        let exchange = |end: &content::TerminalName| {
            end.to_string().replace("line-", "other-").replace("load-", "line-").replace("other-", "load-")
        };
        student.take(wire.color);
        student.connect(&exchange(&wire.from), &exchange(&wire.to));
    }
    student.send(CircuitAction::Flip);
    assert_eq!((student.trainer().live().breaker(), student.trainer().trips()), (Breaker::HeldOff, 0));
}

#[test]
fn gfci_test_and_reset_work_only_with_power() {
    let mut student = Student::at_circuit("cb-06");
    student.send(CircuitAction::Operate("gfci".into(), Control::Test));
    assert!(student.trainer().live().devices(student.now).unwrap().iter().all(|device| device.state == 0));
    student.power_up();
    for (control, powered) in [(Control::Test, false), (Control::Reset, true)] {
        student.send(CircuitAction::Operate("gfci".into(), control));
        assert_eq!(student.supply("outlet") > 0.9, powered);
    }
}

#[test]
fn either_three_way_changes_the_light() {
    let mut student = Student::at_circuit("cb-11");
    student.power_up();
    let devices = &level("cb-11").challenge().unwrap().devices;
    let named =
        |kind| devices.iter().filter(move |(_, device)| device.kind.name() == kind).map(|(name, _)| name);
    let light = named("light").next().unwrap();
    for (flips, switch) in named("three-way").cycle().take(4).enumerate() {
        student.send(CircuitAction::Operate(switch.clone(), Control::Toggle));
        assert_eq!(student.supply(light.as_str()) > 0.9, flips % 2 == 1);
    }
}

#[test]
fn feedback_shrinks_by_tier() {
    // The advice, the lasting highlight and the flash.
    let feedback = |id| {
        let mut student = Student::at_circuit(id);
        student.send(TrainerAction::GoTo(DiagnoseStep::Fix));
        let wires = &level(id).challenge().unwrap().wires;
        let ground = wires.iter().find(|wire| wire.color == WireColor::Green).unwrap();
        student.connect(&wires[0].from.to_string(), &ground.to.to_string());
        student.send(CircuitAction::Flip);
        let trainer = student.trainer();
        (trainer.notice().unwrap().advice.is_some(), trainer.highlighted().len(), trainer.flashing().len())
    };
    let expected = [(true, 1, 1), (false, 1, 1), (false, 1, 1), (false, 0, 1), (false, 0, 0)];
    assert_eq!(["cb-01", "cb-06", "cb-11", "cb-18", "cb-12"].map(feedback), expected);
}

#[test]
fn in_an_exam_a_trip_points_to_no_wire() {
    let setup = tradebench_game::Setup { start_in: Some(1), exam: true, ..Default::default() };
    let mut student = Student::new(level("cb-01"), setup);
    let wires = &level("cb-01").challenge().unwrap().wires;
    let ground = wires.iter().find(|wire| wire.color == WireColor::Green).unwrap();
    student.connect(&wires[0].from.to_string(), &ground.to.to_string());
    student.send(CircuitAction::Flip);
    let trainer = student.trainer();
    assert_eq!((trainer.trips(), trainer.flashing().len()), (1, 0));
    assert!(trainer.notice().unwrap().advice.is_none());
}

#[test]
fn the_thin_spool_trips_and_is_explained() {
    let mut student = Student::at_circuit("cb-11");
    let thin = student.trainer().tray.spools.iter().position(|spool| spool.thin.is_some()).unwrap();
    let feed = &level("cb-11").challenge().unwrap().wires[0];
    student.send(TrainerAction::ChooseSpool(thin));
    student.connect(&feed.from.to_string(), &feed.to.to_string());
    student.send(CircuitAction::Flip);
    assert_eq!(student.seconds_left(), 142.0);
    student.wait(200.0);
    assert!(student.was_told("too thin"));
}

#[test]
fn a_physical_handle_stays_tripped_until_it_goes_off() {
    let mut student = Student::at_circuit("cb-01");
    student.connect("panel.b1", "outlet.ground");
    student.send(Event::Handle { on: true });
    student.wait(10.0);
    student.send(CircuitAction::Flip);
    student.send(Event::Handle { on: true });
    assert!(matches!(student.trainer().live().breaker(), Breaker::Tripped { .. }));
    student.send(Event::Handle { on: false });
    assert_eq!((student.trainer().live().breaker(), student.trainer().trips()), (Breaker::Off, 1));
}

#[test]
fn a_handle_found_on_stops_the_clock_and_makes_no_test() {
    let mut student =
        Student::new(level("cb-08"), Setup { handle_on: true, start_in: Some(1), ..Setup::default() });
    student.wait(500.0);
    student.send(Event::Handle { on: false });
    student.send(Event::Pause);
    student.send(Event::Handle { on: true });
    student.send(Event::Resume);
    student.wait(500.0);
    assert_eq!(
        (student.trainer().live().breaker(), student.trainer().trips(), student.seconds_left()),
        (Breaker::FoundOn, 0, 120.0)
    );
}

#[test]
fn probing_is_no_test_and_the_power_must_go_off_before_fixing() {
    let mut student = Student::at_circuit("cb-20");
    student.send(CircuitAction::Flip);
    assert!(student.trainer().live().is_energized());
    student.send(TrainerAction::GoTo(DiagnoseStep::Fix));
    student.wait(50.0);
    student.send(CircuitAction::TapWire(0));
    assert_eq!(
        (student.trainer().trips(), student.trainer().live().wires().len(), student.seconds_left()),
        (0, 14, 180.0)
    );
}

#[test]
fn real_overcurrent_trips_while_probing_at_no_cost() {
    let mut student = Student::at_circuit("cb-20");
    student.send(TrainerAction::GoTo(DiagnoseStep::Fix));
    student.connect("panel.b1", "switch.ground");
    student.send(TrainerAction::GoTo(DiagnoseStep::Probe));
    student.send(CircuitAction::Flip);
    assert!(matches!(student.trainer().live().breaker(), Breaker::Tripped { .. }));
    assert_eq!((student.trainer().trips(), student.seconds_left()), (0, 180.0));
}

#[test]
fn in_diagnose_only_a_sound_wire_costs_time_to_pull() {
    let mut student = Student::at_circuit("cb-20");
    student.send(TrainerAction::GoTo(DiagnoseStep::Fix));
    student.pull("switch.switched", "light.hot");
    assert_eq!(student.seconds_left(), 180.0);
    student.pull("panel.b1", "switch.common");
    assert_eq!(student.seconds_left(), 170.0);
    student.connect("panel.b1", "switch.common");
    student.send(TrainerAction::Undo);
    assert_eq!(student.seconds_left(), 160.0);
}

#[test]
fn the_report_says_how_an_electrician_repairs_each_kind_of_fault() {
    // A loose joint, broken wires, both, and neither.
    for (id, expected) in [
        ("cb-12", [true, false]),
        ("cb-15", [false, true]),
        ("cb-20", [true, true]),
        ("cb-08", [false, false]),
    ] {
        let mut student = Student::at_circuit(id);
        student.wait(1000.0);
        let notes = &student.run.results()[0].notes;
        let says = |words: &str| notes.iter().any(|note| note.finding.to_string().contains(words));
        assert_eq!([says("joint is remade"), says("replace the whole cable")], expected, "{id}");
    }
}

#[test]
fn a_time_out_credits_faults_repaired_less_faults_added() {
    let score = |also_break: bool| {
        let mut student = Student::at_circuit("cb-20");
        student.send(TrainerAction::GoTo(DiagnoseStep::Fix));
        for (a, b) in [("switch.switched", "light.hot"), ("panel.b3", "printer.hot")] {
            student.pull(a, b);
            student.connect(b, a);
        }
        if also_break {
            student.pull("panel.b1", "switch.common");
        }
        student.score_at_time_out()
    };
    // 700 × 2/4, and 700 × (2 − 1)/4.
    assert_eq!([score(false), score(true)], [350, 175]);
}

#[test]
fn only_a_settled_reading_is_logged() {
    let mut student = Student::at_circuit("cb-20");
    student.probe("panel.bus-a", "panel.ground");
    student.wait(0.1);
    student.probe("panel.bus-a", "panel.bus-b");
    student.wait(5.0);
    let log: Vec<_> = student.trainer().live().meter().log.iter().map(|entry| entry.display()).collect();
    assert_eq!(log, ["240.0 V"]);
}

#[test]
fn a_loose_joint_wanders_under_load() {
    let mut student = Student::at_circuit("cb-20");
    student.send(CircuitAction::Flip);
    student.probe("printer.hot", "printer.neutral");
    let mut volts = Vec::new();
    for _ in 0..30 {
        student.wait(0.1);
        volts.push(student.trainer().live().reading(student.now).unwrap().unwrap().value().unwrap());
    }
    volts.sort_by(f64::total_cmp);
    assert!((volts[0] - 104.0).abs() < 0.1 && volts[29] > 112.0, "{volts:?}");
    assert!(student.trainer().live().meter().log[0].display().starts_with("104.0–"));
}

#[test]
fn ohms_refuses_a_live_circuit_and_beeps_on_a_dead_one() {
    let mut student = Student::at_circuit("cb-20");
    student.send(CircuitAction::Dial(MeterFunction::Ohms));
    student.probe("panel.b1", "switch.common");
    assert!(student.wait(1.0).contains(&Effect::Play(Cue::ContinuityBeep)));
    // 30 ft of 12 AWG.
    assert_eq!(student.trainer().live().meter().log[0].display(), "0.06 Ω");
    student.send(CircuitAction::Flip);
    student.wait(1.0);
    assert_eq!(student.trainer().live().reading(student.now).unwrap().unwrap().value(), None);
    assert!(student.trainer().notice().unwrap().text.to_string().contains("live"));
}

#[test]
fn only_a_right_answer_unlocks_a_clue_and_a_wrong_one_is_free() {
    let mut student = Student::at_circuit("cb-20");
    for (right, black) in [(false, "panel.ground"), (true, "panel.bus-b")] {
        student.probe("panel.bus-a", black);
        student.wait(1.0);
        student.send(TrainerAction::OpenMath);
        let (_, posed) = student.trainer().math.open_card().unwrap();
        let place = posed.choices.iter().position(|choice| (*choice == posed.card.answer) == right).unwrap();
        student.send(TrainerAction::AnswerMath(place));
        student.wait(60.0);
        student.send(TrainerAction::CloseMath);
    }
    let clues: Vec<_> = student.trainer().math.clues().collect();
    assert_eq!(clues, [&level("cb-20").challenge().unwrap().math[1].clue]);
    assert_eq!((student.run.stage(), student.seconds_left()), (Stage::PhaseActive, 178.0));
}

#[test]
fn bypassing_a_loose_wire_does_not_repair_it() {
    let mut student = Student::at_circuit("cb-12");
    student.send(TrainerAction::GoTo(DiagnoseStep::Fix));
    student.take(WireColor::White);
    student.connect("panel.neutral", "light.neutral");
    student.send(CircuitAction::Flip);
    assert_eq!(student.trainer().live().breaker(), Breaker::HeldOff);
    assert_eq!(student.score_at_time_out(), 0);
}

#[test]
fn a_gfci_breakers_neutral_landed_on_the_bar_is_explained() {
    let mut student = Student::at_circuit("cb-09");
    student.take(WireColor::White);
    student.connect("grill.neutral", "panel.neutral");
    student.wait(200.0);
    assert!(student.was_told("lands on the breaker, not the bar"));
}

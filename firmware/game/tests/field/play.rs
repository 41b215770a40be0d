//! Safe work, naming, the marks and the debrief.

use content::{Activity, MeterFunction, Tier};
use tradebench_game::field::{self, Ending, FaultKind::*, FieldAction, Marks, Pane, Tool, Violation};
use tradebench_game::live::{CircuitAction, Control};
use tradebench_game::{Effect, Event, Setup, Workbench};

use crate::{Student, job_on, jobs_on};

const NOT_PROVED: Option<Ending> = Some(Ending::Unsafe(Violation::NotProvedDead));

fn lift(student: &mut Student, from: &str, to: &str) -> Option<Ending> {
    student.send(FieldAction::Take(Tool::Lift));
    student.tap_wire(from, to);
    student.send(FieldAction::Take(Tool::Meter));
    student.job().ending()
}

#[test]
fn no_reading_of_the_proof_can_be_left_out() {
    let proof = [
        ["panel.bus-b", "panel.neutral"],
        ["outlet.hot", "outlet.neutral"],
        ["outlet.ground", "outlet.hot"],
        ["outlet.neutral", "outlet.ground"],
        ["panel.bus-a", "panel.bus-b"],
    ];
    for left_out in 0..=proof.len() {
        let mut student = Student::on("cb-01", OpenHot, "");
        student.send(FieldAction::Lock);
        for (_, [red, black]) in proof.iter().enumerate().filter(|it| it.0 != left_out) {
            student.read(red, black);
        }
        assert_eq!(
            lift(&mut student, "panel.b1", "outlet.hot"),
            NOT_PROVED.filter(|_| left_out < proof.len())
        );
        assert_eq!(student.job().readings_taken(), 0);
    }
}

#[test]
fn a_proof_holds_for_one_circuit_and_until_the_lock_comes_off() {
    // The job's other faults are taken out, so that only one is missed.
    let mut level = jobs_on("cb-15").find(|it| field::call(it).unwrap().faults[0].kind == OpenHot).unwrap();
    let Activity::FieldCall(call) = &mut level.phases[0].activity else { panic!() };
    call.faults.truncate(1);
    let proved = || {
        let mut student = Student::new(level.clone(), Setup::default());
        student.send(FieldAction::Lock);
        student.prove_dead();
        assert_eq!(lift(&mut student, "panel.neutral", "bedroom.neutral"), None);
        student
    };
    assert_eq!(lift(&mut proved(), "panel.neutral", "light.neutral"), NOT_PROVED);
    let mut student = proved();
    student.send(CircuitAction::Flip);
    assert!(!student.job().is_live());
    student.send(FieldAction::Lock);
    student.send(FieldAction::Lock);
    assert_eq!(lift(&mut student, "panel.neutral", "bedroom.neutral"), NOT_PROVED);
    assert!(!student.run.report().in_time);
    assert_eq!(student.mistakes(), ["not-proved-dead", "missed:open-hot"]);
}

#[test]
fn turning_the_dial_takes_the_probes_off_the_bus() {
    let mut student = Student::on("cb-01", OpenHot, "");
    student.read("panel.bus-a", "panel.ground");
    student.send(CircuitAction::Dial(MeterFunction::Ohms));
    assert_eq!(student.job().ending(), None);
    student.read("panel.bus-a", "panel.ground");
    assert_eq!(student.job().ending(), Some(Ending::Unsafe(Violation::OhmsOnLive)));
}

#[test]
fn a_fault_shows_on_the_board_only_once_it_is_named() {
    let mut student = Student::on("cb-01", ReversedPolarity, "");
    assert_eq!(student.job().live().wires(), student.job().challenge().wires);
    student.send(CircuitAction::Flip);
    assert_eq!(student.read("outlet.neutral", "outlet.ground"), "120.0 V");
    student.name(ReversedPolarity, "outlet");
    assert_eq!(student.job().live().wires()[0].to.to_string(), "outlet.neutral");
    assert_eq!(student.job().condemned(), [0, 1]);
}

#[test]
fn lapses_and_extra_readings_cost_their_points() {
    let mut student = Student::on("cb-05", ShortToNeutral, "Jordan");
    student.send(CircuitAction::Flip);
    assert!(!student.job().is_live());
    student.send(CircuitAction::Dial(MeterFunction::Ohms));
    let ends =
        ["tyler.hot", "tyler.neutral", "tyler.ground", "jordan.hot", "jordan.neutral", "jordan.ground"];
    for _ in 0..2 {
        for (index, red) in ends.iter().enumerate() {
            for black in ends[..index].iter() {
                student.read(red, black);
            }
        }
    }
    student.name(ShortToNeutral, "Jordan");
    student.play_until(|_| false);
    let coachs = student.job().debrief().unwrap().coachs.len() as u32;
    // Fifteen readings, however often they are repeated, against the coach's and four more.
    let readings = 200 - 10 * (15 - coachs - 4);
    assert_eq!(student.job().marks(), Marks { safety: 100, diagnosis: 400, readings, parts: 100 });
    assert_eq!(student.mistakes(), ["closed-on-short", "ohms-unproved"]);
}

#[test]
fn a_jumper_in_place_of_a_ground_runs_and_fails_inspection() {
    let mut student = Student::on("cb-01", OpenGround, "");
    student.name(OpenGround, "");
    student.play_until(|job| job.live().wires().len() == 2);
    student.send(CircuitAction::Connect("outlet.neutral".parse().unwrap(), "outlet.ground".parse().unwrap()));
    student.send(FieldAction::Finish);
    student.send(FieldAction::Finish);
    assert_eq!(student.job().ending(), Some(Ending::FailsInspection));
    let report = student.run.report();
    // Safety 300, and diagnosis 400 less 200 for a guess.
    assert_eq!((report.score, report.stars, report.in_time), (500, 0, false));
}

#[test]
fn a_wrong_name_is_a_miss_even_if_the_fault_is_found_later() {
    for (wrong, score) in [(true, 900), (false, 1000)] {
        let mut student = Student::on("cb-05", OpenHot, "to Jordan");
        if wrong {
            student.name(OpenHot, "to Tyler");
        }
        student.play_until(|_| false);
        assert_eq!(student.run.report().score, score);
        assert_eq!(student.mistakes().contains(&"missed:open-hot"), wrong);
    }
}

#[test]
fn a_job_is_saved_once_and_before_its_debrief() {
    let mut student = Student::on("cb-01", OpenHot, "");
    student.send(FieldAction::Finish);
    assert!(student.send(FieldAction::Finish).contains(&Effect::Save));
    assert!(!student.send(Event::Proceed).contains(&Effect::Save));
}

#[test]
fn a_third_wrong_name_ends_the_job() {
    let mut student = Student::on("cb-01", OpenHot, "");
    for kind in [OpenNeutral, OpenGround, LooseJoint] {
        assert_eq!(student.job().ending(), None);
        student.name(kind, "");
    }
    assert_eq!((student.job().ending(), student.run.report().score), (Some(Ending::NotWorking), 0));
}

#[test]
fn faults_that_no_reading_tells_apart_all_count() {
    // With three grounds side by side, lifting any one still leaves a way home.
    let mut level = job_on("cb-01", OpenGround, "");
    let Activity::FieldCall(call) = &mut level.phases[0].activity else { panic!() };
    let ground = call.challenge.wires[2].clone();
    call.challenge.wires.extend([ground.clone(), ground]);
    for (kind, place, found) in
        [(OpenGround, 0, 1), (OpenGround, 1, 1), (OpenGround, 2, 1), (ReversedPolarity, 0, 0)]
    {
        let mut student = Student::new(level.clone(), Setup::default());
        student.send(FieldAction::Open(Pane::Places(kind)));
        student.send(FieldAction::Name(place));
        assert_eq!(student.job().faults_found(), found);
        student.follow_hints();
        assert_eq!(student.job().ending(), Some(Ending::Passed));
    }
}

#[test]
fn the_coach_sees_a_fault_before_it_names_it() {
    let mut student = Student::on("cb-19", BondedSubPanel, "");
    student.follow_hints();
    let last = student.job().debrief().unwrap().coachs.last().unwrap().clone();
    assert!(last.reading.to_string().starts_with("Clamp"), "{}", last.reading);
}

#[test]
fn the_debrief_says_what_each_reading_ruled_out() {
    let mut student = Student::on("cb-01", OpenNeutral, "");
    student.send(CircuitAction::Flip);
    student.read("outlet.hot", "outlet.neutral");
    student.read("outlet.hot", "outlet.ground");
    student.play_until(|_| false);
    let debrief = student.job().debrief().unwrap();
    let effects: Vec<_> = debrief.yours.iter().map(|step| step.effect.to_string()).collect();
    assert_eq!(
        effects,
        [
            "This shows the trouble. That leaves open hot from Main panel to Bathroom \
             outlet or open neutral from Main panel to Bathroom outlet.",
            "Ruled out open hot from Main panel to Bathroom outlet. Only open neutral from Main panel to \
             Bathroom outlet fits."
        ]
    );
    // The coach asks the telling question first, and then confirms.
    let readings: Vec<_> =
        debrief.coachs.iter().map(|step| format!("{}: {}", step.reading, step.value)).collect();
    assert_eq!(readings, ["V~ Bathroom outlet HOT to GND: 120.0 V", "V~ Bathroom outlet HOT to NEU: 0.0 V"]);
}

#[test]
fn a_hint_follows_the_readings_and_not_the_answer() {
    let hint = |kind| {
        let mut student = Student::on("cb-01", kind, "");
        student.send(FieldAction::Hint);
        student.job().notice().unwrap().clone()
    };
    assert_eq!(hint(OpenHot), hint(OpenNeutral));
    assert_eq!(
        hint(OpenHot).text.to_string(),
        "Read V~ from Bathroom outlet HOT to GND, with the breaker ON."
    );
    let mut examined = Student::new(job_on("cb-01", OpenHot, ""), Setup { exam: true, ..Setup::default() });
    examined.send(FieldAction::Hint);
    assert!(examined.job().hint().is_none() && examined.job().notice().is_none());
}

#[test]
fn a_short_is_confirmed_straight_across_it() {
    let mut student = Student::on("cb-01", ShortToGround, "");
    student.play_until(|job| job.faults_found() == 1);
    let coachs = student.job().live().meter().log.last().unwrap();
    let ends = [&coachs.red, &coachs.black].map(|end| end.terminal.as_str());
    assert!(ends.contains(&"ground") && !ends.contains(&"neutral"), "{ends:?}");
}

#[test]
fn the_coach_finishes_a_job_however_it_was_disturbed() {
    let mut random = fastrand::Rng::with_seed(10);
    for serial in 0..40 {
        let level = field::job(field::Code::new(Tier::Expert, serial)).unwrap();
        let mut student = Student::new(level, Setup::default());
        let devices = student.job().challenge().devices.clone();
        let terminals: Vec<_> = student.job().challenge().wires.iter().map(|wire| wire.to.clone()).collect();
        for _ in 0..30 {
            let device = random.choice(devices.keys()).unwrap().clone();
            let control = random.choice([Control::Toggle, Control::Test, Control::Reset]).unwrap();
            match random.u8(..8) {
                0 => student.send(CircuitAction::Flip),
                1 => student.send(CircuitAction::Operate(device, control)),
                2 => student
                    .send(FieldAction::Take(random.choice([Tool::Load, Tool::Meter, Tool::Meter]).unwrap())),
                3 => student.send(FieldAction::Plug(device)),
                4 => student.send(CircuitAction::Dial(
                    random.choice([MeterFunction::Vac, MeterFunction::Loz]).unwrap(),
                )),
                _ => student.send(CircuitAction::Probe(random.choice(&terminals).unwrap().clone())),
            };
        }
        student.play_until(|_| false);
        assert_eq!(student.job().ending(), Some(Ending::Passed), "{serial}: {:?}", student.mistakes());
        assert_eq!(student.job().marks().diagnosis, 400, "{serial}");
    }
}

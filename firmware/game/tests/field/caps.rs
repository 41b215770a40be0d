//! What holds a job's stars down, and players who do no diagnosis of their own.

use content::{MeterFunction, Tier};
use tradebench_game::field::{self, Code, Due, Ending, FaultKind, FaultKind::*, FieldAction, Pane, Tool};
use tradebench_game::live::{Breaker, CircuitAction};
use tradebench_game::{Cap, Setup, Workbench};

use crate::Student;

/// The stars and the caps, once the coach's moves have finished the job.
fn finish(mut student: Student) -> (u8, Vec<Cap>) {
    student.play_until(|_| false);
    assert_eq!(student.job().ending(), Some(Ending::Passed));
    (student.run.report().stars, student.run.results()[0].caps.clone())
}

fn sample() -> impl Iterator<Item = Student> {
    let codes = Tier::ALL.iter().flat_map(|&tier| (0..50).map(move |serial| Code::new(tier, serial * 131)));
    codes.map(|code| Student::new(field::job(code).unwrap(), Setup::default()))
}

#[test]
fn a_name_needs_a_reading_that_bears_on_it() {
    let cases = [
        (None, (1, vec![Cap::RepairedUnmeasured])),
        (Some(["panel.bus-a", "panel.ground"]), (1, vec![Cap::RepairedUnmeasured])),
        (Some(["panel.b1", "panel.ground"]), (1, vec![Cap::RepairedUnmeasured])),
        (Some(["outlet.hot", "outlet.ground"]), (3, vec![])),
    ];
    for (reading, expected) in cases {
        let mut student = Student::on("cb-01", OpenHot, "");
        student.send(CircuitAction::Flip);
        if let Some([red, black]) = reading {
            student.read(red, black);
        }
        student.name(OpenHot, "");
        assert_eq!(finish(student), expected, "{reading:?}");
    }
}

#[test]
fn more_wrong_names_than_faults_earn_one_star() {
    for (wrong, caps) in [(&[OpenGround][..], vec![]), (&[OpenGround, OpenNeutral], vec![Cap::TooManyWrong])]
    {
        let mut student = Student::on("cb-01", OpenHot, "");
        for &kind in wrong {
            student.name(kind, "");
        }
        assert_eq!(finish(student).1, caps);
    }
}

#[test]
fn more_sound_wires_pulled_than_faults_earn_one_star() {
    for (pulled, caps) in [(&["neutral"][..], vec![]), (&["neutral", "ground"], vec![Cap::PulledSoundWires])]
    {
        let mut student = Student::on("cb-01", OpenHot, "");
        student.play_until(|job| job.tool() == Tool::Repair);
        for bar in pulled {
            student.tap_wire(&format!("panel.{bar}"), &format!("outlet.{bar}"));
        }
        assert_eq!(finish(student).1, caps);
    }
}

#[test]
fn a_fault_wired_over_with_no_reading_earns_one_star() {
    // A short on the lights' circuit, and an open hot and an open ground on the mixer's.
    let mut student = Student::new(field::job("49194".parse().unwrap()).unwrap(), Setup::default());
    student.play_until(|job| job.faults_found() == 1);
    student.send(CircuitAction::Dial(MeterFunction::Vac));
    for [red, black] in [["b2", "neutral"], ["b2", "ground"], ["neutral", "ground"], ["bus-a", "ground"]] {
        student.read(&format!("panel.{red}"), &format!("panel.{black}"));
    }
    student.send(FieldAction::Take(Tool::Repair));
    for [from, to] in [["gfci.load-hot", "mixer.hot"], ["gfci.ground", "mixer.ground"]] {
        student.tap_wire(from, to);
        student.send(CircuitAction::Connect(from.parse().unwrap(), to.parse().unwrap()));
    }
    student.tap_wire("front.common", "front.ground");
    student.send(FieldAction::Finish);
    student.send(FieldAction::Finish);
    assert_eq!(student.job().ending(), Some(Ending::Passed));
    assert_eq!(student.run.results()[0].caps, [Cap::RepairedUnmeasured]);
}

#[test]
fn one_lapse_earns_two_stars_and_three_earn_none() {
    for (closings, expected) in [(1, (2, vec![Cap::SafetyDeduction])), (3, (0, vec![Cap::Unsafe]))] {
        let mut student = Student::on("cb-01", ShortToGround, "");
        for _ in 0..closings {
            student.play_until(|job| job.live().breaker() == Breaker::Off);
            student.send(CircuitAction::Flip);
        }
        assert_eq!(finish(student), expected);
    }
}

#[test]
fn a_hint_caps_the_job_only_if_it_names_the_fault() {
    // "0.0 V means open hot", and the student takes that reading.
    let mut told = Student::on("cb-01", OpenHot, "");
    told.send(FieldAction::Hint);
    assert_eq!(finish(told), (1, vec![Cap::Coached]));
    // The hint's reading leaves two suspects, and the student tells them apart.
    let mut helped = Student::new(field::job("13833".parse().unwrap()).unwrap(), Setup::default());
    helped.send(FieldAction::Hint);
    assert_eq!(finish(helped), (3, vec![]));
}

#[test]
fn the_coachs_own_moves_are_never_capped() {
    for student in sample() {
        let id = student.run.level().id.clone();
        assert_eq!(finish(student), (3, vec![]), "{id}");
    }
}

#[test]
fn the_lit_controls_alone_find_nothing() {
    for mut student in sample() {
        for _ in 0..10 {
            match student.job().due() {
                Some(Due::Breaker) => student.send(CircuitAction::Flip),
                Some(Due::Lock) => student.send(FieldAction::Lock),
                None => break,
                other => panic!("{other:?} is lit with no reading taken"),
            };
        }
        assert_eq!(student.job().due(), None);
        student.send(FieldAction::Finish);
        assert_eq!(student.job().pane(), Pane::GiveUp);
        student.send(FieldAction::Finish);
        // Nor do they lead anyone to close the breaker on a short.
        let report = student.run.report();
        assert_eq!((report.score, report.stars, report.trips), (0, 0, 0), "{}", student.run.level().id);
    }
}

/// How often each habit picks the right one of a list, against how often chance would.
#[derive(Default)]
struct Tells {
    hits: [f64; 4],
    by_chance: f64,
}

impl Tells {
    fn add(&mut self, titles: &[String], right: &str) {
        let (first, last) = (titles.first(), titles.last());
        let (shortest, longest) =
            (titles.iter().min_by_key(|it| it.len()), titles.iter().max_by_key(|it| it.len()));
        for (hits, pick) in self.hits.iter_mut().zip([first, last, shortest, longest]) {
            *hits += f64::from(pick.unwrap() == right);
        }
        self.by_chance += 1.0 / titles.len() as f64;
    }
}

#[test]
fn neither_position_nor_length_gives_a_fault_away() {
    let (mut kinds, mut places) = (Tells::default(), Tells::default());
    for code in Tier::ALL.iter().flat_map(|&tier| (0..500).map(move |serial| Code::new(tier, serial))) {
        let student = Student::new(field::job(code).unwrap(), Setup::default());
        let (job, title) = (student.job(), |kind| field::kind_title(kind).to_string());
        let offered = FaultKind::ALL.iter().copied().filter(|&kind| !job.places(kind).is_empty());
        let offered: Vec<_> = offered.map(title).collect();
        for fault in &job.call().faults {
            kinds.add(&offered, &title(fault.kind));
            let titles: Vec<_> = job.places(fault.kind).iter().map(|it| it.title().to_string()).collect();
            places.add(&titles, &fault.place);
        }
    }
    for Tells { hits, by_chance } in [kinds, places] {
        println!("first, last, shortest, longest: {hits:?}; by chance: {by_chance:.0}");
        assert!(hits.iter().all(|&hits| hits < 1.3 * by_chance), "{hits:?} against {by_chance}");
    }
}

//! Exams, and counting their tries.

use std::time::Duration;

use board::flash::FakeFlash;

use crate::fixtures::*;
use crate::records::*;

#[test]
fn a_job_code_is_five_digits_of_a_tier() {
    assert_eq!(job(" 49999").level_id(), "field-49999");
    for bad in ["", "1234", "123456", "01234", "50000", "+1234", "1e400"] {
        assert_eq!(bad.parse::<JobCode>(), Err(Refusal::BadJobCode), "{bad}");
    }
}

#[test]
fn an_abandoned_try_counts_and_practice_does_not() {
    let (disk, mut kiosk) = classroom();
    kiosk.edit(set_exam(&["21734", "21734"], 2)).unwrap();
    play(&mut kiosk, pupil("1"), body("field-21734", 999, 0));
    kiosk.begin_exam(id("1"), "AM", job("21734")).unwrap();

    let saves = open(&disk);
    let (second, _) = saves.begin_exam(id("1"), "AM", job("21734")).unwrap();
    saves.save_exam_attempt(&second, body("field-21734", 640, 1));
    assert_eq!(refusal(saves.begin_exam(id("1"), "AM", job("21734"))), Refusal::NoTriesLeft);
    drop(saves);

    let roll = store(&disk).roll();
    let standing =
        ExamStanding { job: job("21734"), number: 1, tries_used: 2, tries_left: 0, best_score: Some(640) };
    assert_eq!(roll.exam_standing(id("1"), "AM"), [standing]);
    assert_eq!(roll.exam_standing(id("2"), "AM")[0].tries_left, 2);
    assert_eq!(Vec::from_iter(roll.attempts().map(|it| it.exam)), [None, Some("AM".into())]);

    kiosk.edit(set_exam(&["21734"], 3)).unwrap();
    assert_eq!(kiosk.roll().exam_standing(id("1"), "AM")[0].tries_left, 1);
}

#[test]
fn only_a_job_of_the_students_own_exam_can_be_begun() {
    let (_, mut kiosk) = classroom();
    assert_eq!(refusal(kiosk.edit(set_exam(&[], 1))), Refusal::EmptyExam);
    assert_eq!(refusal(kiosk.edit(set_exam(&["10001"], 0))), Refusal::EmptyExam);
    kiosk.edit(set_exam(&["10001"], 1)).unwrap();
    let outsider = kiosk.add_student("Al", "Ng", Some("PM")).unwrap();
    assert_eq!(refusal(kiosk.begin_exam(outsider, "AM", job("10001"))), Refusal::NotInExam);
    assert_eq!(refusal(kiosk.begin_exam(id("1"), "AM", job("10002"))), Refusal::NotInExam);
    kiosk.edit(Edit::Exam { section: "AM".into(), exam: None }).unwrap();
    assert_eq!(refusal(kiosk.begin_exam(id("1"), "AM", job("10001"))), Refusal::NotInExam);
}

fn sit(store: &mut Store, score: u32) {
    let sitting = store.begin_exam(id("1"), "AM", job("21734")).unwrap();
    store.save_exam_attempt(&sitting, body("field-21734", score, score.into())).unwrap();
}

fn marks(store: &Store) -> Vec<(usize, Option<u8>)> {
    let roll = store.roll();
    roll.exam_marks(&roll.profile(id("1")).unwrap())
        .into_iter()
        .map(|(job, mark)| (job.number, mark))
        .collect()
}

/// Two kiosks that have an exam of one try, and have not met since.
fn two_kiosks() -> [FakeFlash; 2] {
    let (disk, mut kiosk) = classroom();
    kiosk.edit(set_exam(&["21734"], 1)).unwrap();
    let other = FakeFlash::default();
    merge_from(&mut store(&other), &mut kiosk, Accept::default());
    [disk, other]
}

#[test]
fn once_kiosks_meet_the_first_try_counts_and_the_later_is_shown_and_not_marked() {
    let [busy, quiet] = two_kiosks();
    store(&busy).write(&Vec::from_iter((0..9).map(|seed| attempt(Student::Guest, seed, 0)))).unwrap();
    let (mut first, mut second) = (store_at(&busy, 1), store_at(&quiet, 2));
    sit(&mut first, 400);
    sit(&mut second, 1000);
    assert_eq!(merge_from(&mut second, &mut first, Accept::default()).tries_unmarked, ["José Núñez (1)"]);
    merge_from(&mut first, &mut second, Accept::default());
    for kiosk in [&first, &second] {
        assert_eq!(marks(kiosk), [(1, Some(40))]);
        let late = kiosk.attempts().find(|it| it.body.seed == 1000).unwrap();
        assert_eq!(late.standing, Standing::OverLimit);
    }
    first.edit(set_exam(&["21734"], 3)).unwrap();
    assert_eq!(marks(&first), [(1, Some(40))], "each try keeps the limit that it began under");
}

#[test]
fn the_limit_holds_when_only_the_attempt_comes_from_a_record_store() {
    let [ours, theirs] = two_kiosks();
    let (mut first, mut second) = (store_at(&theirs, 1), store_at(&ours, 2));
    sit(&mut first, 400);
    sit(&mut second, 1000);
    let roll = first.roll();
    second.absorb("store", &roll.attempt_record(roll.history(pupil("1")).next().unwrap()).unwrap()).unwrap();
    assert_eq!(marks(&second), [(1, Some(40))]);
}

#[test]
fn a_voided_try_is_given_back_and_can_be_counted_again() {
    let mut kiosk = store(&two_kiosks()[0]);
    kiosk.begin_exam(id("1"), "AM", job("21734")).unwrap();
    assert_eq!(marks(&kiosk), [(1, Some(0))]);
    let cut_off = kiosk.roll().exam_tries(id("1"), Term(1))[0].id;
    let void = |student, voided| Edit::VoidTry { student: id(student), id: cut_off, voided };
    assert_eq!(refusal(kiosk.edit(void("2", true))), Refusal::NoSuchTry);
    kiosk.edit(void("1", true)).unwrap();
    assert_eq!(marks(&kiosk), [(1, None)]);
    sit(&mut kiosk, 800);
    assert_eq!(marks(&kiosk), [(1, Some(80))]);
    kiosk.edit(void("1", false)).unwrap();
    assert_eq!(marks(&kiosk), [(1, Some(0))]);
}

#[test]
fn nothing_that_is_done_to_an_exam_afterwards_changes_a_mark_or_its_number() {
    let (_, mut kiosk) = classroom();
    kiosk.edit(set_exam(&["10001", "21734"], 2)).unwrap();
    kiosk.begin_exam(id("1"), "AM", job("10001")).unwrap();
    sit(&mut kiosk, 300);
    sit(&mut kiosk, 900);
    for edit in [
        set_exam(&["21734"], 1),
        Edit::Exam { section: "AM".into(), exam: None },
        Edit::Section { student: id("1"), section: "AM".into(), member: false },
        end_term("Fall"),
    ] {
        kiosk.edit(edit).unwrap();
        assert_eq!(marks(&kiosk), [(1, Some(0)), (2, Some(90))]);
    }
}

#[test]
fn an_issued_pin_replaces_the_students_own_on_every_kiosk_and_only_clearing_undoes_it() {
    let [ours, theirs] = two_kiosks();
    let (mut ours, mut theirs, jose) =
        (store_at(&ours, 1), store_at(&theirs, 2), PinHolder::Student(id("1")));
    ours.edit(Edit::IssuePin(id("1"), "135790".parse().unwrap())).unwrap();
    theirs.edit(set_pin(jose, "1111")).unwrap();
    assert!(!theirs.roll().has_issued_pin(id("1")));
    merge_from(&mut theirs, &mut ours, Accept::default());
    assert_ne!(theirs.check_pin(jose, "1111", Duration::ZERO), PinCheck::Right);
    assert_eq!(theirs.check_pin(jose, "135790", Duration::ZERO), PinCheck::Right);
    assert_eq!(refusal(theirs.edit(set_pin(jose, "2222"))), Refusal::PinIsIssued);
    theirs.edit(Edit::Pin(jose, None)).unwrap();
    assert!(!theirs.roll().has_pin(jose));
}

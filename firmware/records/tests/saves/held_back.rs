//! What a backup from an unknown kiosk may not do by itself, and what a merge says beforehand.

use board::flash::FakeFlash;

use crate::fixtures::*;
use crate::records::*;

const ERASURES: Accept = Accept { erasures: true, term_end: false };
const TERM_END: Accept = Accept { erasures: false, term_end: true };

/// Someone's own computer, where Bea was erased, the term ended and another begun.
fn home() -> Store {
    let (_, mut home) = classroom();
    play(&mut home, pupil("1"), body("cb-01", 700, 1));
    home.edit(Edit::Erase(id("2"))).unwrap();
    home.edit(end_term("Trial")).unwrap();
    home.enroll(&[row("Al", "Ng", "3")], None).unwrap();
    home
}

#[test]
fn an_unknown_kiosk_erases_nobody_and_ends_no_term_however_often_it_is_merged() {
    let ((disk, mut ours), mut home) = (classroom(), home());
    for attempts in [1, 0] {
        let changes = merge_from(&mut ours, &mut home, Accept::default());
        assert_eq!(changes.held_erasures, ["Bea O'Brien (2)"]);
        assert_eq!(
            changes.held_term_end,
            Some(TermEnd { name: "Trial".into(), students: 2, later_records: 1 })
        );
        assert_eq!((changes.attempts, changes.erases.len(), changes.ends_term), (attempts, 0, None));
    }
    let ours = store(&disk).roll();
    assert_eq!(names(ours.class(None)), ["José Núñez", "Bea O'Brien"]);
    assert_eq!(ours.progress(pupil("1")).cumulative_score(["cb-01"]), 700);
}

#[test]
fn each_is_applied_only_by_its_own_acceptance() {
    let ((_, mut ours), mut home) = (classroom(), home());
    assert_eq!(merge_from(&mut ours, &mut home, ERASURES).erases, ["Bea O'Brien (2)"]);
    assert_eq!(names(ours.roll().class(None)), ["José Núñez"]);
    assert!(merge_from(&mut ours, &mut home, Accept::default()).held_term_end.is_some());

    let (_, mut ours) = classroom();
    assert_eq!(merge_from(&mut ours, &mut home, TERM_END).ends_term.unwrap().name, "Trial");
    assert_eq!(names(ours.roll().class(None)), ["Al Ng"]);
    assert_eq!(ours.roll().class_in(Term(1), None).len(), 2);
}

#[test]
fn a_restore_holds_them_back_too_unless_the_kiosk_has_nobody() {
    let bytes = home().backup(&[]).unwrap();
    let (backup, (_, mut used)) = (Backup::read(&bytes).unwrap(), classroom());
    assert_eq!(used.restore(&backup, Accept::default()).unwrap().held_erasures.len(), 1);
    assert_eq!(used.merge(&backup, Accept::default()).unwrap().held_erasures.len(), 1);
    assert_eq!(used.roll().class(None).len(), 2);

    let mut blank = store(&FakeFlash::default());
    blank.restore(&backup, Accept::default()).unwrap();
    assert_eq!(names(blank.roll().class(None)), ["Al Ng"]);
}

#[test]
fn a_kiosk_knows_the_one_that_it_was_set_up_from_but_not_the_other_way_round() {
    let (_, mut first) = classroom();
    let disk = FakeFlash::default();
    store(&disk).restore(&Backup::read(&first.backup(&[]).unwrap()).unwrap(), Accept::default()).unwrap();
    let mut second = store(&disk);
    first.edit(Edit::Erase(id("1"))).unwrap();
    second.edit(Edit::Erase(id("2"))).unwrap();
    assert_eq!(merge_from(&mut second, &mut first, Accept::default()).erases, ["José Núñez (1)"]);
    assert_eq!(merge_from(&mut first, &mut second, Accept::default()).held_erasures, ["Bea O'Brien (2)"]);
}

#[test]
fn a_preview_says_what_the_merge_then_does_and_writes_nothing() {
    let [(disk, mut ours), (_, mut theirs)] = [classroom(), classroom()];
    theirs.enroll(&[row("Al", "Ng", "3")], Some("AM")).unwrap();
    theirs.edit(Edit::Timing(pupil("1"), Timing::Untimed)).unwrap();
    theirs.edit(set_exam(&["10001"], 1)).unwrap();
    play(&mut theirs, pupil("2"), body("cb-01", 1, 1));
    let bytes = theirs.backup(&[]).unwrap();
    let (backup, steps) = (Backup::read(&bytes).unwrap(), disk.steps());
    let expected = Changes {
        // Two for each of three students, the timing, the exam and the attempt.
        records: 9,
        attempts: 1,
        students_added: vec!["Al Ng (3)".into()],
        students_changed: vec![("José Núñez (1)".into(), vec![Detail::Timing])],
        exams_changed: vec!["AM".into()],
        ..Changes::default()
    };
    assert_eq!(ours.preview_merge(&backup, Accept::default()), Ok(expected.clone()));
    assert_eq!(disk.steps(), steps);
    assert_eq!(ours.merge(&backup, Accept::default()), Ok(expected));
}

#[test]
fn another_person_under_the_same_id_is_left_out_and_named_but_a_new_name_is_taken() {
    let (_, mut ours) = classroom();
    let mut theirs = store_at(&FakeFlash::default(), 5);
    theirs.enroll(&[row("Bob", "Stone", "1"), row("Bea", "Walsh", "2")], None).unwrap();
    play(&mut theirs, pupil("1"), body("cb-01", 1, 1));
    let changes = merge_from(&mut ours, &mut theirs, Accept::ALL);
    assert_eq!(changes.clashes, [("José Núñez (1)".into(), "Bob Stone".into())]);
    assert_eq!(
        changes.students_changed,
        [("Bea O'Brien (2)".into(), vec![Detail::Name("Bea Walsh".into())])]
    );
    assert_eq!(
        (names(ours.roll().class(None)), ours.attempts().count()),
        (vec!["José Núñez".into(), "Bea Walsh".into()], 0)
    );
}

#[test]
fn a_student_enrolled_again_waits_with_their_erasure() {
    let [(_, mut ours), (_, mut theirs)] = [classroom(), classroom()];
    theirs.edit(Edit::Erase(id("2"))).unwrap();
    theirs.enroll(&[row("Bea", "O'Brien", "2")], Some("AM")).unwrap();
    for accept in [Accept::default(), ERASURES] {
        merge_from(&mut ours, &mut theirs, accept);
        assert_eq!(names(ours.roll().class(None)), ["José Núñez", "Bea O'Brien"]);
    }
    assert_eq!(ours.roll().class(None), theirs.roll().class(None));
}

#[test]
fn a_later_import_elsewhere_takes_no_badge_away_and_a_shared_badge_is_named() {
    let (_, mut ours) = classroom();
    ours.edit(Edit::Badge(id("1"), "CARD77".into())).unwrap();
    let mut theirs = store_at(&FakeFlash::default(), 5);
    theirs.enroll(&[row("José", "Núñez", "1"), row("Bea", "O'Brien", "2")], Some("AM")).unwrap();
    assert_eq!(merge_from(&mut ours, &mut theirs, Accept::default()).students_changed, []);
    assert_eq!(ours.roll().by_badge("CARD77").unwrap().id, id("1"));
    theirs.edit(Edit::Badge(id("2"), "CARD77".into())).unwrap();
    assert_eq!(merge_from(&mut ours, &mut theirs, Accept::default()).badges_shared.len(), 2);
}

#[test]
fn an_exam_column_that_gets_another_number_is_named() {
    let [(ours, _), (_, mut theirs)] = [classroom(), classroom()];
    theirs.edit(set_exam(&["21111"], 1)).unwrap();
    let mut ours = store_at(&ours, 5);
    ours.edit(set_exam(&["12222"], 1)).unwrap();
    ours.begin_exam(id("1"), "AM", job("12222")).unwrap();
    let sat = ExamJob { section: "AM".into(), number: 1, code: job("12222") };
    assert_eq!(merge_from(&mut ours, &mut theirs, Accept::default()).jobs_renumbered, [(sat, 2)]);
}

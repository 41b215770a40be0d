//! Which term an attempt belongs to, when its kiosk had missed the end of one.

use board::flash::FakeFlash;

use crate::fixtures::*;
use crate::records::*;

fn play_at(disk: &FakeFlash, minutes: i64, seed: u64) {
    let attempt = Change::Attempt(pupil("1"), body("cb-01", seed as u32, seed));
    store(disk).write(&[Draft::new(attempt, after_noon(minutes))]).unwrap();
}

fn terms_by_seed(disk: &FakeFlash) -> Vec<(u64, u32)> {
    let mut terms = Vec::from_iter(store(disk).attempts().map(|it| (it.body.seed, it.term.0)));
    terms.sort();
    terms
}

#[test]
fn an_attempt_lands_in_the_term_in_which_it_was_played() {
    let [(ended, _), (missed, _)] = [classroom(), classroom()];
    play_at(&missed, 10, 400);
    store_at(&ended, 20).edit(end_term("Fall")).unwrap();
    store_at(&ended, 21).enroll(&[row("José", "Núñez", "1")], None).unwrap();
    play_at(&missed, 30, 900);
    let mut kiosk = store(&missed);
    assert_eq!(merge_from(&mut kiosk, &mut store(&ended), Accept::ALL).attempts_moved, 1);
    assert_eq!(kiosk.progress(pupil("1")).cumulative_score(["cb-01"]), 900);
    let fall = kiosk.roll().history_in(Term(1), pupil("1")).map(|it| it.score).collect::<Vec<_>>();
    assert_eq!(fall, [400]);
    merge_from(&mut store(&ended), &mut kiosk, Accept::default());
    for disk in [ended, missed] {
        assert_eq!(terms_by_seed(&disk), [(400, 1), (900, 2)]);
    }
}

#[test]
fn no_wrong_clock_moves_an_attempt_that_the_term_was_ended_with() {
    let [(ended, _), (fast, _)] = [classroom(), classroom()];
    play_at(&ended, 500, 1);
    play_at(&fast, 500, 2);
    merge(&mut store(&ended), &journal(&fast)).unwrap();
    store_at(&ended, 20).edit(end_term("Fall")).unwrap();
    assert_eq!(terms_by_seed(&ended), [(1, 1), (2, 1)]);
}

#[test]
fn a_term_ended_on_a_clock_that_was_reset_moves_nothing() {
    let [(ended, _), (other, _)] = [classroom(), classroom()];
    play_at(&other, 0, 1);
    store_at(&ended, -29_000_000).edit(end_term("Fall")).unwrap();
    merge(&mut store(&ended), &journal(&other)).unwrap();
    assert_eq!(terms_by_seed(&ended), [(1, 1)]);
}

#[test]
fn an_attempt_of_a_later_term_from_the_record_store_ends_no_term() {
    let [(_, mut ahead), (_, mut behind)] = [classroom(), classroom()];
    ahead.edit(end_term("Fall")).unwrap();
    play(&mut ahead, pupil("1"), body("cb-01", 1, 1));
    let roll = ahead.roll();
    let record = roll.attempt_record(roll.history(pupil("1")).next().unwrap()).unwrap();
    assert_eq!(behind.absorb("store", &record).unwrap().added, 1);
    assert_eq!((behind.roll().term(), behind.roll().class(None).len()), (Term(1), 2));
}

#[test]
fn a_term_is_found_by_its_name_in_any_case_or_by_its_number() {
    let (_, mut kiosk) = classroom();
    for name in ["Fall", "fall", "1"] {
        kiosk.edit(end_term(name)).unwrap();
        play(&mut kiosk, Student::Guest, body("cb-01", 1, 1));
    }
    let found = ["FALL ", "1", "2", "term 4", "Spring"].map(|name| kiosk.roll().terms_called(name));
    assert_eq!(found, [&[Term(1), Term(2)][..], &[Term(3)], &[Term(2)], &[Term(4)], &[]]);
}

#[test]
fn an_unknown_kiosk_neither_brings_forward_nor_renames_an_end() {
    let [(roll, _), (played, _), (sooner, _), (later, _)] = [(); 4].map(|()| classroom());
    store_at(&sooner, 5).edit(end_term("Trial")).unwrap();
    play_at(&played, 10, 1);
    store_at(&roll, 20).edit(end_term("Fall")).unwrap();
    store_at(&later, 30).edit(end_term("Oops")).unwrap();
    let held = [&played, &sooner, &later].map(|disk| {
        merge_from(&mut store(&roll), &mut store(disk), Accept::default()).held_term_end.map(|end| end.name)
    });
    assert_eq!(held, [None, Some("Trial".into()), None]);
    assert_eq!((terms_by_seed(&roll), store(&roll).roll().term_name(Term(1))), (vec![(1, 1)], "Fall".into()));
}

#[test]
fn a_mark_that_moves_to_a_term_whose_roster_lacks_its_student_is_in_that_terms_gradebook() {
    let [(ended, _), (missed, _)] = [classroom(), classroom()];
    store_at(&ended, 20).edit(end_term("Fall")).unwrap();
    play_at(&missed, 30, 900);
    merge_from(&mut store(&ended), &mut store(&missed), Accept::default());
    let roll = store(&ended).roll();
    let book =
        export::gradebook(&roll, export::Columns::Levels(&[]), &roll.marked_class(Term(2), None)).unwrap();
    assert!(roll.class(None).is_empty() && book.ends_with(b",90\r\n"), "{}", String::from_utf8_lossy(&book));
}

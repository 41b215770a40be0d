//! Rosters, finding a student, terms and erasure.

use board::flash::{FakeFlash, SCRATCH_FILE};

use crate::fixtures::*;
use crate::records::*;

fn counts(report: Result<Enrollment, SaveError>) -> (usize, usize, usize) {
    let report = report.unwrap();
    (report.added, report.updated, report.unchanged)
}

#[test]
fn importing_again_updates_and_writes_only_what_changed() {
    let (disk, mut store) = classroom();
    store.edit(Edit::Badge(id("2"), "B2".into())).unwrap();
    let steps = disk.steps();
    let same = [row(" José ", "Núñez", "1"), row("Bea", "O'Brien", "2")];
    assert_eq!(counts(store.enroll(&same, Some("AM"))), (0, 0, 2));
    assert_eq!(disk.steps(), steps);

    let changed = [row("José", "Núñez", "1"), row("Bea", "Abbott", "2"), row("José", "Núñez", "3")];
    assert_eq!(counts(store.enroll(&changed, Some("AM"))), (1, 1, 1));
    assert_eq!(names(store.roll().class(Some("AM"))), ["Bea Abbott", "José Núñez", "José Núñez"]);
    assert_eq!(store.roll().profile(id("2")).unwrap().badge, "B2");
}

#[test]
fn an_id_is_the_same_without_its_leading_zeros_or_capitals() {
    assert_eq!(id("0042"), id(" 42"));
    assert_eq!(id("Ada@School.edu"), id("ada@school.edu"));
    assert_ne!(id("0a1"), id("a1"));
    let (_, mut store) = classroom();
    let refused = refusal(store.enroll(&[row("Al", "Ng", "7"), row("Di", "Wu", "007")], None));
    assert_eq!(refused.to_string(), "Al Ng and Di Wu have the same id, 007");
    assert_eq!(store.roll().class(None).len(), 2);
}

#[test]
fn a_file_decides_only_the_sections_that_it_names() {
    let (_, mut store) = classroom();
    let in_section = |section: &str, row| RosterRow { sections: vec![section.into()], ..row };
    let (jose, bea) = (row("José", "Núñez", "1"), row("Bea", "O'Brien", "2"));
    store.enroll(std::slice::from_ref(&jose), Some("Night")).unwrap();
    let file = [in_section("PM", jose), in_section("AM", bea.clone()), in_section("PM", bea)];
    assert_eq!(counts(store.enroll(&file, None)), (0, 2, 0));
    let roll = store.roll();
    assert_eq!(roll.profile(id("1")).unwrap().sections, ["Night", "PM"]);
    assert_eq!(roll.profile(id("2")).unwrap().sections, ["AM", "PM"]);
    assert_eq!(roll.sections(), ["AM", "Night", "PM"]);
    store.edit(Edit::Section { student: id("1"), section: "Night".into(), member: false }).unwrap();
    assert_eq!(store.roll().sections(), ["AM", "PM"]);
}

#[test]
fn a_list_of_bare_names_keeps_namesakes_apart_and_agrees_between_kiosks() {
    let list = [row("Al", "Ng", ""), row("Al", "Ng", ""), row("bea", "o'brien", "")];
    let [(_, mut first), (disk, mut second)] = [classroom(), classroom()];
    assert_eq!(counts(first.enroll(&list, Some("AM"))), (2, 1, 0));
    assert_eq!(counts(first.enroll(&list, Some("AM"))), (0, 0, 3));
    assert_eq!(first.roll().profile(id("2")).unwrap().school_id, "2");
    second.enroll(&list, Some("AM")).unwrap();
    merge(&mut first, &journal(&disk)).unwrap();
    assert_eq!(first.roll().class(None).len(), 4);
    assert_eq!(counts(first.enroll(&list[..1], Some("PM"))), (1, 0, 0));
}

#[test]
fn a_student_who_adds_their_own_name_gets_an_id_of_their_own() {
    let (_, mut store) = classroom();
    let [first, second] = [(); 2].map(|()| store.add_student("Cher", "", None).unwrap());
    assert_ne!(first, second);
    store.add_student("Al\n", "Zed", None).unwrap();
    assert_eq!(names(store.roll().class(None)), ["Cher", "Cher", "José Núñez", "Bea O'Brien", "Al Zed"]);
    assert_eq!(refusal(store.add_student(" ", "\t", None)), Refusal::NoName);
    assert_eq!(refusal(store.add_student(&"x".repeat(201), "", None)), Refusal::TooLong);
}

#[test]
fn search_ignores_case_accents_punctuation_and_the_order_of_words() {
    let roll = classroom().1.roll();
    for words in ["jose", "NUÑ", "nunez jo", "Núñez, José"] {
        assert_eq!(names(roll.search(words)), ["José Núñez"], "{words}");
    }
    assert_eq!(names(roll.search("obri")), ["Bea O'Brien"]);
    assert_eq!((roll.search("").len(), roll.search("jose brien").len()), (2, 0));
}

#[test]
fn a_badge_is_a_badge_code_or_else_a_school_id_and_never_a_guess() {
    let (_, mut store) = classroom();
    store.edit(Edit::Badge(id("1"), "Ab-9".into())).unwrap();
    let found = |store: &Store, code| store.roll().by_badge(code).map(|profile| profile.id);
    assert_eq!(found(&store, "aB-9\r\n"), Some(id("1")));
    assert_eq!(found(&store, "0002"), Some(id("2")));
    assert_eq!((found(&store, ""), found(&store, "3")), (None, None));
    assert_eq!(
        refusal(store.edit(Edit::Badge(id("2"), "ab-9".into()))),
        Refusal::BadgeTaken("José Núñez".into())
    );
    // Only a merge can give two students one badge.
    let (disk, mut other) = classroom();
    other.enroll(&[RosterRow { badge: "AB-9".into(), ..row("Al", "Ng", "3") }], None).unwrap();
    merge(&mut store, &journal(&disk)).unwrap();
    assert_eq!(found(&store, "Ab-9"), None);
}

#[test]
fn ending_a_term_clears_the_screens_and_keeps_the_exports() {
    let (disk, mut kiosk) = classroom();
    play(&mut kiosk, pupil("1"), body("cb-01", 900, 1));
    play(&mut kiosk, Student::Guest, body("cb-01", 900, 2));
    for edit in [Edit::Timing(pupil("1"), Timing::Untimed), set_exam(&["10001"], 1), end_term("Fall")] {
        kiosk.edit(edit).unwrap();
    }
    assert_eq!(refusal(kiosk.edit(end_term("Again"))), Refusal::EmptyTerm);
    let roll = kiosk.roll();
    assert!(roll.search("").is_empty() && roll.by_badge("1").is_none() && roll.exam("AM").is_none());
    assert_eq!([roll.progress(pupil("1")), roll.progress(Student::Guest)], <[Progress; 2]>::default());

    assert_eq!(counts(kiosk.enroll(&[row("José", "Núñez", "1")], Some("PM"))), (1, 0, 0));
    play(&mut kiosk, pupil("1"), body("cb-01", 300, 3));
    let roll = store(&disk).roll();
    assert_eq!(roll.progress(pupil("1")).cumulative_score(["cb-01"]), 300);
    assert_eq!(roll.student_settings(pupil("1")).timing, Timing::Untimed);
    assert_eq!(Vec::from_iter(roll.attempts().map(|it| roll.term_name(it.term))), ["Fall", "Fall", "Term 2"]);
    let level = LevelInfo { id: "cb-01".into(), skills: vec![] };
    let fall = roll.grid(&roll.class_in(Term(1), Some("AM")), &[level]);
    assert_eq!(Vec::from_iter(fall.iter().map(|row| row.cells[0].map(|it| it.percent))), [Some(90), None]);
}

#[test]
fn kiosks_that_each_end_the_term_agree_however_busy_they_were() {
    let [(_, mut quiet), (busy_disk, mut busy)] = [classroom(), classroom()];
    (0..20).for_each(|seed| play(&mut busy, Student::Guest, body("cb-01", 1, seed)));
    quiet.edit(end_term("Fall")).unwrap();
    busy.edit(end_term("Fall")).unwrap();
    play(&mut quiet, Student::Guest, body("cb-02", 1, 20));
    merge(&mut quiet, &journal(&busy_disk)).unwrap();
    assert_eq!(quiet.roll().terms(), [Term(1), Term(2)]);
    assert_eq!(Vec::from_iter(quiet.progress(Student::Guest).levels().map(|it| it.0)), ["cb-02"]);
}

#[test]
fn erasing_reaches_every_file_and_no_merge_undoes_it() {
    let (disk, mut kiosk) = classroom();
    play(&mut kiosk, pupil("2"), body("cb-01", 1, 1));
    let attempts = Vec::from_iter(kiosk.attempts().map(|it| it.uuid));
    kiosk.edit(Edit::Acknowledge { remote: "store".into(), attempts: attempts.clone() }).unwrap();
    let before = journal(&disk);
    let scraps = ["damaged-0badf00d", SCRATCH_FILE, "sync-state"].map(|name| (name.into(), before.clone()));
    let disk =
        FakeFlash::with_files(disk.files().into_iter().chain(scraps).chain([("board.toml".into(), vec![])]));
    let mut kiosk = store(&disk);
    kiosk.edit(Edit::Erase(id("2"))).unwrap();
    assert_eq!(Vec::from_iter(disk.files().into_keys()), ["board.toml", A, B, "journal-length"]);

    assert_eq!(merge(&mut kiosk, &before).unwrap().records, 0);
    assert_eq!(refusal(kiosk.edit(Edit::UnlockAll(pupil("2"), true))), Refusal::Erased);
    assert!(!any_file_holds(&disk, "Brien") && !contains(&journal(&disk), attempts[0].as_bytes()));
    assert_eq!(names(store(&disk).roll().class(None)), ["José Núñez"]);
}

#[test]
fn erasing_removes_damaged_files_from_a_real_folder() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(board::flash::Directory::new(folder.path()));
    let student = store.add_student("Al", "Ng", None).unwrap();
    std::fs::write(folder.path().join("damaged-1"), "Al Ng").unwrap();
    store.edit(Edit::Erase(student)).unwrap();
    assert!(!folder.path().join("damaged-1").exists());
}

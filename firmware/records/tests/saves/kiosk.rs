//! `Saves`, as the screens use it.

use std::sync::mpsc;

use board::flash::{Cause, FakeFlash, Memory};

use crate::fixtures::*;
use crate::records::*;

const GUEST: Student = Student::Guest;

fn failed_because(saves: &Saves, ticket: Ticket) -> Cause {
    saves.flush();
    match saves.status(ticket) {
        SaveStatus::Failed(SaveError::Flash(error)) => error.cause,
        other => panic!("{other:?}"),
    }
}

#[test]
fn progress_takes_each_best_on_its_own_and_outlives_a_restart() {
    let disk = FakeFlash::default();
    let saves = open(&disk);
    for (level, score, stars, accuracy, trips) in [
        ("cb-01", 1500, 2, 100, 0),
        ("cb-02", 900, 1, 70, 2),
        ("cb-01", 1850, 3, 85, 1),
        ("tbo-11", 10_000, 3, 100, 0),
        ("cb-01", 400, 1, 55, 3),
    ] {
        let attempt =
            AttemptBody { stars, accuracy, trips, finished_in_time: score > 1000, ..body(level, score, 0) };
        saves.save_attempt(GUEST, attempt);
    }
    saves.save_attempt(ADA, body("cb-03", 2000, 0));
    saves.mark_seen(GUEST, Walkthrough::Build);
    let at_once = saves.progress(GUEST);
    drop(saves);

    let progress = open(&disk).progress(GUEST);
    assert_eq!(progress, at_once);
    let level = progress.level("cb-01").unwrap();
    assert_eq!((level.attempts, level.best_score, level.best_stars), (3, 1850, 3));
    assert_eq!((level.best_accuracy, level.fewest_trips), (100, 0));
    assert!(level.ever_finished_in_time);
    assert!(!progress.level("cb-02").unwrap().ever_finished_in_time);
    assert_eq!(progress.last_played(), Some("cb-01"));
    assert_eq!(progress.cumulative_score(["cb-01", "cb-02", "cb-03"]), 2750);
    assert!(progress.has_seen(Walkthrough::Build));
    assert!(!progress.has_seen(Walkthrough::Diagnose));
    assert!(!open(&disk).progress(ADA).has_seen(Walkthrough::Build));
}

#[test]
fn the_worker_wakes_the_kiosk_once_the_attempt_is_durable() {
    let disk = FakeFlash::default();
    let (wake, woken) = mpsc::channel();
    let saves = Saves::open(disk.clone(), move || wake.send(()).unwrap());
    let ticket = saves.save_attempt(GUEST, body("cb-01", 1, 5));
    woken.recv().unwrap();
    assert_eq!(saves.status(ticket), SaveStatus::Saved);
    for left in disk.after_power_cut() {
        assert_eq!(seeds_after_restart(&left), [5]);
    }
}

#[test]
fn a_full_disk_fails_the_save_and_the_next_one_carries_it() {
    let disk = folder(1, 0);
    let saves = open(&disk);
    disk.set_capacity(Some(2 * journal(&disk).len() + 30));
    let first = saves.save_attempt(GUEST, body("cb-02", 700, 1));
    assert_eq!(failed_because(&saves, first), Cause::Full);
    assert_eq!(saves.progress(GUEST).cumulative_score(["cb-02"]), 700);
    assert_eq!(seeds(saves.attempts()), [0, 1]);

    disk.set_capacity(None);
    saves.save_attempt(GUEST, body("cb-03", 800, 2));
    saves.flush();
    assert_eq!((saves.status(first), saves.failure()), (SaveStatus::Saved, None));
    assert_eq!(seeds_after_restart(&disk), [0, 1, 2]);
}

#[test]
fn a_read_only_folder_still_shows_progress_and_a_retry_saves() {
    for rotten in [false, true] {
        let disk = folder(2, 0);
        if rotten {
            disk.rot(A, 0);
        }
        disk.set_read_only(true);
        let saves = open(&disk);
        assert!(matches!(saves.take_notices()[..], [Notice::CannotWrite(_)]));
        assert_eq!(seeds(saves.attempts()), [0, 1]);
        let ticket = saves.save_attempt(GUEST, body("cb-01", 1, 2));
        assert_eq!(failed_because(&saves, ticket), Cause::ReadOnly);

        disk.set_read_only(false);
        saves.retry();
        saves.flush();
        assert_eq!(saves.status(ticket), SaveStatus::Saved);
        assert_eq!(seeds_after_restart(&disk), [0, 1, 2]);
    }
}

#[test]
fn an_oversized_attempt_fails_alone() {
    let saves = Saves::open(Memory::default(), || {});
    let huge = saves.save_attempt(GUEST, body(&"x".repeat(MAX_RECORD_BYTES), 1, 1));
    let next = saves.save_attempt(GUEST, body("cb-01", 1, 2));
    saves.flush();
    assert_eq!(saves.status(huge), SaveStatus::Failed(SaveError::RecordTooLarge));
    assert_eq!(saves.status(next), SaveStatus::Saved);
}

#[test]
fn the_latest_setting_wins_and_a_slider_leaves_one_record() {
    let disk = FakeFlash::default();
    disk.set_read_only(true);
    let saves = open(&disk);
    let with_volume = |volume| Settings { volume, ..Settings::default() };
    (0..=200).for_each(|volume| saves.set_settings(with_volume(volume)));
    assert_eq!(saves.settings(), with_volume(100));
    saves.flush();
    disk.set_read_only(false);
    drop(saves);
    assert!(journal(&disk).len() < 36 + 2 * 64);

    assert_eq!(open(&disk).settings(), with_volume(100));
    open(&disk).set_settings(with_volume(20));
    assert_eq!(open(&disk).settings(), with_volume(20));
}

#[test]
fn an_idle_kiosk_writes_nothing() {
    let disk = FakeFlash::default();
    drop(open(&disk));
    assert_eq!(disk.steps(), 0);

    open(&disk).mark_seen(GUEST, Walkthrough::Build);
    let steps = disk.steps();
    let saves = open(&disk);
    saves.mark_seen(GUEST, Walkthrough::Build);
    saves.set_settings(saves.settings());
    saves.retry();
    drop(saves);
    assert_eq!(disk.steps(), steps);
}

#[test]
fn time_is_trusted_only_on_evidence_and_never_orders_the_records() {
    let disk = FakeFlash::default();
    let hour = |hours: u64| NOON.unix_ms + hours * 3_600_000;
    let cases = [
        (hour(5), Evidence::None, false),
        (1000, Evidence::HardwareClock, false),
        (hour(6), Evidence::HardwareClock, true),
        (hour(1), Evidence::Synchronized, false),
        (hour(2), Evidence::HardwareClock, false),
        (hour(3), Evidence::Synchronized, true),
    ];
    for (unix_ms, evidence, _) in cases {
        let clock = move || ClockReading { unix_ms, evidence };
        Saves::start(store(&disk).with_clock(clock), || {}).save_attempt(GUEST, body("cb-01", 1, 0));
    }
    let saves = open(&disk);
    let times: Vec<_> = saves.attempts().map(|attempt| attempt.time).collect();
    assert_eq!(times, cases.map(|(unix_ms, _, trusted)| Timestamp { unix_ms, trusted }));
    let first = saves.progress(GUEST).level("cb-01").unwrap().first_completed;
    assert_eq!(first.unix_ms, hour(5));
}

#[test]
fn the_worker_tries_a_failed_save_again_by_itself_and_wakes_the_kiosk() {
    let disk = FakeFlash::default();
    disk.set_read_only(true);
    let (wake, woken) = mpsc::channel();
    let saves = Saves::open(disk.clone(), move || wake.send(()).unwrap());
    let ticket = saves.save_attempt(GUEST, body("cb-01", 1, 5));
    woken.recv().unwrap();
    assert!(matches!(saves.status(ticket), SaveStatus::Failed(_)));
    disk.set_read_only(false);
    woken.recv().unwrap();
    assert_eq!(saves.status(ticket), SaveStatus::Saved);
    assert_eq!(seeds_after_restart(&disk), [5]);
}

#[test]
fn a_refresh_picks_up_another_process_and_is_silent_otherwise() {
    let disk = FakeFlash::default();
    let (wake, woken) = mpsc::channel();
    let saves = Saves::open(disk.clone(), move || wake.send(()).unwrap());
    let refresh_is_news = || {
        let (revision, steps) = (saves.roll().revision(), disk.steps());
        saves.refresh();
        saves.flush();
        assert_eq!(disk.steps(), steps);
        let is_news = saves.roll().revision() > revision;
        assert_eq!(woken.try_iter().count(), usize::from(is_news));
        is_news
    };
    assert!(!refresh_is_news());
    for (school_id, enrolled) in [("1", 1), ("2", 2)] {
        store(&disk).enroll(&[row("Al", "Ng", school_id)], None).unwrap();
        assert!(refresh_is_news());
        assert_eq!(saves.roll().class(None).len(), enrolled);
        assert!(!refresh_is_news());
    }
    store(&disk).edit(Edit::Erase(id("1"))).unwrap();
    assert!(refresh_is_news());
    assert!(!saves.roll().is_enrolled(id("1")));
}

#[test]
fn changes_count_before_they_are_saved_and_only_once_after_another_process_has_written() {
    let (disk, mut command) = classroom();
    let saves = open(&disk);
    let before = saves.roll();
    command.edit(Edit::Timing(pupil("1"), Timing::Untimed)).unwrap();
    play(&mut command, pupil("1"), body("cb-02", 10, 1));
    disk.set_read_only(true);
    saves.edit(Edit::Timing(pupil("1"), Timing::ExtraPercent(50))).unwrap();
    let Change::Attempt(student, with_a_mistake) = attempt(pupil("1"), 2, 0).change else { unreachable!() };
    saves.save_attempt(student, with_a_mistake);
    let (newcomer, _) = saves.add_student("Cy", "Diaz", None).unwrap();
    saves.edit(Edit::Erase(id("2"))).unwrap();
    saves.flush();
    assert_eq!(names(saves.roll().class(None)), ["Cy Diaz", "José Núñez"]);
    assert_eq!(names(before.class(None)), ["José Núñez", "Bea O'Brien"]);

    disk.set_read_only(false);
    saves.retry();
    saves.flush();
    let roll = saves.roll();
    assert!(roll.is_enrolled(newcomer) && !any_file_holds(&disk, "Brien"));
    assert_eq!(roll.student_settings(pupil("1")).timing, Timing::ExtraPercent(50));
    assert_eq!(roll.mistake_counts(pupil("1"))["padding"], 1);
    assert_eq!(shared_view(&roll), shared_view(&store(&disk).roll()));
}

#[test]
fn an_attempt_that_is_written_after_news_takes_its_place_after_it() {
    let (disk, mut command) = classroom();
    let saves = open(&disk);
    (1..4).for_each(|seed| play(&mut command, ADA, body("cb-02", 10, seed)));
    saves.save_attempt(ADA, body("cb-01", 10, 4));
    saves.flush();
    assert_eq!(saves.progress(ADA).last_played(), Some("cb-01"));
    assert_eq!(shared_view(&saves.roll()), shared_view(&store(&disk).roll()));
    assert_eq!(saves.progress(ADA), store(&disk).progress(ADA));
}

#[test]
fn handing_the_breaker_to_the_screen_outlives_a_restart() {
    let disk = FakeFlash::default();
    assert!(!open(&disk).settings().screen_breaker);
    open(&disk).set_settings(Settings { screen_breaker: true, ..Settings::default() });
    assert!(open(&disk).settings().screen_breaker);
}

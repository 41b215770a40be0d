//! Cuts the power at every step of enrolling, merging, erasing and restoring, with every outcome.

use board::flash::{FakeFlash, SCRATCH_FILE};

use crate::fixtures::*;
use crate::records::*;

/// Every disk that a cut during `change` can leave, and whether the change had been called done.
fn cuts(
    start: &FakeFlash,
    without_sync: &str,
    change: impl Fn(&mut Store) -> bool,
) -> impl Iterator<Item = (FakeFlash, bool)> {
    let mut is_finished = false;
    let cut_after = move |steps| {
        let disk = (!is_finished).then(|| FakeFlash::with_files(start.files()))?;
        disk.ignore_syncs_of(without_sync);
        disk.halt_after(steps);
        let done = change(&mut store(&disk));
        is_finished = !disk.has_halted();
        Some(Vec::from_iter(disk.after_power_cut().map(|left| (left, done))))
    };
    (0..).map_while(cut_after).flatten()
}

#[test]
fn a_change_that_was_called_done_survives_and_one_that_was_not_can_be_made_again() {
    let (start, mut kiosk) = classroom();
    kiosk.edit(set_exam(&["10001"], 1)).unwrap();
    type Case = (fn(&mut Store) -> bool, fn(&Roll) -> bool);
    let cases: [Case; 4] = [
        (
            |store| store.enroll(&[row("Al", "Ng", "3"), row("Di", "Wu", "4")], Some("AM")).is_ok(),
            |roll| roll.class(Some("AM")).len() == 4,
        ),
        (
            |store| store.edit(Edit::Timing(pupil("1"), Timing::Untimed)).is_ok(),
            |roll| roll.student_settings(pupil("1")).timing == Timing::Untimed,
        ),
        (
            |store| store.begin_exam(id("1"), "AM", job("10001")).is_ok(),
            |roll| roll.exam_standing(id("1"), "AM")[0].tries_used == 1,
        ),
        (|store| store.edit(end_term("Fall")).is_ok(), |roll| roll.term() == Term(2)),
    ];
    for (change, holds) in cases {
        for (left, done) in cuts(&start, "", change) {
            let mut kiosk = store(&left);
            assert!(holds(&kiosk.roll()) || !done);
            change(&mut kiosk);
            assert!(holds(&kiosk.roll()) && kiosk.roll().profile(id("2")).is_some());
        }
    }
}

/// Whether Bea is either still on the roster or gone from every file, after a cut in her erasure
/// and another in the recovery. Her profile runs into the last block, which a cut can ruin, and
/// begins with her name in the block before.
fn erasing_is_all_or_nothing(without_sync: &str) -> bool {
    let disk = folder(1, 3700);
    let columns = vec![("Note".into(), "x".repeat(400))];
    store(&disk).enroll(&[RosterRow { columns, ..row("Bea", "O'Brien", "2") }], None).unwrap();
    let start =
        FakeFlash::with_files(disk.files().into_iter().chain([("damaged-1".into(), b"O'Brien".into())]));
    let mut erased = cuts(&start, without_sync, |store| store.edit(Edit::Erase(id("2"))).is_ok());
    erased.all(|(left, done)| {
        !(done && any_file_holds(&left, "Brien"))
            && cuts(&left, "", |_| true).all(|(left, _)| {
                let roll = store(&left).roll();
                let is_gone = roll.is_erased(id("2")) && !any_file_holds(&left, "Brien");
                seeds(roll.attempts()) == [0] && (is_gone || !done && roll.is_enrolled(id("2")))
            })
    })
}

#[test]
fn no_cut_while_erasing_or_recovering_leaves_a_scrap_of_an_erased_student() {
    assert!(erasing_is_all_or_nothing(""));
}

#[test]
fn erasing_fails_its_test_when_a_sync_is_taken_out() {
    assert!(!erasing_is_all_or_nothing(SCRATCH_FILE));
    let (start, _) = classroom();
    let mut erased = cuts(&start, ".", |store| store.edit(Edit::Erase(id("2"))).is_ok());
    assert!(erased.any(|(left, done)| done && any_file_holds(&left, "Brien")));
}

/// All that a change may touch: the records, the settings, the shelf and the other files.
fn everything(disk: &FakeFlash) -> String {
    let roll = store(disk).roll();
    assert_eq!(alerts(&roll), [""; 0]);
    let shelf = shelf::Shelf::new(disk.clone()).read().unwrap();
    let mut files = disk.files();
    files.retain(|name, _| name.starts_with("board"));
    let attempts = seeds(roll.attempts());
    let (class, settings, has_pin) = (roll.class(None), roll.settings(), roll.has_pin(PinHolder::Instructor));
    format!("{class:?} {attempts:?} {settings:?} {has_pin} {:?} {:?} {files:?}", shelf.packs, shelf.keys)
}

/// Cuts the power at every step, and again at every step of the recovery if `twice`. Then fills the disk at every size.
fn assert_whole_or_not_at_all(start: &FakeFlash, twice: bool, change: impl Fn(&mut Store) -> bool) {
    let fresh = || FakeFlash::with_files(start.files());
    let (before, finished) = (everything(&fresh()), fresh());
    assert!(change(&mut store(&finished)));
    let after = everything(&finished);
    assert_ne!(before, after);
    let check = |left: &FakeFlash, done: bool| {
        let found = everything(left);
        assert!(found == after || (!done && found == before), "half done: {found}");
    };
    for (left, done) in cuts(start, "", &change) {
        if twice {
            for (left, _) in cuts(&left, "", |_| true) {
                check(&left, done);
            }
        }
        check(&left, done);
    }

    let size = |disk: &FakeFlash| disk.files().values().map(Vec::len).sum::<usize>();
    for capacity in (size(start)..size(&finished) + 200).step_by(37) {
        let disk = fresh();
        disk.set_capacity(Some(capacity));
        let done = change(&mut store(&disk));
        assert_eq!(&everything(&disk), if done { &after } else { &before });
        assert!(
            done || disk.files().get(A) == start.files().get(A) || start.files().is_empty(),
            "the room is given back"
        );
    }
}

/// A backup of several blocks, with a setting, a pack and a file.
fn rich_backup() -> Vec<u8> {
    let (disk, mut original) = classroom();
    original.enroll(&[row("Al", "Ng", "3")], Some("AM")).unwrap();
    original.write(&[attempt(pupil("1"), 50, 4000), attempt(pupil("2"), 51, 10)]).unwrap();
    original.write(&[draft(Change::Setting(Setting::Muted(true)))]).unwrap();
    let mut shelf = shelf::Shelf::new(disk);
    shelf.install(b"a pack", |_| true).unwrap();
    let files = [shelf.files().unwrap(), vec![("board.toml".into(), b"new".into())]].concat();
    original.backup(&Vec::from_iter(files.iter().map(|(name, bytes)| BackupFile { name, bytes }))).unwrap()
}

#[test]
fn a_roster_import_happens_whole_or_not_at_all() {
    let rows = Vec::from_iter((10..30).map(|number| row("Al", &format!("Ng{number}"), &number.to_string())));
    assert_whole_or_not_at_all(&classroom().0, true, |store| store.enroll(&rows, Some("AM")).is_ok());
}

#[test]
fn a_merge_happens_whole_or_not_at_all() {
    let bytes = rich_backup();
    let backup = Backup::read(&bytes).unwrap();
    assert_whole_or_not_at_all(&folder(2, 10), true, |store| store.merge(&backup, Accept::ALL).is_ok());
}

#[test]
fn a_merge_that_erases_happens_whole_or_not_at_all() {
    let (_, mut other) = classroom();
    play(&mut other, pupil("1"), body("cb-01", 1, 1));
    other.edit(Edit::Erase(id("2"))).unwrap();
    let bytes = other.backup(&[]).unwrap();
    let backup = Backup::read(&bytes).unwrap();
    assert_whole_or_not_at_all(&classroom().0, false, |store| store.merge(&backup, Accept::ALL).is_ok());
}

#[test]
fn a_restore_happens_whole_or_not_at_all() {
    let bytes = rich_backup();
    let backup = Backup::read(&bytes).unwrap();
    let used = FakeFlash::with_files(
        folder(2, 10).files().into_iter().chain([("board.toml".into(), b"old".into())]),
    );
    for (start, twice) in [(FakeFlash::default(), false), (used, true)] {
        assert_whole_or_not_at_all(&start, twice, |store| store.restore(&backup, Accept::ALL).is_ok());
    }
}

#[test]
fn setting_a_kiosk_up_happens_whole_or_not_at_all() {
    let bytes = rich_backup();
    let backup = Backup::read(&bytes).unwrap();
    let set_up = |backup| SetUp {
        backup,
        pin: "0042".parse().ok(),
        keys: vec![shelf::TrustedKey { key: [7; 32], name: "school".into() }],
        files: vec![("board.toml".into(), b"newest".into())],
    };
    assert_whole_or_not_at_all(&FakeFlash::default(), false, |store| store.set_up(set_up(None)).is_ok());

    let (disk, mut kiosk) = classroom();
    kiosk.set_up(set_up(Some((&backup, Accept::ALL)))).unwrap();
    let shelf = shelf::Shelf::new(disk.clone()).read().unwrap();
    assert_eq!((shelf.packs, shelf.keys.len()), (vec![b"a pack".to_vec()], 1));
    assert_eq!(disk.files()["board.toml"], b"newest");
    assert_eq!(store(&disk).check_pin(PinHolder::Instructor, "0042", Default::default()), PinCheck::Right);
}

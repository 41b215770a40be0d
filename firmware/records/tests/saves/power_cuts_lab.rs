//! Cuts the power at every step of enrolling, erasing and restoring, with every outcome.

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
    type Case = (fn(&mut Store) -> bool, fn(&Lab) -> bool);
    let cases: [Case; 4] = [
        (
            |store| store.enroll(&[row("Al", "Ng", "3"), row("Di", "Wu", "4")], Some("AM")).is_ok(),
            |lab| lab.class(Some("AM")).len() == 4,
        ),
        (
            |store| store.edit(Edit::Timing(pupil("1"), Timing::Untimed)).is_ok(),
            |lab| lab.student_settings(pupil("1")).timing == Timing::Untimed,
        ),
        (
            |store| store.begin_exam(id("1"), "AM", job("10001")).is_ok(),
            |lab| lab.exam_standing(id("1"), "AM")[0].tries_used == 1,
        ),
        (|store| store.edit(end_term("Fall")).is_ok(), |lab| lab.term() == Term(2)),
    ];
    for (change, holds) in cases {
        for (left, done) in cuts(&start, "", change) {
            let mut kiosk = store(&left);
            assert!(holds(&kiosk.lab()) || !done);
            change(&mut kiosk);
            assert!(holds(&kiosk.lab()) && kiosk.lab().profile(id("2")).is_some());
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
                let lab = store(&left).lab();
                let is_gone = lab.is_erased(id("2")) && !any_file_holds(&left, "Brien");
                seeds(lab.attempts()) == [0] && (is_gone || !done && lab.is_enrolled(id("2")))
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

#[test]
fn no_cut_while_restoring_loses_what_was_there_and_restoring_again_finishes() {
    let (_, mut original) = classroom();
    original.write(&[attempt(pupil("1"), 50, 4000), draft(Change::Setting(Setting::Muted(true)))]).unwrap();
    let bytes = original.backup(&[BackupFile { name: "board.toml", bytes: b"new" }]).unwrap();
    let backup = Backup::read(&bytes).unwrap();
    let used = FakeFlash::with_files(
        folder(2, 10).files().into_iter().chain([("board.toml".into(), b"old".into())]),
    );
    for (start, own) in [(FakeFlash::default(), &[][..]), (used, &[0, 1])] {
        for (left, done) in cuts(&start, "", |store| store.restore(&backup, Accept::default()).is_ok()) {
            let mut kiosk = store(&left);
            assert!(seeds(kiosk.attempts()).starts_with(own));
            assert!(own.is_empty() || left.files().values().any(|bytes| bytes == b"old"));
            if !done {
                kiosk.restore(&backup, Accept::default()).unwrap();
            }
            assert_eq!(seeds(kiosk.attempts()), [own, &[50]].concat());
            assert!(kiosk.settings().muted && kiosk.lab().class(Some("AM")).len() == 2);
            assert_eq!(left.files()["board.toml"], b"new");
        }
    }
}

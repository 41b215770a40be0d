//! Several kiosks: merging their journals, and erasing a student from all of them.

use board::flash::FakeFlash;

use crate::fixtures::*;
use crate::records::*;

fn journal_of(drafts: &[Draft]) -> Vec<u8> {
    let disk = FakeFlash::default();
    Store::open(disk.clone()).write(drafts).unwrap();
    journal(&disk)
}

fn merged(journals: &[&Vec<u8>]) -> (FakeFlash, Store) {
    let disk = FakeFlash::default();
    let mut store = Store::open(disk.clone());
    for journal in journals {
        merge(&mut store, journal).unwrap();
    }
    (disk, store)
}

#[test]
fn merging_in_any_order_and_any_number_of_times_gives_the_same() {
    let [a, b, c] = &[1, 2, 3].map(|kiosk: u32| {
        let played = |level, score| draft(Change::Attempt(ADA, body(level, score, 0)));
        let own_level = format!("cb-1{kiosk}");
        journal_of(&[played("cb-01", kiosk * 500), played(&own_level, 10)])
    });
    let (_, first) = merged(&[a, b, c]);
    assert_eq!(first.attempts().count(), 6);
    assert_eq!(first.progress(ADA).cumulative_score(["cb-01", "cb-12"]), 1510);
    for order in [[c, b, a, a], [b, a, c, b], [c, a, c, b]] {
        let (_, store) = merged(&order);
        assert!(store.attempts().eq(first.attempts()));
        assert_eq!(store.progress(ADA), first.progress(ADA));
    }
}

#[test]
fn a_merge_leaves_the_kiosk_its_own_identity_and_settings() {
    let muted = draft(Change::Setting(Setting::Muted(true)));
    let (disk, _) = merged(&[&journal_of(&[attempt(ADA, 1, 0), muted])]);
    let mut store = Store::open(disk);
    store.write(&[attempt(ADA, 2, 0)]).unwrap();
    let attempts: Vec<_> = store.attempts().collect();
    assert_ne!(attempts[0].kiosk, attempts[1].kiosk);
    assert!(!store.settings().muted);
}

#[test]
fn only_a_journal_of_a_known_format_is_merged() {
    let disk = folder(1, 0);
    let (mut store, steps) = (store(&disk), disk.steps());
    assert_eq!(merge(&mut store, b"name,score"), Err(BackupError::Damaged.into()));
    let newer = merge(&mut store, &envelope(0, 2, b""));
    assert!(matches!(newer, Err(SaveError::NewerFormat { .. })));
    assert_eq!(disk.steps(), steps);
}

#[test]
fn an_erasure_removes_the_bytes_and_wins_every_merge() {
    let hers = Change::Attempt(ADA, body("ada-was-here", 1, 1));
    let mut played = journal_of(&[draft(hers), attempt(Student::Guest, 2, 0)]);
    played.extend(future_record(77, 1, 0x71, Some(ADA)));
    let erased = journal_of(&[draft(Change::Erase(ADA_ID))]);
    assert!(contains(&journal(&merged(&[&played]).0), b"from the future"));

    for order in [[&played, &erased], [&erased, &played]] {
        let (disk, mut store) = merged(&order);
        assert_eq!(merge(&mut store, &played).unwrap().records, 0);
        store.write(&[attempt(ADA, 3, 0)]).unwrap();
        assert_eq!(seeds(store.attempts()), [2]);
        assert_eq!(store.progress(ADA), Progress::default());
        for bytes in disk.files().values() {
            assert!(!contains(bytes, b"ada-was-here") && !contains(bytes, b"from the future"));
        }
    }
}

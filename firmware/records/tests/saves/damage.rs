//! Flipped bytes, rot, garbage and files that cannot be read.

use board::flash::{BLOCK, FakeFlash};

use crate::fixtures::*;
use crate::records::*;

#[test]
fn flipping_any_one_byte_loses_nothing() {
    let sound = journal(&folder(4, 100));
    let expected: Vec<_> = Store::open(folder_of(&sound, &sound)).attempts().collect();
    assert_eq!(expected.len(), 4);
    for (at, mask) in (0..sound.len()).flat_map(|at| [(at, 0x01), (at, 0xFF)]) {
        let mut flipped = sound.clone();
        flipped[at] ^= mask;
        for disk in [folder_of(&flipped, &sound), folder_of(&sound, &flipped)] {
            let mut store = Store::open(disk.clone());
            assert!(store.attempts().eq(expected.iter().cloned()), "byte {at}");
            assert!(matches!(store.take_notices()[..], [Notice::Repaired { .. }]));
            let files = disk.files();
            assert_eq!(files[A], files[B], "byte {at}");
        }
    }
}

#[test]
fn rotten_bytes_are_set_aside_and_the_repair_is_made_once() {
    let disk = folder(13, 900);
    disk.rot(A, 1);
    let rotten = journal(&disk)[BLOCK..2 * BLOCK].to_vec();
    let notices = Store::open(disk.clone()).take_notices();
    let [Notice::Repaired { file, kept_in }] = &notices[..] else {
        panic!("{notices:?}");
    };
    assert_eq!(file, A);
    assert!(contains(&disk.files()[kept_in], &rotten));

    let steps = disk.steps();
    assert_eq!(seeds_after_restart(&disk), Vec::from_iter(0..13));
    assert_eq!(disk.steps(), steps);
}

#[test]
fn the_same_damage_in_both_copies_costs_only_the_record_that_it_hits() {
    let mut bytes = journal(&folder(3, 100));
    let middle = bytes.len() / 2;
    bytes[middle] ^= 0xFF;
    let seeds = seeds_after_restart(&folder_of(&bytes, &bytes));
    assert_eq!(seeds, [0, 2]);
}

#[test]
fn either_copy_alone_is_enough() {
    for name in [A, B] {
        let disk = FakeFlash::with_files([(name.into(), journal(&folder(3, 10)))]);
        assert_eq!(seeds_after_restart(&disk), [0, 1, 2]);
        assert_eq!(disk.files()[A], disk.files()[B]);
    }
}

#[test]
fn an_unreadable_copy_is_moved_aside_and_rebuilt() {
    let disk = folder(3, 10);
    disk.make_unreadable(A);
    let mut store = Store::open(disk.clone());
    assert!(matches!(store.take_notices()[..], [Notice::Repaired { .. }]));
    store.write(&[attempt(ADA, 3, 10)]).unwrap();
    assert_eq!(seeds_after_restart(&disk), [0, 1, 2, 3]);
    assert_eq!(disk.files().len(), 4);
}

#[test]
fn nothing_is_written_while_an_unreadable_copy_may_hold_the_only_good_records() {
    for spoil_b in [FakeFlash::make_unreadable, |disk: &FakeFlash, b: &str| disk.rot(b, 0)] {
        let disk = folder(3, 10);
        disk.make_unreadable(A);
        spoil_b(&disk, B);
        let before = disk.files();
        let mut store = Store::open(disk.clone());
        assert_eq!(
            store.take_notices()[0].to_string(),
            "Saved progress could not be read: journal-a: input/output error"
        );
        assert!(store.write(&[attempt(ADA, 3, 10)]).is_err());
        assert_eq!(disk.files(), before);
    }
}

#[test]
fn garbage_never_stops_the_kiosk_or_its_next_save() {
    let sound = journal(&folder(6, 40));
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..1000 {
        let [a, b] = [(); 2].map(|()| garbage(&mut random, &sound));
        let disk = folder_of(&a, &b);
        let mut store = Store::open(disk.clone());
        let _ = merge(&mut store, &garbage(&mut random, &sound));
        store.write(&[attempt(Student::Guest, 77, 0)]).unwrap();
        assert!(seeds_after_restart(&disk).contains(&77));
    }
}

/// A jumble of noise, scraps of a real journal, and sound envelopes around spoiled records.
fn garbage(random: &mut fastrand::Rng, sound: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for _ in 0..random.usize(0..6) {
        let start = random.usize(..sound.len());
        let scrap = &sound[start..random.usize(start..=sound.len())];
        match random.u8(0..3) {
            0 => bytes.extend((0..start).map(|_| random.u8(..))),
            1 => bytes.extend(scrap),
            _ => {
                // The first record's payload follows the 36-byte label and its own header.
                let mut payload = sound[56..56 + random.usize(1..140)].to_vec();
                let at = random.usize(..payload.len());
                payload[at] = random.u8(..);
                bytes.extend(envelope(random.u16(1..8), random.u16(1..3), &payload));
            }
        }
    }
    bytes
}

#[test]
fn a_journal_of_100_000_attempts_opens_without_a_write() {
    let disk = FakeFlash::default();
    let drafts: Vec<_> = (0..100_000)
        .map(|seed| Draft {
            uuid: uuid::Uuid::from_u128(seed.into()),
            clock: NOON,
            change: Change::Attempt(ADA, body("cb-01", seed, 0)),
        })
        .collect();
    Store::open(disk.clone()).write(&drafts).unwrap();
    let steps = disk.steps();
    let progress = Store::open(disk.clone()).progress(ADA);
    let level = progress.level("cb-01").unwrap();
    assert_eq!((level.attempts, level.best_score), (100_000, 99_999));
    assert_eq!(disk.steps(), steps);
}

#[test]
fn an_attempt_is_still_read_after_it_has_rotted_in_one_copy_or_moved() {
    let disk = FakeFlash::default();
    store(&disk).write(&[attempt(ADA, 0, 700), attempt(Student::Guest, 1, 300_000)]).unwrap();
    let roll = store(&disk).roll();
    disk.rot(A, 1);
    assert_eq!(seeds(roll.attempts()), [0, 1]);
    store(&disk).edit(Edit::Erase(ADA_ID)).unwrap();
    assert_eq!(seeds(roll.attempts()), [1]);
}

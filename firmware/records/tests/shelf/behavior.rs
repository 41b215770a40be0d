//! Installing, rolling back, damage, backups, and the stored format.

use std::thread;

use board::flash::{Directory, FakeFlash, Flash};
use tradebench_records::shelf::{Fingerprint, MAX_KEYS, Shelf, ShelfError};

use crate::{disk_with, key, pack, restore, shelf, state};

/// Trusts key 1, holds packs 2 and 1 in `pack-2` and `pack-1`, and has rolled pack 3 back.
const VERSION_1: &[u8] = include_bytes!("version-1.shelf");

#[test]
fn a_version_1_index_opens_whole_and_reading_writes_nothing() {
    let files = [
        ("shelf-a", VERSION_1.into()),
        ("shelf-b", VERSION_1.into()),
        ("pack-1", pack(1)),
        ("pack-2", pack(2)),
    ];
    let disk = FakeFlash::with_files(files.map(|(name, bytes)| (name.to_owned(), bytes)));
    let contents = shelf(&disk).read().unwrap();
    assert_eq!((contents.keys, contents.packs), (vec![key(1)], vec![pack(2), pack(1)]));
    assert_eq!(contents.rolled_back, [Fingerprint::of(&pack(3))]);
    assert_eq!((contents.needs_mending, disk.steps()), (false, 0));
    assert_eq!(shelf(&disk).files().unwrap()[0].1, VERSION_1);
    assert!(!shelf(&FakeFlash::default()).read().unwrap().needs_mending);
}

#[test]
fn rolling_back_goes_to_the_previous_pack_and_then_to_none() {
    let disk = disk_with(&[1, 2, 3]);
    for left in [vec![2], vec![]] {
        shelf(&disk).roll_back(|_| true).unwrap();
        assert_eq!(state(&disk).1, left);
    }
    assert_eq!(shelf(&disk).roll_back(|_| true), Err(ShelfError::NothingInstalled));
    assert_eq!(Vec::from_iter(disk.files().into_keys()), ["shelf-a", "shelf-b"]);
    shelf(&disk).install(&pack(3), |_| true).unwrap();
    assert_eq!(shelf(&disk).read().unwrap().rolled_back, [Fingerprint::of(&pack(2))]);
}

#[test]
fn a_pack_that_will_not_load_is_passed_over() {
    let loads = |pack: &[u8]| pack[0] != 2;
    let (installed, rolled_back) = (disk_with(&[1, 2]), disk_with(&[1, 2]));
    shelf(&installed).install(&pack(3), loads).unwrap();
    shelf(&rolled_back).roll_back(loads).unwrap();
    assert_eq!([state(&installed).1, state(&rolled_back).1], [vec![3, 1], vec![]]);
}

#[test]
fn any_flipped_byte_of_an_index_costs_nothing() {
    let files = disk_with(&[1, 2]).files();
    for name in ["shelf-a", "shelf-b"] {
        for at in 0..files[name].len() {
            let mut files = files.clone();
            files.get_mut(name).unwrap()[at] ^= 0x04;
            assert_eq!(state(&FakeFlash::with_files(files)), (vec![1], vec![2, 1]), "{name}, byte {at}");
        }
    }
}

#[test]
fn a_rotten_or_unreadable_pack_gives_way_to_the_previous_one() {
    for spoil in [|disk: &FakeFlash| disk.rot("pack-2", 1), |disk: &FakeFlash| disk.make_unreadable("pack-2")]
    {
        let disk = disk_with(&[1, 2]);
        spoil(&disk);
        assert_eq!((state(&disk).1, shelf(&disk).read().unwrap().damaged), (vec![1], vec!["pack-2"]));
    }
}

#[test]
fn with_both_indexes_rotten_every_file_is_set_aside() {
    let disk = disk_with(&[1, 2]);
    ["shelf-a", "shelf-b"].iter().for_each(|name| disk.rot(name, 0));
    let before = disk.files();
    shelf(&disk).install(&pack(3), |_| true).unwrap();
    assert!(before.values().all(|bytes| disk.files().values().any(|kept| kept == bytes)));
    assert_eq!(state(&disk), (vec![], vec![3]));
}

#[test]
fn a_full_read_only_or_busy_disk_changes_nothing() {
    let full = |disk: &mut FakeFlash| disk.set_capacity(Some(12_000));
    for hinder in
        [full, |disk: &mut FakeFlash| disk.set_read_only(true), |disk: &mut FakeFlash| disk.lock().unwrap()]
    {
        let mut disk = disk_with(&[1, 2]);
        let before = disk.files();
        hinder(&mut disk);
        assert!(shelf(&disk).install(&pack(3), |_| true).is_err());
        assert_eq!(disk.files(), before);
    }
}

#[test]
fn a_folder_from_a_newer_version_is_left_untouched() {
    for (name, kind) in [("shelf-b", 0x100), ("journal-a", 0)] {
        let mut envelope = [&b"\xF7TBJ"[..], &u16::to_le_bytes(kind), &[99, 0], &[0; 8]].concat();
        envelope.extend(crc32fast::hash(&envelope).to_le_bytes());
        let disk =
            FakeFlash::with_files(disk_with(&[1]).files().into_iter().chain([(name.to_owned(), envelope)]));
        let error = shelf(&disk).install(&pack(2), |_| true).unwrap_err();
        assert!(error.to_string().contains("newer Tradebench") && shelf(&disk).mend().is_err(), "{error}");
        assert_eq!(disk.steps(), 0);
    }
}

#[test]
fn a_backup_is_restored_whole_or_not_at_all() {
    let mut files = shelf(&disk_with(&[1])).files().unwrap();
    let disk = FakeFlash::default();
    shelf(&disk).trust(key(2)).unwrap();
    shelf(&disk).install(&pack(5), |_| true).unwrap();
    files[1].1[0] ^= 1;
    assert_eq!(restore(&disk, &files).unwrap_err().to_string(), ShelfError::DamagedBackup.to_string());
    assert_eq!(state(&disk), (vec![2], vec![5]));
    files[1].1[0] ^= 1;
    restore(&disk, &files).unwrap();
    assert_eq!(state(&disk), (vec![2, 1], vec![1, 5]));
}

#[test]
fn writers_take_turns_up_to_the_limit_on_keys() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Shelf::new(Directory::new(folder.path()));
    thread::scope(|scope| {
        for first in [0, 32] {
            scope.spawn(move || (first..first + 32).for_each(|number| open().trust(key(number)).unwrap()));
        }
    });
    assert_eq!(open().read().unwrap().keys.len(), MAX_KEYS);
    assert_eq!(open().trust(key(99)), Err(ShelfError::TooManyKeys));
}

//! Records that are lost or cannot be read raise a notice that stays.

use board::flash::FakeFlash;

use crate::fixtures::*;
use crate::records::*;

/// The folder with its journals changed. `remembers` keeps the file of their length, which
/// a folder of the first release lacks.
fn spoiled(remembers: bool, spoil: impl Fn(&mut Vec<u8>)) -> FakeFlash {
    let mut files = folder(3, 100).files();
    for name in [A, B] {
        spoil(files.get_mut(name).unwrap());
    }
    files.retain(|name, _| remembers || [A, B].contains(&name.as_str()));
    FakeFlash::with_files(files)
}

#[track_caller]
fn assert_told_until_dismissed(disk: &FakeFlash, left: &[u64]) {
    let mut kiosk = store(disk);
    assert!(kiosk.take_notices().iter().all(|notice| !notice.to_string().contains("rebuilt")));
    assert_eq!(seeds(kiosk.attempts()), left);
    kiosk.write(&[attempt(ADA, 9, 4000)]).unwrap();
    let mut kiosk = store(disk);
    let told = alerts(&kiosk.roll());
    assert!(told.len() == 1 && told[0].starts_with("Records were lost: this kiosk's"), "{told:?}");
    dismiss(&mut kiosk);
    assert_eq!(alerts(&store(disk).roll()), [""; 0]);
}

#[test]
fn a_record_damaged_in_both_journals_is_reported_lost() {
    for remembers in [true, false] {
        let flip =
            |from_end: usize| move |bytes: &mut Vec<u8>| *bytes.iter_mut().nth_back(from_end).unwrap() ^= 1;
        assert_told_until_dismissed(&spoiled(remembers, flip(300)), &[0, 2]);
        assert_told_until_dismissed(&spoiled(remembers, flip(1)), &[0, 1]);
    }
}

#[test]
fn journals_cut_short_or_emptied_are_reported() {
    for remembers in [true, false] {
        assert_told_until_dismissed(&spoiled(remembers, |bytes| bytes.truncate(bytes.len() - 5)), &[0, 1]);
        assert_told_until_dismissed(&spoiled(remembers, Vec::clear), &[]);
    }
    let whole_records = journal(&folder(2, 100)).len();
    assert_told_until_dismissed(&spoiled(true, |bytes| bytes.truncate(whole_records)), &[0, 1]);
    let mut files = folder(3, 100).files();
    files.retain(|name, _| ![A, B].contains(&name.as_str()));
    assert_told_until_dismissed(&FakeFlash::with_files(files), &[]);
}

#[test]
fn a_loss_is_reported_from_a_read_only_card_and_travels_with_its_backup() {
    let disk = spoiled(true, |bytes| bytes.truncate(100));
    disk.set_read_only(true);
    let (mut dying, (_, mut other)) = (store(&disk), classroom());
    assert_eq!(alerts(&dying.roll()).len(), 1);
    merge_from(&mut other, &mut dying, Accept::default());
    assert!(alerts(&other.roll())[0].starts_with("Records were lost on another kiosk"));
}

#[test]
fn rot_since_the_start_is_found_by_a_recheck() {
    let disk = folder(13, 900);
    let mut kiosk = store(&disk);
    disk.rot(A, 1);
    disk.rot(B, 1);
    kiosk.recheck().unwrap();
    assert_eq!(alerts(&kiosk.roll()).len(), 1);
}

#[test]
fn a_record_from_a_newer_version_names_its_student_and_a_further_one_is_reported_afresh() {
    let (disk, mut kiosk) = classroom();
    merge(&mut kiosk, &future_record(1, 9, 1, Some(pupil("2")))).unwrap();
    assert!(alerts(&store(&disk).roll())[0].starts_with("1 record of Bea O'Brien (2) cannot be read"));
    dismiss(&mut kiosk);
    assert_eq!(alerts(&kiosk.roll()), [""; 0]);
    merge(&mut kiosk, &future_record(77, 1, 2, None)).unwrap();
    assert!(alerts(&kiosk.roll())[0].starts_with("1 record cannot be read"));
}

#[test]
fn an_attempt_voided_at_the_record_store_stops_counting_and_says_so() {
    let (disk, mut kiosk) = classroom();
    play(&mut kiosk, pupil("1"), body("cb-01", 950, 1));
    play(&mut kiosk, pupil("1"), body("cb-01", 400, 2));
    let attempts = vec![kiosk.attempts().next().unwrap().uuid];
    kiosk.edit(Edit::VoidAttempts { student: id("1"), attempts }).unwrap();
    for lab in [kiosk.roll(), store(&disk).roll()] {
        assert_eq!(lab.progress(pupil("1")).level("cb-01").unwrap().best_percent, 40);
        assert!(alerts(&lab)[0].contains("voided 1 attempt of José Núñez (1)"));
    }
}

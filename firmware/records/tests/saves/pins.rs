//! PINs, and the waits between wrong tries.

use std::time::Duration;

use crate::fixtures::*;
use crate::records::PinHolder::Instructor;
use crate::records::*;

fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn wrong(wait: u64) -> PinCheck {
    PinCheck::Wrong { wait: seconds(wait) }
}

#[test]
fn a_pin_is_4_to_12_digits() {
    for bad in ["", "123", "1234567890123", "12a4", "１２３４"] {
        assert_eq!(bad.parse::<Pin>(), Err(Refusal::BadPin));
    }
    assert!(!format!("{:?}", set_pin(Instructor, "8642\n")).contains("8642"));
}

#[test]
fn a_pin_is_stored_salted_and_opens_only_its_own_lock() {
    let (disk, mut store) = classroom();
    let [jose, bea] = ["1", "2"].map(|it| PinHolder::Student(id(it)));
    assert_eq!(store.check_pin(Instructor, "", seconds(0)), PinCheck::NotSet);
    let hashes = [jose, bea].map(|holder| {
        store.edit(set_pin(holder, "86421357")).unwrap();
        *journal(&disk).last_chunk::<32>().unwrap()
    });
    assert_ne!(hashes[0], hashes[1]);
    assert!(!any_file_holds(&disk, "86421357"));
    store.edit(set_pin(Instructor, "1234")).unwrap();
    let steps = disk.steps();
    assert_eq!(store.check_pin(jose, "86421357", seconds(0)), PinCheck::Right);
    assert_eq!(disk.steps(), steps);
    assert_eq!(store.check_pin(Instructor, "86421357", seconds(0)), wrong(0));
    store.edit(Edit::Pin(jose, None)).unwrap();
    assert_eq!(store.check_pin(jose, "86421357", seconds(0)), PinCheck::NotSet);
}

#[test]
fn waits_grow_to_15_minutes_and_the_right_pin_ends_them() {
    let (_, mut store) = classroom();
    store.edit(set_pin(Instructor, "1234")).unwrap();
    let mut now = 100;
    for wait in [0, 0, 5, 10, 20, 40, 80, 160, 320, 640, 900, 900] {
        assert_eq!(store.check_pin(Instructor, "0000", seconds(now)), wrong(wait));
        now += wait;
        if wait > 0 {
            assert_eq!(store.check_pin(Instructor, "1234", seconds(now - 1)), PinCheck::Wait(seconds(1)));
        }
    }
    assert_eq!(store.check_pin(Instructor, "1234", seconds(now)), PinCheck::Right);
    assert_eq!(store.check_pin(Instructor, "0000", seconds(now)), wrong(0));
}

#[test]
fn a_power_cut_on_seeing_the_answer_keeps_the_count_and_a_new_pin_clears_it() {
    let (disk, mut technician) = classroom();
    let saves = open(&disk);
    technician.edit(set_pin(Instructor, "1234")).unwrap();
    for wait in [0, 0, 5] {
        assert_eq!(saves.check_pin(Instructor, "0000", seconds(60)).wait(), Ok(wrong(wait)));
    }
    for left in disk.after_power_cut() {
        assert_eq!(open(&left).pin_wait(Instructor, seconds(1)), seconds(4));
        assert_eq!(store(&left).check_pin(Instructor, "0000", seconds(5)), wrong(10));
    }
    technician.edit(set_pin(Instructor, "5678")).unwrap();
    assert_eq!(saves.check_pin(Instructor, "5678", seconds(60)).wait(), Ok(PinCheck::Right));
}

#[test]
fn a_read_only_card_neither_lifts_the_limit_nor_locks_the_instructor_out() {
    let (disk, mut store) = classroom();
    store.edit(set_pin(Instructor, "1234")).unwrap();
    disk.set_read_only(true);
    for wait in [0, 0, 5] {
        assert_eq!(store.check_pin(Instructor, "0000", seconds(0)), wrong(wait));
    }
    assert_eq!(store.check_pin(Instructor, "1234", seconds(0)), PinCheck::Wait(seconds(5)));
    assert_eq!(store.check_pin(Instructor, "1234", seconds(5)), PinCheck::Right);
}

#[test]
fn a_merge_brings_students_pins_and_never_the_instructors() {
    let [(_, mut ours), (their_disk, mut theirs)] = [classroom(), classroom()];
    let jose = PinHolder::Student(id("1"));
    ours.edit(set_pin(Instructor, "1111")).unwrap();
    theirs.edit(set_pin(jose, "3333")).unwrap();
    theirs.edit(set_pin(Instructor, "2222")).unwrap();
    merge(&mut ours, &journal(&their_disk)).unwrap();
    ours.absorb("store", &journal(&their_disk)).unwrap();
    assert_eq!(ours.check_pin(Instructor, "1111", seconds(0)), PinCheck::Right);
    assert_eq!(ours.check_pin(jose, "3333", seconds(0)), PinCheck::Right);
}

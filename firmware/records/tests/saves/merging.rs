//! Random days in a lab of three kiosks: whatever was done, merging brings them to agree.

use board::flash::FakeFlash;
use fastrand::Rng;

use crate::fixtures::*;
use crate::records::*;

/// Refusals are part of the day, and are ignored.
fn do_something(random: &mut Rng, store: &mut Store, clock: ClockReading) {
    let school_id = random.u8(1..5).to_string();
    let (student, number) = (pupil(&school_id), random.u16(..1000));
    let section = ["AM", "PM"][random.usize(..2)];
    let level = format!("cb-0{}", random.u8(1..3));
    let _ = match random.u8(0..46) {
        0..8 => store.enroll(&[row("Al", &number.to_string(), &school_id)], Some(section)).map(drop),
        8..14 => store.write(&[Draft { clock, ..attempt(student, number.into(), random.usize(..3)) }]),
        14..16 => store.write(&[draft(Change::Seen(student, Walkthrough::Diagnose))]),
        16..22 => store.edit(Edit::Timing(student, Timing::ExtraPercent(number))),
        22..26 => store.edit(Edit::Unlock { student, level, unlocked: random.bool() }),
        26..29 => store.edit(Edit::UnlockAll(student, random.bool())),
        29..32 => {
            store.edit(Edit::Section { student: id(&school_id), section: section.into(), member: false })
        }
        32..36 => store.edit(set_exam(&["10001"], random.u8(1..4))),
        36..40 => store.begin_exam(id(&school_id), "AM", job("10001")).and_then(|exam| {
            if random.bool() {
                store.save_exam_attempt(&exam, body("field-10001", number.into(), 0))
            } else {
                Ok(())
            }
        }),
        40..42 => match store.roll().exam_tries(id(&school_id), store.roll().term()).first() {
            Some(tried) => {
                store.edit(Edit::VoidTry { student: id(&school_id), id: tried.id, voided: random.bool() })
            }
            None => Ok(()),
        },
        42..44 => store.edit(end_term(&number.to_string())),
        _ => store.edit(Edit::Erase(id(&school_id))),
    };
}

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The kiosks' clocks are up to half an hour out.
fn random_day(random: &mut Rng) -> [FakeFlash; 3] {
    let (disks, drifts) = ([(); 3].map(|()| FakeFlash::default()), [(); 3].map(|()| random.i64(-30..30)));
    for disk in &disks {
        play(&mut store(disk), Student::Guest, body("cb-01", 1, 0));
    }
    for minute in 0..60 {
        let at = random.usize(..3);
        let mut kiosk = store_at(&disks[at], minute + drifts[at]);
        if random.u8(0..10) == 0 {
            let accept = Accept { erasures: random.bool(), term_end: random.bool() };
            merge_from(&mut kiosk, &mut store(&disks[random.usize(..3)]), accept);
        } else {
            do_something(random, &mut kiosk, after_noon(minute + drifts[at]));
        }
    }
    disks
}

#[test]
fn three_kiosks_merged_in_every_order_give_one_result() {
    let (mut erasures, mut moves) = (0, 0);
    for seed in 0..40 {
        let disks = random_day(&mut Rng::with_seed(seed));
        let journals = disks.each_ref().map(journal);
        let mut agreed = None;
        for (start, order) in disks.iter().flat_map(|disk| ORDERS.map(|order| (disk, order))) {
            let disk = FakeFlash::with_files(start.files());
            let mut kiosk = store(&disk);
            for other in order.into_iter().chain([order[0]]) {
                let changes = merge(&mut kiosk, &journals[other]).unwrap();
                erasures += changes.erases.len();
                moves += changes.attempts_moved;
            }
            let view = shared_view(&kiosk.roll());
            assert_eq!(&view, agreed.get_or_insert_with(|| view.clone()), "seed {seed}, {order:?}");
            assert_eq!(view, shared_view(&store(&disk).roll()), "seed {seed}, after a restart");
        }
    }
    assert!(erasures > 100 && moves > 100, "the days had {erasures} erasures and {moves} moves");
}

fn timing_once_merged(one: &FakeFlash, other: &FakeFlash) -> [Timing; 2] {
    [(one, other), (other, one)].map(|(into, from)| {
        merge(&mut store(into), &journal(from)).unwrap();
        store(into).roll().student_settings(pupil("1")).timing
    })
}

#[test]
fn the_later_edit_wins_and_not_the_busier_kiosk() {
    let [(busy, _), (quiet, _)] = [classroom(), classroom()];
    for percent in 1..30 {
        store_at(&busy, 1).edit(Edit::Timing(pupil("1"), Timing::ExtraPercent(percent))).unwrap();
    }
    store_at(&quiet, 2).edit(Edit::Timing(pupil("1"), Timing::Untimed)).unwrap();
    assert_eq!(timing_once_merged(&busy, &quiet), [Timing::Untimed; 2]);
}

#[test]
fn a_correction_wins_even_on_a_slow_clock_and_a_fast_clock_spoils_no_other_student() {
    let [(fast, _), (slow, _)] = [classroom(), classroom()];
    store_at(&fast, 999_999).edit(Edit::Timing(pupil("1"), Timing::Untimed)).unwrap();
    timing_once_merged(&fast, &slow);
    store_at(&slow, -999).edit(Edit::Timing(pupil("1"), Timing::Standard)).unwrap();
    assert_eq!(timing_once_merged(&fast, &slow), [Timing::Standard; 2]);

    store_at(&slow, 1).edit(Edit::Timing(pupil("2"), Timing::ExtraPercent(50))).unwrap();
    store_at(&fast, 2).edit(Edit::Timing(pupil("2"), Timing::Untimed)).unwrap();
    timing_once_merged(&fast, &slow);
    assert_eq!(store(&slow).roll().student_settings(pupil("2")).timing, Timing::Untimed);
}

#[test]
fn edits_to_different_things_on_different_kiosks_all_survive() {
    let [(_, mut ours), (their_disk, mut theirs)] = [classroom(), classroom()];
    let unlock = |level: &str| Edit::Unlock { student: pupil("1"), level: level.into(), unlocked: true };
    ours.edit(unlock("cb-05")).unwrap();
    ours.edit(Edit::Timing(pupil("1"), Timing::Untimed)).unwrap();
    theirs.edit(unlock("cb-06")).unwrap();
    theirs.enroll(&[row("José", "Núñez", "1")], Some("PM")).unwrap();
    merge(&mut ours, &journal(&their_disk)).unwrap();
    let settings = ours.roll().student_settings(pupil("1"));
    assert_eq!(["cb-05", "cb-06", "cb-07"].map(|level| settings.unlocks(level)), [true, true, false]);
    assert_eq!(settings.timing, Timing::Untimed);
    assert_eq!(ours.roll().profile(id("1")).unwrap().sections, ["AM", "PM"]);
    assert_eq!(ours.roll().student_settings(pupil("2")), StudentSettings::default());
}

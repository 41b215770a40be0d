//! What a sync with a record store needs.

use crate::fixtures::*;
use crate::records::*;

const STORE: &str = "https://lrs.example";

fn scores_to_send(roll: &Roll, remote: &str) -> Vec<u32> {
    roll.unacknowledged(remote).iter().map(|attempt| attempt.score).collect()
}

/// An attempt of José's, as a store would hand it back.
fn joses_attempt() -> Vec<u8> {
    let (_, mut store) = classroom();
    play(&mut store, pupil("1"), body("cb-01", 700, 1));
    let roll = store.roll();
    roll.attempt_record(roll.unacknowledged(STORE)[0]).unwrap()
}

#[test]
fn acknowledgments_outlive_a_restart_and_belong_to_one_store() {
    let (disk, _) = classroom();
    let saves = open(&disk);
    for score in [1, 2, 3] {
        saves.save_attempt(pupil("1"), body("cb-01", score, 0));
    }
    saves.flush();
    let handle = saves.handle();
    let sender = std::thread::spawn(move || {
        let attempts = vec![handle.roll().unacknowledged(STORE)[1].uuid];
        handle.edit(Edit::Acknowledge { remote: STORE.into(), attempts }).unwrap();
        handle
    });
    let handle = sender.join().unwrap();
    drop(saves);
    assert_eq!(handle.run(Store::refresh).wait(), Err(SaveError::Closed));
    assert_eq!(scores_to_send(&store(&disk).roll(), STORE), [1, 3]);
    assert_eq!(scores_to_send(&store(&disk).roll(), "another"), [1, 2, 3]);
}

#[test]
fn a_fetched_attempt_counts_once_and_is_not_sent_back() {
    let ((disk, mut kiosk), record) = (classroom(), joses_attempt());
    assert_eq!(kiosk.absorb(STORE, &record), Ok(Absorbed { added: 1, erased: 0 }));
    let steps = disk.steps();
    assert_eq!(kiosk.absorb(STORE, &record), Ok(Absorbed::default()));
    assert_eq!(kiosk.absorb(STORE, &record[1..]), Err(SaveError::NotAJournal));
    assert_eq!(disk.steps(), steps);
    let roll = kiosk.roll();
    assert_eq!(roll.progress(pupil("1")).cumulative_score(["cb-01"]), 700);
    assert!(roll.unacknowledged(STORE).is_empty());
}

#[test]
fn an_erasure_travels_and_wins_every_fetch() {
    let [(first_disk, mut first), (disk, mut second)] = [classroom(), classroom()];
    first.edit(Edit::Erase(id("1"))).unwrap();
    merge(&mut second, &journal(&first_disk)).unwrap();
    for kiosk in [&mut first, &mut second] {
        assert_eq!(kiosk.absorb(STORE, &joses_attempt()), Ok(Absorbed { added: 0, erased: 1 }));
    }
    assert!(!any_file_holds(&disk, "Núñez"));
}

//! The Sandbox's circuits and jobs: their bytes, for ever, and how they fare in merges and power cuts.

use board::flash::FakeFlash;

use crate::fixtures::*;
use crate::records::*;

/// A circuit and a change to it, one that was deleted, and two jobs of which one is retired. It was assembled
/// from the format's description, not by this crate. Never regenerate it.
const JOURNAL: &[u8] = include_bytes!("sandbox-1.journal");
const HALL: CircuitId = CircuitId(uuid::Uuid::from_bytes([0xAA; 16]));

fn owner() -> Owner {
    Owner::Student(pupil("1"))
}

fn save(id: CircuitId, text: &str) -> Edit {
    Edit::SaveCircuit { owner: owner(), id, name: "Hall".into(), text: text.into() }
}

#[test]
fn every_sandbox_record_is_still_read() {
    let (roll, owner) = (store(&folder_of(JOURNAL, JOURNAL)).roll(), Owner::Student(pupil("42")));
    assert_eq!(Vec::from_iter(roll.circuits(owner).into_iter().map(|it| it.name)), ["Hall"]);
    assert_eq!(roll.circuit_text(owner, HALL).as_deref(), Some("one 2 three"));
    let job =
        MadeJob { level: "sandbox-00000001".into(), circuit: HALL, title: "A".into(), source: "a".into() };
    assert_eq!((roll.offered_jobs(), roll.made_jobs().count()), (vec![&job], 2));
    assert_eq!(alerts(&roll), [""; 0]);
}

#[test]
fn a_circuit_follows_its_student_to_another_kiosk_and_back() {
    let ((_, mut one), (disk, mut other)) = (classroom(), classroom());
    for count in 0..120 {
        one.edit(save(HALL, &format!("wires {} end", "é".repeat(count)))).unwrap();
    }
    merge_from(&mut other, &mut one, Accept::default());
    assert_eq!(other.roll().circuit_text(owner(), HALL), Some(format!("wires {} end", "é".repeat(119))));
    other.edit(save(HALL, "changed there")).unwrap();
    merge_from(&mut one, &mut other, Accept::default());
    assert_eq!(one.roll().circuit_text(owner(), HALL).as_deref(), Some("changed there"));
    assert_eq!(one.roll().circuits(Owner::Student(pupil("2"))), []);
    other.edit(Edit::Erase(id("1"))).unwrap();
    assert!(!any_file_holds(&disk, "changed there"));
}

#[test]
fn a_power_cut_leaves_the_circuit_as_it_was_or_as_it_became() {
    let (start, mut kiosk) = classroom();
    kiosk.edit(save(HALL, "one two")).unwrap();
    for steps in 0.. {
        let disk = FakeFlash::with_files(start.files());
        disk.halt_after(steps);
        let is_done = store(&disk).edit(save(HALL, "one two three")).is_ok();
        let is_finished = !disk.has_halted();
        for left in disk.after_power_cut() {
            let text = store(&left).roll().circuit_text(owner(), HALL).unwrap();
            assert!(text == "one two three" || (!is_done && text == "one two"), "{steps}: {text}");
        }
        if is_finished {
            break;
        }
    }
}

#[test]
fn a_full_shelf_takes_no_new_circuit_until_one_is_deleted() {
    let (_, mut kiosk) = classroom();
    kiosk.edit(save(HALL, "first")).unwrap();
    for _ in 1..MAX_CIRCUITS {
        kiosk.edit(save(CircuitId::random(), "more")).unwrap();
    }
    assert!(matches!(refusal(kiosk.edit(save(CircuitId::random(), "more"))), Refusal::TooManyCircuits));
    kiosk.edit(save(HALL, "changed")).unwrap();
    kiosk.edit(Edit::DeleteCircuit(owner(), HALL)).unwrap();
    kiosk.edit(save(CircuitId::random(), "more")).unwrap();
}

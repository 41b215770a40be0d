//! Rosters, assignments and erasures go from kiosk to kiosk through the store, sealed by the lab.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use board::flash::FakeFlash;
use jiff::civil::date;
use jiff::tz::TimeZone;

use super::{RECORD, erase, student_id};
use crate::fixtures::*;
use crate::mock_store::MockStore;
use crate::records::course::{Assignment, Moment, Task};
use crate::records::xapi::{Lab, sync_all_terms};
use crate::records::*;

const PASSPHRASE: &str = "copper wire nut";

fn of_lab(kiosk: Kiosk, passphrase: &str, name: &str) -> Kiosk {
    let lab = Lab { passphrase: passphrase.parse().unwrap(), kiosk: name.into() };
    Kiosk { config: kiosk.config.with_lab(move || Some(lab.clone())), ..kiosk }
}

fn blank(store: &MockStore, passphrase: &str) -> Kiosk {
    let disk = FakeFlash::default();
    let saves = Saves::start(Store::open(disk.clone()), || {});
    of_lab(Kiosk { saves, disk, ..Kiosk::new(&store.endpoint) }, passphrase, "Bench 2")
}

/// It has the class, an assignment, a PIN and an attempt, and has sent what it may.
fn teachers(store: &MockStore) -> Kiosk {
    let kiosk = of_lab(Kiosk::new(&store.endpoint), PASSPHRASE, "Bench 1");
    let due = Moment::end_of(date(2027, 1, 15), &TimeZone::UTC);
    let week = Assignment {
        name: "Week 1".into(),
        jobs: vec![Task::Level("cb-01".into())],
        ..Assignment::new(None, due)
    };
    let pin = Edit::Pin(PinHolder::Student(student_id(&kiosk, "Zoë")), Some("4821".parse().unwrap()));
    kiosk
        .saves
        .run(|store| store.edit(Edit::Assign(vec![week])).and_then(|()| store.edit(pin)))
        .wait()
        .unwrap();
    kiosk.play("Zoë", [1], NOON);
    assert_eq!(kiosk.sync().error, None);
    kiosk
}

fn holdings(kiosk: &Kiosk) -> [usize; 3] {
    assert_eq!(kiosk.sync().error, None);
    let roll = kiosk.saves.roll();
    [roll.class(None).len(), roll.assignments(roll.term()).len(), roll.attempt_count()]
}

#[test]
fn a_blank_kiosk_gets_the_class_and_the_course_but_no_pin_and_an_erasure_follows() {
    let store = MockStore::start();
    let (one, other) = (teachers(&store), blank(&store, PASSPHRASE));
    assert_eq!(holdings(&other), [2, 1, 1]);
    let has_pin = |kiosk: &Kiosk| kiosk.saves.roll().has_pin(PinHolder::Student(student_id(kiosk, "Zoë")));
    assert_eq!([&one, &other].map(has_pin), [true, false]);
    assert_eq!(other.saves.roll().other_kiosks()[0].name, "Bench 1");
    for statement in store.statements() {
        let bytes = STANDARD.decode(statement["context"]["extensions"][RECORD].as_str().unwrap()).unwrap();
        let all = format!("{statement} {}", String::from_utf8_lossy(&bytes));
        assert!(!all.contains("Brandt") && !all.contains("Week 1"), "{all}");
    }
    erase(&other, "Zoë");
    other.sync();
    assert_eq!(holdings(&one), [1, 1, 0]);
    let posts = store.posts().len();
    assert_eq!((holdings(&other), holdings(&one), store.posts().len()), ([1, 1, 0], [1, 1, 0], posts));
}

#[test]
fn a_students_settings_and_circuits_follow_them_and_a_made_job_follows_the_lab() {
    let store = MockStore::start();
    let (one, other) = (teachers(&store), blank(&store, PASSPHRASE));
    let (zoe, hall) = (student_id(&one, "Zoë"), CircuitId::random());
    let owner = Owner::Student(Student::Id(zoe));
    let save = |text: &str| Edit::SaveCircuit { owner, id: hall, name: "Hall".into(), text: text.into() };
    let carry = |edit: Edit, from: &Kiosk, to: &Kiosk| {
        from.saves.run(|store| store.edit(edit)).wait().unwrap();
        assert_eq!((from.sync().error, to.sync().error), (None, None));
    };
    let circuit = |kiosk: &Kiosk| kiosk.saves.roll().circuit_text(owner, hall);

    carry(Edit::Prefer(zoe, Preference::Language("es".into())), &one, &other);
    carry(Edit::Prefer(zoe, Preference::Aid(Aid::LargeText, true)), &other, &one);
    for kiosk in [&one, &other] {
        let chosen = kiosk.saves.roll().preferences(Student::Id(zoe));
        assert_eq!((chosen.language(), chosen.has(Aid::LargeText)), (Some("es"), true));
    }

    carry(save("one two"), &one, &other);
    assert_eq!(circuit(&other).as_deref(), Some("one two"));
    carry(save("one two three"), &other, &one);
    assert_eq!(circuit(&one).as_deref(), Some("one two three"));
    carry(Edit::DeleteCircuit(owner, hall), &one, &other);
    assert_eq!(circuit(&other), None);

    let job =
        MadeJob { level: "sandbox-00000001".into(), circuit: hall, title: "A".into(), source: "a".into() };
    carry(Edit::MakeJob(job.clone()), &one, &other);
    assert_eq!(other.saves.roll().offered_jobs(), [&job]);
}

#[test]
fn another_lab_gets_nothing_and_a_changed_bundle_is_ignored_until_it_is_sent_again() {
    let store = MockStore::start();
    let one = teachers(&store);
    assert_eq!(holdings(&blank(&store, "another lab's words")), [0, 0, 0]);
    for statement in &mut store.state().statements.0 {
        let sealed = &mut statement["context"]["extensions"][RECORD];
        let mut bytes = STANDARD.decode(sealed.as_str().unwrap()).unwrap();
        bytes[30] ^= 1;
        *sealed = STANDARD.encode(bytes).into();
    }
    let other = blank(&store, PASSPHRASE);
    assert_eq!(holdings(&other), [0, 0, 0]);
    store.state().statements.0.clear();
    assert_eq!(sync_all_terms(one.config.clone(), one.saves.handle(), |_| {}).error, None);
    assert_eq!(holdings(&other), [2, 1, 1]);
}

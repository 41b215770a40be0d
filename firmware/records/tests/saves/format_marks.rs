//! The bytes of ranked facts, marked attempts and sealed backups, for ever.

use board::flash::FakeFlash;
use uuid::Uuid;

use crate::fixtures::*;
use crate::records::*;

/// Assembled from the format's description, not by this crate. Never regenerate it.
const JOURNAL: &[u8] = include_bytes!("lab-2.journal");
/// `version-1.backup`, encrypted by the age program to this passphrase.
const SEALED: &[u8] = include_bytes!("version-2.backup");
const PASSPHRASE: &str = "copper wire nut";

fn capped_attempt() -> AttemptBody {
    let finding = Finding { code: "short".into(), arguments: vec![("amps".into(), "500".into())] };
    let marking = Marking {
        job: JobKind::Level,
        title: "Dead Outlet".into(),
        marks: Marks { earned: 1900, possible: 2000 },
        ending: Ending::Finished,
        caps: vec![Cap { reason: finding.clone(), stars: 1, grade: Grade::C, percent: 60 }],
        findings: vec![finding],
        assignment: Some(course::AssignmentId(Uuid::from_bytes([0xA5; 16]))),
        elapsed_ms: 61_000,
        work: vec!["[box]".into()],
        unhurried: Some(1950),
        is_by_code: false,
    };
    AttemptBody { marking: Some(marking.into()), ..body("cb-01", 1900, 7) }
}

#[test]
fn every_ranked_fact_and_marked_attempt_is_still_read() {
    let roll = store(&folder_of(JOURNAL, JOURNAL)).roll();
    assert_eq!((roll.term(), roll.term_name(Term(1))), (Term(2), "Fall".into()));
    assert_eq!(roll.attempts().next().unwrap().body, capped_attempt());
    let attempts = roll.history_in(Term(1), pupil("42")).map(|it| (it.percent, it.voided));
    assert_eq!(Vec::from_iter(attempts), [(50, true), (64, false), (60, false)]);
    let tries = roll.exam_tries(id("42"), Term(1)).into_iter().map(|it| (it.score, it.standing));
    assert_eq!(Vec::from_iter(tries), [(None, Standing::Voided), (Some(640), Standing::Marked)]);
    assert!(roll.has_issued_pin(id("42")));
    let alerts = roll.alerts().into_iter().map(|alert| alert.records);
    assert_eq!(Vec::from_iter(alerts), [[Uuid::from_bytes([12; 16])], [Uuid::from_bytes([9; 16])]]);
}

/// The golden journal's first five records, which are those with nothing random but their UUIDs.
#[test]
fn they_are_still_written_byte_for_byte() {
    let disk = folder_of(&JOURNAL[..36], &JOURNAL[..36]);
    let mut store = store(&disk);
    store.enroll(&[row("Zoë", "Park", "0042")], Some("AM")).unwrap();
    store.edit(set_exam(&["21734"], 1)).unwrap();
    store.edit(Edit::Reached(pupil("42"), vec!["cb-02".into()])).unwrap();
    play(&mut store, pupil("42"), capped_attempt());
    let after_uuids = |bytes: &[u8]| {
        let records = envelopes_of(bytes).into_iter().skip(1).take(5);
        Vec::from_iter(records.map(|(kind, version, payload)| (kind, version, payload[17..].to_vec())))
    };
    assert_eq!(after_uuids(&journal(&disk)), after_uuids(JOURNAL));
    assert!(store.progress(pupil("42")).has_reached("cb-02"));
}

#[test]
fn backup_version_2_is_still_read() {
    let plain = PASSPHRASE.parse::<Passphrase>().unwrap().unseal(SEALED).unwrap();
    let mut restored = store(&FakeFlash::default());
    restored.restore(&Backup::read(&plain).unwrap(), Accept::default()).unwrap();
    assert_eq!(names(restored.roll().class(None)), ["Zoë Park"]);
}

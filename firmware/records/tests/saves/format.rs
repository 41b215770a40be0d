//! The bytes on flash: version 1 for ever, and room for versions to come.

use uuid::Uuid;

use crate::fixtures::*;
use crate::records::*;

/// Assembled from the format's description, not by this crate. Never regenerate it.
const GOLDEN: &[u8] = include_bytes!("version-1.journal");
const LABEL_BYTES: usize = 36;

fn golden_attempt() -> AttemptBody {
    let wire = |from: &str, to: &str, color: &str, condition| Wire {
        from: from.into(),
        to: to.into(),
        color: color.into(),
        awg: 14,
        condition,
    };
    let reading = |function: &str, value, display: &str| MeterReading {
        function: function.into(),
        red: "outlet.hot".into(),
        black: "outlet.neutral".into(),
        value,
        display: display.into(),
    };
    AttemptBody {
        level: "cb-01".into(),
        finished_in_time: true,
        score: 1783,
        stars: 2,
        accuracy: 85,
        trips: 1,
        grade: Grade::A,
        seed: 0xDEAD_BEEF,
        hint_tier: Some(3),
        phases: vec![PhaseResult {
            kind: "circuit".into(),
            score: 883,
            correct: 3,
            required: 4,
            penalties: 1,
            time_used_ms: 35_000,
            time_limit_ms: 90_000,
            timed_out: false,
        }],
        mistakes: vec![Mistake {
            phase: 0, code: "dead-short".into(), text: "Hot met neutral: 0 Ω.".into()
        }],
        wiring: vec![
            wire("panel.b1", "outlet.hot", "black", WireCondition::Sound),
            wire("panel.neutral", "outlet.neutral", "white", WireCondition::Broken),
            wire("panel.ground", "outlet.ground", "green", WireCondition::Loose),
        ],
        meter_log: vec![reading("vac", Some(119.5), "119.5 V"), reading("ohms", None, "OL")],
        marking: None,
    }
}

#[test]
fn the_records_that_have_only_version_1_are_still_written_byte_for_byte() {
    let changes = [
        Change::Seen(Student::Guest, Walkthrough::Build),
        Change::Seen(ADA, Walkthrough::Diagnose),
        Change::Setting(Setting::Volume(35)),
        Change::Setting(Setting::Muted(true)),
        Change::Setting(Setting::Music(false)),
        Change::Setting(Setting::ReducedMotion(true)),
        Change::Erase(StudentId(Uuid::from_bytes([0xEE; 16]))),
    ];
    let numbered = |(change, number)| Draft { uuid: Uuid::from_bytes([number; 16]), clock: NOON, change };
    let drafts: Vec<_> = changes.into_iter().zip(2..).map(numbered).collect();
    let attempt_bytes =
        20 + usize::from(u16::from_le_bytes([GOLDEN[LABEL_BYTES + 8], GOLDEN[LABEL_BYTES + 9]]));
    let start = &GOLDEN[..LABEL_BYTES + attempt_bytes];
    let disk = folder_of(start, start);
    Store::open(disk.clone()).write(&drafts).unwrap();
    assert_eq!(journal(&disk), GOLDEN);
}

#[test]
fn version_1_is_still_read() {
    let disk = folder_of(GOLDEN, GOLDEN);
    let store = Store::open(disk.clone());
    let expected = Attempt {
        uuid: Uuid::from_bytes([1; 16]),
        kiosk: KioskId(Uuid::from_bytes([0xC0; 16])),
        sequence: 1,
        time: Timestamp { unix_ms: NOON.unix_ms, trusted: true },
        student: ADA,
        term: Term::FIRST,
        exam: None,
        standing: Standing::Marked,
        body: golden_attempt(),
    };
    assert_eq!(Vec::from_iter(store.attempts()), [expected]);
    // One phase, worth 1000, which the score exceeds.
    assert_eq!(store.progress(ADA).level("cb-01").unwrap().best_percent, 100);
    assert_eq!(store.progress(ADA).cumulative_score(["cb-01"]), 1783);
    assert!(store.progress(ADA).has_seen(Walkthrough::Diagnose));
    assert!(store.progress(Student::Guest).has_seen(Walkthrough::Build));
    let settings =
        Settings { volume: 35, muted: true, music: false, reduced_motion: true, screen_breaker: false };
    assert_eq!(store.settings(), settings);
    assert_eq!(disk.steps(), 0);
}

#[test]
fn an_attempt_prints_as_flat_json() {
    let attempt = Store::open(folder_of(GOLDEN, GOLDEN)).attempts().next();
    let json = serde_json::to_value(attempt).unwrap();
    assert_eq!(json["level"], "cb-01");
    assert_eq!(json["grade"], "A");
    assert_eq!(json["student"]["id"], "adadadad-adad-adad-adad-adadadadadad");
    assert_eq!(json["wiring"][2]["condition"], "loose");
    assert!(json["meter_log"][1]["value"].is_null());
}

#[test]
fn unknown_kinds_versions_and_settings_survive_a_repair() {
    let unknown = [
        future_record(77, 1, 0x71, None),
        future_record(1, 9, 0x72, Some(ADA)),
        future_record(3, 1, 0x73, None),
    ];
    let bytes = [GOLDEN, &unknown.concat()].concat();
    let disk = folder_of(b"ruined", &bytes);
    let store = Store::open(disk.clone());
    assert_eq!(store.attempts().count(), 1);
    assert_eq!(store.settings().volume, 35);
    assert_eq!(journal(&disk), bytes);
}

#[test]
fn a_newer_folder_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let newer = [&envelope(0, 2, b"anything")[..], b"in a new layout"].concat();
    std::fs::write(folder.path().join(B), &newer).unwrap();
    let mut store = Store::open(board::flash::Directory::new(folder.path()));
    let error = SaveError::NewerFormat { file: B.into(), format: 2 };
    assert_eq!(store.take_notices(), [Notice::CannotRead(error.clone())]);
    assert_eq!(store.write(&[attempt(ADA, 1, 0)]), Err(error));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(std::fs::read(folder.path().join(B)).unwrap(), newer);
}

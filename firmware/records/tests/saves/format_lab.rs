//! The bytes of students, exams and backups, for ever, and what the readers make of spoiled ones.

use std::time::Duration;

use board::flash::FakeFlash;
use uuid::Uuid;

use crate::fixtures::*;
use crate::records::*;

/// Both assembled from the format's description, not by this crate. Never regenerate them.
const JOURNAL: &[u8] = include_bytes!("lab-1.journal");
const BACKUP: &[u8] = include_bytes!("version-1.backup");
const BACKUP_HEADER_BYTES: usize = 18;
const BOARD: BackupFile = BackupFile { name: "board.toml", bytes: b"rotation = 90\n" };

fn zoe() -> RosterRow {
    let columns = vec![("Student".into(), "Park, Zoë".into()), ("SIS User ID".into(), "0042".into())];
    RosterRow { badge: "B-7".into(), columns, ..row("Zoë", "Park", "0042") }
}

#[test]
fn every_kind_of_lab_record_is_still_read() {
    let disk = folder_of(JOURNAL, JOURNAL);
    let mut store = store(&disk).on_hardware("pi-1");
    let roll = store.roll();
    assert_eq!(disk.steps(), 0);
    assert_eq!(roll.kiosk(), KioskId(Uuid::from_bytes([0xC0; 16])));
    assert_eq!((roll.term(), roll.term_name(Term(1))), (Term(2), "Fall".into()));
    let RosterRow { given, family, school_id, badge, columns, .. } = zoe();
    let sections = vec!["AM".into()];
    let profile = Profile { id: id("42"), term: Term(2), given, family, school_id, badge, sections, columns };
    assert_eq!(roll.class(None), [profile]);
    let (timing, unlocked) = (Timing::ExtraPercent(50), ["cb-05".into()].into());
    let settings = StudentSettings { has_pin: true, timing, all_unlocked: true, unlocked };
    assert_eq!(roll.student_settings(pupil("42")), settings);
    let standing = [
        ExamStanding { job: job("21734"), number: 1, tries_used: 2, tries_left: 1, best_score: Some(800) },
        ExamStanding { job: job("40001"), number: 2, tries_used: 0, tries_left: 3, best_score: None },
    ];
    assert_eq!(roll.exam_standing(id("42"), "AM"), standing);
    let attempt = roll.attempts().next().unwrap();
    assert_eq!((attempt.term, attempt.exam.as_deref(), attempt.body.seed), (Term(2), Some("AM"), 7));
    assert_eq!(roll.mistake_counts(pupil("42")), [("missed:open-hot".into(), 1)].into());
    assert!(roll.settings().screen_breaker);
    assert_eq!(roll.last_backup().unwrap().unix_ms, NOON.unix_ms);
    assert!(roll.unacknowledged("https://lrs.example").is_empty());

    let ten = Duration::from_secs(10);
    assert_eq!(store.check_pin(PinHolder::Student(id("42")), "1111", Duration::ZERO), PinCheck::Right);
    assert_eq!(store.check_pin(PinHolder::Instructor, "246810", Duration::ZERO), PinCheck::Wait(ten));
    assert_eq!(store.check_pin(PinHolder::Instructor, "246810", ten), PinCheck::Right);
}

#[test]
fn backup_version_1_is_still_read_and_is_what_version_2_seals() {
    let mut original = store(&folder_of(JOURNAL, JOURNAL));
    assert_eq!(original.backup(&[BOARD]).unwrap(), BACKUP);
    let backup = Backup::read(BACKUP).unwrap();
    assert_eq!((backup.made.unix_ms, &backup.files[..]), (NOON.unix_ms, &[BOARD][..]));
    let mut restored = store(&FakeFlash::default());
    restored.restore(&backup, Accept::default()).unwrap();
    assert_eq!(shared_view(&restored.roll()), shared_view(&original.roll()));
}

fn mutate(random: &mut fastrand::Rng, bytes: &mut Vec<u8>) {
    let at = random.usize(..bytes.len());
    match random.u8(0..4) {
        0 => bytes[at] = random.u8(..),
        1 => bytes[at] ^= 1 << random.u8(0..8),
        2 => drop(bytes.splice(at..at, vec![0xFF; random.usize(1..10)])),
        _ => drop(bytes.remove(at)),
    }
}

/// The checksums are made good again, so that the spoiled bytes reach the code behind them.
#[test]
fn mutated_records_never_stop_the_kiosk_or_its_next_save() {
    let mut random = fastrand::Rng::with_seed(9);
    for _ in 0..600 {
        let mut envelopes = envelopes_of(JOURNAL);
        for _ in 0..random.usize(1..6) {
            let which = random.usize(..envelopes.len());
            mutate(&mut random, &mut envelopes[which].2);
        }
        let bytes: Vec<u8> =
            envelopes.iter().flat_map(|(kind, version, it)| envelope(*kind, *version, it)).collect();
        let disk = if random.bool() { folder_of(&bytes, &bytes) } else { FakeFlash::default() };
        let mut kiosk = store(&disk);
        kiosk.absorb("store", &bytes).unwrap();
        merge(&mut kiosk, &bytes).unwrap();
        play(&mut kiosk, Student::Guest, body("cb-01", 1, 77));
        assert_eq!(shared_view(&kiosk.roll()), shared_view(&store(&disk).roll()));
        assert!(seeds_after_restart(&disk).contains(&77));
    }
}

#[test]
fn a_mutated_backup_is_refused_or_restores_only_plain_files() {
    let mut random = fastrand::Rng::with_seed(10);
    let mut restored = 0;
    for _ in 0..3000 {
        let mut spoiled = BACKUP.to_vec();
        mutate(&mut random, &mut spoiled);
        assert!(spoiled == BACKUP || Backup::read(&spoiled).is_err());
        let resealed = backup_file(&spoiled[BACKUP_HEADER_BYTES..]);
        if let Ok(backup) = Backup::read(&resealed) {
            let disk = FakeFlash::default();
            store(&disk).restore(&backup, Accept::default()).unwrap();
            assert!(disk.files().keys().all(|name| !name.contains(['/', '\\'])));
            restored += 1;
        }
    }
    assert!(restored > 10, "only {restored} got past the reader");
}

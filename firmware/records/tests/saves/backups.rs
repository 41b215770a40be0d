//! Backing up, restoring, and cloned cards.

use std::time::Duration;

use board::flash::FakeFlash;

use crate::fixtures::*;
use crate::records::*;

const BOARD: BackupFile = BackupFile { name: "board.toml", bytes: b"new" };

fn busy_kiosk() -> Store {
    let mut store = classroom().1.on_hardware("pi-1");
    play(&mut store, pupil("1"), body("cb-01", 900, 1));
    store.write(&[draft(Change::Setting(Setting::Volume(20)))]).unwrap();
    let attempts = store.attempts().map(|it| it.uuid).collect();
    store.edit(Edit::Acknowledge { remote: "store".into(), attempts }).unwrap();
    store.edit(set_pin(PinHolder::Instructor, "1234")).unwrap();
    store
}

#[test]
fn a_restored_kiosk_has_everything_but_the_identity() {
    let mut original = busy_kiosk();
    let bytes = original.backup(&[BOARD]).unwrap();
    assert_eq!(original.roll().last_backup(), None);
    let disk = FakeFlash::default();
    store(&disk).on_hardware("pi-1").restore(&Backup::read(&bytes).unwrap(), Accept::default()).unwrap();

    let mut restored = store(&disk).on_hardware("pi-1");
    let roll = restored.roll();
    assert_eq!(shared_view(&roll), shared_view(&original.roll()));
    assert_ne!(roll.kiosk(), original.roll().kiosk());
    assert_eq!((roll.settings().volume, roll.last_backup().unwrap().unix_ms), (20, NOON.unix_ms));
    assert!(roll.unacknowledged("store").is_empty());
    assert_eq!(restored.check_pin(PinHolder::Instructor, "1234", Duration::ZERO), PinCheck::Right);
    assert_eq!(disk.files()["board.toml"], b"new");

    let files = disk.files();
    assert_eq!(restored.restore(&Backup::read(&bytes).unwrap(), Accept::default()), Ok(Changes::default()));
    assert_eq!(disk.files(), files);
}

#[test]
fn restoring_keeps_what_was_there_and_merging_takes_only_the_records() {
    let bytes = busy_kiosk().backup(&[BOARD]).unwrap();
    let backup = Backup::read(&bytes).unwrap();
    let disk = FakeFlash::with_files(
        folder(30, 0).files().into_iter().chain([("board.toml".into(), b"old".into())]),
    );
    let mut kiosk = store(&disk);
    kiosk.write(&[draft(Change::Setting(Setting::Volume(90)))]).unwrap();
    assert_eq!(kiosk.merge(&backup, Accept::default()).unwrap().records, 5);
    assert!(kiosk.settings().volume == 90 && !kiosk.roll().has_pin(PinHolder::Instructor));
    assert_eq!(disk.files()["board.toml"], b"old");

    kiosk.restore(&backup, Accept::default()).unwrap();
    assert_eq!((kiosk.attempts().count(), kiosk.settings().volume), (31, 20));
    assert_eq!(disk.files()["board.toml.before-restore"], b"old");
}

#[test]
fn a_backup_rescues_what_a_read_only_card_could_not_take() {
    let (disk, _) = classroom();
    disk.rot(A, 0);
    disk.set_read_only(true);
    let saves = open(&disk);
    saves.save_attempt(pupil("1"), body("cb-01", 1, 7));
    saves.edit(Edit::Erase(id("2"))).unwrap();
    let bytes = saves.run(|store| store.backup(&[])).wait().unwrap();
    assert!(!contains(&bytes, b"Brien"));
    let mut restored = store(&FakeFlash::default());
    restored.restore(&Backup::read(&bytes).unwrap(), Accept::default()).unwrap();
    assert_eq!(seeds(restored.attempts()), [7]);
    assert!(restored.roll().is_erased(id("2")));
}

#[test]
fn each_bad_backup_is_refused_with_its_cause() {
    let bytes = store(&FakeFlash::default()).backup(&[]).unwrap();
    let with = |at: usize, byte| [&bytes[..at], &[byte], &bytes[at + 1..]].concat();
    assert!(Backup::read(&bytes).is_ok());
    for (bytes, error) in [
        (b"name,score".to_vec(), BackupError::NotABackup),
        (with(8, 2), BackupError::NewerFormat(2)),
        (with(13, 0x20), BackupError::TooLarge),
        (bytes[..40].to_vec(), BackupError::CutShort { found: 40, expected: bytes.len() }),
        (with(18, !bytes[18]), BackupError::Damaged),
    ] {
        assert_eq!(Backup::read(&bytes), Err(error));
    }
}

#[test]
fn a_file_that_could_leave_the_folder_or_hit_the_journal_is_refused_both_ways() {
    let (disk, mut store) = classroom();
    for name in ["", "..", "../x", "/x", "a\\b", "c:x", "Journal-A", "lock", "unfinished.tmp", "BOARD.toml"] {
        let refused = BackupError::BadName(name.into());
        assert_eq!(store.backup(&[BOARD, BackupFile { name, bytes: b"" }]), Err(refused.clone().into()));
        let files = vec![(BOARD.name, BOARD.bytes), (name, &[])];
        let body =
            postcard::to_stdvec(&((0_u64, false), store.roll().kiosk(), journal(&disk), files)).unwrap();
        assert_eq!(Backup::read(&backup_file(&body)), Err(refused));
    }
}

#[test]
fn each_clone_of_a_card_takes_an_id_of_its_own_without_writing_at_the_start() {
    for made_on in [Some("pi-1"), None] {
        let master = FakeFlash::default();
        let mut first = made_on.into_iter().fold(store(&master), Store::on_hardware);
        play(&mut first, ADA, body("cb-01", 1, 1));
        let ids = ["pi-1", "pi-2", "pi-3"].map(|serial| {
            let card = FakeFlash::with_files(master.files());
            let start = || Saves::start(store(&card).on_hardware(serial), || {});
            let kiosk = start().roll().kiosk();
            assert_eq!(card.steps(), 0);
            start().save_attempt(ADA, body("cb-01", 1, 2));
            assert_eq!(Vec::from_iter(start().attempts().map(|it| it.kiosk)), [first.roll().kiosk(), kiosk]);
            assert_eq!([start().roll().kiosk(), store(&card).roll().kiosk()], [kiosk; 2]);
            kiosk
        });
        assert!(ids[0] != ids[1] && ids[1] != ids[2] && ids[0] != ids[2]);
        assert_eq!(ids[0] == first.roll().kiosk(), made_on.is_some());
    }
}

#[test]
fn a_sealed_backup_shows_nothing_and_opens_only_with_its_passphrase() {
    let plain = busy_kiosk().backup(&[BOARD]).unwrap();
    let passphrase: Passphrase = "Copper  Wire Nut".parse().unwrap();
    let sealed = passphrase.seal(&plain).unwrap();
    assert!(contains(&plain, b"Brien") && is_sealed(&sealed) && !is_sealed(&plain));
    assert!(!plain.windows(12).any(|part| contains(&sealed, part)));
    assert_eq!("copper wire nut".parse::<Passphrase>().unwrap().unseal(&sealed), Ok(plain));
    assert_eq!(Passphrase::random().unseal(&sealed), Err(BackupError::Locked));
    assert_eq!(passphrase.unseal(&sealed[..sealed.len() - 1]), Err(BackupError::Damaged));
    assert_eq!("too short".parse::<Passphrase>(), Err(BackupError::BadPassphrase));
}

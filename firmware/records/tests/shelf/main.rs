//! The shelf of packs and keys, on a simulated disk.

mod behavior;
mod power_cuts;

use board::flash::FakeFlash;
use tradebench_records::shelf::{Shelf, TrustedKey};
use tradebench_records::{Accept, Backup, BackupFile, Changes, SaveError, Store};

fn shelf(disk: &FakeFlash) -> Shelf {
    Shelf::new(disk.clone())
}

fn key(number: u8) -> TrustedKey {
    TrustedKey { key: [number; 32], name: format!("key {number}") }
}

/// Two blocks long, so that a mixture of two packs would show.
fn pack(number: u8) -> Vec<u8> {
    vec![number; 5000]
}

/// Trusts key 1, and has had these packs installed in turn.
fn disk_with(packs: &[u8]) -> FakeFlash {
    let disk = FakeFlash::default();
    shelf(&disk).trust(key(1)).unwrap();
    for &number in packs.iter() {
        shelf(&disk).install(&pack(number), |_| true).unwrap();
    }
    FakeFlash::with_files(disk.files())
}

/// The numbers of the trusted keys, and of the current and previous packs.
type State = (Vec<u8>, Vec<u8>);

fn state(disk: &FakeFlash) -> State {
    let contents = shelf(disk).read().unwrap();
    assert!(contents.packs.iter().all(|bytes| *bytes == pack(bytes[0])), "a mixed pack");
    (
        contents.keys.iter().map(|key| key.key[0]).collect(),
        contents.packs.iter().map(|pack| pack[0]).collect(),
    )
}

/// Restores a backup that holds these files.
fn restore(disk: &FakeFlash, files: &[(String, Vec<u8>)]) -> Result<Changes, SaveError> {
    let files = Vec::from_iter(files.iter().map(|(name, bytes)| BackupFile { name, bytes }));
    let bytes = Store::open(FakeFlash::default()).backup(&files)?;
    Store::open(disk.clone()).restore(&Backup::read(&bytes)?, Accept::ALL)
}

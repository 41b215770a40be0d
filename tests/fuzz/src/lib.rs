//! Feeds any bytes to each reader that Tradebench has of its own. A reader may refuse them, but never panic
//! or hang. Checksums and signatures are put right first, so that the bytes get past them.

mod journal;
mod line;
mod pack;
mod settings;
mod source;
mod spreadsheet;

use std::fs;
use std::path::Path;

pub struct Harness {
    pub name: &'static str,
    /// Says whether any reader took the bytes.
    pub read: fn(&[u8]) -> bool,
    /// Sound inputs to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
}

pub const HARNESSES: [Harness; 6] = [
    Harness { name: "journal", read: journal::read, seeds: journal::seeds },
    Harness { name: "pack", read: pack::read, seeds: pack::seeds },
    Harness { name: "source", read: source::read, seeds: source::seeds },
    Harness { name: "spreadsheet", read: spreadsheet::read, seeds: spreadsheet::seeds },
    Harness { name: "settings", read: settings::read, seeds: settings::seeds },
    Harness { name: "line", read: line::read, seeds: line::seeds },
];

/// A file of the repository.
fn file(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)).expect(path)
}

/// A scratch folder that holds these bytes under `name`.
fn folder_with(name: &str, bytes: &[u8]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let file = folder.path().join(name);
    fs::create_dir_all(file.parent().expect(name)).and_then(|()| fs::write(&file, bytes)).expect(name);
    folder
}

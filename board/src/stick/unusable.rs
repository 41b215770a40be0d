//! Sticks that the package could not mount. It leaves a note, `NAME.unusable`, where each would have been.

use std::fs::File;
use std::io::Read;
use std::path::Path;

const MAX_NOTE_BYTES: u64 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unusable {
    /// It holds no file system.
    Blank,
    Encrypted,
    /// APFS or Mac OS Extended.
    MacOnly,
    /// Another file system, by Linux's name for it.
    Foreign(String),
    /// It is FAT32, exFAT or NTFS, but would not mount.
    Damaged,
}

impl Unusable {
    /// A note holds the kind of file system that was found, as `blkid` names it.
    fn from_note(note: &str) -> Self {
        match note.trim() {
            "" => Self::Blank,
            "BitLocker" | "crypto_LUKS" | "cs_fvault2" => Self::Encrypted,
            "apfs" | "hfs" | "hfsplus" => Self::MacOnly,
            "vfat" | "exfat" | "ntfs" => Self::Damaged,
            other => Self::Foreign(other.replace(char::is_control, " ")),
        }
    }
}

/// Why each stick below `root` cannot be used, in order of name.
pub fn unusable(root: &Path) -> Vec<Unusable> {
    let mut found = Vec::new();
    for path in super::entries(root).unwrap_or_default() {
        if path.extension().is_none_or(|extension| extension != "unusable") || !path.is_file() {
            continue;
        }
        let mut note = Vec::new();
        if File::open(path).and_then(|file| file.take(MAX_NOTE_BYTES).read_to_end(&mut note)).is_ok() {
            found.push(Unusable::from_note(&text::decode(&note)));
        }
    }
    found
}

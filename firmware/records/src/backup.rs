//! A backup: a header that says what it is and checks it, then the journal and named files.

mod seal;

use std::collections::HashSet;

use crate::{KioskId, Timestamp, envelope, journal};
use seal::{MAX_PASSPHRASE_CHARS, MIN_PASSPHRASE_CHARS};
pub use seal::{Passphrase, is_sealed};

/// Twice the largest journal.
pub const MAX_BACKUP_BYTES: usize = 512 << 20;

/// Ends the name under which a restore keeps a file that it replaces.
pub(crate) const REPLACED_SUFFIX: &str = ".before-restore";

const MAGIC: &[u8; 8] = b"TBBACKUP";
const FORMAT: u16 = 1;
const HEADER_BYTES: usize = 18;
const MAX_FILES: usize = 1000;
const MAX_NAME_BYTES: usize = 100;

/// A backup that has passed every check.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Backup<'a> {
    pub made: Timestamp,
    pub kiosk: KioskId,
    pub files: Vec<BackupFile<'a>>,
    pub(crate) journal: &'a [u8],
}

/// A file of the data folder, beside the journal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BackupFile<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("the file is not a Tradebench backup")]
    NotABackup,
    #[error("the backup was made by a newer Tradebench (backup format {0})")]
    NewerFormat(u16),
    #[error("a backup may be at most {} MiB, with {MAX_FILES} files", MAX_BACKUP_BYTES >> 20)]
    TooLarge,
    #[error("the backup is cut short: it has {found} of its {expected} bytes")]
    CutShort { found: usize, expected: usize },
    #[error("the backup is damaged")]
    Damaged,
    #[error("a backup may not hold a file called {0:?}")]
    BadName(String),
    #[error("the backup was made with another passphrase")]
    Locked,
    #[error("a passphrase has {MIN_PASSPHRASE_CHARS} to {MAX_PASSPHRASE_CHARS} characters")]
    BadPassphrase,
    #[error("the backup could not be encrypted: {0}")]
    CannotSeal(String),
}

/// Whether a file starts as a backup of any format does.
pub fn looks_like_backup(start: &[u8]) -> bool {
    start.starts_with(MAGIC) || is_sealed(start)
}

impl<'a> Backup<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self, BackupError> {
        if !bytes.starts_with(MAGIC) {
            return Err(BackupError::NotABackup);
        }
        let (header, body) = bytes.split_first_chunk::<HEADER_BYTES>().ok_or(BackupError::Damaged)?;
        let format = u16::from_le_bytes([header[8], header[9]]);
        let [len, checksum] = [10, 14].map(|at| u32::from_le_bytes([0, 1, 2, 3].map(|it| header[at + it])));
        let (found, expected) = (bytes.len(), HEADER_BYTES.saturating_add(len as usize));
        if format > FORMAT {
            return Err(BackupError::NewerFormat(format));
        } else if found.max(expected) > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        } else if found < expected {
            return Err(BackupError::CutShort { found, expected });
        } else if format < FORMAT || found > expected || crc32fast::hash(body) != checksum {
            return Err(BackupError::Damaged);
        }
        let ((made, kiosk, journal, count), mut rest): ((_, _, &[u8], usize), _) = take(body)?;
        let mut files = Vec::new();
        while files.len() < count.min(MAX_FILES + 1) {
            let ((name, bytes), after) = take(rest)?;
            files.push(BackupFile { name, bytes });
            rest = after;
        }
        check_files(&files)?;
        if !rest.is_empty() || journal.is_empty() || !envelope::is_sound(journal) {
            return Err(BackupError::Damaged);
        }
        Ok(Self { made, kiosk, files, journal })
    }
}

pub(crate) fn encode(
    made: Timestamp,
    kiosk: KioskId,
    journal: &[u8],
    files: &[BackupFile<'_>],
) -> Result<Vec<u8>, BackupError> {
    check_files(files)?;
    let contents = journal.len() + files.iter().map(|file| file.bytes.len()).sum::<usize>();
    if contents > MAX_BACKUP_BYTES {
        return Err(BackupError::TooLarge);
    }
    let files: Vec<_> = files.iter().map(|file| (file.name, Bytes(file.bytes))).collect();
    let body = (made, kiosk, Bytes(journal), files);
    let bytes = postcard::to_extend(&body, vec![0; HEADER_BYTES]).ok();
    let mut bytes = bytes.filter(|it| it.len() <= MAX_BACKUP_BYTES).ok_or(BackupError::TooLarge)?;
    let (header, body) = bytes.split_at_mut(HEADER_BYTES);
    let [len, checksum] = [body.len() as u32, crc32fast::hash(body)].map(u32::to_le_bytes);
    header.copy_from_slice(&[&MAGIC[..], &FORMAT.to_le_bytes(), &len, &checksum].concat());
    Ok(bytes)
}

/// Serialized in one copy, where a plain slice goes byte by byte.
struct Bytes<'a>(&'a [u8]);

impl serde::Serialize for Bytes<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

fn take<'a, T: serde::Deserialize<'a>>(bytes: &'a [u8]) -> Result<(T, &'a [u8]), BackupError> {
    postcard::take_from_bytes(bytes).or(Err(BackupError::Damaged))
}

/// Names are compared without case, as some file systems do.
fn check_files(files: &[BackupFile<'_>]) -> Result<(), BackupError> {
    if files.len() > MAX_FILES {
        return Err(BackupError::TooLarge);
    }
    let mut names = HashSet::new();
    for file in files {
        let name = file.name.to_ascii_lowercase();
        if !is_plain(&name)
            || journal::is_reserved(&name)
            || name.ends_with(REPLACED_SUFFIX)
            || !names.insert(name)
        {
            return Err(BackupError::BadName(file.name.chars().take(MAX_NAME_BYTES).collect()));
        }
    }
    Ok(())
}

/// Whether a name can only mean a file in the folder itself.
fn is_plain(name: &str) -> bool {
    (1..=MAX_NAME_BYTES).contains(&name.len())
        && name.bytes().all(|it| it.is_ascii_alphanumeric() || b"._-".contains(&it))
        && !name.starts_with('.')
        && !name.ends_with('.')
}

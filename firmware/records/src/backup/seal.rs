//! A backup as it leaves the kiosk: an age file, encrypted to the lab's passphrase.

use std::fmt;
use std::str::FromStr;

use age::DecryptError;
use age::secrecy::SecretString;
use uuid::Uuid;

use super::BackupError;

pub const MIN_PASSPHRASE_CHARS: usize = 10;
pub const MAX_PASSPHRASE_CHARS: usize = 200;

const AGE_MAGIC: &[u8] = b"age-encryption.org/";
/// Scrypt then takes 64 MiB. It is fixed, so that a backup made on a fast PC opens on a Pi.
const WORK_FACTOR: u8 = 16;
/// What the age program itself uses, which takes 256 MiB.
const MAX_WORK_FACTOR: u8 = 18;
/// Without the letters that are taken for others in handwriting.
const ALPHABET: &[u8; 16] = b"acdefhjkmnprtwxy";

/// In lower case, with single spaces, since the screen's keyboard starts each word with a capital.
#[derive(Clone, PartialEq, Eq)]
pub struct Passphrase(String);

impl FromStr for Passphrase {
    type Err = BackupError;

    fn from_str(text: &str) -> Result<Self, BackupError> {
        let words = text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        if (MIN_PASSPHRASE_CHARS..=MAX_PASSPHRASE_CHARS).contains(&words.chars().count()) {
            Ok(Self(words))
        } else {
            Err(BackupError::BadPassphrase)
        }
    }
}

impl fmt::Debug for Passphrase {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Passphrase(hidden)")
    }
}

impl Passphrase {
    /// Four groups of five letters, which hold 80 bits.
    pub fn random() -> Self {
        let group = || -> String {
            // The first six bytes of a version 4 UUID come straight from the system's generator.
            let bytes = Uuid::new_v4().into_bytes();
            bytes[..5].iter().map(|byte| char::from(ALPHABET[usize::from(byte % 16)])).collect()
        };
        Self([group(), group(), group(), group()].join(" "))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn seal(&self, backup: &[u8]) -> Result<Vec<u8>, BackupError> {
        let mut recipient = age::scrypt::Recipient::new(self.secret());
        recipient.set_work_factor(WORK_FACTOR);
        age::encrypt(&recipient, backup).map_err(|error| BackupError::CannotSeal(error.to_string()))
    }

    /// The bytes for [`super::Backup::read`].
    pub fn unseal(&self, sealed: &[u8]) -> Result<Vec<u8>, BackupError> {
        let mut identity = age::scrypt::Identity::new(self.secret());
        identity.set_max_work_factor(MAX_WORK_FACTOR);
        age::decrypt(&identity, sealed).map_err(|error| match error {
            DecryptError::DecryptionFailed | DecryptError::KeyDecryptionFailed => BackupError::Locked,
            DecryptError::NoMatchingKeys | DecryptError::UnknownFormat => BackupError::NotABackup,
            _ => BackupError::Damaged,
        })
    }

    fn secret(&self) -> SecretString {
        self.0.clone().into()
    }
}

/// A backup of format 1 is not.
pub fn is_sealed(file: &[u8]) -> bool {
    file.starts_with(AGE_MAGIC)
}

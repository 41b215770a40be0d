//! Signing keys, and the one-line text files that hold them.

use std::fmt;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use ed25519_dalek::{Signature, SigningKey, VerifyingKey};

const SECRET_LABEL: &str = "tradebench-secret-key-1";
const PUBLIC_LABEL: &str = "tradebench-public-key-1";
const MAX_KEY_FILE_BYTES: u64 = 4096;

pub struct SecretKey(pub(crate) SigningKey);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PublicKey(pub [u8; 32]);

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", .file.display())]
pub struct KeyError {
    file: PathBuf,
    cause: String,
}

impl KeyError {
    fn new(file: &Path, cause: impl ToString) -> Self {
        Self { file: file.to_owned(), cause: cause.to_string() }
    }
}

/// Where the public half of the secret key in `file` goes.
pub fn public_file(file: &Path) -> PathBuf {
    file.with_added_extension("pub")
}

impl SecretKey {
    pub fn from_seed(seed: &[u8; 32]) -> Self {
        Self(SigningKey::from_bytes(seed))
    }

    /// Makes a new key in `file`, for its owner's eyes only, and its public half beside it.
    pub fn create(file: &Path) -> Result<Self, KeyError> {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).map_err(|cause| KeyError::new(file, cause))?;
        let key = Self::from_seed(&seed);
        write_new(file, SECRET_LABEL, &seed)?;
        write_new(&public_file(file), PUBLIC_LABEL, &key.public().0)
            .inspect_err(|_| drop(fs::remove_file(file)))?;
        Ok(key)
    }

    pub fn read(file: &Path) -> Result<Self, KeyError> {
        Ok(Self::from_seed(&read_key(file, SECRET_LABEL)?))
    }

    pub fn public(&self) -> PublicKey {
        PublicKey(self.0.verifying_key().to_bytes())
    }
}

impl PublicKey {
    pub fn read(file: &Path) -> Result<Self, KeyError> {
        let bytes = read_key(file, PUBLIC_LABEL)?;
        match VerifyingKey::from_bytes(&bytes) {
            Ok(key) if !key.is_weak() => Ok(Self(bytes)),
            _ => Err(KeyError::new(file, "the key is damaged")),
        }
    }

    pub(crate) fn has_signed(&self, bytes: &[u8], signature: &[u8]) -> bool {
        let key = VerifyingKey::from_bytes(&self.0);
        key.and_then(|key| key.verify_strict(bytes, &Signature::from_slice(signature)?)).is_ok()
    }

    /// The key's first 16 digits, for people to tell keys apart by.
    pub fn id(&self) -> String {
        hex::encode(&self.0[..8])
    }
}

impl fmt::Display for PublicKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&hex::encode(self.0))
    }
}

fn write_new(file: &Path, label: &str, key: &[u8; 32]) -> Result<(), KeyError> {
    let mut options = OpenOptions::new();
    if label == SECRET_LABEL {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let mut opened = options.write(true).create_new(true).open(file).map_err(|cause| match cause.kind() {
        io::ErrorKind::AlreadyExists => {
            KeyError::new(file, "it already exists, and a key is never overwritten")
        }
        _ => KeyError::new(file, cause),
    })?;
    writeln!(opened, "{label} {}", hex::encode(key))
        .and_then(|()| opened.sync_all())
        .inspect_err(|_| drop(fs::remove_file(file)))
        .map_err(|cause| KeyError::new(file, cause))
}

/// Takes a key that has been through an editor or an email: any encoding, case and line breaks.
fn read_key(file: &Path, wanted: &str) -> Result<[u8; 32], KeyError> {
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|opened| opened.take(MAX_KEY_FILE_BYTES).read_to_end(&mut bytes))
        .map_err(|cause| KeyError::new(file, cause))?;
    let text = text::decode(&bytes).to_lowercase();
    let mut words = text.split_whitespace();
    let mut key = [0; 32];
    let cause = match words.next() {
        Some(label) if label == wanted => match hex::decode_to_slice(String::from_iter(words), &mut key) {
            Ok(()) => return Ok(key),
            Err(_) => "the key is damaged: it should be 64 hexadecimal digits",
        },
        Some(SECRET_LABEL) => "this is the secret key; kiosks take the public one, which ends in .pub",
        Some(PUBLIC_LABEL) => "this is the public key; signing takes the secret one, without .pub",
        _ => "this is not a Tradebench key; `tradebench content keygen FILE` makes one",
    };
    Err(KeyError::new(file, cause))
}

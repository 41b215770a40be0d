//! A program update: Tradebench's executable, signed with the same keys as a pack.
//!
//! The program on a kiosk's read-only root opens every later update, so this format is frozen.

use ed25519_dalek::{SIGNATURE_LENGTH, Signer};

use crate::keys::{PublicKey, SecretKey};

pub const MAX_PROGRAM_BYTES: usize = 128 << 20;
/// Magic, the signer's key, the executable's length, and its version padded with zeros.
pub const HEADER_BYTES: usize = MAGIC.len() + 32 + 4 + VERSION_BYTES;

/// Not a pack's, so that a signature on the one can never pass for the other.
const MAGIC: &[u8; 8] = b"TBPROG1\n";
const VERSION_BYTES: usize = 64;

#[derive(Debug, thiserror::Error, PartialEq)]
pub enum ProgramError {
    #[error("this is not a Tradebench program update")]
    NotAnUpdate,
    #[error("the update is too large: the limit is {} MiB", MAX_PROGRAM_BYTES >> 20)]
    TooLarge,
    #[error("the version is too long: the limit is {VERSION_BYTES} bytes")]
    LongVersion,
    #[error("the update is cut short; copy it again")]
    CutShort,
    #[error("the update has been altered or damaged since it was signed")]
    Altered,
    #[error("the update is signed by an untrusted key, {}", .0.id())]
    Untrusted(PublicKey),
}

#[derive(Debug, PartialEq)]
pub struct Program<'a> {
    pub version: &'a str,
    pub executable: &'a [u8],
}

/// What a file says of itself. Nothing in it has been verified.
pub struct Header<'a> {
    pub version: &'a str,
    signer: PublicKey,
    length: usize,
}

impl<'a> Header<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self, ProgramError> {
        let cause = if MAGIC.starts_with(bytes) { ProgramError::CutShort } else { ProgramError::NotAnUpdate };
        let rest = bytes.strip_prefix(MAGIC).ok_or(cause)?;
        let (signer, rest) = rest.split_first_chunk().ok_or(ProgramError::CutShort)?;
        let (length, rest) = rest.split_first_chunk().ok_or(ProgramError::CutShort)?;
        let version = rest.get(..VERSION_BYTES).ok_or(ProgramError::CutShort)?;
        Ok(Self {
            version: str::from_utf8(version).map_err(|_| ProgramError::Altered)?.trim_end_matches('\0'),
            signer: PublicKey(*signer),
            length: u32::from_le_bytes(*length) as usize,
        })
    }
}

impl<'a> Program<'a> {
    pub fn sign(&self, key: &SecretKey) -> Result<Vec<u8>, ProgramError> {
        if self.version.len() > VERSION_BYTES {
            return Err(ProgramError::LongVersion);
        }
        if HEADER_BYTES + self.executable.len() + SIGNATURE_LENGTH > MAX_PROGRAM_BYTES {
            return Err(ProgramError::TooLarge);
        }
        let length = (self.executable.len() as u32).to_le_bytes();
        let mut bytes = [&MAGIC[..], &key.public().0, &length, self.version.as_bytes()].concat();
        bytes.resize(HEADER_BYTES, 0);
        bytes.extend_from_slice(self.executable);
        bytes.extend(key.0.sign(&bytes).to_bytes());
        Ok(bytes)
    }

    pub fn open(bytes: &'a [u8], trusted: &[PublicKey]) -> Result<Self, ProgramError> {
        let Header { version, signer, length } = Header::read(bytes)?;
        let (signed, signature) = bytes
            .split_at_checked(HEADER_BYTES.saturating_add(length))
            .filter(|(_, signature)| signature.len() >= SIGNATURE_LENGTH)
            .ok_or(ProgramError::CutShort)?;
        if !signer.has_signed(signed, signature) {
            return Err(ProgramError::Altered);
        }
        if !trusted.contains(&signer) {
            return Err(ProgramError::Untrusted(signer));
        }
        Ok(Self { version, executable: &signed[HEADER_BYTES..] })
    }
}

//! The signature around a pack's body.
//!
//! Magic, format, body length, signer's key and a CRC-32 of those; the body; then an Ed25519
//! signature of everything before it. The checksum only tells a cut file from an altered one.

use ed25519_dalek::{SIGNATURE_LENGTH, Signer};

use crate::PackError;
use crate::keys::{PublicKey, SecretKey};
use crate::pack::{MAGIC, MAX_PACK_BYTES, SIGNED, UNSIGNED, split_format};

const HEADER_BYTES: usize = 46;

fn header(format: u16, length: [u8; 4], signer: PublicKey) -> Vec<u8> {
    let mut header = [MAGIC, &format.to_le_bytes()[..], &length, &signer.0].concat();
    header.extend(crc32fast::hash(&header).to_le_bytes());
    header
}

impl SecretKey {
    /// Makes a pack file of an encoded body in format 2.
    pub fn seal(&self, body: &[u8]) -> Result<Vec<u8>, PackError> {
        self.seal_as(SIGNED, body)
    }

    pub fn seal_as(&self, format: u16, body: &[u8]) -> Result<Vec<u8>, PackError> {
        if HEADER_BYTES + body.len() + SIGNATURE_LENGTH > MAX_PACK_BYTES {
            return Err(PackError::TooLarge);
        }
        let mut bytes = header(format, (body.len() as u32).to_le_bytes(), self.public());
        bytes.extend_from_slice(body);
        bytes.extend(self.0.sign(&bytes).to_bytes());
        Ok(bytes)
    }
}

fn read_header(bytes: &[u8]) -> Result<(u16, PublicKey, usize), PackError> {
    let (format, rest) = split_format(bytes)?;
    let found = bytes.get(..HEADER_BYTES).ok_or(PackError::CutShort)?;
    let (length, rest) = rest.split_first_chunk().ok_or(PackError::CutShort)?;
    let signer = PublicKey(*rest.first_chunk().ok_or(PackError::CutShort)?);
    match format {
        UNSIGNED => Err(PackError::Unsigned),
        _ if format < SIGNED || found != header(format, *length, signer) => Err(PackError::Altered),
        _ => Ok((format, signer, u32::from_le_bytes(*length) as usize)),
    }
}

/// The format, the key that signed these very bytes, and the body.
pub(super) fn unseal(bytes: &[u8]) -> Result<(u16, PublicKey, &[u8]), PackError> {
    if bytes.len() > MAX_PACK_BYTES {
        return Err(PackError::TooLarge);
    }
    let (format, signer, length) = read_header(bytes)?;
    let (signed, signature) = bytes
        .split_at_checked(HEADER_BYTES.saturating_add(length))
        .filter(|(_, signature)| signature.len() >= SIGNATURE_LENGTH)
        .ok_or(PackError::CutShort)?;
    if !signer.has_signed(signed, signature) {
        return Err(PackError::Altered);
    }
    Ok((format, signer, &signed[HEADER_BYTES..]))
}

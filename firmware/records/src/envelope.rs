//! The envelope around each record, and finding the envelopes again in a damaged file.
//!
//! An envelope is a marker, kind, version, payload length, payload checksum, header checksum (all
//! little-endian) and then the payload. Nothing here knows what a payload means.

use crate::SaveError;

/// The largest payload: room for some 20,000 meter readings.
pub const MAX_RECORD_BYTES: usize = 1 << 20;

/// 0xF7 never occurs in UTF-8, so no text inside a record can pass for an envelope.
const MARKER: [u8; 4] = *b"\xF7TBJ";
const HEADER_BYTES: usize = 20;
pub const MAX_ENVELOPE_BYTES: usize = HEADER_BYTES + MAX_RECORD_BYTES;

#[derive(Clone, Copy)]
pub struct Envelope<'a> {
    pub kind: u16,
    pub version: u16,
    pub payload: &'a [u8],
    /// The whole envelope, header included.
    pub bytes: &'a [u8],
}

pub enum Piece<'a> {
    Envelope(Envelope<'a>),
    Damage(&'a [u8]),
}

pub fn encode(kind: u16, version: u16, payload: &[u8]) -> Result<Vec<u8>, SaveError> {
    if payload.len() > MAX_RECORD_BYTES {
        return Err(SaveError::RecordTooLarge);
    }
    let mut bytes = Vec::with_capacity(HEADER_BYTES + payload.len());
    bytes.extend(MARKER);
    bytes.extend(kind.to_le_bytes());
    bytes.extend(version.to_le_bytes());
    bytes.extend((payload.len() as u32).to_le_bytes());
    bytes.extend(crc32fast::hash(payload).to_le_bytes());
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes.extend_from_slice(payload);
    Ok(bytes)
}

/// Splits a file into envelopes and damage, with every byte in exactly one piece.
pub fn scan(mut rest: &[u8]) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let damaged_len = match claimed_envelope(rest) {
            Some((envelope, checksum)) if crc32fast::hash(envelope.payload) == checksum => {
                rest = &rest[envelope.bytes.len()..];
                return Some(Piece::Envelope(envelope));
            }
            // The header is sound, so its length is too. Skipping it keeps the scan linear.
            Some((envelope, _)) => envelope.bytes.len(),
            None if rest.is_empty() => return None,
            None => (1..rest.len())
                .find(|&at| rest[at] == MARKER[0] && claimed_envelope(&rest[at..]).is_some())
                .unwrap_or(rest.len()),
        };
        let (damage, after) = rest.split_at(damaged_len);
        rest = after;
        Some(Piece::Damage(damage))
    })
}

/// The sound envelopes of a file.
pub fn envelopes(bytes: &[u8]) -> impl Iterator<Item = Envelope<'_>> {
    scan(bytes).filter_map(|piece| match piece {
        Piece::Envelope(envelope) => Some(envelope),
        Piece::Damage(_) => None,
    })
}

/// The envelopes of bytes that are already known to be sound, without checking the payloads again.
pub fn walk(mut rest: &[u8]) -> impl Iterator<Item = Envelope<'_>> {
    std::iter::from_fn(move || {
        let (envelope, _) = claimed_envelope(rest)?;
        rest = &rest[envelope.bytes.len()..];
        Some(envelope)
    })
}

/// How many bytes at the start are sound envelopes.
pub fn sound_len(mut rest: &[u8]) -> usize {
    let len = rest.len();
    while let Some((envelope, checksum)) = claimed_envelope(rest)
        && crc32fast::hash(envelope.payload) == checksum
    {
        rest = &rest[envelope.bytes.len()..];
    }
    len - rest.len()
}

pub fn is_sound(bytes: &[u8]) -> bool {
    sound_len(bytes) == bytes.len()
}

/// The envelope that a sound header at the start of `bytes` announces, and its payload's checksum.
fn claimed_envelope(bytes: &[u8]) -> Option<(Envelope<'_>, u32)> {
    let header: &[u8; HEADER_BYTES] = bytes.first_chunk()?;
    let short = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
    let long = |at: usize| u32::from(short(at)) | u32::from(short(at + 2)) << 16;
    if !header.starts_with(&MARKER) || crc32fast::hash(&header[..16]) != long(16) {
        return None;
    }
    let payload = bytes[HEADER_BYTES..].get(..long(8) as usize)?;
    let envelope = Envelope {
        kind: short(4),
        version: short(6),
        payload,
        bytes: &bytes[..HEADER_BYTES + payload.len()],
    };
    Some((envelope, long(12)))
}

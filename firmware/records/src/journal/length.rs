//! A small file that remembers how long the journal was, so that losing its end cannot go unseen.
//!
//! It is written after the journal, so it may fall behind, but is never ahead of a sound journal.

use board::flash::{BLOCK, Flash, FlashError};

use crate::envelope;

pub const FILE: &str = "journal-length";
const KIND: u16 = 0x101;
const VERSION: u16 = 1;

pub fn encode(len: usize) -> Vec<u8> {
    envelope::encode(KIND, VERSION, &(len as u64).to_le_bytes()).unwrap_or_default()
}

/// The last sound entry of a file of lengths.
pub fn decode(bytes: &[u8]) -> Option<usize> {
    let last = envelope::envelopes(bytes)
        .filter(|envelope| (envelope.kind, envelope.version) == (KIND, VERSION))
        .last()?;
    u64::from_le_bytes(last.payload.try_into().ok()?).try_into().ok()
}

pub fn recall(flash: &dyn Flash) -> Option<usize> {
    decode(&flash.read(FILE, 0, BLOCK).ok()??)
}

/// Appends, which is cheap, until the file's one block is full.
pub fn remember(flash: &mut dyn Flash, len: usize) -> Result<(), FlashError> {
    let entry = encode(len);
    match flash.read(FILE, 0, BLOCK) {
        Ok(Some(old)) if old.ends_with(&entry) && old.len() < BLOCK => Ok(()),
        Ok(Some(old)) if old.len() + entry.len() < BLOCK => {
            flash.append(FILE, &entry)?;
            flash.sync(FILE)
        }
        _ => flash.replace(FILE, &entry),
    }
}

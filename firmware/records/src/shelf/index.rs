//! The index as it is stored: one envelope, as in the journal, around a postcard body. All frozen.

use serde::{Deserialize, Serialize};

use super::{MAX_KEYS, PACKS, PACKS_KEPT, ShelfError};
use crate::{SaveError, envelope};

const KIND: u16 = 0x100;
const FORMAT: u16 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Index {
    /// Of two copies, the one with the higher number is right.
    pub generation: u64,
    pub keys: Vec<TrustedKey>,
    /// The current pack, then the previous one.
    pub packs: Vec<Slot>,
    pub rolled_back: Vec<Fingerprint>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrustedKey {
    pub key: [u8; 32],
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Slot {
    /// An index into [`PACKS`].
    pub file: u8,
    pub print: Fingerprint,
}

/// Tells packs apart, and a sound one from a rotten one. It is no defense against forgery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    pub(super) length: u32,
    checksum: u32,
}

impl Fingerprint {
    pub fn of(pack: &[u8]) -> Self {
        Self { length: pack.len() as u32, checksum: crc32fast::hash(pack) }
    }
}

impl Slot {
    pub fn name(&self) -> &'static str {
        PACKS[usize::from(self.file)]
    }

    pub fn holds(&self, pack: &[u8]) -> bool {
        self.print == Fingerprint::of(pack)
    }
}

impl Index {
    pub fn trust(&mut self, key: TrustedKey) -> Result<(), ShelfError> {
        self.keys.retain(|trusted| trusted.key != key.key);
        self.keys.push(key);
        if self.keys.len() > MAX_KEYS { Err(ShelfError::TooManyKeys) } else { Ok(()) }
    }

    pub fn encode(&self) -> Result<Vec<u8>, SaveError> {
        envelope::encode(KIND, FORMAT, &postcard::to_stdvec(self).map_err(|_| SaveError::RecordTooLarge)?)
    }

    /// `None` if it is damaged.
    pub fn decode(file: &str, bytes: &[u8]) -> Result<Option<Self>, SaveError> {
        let Some(envelope) = envelope::envelopes(bytes).find(|envelope| envelope.kind == KIND) else {
            return Ok(None);
        };
        if envelope.version > FORMAT {
            return Err(SaveError::NewerFormat { file: file.to_owned(), format: envelope.version });
        }
        Ok(postcard::from_bytes(envelope.payload).ok().filter(|index: &Self| {
            index.packs.len() <= PACKS_KEPT
                && index.packs.iter().all(|slot| usize::from(slot.file) < PACKS.len())
        }))
    }
}

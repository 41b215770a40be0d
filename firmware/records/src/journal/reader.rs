//! Fetching single records from the journal, so that their bodies need not stay in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use board::flash::{Flash, FlashError};
use uuid::Uuid;

use super::{COPIES, Survey};
use crate::ids::Place;
use crate::lock::lock;
use crate::record::Stamp;
use crate::{KioskId, envelope};

/// The data folder, for the writer and for readers on other threads. They take turns call by call.
#[derive(Clone)]
pub struct SharedFlash(Arc<Mutex<Box<dyn Flash>>>);

pub struct Reader {
    flash: SharedFlash,
    /// Every envelope, read once a record is not in its place: the files were rewritten, or need to be.
    everything: Option<HashMap<Uuid, Vec<u8>>>,
}

impl Reader {
    pub fn new(flash: SharedFlash) -> Self {
        Self { flash, everything: None }
    }

    /// A record's sound envelope, unless neither copy has it any more.
    pub fn envelope(&mut self, uuid: Uuid, place: &Place) -> Option<Vec<u8>> {
        let (offset, len) = match place {
            Place::Waiting(envelope) => return Some(envelope.to_vec()),
            Place::Journal { offset, len } => (*offset as usize, *len as usize),
        };
        let is_wanted = |bytes: &Vec<u8>| {
            let first = envelope::walk(bytes).next().and_then(Stamp::of);
            first.is_some_and(|stamp| stamp.uuid == uuid) && envelope::is_sound(bytes)
        };
        let mut in_place = COPIES.iter().filter_map(|name| self.flash.read(name, offset, len).ok()?);
        in_place
            .find(is_wanted)
            .or_else(|| self.everything.get_or_insert_with(|| every_envelope(&self.flash)).remove(&uuid))
    }
}

fn every_envelope(flash: &SharedFlash) -> HashMap<Uuid, Vec<u8>> {
    let whole = Survey::take(flash, KioskId(Uuid::nil())).map(|survey| survey.whole).unwrap_or_default();
    envelope::walk(&whole)
        .filter_map(|envelope| Some((Stamp::of(envelope)?.uuid, envelope.bytes.to_vec())))
        .collect()
}

impl SharedFlash {
    pub fn new(flash: Box<dyn Flash>) -> Self {
        Self(Arc::new(Mutex::new(flash)))
    }
}

impl Flash for SharedFlash {
    fn read(&self, name: &str, offset: usize, limit: usize) -> Result<Option<Vec<u8>>, FlashError> {
        lock(&self.0).read(name, offset, limit)
    }

    fn names(&self) -> Result<Vec<String>, FlashError> {
        lock(&self.0).names()
    }

    fn check_writable(&self, name: &str) -> Result<(), FlashError> {
        lock(&self.0).check_writable(name)
    }

    fn append(&mut self, name: &str, bytes: &[u8]) -> Result<(), FlashError> {
        lock(&self.0).append(name, bytes)
    }

    fn truncate(&mut self, name: &str, len: usize) -> Result<(), FlashError> {
        lock(&self.0).truncate(name, len)
    }

    fn sync(&mut self, name: &str) -> Result<(), FlashError> {
        lock(&self.0).sync(name)
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), FlashError> {
        lock(&self.0).rename(from, to)
    }

    fn remove(&mut self, name: &str) -> Result<(), FlashError> {
        lock(&self.0).remove(name)
    }

    fn sync_folder(&mut self) -> Result<(), FlashError> {
        lock(&self.0).sync_folder()
    }

    fn lock(&mut self) -> Result<(), FlashError> {
        lock(&self.0).lock()
    }

    fn unlock(&mut self) {
        lock(&self.0).unlock();
    }
}

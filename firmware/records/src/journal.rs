//! The journal's two files, kept identical, and the order of writes that makes them safe.
//!
//! An append shares its first block with earlier records, and a power cut can ruin that block.
//! Hence the one rule: **append to a copy only while the other is known to be whole and synced.**
//! A copy that is damaged is never appended to; it is rebuilt beside itself and renamed into place.

mod length;
mod mend;
mod reader;
mod survey;
mod transaction;

use board::flash::{BLOCK, Flash, FlashError, LOCK_FILE, SCRATCH_FILE};

use crate::{KioskId, Notice, SaveError, envelope};
pub use mend::rename_as_damaged;
pub use reader::{Reader, SharedFlash};
pub use survey::{Survey, read_label};
pub use transaction::{NewFile, finish_staged};

/// The largest that each copy may grow.
pub const MAX_JOURNAL_BYTES: usize = 256 << 20;

const COPIES: [&str; 2] = ["journal-a", "journal-b"];
const DAMAGED_PREFIX: &str = "damaged-";
/// Files that hold the state of a sync, and so may speak of students.
const SYNC_PREFIX: &str = "sync-";
/// How much of each copy is in memory at once while a healthy journal is read.
const SKIM_BYTES: usize = 256 << 10;

pub struct Journal {
    pub flash: SharedFlash,
    /// `None` unless both copies were whole when last seen.
    tail: Option<Tail>,
    /// False after reading what another process wrote: it may have been killed before syncing.
    synced: bool,
    /// After a failed sync the cache can show bytes that the disk will never hold.
    sync_failed: [bool; 2],
    pub notices: Vec<Notice>,
}

/// The envelopes that touch the journal's last block, which are those that an append puts at risk.
struct Tail {
    offset: usize,
    envelopes: Vec<u8>,
}

impl Tail {
    /// The tail of a journal that ends with `envelopes`, which start at `offset`.
    fn of(offset: usize, envelopes: &[u8]) -> Self {
        let last_block = (offset + envelopes.len()).saturating_sub(1) / BLOCK * BLOCK;
        let mut skipped = 0;
        for envelope in envelope::walk(envelopes) {
            if offset + skipped + envelope.bytes.len() > last_block {
                break;
            }
            skipped += envelope.bytes.len();
        }
        Self { offset: offset + skipped, envelopes: envelopes[skipped..].to_vec() }
    }

    fn end(&self) -> usize {
        self.offset + self.envelopes.len()
    }

    /// The tail once `envelopes` follow this one.
    fn then(&self, envelopes: &[u8]) -> Self {
        let new = Self::of(self.end(), envelopes);
        if new.offset > self.end() {
            new
        } else {
            Self::of(self.offset, &[&self.envelopes, envelopes].concat())
        }
    }
}

impl Journal {
    pub fn new(flash: Box<dyn Flash>) -> Self {
        Self {
            flash: SharedFlash::new(flash),
            tail: None,
            synced: false,
            sync_failed: [false; 2],
            notices: Vec::new(),
        }
    }

    pub fn lock(&mut self) -> Result<(), FlashError> {
        self.flash.lock()
    }

    pub fn unlock(&mut self) {
        self.flash.unlock();
    }

    pub fn check_writable(&self) -> Result<(), FlashError> {
        let mut names = COPIES.iter();
        names.try_for_each(|name| self.flash.check_writable(name))
    }

    /// Reads both copies in full. A journal that has no label yet is given to `kiosk`.
    pub fn survey(&mut self, kiosk: KioskId) -> Result<Survey, SaveError> {
        self.tail = None;
        Survey::take(&self.flash, kiosk)
    }

    /// Takes up a journal that needs no mending, without writing, and hands `take` each run of
    /// envelopes with its offset. Returns whether it was such a journal, or no journal at all.
    pub fn adopt(&mut self, take: impl FnMut(usize, &[u8])) -> bool {
        // Read first, since another process writes it last.
        let known_len = length::recall(&self.flash);
        let is_blank = |name: &&str| matches!(self.flash.read(name, 0, 0), Ok(None));
        if COPIES.iter().all(is_blank) {
            self.tail = None;
            return known_len.is_none();
        }
        self.tail = self.skim(take);
        self.synced = false;
        let is_complete = self.tail.as_ref().is_some_and(|tail| Some(tail.end()) >= known_len);
        is_complete && !transaction::has_staged(&self.flash)
    }

    /// A label, then every sound envelope that either copy has. An unlabeled journal gets `kiosk`.
    pub fn contents(&self, kiosk: KioskId) -> Result<Vec<u8>, SaveError> {
        let mut whole = Vec::new();
        if self.skim(|_, envelopes| whole.extend_from_slice(envelopes)).is_some() {
            return Ok(whole);
        }
        drop(whole);
        let survey = Survey::take(&self.flash, kiosk)?;
        match survey.doubt() {
            Some(error) => Err(error.clone().into()),
            None => Ok(survey.whole),
        }
    }

    /// Reads the journal piece by piece, for as long as the copies are sound and alike.
    fn skim(&self, mut take: impl FnMut(usize, &[u8])) -> Option<Tail> {
        let (mut tail, mut limit) = (Tail::of(0, &[]), SKIM_BYTES);
        while tail.end() <= MAX_JOURNAL_BYTES && self.sync_failed == [false; 2] {
            let offset = tail.end();
            let [a, b] = COPIES.map(|name| self.flash.read(name, offset, limit).ok().flatten());
            let bytes = a.filter(|a| Some(a) == b.as_ref() && (offset > 0 || survey::is_labeled(a)))?;
            match envelope::sound_len(&bytes) {
                0 if bytes.is_empty() && transaction::unfinished_from(&self.flash).is_some() => break,
                0 if bytes.is_empty() => return Some(tail),
                0 if limit == envelope::MAX_ENVELOPE_BYTES => break,
                0 => limit = envelope::MAX_ENVELOPE_BYTES,
                sound => {
                    take(offset, &bytes[..sound]);
                    tail = tail.then(&bytes[..sound]);
                }
            }
        }
        None
    }

    /// The envelopes that others have appended, and their offset, or `None` if anything else has
    /// happened to the files.
    pub fn news(&mut self) -> Option<(usize, Vec<u8>)> {
        let tail = self.tail.take()?;
        let limit = MAX_JOURNAL_BYTES.saturating_sub(tail.offset) + 1;
        let [a, b] = COPIES.map(|name| self.flash.read(name, tail.offset, limit).ok().flatten());
        let (a, b) = (a?, b?);
        let news = a.strip_prefix(tail.envelopes.as_slice())?;
        if a != b || !envelope::is_sound(news) || transaction::unfinished_from(&self.flash).is_some() {
            return None;
        }
        self.synced &= news.is_empty();
        self.tail = Some(Tail::of(tail.offset, &a));
        Some((tail.end(), news.to_vec()))
    }

    /// Has the next change mend the files first.
    pub fn distrust(&mut self) {
        self.tail = None;
    }

    /// Returns the offset of `envelopes` once they, and all before them, are durable in both copies.
    /// It must follow `mend`, or a `news` that found the files in order, under the same lock.
    pub fn append(&mut self, envelopes: &[u8]) -> Result<usize, SaveError> {
        let start = self.extend_both(envelopes)?;
        self.note_length();
        Ok(start)
    }

    /// Where `envelopes` would start.
    fn room_for(&self, envelopes: &[u8]) -> Result<usize, SaveError> {
        match &self.tail {
            Some(tail) if tail.end() + envelopes.len() <= MAX_JOURNAL_BYTES => Ok(tail.end()),
            _ => Err(SaveError::JournalFull { file: COPIES[0].to_owned() }),
        }
    }

    /// The records are safe without it, so a failure here fails no save.
    fn note_length(&mut self) {
        if let Some(tail) = &self.tail {
            let _ = length::remember(&mut self.flash, tail.end());
        }
    }

    fn extend_both(&mut self, envelopes: &[u8]) -> Result<usize, SaveError> {
        let start = self.room_for(envelopes)?;
        let tail = self.tail.take();
        if !self.synced {
            self.secure(0)?;
            self.secure(1)?;
        }
        if !envelopes.is_empty() {
            self.extend(0, envelopes)?;
            self.extend(1, envelopes)?;
        }
        self.tail = tail.map(|tail| tail.then(envelopes));
        self.synced = true;
        Ok(start)
    }

    fn extend(&mut self, copy: usize, bytes: &[u8]) -> Result<(), FlashError> {
        self.flash.append(COPIES[copy], bytes)?;
        self.sync(copy)
    }

    /// Makes durable a copy that someone else wrote, and may have only just renamed.
    fn secure(&mut self, copy: usize) -> Result<(), FlashError> {
        self.sync(copy)?;
        self.flash.sync_folder()
    }

    fn sync(&mut self, copy: usize) -> Result<(), FlashError> {
        let result = self.flash.sync(COPIES[copy]);
        self.sync_failed[copy] |= result.is_err();
        result
    }
}

/// Fails if either copy's label says that a newer version wrote it.
pub fn check_format(flash: &dyn Flash) -> Result<(), SaveError> {
    for name in COPIES {
        if let Ok(Some(start)) = flash.read(name, 0, BLOCK) {
            read_label(name, &start)?;
        }
    }
    Ok(())
}

fn is_scrap(name: &str) -> bool {
    name == SCRATCH_FILE || name.starts_with(DAMAGED_PREFIX) || name.starts_with(SYNC_PREFIX)
}

/// Whether the journal has a use of its own for a file of this name.
pub fn is_reserved(name: &str) -> bool {
    COPIES.contains(&name)
        || [LOCK_FILE, length::FILE, transaction::MARKER].contains(&name)
        || name.starts_with(transaction::STAGED_PREFIX)
        || is_scrap(name)
}

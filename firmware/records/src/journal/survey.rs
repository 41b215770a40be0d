//! Reading both copies of the journal, and working out what they ought to hold. Writes nothing.
//!
//! A copy opens with a label: an envelope whose version is the folder's format and whose payload is
//! the kiosk's id. Every later format must open the same way, so that this one knows to keep off.

use std::collections::HashSet;
use std::ops::Range;

use board::flash::{Flash, FlashError};
use uuid::Uuid;

use super::{COPIES, MAX_JOURNAL_BYTES, length, transaction};
use crate::envelope::{self, Envelope, Piece};
use crate::fact::Fact;
use crate::record::{Body, LABEL, Stamp};
use crate::{KioskId, SaveError, Timestamp};

const FORMAT: u16 = 1;

pub struct Survey {
    /// A label, then every sound envelope that either copy has.
    pub whole: Vec<u8>,
    /// If a student is being erased, which copies still hold sound records of theirs.
    pub(super) erasing: Option<[bool; 2]>,
    pub(super) copies: [Found; 2],
    /// Neither copy has all that was saved. The whole journal then ends with a record that says so.
    pub(super) has_lost: bool,
    /// The records of an unfinished change have been left out.
    pub(super) is_cut_back: bool,
}

pub(super) enum Found {
    Missing,
    Unreadable(FlashError),
    File {
        bytes: Vec<u8>,
        damage: Vec<u8>,
        /// Where the damage is.
        holes: Vec<Range<usize>>,
        /// The file goes on past `bytes`, with an unfinished change.
        is_cut_back: bool,
    },
}

impl Found {
    fn bytes(&self) -> &[u8] {
        match self {
            Self::File { bytes, .. } => bytes,
            Self::Missing | Self::Unreadable(_) => &[],
        }
    }

    fn is_sound(&self) -> bool {
        matches!(self, Self::File { bytes, damage, .. } if !bytes.is_empty() && damage.is_empty())
    }

    fn holes(&self) -> &[Range<usize>] {
        match self {
            Self::File { holes, .. } => holes,
            Self::Missing | Self::Unreadable(_) => &[],
        }
    }

    /// Whether this copy cannot make up for the other's damage. A power cut harms only one.
    fn shares_a_hole_with(&self, other: &Self) -> bool {
        let overlaps = |theirs: &Range<usize>| {
            self.holes().iter().any(|ours| ours.start < theirs.end && theirs.start < ours.end)
        };
        other.holes().iter().any(|hole| self.bytes().is_empty() || overlaps(hole))
    }
}

impl Survey {
    pub(super) fn take(flash: &dyn Flash, unlabeled: KioskId) -> Result<Self, SaveError> {
        let (known_len, unfinished_from) = (length::recall(flash), transaction::unfinished_from(flash));
        let mut kiosk = None;
        let mut copies = [Found::Missing, Found::Missing];
        for (name, copy) in COPIES.into_iter().zip(&mut copies) {
            match flash.read(name, 0, MAX_JOURNAL_BYTES + 1) {
                Ok(Some(mut bytes)) => {
                    kiosk = kiosk.or(read_label(name, &bytes)?);
                    if bytes.len() > MAX_JOURNAL_BYTES {
                        return Err(SaveError::JournalFull { file: name.into() });
                    }
                    let is_cut_back = unfinished_from.is_some_and(|end| bytes.len() > end);
                    bytes.truncate(unfinished_from.unwrap_or(usize::MAX));
                    *copy = Found::File { bytes, damage: Vec::new(), holes: Vec::new(), is_cut_back };
                }
                Ok(None) => {}
                Err(error) => *copy = Found::Unreadable(error),
            }
        }
        if let [Found::Unreadable(error), Found::Unreadable(_)] = &copies {
            return Err(error.clone().into());
        }
        let kiosk = kiosk.unwrap_or(unlabeled);
        let mut whole = label(kiosk)?;
        gather(&mut copies, &mut whole);
        let is_cut_back = unfinished_from.is_some();
        let mut survey = Self { whole, erasing: None, copies, has_lost: false, is_cut_back };
        if survey.doubt().is_none() && survey.lacks_records(known_len) {
            survey.record_loss(kiosk, known_len)?;
        }
        Ok(survey)
    }

    fn lacks_records(&self, known_len: Option<usize>) -> bool {
        let [a, b] = &self.copies;
        let is_emptied = a.bytes().is_empty()
            && b.bytes().is_empty()
            && self.copies.iter().any(|copy| matches!(copy, Found::File { .. }));
        match known_len {
            Some(known) if known >= self.whole.len() => known > self.whole.len(),
            _ => is_emptied || a.shares_a_hole_with(b) || b.shares_a_hole_with(a),
        }
    }

    /// The record's UUID comes from the damage, so a card that cannot be mended gives the same one each time.
    fn record_loss(&mut self, kiosk: KioskId, known_len: Option<usize>) -> Result<(), SaveError> {
        let checksums = self.copies.each_ref().map(|copy| crc32fast::hash(copy.bytes()));
        let uuid = Uuid::new_v5(&kiosk.0, format!("{known_len:?} {checksums:?}").as_bytes());
        let time = Timestamp { unix_ms: 0, trusted: false };
        let stamp = Stamp { uuid, kiosk, sequence: 0, time, student: None };
        self.whole.extend(Body::fact(None, &Fact::RecordsLost)?.envelope(&stamp, 0)?);
        self.has_lost = true;
        Ok(())
    }

    /// Leaves out of the whole journal the erased records, which `unwanted` picks.
    pub fn discard(&mut self, unwanted: impl Fn(Envelope<'_>) -> bool) {
        let kept = envelope::walk(&self.whole).filter(|&envelope| !unwanted(envelope));
        self.whole = kept.map(|envelope| envelope.bytes).collect::<Vec<_>>().concat();
        self.erasing = Some([0, 1].map(|copy| envelope::envelopes(self.copies[copy].bytes()).any(&unwanted)));
    }

    /// A failed read that may be hiding records, because the other copy is not sound either.
    pub fn doubt(&self) -> Option<&FlashError> {
        match &self.copies {
            [Found::Unreadable(error), other] | [other, Found::Unreadable(error)] if !other.is_sound() => {
                Some(error)
            }
            _ => None,
        }
    }

    pub(super) fn is_whole(&self, copy: usize) -> bool {
        self.missing_end(copy).is_some_and(<[u8]>::is_empty)
    }

    /// What appending would have to add to make a copy whole, if that is all it needs.
    pub(super) fn missing_end(&self, copy: usize) -> Option<&[u8]> {
        let found = &self.copies[copy];
        let end = self.whole.strip_prefix(found.bytes());
        let is_cut_back = matches!(found, Found::File { is_cut_back: true, .. });
        if found.is_sound() && !is_cut_back { end } else { None }
    }
}

fn label(kiosk: KioskId) -> Result<Vec<u8>, SaveError> {
    envelope::encode(LABEL, FORMAT, kiosk.0.as_bytes())
}

/// Whether a file opens with the very label that this version would give it.
pub(super) fn is_labeled(bytes: &[u8]) -> bool {
    matches!(read_label("", bytes), Ok(Some(kiosk)) if label(kiosk).is_ok_and(|it| bytes.starts_with(&it)))
}

/// The kiosk that a journal file belongs to, if its label is sound.
pub fn read_label(file: &str, bytes: &[u8]) -> Result<Option<KioskId>, SaveError> {
    match envelope::scan(bytes).next() {
        Some(Piece::Envelope(label)) if label.kind == LABEL => {
            if label.version > FORMAT {
                let (file, format) = (file.to_owned(), label.version);
                return Err(SaveError::NewerFormat { file, format });
            }
            Ok(Uuid::from_slice(label.payload).ok().map(KioskId))
        }
        _ => Ok(None),
    }
}

/// Adds the records of both copies to `whole`, and notes each copy's damage.
fn gather(copies: &mut [Found; 2], whole: &mut Vec<u8>) {
    let [a, b] = [copies[0].bytes(), copies[1].bytes()];
    if a == b && a.starts_with(whole) && envelope::is_sound(a) {
        *whole = a.to_vec();
        return;
    }
    let mut taken = HashSet::new();
    for copy in copies {
        let Found::File { bytes, damage, holes, .. } = copy else {
            continue;
        };
        let mut offset = 0;
        for piece in envelope::scan(bytes) {
            match piece {
                Piece::Envelope(envelope) => {
                    if envelope.kind != LABEL && taken.insert(envelope.bytes) {
                        whole.extend_from_slice(envelope.bytes);
                    }
                    offset += envelope.bytes.len();
                }
                Piece::Damage(bytes) => {
                    damage.extend_from_slice(bytes);
                    holes.push(offset..offset + bytes.len());
                    offset += bytes.len();
                }
            }
        }
    }
}

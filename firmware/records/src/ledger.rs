//! Which records the journal holds, each UUID once and none of an erased student, and the stamps
//! that the next ones get.

use std::collections::HashSet;
use std::sync::Arc;

use uuid::Uuid;

use crate::clock::ClockHistory;
use crate::fact::LocalFact;
use crate::frame;
use crate::journal::{self, Place, SharedFlash};
use crate::record::{Body, Content, LABEL, Record, Stamp};
use crate::{ClockReading, KioskId, Lab, SaveError, Student, Timestamp};

#[derive(Clone)]
pub struct Ledger {
    pub lab: Arc<Lab>,
    uuids: HashSet<Uuid>,
    /// In the lab, but not yet in the journal.
    shown: HashSet<Uuid>,
    last_sequence: u64,
    last_shown_sequence: u64,
    clock: ClockHistory,
}

/// A record to be written. Writing it again is harmless, since its UUID stays the same.
#[derive(Clone)]
pub struct Entry {
    pub uuid: Uuid,
    pub clock: ClockReading,
    pub body: Body,
    /// The number that it was shown under. It is written under no lower one, so that the written
    /// record always replaces the shown.
    pub least_sequence: u64,
    /// The rank that it was shown under, and keeps.
    rank: Option<u64>,
}

impl Entry {
    pub fn new(body: Body, clock: ClockReading) -> Self {
        Self::with_uuid(Uuid::new_v4(), body, clock)
    }

    pub fn with_uuid(uuid: Uuid, body: Body, clock: ClockReading) -> Self {
        Self { uuid, clock, body, least_sequence: 0, rank: None }
    }
}

impl Ledger {
    /// A journal that turns out to have no label belongs to `unlabeled`.
    pub fn new(flash: SharedFlash, unlabeled: KioskId) -> Self {
        Self {
            lab: Arc::new(Lab::new(flash, unlabeled)),
            uuids: HashSet::new(),
            shown: HashSet::new(),
            last_sequence: 0,
            last_shown_sequence: 0,
            clock: ClockHistory::default(),
        }
    }

    /// Takes in sound frames that start at `offset` in the journal. Returns whether they show that
    /// the journal holds records of an erased student.
    pub fn absorb(&mut self, mut offset: usize, frames: &[u8]) -> bool {
        if frames.is_empty() {
            return false;
        }
        let lab = Arc::make_mut(&mut self.lab);
        if let (0, Ok(Some(label))) = (offset, journal::read_label("", frames)) {
            lab.identity.label = label;
        }
        let mut holds_erased = false;
        for frame in frame::walk(frames) {
            let place = Place::Journal { offset: offset as u32, len: frame.bytes.len() as u32 };
            offset += frame.bytes.len();
            let Some(record) = Record::decode(frame) else {
                if frame.kind != LABEL {
                    lab.add_unreadable(Uuid::new_v5(&Uuid::nil(), frame.bytes));
                }
                continue;
            };
            let stamp = record.stamp;
            if lab.refuses(stamp.student) {
                holds_erased = true;
            } else if self.uuids.insert(stamp.uuid) {
                let again = !self.shown.is_empty() && self.shown.remove(&stamp.uuid);
                if let Content::Erasure(id) = record.content {
                    // Showing the erasure has already taken the dossier away.
                    holds_erased |= again || lab.students.contains_key(&Student::Id(id));
                }
                lab.add(record, place, again);
                if stamp.kiosk == lab.identity.on_record() && stamp.sequence > self.last_sequence {
                    self.clock.note(stamp.time);
                }
                self.last_sequence = self.last_sequence.max(stamp.sequence);
            }
        }
        holds_erased
    }

    /// Has the lab answer as if an entry had been written.
    pub fn show(&mut self, entry: &mut Entry) {
        let sequence = self.last_sequence.max(self.last_shown_sequence).saturating_add(1);
        let stamp = self.stamp(entry, sequence, self.clock);
        let rank = self.rank(entry);
        if self.wants(&stamp)
            && let Ok(bytes) = entry.body.frame(&stamp, rank)
            && let Some(record) = frame::walk(&bytes).next().and_then(Record::decode)
        {
            (entry.least_sequence, self.last_shown_sequence) = (stamp.sequence, stamp.sequence);
            entry.rank = Some(rank);
            self.shown.insert(stamp.uuid);
            Arc::make_mut(&mut self.lab).add(record, Place::Waiting(bytes.as_slice().into()), false);
        }
    }

    /// Whether a record is new here, and allowed to be.
    pub fn wants(&self, stamp: &Stamp) -> bool {
        !self.uuids.contains(&stamp.uuid) && !self.lab.refuses(stamp.student)
    }

    /// The frames that would put these entries on record next, less any that are there already.
    /// On a new machine, the first of them records the kiosk's new id.
    pub fn encode(&self, entries: &[Entry]) -> Result<Vec<u8>, SaveError> {
        let wanted: Vec<_> = entries.iter().filter(|it| self.wants(&self.stamp(it, 0, self.clock))).collect();
        let claim = match (self.lab.identity.new_machine(), wanted.first()) {
            (Some(machine), Some(first)) => {
                Some(Entry::new(Body::local(None, &LocalFact::Hardware(machine))?, first.clock))
            }
            _ => None,
        };
        let mut frames = Vec::new();
        let (mut sequence, mut clock) = (self.last_sequence, self.clock);
        for entry in claim.iter().chain(wanted) {
            let stamp = self.stamp(entry, sequence.saturating_add(1), clock);
            frames.append(&mut entry.body.frame(&stamp, self.rank(entry))?);
            sequence = stamp.sequence;
            clock.note(stamp.time);
        }
        Ok(frames)
    }

    pub fn judge(&self, clock: ClockReading) -> Timestamp {
        self.clock.judge(clock)
    }

    fn rank(&self, entry: &Entry) -> u64 {
        let above_the_rest = self.lab.highest_rank(entry.body.owner).saturating_add(1);
        entry.rank.unwrap_or(entry.clock.unix_ms.max(above_the_rest))
    }

    fn stamp(&self, entry: &Entry, sequence: u64, clock: ClockHistory) -> Stamp {
        Stamp {
            uuid: entry.uuid,
            kiosk: self.lab.kiosk(),
            sequence: sequence.max(entry.least_sequence),
            time: clock.judge(entry.clock),
            student: entry.body.owner,
        }
    }
}

//! Which records the journal holds, each UUID once and none of an erased student, and the stamps
//! that the next ones get.

use std::collections::HashSet;
use std::sync::Arc;

use uuid::Uuid;

use crate::clock::ClockHistory;
use crate::fact::LocalFact;
use crate::ids::Place;
use crate::journal::{self, SharedFlash};
use crate::record::{Body, Content, LABEL, Record, Stamp};
use crate::{ClockReading, KioskId, Roll, SaveError, Student, Timestamp, envelope};

#[derive(Clone)]
pub struct Ledger {
    pub roll: Arc<Roll>,
    uuids: HashSet<Uuid>,
    /// On the roll, but not yet in the journal.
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
            roll: Arc::new(Roll::new(flash, unlabeled)),
            uuids: HashSet::new(),
            shown: HashSet::new(),
            last_sequence: 0,
            last_shown_sequence: 0,
            clock: ClockHistory::default(),
        }
    }

    /// Takes in sound envelopes that start at `offset` in the journal. Returns whether they show that
    /// the journal holds records of an erased student.
    pub fn absorb(&mut self, mut offset: usize, envelopes: &[u8]) -> bool {
        if envelopes.is_empty() {
            return false;
        }
        let roll = Arc::make_mut(&mut self.roll);
        if let (0, Ok(Some(label))) = (offset, journal::read_label("", envelopes)) {
            roll.identity.label = label;
        }
        let mut holds_erased = false;
        for envelope in envelope::walk(envelopes) {
            let place = Place::Journal { offset: offset as u32, len: envelope.bytes.len() as u32 };
            offset += envelope.bytes.len();
            let Some(record) = Record::decode(envelope) else {
                if envelope.kind != LABEL {
                    roll.add_unreadable(Uuid::new_v5(&Uuid::nil(), envelope.bytes));
                }
                continue;
            };
            let stamp = record.stamp;
            if roll.refuses(stamp.student) {
                holds_erased = true;
            } else if self.uuids.insert(stamp.uuid) {
                let again = !self.shown.is_empty() && self.shown.remove(&stamp.uuid);
                if let Content::Erasure(id) = record.content {
                    // Showing the erasure has already taken the dossier away.
                    holds_erased |= again || roll.students.contains_key(&Student::Id(id));
                }
                roll.add(record, place, again);
                if stamp.kiosk == roll.identity.on_record() && stamp.sequence > self.last_sequence {
                    self.clock.note(stamp.time);
                }
                self.last_sequence = self.last_sequence.max(stamp.sequence);
            }
        }
        holds_erased
    }

    /// Has the roll answer as if an entry had been written.
    pub fn show(&mut self, entry: &mut Entry) {
        let sequence = self.last_sequence.max(self.last_shown_sequence).saturating_add(1);
        let stamp = self.stamp(entry, sequence, self.clock);
        let rank = self.rank(entry);
        if self.wants(&stamp)
            && let Ok(bytes) = entry.body.envelope(&stamp, rank)
            && let Some(record) = envelope::walk(&bytes).next().and_then(Record::decode)
        {
            (entry.least_sequence, self.last_shown_sequence) = (stamp.sequence, stamp.sequence);
            entry.rank = Some(rank);
            self.shown.insert(stamp.uuid);
            Arc::make_mut(&mut self.roll).add(record, Place::Waiting(bytes.as_slice().into()), false);
        }
    }

    /// Whether a record is new here, and allowed to be.
    pub fn wants(&self, stamp: &Stamp) -> bool {
        !self.uuids.contains(&stamp.uuid) && !self.roll.refuses(stamp.student)
    }

    /// The envelopes that would put these entries on record next, less any that are there already.
    /// On a new machine, the first of them records the kiosk's new id.
    pub fn encode(&self, entries: &[Entry]) -> Result<Vec<u8>, SaveError> {
        let wanted: Vec<_> = entries.iter().filter(|it| self.wants(&self.stamp(it, 0, self.clock))).collect();
        let claim = match (self.roll.identity.new_machine(), wanted.first()) {
            (Some(machine), Some(first)) => {
                Some(Entry::new(Body::local(None, &LocalFact::Hardware(machine))?, first.clock))
            }
            _ => None,
        };
        let mut envelopes = Vec::new();
        let (mut sequence, mut clock) = (self.last_sequence, self.clock);
        for entry in claim.iter().chain(wanted) {
            let stamp = self.stamp(entry, sequence.saturating_add(1), clock);
            envelopes.append(&mut entry.body.envelope(&stamp, self.rank(entry))?);
            sequence = stamp.sequence;
            clock.note(stamp.time);
        }
        Ok(envelopes)
    }

    pub fn judge(&self, clock: ClockReading) -> Timestamp {
        self.clock.judge(clock)
    }

    fn rank(&self, entry: &Entry) -> u64 {
        let above_the_rest = self.roll.highest_rank(entry.body.owner).saturating_add(1);
        entry.rank.unwrap_or(entry.clock.unix_ms.max(above_the_rest))
    }

    fn stamp(&self, entry: &Entry, sequence: u64, clock: ClockHistory) -> Stamp {
        Stamp {
            uuid: entry.uuid,
            kiosk: self.roll.kiosk(),
            sequence: sequence.max(entry.least_sequence),
            time: clock.judge(entry.clock),
            student: entry.body.owner,
        }
    }
}

//! The journal's records in memory: each UUID once, and none of an erased student.
//!
//! Queries take the drafts still waiting to be written, and answer as if they had been.

use std::collections::{HashMap, HashSet};
use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use uuid::Uuid;

use crate::clock::ClockHistory;
use crate::frame;
use crate::record::{Content, Order, Record, Stamp};
use crate::{Attempt, Change, Draft, KioskId, Progress, SaveError, Setting, Settings, Student};

pub struct Ledger {
    kiosk: KioskId,
    uuids: HashSet<Uuid>,
    last_sequence: u64,
    clock: ClockHistory,
    attempts: Vec<EncodedAttempt>,
    progress: HashMap<Student, Progress>,
    settings: HashMap<Discriminant<Setting>, (Order, Setting)>,
    erased: HashSet<Student>,
}

/// Decoded, an attempt is dozens of allocations and several times the size.
#[derive(Clone)]
struct EncodedAttempt {
    stamp: Stamp,
    body: Arc<[u8]>,
}

impl Ledger {
    pub fn new(kiosk: KioskId) -> Self {
        Self {
            kiosk,
            uuids: HashSet::new(),
            last_sequence: 0,
            clock: ClockHistory::default(),
            attempts: Vec::new(),
            progress: HashMap::new(),
            settings: HashMap::new(),
            erased: HashSet::new(),
        }
    }

    pub fn kiosk(&self) -> KioskId {
        self.kiosk
    }

    /// Takes in sound frames. Returns whether any of them erased a student.
    pub fn absorb(&mut self, frames: &[u8]) -> bool {
        let erased_before = self.erased.len();
        for record in records(frames) {
            self.add(&record);
        }
        let erased_any = self.erased.len() > erased_before;
        if erased_any {
            let erased = &self.erased;
            self.progress.retain(|student, _| !erased.contains(student));
            self.attempts.retain(|attempt| !belongs_to(&attempt.stamp, erased));
        }
        erased_any
    }

    fn add(&mut self, record: &Record<'_>) {
        let stamp = record.stamp;
        if self.is_erased(&stamp) || !self.uuids.insert(stamp.uuid) {
            return;
        }
        if stamp.kiosk == self.kiosk && stamp.sequence > self.last_sequence {
            self.clock.note(stamp.time);
        }
        self.last_sequence = self.last_sequence.max(stamp.sequence);
        if let Some(student) = stamp.student {
            self.progress.entry(student).or_default().add(record);
        }
        match record.content {
            Content::Attempt(_, body) => self.attempts.push(EncodedAttempt { stamp, body: body.into() }),
            Content::Setting(setting) => {
                let new = (stamp.order(), setting);
                let latest = self.settings.entry(discriminant(&setting)).or_insert(new);
                if new.0 > latest.0 {
                    *latest = new;
                }
            }
            Content::Erasure(student) => {
                self.erased.insert(Student::Id(student));
            }
            Content::Seen(_) | Content::Unknown => {}
        }
    }

    pub fn is_erased(&self, stamp: &Stamp) -> bool {
        belongs_to(stamp, &self.erased)
    }

    /// Whether a record is new here, and allowed to be.
    pub fn wants(&self, stamp: &Stamp) -> bool {
        !self.uuids.contains(&stamp.uuid) && !self.is_erased(stamp)
    }

    /// The frames that would put these drafts on record next, less any that are there already.
    pub fn encode(&self, drafts: &[Draft]) -> Result<Vec<u8>, SaveError> {
        let mut frames = Vec::new();
        let (mut sequence, mut clock) = (self.last_sequence, self.clock);
        for draft in drafts {
            let stamp = Stamp {
                uuid: draft.uuid,
                kiosk: self.kiosk,
                sequence: sequence.saturating_add(1),
                time: clock.judge(draft.clock),
                student: draft.change.owner(),
            };
            if self.wants(&stamp) {
                frames.append(&mut draft.change.encode(&stamp)?);
                sequence = stamp.sequence;
                clock.note(stamp.time);
            }
        }
        Ok(frames)
    }

    pub fn progress(&self, student: Student, waiting: &[Draft]) -> Progress {
        let mut progress = self.progress.get(&student).cloned().unwrap_or_default();
        for record in records(&self.encode(waiting).unwrap_or_default()) {
            if record.stamp.student == Some(student) {
                progress.add(&record);
            }
        }
        progress
    }

    pub fn settings(&self, waiting: &[Draft]) -> Settings {
        let mut settings = Settings::default();
        for &(_, setting) in self.settings.values() {
            settings.apply(setting);
        }
        for draft in waiting {
            if let Change::Setting(setting) = draft.change {
                settings.apply(setting);
            }
        }
        settings
    }

    /// Oldest first. The iterator borrows nothing, and decodes as it goes.
    pub fn attempts(&self, waiting: &[Draft]) -> impl Iterator<Item = Attempt> + use<> {
        let mut unwritten = Self::new(self.kiosk);
        unwritten.absorb(&self.encode(waiting).unwrap_or_default());
        let mut attempts = [self.attempts.as_slice(), &unwritten.attempts].concat();
        attempts.sort_by_key(|attempt| attempt.stamp.order());
        attempts.into_iter().filter_map(|EncodedAttempt { stamp, body }| {
            Some(Attempt {
                uuid: stamp.uuid,
                kiosk: stamp.kiosk,
                sequence: stamp.sequence,
                time: stamp.time,
                student: stamp.student?,
                body: postcard::from_bytes(&body).ok()?,
            })
        })
    }
}

fn records(frames: &[u8]) -> impl Iterator<Item = Record<'_>> {
    frame::walk(frames).filter_map(Record::decode)
}

fn belongs_to(stamp: &Stamp, students: &HashSet<Student>) -> bool {
    stamp.student.is_some_and(|it| students.contains(&it))
}

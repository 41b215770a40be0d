//! The data folder's records, with calls that block: open, write, merge.
//!
//! Each change takes the folder's lock and first catches up with other processes, so sequence
//! numbers are given out at that moment and not before.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use board::flash::Flash;
use uuid::Uuid;

use crate::journal::{self, Journal, Survey};
use crate::ledger::Ledger;
use crate::record::{self, Record};
use crate::{Attempt, Change, ClockReading, KioskId, Notice, Progress, SaveError, Settings, Student, frame};

/// A change waiting to be written. Writing it again is harmless, since its UUID stays the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub uuid: Uuid,
    pub clock: ClockReading,
    pub change: Change,
}

impl Draft {
    pub fn new(change: Change, clock: ClockReading) -> Self {
        Self { uuid: Uuid::new_v4(), clock, change }
    }
}

pub struct Store {
    journal: Journal,
    /// Shared with the screen's thread, so never held while the disk is busy.
    pub(crate) ledger: Arc<Mutex<Ledger>>,
}

impl Store {
    /// Reads the folder, and writes only to repair it. Any trouble becomes a [`Notice`].
    pub fn open(flash: impl Into<Box<dyn Flash>>) -> Self {
        let mut store = Self {
            journal: Journal::new(flash.into()),
            ledger: Arc::new(Mutex::new(Ledger::new(KioskId(Uuid::new_v4())))),
        };
        if let Err(notice) = store.load() {
            store.journal.notices.push(notice);
        }
        store
    }

    fn load(&mut self) -> Result<(), Notice> {
        let survey = self.survey().map_err(Notice::CannotRead)?;
        if let Some(error) = survey.doubt() {
            return Err(Notice::CannotRead(error.clone().into()));
        }
        if survey.is_healthy() {
            self.journal.adopt(&survey);
        } else if !survey.is_blank() {
            // What looks like damage may be another process in mid-append: look again, locked.
            drop(survey);
            return self.locked(Self::mend).map_err(Notice::CannotWrite);
        }
        let writable = self.journal.check_writable();
        writable.map_err(|error| Notice::CannotWrite(error.into()))
    }

    /// Returns once every draft is durable in both copies.
    pub fn write(&mut self, drafts: &[Draft]) -> Result<(), SaveError> {
        self.append(|ledger| ledger.encode(drafts))
    }

    /// Adds what is new in another kiosk's journal file, and returns how many records that was.
    pub fn merge(&mut self, journal: &[u8]) -> Result<usize, SaveError> {
        journal::read_label("the journal to merge", journal)?;
        if frame::frames(journal).next().is_none() {
            return Err(SaveError::NotAJournal);
        }
        let mut added = HashSet::new();
        self.append(|ledger| {
            let mut frames = Vec::new();
            for frame in frame::frames(journal).filter(|&frame| record::travels(frame)) {
                let stamp = Record::decode(frame).map(|record| record.stamp);
                if stamp.is_some_and(|stamp| ledger.wants(&stamp) && added.insert(stamp.uuid)) {
                    frames.extend_from_slice(frame.bytes);
                }
            }
            Ok(frames)
        })?;
        Ok(added.len())
    }

    pub fn progress(&self, student: Student) -> Progress {
        lock(&self.ledger).progress(student, &[])
    }

    pub fn settings(&self) -> Settings {
        lock(&self.ledger).settings(&[])
    }

    /// Every student's attempts, oldest first.
    pub fn attempts(&self) -> impl Iterator<Item = Attempt> + use<> {
        lock(&self.ledger).attempts(&[])
    }

    /// The notices that have arisen since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.journal.notices)
    }

    fn append(
        &mut self,
        frames: impl FnOnce(&Ledger) -> Result<Vec<u8>, SaveError>,
    ) -> Result<(), SaveError> {
        // Locking may create a file, which a newer version's folder must be spared.
        self.journal.check_format()?;
        self.locked(|store| {
            match store.journal.news() {
                Some(news) => store.absorb(&news)?,
                None => store.mend()?,
            }
            let frames = frames(&lock(&store.ledger))?;
            store.journal.append(&frames)?;
            store.absorb(&frames)
        })
    }

    fn absorb(&mut self, frames: &[u8]) -> Result<(), SaveError> {
        let erased_someone = lock(&self.ledger).absorb(frames);
        if erased_someone { self.mend() } else { Ok(()) }
    }

    fn mend(&mut self) -> Result<(), SaveError> {
        let survey = self.survey()?;
        self.journal.mend(&survey)
    }

    /// Rebuilds the ledger from the files. An erased student's records count as needing repair,
    /// so an erasure that a power cut interrupts is finished at the next start.
    fn survey(&mut self) -> Result<Survey, SaveError> {
        let kiosk = lock(&self.ledger).kiosk();
        let mut survey = self.journal.survey(kiosk)?;
        let mut ledger = Ledger::new(survey.kiosk);
        if ledger.absorb(&survey.whole) {
            survey
                .discard(|frame| Record::decode(frame).is_some_and(|record| ledger.is_erased(&record.stamp)));
        }
        std::mem::swap(&mut *lock(&self.ledger), &mut ledger);
        Ok(survey)
    }

    fn locked(&mut self, change: impl FnOnce(&mut Self) -> Result<(), SaveError>) -> Result<(), SaveError> {
        self.journal.lock()?;
        let result = change(self);
        self.journal.unlock();
        result
    }
}

/// Locks a mutex even if another thread panicked with it: stale progress beats a dead kiosk.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

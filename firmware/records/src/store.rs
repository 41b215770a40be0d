//! The data folder's records, with calls that block.
//!
//! Each change takes the folder's lock and first catches up with other processes, so sequence
//! numbers are given out at that moment and not before.

mod changes;
mod edits;
mod incoming;
mod transfer;

use std::sync::{Arc, Mutex};

use board::flash::Flash;
use uuid::Uuid;

use crate::edit::Plan;
use crate::journal::{self, Journal, NewFile, Survey};
use crate::ledger::{Entry, Ledger};
use crate::lock::lock;
use crate::record::{Body, ERASURE, Stamp};
use crate::state::{Clock, State};
use crate::{
    Attempt, ClockReading, Draft, KioskId, Notice, Progress, Roll, SaveError, Settings, Student, envelope,
};
pub use changes::{Changes, Detail, TermEnd};
pub use incoming::Accept;
pub use transfer::{Absorbed, SetUp};

pub struct Store {
    journal: Journal,
    pub(crate) state: Arc<Mutex<State>>,
    pub(crate) clock: Clock,
}

impl Store {
    /// Reads the folder, and writes only to repair it. Any trouble becomes a [`Notice`].
    pub fn open(flash: impl Into<Box<dyn Flash>>) -> Self {
        let journal = Journal::new(flash.into());
        let ledger = Ledger::new(journal.flash.clone(), KioskId(Uuid::new_v4()));
        let state = Arc::new(Mutex::new(State::new(ledger)));
        let mut store = Self { journal, state, clock: Arc::new(ClockReading::now) };
        let writable =
            |store: &Self| store.journal.check_writable().map_err(|it| Notice::CannotWrite(it.into()));
        if let Err(notice) = store.load().and_then(|()| writable(&store)) {
            store.journal.notices.push(notice);
        }
        store
    }

    pub fn with_clock(self, clock: impl Fn() -> ClockReading + Send + Sync + 'static) -> Self {
        Self { clock: Arc::new(clock), ..self }
    }

    /// Says which machine this is, such as by a Pi's serial number. A folder that was last written
    /// on another, as a cloned card was, gives the kiosk a new id, which goes with the next save.
    pub fn on_hardware(self, fingerprint: &str) -> Self {
        let machine = Uuid::new_v5(&Uuid::nil(), fingerprint.as_bytes());
        Arc::make_mut(&mut lock(&self.state).ledger.roll).identity.machine = Some(machine);
        self
    }

    pub fn roll(&self) -> Arc<Roll> {
        Arc::clone(&lock(&self.state).ledger.roll)
    }

    pub fn progress(&self, student: Student) -> Progress {
        self.roll().progress(student)
    }

    pub fn settings(&self) -> Settings {
        self.roll().settings()
    }

    /// Every student's attempts, oldest first.
    pub fn attempts(&self) -> impl Iterator<Item = Attempt> + use<> {
        self.roll().attempts()
    }

    /// The notices that have arisen since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.journal.notices)
    }

    /// Picks up what other processes have written. Usually that reads one block of each copy.
    pub fn refresh(&mut self) -> Result<(), SaveError> {
        if let Some((offset, news)) = self.journal.news()
            && !lock(&self.state).ledger.absorb(offset, &news)
        {
            return Ok(());
        }
        match self.load() {
            Err(Notice::CannotRead(error) | Notice::CannotWrite(error)) => Err(error),
            _ => Ok(()),
        }
    }

    /// Reads every record again, and so finds any that have rotted since the start.
    pub fn recheck(&mut self) -> Result<(), SaveError> {
        match self.load() {
            Err(Notice::CannotRead(error)) => Err(error),
            _ => Ok(()),
        }
    }

    /// Returns once every draft is durable in both copies.
    pub fn write(&mut self, drafts: &[Draft]) -> Result<(), SaveError> {
        self.change(|store| {
            let term = store.roll().term();
            let entry = |it: &Draft| Ok(Entry::with_uuid(it.uuid, it.change.body(term)?, it.clock));
            store.put_entries(&drafts.iter().map(entry).collect::<Result<Vec<_>, SaveError>>()?)
        })
    }

    /// Tries to write the changes that wait in memory, and notes how that went.
    pub(crate) fn write_waiting(&mut self) {
        let batch = lock(&self.state).waiting.clone();
        if !batch.is_empty() {
            let result = self.change(|store| store.put_entries(&batch));
            lock(&self.state).settle(&batch, result);
        }
    }

    fn load(&mut self) -> Result<(), Notice> {
        let (mut ledger, mut holds_erased) = (self.empty_ledger(), false);
        if self.journal.adopt(|offset, envelopes| holds_erased |= ledger.absorb(offset, envelopes))
            && !holds_erased
        {
            self.install(ledger);
            return Ok(());
        }
        drop(ledger);
        self.journal.distrust();
        // What looks like damage may be another process in mid-append: look again, locked.
        let Err(error) = self.locked(|store| store.mend(false)) else {
            return Ok(());
        };
        Err(match self.survey(false).map_err(Notice::CannotRead)?.doubt() {
            Some(doubt) => Notice::CannotRead(doubt.clone().into()),
            None => Notice::CannotWrite(error),
        })
    }

    /// Runs `change` with the folder locked, whole and read to its end.
    fn change<T>(&mut self, change: impl FnOnce(&mut Self) -> Result<T, SaveError>) -> Result<T, SaveError> {
        self.locked(|store| {
            match store.journal.news() {
                Some((offset, news)) => store.take_in(offset, &news)?,
                None => store.mend(false)?,
            }
            change(store)
        })
    }

    /// Writes what `plan` asks for, if anything. Only within [`Self::change`].
    fn put_plan<T>(&mut self, plan: impl FnOnce(&Roll) -> Plan<T>) -> Result<T, SaveError> {
        let (answer, bodies) = plan(&self.roll())?;
        if !bodies.is_empty() {
            let envelopes = self.encode(bodies)?;
            self.put(&envelopes)?;
        }
        Ok(answer)
    }

    fn put_entries(&mut self, entries: &[Entry]) -> Result<(), SaveError> {
        let envelopes = lock(&self.state).ledger.encode(entries)?;
        self.put(&envelopes)
    }

    fn encode(&self, bodies: Vec<Body>) -> Result<Vec<u8>, SaveError> {
        let clock = (self.clock)();
        let entries: Vec<_> = bodies.into_iter().map(|body| Entry::new(body, clock)).collect();
        lock(&self.state).ledger.encode(&entries)
    }

    fn put(&mut self, envelopes: &[u8]) -> Result<(), SaveError> {
        self.sweep_before(envelopes)?;
        let offset = self.journal.append(envelopes)?;
        self.take_in(offset, envelopes)
    }

    /// No power cut or full disk leaves some of these envelopes and files without the rest.
    fn put_whole(&mut self, envelopes: &[u8], files: &[NewFile]) -> Result<(), SaveError> {
        if envelopes.is_empty() && files.is_empty() {
            return Ok(());
        }
        self.sweep_before(envelopes)?;
        let offset = self.journal.transact(envelopes, files)?;
        // The change is made. If an erased student's records cannot be cut out now, the next mend does it.
        if let Err(error) = self.take_in(offset, envelopes) {
            self.journal.notices.push(Notice::CannotWrite(error));
        }
        Ok(())
    }

    /// Scraps may be all that is left of an erased student, and then nothing would call for a mend.
    fn sweep_before(&mut self, envelopes: &[u8]) -> Result<(), SaveError> {
        if envelope::walk(envelopes).any(|envelope| envelope.kind == ERASURE) {
            self.journal.sweep()?;
        }
        Ok(())
    }

    fn take_in(&mut self, offset: usize, envelopes: &[u8]) -> Result<(), SaveError> {
        let holds_erased = lock(&self.state).ledger.absorb(offset, envelopes);
        if holds_erased { self.mend(true) } else { Ok(()) }
    }

    fn mend(&mut self, erasing: bool) -> Result<(), SaveError> {
        let survey = self.survey(erasing)?;
        self.journal.mend(&survey)
    }

    /// Rebuilds the ledger from the files. An erased student's records count as needing repair,
    /// so an erasure that a power cut interrupts is finished at the next start.
    fn survey(&mut self, erasing: bool) -> Result<Survey, SaveError> {
        let label = self.roll().identity.label;
        let mut survey = self.journal.survey(label)?;
        let mut ledger = self.empty_ledger();
        if ledger.absorb(0, &survey.whole) || erasing {
            survey.discard(|envelope| {
                Stamp::of(envelope).is_some_and(|stamp| ledger.roll.refuses(stamp.student))
            });
            ledger = self.empty_ledger();
            ledger.absorb(0, &survey.whole);
        }
        self.install(ledger);
        Ok(survey)
    }

    fn empty_ledger(&self) -> Ledger {
        Ledger::new(self.journal.flash.clone(), self.roll().identity.label)
    }

    fn install(&self, ledger: Ledger) {
        let old = lock(&self.state).install(ledger);
        drop(old);
    }

    fn locked<T>(&mut self, change: impl FnOnce(&mut Self) -> Result<T, SaveError>) -> Result<T, SaveError> {
        // Locking may create a file, which a newer version's folder must be spared.
        journal::check_format(&self.journal.flash)?;
        self.journal.lock()?;
        let result = change(self);
        self.journal.unlock();
        result
    }
}

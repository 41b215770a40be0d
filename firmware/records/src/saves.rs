//! The saves as the kiosk uses them: every answer comes from memory, and a worker does the writing.
//!
//! A change counts at once. If writing it fails, it stays in the queue, and the worker tries again
//! by itself, with the next change, and on exit. An idle kiosk neither writes nor polls.

mod worker;

use std::ops::Deref;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use board::flash::Flash;
use uuid::Uuid;

use crate::course::AssignmentId;
use crate::edit::Plan;
use crate::lock::lock;
use crate::state::{Clock, State};
use crate::{
    Attempt, AttemptBody, Change, Edit, ExamTry, JobCode, Notice, PinCheck, PinHolder, Progress, Roll,
    RosterRow, SaveError, Settings, Store, Student, StudentId, Timestamp, Walkthrough,
};
use worker::Request;

/// A claim on one save, to ask how it went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(Claim);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Claim {
    /// The last of the change's records.
    Record(Uuid),
    NothingToWrite,
    TooLarge,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveStatus {
    Saving,
    /// Synced in both copies: it will survive a power cut.
    Saved,
    Failed(SaveError),
}

/// Owns the worker, and has all the methods of [`SavesHandle`].
pub struct Saves {
    handle: SavesHandle,
    worker: Option<JoinHandle<()>>,
}

/// The saves, for any thread. Once the [`Saves`] is dropped, nothing more is written.
#[derive(Clone)]
pub struct SavesHandle {
    state: Arc<Mutex<State>>,
    clock: Clock,
    requests: Sender<Request>,
}

/// The answer to a job on the worker, which wakes the kiosk when it is there.
pub struct Pending<T>(Receiver<Result<T, SaveError>>);

impl Saves {
    /// Reads the folder and starts the worker. It never fails: see [`SavesHandle::take_notices`].
    pub fn open(flash: impl Into<Box<dyn Flash>>, wake: impl Fn() + Send + 'static) -> Self {
        Self::start(Store::open(flash), wake)
    }

    /// Hands a store to the worker, which calls `wake` whenever there is something new to show.
    pub fn start(mut store: Store, wake: impl Fn() + Send + 'static) -> Self {
        let (requests, inbox) = mpsc::channel();
        let handle =
            SavesHandle { state: Arc::clone(&store.state), clock: Arc::clone(&store.clock), requests };
        lock(&handle.state).notices = store.take_notices();
        Self { handle, worker: Some(thread::spawn(move || worker::work(store, &inbox, wake))) }
    }

    pub fn handle(&self) -> SavesHandle {
        self.handle.clone()
    }
}

impl Deref for Saves {
    type Target = SavesHandle;

    fn deref(&self) -> &SavesHandle {
        &self.handle
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.retry();
        let _ = self.requests.send(Request::Stop);
        let _ = self.worker.take().map(JoinHandle::join);
    }
}

impl SavesHandle {
    pub fn roll(&self) -> Arc<Roll> {
        Arc::clone(&lock(&self.state).ledger.roll)
    }

    pub fn settings(&self) -> Settings {
        self.roll().settings()
    }

    pub fn progress(&self, student: Student) -> Progress {
        self.roll().progress(student)
    }

    /// Every student's attempts, saved or waiting, oldest first.
    pub fn attempts(&self) -> impl Iterator<Item = Attempt> + use<> {
        self.roll().attempts()
    }

    pub fn save_attempt(&self, student: Student, body: AttemptBody) -> Ticket {
        self.save(|_| vec![Change::Attempt(student, body)])
    }

    pub fn mark_seen(&self, student: Student, walkthrough: Walkthrough) {
        let seen = Change::Seen(student, walkthrough);
        self.save(|roll| Vec::from_iter((!roll.progress(student).has_seen(walkthrough)).then_some(seen)));
    }

    /// Writes only the settings that differ.
    pub fn set_settings(&self, settings: Settings) {
        self.save(|roll| settings.changes_from(roll.settings()).map(Change::Setting).collect());
    }

    /// Setting a PIN hashes it on the caller's thread.
    pub fn edit(&self, edit: Edit) -> Result<Ticket, SaveError> {
        let edit = edit.prepare()?;
        self.submit(|roll, now| roll.plan_edit(edit, now)).map(|((), ticket)| ticket)
    }

    /// See [`Store::add_student`].
    pub fn add_student(
        &self,
        given: &str,
        family: &str,
        section: Option<&str>,
    ) -> Result<(StudentId, Ticket), SaveError> {
        self.submit(|roll, _| roll.plan_newcomer(given, family, section))
    }

    /// Adds a student whom the school knows, and who is not on its list yet.
    pub fn add_late(&self, row: &RosterRow) -> Result<StudentId, SaveError> {
        self.submit(|roll, _| roll.plan_late_add(row)).map(|(id, _)| id)
    }

    /// What a record that was made now would be dated.
    pub fn now(&self) -> Timestamp {
        let clock = (self.clock)();
        lock(&self.state).ledger.judge(clock)
    }

    /// As [`Self::begin_exam`], for one job of a sitting. `dealt` says what the student is about to be given.
    pub fn take_seat(
        &self,
        student: StudentId,
        exam: AssignmentId,
        job: usize,
        dealt: u32,
    ) -> Result<(ExamTry, Ticket), SaveError> {
        self.submit(|roll, now| roll.plan_seat(student, exam, job, dealt, now))
    }

    /// Uses up one try. Show the job once the ticket has left [`SaveStatus::Saving`].
    pub fn begin_exam(
        &self,
        student: StudentId,
        section: &str,
        job: JobCode,
    ) -> Result<(ExamTry, Ticket), SaveError> {
        self.submit(|roll, now| roll.plan_exam_try(student, section, job, now))
    }

    pub fn save_exam_attempt(&self, exam: &ExamTry, body: AttemptBody) -> Ticket {
        ticket_of(self.submit(|_, _| Ok(((), vec![exam.attempt(&body)?]))))
    }

    /// See [`Store::check_pin`].
    pub fn check_pin(&self, holder: PinHolder, typed: &str, now: Duration) -> Pending<PinCheck> {
        let typed = typed.to_owned();
        self.run(move |store| Ok(store.check_pin(holder, &typed, now)))
    }

    /// How long until a PIN may be tried again.
    pub fn pin_wait(&self, holder: PinHolder, now: Duration) -> Duration {
        lock(&self.state).pin_wait(holder, now)
    }

    /// Runs a job on the worker, after the changes so far. It holds up every save, so it must not
    /// touch a stick or the network.
    pub fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Store) -> Result<T, SaveError> + Send + 'static,
    ) -> Pending<T> {
        let (reply, answer) = mpsc::channel();
        let _ = self.requests.send(Request::Job(Box::new(move |store| drop(reply.send(job(store))))));
        Pending(answer)
    }

    /// Wakes the kiosk, for another thread that has something new to show.
    pub fn wake(&self) {
        let _ = self.requests.send(Request::Job(Box::new(|_| {})));
    }

    /// Has the worker pick up what other processes have written, and wake the kiosk if they have.
    pub fn refresh(&self) {
        let _ = self.requests.send(Request::Refresh);
    }

    pub fn status(&self, ticket: Ticket) -> SaveStatus {
        let state = lock(&self.state);
        match ticket.0 {
            Claim::TooLarge => SaveStatus::Failed(SaveError::RecordTooLarge),
            Claim::Record(uuid) if state.waiting.iter().any(|entry| entry.uuid == uuid) => {
                state.failure.clone().map_or(SaveStatus::Saving, SaveStatus::Failed)
            }
            Claim::Record(_) | Claim::NothingToWrite => SaveStatus::Saved,
        }
    }

    /// Why some changes are only in memory, if any are.
    pub fn failure(&self) -> Option<SaveError> {
        lock(&self.state).failure.clone()
    }

    /// What opening found, and any repairs since. Each notice is returned once.
    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut lock(&self.state).notices)
    }

    /// Tries at once to write whatever is waiting.
    pub fn retry(&self) {
        let mut state = lock(&self.state);
        state.failure = self.requests.send(Request::Write).err().map(|_| SaveError::Closed);
    }

    /// Blocks until every change and job so far is done or has failed.
    pub fn flush(&self) {
        let (done, finished) = mpsc::channel();
        let _ = self.requests.send(Request::Flush(done));
        let _ = finished.recv();
    }

    fn save(&self, changes: impl FnOnce(&Roll) -> Vec<Change>) -> Ticket {
        ticket_of(self.submit(|roll, _| {
            Ok(((), changes(roll).iter().map(|change| change.body(roll.term())).collect::<Result<_, _>>()?))
        }))
    }

    fn submit<T>(&self, plan: impl FnOnce(&Roll, Timestamp) -> Plan<T>) -> Result<(T, Ticket), SaveError> {
        let clock = (self.clock)();
        let mut state = lock(&self.state);
        let (answer, bodies) = plan(&state.ledger.roll, state.ledger.judge(clock))?;
        let queued = state.enqueue(bodies, clock);
        // A change that changes nothing may be repeating one that is still unsaved.
        let claim = state.waiting.last().map_or(Claim::NothingToWrite, |entry| Claim::Record(entry.uuid));
        drop(state);
        if queued {
            self.retry();
        }
        Ok((answer, Ticket(claim)))
    }
}

/// For a change that can be refused only for its size.
fn ticket_of(submitted: Result<((), Ticket), SaveError>) -> Ticket {
    submitted.map_or(Ticket(Claim::TooLarge), |((), ticket)| ticket)
}

impl<T> Pending<T> {
    /// The answer, once. Drop this when it has come.
    pub fn poll(&self) -> Option<Result<T, SaveError>> {
        match self.0.try_recv() {
            Ok(answer) => Some(answer),
            Err(mpsc::TryRecvError::Empty) => None,
            Err(mpsc::TryRecvError::Disconnected) => Some(Err(SaveError::Closed)),
        }
    }

    pub fn wait(self) -> Result<T, SaveError> {
        self.0.recv().unwrap_or(Err(SaveError::Closed))
    }
}

//! The saves as the kiosk uses them: every answer comes from memory, and a worker does the writing.
//!
//! A change counts towards progress at once. If writing it fails, it stays in the queue and goes
//! with the next change, a [`Saves::retry`], or a last try on exit. An idle kiosk writes nothing.

use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use board::flash::Flash;
use uuid::Uuid;

use crate::ledger::Ledger;
use crate::store::lock;
use crate::{
    Attempt, AttemptBody, Change, ClockReading, Draft, MAX_RECORD_BYTES, Notice, Progress, SaveError,
    Settings, Store, Student, Walkthrough,
};

/// More than the largest stamp, which is added to a body only when it is written.
const STAMP_ALLOWANCE: usize = 128;

/// A claim on one save, to ask how it went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(Option<Uuid>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveStatus {
    Saving,
    /// Synced in both copies: it will survive a power cut.
    Saved,
    Failed(SaveError),
}

pub struct Saves {
    ledger: Arc<Mutex<Ledger>>,
    queue: Arc<Mutex<Queue>>,
    clock: Box<dyn Fn() -> ClockReading + Send>,
    requests: Sender<Request>,
    worker: Option<JoinHandle<()>>,
}

/// Where both are needed, this is locked before the ledger.
#[derive(Default)]
struct Queue {
    waiting: Vec<Draft>,
    /// Why the last write failed, until another is asked for.
    failure: Option<SaveError>,
    notices: Vec<Notice>,
}

enum Request {
    Write,
    /// The worker drops the sender when it gets this far.
    Flush(Sender<()>),
    Stop,
}

impl Saves {
    /// Reads the folder and starts the worker, which calls `wake` whenever a status has changed.
    /// It never fails: see [`Saves::take_notices`].
    pub fn open(flash: impl Into<Box<dyn Flash>>, wake: impl Fn() + Send + 'static) -> Self {
        Self::open_with_clock(flash, wake, ClockReading::now)
    }

    pub fn open_with_clock(
        flash: impl Into<Box<dyn Flash>>,
        wake: impl Fn() + Send + 'static,
        clock: impl Fn() -> ClockReading + Send + 'static,
    ) -> Self {
        let mut store = Store::open(flash);
        let queue = Arc::new(Mutex::new(Queue { notices: store.take_notices(), ..Queue::default() }));
        let (requests, inbox) = mpsc::channel();
        Self {
            ledger: Arc::clone(&store.ledger),
            queue: Arc::clone(&queue),
            clock: Box::new(clock),
            requests,
            worker: Some(thread::spawn(move || work(store, &queue, inbox, wake))),
        }
    }

    pub fn save_attempt(&self, student: Student, body: AttemptBody) -> Ticket {
        // A record that can never be written must not hold up the queue behind it.
        let size = postcard::to_stdvec(&body).map(|bytes| bytes.len() + STAMP_ALLOWANCE);
        let fits = size.is_ok_and(|size| size <= MAX_RECORD_BYTES);
        Ticket(fits.then(|| self.enqueue(Change::Attempt(student, body))))
    }

    pub fn mark_seen(&self, student: Student, walkthrough: Walkthrough) {
        if !self.progress(student).has_seen(walkthrough) {
            self.enqueue(Change::Seen(student, walkthrough));
        }
    }

    /// Writes only the settings that differ.
    pub fn set_settings(&self, settings: Settings) {
        for setting in settings.changes_from(self.settings()) {
            self.enqueue(Change::Setting(setting));
        }
    }

    pub fn settings(&self) -> Settings {
        let queue = lock(&self.queue);
        lock(&self.ledger).settings(&queue.waiting)
    }

    pub fn progress(&self, student: Student) -> Progress {
        let queue = lock(&self.queue);
        lock(&self.ledger).progress(student, &queue.waiting)
    }

    /// Every student's attempts, saved or waiting, oldest first.
    pub fn attempts(&self) -> impl Iterator<Item = Attempt> + use<> {
        let queue = lock(&self.queue);
        lock(&self.ledger).attempts(&queue.waiting)
    }

    pub fn status(&self, ticket: Ticket) -> SaveStatus {
        let Ticket(Some(uuid)) = ticket else {
            return SaveStatus::Failed(SaveError::RecordTooLarge);
        };
        let queue = lock(&self.queue);
        if !queue.waiting.iter().any(|draft| draft.uuid == uuid) {
            return SaveStatus::Saved;
        }
        let failure = queue.failure.clone();
        failure.map_or(SaveStatus::Saving, SaveStatus::Failed)
    }

    /// Why some changes are only in memory, if any are.
    pub fn failure(&self) -> Option<SaveError> {
        lock(&self.queue).failure.clone()
    }

    /// What opening found, and any repairs since. Each notice is returned once.
    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut lock(&self.queue).notices)
    }

    /// Tries again to write whatever is waiting.
    pub fn retry(&self) {
        lock(&self.queue).failure = None;
        let _ = self.requests.send(Request::Write);
    }

    /// Blocks until every change so far is saved or has failed.
    pub fn flush(&self) {
        let (done, finished) = mpsc::channel();
        let _ = self.requests.send(Request::Flush(done));
        let _ = finished.recv();
    }

    fn enqueue(&self, change: Change) -> Uuid {
        let draft = Draft::new(change, (self.clock)());
        let uuid = draft.uuid;
        let mut queue = lock(&self.queue);
        queue.waiting.retain(|old| !supersedes(&draft, old));
        queue.waiting.push(draft);
        drop(queue);
        self.retry();
        uuid
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.retry();
        let _ = self.requests.send(Request::Stop);
        let _ = self.worker.take().map(JoinHandle::join);
    }
}

/// Dragging the volume slider should not queue a record for every step.
fn supersedes(new: &Draft, old: &Draft) -> bool {
    matches!(
        (&new.change, &old.change),
        (Change::Setting(new), Change::Setting(old)) if discriminant(new) == discriminant(old)
    )
}

fn work(mut store: Store, queue: &Mutex<Queue>, inbox: Receiver<Request>, wake: impl Fn()) {
    for request in inbox {
        match request {
            Request::Write => {
                let batch = lock(queue).waiting.clone();
                if !batch.is_empty() {
                    let result = store.write(&batch);
                    lock(queue).settle(&batch, result, store.take_notices());
                    wake();
                }
            }
            Request::Flush(done) => drop(done),
            Request::Stop => break,
        }
    }
}

impl Queue {
    fn settle(&mut self, batch: &[Draft], result: Result<(), SaveError>, notices: Vec<Notice>) {
        if result.is_ok() {
            let written: HashSet<Uuid> = batch.iter().map(|draft| draft.uuid).collect();
            self.waiting.retain(|draft| !written.contains(&draft.uuid));
        }
        self.failure = result.err();
        self.notices.extend(notices);
    }
}

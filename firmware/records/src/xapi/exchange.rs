//! Brings the kiosk and the store into step, one student at a time, with calls that block.
//!
//! Call [`Exchange::survey`] to learn whose attempts are waiting, then [`Exchange::take_turn`] for
//! each student. A turn lists what the store holds, takes in what is new, and sends what it lacks.

mod fetch;
mod send;
mod share;
mod voiding;

use std::collections::{HashMap, HashSet};
use std::thread;
use std::time::Duration;

use uuid::Uuid;

pub use self::share::Depth;
use super::client::Client;
use super::lab::LabKey;
use super::{Config, Lab, Progress, SyncError};
use crate::ids::Place;
use crate::{AttemptSummary, Edit, Ending, SavesHandle, Student, StudentId};

/// A `Retry-After` up to this long is sat out, this often for one request. More ends the sync.
const LONGEST_PAUSE: Duration = Duration::from_secs(15);
const MAX_PAUSES: usize = 3;

pub struct Exchange<'a> {
    client: Client,
    saves: SavesHandle,
    remote: String,
    tell: Box<dyn FnMut(Progress) + 'a>,
    progress: Progress,
    /// The attempts that the store is not known to hold, and whose they are.
    waiting: HashMap<Uuid, StudentId>,
    /// How often sending each attempt has gone wrong. The worst go last.
    failures: HashMap<Uuid, u32>,
    /// Not offered again until the next start.
    pub refused: HashSet<Uuid>,
    pub sent: usize,
    pub fetched: usize,
    pub voided: usize,
    lab: Option<(Lab, LabKey)>,
    /// Records other than finished attempts.
    pub lab_sent: usize,
    pub lab_fetched: usize,
}

/// How one student's turn went.
pub struct Turn {
    /// Whether all that the store holds of theirs is now on this kiosk.
    pub is_fetched: bool,
    pub failure: Option<Failure>,
}

pub enum Failure {
    /// The next student may fare better.
    Student(SyncError),
    /// Nobody's turn can work for now.
    Everyone(SyncError),
}

impl<'a> Exchange<'a> {
    pub fn new(config: Config, saves: SavesHandle, tell: impl FnMut(Progress) + 'a) -> Self {
        Self {
            remote: config.endpoint(),
            client: Client::new(config),
            saves,
            tell: Box::new(tell),
            progress: Progress::default(),
            waiting: HashMap::new(),
            failures: HashMap::new(),
            refused: HashSet::new(),
            sent: 0,
            fetched: 0,
            voided: 0,
            lab: None,
            lab_sent: 0,
            lab_fetched: 0,
        }
    }

    /// Begins a sync. Returns the students who have attempts to send.
    pub fn survey(&mut self) -> Vec<StudentId> {
        // An attempt that has only just ended is not sent until it is safe on this kiosk.
        self.saves.flush();
        let roll = self.saves.roll();
        for attempt in roll.unacknowledged(&self.remote) {
            if let Student::Id(student) = attempt.student
                && !self.refused.contains(&attempt.uuid)
            {
                self.waiting.insert(attempt.uuid, student);
            }
        }
        self.waiting.retain(|_, student| !roll.is_erased(*student));
        self.progress = Progress::default();
        let mut students: Vec<_> = self.waiting.values().copied().collect();
        students.sort();
        students.dedup();
        students
    }

    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// Tells the caller that it is the turn of student `number`, from 1, of so many.
    pub fn announce(&mut self, number: usize, students: usize) {
        self.progress.student = number;
        self.progress.students = students;
        (self.tell)(self.progress);
    }

    /// Fails if no student's turn could work.
    pub fn check_store(&mut self) -> Result<(), SyncError> {
        match self.ask(Client::probe) {
            // Attempts are still worth sending, though they cannot be confirmed.
            Err(SyncError::MayNotRead) => Ok(()),
            other => other,
        }
    }

    pub fn take_turn(&mut self, student: StudentId) -> Turn {
        match self.fetch(student) {
            Ok(held) => {
                // Even an acknowledged attempt is sent if it is not there.
                let mut lacking = self.saved_attempts(student);
                lacking.retain(|attempt| attempt.ending == Ending::Finished && !held.contains(&attempt.uuid));
                let sent = self.without_voided(student, lacking).and_then(|it| self.send(student, it));
                Turn { is_fetched: true, failure: sent.err().map(|error| self.judge(error)) }
            }
            Err(error) => {
                let mut failure = self.judge(error);
                if let Failure::Student(_) = failure {
                    let mut waiting = self.saved_attempts(student);
                    waiting.retain(|attempt| !attempt.voided && self.waiting.contains_key(&attempt.uuid));
                    if let Err(error) = self.send(student, waiting)
                        && let Failure::Everyone(error) = self.judge(error)
                    {
                        failure = Failure::Everyone(error);
                    }
                }
                Turn { is_fetched: false, failure: Some(failure) }
            }
        }
    }

    /// Even a hang or a crash may be down to one student's statements, so the store is asked.
    fn judge(&mut self, error: SyncError) -> Failure {
        match error {
            SyncError::Certificate(_)
            | SyncError::Insecure(_)
            | SyncError::Unauthorized
            | SyncError::Busy(_)
            | SyncError::Status(429)
            | SyncError::Save(_) => Failure::Everyone(error),
            SyncError::MayNotRead
            | SyncError::MayNotWrite
            | SyncError::NotShown
            | SyncError::BundleRefused
            | SyncError::ForeignLink
            | SyncError::EndlessPages => Failure::Student(error),
            SyncError::Unreachable(_)
            | SyncError::Redirected(_)
            | SyncError::NotFound
            | SyncError::Status(_)
            | SyncError::NotXapi
            | SyncError::AnswerTooLarge => match self.check_store() {
                Ok(()) => Failure::Student(error),
                Err(error) => Failure::Everyone(error),
            },
        }
    }

    /// Makes a request, and makes it again after a short wait that the store asks for.
    fn ask<T>(&mut self, request: impl Fn(&Client) -> Result<T, SyncError>) -> Result<T, SyncError> {
        for _ in 0..MAX_PAUSES {
            match request(&self.client) {
                Err(SyncError::Busy(pause)) if pause <= LONGEST_PAUSE => {
                    (self.tell)(Progress { pause: Some(pause), ..self.progress });
                    thread::sleep(pause);
                    (self.tell)(self.progress);
                }
                answer => return answer,
            }
        }
        request(&self.client)
    }

    /// A student's attempts of every term that are safe on this kiosk, oldest first.
    fn saved_attempts(&self, student: StudentId) -> Vec<AttemptSummary> {
        let roll = self.saves.roll();
        let Some(dossier) = roll.students.get(&Student::Id(student)) else { return Vec::new() };
        let saved = dossier.attempts().filter(|attempt| matches!(attempt.place, Place::Journal { .. }));
        let mut attempts: Vec<_> = saved.cloned().collect();
        attempts.sort_by_key(AttemptSummary::order);
        attempts
    }

    /// Puts on record that the store has shown these attempts back.
    fn acknowledge(&mut self, mut attempts: Vec<Uuid>) -> Result<(), SyncError> {
        attempts.retain(|uuid| self.waiting.contains_key(uuid));
        if !attempts.is_empty() {
            let edit = Edit::Acknowledge { remote: self.remote.clone(), attempts: attempts.clone() };
            self.saves.run(move |store| store.edit(edit)).wait()?;
        }
        for uuid in attempts {
            self.waiting.remove(&uuid);
        }
        Ok(())
    }

    fn refuse(&mut self, attempt: Uuid) {
        self.waiting.remove(&attempt);
        self.refused.insert(attempt);
    }
}

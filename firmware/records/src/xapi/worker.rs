//! The exchange on a thread of its own. With nothing to do it sleeps, and only the lab's news wakes it by itself.

use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::exchange::{Depth, Exchange, Failure};
use super::{Config, Progress, SyncError};
use crate::lock::lock;
use crate::{SavesHandle, Student, StudentId};

const FIRST_RETRY: Duration = Duration::from_secs(5);
const LONGEST_RETRY: Duration = Duration::from_secs(300);
/// A student who is not on this kiosk's list yet has no way to ask for it.
const LAB_POLL: Duration = Duration::from_secs(300);

/// No call on it waits for the network or the disk, and nor does dropping it.
pub struct Sync {
    shared: Arc<Shared>,
    config: Config,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// Something has been asked for, and has not yet worked or failed.
    pub busy: bool,
    /// How far the sync that is running has come.
    pub progress: Option<Progress>,
    /// Attempts that the store is not yet known to hold.
    pub waiting: usize,
    /// Attempts that the store found fault with. They are offered again at the next start.
    pub refused: usize,
    /// Attempts taken in since the start.
    pub fetched: usize,
    /// Whether rosters and assignments are shared too, which takes the lab's passphrase.
    pub has_lab: bool,
    /// Why the last try failed.
    pub error: Option<SyncError>,
    /// How long after that failure the next try comes, if one is due.
    pub retry_after: Option<Duration>,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    status: Status,
    /// Asked for since the worker last looked.
    asked: bool,
    students: Vec<StudentId>,
    stopped: bool,
}

impl Sync {
    /// Begins by sending whatever is waiting. Calls `wake` when the status has changed.
    pub fn start(config: Config, saves: SavesHandle, wake: impl Fn() + Send + 'static) -> Self {
        let sync = Self { shared: Arc::default(), config: config.clone() };
        sync.nudge();
        let shared = Arc::clone(&sync.shared);
        thread::spawn(move || shared.work(config, saves, wake));
        sync
    }

    /// At sign-in: brings in the attempts that the student made on other kiosks.
    pub fn fetch(&self, student: Student) {
        if let Student::Id(student) = student {
            self.ask(|state| state.students.push(student));
        }
    }

    /// After a save or a merge: sends what is waiting now, without waiting out a back-off. A wait
    /// that the store has asked for still holds.
    pub fn nudge(&self) {
        self.ask(|_| {});
    }

    /// For a [`super::sync_once`] beside this one, so that both honor the store's `Retry-After`.
    pub fn config(&self) -> Config {
        self.config.clone()
    }

    pub fn status(&self) -> Status {
        lock(&self.shared.state).status.clone()
    }

    fn ask(&self, request: impl FnOnce(&mut State)) {
        let mut state = lock(&self.shared.state);
        request(&mut state);
        (state.asked, state.status.busy) = (true, true);
        self.shared.changed.notify_one();
    }
}

impl Drop for Sync {
    fn drop(&mut self) {
        self.ask(|state| state.stopped = true);
    }
}

impl Shared {
    fn work(&self, config: Config, saves: SavesHandle, wake: impl Fn()) {
        let hold = config.hold.clone();
        let mut exchange = Exchange::new(config, saves, |progress| {
            let last = lock(&self.state).status.clone();
            self.publish(Status { progress: Some(progress), ..last }, &wake);
        });
        let mut unfetched = Vec::new();
        let mut back_off = None;
        let mut retry_after = None;
        let mut has_lab = false;
        while self.await_request(retry_after.or(has_lab.then_some(LAB_POLL))) {
            has_lab = exchange.find_lab();
            let error = self.take_turns(&mut exchange, &mut unfetched).err();
            if error.is_some() {
                back_off = Some(back_off.map_or(FIRST_RETRY, |last| LONGEST_RETRY.min(last * 2)));
                retry_after = back_off.max(hold.left(Instant::now()));
            } else {
                back_off = None;
                retry_after = None;
            }
            let status = Status {
                busy: false,
                progress: None,
                waiting: exchange.waiting(),
                refused: exchange.refused.len(),
                fetched: exchange.fetched,
                has_lab,
                error,
                retry_after,
            };
            self.publish(status, &wake);
        }
    }

    /// Gives a turn to all who have attempts waiting, or are `unfetched` since they signed in.
    fn take_turns(
        &self,
        exchange: &mut Exchange<'_>,
        unfetched: &mut Vec<StudentId>,
    ) -> Result<(), SyncError> {
        // Turns are taken from the end.
        let mut queue = exchange.survey();
        move_to_end(&mut queue, unfetched);
        let mut outcome = match exchange.share(Depth::News) {
            Err(Failure::Everyone(error)) => return Err(error),
            Err(Failure::Student(error)) => Err(error),
            Ok(()) => Ok(()),
        };
        for number in 1.. {
            let mut state = lock(&self.state);
            if state.stopped {
                break;
            }
            // Someone who is signing in goes ahead of a long queue.
            let signed_in = std::mem::take(&mut state.students);
            drop(state);
            move_to_end(&mut queue, &signed_in);
            move_to_end(unfetched, &signed_in);
            let Some(student) = queue.pop() else { break };
            exchange.announce(number, number + queue.len());
            let turn = exchange.take_turn(student);
            if turn.is_fetched {
                unfetched.retain(|&other| other != student);
            }
            match turn.failure {
                Some(Failure::Everyone(error)) => return Err(error),
                Some(Failure::Student(error)) => outcome = outcome.and(Err(error)),
                None => {}
            }
        }
        outcome
    }

    /// Sleeps until asked, or until it is time to retry. False when it is time to stop.
    fn await_request(&self, retry_after: Option<Duration>) -> bool {
        let (state, unasked) = (lock(&self.state), |state: &mut State| !state.asked);
        let mut state = match retry_after {
            Some(delay) => {
                self.changed
                    .wait_timeout_while(state, delay, unasked)
                    .unwrap_or_else(PoisonError::into_inner)
                    .0
            }
            None => self.changed.wait_while(state, unasked).unwrap_or_else(PoisonError::into_inner),
        };
        state.asked = false;
        !state.stopped
    }

    fn publish(&self, status: Status, wake: &impl Fn()) {
        let mut state = lock(&self.state);
        let status = Status { busy: state.asked || status.progress.is_some(), ..status };
        let is_news = status != state.status && !state.stopped;
        state.status = status;
        drop(state);
        if is_news {
            wake();
        }
    }
}

fn move_to_end(list: &mut Vec<StudentId>, students: &[StudentId]) {
    for student in students {
        list.retain(|other| other != student);
        list.push(*student);
    }
}

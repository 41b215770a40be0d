//! The thread that writes. It sleeps until it is asked for something, unless a save has failed.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use crate::Store;
use crate::lock::lock;

const FIRST_BACKOFF: Duration = Duration::from_millis(250);
const LONGEST_BACKOFF: Duration = Duration::from_secs(120);

pub enum Request {
    Write,
    Refresh,
    Job(Box<dyn FnOnce(&mut Store) + Send>),
    /// The worker drops the sender when it gets this far.
    Flush(Sender<()>),
    Stop,
}

pub fn work(mut store: Store, inbox: &Receiver<Request>, wake: impl Fn()) {
    // When to try a failed save again, and how long that wait is.
    let mut retry: Option<(Instant, Duration)> = None;
    loop {
        let request = match retry {
            None => inbox.recv().or(Err(RecvTimeoutError::Disconnected)),
            Some((due, _)) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
        };
        let look = |store: &Store| {
            let state = lock(&store.state);
            (state.ledger.roll.revision, state.waiting.len(), state.failure.clone())
        };
        let before = look(&store);
        let is_retry = matches!(request, Err(RecvTimeoutError::Timeout));
        let is_job = matches!(request, Ok(Request::Job(_)));
        let is_write = matches!(request, Ok(Request::Write)) && before.1 > 0;
        match request {
            Ok(Request::Write) | Err(RecvTimeoutError::Timeout) => store.write_waiting(),
            // Whatever is wrong with the folder was reported on opening, or will be by the next save.
            Ok(Request::Refresh) => drop(store.refresh()),
            Ok(Request::Job(job)) => job(&mut store),
            Ok(Request::Flush(done)) => {
                drop(done);
                continue;
            }
            Ok(Request::Stop) | Err(RecvTimeoutError::Disconnected) => return,
        }
        let notices = store.take_notices();
        let has_notices = !notices.is_empty();
        lock(&store.state).notices.extend(notices);
        let after = look(&store);
        // A retry that fails in the same way has read the files again, but has nothing new to show.
        let is_news = if is_retry { after.2 != before.2 } else { after != before };
        if is_job || is_write || has_notices || is_news {
            wake();
        }
        let after_waiting = |wait| (Instant::now() + wait, wait);
        retry = after.2.map(|_| match retry {
            None => after_waiting(FIRST_BACKOFF),
            Some((_, wait)) if is_retry => after_waiting(LONGEST_BACKOFF.min(wait * 2)),
            Some(planned) => planned,
        });
    }
}

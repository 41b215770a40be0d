//! What the screen's thread and the writer share. It is never locked while the disk is busy.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use uuid::Uuid;

use crate::ledger::{Entry, Ledger};
use crate::record::Body;
use crate::{ClockReading, Notice, PinHolder, SaveError, pin};

pub type Clock = Arc<dyn Fn() -> ClockReading + Send + Sync>;

pub struct State {
    pub ledger: Ledger,
    /// Changes that count already, and are not known to be durable.
    pub waiting: Vec<Entry>,
    /// Why the last write of them failed, until another is asked for.
    pub failure: Option<SaveError>,
    pub notices: Vec<Notice>,
    /// On the caller's clock. After a restart, a wait runs from that clock's zero.
    pub last_wrong_pin: HashMap<PinHolder, Duration>,
}

impl State {
    pub fn new(ledger: Ledger) -> Self {
        Self {
            ledger,
            waiting: Vec::new(),
            failure: None,
            notices: Vec::new(),
            last_wrong_pin: HashMap::new(),
        }
    }

    /// Returns whether there was anything to queue.
    pub fn enqueue(&mut self, bodies: Vec<Body>, clock: ClockReading) -> bool {
        let any = !bodies.is_empty();
        for body in bodies {
            // Dragging the volume slider should not queue a record for every step.
            if body.is_setting() {
                self.waiting.retain(|old| !body.supersedes(&old.body));
            }
            let mut entry = Entry::new(body, clock);
            self.ledger.show(&mut entry);
            self.waiting.push(entry);
        }
        any
    }

    pub fn settle(&mut self, batch: &[Entry], result: Result<(), SaveError>) {
        if result.is_ok() {
            let written: HashSet<Uuid> = batch.iter().map(|entry| entry.uuid).collect();
            self.waiting.retain(|entry| !written.contains(&entry.uuid));
        }
        self.failure = result.err();
    }

    /// Takes a ledger read afresh from the files, and returns the old one to be dropped unlocked.
    pub fn install(&mut self, mut ledger: Ledger) -> Ledger {
        let (new, old) = (Arc::make_mut(&mut ledger.roll), &self.ledger.roll);
        new.identity.machine = old.identity.machine;
        new.revision = old.revision + u64::from(new.revision > 0 || old.revision > 0);
        self.waiting.iter_mut().for_each(|entry| ledger.show(entry));
        std::mem::replace(&mut self.ledger, ledger)
    }

    pub fn pin_wait(&self, holder: PinHolder, now: Duration) -> Duration {
        let wait = self.ledger.roll.pin(holder).map_or(Duration::ZERO, |(_, wrong)| pin::wait_after(wrong));
        let since = self.last_wrong_pin.get(&holder).copied().unwrap_or_default();
        wait.saturating_sub(now.saturating_sub(since))
    }
}

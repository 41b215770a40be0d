//! What every part's driver does.

use std::thread;
use std::time::Duration;

use super::Event;
use super::controls::Controls;
use super::hardware::Result;

/// The next step of a driver that only the controls can give more to do.
pub const WHEN_ASKED: Duration = Duration::MAX;

pub trait Driver: Send {
    /// Gives the time at which the next step is due. An early step is harmless.
    fn step(&mut self, now: Duration, controls: &Controls, events: &mut Vec<Event>) -> Result<Duration>;

    /// Takes back whatever was reported and can no longer be vouched for.
    fn withdraw(&mut self, _events: &mut Vec<Event>) {}

    /// Sleeps for `limit`, or until there may be something to do.
    fn wait(&mut self, limit: Duration) {
        sleep(limit);
    }
}

/// Unparking the thread ends it early.
pub fn sleep(limit: Duration) {
    thread::park_timeout(limit.min(Duration::from_secs(3600)));
}

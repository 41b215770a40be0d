//! What an exchange tells its caller, while it runs and when it is over.

use std::fmt;
use std::time::Duration;

use super::SyncError;
use crate::StudentId;

/// How far an exchange has come. It goes through the students one by one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The student whose turn it is, from 1.
    pub student: usize,
    pub students: usize,
    /// Attempts offered to the store, whether or not it has shown them back yet.
    pub offered: usize,
    pub fetched: usize,
    /// The wait that the store has asked for, while it lasts.
    pub pause: Option<Duration>,
}

/// What [`super::sync_once`] did. What it did before an error stays done.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Attempts that were sent, and that the store then showed back.
    pub sent: usize,
    /// Attempts that the store found fault with, or under whose id it holds something else. The
    /// next run offers them again.
    pub refused: usize,
    /// Attempts that were new to this kiosk.
    pub fetched: usize,
    /// Attempts that stopped counting here, because the store has voided them.
    pub voided: usize,
    /// Records of the roster and the course. `None` if they could not be shared, or the kiosk has no passphrase.
    pub lab: Option<LabReport>,
    /// Those of the students asked for of whom the store may hold attempts that this kiosk lacks.
    pub unfetched: Vec<StudentId>,
    /// The error that ended the sync, or else the first. It may be one of sending alone.
    pub error: Option<SyncError>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LabReport {
    pub sent: usize,
    pub fetched: usize,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Syncing student {} of {}", self.student, self.students)?;
        match self.pause {
            Some(pause) => write!(f, ": waiting {} s, as the record store asks", pause.as_secs()),
            None if self.offered + self.fetched == 0 => Ok(()),
            None => write!(f, ": {} sent, {} fetched", self.offered, self.fetched),
        }
    }
}

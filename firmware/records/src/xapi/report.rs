//! What an exchange tells its caller, while it runs and when it is over.

use std::fmt;

use super::SyncError;
use crate::StudentId;

/// How far an exchange has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Counts students.
    Fetching { done: usize, total: usize },
    /// Counts attempts.
    Sending { done: usize, total: usize },
}

/// What [`super::sync_once`] did. What it did before an error stays done.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub sent: usize,
    /// Attempts that the store found fault with. The next run offers them again.
    pub refused: usize,
    /// Attempts that were new to this kiosk.
    pub fetched: usize,
    /// Students of whom the store may hold attempts that this kiosk still lacks.
    pub unfetched: Vec<StudentId>,
    pub error: Option<SyncError>,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fetching { done, total } => write!(f, "Fetching students: {done} of {total}"),
            Self::Sending { done, total } => write!(f, "Sending attempts: {done} of {total}"),
        }
    }
}

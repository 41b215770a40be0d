//! What the updater's worker has to say, and the state that it shares with the kiosk.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use board::stick::Stick;

use super::{Loaded, Offer};

pub struct Setup {
    pub data: PathBuf,
    pub sources: Option<PathBuf>,
    /// The folder whose subfolders are sticks.
    pub sticks: PathBuf,
    /// The kiosk's name, for the log on the stick.
    pub kiosk: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Idle,
    Offered(Offer),
    Refused {
        file: String,
        cause: String,
    },
    Installing {
        percent: u8,
    },
    Finished(Outcome),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub succeeded: bool,
    pub message: String,
    /// What to do about the stick, while it is still in.
    pub stick: Option<String>,
}

#[derive(Default)]
pub(super) struct State {
    pub status: Status,
    pub offer: Option<Offer>,
    pub sticks: Vec<Stick>,
    pub loaded: Option<Loaded>,
}

#[derive(Clone, Default)]
pub(super) struct Shared(Arc<Mutex<State>>);

impl Shared {
    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

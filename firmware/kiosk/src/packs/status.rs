//! What the updater's worker has to say, and the state that it shares with the kiosk.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use board::stick::{Stick, Unusable};
use semver::Version;

use super::{Loaded, Offer};
use crate::programs;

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
    Program(programs::Status),
    UnusableStick(Unusable),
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
    /// That of packs alone.
    pub status: Status,
    pub program: Option<programs::Status>,
    pub installed_program: Option<Version>,
    pub unusable: Option<Unusable>,
    pub offer: Option<Offer>,
    pub sticks: Vec<Stick>,
    pub loaded: Option<Loaded>,
}

impl State {
    /// One thing is said at a time. A program comes before a pack, which may need it.
    pub fn foremost(&self) -> Status {
        match (&self.status, &self.program, &self.unusable) {
            (Status::Installing { .. }, ..) => self.status.clone(),
            (_, Some(program), _) => Status::Program(program.clone()),
            (Status::Idle, None, Some(why)) => Status::UnusableStick(why.clone()),
            (status, None, _) => status.clone(),
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Shared(Arc<Mutex<State>>);

impl Shared {
    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

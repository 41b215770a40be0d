//! The running program's side of the launcher's count: a start has failed unless it is reported as good.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};

use super::{STARTS_VARIABLE, Slots, is_on_trial, version};

/// Longer than the watchdog's patience, so that a program that freezes at once is caught.
const LENGTH: Duration = Duration::from_secs(30);

pub struct Probation {
    pub(super) data: PathBuf,
    /// None once the start has been reported, or if nothing counts starts.
    pub(super) starts: Option<PathBuf>,
    pub(super) is_new: bool,
    pub(super) has_drawn: bool,
}

impl Probation {
    pub fn from_environment(data: &Path) -> Self {
        let starts = std::env::var_os(STARTS_VARIABLE).map(PathBuf::from);
        Self { data: data.into(), starts, is_new: is_on_trial(), has_drawn: false }
    }

    /// Call it from the loop that draws. It fails if a new program must give way.
    pub fn check(&mut self, running_for: Duration, is_drawing: bool) -> Result<()> {
        self.has_drawn |= is_drawing;
        if self.starts.is_none() || running_for < LENGTH {
            return Ok(());
        }
        ensure!(self.has_drawn || !self.is_new, "the new program has drawn nothing");
        self.forgive_starts();
        if self.is_new {
            let mut slots = Slots::in_data_folder(&self.data);
            std::thread::spawn(move || match slots.promote() {
                Ok(()) => eprintln!("tradebench: keeping Tradebench {}", version()),
                Err(error) => eprintln!("tradebench: {error}"),
            });
        }
        Ok(())
    }

    /// For a program that has run well, or was asked to stop.
    pub fn forgive_starts(&mut self) {
        if let Some(file) = self.starts.take() {
            // The packaged program has no count.
            let _ = fs::remove_file(file);
        }
    }
}

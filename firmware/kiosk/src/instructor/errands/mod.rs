//! The work that the instructor's screens and the commands share. All of it blocks, so the screens
//! run it on a thread of its own: a stick that hangs must hold up neither a frame nor a save.

mod backup;
mod course;
mod draft;
mod errand;
mod exports;
mod identity;
pub mod keys;
mod kiosk;
pub mod merging;
mod passphrases;
mod rosters;
mod stick_sync;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use records::{SaveError, SavesHandle, Store};

pub use self::backup::back_up;
pub use self::course::CourseReader;
pub use self::draft::write_new_file;
pub use self::errand::Outcome;
pub use self::exports::{Export, catalog};
pub use self::identity::{for_lab, kiosk_name, open_store, record_store};
pub use self::passphrases::Passphrases;
pub use self::rosters::{ROSTER_EXTENSIONS, enroll, may_be_roster, read_roster};
pub use self::stick_sync::{last_heard, sync_stick};
use crate::installation::Link;

pub const BACKUP_EXTENSIONS: &[&str] = &["tbbackup", "backup"];
pub const BOARD: &str = "board.toml";

/// What errands are run with: the data folder and the records of one kiosk.
pub struct Runner {
    pub data: PathBuf,
    pub saves: SavesHandle,
    /// That of a sync that is running, whose waits must be kept too.
    pub sync: Option<records::xapi::Config>,
    pub link: Link,
    /// Is told how long work is going.
    pub progress: Box<dyn Fn(String) + Send>,
}

/// One sentence of a report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Done(String),
    Warning(String),
}

impl Line {
    pub fn done(text: impl Into<String>) -> Self {
        Self::Done(text.into())
    }

    pub fn warning(text: impl Into<String>) -> Self {
        Self::Warning(text.into())
    }

    pub fn text(&self) -> &str {
        let (Self::Done(text) | Self::Warning(text)) = self;
        text
    }
}

impl Runner {
    fn with_store<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Store) -> Result<T, SaveError> + Send + 'static,
    ) -> Result<T, SaveError> {
        self.saves.run(job).wait()
    }
}

fn read_whole(file: &Path, limit: usize) -> Result<Vec<u8>> {
    let read = || {
        let (opened, mut bytes) = (File::open(file)?, Vec::new());
        let too_large = || format!("the file is over the limit of {} MiB", limit >> 20);
        ensure!(opened.metadata()?.len() <= limit as u64, too_large());
        opened.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= limit, too_large());
        Ok(bytes)
    };
    read().with_context(|| file.display().to_string())
}

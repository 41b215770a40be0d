//! The errands that the instructor's screens and the commands share. All of them block.

mod backup;
mod clock;
mod exports;
mod identity;
mod rosters;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use board::stick::Stick;
use records::{Store, export};

pub use self::backup::{back_up, merge, restore};
pub use self::exports::{catalog, export_files, export_to, level_info};
pub use self::identity::{kiosk_name, open_store};
pub use self::rosters::{ROSTER_EXTENSIONS, enroll, may_be_roster, read_roster};
use crate::words::counted;

pub const BACKUP_EXTENSIONS: &[&str] = &["tbbackup", "backup"];
const PULL: &str = "It has been read back from the stick, which you can now pull.";

#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    ImportRoster { file: PathBuf, section: Option<String> },
    Export { stick: Stick },
    Backup { stick: Stick },
    Merge { file: PathBuf },
    SetClock(jiff::Timestamp),
}

/// Says what was done, a line at a time.
pub fn run(errand: Errand, data: &Path, catalog: &[export::Level], store: &mut Store) -> Result<Vec<String>> {
    // Twelve kiosks may write to one stick, on more than one day.
    let label = identity::file_label(&jiff::ZonedDateTime::now());
    match errand {
        Errand::ImportRoster { file, section } => {
            enroll(store, &file, &read_roster(&file)?, section.as_deref())
        }
        Errand::Export { stick } => {
            let (name, files) = (format!("results-{label}"), export_files(&store.lab(), catalog, None)?);
            ensure!(stick.is_present(), "the stick has been pulled");
            export_to(&stick.folder().join(&name), &files)?;
            Ok(vec![format!("Wrote {} to the folder {name}.", counted(files.len(), "file")), PULL.into()])
        }
        Errand::Backup { stick } => {
            let name = format!("{label}.{}", BACKUP_EXTENSIONS[0]);
            back_up(store, data, &stick.folder().join(&name))?;
            Ok(vec![format!("Backed up to {name}."), PULL.into()])
        }
        Errand::Merge { file } => merge(store, &file).map(|line| vec![line]),
        Errand::SetClock(time) => clock::set(time).map(|()| vec!["The clock is set.".into()]),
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

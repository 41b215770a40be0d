//! What the instructor's pages can ask to have done. `instructor::errands` does it.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use board::stick::Stick;
use records::{Accept, Passphrase, StudentId, Term};

#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    ImportRoster {
        file: PathBuf,
        section: Option<String>,
    },
    Export {
        stick: Stick,
        term: Option<Term>,
    },
    Backup {
        stick: Stick,
    },
    /// Leads to a preview of its merge.
    OpenBackup {
        file: PathBuf,
        passphrase: Option<Passphrase>,
    },
    Preview {
        backup: Opened,
        accept: Accept,
    },
    Merge {
        backup: Opened,
        accept: Accept,
    },
    ShowPassphrase,
    ChoosePassphrase(Passphrase),
    IssuePins(Vec<StudentId>),
    SetClock(jiff::Timestamp),
}

/// A backup in memory, so that what is merged is what was shown, even if its stick is pulled.
#[derive(Clone)]
pub struct Opened {
    pub file: PathBuf,
    pub plain: Arc<Vec<u8>>,
    pub passphrase: Option<Passphrase>,
}

impl PartialEq for Opened {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.plain, &other.plain)
    }
}

impl fmt::Debug for Opened {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.file.fmt(formatter)
    }
}

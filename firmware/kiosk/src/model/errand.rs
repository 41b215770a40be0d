//! What the instructor's pages can ask to have done. `instructor::errands` does it.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use board::config::Rotation;
use board::stick::Stick;
use board::system::{Country, Wifi};
use records::shelf::TrustedKey;
use records::{Accept, Passphrase, StudentId, Term};

use super::course_page::CoursePage;
use super::form::Form;
use super::lobby::Page;

#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    ImportRoster {
        file: PathBuf,
        section: Option<String>,
    },
    ImportCourse {
        file: PathBuf,
        section: Option<String>,
    },
    AdoptCourse {
        /// Its place among those that ship.
        course: usize,
        start: jiff::civil::Date,
        section: Option<String>,
    },
    SyncStick {
        stick: Stick,
    },
    Export {
        stick: Stick,
        term: Option<Term>,
    },
    Backup {
        stick: Stick,
    },
    /// Leads to a preview.
    OpenBackup {
        file: PathBuf,
        intake: Intake,
        passphrase: Option<Passphrase>,
    },
    Preview {
        backup: Opened,
        intake: Intake,
        accept: Accept,
    },
    Merge {
        backup: Opened,
        accept: Accept,
    },
    Restore {
        backup: Opened,
        accept: Accept,
    },
    ShowPassphrase,
    ChoosePassphrase(Passphrase),
    IssuePins(Vec<StudentId>),
    Kiosk(KioskErrand),
}

/// What a backup is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intake {
    Merge,
    Restore,
}

/// The technician's errands, which concern this kiosk and not its students.
#[derive(Clone, Debug, PartialEq)]
pub enum KioskErrand {
    SetClock(jiff::Timestamp),
    SetTimeZone(String),
    /// `None` leaves it to `board.toml`, or to the panel's shape.
    Rotate(Option<Rotation>),
    MarkNoticesSeen,
    /// Leads to the question whether to trust it.
    ReadKey(PathBuf),
    Trust(TrustedKey),
    ListKeys,
    Withdraw(TrustedKey),
    FindNetworks(Country),
    JoinWifi(Wifi),
    ForgetWifi,
    ConnectStore(Form),
    DisconnectStore,
    Restart,
    PowerOff,
}

impl Errand {
    /// Where its outcome leads back to.
    pub fn page(&self) -> Page {
        let errand = match self {
            Self::Kiosk(errand) => errand,
            Self::ImportCourse { .. } | Self::AdoptCourse { .. } => {
                return Page::Course(CoursePage::Assignments);
            }
            _ => return Page::Home,
        };
        match errand {
            KioskErrand::SetClock(_) | KioskErrand::MarkNoticesSeen => Page::Home,
            KioskErrand::SetTimeZone(_) | KioskErrand::Restart | KioskErrand::PowerOff => Page::ThisKiosk,
            KioskErrand::Rotate(_) => Page::Rotation,
            KioskErrand::ReadKey(_)
            | KioskErrand::Trust(_)
            | KioskErrand::ListKeys
            | KioskErrand::Withdraw(_) => Page::Keys,
            KioskErrand::FindNetworks(_) | KioskErrand::JoinWifi(_) | KioskErrand::ForgetWifi => Page::Wifi,
            KioskErrand::ConnectStore(_) | KioskErrand::DisconnectStore => Page::RecordStore,
        }
    }

    pub fn may_use_a_stick(&self) -> bool {
        match self {
            Self::Kiosk(errand) => matches!(errand, KioskErrand::ReadKey(_)),
            Self::AdoptCourse { .. } => false,
            _ => true,
        }
    }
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

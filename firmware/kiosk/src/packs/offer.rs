//! A verified pack that could be installed, and how it stands beside the one in force.

use std::cmp::Ordering;
use std::fmt;
use std::path::PathBuf;

use content::Manifest;
use content::release::Changes;
use records::shelf::Fingerprint;
use words::finding;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub file: PathBuf,
    pub manifest: Manifest,
    pub installed: Option<Manifest>,
    pub standing: Standing,
    pub changes: Changes,
    pub(super) print: Fingerprint,
}

/// Of several packs on a stick, the one whose standing comes first here is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// A later version of the installed pack, or any pack when none is installed.
    Newer,
    /// The very pack that is in force.
    Installed,
    /// The same name and version, with other contents.
    Reissued,
    /// This kiosk has rolled back from it, so it is not put forward again.
    RolledBack,
    /// It has another name, so its version says nothing.
    OtherPack,
    Older,
}

impl Standing {
    /// For a pack that is neither in force nor rolled back.
    pub(super) fn by_version(offered: &Manifest, installed: Option<&Manifest>) -> Self {
        let Some(installed) = installed else { return Self::Newer };
        match offered.version.cmp(&installed.version) {
            _ if offered.name.to_lowercase() != installed.name.to_lowercase() => Self::OtherPack,
            Ordering::Greater => Self::Newer,
            Ordering::Equal => Self::Reissued,
            Ordering::Less => Self::Older,
        }
    }

    pub fn needs_instructor(self) -> bool {
        !matches!(self, Self::Newer | Self::Installed)
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match self {
            Self::Newer => finding!("update-is-newer"),
            Self::Installed => finding!("update-is-installed"),
            Self::Reissued => finding!("update-is-reissued"),
            Self::RolledBack => finding!("update-is-rolled-back"),
            Self::OtherPack => finding!("update-is-other"),
            Self::Older => finding!("update-is-older"),
        };
        sentence.fmt(out)
    }
}

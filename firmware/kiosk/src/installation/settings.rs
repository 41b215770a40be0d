//! `kiosk.json`: this kiosk's name, time zone and rotation, and what setup files have done to it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use board::config::Rotation;
use board::flash::{Directory, Flash};
use jiff::tz::TimeZone;
use records::shelf::Fingerprint;
use serde::{Deserialize, Serialize};

use super::files;

const FILE: &str = "kiosk.json";
const DAMAGED_FILE: &str = "kiosk.json.damaged";
const MAX_BYTES: usize = 1 << 20;
const MOST_NOTICES: usize = 20;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KioskSettings {
    pub name: Option<String>,
    pub time_zone: Option<String>,
    /// It wins over that of `board.toml`.
    pub rotation: Option<Rotation>,
    pub applied: Applied,
    /// The newest first.
    pub notices: Vec<SetupNotice>,
    /// A file that could not be understood, to be set aside at the next save.
    #[serde(skip)]
    damaged: Option<Vec<u8>>,
}

/// What setup files have said before. A file that says it again is not obeyed again.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Applied {
    pub name: Option<String>,
    pub time_zone: Option<String>,
    pub rotation: Option<Rotation>,
    /// The files that they named, each under its key and its name.
    pub files: BTreeMap<String, Fingerprint>,
    /// A setup file that has been applied, until its secrets are out.
    pub still_secret: Option<Fingerprint>,
}

/// Anyone who can reach the card can write a setup file, so the instructor is told what one has done.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SetupNotice {
    pub text: String,
    pub is_seen: bool,
}

impl KioskSettings {
    pub fn load(data: &Path) -> Result<Self> {
        let Some(bytes) = Directory::new(data).read(FILE, 0, MAX_BYTES)? else { return Ok(Self::default()) };
        Ok(serde_json::from_slice(&bytes).unwrap_or_else(|cause| {
            eprintln!("tradebench: {} is damaged, and is ignored: {cause}", data.join(FILE).display());
            Self { damaged: Some(bytes), ..Self::default() }
        }))
    }

    /// Trouble with the folder is reported by the records, and must not keep a class from playing.
    pub fn load_or_default(data: &Path) -> Self {
        Self::load(data).unwrap_or_default()
    }

    /// Returns the settings as they have been saved.
    pub fn change(data: &Path, change: impl FnOnce(&mut Self)) -> Result<Self> {
        files::locked(data, |folder| {
            let mut settings = Self::load(data)?;
            change(&mut settings);
            for (name, bytes) in settings.files()? {
                folder.replace(&name, &bytes)?;
            }
            Ok(settings)
        })
    }

    /// What to write in the data folder, in order.
    pub fn files(&self) -> Result<Vec<(String, Vec<u8>)>> {
        let mut files = Vec::from_iter(self.damaged.clone().map(|bytes| (DAMAGED_FILE.to_owned(), bytes)));
        files.push((FILE.to_owned(), serde_json::to_vec_pretty(self)?));
        Ok(files)
    }

    /// The system's own, until one is chosen.
    pub fn zone(&self) -> TimeZone {
        let chosen = self.time_zone.as_deref().and_then(|name| TimeZone::get(name).ok());
        chosen.unwrap_or_else(TimeZone::system)
    }

    pub fn notify(&mut self, text: String) {
        self.notices.insert(0, SetupNotice { text, is_seen: false });
        self.notices.truncate(MOST_NOTICES);
    }

    pub fn unseen_notices(&self) -> impl Iterator<Item = &SetupNotice> {
        self.notices.iter().filter(|notice| !notice.is_seen)
    }

    /// They stay on the list, so that whoever reset the PIN cannot hide it.
    pub fn mark_notices_seen(&mut self) {
        for notice in &mut self.notices {
            notice.is_seen = true;
        }
    }
}

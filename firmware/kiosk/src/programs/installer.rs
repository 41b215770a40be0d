//! Finding program updates on sticks, and installing one. All of it blocks.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use board::stick::{Stick, StickFile};
use content::release::program::Program;
use semver::Version;

use super::slots::{Slot, Slots};
use super::{EXTENSION, STARTS_VARIABLE, executable, is_on_trial, read_file, trusted_keys, version};
use crate::words::file_name;

const MAX_UPDATES_PER_STICK: usize = 8;
/// Reading the stick is this much of an install; checking and writing are the rest.
const COPY_PERCENT: u16 = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Offered {
        new: Version,
        old: Version,
    },
    NotNewer {
        theirs: Version,
        ours: Version,
    },
    /// This kiosk has given it up before.
    Tried(Version),
    Refused {
        file: String,
        cause: String,
    },
    Installing {
        percent: u8,
    },
    Restarting,
    /// With no service to restart the kiosk, the change waits for the next start.
    Waiting,
    Failed(String),
    /// This is the new program, running.
    Started,
    /// The launcher gave up an update. With no `cause`, that is because it did not start.
    GaveUp {
        cause: Option<String>,
    },
}

impl Status {
    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Installing { .. } | Self::Restarting)
    }

    /// Whether it is about a file on a stick, and so goes when the stick does.
    pub fn is_about_a_stick(&self) -> bool {
        matches!(self, Self::Offered { .. } | Self::NotNewer { .. } | Self::Tried(_) | Self::Refused { .. })
    }
}

/// The version of a sound update that this kiosk trusts and can run.
pub fn verify(data: &Path, update: &[u8]) -> Result<Version> {
    let program = Program::open(update, &trusted_keys(data)?)?;
    executable::check_runs_here(program.executable)?;
    program.version.parse().context("the update's version is invalid")
}

pub struct Installer {
    data: PathBuf,
    kiosk: String,
    slots: Slots,
    files: Vec<StickFile>,
    /// Those whose refusal is in their stick's log since it went in.
    logged: Vec<StickFile>,
    offer: Option<(StickFile, Version)>,
}

impl Installer {
    pub fn new(data: &Path, kiosk: &str) -> Self {
        let slots = Slots::in_data_folder(data);
        Self {
            data: data.into(),
            kiosk: kiosk.into(),
            slots,
            files: Vec::new(),
            logged: Vec::new(),
            offer: None,
        }
    }

    /// The version of the update that a rollback would remove.
    pub fn installed(&self) -> Option<Version> {
        self.slots.installed().map(|(_, version)| version)
    }

    /// What came of the last update, to be said when the kiosk starts.
    pub fn news_at_start(&self) -> Option<Status> {
        let cause = match self.slots.read(Slot::Failed) {
            Ok(Some(update)) => verify(&self.data, &update).err().map(|cause| format!("{cause:#}")),
            Err(error) if self.slots.holds(Slot::Failed) => Some(error.to_string()),
            // A data folder that cannot be read is no sign that an update was given up.
            Ok(None) | Err(_) => return is_on_trial().then_some(Status::Started),
        };
        Some(Status::GaveUp { cause })
    }

    /// Somebody has seen that an update was given up. One that was only damaged can be installed again.
    pub fn acknowledge(&mut self) {
        let changed = match self.news_at_start() {
            Some(Status::GaveUp { cause: None }) => self.slots.rename(Slot::Failed, Slot::Rejected),
            Some(Status::GaveUp { cause: Some(_) }) => self.slots.remove(Slot::Failed),
            _ => Ok(()),
        };
        if let Err(error) = changed {
            eprintln!("tradebench: {error}");
        }
    }

    /// Lists the updates on these sticks, and says whether they have changed.
    pub fn list(&mut self, sticks: &[Stick]) -> bool {
        let on = |stick: &Stick| stick.stamped_files(&[EXTENSION], MAX_UPDATES_PER_STICK);
        let files: Vec<_> = sticks.iter().flat_map(on).collect();
        let has_changed = files != self.files;
        self.logged.retain(|logged| files.contains(logged));
        self.files = files;
        has_changed
    }

    /// Reads the listed updates, and returns what there is to say: the best offer, or else why there is none.
    pub fn judge(&mut self) -> Option<Status> {
        let ours = self.installed().unwrap_or_else(version);
        let (mut refusal, mut not_newer) = (None, None);
        self.offer = None;
        for file in self.files.clone() {
            let update = read_file(&file.path, drop);
            let is_tried = update.as_ref().is_ok_and(|update| self.slots.has_given_up_on(update));
            match update.and_then(|update| verify(&self.data, &update)) {
                Ok(theirs) if theirs <= ours => not_newer = not_newer.max(Some(theirs)),
                Ok(theirs) if is_tried => {
                    self.log_refusal(&file, "it did not start, and was rolled back");
                    refusal = refusal.or(Some(Status::Tried(theirs)));
                }
                Ok(theirs) if self.offer.as_ref().is_none_or(|(_, best)| theirs > *best) => {
                    self.offer = Some((file, theirs));
                }
                Ok(_) => {}
                Err(_) if !file.stick.is_present() => {}
                Err(error) => {
                    let cause = format!("{error:#}");
                    self.log_refusal(&file, &cause);
                    refusal = refusal.or(Some(Status::Refused { file: file_name(&file.path), cause }));
                }
            }
        }
        match &self.offer {
            Some((_, new)) => Some(Status::Offered { new: new.clone(), old: ours }),
            None => refusal.or(not_newer.map(|theirs| Status::NotNewer { theirs, ours })),
        }
    }

    /// Installs the update that was offered as `agreed`.
    pub fn install(&mut self, agreed: &Version, progress: impl Fn(u8)) -> Status {
        let Some((file, _)) = self.offer.take() else {
            return Status::Failed("the stick was pulled out too soon".into());
        };
        let copied =
            read_file(&file.path, |percent| progress((u16::from(percent) * COPY_PERCENT / 100) as u8));
        let installed = copied
            .map_err(|cause| anyhow!("the stick was pulled out too soon, or is faulty: {cause:#}"))
            .and_then(|update| {
                ensure!(verify(&self.data, &update)? == *agreed, "the update on the stick has changed");
                self.acknowledge();
                Ok(self.slots.install(&update)?)
            });
        match installed {
            Ok(()) => {
                self.log(&file, &format!("program {agreed} | installed"));
                after_a_change()
            }
            Err(cause) => {
                self.log(&file, &format!("program {agreed} | failed: {cause:#}"));
                Status::Failed(format!("{cause:#}"))
            }
        }
    }

    pub fn roll_back(&mut self) -> Status {
        match self.slots.roll_back() {
            Ok(_) => after_a_change(),
            Err(cause) => Status::Failed(format!("{cause:#}")),
        }
    }

    /// Stops the kiosk cleanly, and its service starts it again.
    pub fn restart(&self) {
        #[cfg(target_os = "linux")]
        if let Err(error) = signal_hook::low_level::raise(signal_hook::consts::SIGTERM) {
            eprintln!("tradebench: the kiosk could not restart: {error}");
        }
    }

    fn log_refusal(&mut self, file: &StickFile, cause: &str) {
        if !self.logged.contains(file) {
            self.log(file, &format!("{} | refused: {cause}", file_name(&file.path)));
            self.logged.push(file.clone());
        }
    }

    fn log(&self, file: &StickFile, entry: &str) {
        let line = format!("Kiosk {} | Tradebench {} | {entry}", self.kiosk, version());
        eprintln!("tradebench: {line}");
        // A stick that cannot be written still updates kiosks.
        let _ = file.stick.append_line(board::stick::LOG_FILE, &line);
    }
}

fn after_a_change() -> Status {
    if std::env::var_os(STARTS_VARIABLE).is_some() { Status::Restarting } else { Status::Waiting }
}

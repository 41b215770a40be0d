//! The updates that a kiosk holds, in `programs` in its data folder.
//!
//! A file's name is all its state, and each change is a rename, so a power cut leaves one state or the next.
//! The packaged program reads these names for as long as the card lasts, so they are frozen.

use std::path::Path;

use board::flash::{Directory, Flash, FlashError};
use content::release::program::{HEADER_BYTES, Header, MAX_PROGRAM_BYTES};
use semver::Version;

const SIGNATURE_BYTES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Installed, but not yet seen to work.
    New,
    Current,
    Previous,
    /// Given up by the launcher, and nobody has been told yet.
    Failed,
    /// It did not start, and is kept only so that it is not offered again.
    Rejected,
}

impl Slot {
    /// In the order that they are tried.
    pub const RUNNABLE: [Self; 3] = [Self::New, Self::Current, Self::Previous];

    pub fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Current => "current",
            Self::Previous => "previous",
            Self::Failed => "failed",
            Self::Rejected => "rejected",
        }
    }
}

pub struct Slots {
    flash: Box<dyn Flash>,
}

impl Slots {
    pub fn in_data_folder(data: &Path) -> Self {
        Self::new(Directory::new(data.join("programs")))
    }

    pub fn new(flash: impl Into<Box<dyn Flash>>) -> Self {
        Self { flash: flash.into() }
    }

    pub fn is_empty(&self) -> bool {
        Slot::RUNNABLE.iter().all(|slot| self.flash.read(slot.name(), 0, 0) == Ok(None))
    }

    pub fn holds(&self, slot: Slot) -> bool {
        holds(&*self.flash, slot) == Ok(true)
    }

    pub fn read(&self, slot: Slot) -> Result<Option<Vec<u8>>, FlashError> {
        self.flash.read(slot.name(), 0, MAX_PROGRAM_BYTES)
    }

    /// What the file claims, which is quick to read but is not verified.
    pub fn version(&self, slot: Slot) -> Option<Version> {
        let header = self.flash.read(slot.name(), 0, HEADER_BYTES).ok()??;
        Header::read(&header).ok()?.version.parse().ok()
    }

    /// The update that is running or will run next, unless this program has overtaken it.
    pub fn installed(&self) -> Option<(Slot, Version)> {
        let mut held = Slot::RUNNABLE.into_iter().filter_map(|slot| Some((slot, self.version(slot)?)));
        held.find(|(_, version)| *version >= super::version())
    }

    /// Whether this very update was tried here and did not start.
    pub fn has_given_up_on(&self, update: &[u8]) -> bool {
        let start = update.len().saturating_sub(SIGNATURE_BYTES);
        [Slot::Failed, Slot::Rejected].into_iter().any(|slot| {
            let end = self.flash.read(slot.name(), start, SIGNATURE_BYTES + 1);
            end.is_ok_and(|end| end.as_deref() == Some(&update[start..]))
        })
    }

    pub fn install(&mut self, update: &[u8]) -> Result<(), FlashError> {
        self.change(|flash| flash.replace(Slot::New.name(), update))
    }

    /// Makes the new program current, and keeps the one before it.
    pub fn promote(&mut self) -> Result<(), FlashError> {
        self.change(|flash| {
            if holds(flash, Slot::New)? {
                move_if_held(flash, Slot::Current, Slot::Previous)?;
                move_if_held(flash, Slot::New, Slot::Current)?;
            }
            Ok(())
        })
    }

    pub fn rename(&mut self, from: Slot, to: Slot) -> Result<(), FlashError> {
        self.change(|flash| move_if_held(flash, from, to))
    }

    pub fn remove(&mut self, slot: Slot) -> Result<(), FlashError> {
        self.change(|flash| {
            flash.remove(slot.name())?;
            flash.sync_folder()
        })
    }

    /// Removes the update that is in force, and returns its version.
    pub fn roll_back(&mut self) -> anyhow::Result<Version> {
        let Some((slot, version)) = self.installed() else {
            anyhow::bail!("no program update is installed, so there is nothing to roll back");
        };
        self.remove(slot)?;
        Ok(version)
    }

    fn change(
        &mut self,
        change: impl FnOnce(&mut dyn Flash) -> Result<(), FlashError>,
    ) -> Result<(), FlashError> {
        self.flash.lock()?;
        let result = change(&mut *self.flash);
        self.flash.unlock();
        result
    }
}

fn holds(flash: &dyn Flash, slot: Slot) -> Result<bool, FlashError> {
    Ok(flash.names()?.iter().any(|name| name == slot.name()))
}

fn move_if_held(flash: &mut dyn Flash, from: Slot, to: Slot) -> Result<(), FlashError> {
    if holds(flash, from)? {
        flash.rename(from.name(), to.name())?;
        flash.sync_folder()?;
    }
    Ok(())
}

//! A change of many records and files that happens whole or not at all.
//!
//! A marker file says where the journal ended before the change. While it exists, whatever follows
//! that place does not count, and nor do the staged files. Removing it makes the change.

use board::flash::{BLOCK, Flash, FlashError};

use super::{COPIES, Journal, length};
use crate::SaveError;

pub const MARKER: &str = "unfinished-change";
pub const STAGED_PREFIX: &str = "staged-";

/// A file of the data folder, and what it is to hold.
pub type NewFile = (String, Vec<u8>);

impl Journal {
    /// Like [`Self::append`], but no power cut or full disk leaves a part of the change.
    pub fn transact(&mut self, envelopes: &[u8], files: &[NewFile]) -> Result<usize, SaveError> {
        let start = self.room_for(envelopes)?;
        finish_staged(&mut self.flash)?;
        if let Err(error) = self.stage(start, envelopes, files) {
            self.distrust();
            // If this fails too, the marker stays, and the next mend does the same.
            let _ = self.take_back(start);
            return Err(error);
        }
        let made = remove_durably(&mut self.flash, MARKER).and_then(|()| finish_staged(&mut self.flash));
        made.inspect_err(|_| self.distrust())?;
        self.note_length();
        Ok(start)
    }

    fn stage(&mut self, start: usize, envelopes: &[u8], files: &[NewFile]) -> Result<(), SaveError> {
        self.flash.replace(MARKER, &length::encode(start))?;
        for (name, bytes) in files {
            self.flash.replace(&format!("{STAGED_PREFIX}{name}"), bytes)?;
        }
        self.extend_both(envelopes).map(drop)
    }

    /// Gives a full disk its room back.
    fn take_back(&mut self, start: usize) -> Result<(), FlashError> {
        // The second copy is written only once the first is synced, so each goes while the other is whole.
        self.flash.truncate(COPIES[1], start)?;
        self.flash.truncate(COPIES[0], start)?;
        self.drop_unfinished()
    }

    /// Only once neither copy holds any record of the unfinished change.
    pub(super) fn drop_unfinished(&mut self) -> Result<(), FlashError> {
        for name in staged(&self.flash)? {
            remove_durably(&mut self.flash, &name)?;
        }
        remove_durably(&mut self.flash, MARKER)
    }
}

/// Where the journal ends, if a change was begun there and not made.
pub fn unfinished_from(flash: &dyn Flash) -> Option<usize> {
    length::decode(&flash.read(MARKER, 0, BLOCK).ok()??)
}

pub fn has_staged(flash: &dyn Flash) -> bool {
    staged(flash).is_ok_and(|names| !names.is_empty())
}

/// Puts the files of a change that has been made in their places. Only under the folder's lock.
pub fn finish_staged(flash: &mut dyn Flash) -> Result<(), FlashError> {
    let names = staged(flash)?;
    if names.is_empty() || unfinished_from(flash).is_some() {
        return Ok(());
    }
    // A process that was killed may have removed the marker without syncing.
    flash.sync_folder()?;
    for name in names {
        flash.rename(&name, &name[STAGED_PREFIX.len()..])?;
        flash.sync_folder()?;
    }
    Ok(())
}

/// By name, which puts the shelf's packs before the index that lists them.
fn staged(flash: &dyn Flash) -> Result<Vec<String>, FlashError> {
    let mut names = flash.names()?;
    names.retain(|name| name.starts_with(STAGED_PREFIX));
    names.sort();
    Ok(names)
}

fn remove_durably(flash: &mut dyn Flash, name: &str) -> Result<(), FlashError> {
    flash.remove(name)?;
    flash.sync_folder()
}

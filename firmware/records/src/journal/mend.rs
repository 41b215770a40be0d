//! Making both copies of the journal whole again, and keeping or sweeping away what was damaged.

use board::flash::{Flash, FlashError};

use super::survey::Found;
use super::{COPIES, DAMAGED_PREFIX, Journal, Survey, Tail, is_scrap, length, transaction};
use crate::{Notice, SaveError};

impl Journal {
    /// Makes both copies durably equal to the survey's whole journal, setting damage aside first.
    pub fn mend(&mut self, survey: &Survey) -> Result<(), SaveError> {
        if let Some(error) = survey.doubt() {
            return Err(error.clone().into());
        }
        let kept_in = if survey.erasing.is_some() {
            // First, while the student's records are still there to show that work remains.
            self.flash.remove(length::FILE)?;
            self.sweep()?;
            [None, None]
        } else {
            [self.set_aside(0, survey)?, self.set_aside(1, survey)?]
        };
        // For the same reason, a copy that has those records is the last to be rewritten.
        let is_b_first = survey.erasing.map_or_else(|| survey.is_whole(1), |[_, in_b]| !in_b);
        let [first, second] = if is_b_first { [1, 0] } else { [0, 1] };
        for copy in [first, second] {
            let missing_end = if self.sync_failed[copy] { None } else { survey.missing_end(copy) };
            match missing_end {
                Some([]) => self.secure(copy)?,
                Some(end) if copy == second => {
                    self.extend(copy, end)?;
                    self.flash.sync_folder()?;
                }
                _ => self.flash.replace(COPIES[copy], &survey.whole)?,
            }
            self.sync_failed[copy] = false;
            if let Some(kept_in) = kept_in[copy].clone() {
                let file = COPIES[copy].to_owned();
                self.notices.push(if survey.has_lost {
                    Notice::Damaged { file, kept_in }
                } else {
                    Notice::Repaired { file, kept_in }
                });
            }
        }
        if survey.is_cut_back {
            self.drop_unfinished()?;
        }
        transaction::finish_staged(&mut self.flash)?;
        if survey.has_lost {
            // This one must not fail unseen: the old length would report the same loss for ever.
            self.flash.replace(length::FILE, &length::encode(survey.whole.len()))?;
        }
        self.tail = Some(Tail::of(0, &survey.whole));
        self.synced = true;
        if survey.erasing.is_some() {
            self.note_length();
        }
        Ok(())
    }

    /// Removes every file beside the journal that may hold scraps of a student's records.
    pub fn sweep(&mut self) -> Result<(), FlashError> {
        for name in self.flash.names()?.iter().filter(|name| is_scrap(name)) {
            self.flash.remove(name)?;
        }
        self.flash.sync_folder()
    }

    /// Keeps a copy's damaged bytes in a file of their own, and returns its name.
    fn set_aside(&mut self, copy: usize, survey: &Survey) -> Result<Option<String>, FlashError> {
        let damage = match &survey.copies[copy] {
            Found::File { damage, .. } if !damage.is_empty() => damage,
            Found::Unreadable(_) => return rename_as_damaged(&mut self.flash, COPIES[copy]).map(Some),
            Found::File { .. } | Found::Missing => return Ok(None),
        };
        // Named for its contents, so that a repair that keeps failing does not fill the disk.
        let mut number = crc32fast::hash(damage);
        loop {
            let name = format!("{DAMAGED_PREFIX}{number:08x}");
            match self.flash.read(&name, 0, damage.len() + 1)? {
                None => self.flash.replace(&name, damage)?,
                Some(kept) if kept == *damage => self.flash.sync_folder()?,
                Some(_) => {
                    number = number.wrapping_add(1);
                    continue;
                }
            }
            return Ok(Some(name));
        }
    }
}

/// Moves a whole file out of the way, under a name of its own, which it returns.
pub fn rename_as_damaged(flash: &mut dyn Flash, file: &str) -> Result<String, FlashError> {
    let name = format!("{DAMAGED_PREFIX}{}", uuid::Uuid::new_v4().simple());
    flash.rename(file, &name)?;
    flash.sync_folder()?;
    Ok(name)
}

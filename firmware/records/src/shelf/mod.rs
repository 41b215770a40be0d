//! The installed pack, the one before it, and the keys that packs may be signed with.
//!
//! Packs are opaque here: the caller verifies them. A change writes any new pack to a free file,
//! then replaces the index that names the files, so a power cut leaves the old shelf or the new.

mod index;
mod view;

use board::flash::{Flash, FlashError};

use crate::journal::NewFile;
use crate::{BackupFile, SaveError, journal};
pub use index::{Fingerprint, TrustedKey};
use index::{Index, Slot};
pub use view::Contents;
use view::{Found, View};

pub const MAX_KEYS: usize = 64;

const INDEXES: [&str; 2] = ["shelf-a", "shelf-b"];
/// Two packs in use, and room for the two that a restore brings.
const PACKS: [&str; 4] = ["pack-1", "pack-2", "pack-3", "pack-4"];
const PACKS_KEPT: usize = 2;
const ROLLBACKS_REMEMBERED: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShelfError {
    #[error(transparent)]
    Storage(#[from] SaveError),
    #[error("no pack is installed, so there is nothing to roll back")]
    NothingInstalled,
    #[error("a kiosk trusts at most {MAX_KEYS} keys; withdraw one first")]
    TooManyKeys,
    #[error("the packs in the backup are damaged")]
    DamagedBackup,
}

impl From<FlashError> for ShelfError {
    fn from(error: FlashError) -> Self {
        Self::Storage(error.into())
    }
}

/// Changes whenever the shelf does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Revision(Option<Index>);

pub struct Shelf {
    flash: Box<dyn Flash>,
}

impl Shelf {
    pub fn new(flash: impl Into<Box<dyn Flash>>) -> Self {
        Self { flash: flash.into() }
    }

    /// Reads only the index, which is small.
    pub fn revision(&self) -> Result<Revision, ShelfError> {
        Ok(Revision(view::read_indexes(&*self.flash)?.0))
    }

    /// Writes nothing and takes no lock. Damaged packs are left out.
    pub fn read(&self) -> Result<Contents, ShelfError> {
        loop {
            let contents = View::take(&*self.flash)?.into_contents();
            // What looks like damage may be another process's install.
            if contents.damaged.is_empty() || self.revision()? == contents.revision {
                return Ok(contents);
            }
        }
    }

    /// Sets damaged files aside and makes the index whole. It is due when [`Contents::needs_mending`].
    pub fn mend(&mut self) -> Result<(), ShelfError> {
        self.change(|_, _| Ok(()))
    }

    /// Trusting a key again only renames it.
    pub fn trust(&mut self, key: TrustedKey) -> Result<(), ShelfError> {
        self.change(|index, _| index.trust(key))
    }

    pub fn withdraw(&mut self, key: &[u8; 32]) -> Result<(), ShelfError> {
        self.change(|index, _| {
            index.keys.retain(|trusted| trusted.key != *key);
            Ok(())
        })
    }

    /// Makes `pack` current. The one kept as previous is the latest other that still `loads`.
    pub fn install(&mut self, pack: &[u8], loads: impl Fn(&[u8]) -> bool) -> Result<(), ShelfError> {
        self.change(|index, packs| {
            packs.retain(|kept| kept != pack && loads(kept));
            packs.insert(0, pack.to_vec());
            index.rolled_back.retain(|print| *print != Fingerprint::of(pack));
            Ok(())
        })
    }

    /// Gives up the pack in force, which is the latest that `loads`, for the one before it, if any.
    pub fn roll_back(&mut self, loads: impl Fn(&[u8]) -> bool) -> Result<(), ShelfError> {
        self.change(|index, packs| {
            let last = packs.len().checked_sub(1).ok_or(ShelfError::NothingInstalled)?;
            let in_force = packs.iter().position(|pack| loads(pack)).unwrap_or(last);
            index.rolled_back.splice(..0, packs.drain(..=in_force).map(|pack| Fingerprint::of(&pack)));
            index.rolled_back.truncate(ROLLBACKS_REMEMBERED);
            Ok(())
        })
    }

    /// The sound files of the shelf with their names, for a backup.
    pub fn files(&mut self) -> Result<Vec<(String, Vec<u8>)>, ShelfError> {
        // A read-only folder cannot be locked, but nothing can change it either.
        let _ = self.flash.lock();
        let view = View::take(&*self.flash);
        self.flash.unlock();
        let View { index: Some(mut index), packs, .. } = view? else { return Ok(Vec::new()) };
        index.packs = packs.iter().map(|(slot, _)| *slot).collect();
        let packs = packs.into_iter().map(|(slot, bytes)| (slot.name().to_owned(), bytes));
        Ok([(INDEXES[0].to_owned(), index.encode()?)].into_iter().chain(packs).collect())
    }

    /// Whether a file of a backup is the shelf's.
    pub fn owns(name: &str) -> bool {
        INDEXES.contains(&name) || PACKS.contains(&name)
    }

    /// Under the lock, lets `edit` change the index and the list of sound packs, and stores the result.
    fn change(
        &mut self,
        edit: impl FnOnce(&mut Index, &mut Vec<Vec<u8>>) -> Result<(), ShelfError>,
    ) -> Result<(), ShelfError> {
        // Even the lock file is a change to a newer version's folder.
        view::check_format(&*self.flash)?;
        self.flash.lock()?;
        let result = plan(&mut *self.flash, edit).and_then(|plan| self.commit(&plan));
        self.flash.unlock();
        result
    }

    fn commit(&mut self, plan: &Plan) -> Result<(), ShelfError> {
        for (name, bytes) in &plan.files {
            self.flash.replace(name, bytes)?;
        }
        for name in PACKS.iter().filter(|name| plan.index.packs.iter().all(|slot| slot.name() != **name)) {
            // The change is made. A file left behind is written over by the next one.
            let _ = self.flash.remove(name);
        }
        Ok(())
    }
}

/// A change of the shelf: the files to write, in order, and the index that they leave.
struct Plan {
    files: Vec<NewFile>,
    index: Index,
}

/// The files that add `keys` and a backup's to ours, and put its packs ahead of ours. Only under the lock.
pub(crate) fn plan_restore(
    flash: &mut dyn Flash,
    files: &[BackupFile<'_>],
    keys: Vec<TrustedKey>,
) -> Result<Vec<NewFile>, ShelfError> {
    let file = |wanted: &str| files.iter().find(|file| file.name == wanted).map(|file| file.bytes);
    let theirs = match file(INDEXES[0]) {
        Some(bytes) => Index::decode(INDEXES[0], bytes)?.ok_or(ShelfError::DamagedBackup)?,
        None if keys.is_empty() => return Ok(Vec::new()),
        None => Index::default(),
    };
    let sound = |slot: &Slot| file(slot.name()).filter(|pack| slot.holds(pack)).map(<[u8]>::to_vec);
    let restored: Vec<_> =
        theirs.packs.iter().map(sound).collect::<Option<_>>().ok_or(ShelfError::DamagedBackup)?;
    let planned = plan(flash, |index, packs| {
        packs.retain(|pack| !restored.contains(pack));
        packs.splice(..0, restored);
        theirs.keys.into_iter().chain(keys).try_for_each(|key| index.trust(key))
    });
    Ok(planned?.files)
}

/// Sets spoiled files aside, and otherwise writes nothing.
fn plan(
    flash: &mut dyn Flash,
    edit: impl FnOnce(&mut Index, &mut Vec<Vec<u8>>) -> Result<(), ShelfError>,
) -> Result<Plan, ShelfError> {
    view::check_format(flash)?;
    journal::finish_staged(flash)?;
    let view = View::take(flash)?;
    let mut index = view.index.clone().unwrap_or_default();
    let mut packs = view.packs.iter().map(|(_, bytes)| bytes.clone()).collect();
    edit(&mut index, &mut packs)?;
    packs.truncate(PACKS_KEPT);

    // A process that was killed may have left a rename that we see but a power cut would undo.
    flash.sync_folder()?;
    for name in &view.spoiled {
        journal::rename_as_damaged(flash, name)?;
    }
    let mut free =
        (0..PACKS.len() as u8).filter(|file| view.packs.iter().all(|(slot, _)| slot.file != *file));
    let mut files = Vec::new();
    index.packs.clear();
    for pack in packs {
        if let Some((slot, _)) = view.packs.iter().find(|(_, kept)| *kept == pack) {
            index.packs.push(*slot);
        } else if let Some(file) = free.next() {
            let slot = Slot { file, print: Fingerprint::of(&pack) };
            files.push((slot.name().to_owned(), pack));
            index.packs.push(slot);
        }
    }
    index.generation = index.generation.saturating_add(1);
    let bytes = index.encode()?;
    // The copy that is behind goes first, so that the latest is never the only one at risk.
    let first = usize::from(view.copies[0] == Found::Latest && view.copies[1] != Found::Latest);
    files.extend([first, 1 - first].map(|copy| (INDEXES[copy].to_owned(), bytes.clone())));
    Ok(Plan { files, index })
}

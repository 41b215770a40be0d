//! The data folder: a flat set of named files that only ever grow, are cut back, move or go.
//!
//! Nothing is durable until it is synced. When the power goes, each unsynced write lands, vanishes
//! or turns its whole [`BLOCK`] to garbage, and an unsynced create, rename or removal may be undone.

mod directory;
mod fake;
mod memory;
#[cfg(test)]
mod tests;

use std::io;

pub use directory::Directory;
pub use fake::FakeFlash;
pub use memory::Memory;

/// The unit in which a power cut or rot destroys bytes.
pub const BLOCK: usize = 4096;

/// Where [`Flash::replace`] builds a file before it takes its real name.
pub const SCRATCH_FILE: &str = "unfinished.tmp";

/// What a [`Directory`] locks.
pub const LOCK_FILE: &str = "lock";

/// One process's view of a data folder. Change it only between `lock` and `unlock`.
pub trait Flash: Send {
    /// Up to `limit` bytes from `offset` on, or `None` if there is no such file.
    fn read(&self, name: &str, offset: usize, limit: usize) -> Result<Option<Vec<u8>>, FlashError>;

    /// The name of every file, in no particular order.
    fn names(&self) -> Result<Vec<String>, FlashError>;

    /// Fails if writing `name` is bound to be refused. Changes nothing, and promises nothing.
    fn check_writable(&self, name: &str) -> Result<(), FlashError>;

    /// Adds to a file, creating it if need be. After a failure, some of the bytes may be there.
    fn append(&mut self, name: &str, bytes: &[u8]) -> Result<(), FlashError>;

    /// Durably cuts a file back to `len` bytes. It needs no room, so it works on a full disk.
    fn truncate(&mut self, name: &str, len: usize) -> Result<(), FlashError>;

    /// Makes a file's bytes durable, but not its name.
    fn sync(&mut self, name: &str) -> Result<(), FlashError>;

    /// Moves a file in one step, over any that is called `to`.
    fn rename(&mut self, from: &str, to: &str) -> Result<(), FlashError>;

    /// Removes a file, if there is one.
    fn remove(&mut self, name: &str) -> Result<(), FlashError>;

    /// Makes every create, rename and removal so far durable.
    fn sync_folder(&mut self) -> Result<(), FlashError>;

    /// Shuts out other processes, waiting a bounded time for whichever is there now.
    fn lock(&mut self) -> Result<(), FlashError>;

    fn unlock(&mut self);

    /// Durably gives a file new contents. A power cut leaves the old or the new, never a mixture.
    fn replace(&mut self, name: &str, bytes: &[u8]) -> Result<(), FlashError> {
        self.remove(SCRATCH_FILE)?;
        let built = self.append(SCRATCH_FILE, bytes).and_then(|()| self.sync(SCRATCH_FILE));
        if built.is_err() {
            // A full disk needs the room back. The first error is the one worth reporting.
            let _ = self.remove(SCRATCH_FILE);
            return built;
        }
        self.rename(SCRATCH_FILE, name)?;
        self.sync_folder()
    }
}

/// Lets the kiosk choose between a [`Directory`] and [`Memory`] when it starts.
impl<F: Flash + 'static> From<F> for Box<dyn Flash> {
    fn from(flash: F) -> Self {
        Box::new(flash)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct FlashError {
    /// The file or folder, as a technician would look for it.
    pub file: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the storage is full")]
    Full,
    #[error("the storage is read-only")]
    ReadOnly,
    #[error("permission denied")]
    Denied,
    #[error("another program is using it")]
    Busy,
    #[error("no such file or folder")]
    Missing,
    #[error("{0}")]
    Other(String),
}

impl Cause {
    fn at(self, file: impl ToString) -> FlashError {
        FlashError { file: file.to_string(), cause: self }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            io::ErrorKind::PermissionDenied => Self::Denied,
            io::ErrorKind::NotFound => Self::Missing,
            _ => Self::Other(error.to_string()),
        }
    }
}

/// What [`Flash::read`] returns for a file held in memory.
fn excerpt(file: &[u8], offset: usize, limit: usize) -> Vec<u8> {
    let rest = file.get(offset..).unwrap_or_default();
    rest[..rest.len().min(limit)].to_vec()
}

//! Which program runs, and changing it.
//!
//! An update is a signed executable in the data folder, so the system's root never changes. The service
//! starts the packaged program, which [launches](launch) the newest update that is sound and that starts.

mod executable;
mod installer;
#[cfg(target_os = "linux")]
pub mod launch;
#[cfg(target_os = "linux")]
pub mod probation;
mod slots;
#[cfg(test)]
mod tests;

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Result, bail};
use board::flash::Directory;
use content::release::PublicKey;
use content::release::program::{MAX_PROGRAM_BYTES, ProgramError};
use records::shelf::Shelf;

pub use executable::{version, version_of};
pub use installer::{Installer, Status, verify};
pub use slots::Slots;

pub const EXTENSION: &str = "tbprogram";

/// Set by the launcher: the file that counts this program's failed starts since boot.
const STARTS_VARIABLE: &str = "TRADEBENCH_STARTS";
/// Set by the launcher: the slot that this program came from, if it is an update.
const SLOT_VARIABLE: &str = "TRADEBENCH_SLOT";

/// Whether this is an update that has yet to prove itself.
fn is_on_trial() -> bool {
    std::env::var_os(SLOT_VARIABLE).is_some_and(|slot| slot == slots::Slot::New.name())
}

pub fn trusted_keys(data: &Path) -> Result<Vec<PublicKey>> {
    let keys = Shelf::new(Directory::new(data)).read()?.keys;
    Ok(keys.iter().map(|trusted| PublicKey(trusted.key)).collect())
}

/// Tells `progress` the percentage so far. A file that is too large is not read.
pub fn read_file(file: &Path, progress: impl FnMut(u8)) -> Result<Vec<u8>> {
    match board::stick::read_whole(file, MAX_PROGRAM_BYTES, progress) {
        Err(error) if error.kind() == ErrorKind::FileTooLarge => bail!(ProgramError::TooLarge),
        read => Ok(read?),
    }
}

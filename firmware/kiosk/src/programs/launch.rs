//! Choosing the program to run, and becoming it.
//!
//! Failed starts are counted in a folder in memory. A power cut therefore never counts against a program,
//! and a full or read-only card cannot keep a broken one in force.

use std::convert::Infallible;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Write;
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use content::release::PublicKey;
use content::release::program::Program;
use rustix::fs::{MemfdFlags, memfd_create};
use semver::Version;

use super::slots::{Slot, Slots};
use super::{SLOT_VARIABLE, STARTS_VARIABLE, trusted_keys, version};

const MAX_FAILED_STARTS: usize = 3;

/// A sound update, and the file that counts its starts.
pub(super) struct Chosen {
    slot: Slot,
    pub executable: Vec<u8>,
    count: Option<PathBuf>,
}

/// Runs the program in force with these arguments. With a folder for `starts`, one that keeps failing is
/// given up.
pub fn exec(data: &Path, starts: Option<&Path>, arguments: &[OsString]) -> Result<Infallible> {
    // Open until the exec, which is by its descriptor.
    let mut memory;
    let mut command;
    if let Some(Chosen { slot, executable, count }) = choose_update(data, starts) {
        // What runs is the very bytes that were verified, and the data partition can stay `noexec`.
        memory = File::from(memfd_create("tradebench", MemfdFlags::CLOEXEC)?);
        memory.write_all(&executable)?;
        command = Command::new(format!("/proc/self/fd/{}", memory.as_raw_fd()));
        command.env(SLOT_VARIABLE, slot.name()).envs(count.map(|file| (STARTS_VARIABLE, file)));
    } else {
        command = Command::new(std::env::current_exe()?);
        command.envs(starts.map(|folder| (STARTS_VARIABLE, folder.join("packaged"))));
    }
    let error = command.arg0("tradebench").arg("--data").arg(data).args(arguments).exec();
    Err(error).context("the program did not start")
}

fn choose_update(data: &Path, starts: Option<&Path>) -> Option<Chosen> {
    let mut slots = Slots::in_data_folder(data);
    if slots.is_empty() {
        return None;
    }
    // The kiosk's user can write both the updates and the list of keys.
    if rustix::process::geteuid().is_root() {
        eprintln!("tradebench: an update is never run as root, so this is the packaged program");
        return None;
    }
    let keys =
        trusted_keys(data).inspect_err(|cause| eprintln!("tradebench: no update can be run: {cause:#}"));
    choose(&mut slots, &keys.ok()?, starts)
}

/// The first sound update that is newer than this program and has starts left. It counts this start.
pub(super) fn choose(slots: &mut Slots, keys: &[PublicKey], starts: Option<&Path>) -> Option<Chosen> {
    for slot in Slot::RUNNABLE {
        let bytes = match slots.read(slot) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => continue,
            // What the card cannot read is damaged.
            Err(_) => Vec::new(),
        };
        let count = starts.map(|folder| folder.join(build_name(&bytes)));
        let cause = match Program::open(&bytes, keys) {
            Ok(program) if !program.version.parse().is_ok_and(|theirs: Version| theirs > version()) => {
                continue;
            }
            Ok(program) if count.as_deref().is_none_or(count_start) => {
                eprintln!("tradebench: starting Tradebench {}", program.version);
                return Some(Chosen { slot, executable: program.executable.to_vec(), count });
            }
            Ok(program) => format!("Tradebench {} failed {MAX_FAILED_STARTS} starts", program.version),
            Err(cause) => cause.to_string(),
        };
        eprintln!("tradebench: giving up the {} program: {cause}", slot.name());
        if let Err(error) = slots.rename(slot, Slot::Failed) {
            eprintln!("tradebench: {error}");
        }
    }
    None
}

/// From the end of the signature, which tells apart two builds of one version.
fn build_name(update: &[u8]) -> String {
    let end = update.last_chunk().copied().unwrap_or_default();
    format!("{:032x}", u128::from_le_bytes(end))
}

/// Returns whether the program may have another start.
fn count_start(file: &Path) -> bool {
    let failed = fs::read_to_string(file).ok().and_then(|count| count.parse().ok()).unwrap_or(0);
    // A start that cannot be counted could fail for ever.
    failed < MAX_FAILED_STARTS && fs::write(file, (failed + 1).to_string()).is_ok()
}

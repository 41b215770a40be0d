//! What an executable says of itself without being run, since it is usually built for another machine.

use std::hint::black_box;

use anyhow::{Context, Result, ensure};
use semver::Version;

static STAMP: &str = concat!("\0tradebench-program-version=", env!("CARGO_PKG_VERSION"), "\0");

const ELF_MAGIC: &[u8] = b"\x7fELF";
const ELF_MACHINE: std::ops::Range<usize> = 18..20;

/// The stamp's label and value. They are taken from the stamp, which keeps it in the executable.
fn stamp() -> (&'static str, &'static str) {
    black_box(STAMP).trim_matches('\0').split_once('=').unwrap_or_default()
}

/// That of the program that is running.
pub fn version() -> Version {
    stamp().1.parse().unwrap_or(Version::new(0, 0, 0))
}

pub fn version_of(executable: &[u8]) -> Result<Version> {
    ensure!(!executable.starts_with(b"!<arch>"), "this is the package; give the program that is beside it");
    ensure!(executable.starts_with(ELF_MAGIC), "this is not a program for Linux");
    let label = stamp().0.as_bytes();
    let stamped =
        |text: &[u8]| str::from_utf8(text.strip_prefix(label)?.strip_prefix(b"=")?).ok()?.parse().ok();
    executable.split(|&byte| byte == 0).find_map(stamped).context("this program is not Tradebench")
}

pub fn check_runs_here(executable: &[u8]) -> Result<()> {
    let theirs = match executable.get(ELF_MACHINE) {
        Some([183, 0]) => "aarch64",
        Some([62, 0]) => "x86_64",
        _ => "another processor",
    };
    let ours = std::env::consts::ARCH;
    ensure!(theirs == ours, "the update is built for {theirs}, and this kiosk is {ours}");
    Ok(())
}

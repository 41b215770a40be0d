//! `pin` and `passphrase`: the secrets that a technician sets.

use std::io::{IsTerminal, Read, Write, stdin, stdout};

use anyhow::{Context, Result, ensure};
use records::{Edit, Passphrase, Pin, PinHolder};

use super::{data_folder, open_store};
use crate::commands::options::Options;
use crate::instructor::errands::Passphrases;

/// From the terminal without echo, or else the first line of standard input.
pub fn read_secret(prompt: &str) -> Result<String> {
    if stdin().is_terminal() {
        return Ok(rpassword::prompt_password(prompt)?);
    }
    let mut text = String::new();
    stdin().take(4096).read_to_string(&mut text).context("standard input")?;
    Ok(text.trim_start_matches('\u{feff}').lines().next().unwrap_or_default().trim().into())
}

/// At a terminal it is typed twice.
fn read_new_secret(prompt: &str) -> Result<String> {
    let typed = read_secret(prompt)?;
    ensure!(
        !stdin().is_terminal() || read_secret("The same again: ")? == typed,
        "the two do not match; nothing has changed"
    );
    Ok(typed)
}

pub fn pin(options: &Options) -> Result<()> {
    let pin: Pin = read_new_secret("New PIN for the instructor (4 to 12 digits): ")?.parse()?;
    open_store(options)?.edit(Edit::Pin(PinHolder::Instructor, Some(pin)))?;
    Ok(writeln!(stdout(), "The instructor's PIN is set in {}.", data_folder(options)?.display())?)
}

pub fn passphrase(options: &Options) -> Result<()> {
    let passphrase: Passphrase = read_new_secret("Passphrase for the lab's backups: ")?.parse()?;
    let data = data_folder(options)?;
    Passphrases::of_kiosk(&data).choose(&passphrase)?;
    Ok(writeln!(stdout(), "The backups' passphrase is set in {}. Keep a copy elsewhere.", data.display())?)
}

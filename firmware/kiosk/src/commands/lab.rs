//! `pin`, `backup` and `restore`.

use std::io::{IsTerminal, Read, Write, stdin, stdout};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use records::{Edit, Pin, PinHolder};

use super::{data_folder, open_store};
use crate::cli::Options;
use crate::office;

/// From the terminal without echo, or else the first line of standard input.
pub fn read_secret(prompt: &str) -> Result<String> {
    if stdin().is_terminal() {
        return Ok(rpassword::prompt_password(prompt)?);
    }
    let mut text = String::new();
    stdin().take(4096).read_to_string(&mut text).context("standard input")?;
    Ok(text.trim_start_matches('\u{feff}').lines().next().unwrap_or_default().trim().into())
}

pub fn pin(options: &Options) -> Result<()> {
    let typed = read_secret("New PIN for the instructor (4 to 12 digits): ")?;
    let pin: Pin = typed.parse()?;
    ensure!(
        !stdin().is_terminal() || read_secret("The same again: ")? == typed,
        "the two do not match; nothing has changed"
    );
    open_store(options)?.edit(Edit::Pin(PinHolder::Instructor, Some(pin)))?;
    Ok(writeln!(stdout(), "The instructor's PIN is set in {}.", data_folder(options)?.display())?)
}

pub fn backup(options: &Options, file: &Path) -> Result<()> {
    let data = data_folder(options)?;
    ensure!(data.is_dir(), "there is no data folder {}; name the kiosk's with --data", data.display());
    office::back_up(&mut open_store(options)?, &data, file)?;
    Ok(writeln!(stdout(), "Backed up {} to {}.", data.display(), file.display())?)
}

pub fn restore(options: &Options, file: &Path) -> Result<()> {
    Ok(writeln!(stdout(), "{}", office::restore(&mut open_store(options)?, &data_folder(options)?, file)?)?)
}

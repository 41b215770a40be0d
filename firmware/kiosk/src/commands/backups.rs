//! `backup`, `restore` and `records merge`.

use std::io::{IsTerminal, Write, stdin, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use records::{Accept, Changes};

use super::secrets::{self, read_secret};
use super::{data_folder, existing_data_folder, open_runner};
use crate::commands::options::Options;
use crate::instructor::errands::merging::{self, Tense};
use crate::instructor::errands::{self, Passphrases};
use crate::model::errand::Opened;
use crate::words::counted;

#[derive(Args)]
pub struct IncomingArgs {
    /// A file made by `backup`; a passphrase that is new here is read from standard input
    file: PathBuf,
    /// Lets a backup from an unknown kiosk erase students
    #[arg(long)]
    accept_erasures: bool,
    /// Lets a backup from an unknown kiosk end the term
    #[arg(long)]
    accept_term_end: bool,
}

#[derive(Args)]
pub struct MergeArgs {
    #[command(flatten)]
    incoming: IncomingArgs,
    /// Says what would change, and changes nothing
    #[arg(long)]
    dry_run: bool,
}

impl IncomingArgs {
    fn accept(&self) -> Accept {
        Accept { erasures: self.accept_erasures, term_end: self.accept_term_end }
    }

    fn open(&self, data: &Path) -> Result<Opened> {
        if let Some(opened) = Opened::read(data, &self.file, None)? {
            return Ok(opened);
        }
        let (file, typed) = (self.file.display(), read_secret("The backup's passphrase: ")?);
        ensure!(!typed.is_empty(), "{file}: the backup is encrypted; give its passphrase on standard input");
        let opened = match typed.parse() {
            Ok(passphrase) => Opened::read(data, &self.file, Some(passphrase))?,
            Err(_) => None,
        };
        opened.with_context(|| format!("{file}: that passphrase does not open the backup"))
    }
}

pub fn backup(options: &Options, file: &Path) -> Result<()> {
    let data = existing_data_folder(options)?;
    let is_attended = stdin().is_terminal() && stdout().is_terminal();
    if is_attended && Passphrases::of_kiosk(&data).current()?.is_none() && can_keep_passphrase(&data) {
        secrets::passphrase(options)?;
    }
    let (_saves, runner) = open_runner(options)?;
    super::records::print(errands::back_up(&runner, file)?)
}

fn can_keep_passphrase(data: &Path) -> bool {
    tempfile::tempfile_in(data).is_ok()
}

pub fn restore(options: &Options, args: &IncomingArgs) -> Result<()> {
    let backup = args.open(&data_folder(options)?)?;
    let (_saves, runner) = open_runner(options)?;
    let changes = backup.restore(&runner, args.accept())?;
    let (records, data) = (counted(changes.records, "record"), runner.data.display());
    writeln!(stdout(), "Restored {records} into {data}. Restart the kiosk if it is running.")?;
    report(&changes, Tense::Did)
}

pub fn merge(options: &Options, MergeArgs { incoming, dry_run }: &MergeArgs) -> Result<()> {
    let backup = incoming.open(&data_folder(options)?)?;
    let (_saves, runner) = open_runner(options)?;
    let (changes, tense) = if *dry_run {
        (backup.preview(&runner, incoming.accept())?, Tense::Will)
    } else {
        (backup.merge(&runner, incoming.accept())?, Tense::Did)
    };
    writeln!(stdout(), "{}", merging::merge_summary(&changes, tense).text())?;
    report(&changes, tense)
}

fn report(changes: &Changes, tense: Tense) -> Result<()> {
    let mut output = stdout().lock();
    for line in merging::describe(changes, tense) {
        writeln!(output, "{}", line.text())?;
    }
    for line in merging::held_erasures(changes) {
        writeln!(output, "{line} To apply it, add --accept-erasures.")?;
    }
    if let Some(line) = merging::held_term_end(changes) {
        writeln!(output, "{line} To apply it, add --accept-term-end.")?;
    }
    Ok(())
}

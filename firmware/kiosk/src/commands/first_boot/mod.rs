//! `setup`: applies a technician's `tradebench.txt`, whole or not at all. The package runs it at every start.

mod order;
mod secrets;

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use board::setup_file::{Problem, SetupFile};
use records::shelf::Fingerprint;

use self::order::Order;
use super::options::Options;
use super::{data_folder, open_store};
use crate::installation::{KioskSettings, files};
use crate::words::file_name;

#[derive(clap::Args)]
pub struct SetupArgs {
    /// Lines such as `pin = "…"`, for any of name, pin, time_zone, rotation, trust, restore, passphrase and board
    file: PathBuf,
    /// Succeeds if there is no such file
    #[arg(long)]
    if_present: bool,
    /// Applies the file, and leaves the PIN and the passphrase in it
    #[arg(long)]
    keep_secrets: bool,
    /// Takes the PIN and the passphrase out of the file, and applies nothing
    #[arg(long, conflicts_with = "keep_secrets")]
    only_remove_secrets: bool,
}

/// Why the command fails. The kiosk shows it until a later run succeeds.
struct Failure {
    file: PathBuf,
    summary: &'static str,
    problems: Vec<Problem>,
}

impl Failure {
    fn unapplied(file: &Path, problems: Vec<Problem>) -> Self {
        Self { file: file.into(), summary: "was not applied, and nothing has changed", problems }
    }

    fn for_the_screen(&self) -> Vec<String> {
        let line = |Problem { line, cause }: &Problem| {
            let cause = cause.replace(char::is_control, " ");
            line.map_or(crate::words::capitalized(&cause), |line| format!("Line {line}: {cause}"))
        };
        let summary = format!("{} {}.", file_name(&self.file), self.summary);
        [summary].into_iter().chain(self.problems.iter().map(line)).collect()
    }
}

pub fn run(options: &Options, args: &SetupArgs) -> Result<()> {
    let outcome = match SetupFile::find(&args.file) {
        Ok(Some(file)) if args.only_remove_secrets => return Ok(secrets::remove(&file)?),
        Ok(Some(file)) if !file.is_blank() => apply(options, &file, args.keep_secrets),
        Ok(None) if !args.if_present => bail!("{}: there is no such file", args.file.display()),
        Ok(_) => {
            note_secrets_gone(&data_folder(options)?);
            Ok(Vec::new())
        }
        Err((file, problems)) => Err(Failure::unapplied(&file, problems)),
    };
    if !args.only_remove_secrets {
        let shown = outcome.as_ref().err().map(Failure::for_the_screen).unwrap_or_default();
        if let Err(cause) = files::write_setup_problems(&data_folder(options)?, &shown) {
            eprintln!("tradebench: {cause:#}");
        }
    }
    match outcome {
        Ok(lines) if lines.is_empty() => Ok(writeln!(stdout(), "There is nothing new to apply.")?),
        Ok(lines) => Ok(writeln!(stdout(), "{}\nRestart the kiosk if it is running.", lines.join("\n"))?),
        Err(Failure { file, summary, problems }) => {
            for Problem { line, cause } in problems {
                let line = line.map(|line| format!(":{line}")).unwrap_or_default();
                eprintln!("{}{line}: {cause}", file.display());
            }
            bail!("{} {summary}", file.display())
        }
    }
}

/// Returns a sentence for each thing done.
fn apply(options: &Options, file: &SetupFile, keep_secrets: bool) -> Result<Vec<String>, Failure> {
    let whole = |cause: anyhow::Error| vec![Problem { line: None, cause: format!("{cause:#}") }];
    let unapplied = |cause| Failure::unapplied(&file.path, whole(cause));
    let data = data_folder(options).map_err(unapplied)?;
    // This comes first, because it finishes or undoes a change that a power cut interrupted.
    let mut store = open_store(options).map_err(unapplied)?;
    let settings = KioskSettings::load(&data).map_err(unapplied)?;
    let mut done = Vec::new();
    if settings.applied.still_secret != Some(Fingerprint::of(&file.bytes)) {
        let order = Order::read(file, &data, settings).map_err(|it| Failure::unapplied(&file.path, it))?;
        done = order.carry_out(&mut store, &data).map_err(unapplied)?;
    }
    if file.has_secrets() && !keep_secrets {
        secrets::remove(file).map_err(|cause| Failure {
            file: file.path.clone(),
            summary: "was applied, but still holds its PIN or passphrase; delete them from it",
            problems: whole(cause.into()),
        })?;
        note_secrets_gone(&data);
        done.push(format!("Took the secrets out of {}.", file.path.display()));
    }
    Ok(done)
}

/// If this fails, the next run does it.
fn note_secrets_gone(data: &Path) {
    if KioskSettings::load_or_default(data).applied.still_secret.is_some() {
        let _ = KioskSettings::change(data, |settings| settings.applied.still_secret = None);
    }
}

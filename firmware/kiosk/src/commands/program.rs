//! `program build`, `install`, `rollback`, `status` and `run`.

use std::ffi::OsString;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use content::release::SecretKey;
use content::release::program::Program;
use serde_json::json;

use super::content::release::{ensure_not_a_key, write_whole};
use super::options::Options;
use super::{data_folder, existing_data_folder};
use crate::programs::{self, Slots};

const NEXT_START: &str = "The change takes effect when the kiosk next starts.";

#[derive(Subcommand)]
pub enum ProgramCommand {
    /// Signs a build of Tradebench into an update for a stick
    Build {
        /// The program that deploy/build-deb leaves beside the package
        program: PathBuf,
        /// The secret key, from `content keygen`
        #[arg(long, value_name = "FILE")]
        key: PathBuf,
        /// The update to write; its name must end in .tbprogram
        #[arg(short, long, value_name = "UPDATE")]
        output: PathBuf,
    },
    /// Installs a signed update that is newer than the kiosk's program
    Install {
        /// The update's file
        update: PathBuf,
    },
    /// Removes the update in force, and returns to the program before it
    Rollback,
    /// Shows this program's version, and the update in force
    Status {
        /// Prints a JSON object
        #[arg(long)]
        json: bool,
    },
    /// Runs the program in force, as the service does. As root, that is always this one
    Run {
        /// Counts failed starts in this folder, and gives up an update after three
        #[arg(long, value_name = "DIR")]
        starts: Option<PathBuf>,
        /// What to give it after --data
        #[arg(last = true)]
        arguments: Vec<OsString>,
    },
}

pub fn run(options: &Options, command: ProgramCommand) -> Result<()> {
    let report = match command {
        ProgramCommand::Build { program, key, output } => build(&program, &key, &output)?,
        ProgramCommand::Install { update } => {
            install(&existing_data_folder(options)?, &update).with_context(|| update.display().to_string())?
        }
        ProgramCommand::Rollback => {
            let version = Slots::in_data_folder(&existing_data_folder(options)?).roll_back()?;
            format!("Removed Tradebench {version}. {NEXT_START}")
        }
        ProgramCommand::Status { json } => status(&existing_data_folder(options)?, json),
        ProgramCommand::Run { starts, arguments } => {
            return launch(&data_folder(options)?, starts.as_deref(), &arguments);
        }
    };
    Ok(writeln!(stdout(), "{report}")?)
}

fn build(file: &Path, key_file: &Path, output: &Path) -> Result<String> {
    ensure!(
        output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(programs::EXTENSION)),
        "{}: a kiosk looks only at names that end in .{}",
        output.display(),
        programs::EXTENSION
    );
    let key = SecretKey::read(key_file)?;
    ensure_not_a_key(output)?;
    let named = || file.display().to_string();
    let executable = programs::read_file(file, drop).with_context(named)?;
    let version = programs::version_of(&executable).with_context(named)?.to_string();
    let update = Program { version: &version, executable: &executable }.sign(&key).with_context(named)?;
    write_whole(output, &update).with_context(|| output.display().to_string())?;
    Ok(format!("Built Tradebench {version} in {}, signed with key {}.", output.display(), key.public().id()))
}

fn install(data: &Path, file: &Path) -> Result<String> {
    let update = programs::read_file(file, drop)?;
    let theirs = programs::verify(data, &update)?;
    let mut slots = Slots::in_data_folder(data);
    let ours = slots.installed().map_or_else(programs::version, |(_, version)| version);
    ensure!(theirs > ours, "this is Tradebench {theirs}, which is no newer than the kiosk's {ours}");
    slots.install(&update)?;
    Ok(format!("Installed Tradebench {theirs} in {}. {NEXT_START}", data.display()))
}

fn status(data: &Path, as_json: bool) -> String {
    let program = programs::version().to_string();
    let update = Slots::in_data_folder(data).installed().map(|(_, version)| version.to_string());
    if as_json {
        return json!({ "program": program, "update": update }).to_string();
    }
    format!("This program: {program}\nUpdate in force: {}", update.as_deref().unwrap_or("none"))
}

#[cfg(target_os = "linux")]
fn launch(data: &Path, starts: Option<&Path>, arguments: &[OsString]) -> Result<()> {
    match programs::launch::exec(data, starts, arguments)? {}
}

#[cfg(not(target_os = "linux"))]
fn launch(_data: &Path, _starts: Option<&Path>, _arguments: &[OsString]) -> Result<()> {
    anyhow::bail!("program updates run only on Linux")
}

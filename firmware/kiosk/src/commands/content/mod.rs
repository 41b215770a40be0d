//! `content`: listing, writing, checking, signing and installing levels.

mod check;
mod new;
pub(super) mod release;
mod show;
mod translations;

use std::path::PathBuf;

use anyhow::Result;
use clap::Subcommand;
use content::LevelId;

use crate::commands::options::Options;

#[derive(Subcommand)]
pub enum ContentCommand {
    /// Lists the levels
    List {
        /// Prints a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Shows a level, with its answers and faults
    Show {
        /// A level's id, such as cb-01
        level: LevelId,
        /// Prints all of it as JSON
        #[arg(long)]
        json: bool,
    },
    /// Prints the reference of the kinds of device, as a Markdown table
    Kinds,
    /// Writes a small working pack to start from
    New {
        /// A folder that is empty or does not exist yet
        dir: PathBuf,
    },
    /// Reports every problem in a folder of level sources
    Check {
        /// The folder that holds levels/ and art/
        dir: PathBuf,
    },
    /// Adds a blank to translations/LANGUAGE for each text that has no translation
    Translate {
        /// The folder that holds levels/ and art/
        dir: PathBuf,
        /// A language's tag, such as es
        language: String,
    },
    #[command(flatten)]
    Release(release::ReleaseCommand),
}

pub fn run(options: &Options, command: ContentCommand) -> Result<()> {
    match command {
        ContentCommand::List { json } => show::list(options, json),
        ContentCommand::Show { level, json } => show::show(options, &level, json),
        ContentCommand::Kinds => show::kinds(options),
        ContentCommand::New { dir } => new::run(&dir),
        ContentCommand::Check { dir } => check::run(&dir),
        ContentCommand::Translate { dir, language } => translations::add_blanks(&dir, &language),
        ContentCommand::Release(command) => release::run(options, command),
    }
}

//! `roster`: importing and listing students.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Subcommand;
use records::{Roll, Term};
use serde_json::{Value, json};

use super::{open_store, read_roll};
use crate::commands::options::Options;
use crate::instructor::errands;

#[derive(Subcommand)]
pub enum RosterCommand {
    /// Adds or updates students from a class list: CSV or xlsx, exported or typed
    Import {
        /// The class list
        file: PathBuf,
        /// The section to put them in [default: what the file says]
        #[arg(long, value_name = "NAME")]
        section: Option<String>,
    },
    /// Lists this term's students
    List {
        /// Prints a JSON array
        #[arg(long)]
        json: bool,
        /// Only this section
        #[arg(long, value_name = "NAME")]
        section: Option<String>,
    },
}

pub fn run(options: &Options, command: RosterCommand) -> Result<()> {
    let lines = match command {
        RosterCommand::Import { file, section } => {
            let roster = errands::read_roster(&file)?;
            errands::enroll(&mut open_store(options)?, &file, &roster, section.as_deref())?
        }
        RosterCommand::List { json, section } => {
            let roll = read_roll(options)?;
            check_section(&roll, None, section.as_deref())?;
            let class = roll.class_as_entered(section.as_deref()).into_iter();
            match json {
                true => vec![
                    Value::from_iter(class.map(|it| json!({ "id": it.school_id, "name": it.name() })))
                        .to_string(),
                ],
                false => class
                    .map(|it| {
                        format!("{:<14} {:<32} {}", it.school_id, it.name(), it.sections.join(", "))
                            .trim_end()
                            .into()
                    })
                    .collect(),
            }
        }
    };
    lines.iter().try_for_each(|line| Ok(writeln!(stdout(), "{line}")?))
}

/// `term` is by default the one now running.
pub fn check_section(roll: &Roll, term: Option<Term>, section: Option<&str>) -> Result<()> {
    let (term, Some(name)) = (term.unwrap_or(roll.term()), section) else { return Ok(()) };
    let is_known = !roll.class_in(term, section).is_empty();
    ensure!(
        is_known,
        "there is no section `{name}`; the sections are: {}",
        roll.sections_in(term).join(", ")
    );
    Ok(())
}

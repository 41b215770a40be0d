//! `roster`: importing, listing and withdrawing students.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use records::{Edit, Roll, Term};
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
        /// Withdraws the students of its sections whom the list leaves out
        #[arg(long)]
        withdraw_missing: bool,
    },
    /// Takes a student off the sign-in list and the gradebook, and keeps their records
    Withdraw {
        /// The school's id, or the whole name
        student: String,
        /// Brings them back
        #[arg(long)]
        undo: bool,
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
        RosterCommand::Import { file, section, withdraw_missing } => {
            let mut store = open_store(options)?;
            let roster = errands::read_roster(&file, &store.roll())?;
            let (mut lines, missing) = errands::enroll(&mut store, &file, &roster, section.as_deref())?;
            for student in missing {
                if withdraw_missing {
                    student.edits.into_iter().try_for_each(|edit| store.edit(edit))?;
                    let done = if store.roll().is_withdrawn(student.id) {
                        "withdrawn"
                    } else {
                        "out of its sections"
                    };
                    lines.push(format!("Not on this list, and now {done}: {}.", student.name));
                } else {
                    lines.push(format!(
                        "Not on this list: {}. To withdraw them, add --withdraw-missing.",
                        student.name
                    ));
                }
            }
            lines
        }
        RosterCommand::Withdraw { student, undo } => vec![withdraw(options, &student, !undo)?],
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

fn withdraw(options: &Options, typed: &str, withdrawn: bool) -> Result<String> {
    let mut store = open_store(options)?;
    let mut found = [store.roll().class(None), store.roll().withdrawn()].concat();
    let wanted = typed.trim().to_lowercase();
    found.retain(|it| {
        !wanted.is_empty() && [&it.school_id, &it.name()].iter().any(|it| it.to_lowercase() == wanted)
    });
    ensure!(found.len() < 2, "more than one student is called `{typed}`; give the school's id");
    let student = found.pop().with_context(|| format!("there is no student `{typed}` this term"))?;
    store.edit(Edit::Withdraw(student.id, withdrawn))?;
    Ok(format!("{} is {}.", student.name(), if withdrawn { "withdrawn" } else { "on the roster" }))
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

//! `records`: exports and their notices. Merging and the record store have modules of their own.

use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use board::stick::Stick;
use clap::{Args, Subcommand};
use records::{Edit, Roll, Term, export};

use super::roster::check_section;
use super::{
    backups, existing_data_folder, load_pack, open_runner, open_store, record_store, warn_of_no_data,
};
use crate::commands::options::Options;
use crate::installation::KioskSettings;
use crate::instructor::errands::{self, Export, Line};
use crate::model::languages::Languages;
use crate::model::library;
use crate::words::counted;

#[derive(Subcommand)]
pub enum RecordsCommand {
    /// Prints every attempt as CSV, or another export
    Export(ExportArgs),
    /// Adds the students and attempts of another kiosk's backup
    Merge(backups::MergeArgs),
    /// Brings this kiosk into step with the lab's stick, which may be any folder
    SyncStick {
        /// Where the stick is mounted
        folder: PathBuf,
    },
    /// Says when each other kiosk was last heard from
    Kiosks,
    /// Lists the notices of lost, unreadable and voided records
    Notices {
        /// Takes them off the screen and out of the exports
        #[arg(long)]
        dismiss: bool,
    },
    #[command(flatten)]
    Store(record_store::StoreCommand),
}

#[derive(Args)]
pub struct ExportArgs {
    /// Prints the attempts as a JSON array
    #[arg(long, group = "form")]
    json: bool,
    /// Prints the gradebook: each student's best percentage for each level
    #[arg(long, groups = ["form", "class", "marks"])]
    gradebook: bool,
    /// Gives the gradebook a column for each assignment, in place of one for each level
    #[arg(long, requires = "marks")]
    assignments: bool,
    /// Prints each student's lab hours
    #[arg(long, groups = ["form", "class"])]
    hours: bool,
    /// Prints the class report, as HTML
    #[arg(long, groups = ["form", "class"])]
    class_report: bool,
    /// Writes the gradebook, the attempts and a report for each student into this folder
    #[arg(long, value_name = "DIR", groups = ["form", "class", "marks"])]
    to: Option<PathBuf>,
    /// Writes only this section's gradebook and reports
    #[arg(long, value_name = "NAME", requires = "class")]
    section: Option<String>,
    /// Exports this term alone, by the name that it was given when it ended
    #[arg(long, value_name = "NAME")]
    term: Option<String>,
}

pub fn run(options: &Options, command: RecordsCommand) -> Result<()> {
    match command {
        RecordsCommand::Export(args) => export(options, args),
        RecordsCommand::Merge(args) => backups::merge(options, &args),
        RecordsCommand::SyncStick { folder } => {
            ensure!(folder.is_dir(), "{}: there is no such folder", folder.display());
            let (_saves, runner) = open_runner(options)?;
            print(errands::sync_stick(&runner, &Stick::at(folder))?)
        }
        RecordsCommand::Kiosks => {
            warn_of_no_data(options);
            let (_saves, runner) = open_runner(options)?;
            print(errands::last_heard(&runner))
        }
        RecordsCommand::Notices { dismiss } => notices(options, dismiss),
        RecordsCommand::Store(command) => record_store::run(options, command),
    }
}

/// Warnings go to standard error.
pub fn print(lines: Vec<Line>) -> Result<()> {
    for line in lines {
        match line {
            Line::Done(text) => writeln!(stdout(), "{text}")?,
            Line::Warning(text) => eprintln!("tradebench: {text}"),
        }
    }
    Ok(())
}

fn notices(options: &Options, dismiss: bool) -> Result<()> {
    warn_of_no_data(options);
    let mut store = open_store(options)?;
    let (alerts, data) = (store.roll().alerts(), super::data_folder(options)?);
    let mut notices: Vec<_> =
        KioskSettings::load(&data)?.unseen_notices().map(|it| it.text.clone()).collect();
    let any_of_setup = !notices.is_empty();
    notices.extend(alerts.iter().map(ToString::to_string));
    if notices.is_empty() {
        return Ok(writeln!(stdout(), "There are no notices.")?);
    }
    writeln!(stdout(), "{}", notices.join("\n"))?;
    if dismiss {
        store.edit(Edit::Dismiss(alerts.into_iter().flat_map(|alert| alert.records).collect()))?;
        if any_of_setup {
            KioskSettings::change(&data, KioskSettings::mark_notices_seen)?;
        }
        writeln!(stdout(), "Dismissed {}.", counted(notices.len(), "notice"))?;
    }
    Ok(())
}

fn export(options: &Options, args: ExportArgs) -> Result<()> {
    if args.to.is_some() {
        // An empty export would take the place of the last one.
        existing_data_folder(options)?;
    }
    warn_of_no_data(options);
    let (_saves, runner) = open_runner(options)?;
    let term = args.term.map(|name| known_term(&runner.saves.roll(), &name)).transpose()?;
    let mut pack = load_pack(options)?;
    library::add_made_jobs(&mut pack, &runner.saves.roll());
    let mut export = Export::gather(&runner, errands::catalog(&pack), Languages::of(&pack), term);
    check_section(&export.roll, term, args.section.as_deref())?;
    export.section = args.section;
    if args.assignments {
        export.by_assignment();
    }
    for notice in &export.notices {
        eprintln!("tradebench: {notice}");
    }
    let (roll, catalog, mut output) = (&*export.roll, &export.catalog, BufWriter::new(stdout().lock()));
    if let Some(folder) = args.to {
        let count = export.to_folder(&folder)?;
        writeln!(output, "Wrote {} to {}.", counted(count, "file"), folder.display())?;
    } else if args.gradebook || args.hours || args.class_report {
        let class = export.class();
        ensure!(!class.is_empty(), "there are no students; import a roster first");
        if args.hours {
            export::hours_csv(roll, &class, &mut output)?;
        } else if args.class_report {
            output.write_all(export.class_report(&class).as_bytes())?;
        } else {
            output.write_all(&export::gradebook(roll, export.columns(), &class)?)?;
        }
    } else if args.json {
        export::attempts_json(roll, catalog, term, &mut output)?;
    } else {
        export::attempts_csv(roll, catalog, term, &mut output)?;
    }
    Ok(output.flush()?)
}

fn known_term(roll: &Roll, name: &str) -> Result<Term> {
    let listed = |terms: &[Term]| {
        let terms = terms.iter().map(|&term| format!("{} ({})", roll.term_name(term), term.0));
        terms.collect::<Vec<_>>().join(", ")
    };
    match roll.terms_called(name)[..] {
        [term] => Ok(term),
        [] => bail!("there is no term `{name}`; the terms are: {}", listed(&roll.terms())),
        ref several => bail!("more than one term is called `{name}`; give its number: {}", listed(several)),
    }
}

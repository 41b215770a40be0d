//! `records`: exports, merging, and the school's record store.

use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use records::export;

use super::roster::known_section;
use super::{load_pack, open_store, read_lab, record_store};
use crate::cli::Options;
use crate::office;
use crate::words::counted;

#[derive(Subcommand)]
pub enum RecordsCommand {
    /// Prints every attempt as CSV, or another export
    Export(ExportArgs),
    /// Adds the students and attempts of another kiosk's backup
    Merge {
        /// A file made by `backup`
        file: PathBuf,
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
    #[arg(long, groups = ["form", "class"])]
    gradebook: bool,
    /// Writes the gradebook, the attempts and a report for each student into this folder
    #[arg(long, value_name = "DIR", groups = ["form", "class"])]
    to: Option<PathBuf>,
    /// Writes only this section's gradebook and reports
    #[arg(long, value_name = "NAME", requires = "class")]
    section: Option<String>,
}

pub fn run(options: &Options, command: RecordsCommand) -> Result<()> {
    let line = match command {
        RecordsCommand::Export(args) => return export(options, args),
        RecordsCommand::Merge { file } => office::merge(&mut open_store(options)?, &file)?,
        RecordsCommand::Store(command) => return record_store::run(options, command),
    };
    Ok(writeln!(stdout(), "{line}")?)
}

fn export(options: &Options, args: ExportArgs) -> Result<()> {
    let (lab, catalog) = (read_lab(options)?, office::catalog(&load_pack(options)?));
    let (section, mut output) =
        (known_section(&lab, args.section.as_deref())?, BufWriter::new(stdout().lock()));
    if let Some(folder) = args.to {
        let files = office::export_files(&lab, &catalog, section)?;
        office::export_to(&folder, &files)?;
        writeln!(output, "Wrote {} to {}.", counted(files.len(), "file"), folder.display())?;
    } else if args.gradebook {
        let books = export::gradebooks(&lab, &catalog, &lab.class(section))?;
        ensure!(
            books.len() < 2,
            "these students came from different kinds of roster; give --section, or --to for a file of each"
        );
        output.write_all(&books.first().context("there are no students; import a roster first")?.bytes)?;
    } else if args.json {
        export::attempts_json(&lab, &catalog, &mut output)?;
    } else {
        export::attempts_csv(&lab, &catalog, &mut output)?;
    }
    Ok(output.flush()?)
}

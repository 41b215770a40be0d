//! The pages that read or write a stick: rosters, backups and exports.

use std::path::PathBuf;

use board::stick::Stick;
use records::Term;

use super::{date, sheet};
use crate::instructor::state::Instructor;
use crate::model::entry::Question;
use crate::model::errand::{Errand, Intake};
use crate::model::intent::{InstructorIntent, Intent};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, counted};
use crate::words::file_name;

const NO_STICK: &str = "Put a USB stick in first";

pub fn stick(context: &Context<'_>) -> Option<Stick> {
    context.updater?.sticks().into_iter().next()
}

/// Why the list of a stick's files may lack some.
pub fn trouble(context: &mut Context<'_>, instructor: &Instructor) -> Option<String> {
    stick(context)?;
    if let Some(search) = &instructor.search {
        if context.now >= search.overdue_at() {
            return Some("The stick does not answer. Pull it, and try it again or use another.".into());
        }
        context.redraw_by(search.overdue_at());
        return Some("Reading the stick…".into());
    }
    let (path, cause) = instructor.listing.faults.first()?;
    Some(format!(
        "The stick could not be read in full, so files may be missing. {}: {cause}.",
        file_name(path)
    ))
}

pub fn export_key(context: &Context<'_>, id: &str, term: Option<Term>) -> Control {
    match stick(context) {
        Some(stick) => Control::new(id, "Export", InstructorIntent::Errand(Errand::Export { stick, term })),
        None => Control::new(id, "Export", Intent::Stay).enabled(false),
    }
}

pub fn past_terms(context: &Context<'_>) -> Sheet {
    let roll = &context.roll;
    let row = |term: Term| Row {
        keys: vec![export_key(context, &format!("export.{}", term.0), Some(term))],
        ..Row::new(roll.term_name(term), counted(roll.class_in(term, None).len(), "student"))
    };
    let rows: Vec<_> = roll.terms().into_iter().rev().filter(|&term| term < roll.term()).map(row).collect();
    let lead = if rows.is_empty() { "No term has ended yet." } else { "" }.into();
    Sheet {
        rows,
        lead,
        ..sheet("Past terms", if stick(context).is_some() { "Newest first" } else { NO_STICK })
    }
}

/// `page`, with a row for each of the stick's files. `usual` leads it unless there is trouble.
pub fn listing<I: Into<Intent>>(
    context: &mut Context<'_>,
    instructor: &Instructor,
    usual: &str,
    open: impl Fn(PathBuf) -> I,
    page: Sheet,
) -> Sheet {
    let row = |(file, number): (&PathBuf, usize)| {
        Row::new(file_name(file), "").opens(format!("file.{number}"), open(file.clone()))
    };
    Sheet {
        art: "help/stick".into(),
        lead: trouble(context, instructor).unwrap_or(usual.into()),
        rows: instructor.listing.files.iter().zip(1..).map(row).collect(),
        ..page
    }
}

pub fn rosters(context: &mut Context<'_>, instructor: &Instructor) -> Sheet {
    let ask_section = |roster| Intent::Ask(Question::Section { roster });
    let usual = match (stick(context), instructor.listing.files.is_empty()) {
        (None, _) => "Put in a USB stick that holds the class list, as CSV or Excel.",
        (_, true) => "This stick has no CSV or Excel file, at the top or one folder down.",
        (_, false) => "Tap the class list. Importing it again updates the names, and doubles nobody.",
    };
    listing(context, instructor, usual, ask_section, sheet("Import a roster", ""))
}

pub fn backups(context: &mut Context<'_>, instructor: &Instructor) -> Sheet {
    let row = |(file, number): (&PathBuf, usize)| {
        let open = |intake| {
            InstructorIntent::Errand(Errand::OpenBackup { file: file.clone(), intake, passphrase: None })
        };
        Row {
            keys: vec![
                Control::new(format!("restore.{number}"), "Restore", open(Intake::Restore)),
                Control::new(format!("merge.{number}"), "Merge", open(Intake::Merge)),
            ],
            ..Row::new(file_name(file), "")
        }
    };
    let last = context.roll.last_backup().map_or("This kiosk has never been backed up".into(), |made| {
        format!("Last made {}", date(context, made))
    });
    let mut sheet = sheet("Backups", last);
    sheet.rows = instructor.listing.files.iter().zip(1..).map(row).collect();
    sheet.keys = vec![
        Control::new("show-passphrase", "Show Passphrase", InstructorIntent::Errand(Errand::ShowPassphrase)),
        Control::new("set-passphrase", "Set Passphrase", Intent::Ask(Question::NewPassphrase)),
    ];
    let Some(stick) = stick(context) else {
        let lead = "Put in a USB stick to back up to, or to merge or restore from.".into();
        return Sheet { art: "help/stick".into(), lead, ..sheet };
    };
    let usual = "A backup holds everything on this kiosk, encrypted to the lab's passphrase. Merge \
                 adds another kiosk's records. Restore also takes its PIN and settings. Both ask first.";
    sheet.lead = trouble(context, instructor).unwrap_or(usual.into());
    let back_up = InstructorIntent::Errand(Errand::Backup { stick });
    sheet.keys.push(Control::new("back-up", "Back Up Now", back_up).primary(true));
    sheet
}

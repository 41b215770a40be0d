//! Taking a backup in: opening it, merging or restoring it, and saying what that changes.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use records::shelf::Shelf;
use records::{
    Accept, Backup, BackupError, Changes, Detail, MAX_BACKUP_BYTES, Passphrase, Roll, SaveError, Store,
};

use super::{BOARD, Line, Passphrases, Runner, read_whole};
use crate::model::errand::{Intake, Opened};
use crate::words::counted;

const MOST_NAMES: usize = 4;

/// Whether something has been done, or is only being shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tense {
    Will,
    Did,
}

impl Opened {
    /// `None` if it takes a passphrase that is neither `typed` nor known here.
    pub fn read(data: &Path, file: &Path, typed: Option<Passphrase>) -> Result<Option<Self>> {
        let named = || file.display().to_string();
        let bytes = read_whole(file, MAX_BACKUP_BYTES)?;
        let opened = |plain: Vec<u8>, passphrase| {
            Backup::read(&plain).with_context(named)?;
            Ok(Some(Self { file: file.to_owned(), plain: Arc::new(plain), passphrase }))
        };
        if !records::is_sealed(&bytes) {
            return opened(bytes, None);
        }
        let mut passphrases = Vec::from_iter(typed);
        if passphrases.is_empty() {
            let places = [Passphrases::of_kiosk(data)].into_iter().chain(Passphrases::of_account());
            passphrases.extend(places.flat_map(|place| place.all().unwrap_or_default()));
            passphrases.dedup();
        }
        for passphrase in passphrases {
            match passphrase.unseal(&bytes) {
                Err(BackupError::Locked) => {}
                unsealed => return opened(unsealed.with_context(named)?, Some(passphrase)),
            }
        }
        Ok(None)
    }

    pub fn preview(&self, runner: &Runner, accept: Accept) -> Result<Changes> {
        self.with_store(runner, move |store, backup| store.preview_merge(&backup, accept))
    }

    pub fn merge(&self, runner: &Runner, accept: Accept) -> Result<Changes> {
        self.learn_passphrase(runner)?;
        self.with_store(runner, move |store, backup| store.merge(&backup, accept))
    }

    pub fn restore(&self, runner: &Runner, accept: Accept) -> Result<Changes> {
        self.learn_passphrase(runner)?;
        self.with_store(runner, move |store, backup| store.restore(&restorable(backup), accept))
    }

    /// So that it is asked for only once.
    fn learn_passphrase(&self, runner: &Runner) -> Result<()> {
        match &self.passphrase {
            Some(passphrase) => Passphrases::of_kiosk(&runner.data).learn(passphrase),
            None => Ok(()),
        }
    }

    fn with_store(
        &self,
        runner: &Runner,
        job: impl FnOnce(&mut Store, Backup<'_>) -> Result<Changes, SaveError> + Send + 'static,
    ) -> Result<Changes> {
        let plain = Arc::clone(&self.plain);
        let done = runner.with_store(move |store| job(store, Backup::read(&plain)?));
        done.with_context(|| format!("nothing was taken from {}", self.file.display()))
    }
}

/// A restore holds nothing back from a kiosk that has nobody on it.
pub fn takes_everything(roll: &Roll, intake: Intake) -> bool {
    intake == Intake::Restore && roll.terms().len() <= 1 && roll.class(None).is_empty()
}

/// Without any file that a restore must not put in the data folder.
pub fn restorable(mut backup: Backup<'_>) -> Backup<'_> {
    backup.files.retain(|file| file.name == BOARD || Shelf::owns(file.name));
    backup
}

/// The first line of a merge's report.
pub fn merge_summary(changes: &Changes, tense: Tense) -> Line {
    let records = counted(changes.records, "new record");
    Line::done(match tense {
        Tense::Will => format!("Would merge: {records}."),
        Tense::Did => format!("Merged: {records}."),
    })
}

/// Everything that is taken, the gravest first. What is held back has lines of its own.
pub fn describe(changes: &Changes, tense: Tense) -> Vec<Line> {
    let verb = |will: &'static str, did: &'static str| if tense == Tense::Will { will } else { did };
    let mut lines = Vec::new();
    for name in &changes.erases {
        lines.push(Line::warning(format!("{} {name}, with every attempt.", verb("Erases", "Erased"))));
    }
    if let Some(end) = &changes.ends_term {
        let ends = format!("{} the term “{}”", verb("Ends", "Ended"), end.name);
        lines.push(Line::warning(match end.students {
            0 => format!("{ends}, from the date on which that kiosk did."),
            count => format!("{ends}, with its roster of {}.", counted(count, "student")),
        }));
    }
    for (ours, theirs) in &changes.clashes {
        let leaves = verb("Leaves", "Left");
        lines.push(Line::warning(format!(
            "{leaves} out {theirs}, who has the same id as {ours}. Export them from their own kiosk."
        )));
    }
    if !changes.badges_shared.is_empty() {
        let names = changes.badges_shared.join(", ");
        lines.push(Line::warning(format!(
            "A badge that two students share signs in neither. Scan a new one for: {names}."
        )));
    }
    for (job, number) in &changes.jobs_renumbered {
        let (old, section) = (job.number, &job.section);
        lines.push(Line::warning(format!(
            "The gradebook's Exam job {old} {section} becomes Exam job {number} {section}."
        )));
    }
    if changes.attempts_moved > 0 {
        let (moves, attempts) = (verb("Moves", "Moved"), counted(changes.attempts_moved, "attempt"));
        lines.push(Line::warning(format!("{moves} {attempts} to the term in which they were played.")));
    }
    for name in &changes.tries_unmarked {
        lines.push(Line::warning(format!(
            "An exam try of {name} stops counting: it is over the limit, or voided."
        )));
    }
    if !changes.withdrawn.is_empty() {
        lines.push(Line::warning(format!(
            "{} {}.",
            verb("Withdraws", "Withdrew"),
            some_of(&changes.withdrawn)
        )));
    }
    lines.extend(
        changes
            .late_policy
            .map(|policy| Line::warning(format!("{policy} from now on, in every assignment."))),
    );
    if changes.attempts > 0 {
        lines.push(Line::done(format!(
            "{} {}.",
            verb("Adds", "Added"),
            counted(changes.attempts, "attempt")
        )));
    }
    let lists = [
        (verb("Adds", "Added"), "student", &changes.students_added),
        (verb("Changes", "Changed"), "quick test", &changes.exams_changed),
        (verb("Changes", "Changed"), "assignment", &changes.assignments_changed),
    ];
    for (verb, noun, names) in lists.into_iter().filter(|(.., names)| !names.is_empty()) {
        lines.push(Line::done(format!("{verb} {}: {}.", counted(names.len(), noun), some_of(names))));
    }
    for (name, details) in &changes.students_changed {
        let details: Vec<_> = details.iter().map(detail).collect();
        lines.push(Line::done(format!("{} {name}: {}.", verb("Changes", "Changed"), details.join(", "))));
    }
    if changes.refused > 0 {
        let (leaves, records) = (verb("Leaves", "Left"), counted(changes.refused, "record"));
        lines.push(Line::done(format!("{leaves} out {records} of students who have been erased.")));
    }
    lines
}

/// Every student is named, however many there are.
pub fn held_erasures(changes: &Changes) -> Vec<String> {
    changes.held_erasures.iter().map(|name| format!("Held back: the erasure of {name}.")).collect()
}

pub fn held_term_end(changes: &Changes) -> Option<String> {
    let end = changes.held_term_end.as_ref()?;
    let later = match end.later_records {
        0 => String::new(),
        count => format!(", and {} made after it", counted(count, "record")),
    };
    Some(format!("Held back: the end of the term “{}”{later}.", end.name))
}

fn detail(detail: &Detail) -> String {
    match detail {
        Detail::Name(name) => return format!("name to {name}"),
        Detail::SchoolId => "id",
        Detail::Badge => "badge",
        Detail::Sections => "sections",
        Detail::Pin => "PIN",
        Detail::Timing => "extra time",
        Detail::OpenedLevels => "opened levels",
        Detail::Columns => "gradebook columns",
        Detail::Reinstated => "back on the roster",
        Detail::Arrangements => "extensions, excusals or marks set by hand",
    }
    .into()
}

fn some_of(names: &[String]) -> String {
    match names.split_at_checked(MOST_NAMES) {
        Some((first, rest)) if rest.len() > 1 => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}

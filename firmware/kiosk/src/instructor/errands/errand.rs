//! Runs an errand, and says what came of it.

use std::path::PathBuf;

use anyhow::{Context, Result};
use board::system::Network;
use records::shelf::TrustedKey;
use records::{Accept, Changes, Edit, Missing, Pin, StudentId, export};

use super::merging::{self, Tense};
use super::{
    CourseReader, Export, Line, Passphrases, Runner, backup, enroll, kiosk, read_roster, sync_stick,
};
use crate::model::course;
use crate::model::errand::{Errand, Intake, Opened};
use crate::model::languages::Languages;
use crate::words::{counted, file_name};

const PULL: &str = "It has been read back from the stick, which you can now pull.";

pub enum Outcome {
    Done(Vec<Line>),
    /// With a line for each cause.
    Failed(String),
    /// A roster has been imported, and those whom it leaves out may now be withdrawn.
    Enrolled {
        lines: Vec<Line>,
        missing: Vec<Missing>,
    },
    /// The backup needs a passphrase that the kiosk has not been given.
    Locked {
        file: PathBuf,
        intake: Intake,
    },
    Preview {
        backup: Opened,
        intake: Intake,
        accept: Accept,
        changes: Box<Changes>,
    },
    /// Only their hashes are kept, so this is the one time that they are seen.
    Pins(Vec<(StudentId, Pin)>),
    /// Read from a stick, and not yet trusted.
    Key(TrustedKey),
    /// Those that are trusted.
    Keys(Vec<TrustedKey>),
    Networks(Vec<Network>),
}

impl Errand {
    pub fn run(self, runner: &Runner, catalog: Vec<export::Level>, languages: Languages) -> Outcome {
        self.try_to_run(runner, catalog, languages)
            .unwrap_or_else(|cause| Outcome::Failed(format!("{cause:#}")))
    }

    fn try_to_run(
        self,
        runner: &Runner,
        catalog: Vec<export::Level>,
        languages: Languages,
    ) -> Result<Outcome> {
        let lines = match self {
            Self::ImportRoster { file, section } => {
                let roster = read_roster(&file, &runner.saves.roll())?;
                let enrolled =
                    runner.with_store(move |store| Ok(enroll(store, &file, &roster, section.as_deref())));
                let (lines, missing) = enrolled??;
                return Ok(Outcome::Enrolled { lines: lines.into_iter().map(Line::done).collect(), missing });
            }
            Self::ImportCourse { file, section } => {
                CourseReader::new(runner, &catalog, section).import(&file, &file_name(&file))?
            }
            Self::AdoptCourse { course, start, section } => {
                let mut reader = CourseReader::new(runner, &catalog, section);
                reader.start = Some(start);
                reader.adopt(course::shipped().get(course).context("there is no such course")?)?
            }
            Self::SyncStick { stick } => {
                let mut lines = sync_stick(runner, &stick)?;
                lines.insert(1, Line::done(PULL));
                lines
            }
            Self::Export { stick, term } => {
                // The kiosk may have run for weeks since it last read every record.
                runner.with_store(|store| store.recheck())?;
                let mut export = Export::gather(runner, catalog, languages, term);
                if export.has_course() {
                    export.by_assignment();
                }
                let (name, count) = export.to_stick(&stick)?;
                let mut lines =
                    vec![Line::done(format!("Wrote {} to the folder {name}.", counted(count, "file")))];
                lines.extend(export.notices.into_iter().map(Line::warning));
                lines.push(Line::done(PULL));
                lines
            }
            Self::Backup { stick } => {
                let mut lines = backup::back_up_to_stick(runner, &stick)?;
                lines.push(Line::done(PULL));
                lines
            }
            Self::OpenBackup { file, intake, passphrase } => {
                let Some(backup) = Opened::read(&runner.data, &file, passphrase)? else {
                    return Ok(Outcome::Locked { file, intake });
                };
                let takes_all = merging::takes_everything(&runner.saves.roll(), intake);
                let accept = if takes_all { Accept::ALL } else { Accept::default() };
                return Self::Preview { backup, intake, accept }.try_to_run(runner, catalog, languages);
            }
            Self::Preview { backup, intake, accept } => {
                let changes = backup.preview(runner, accept)?.into();
                return Ok(Outcome::Preview { backup, intake, accept, changes });
            }
            Self::Merge { backup, accept } => {
                let changes = backup.merge(runner, accept)?;
                taken_in(merging::merge_summary(&changes, Tense::Did), &changes)
            }
            Self::Restore { backup, accept } => {
                let changes = backup.restore(runner, accept)?;
                let records = counted(changes.records, "new record");
                let summary =
                    format!("Restored: {records}. Restart the kiosk to use the backup's faceplate wiring.");
                taken_in(Line::Done(summary), &changes)
            }
            Self::ShowPassphrase => match Passphrases::of_kiosk(&runner.data).current()? {
                Some(passphrase) => vec![Line::done(format!("The passphrase is: {}", passphrase.as_str()))],
                None => vec![Line::warning("None has been chosen. The first backup makes one up.")],
            },
            Self::ChoosePassphrase(passphrase) => {
                Passphrases::of_kiosk(&runner.data).choose(&passphrase)?;
                vec![
                    Line::done(format!("The passphrase is: {}", passphrase.as_str())),
                    Line::warning(
                        "Write it down. If this card fails, its backups cannot be opened without it.",
                    ),
                ]
            }
            Self::IssuePins(students) => {
                let pins: Vec<_> = students.into_iter().map(|student| (student, Pin::random())).collect();
                for (student, pin) in pins.iter().cloned() {
                    runner.with_store(move |store| store.edit(Edit::IssuePin(student, pin)))?;
                }
                return Ok(Outcome::Pins(pins));
            }
            Self::Kiosk(errand) => return kiosk::run(errand, runner),
        };
        Ok(Outcome::Done(lines))
    }
}

fn taken_in(summary: Line, changes: &Changes) -> Vec<Line> {
    let held = merging::held_erasures(changes).into_iter().chain(merging::held_term_end(changes));
    [summary]
        .into_iter()
        .chain(held.map(Line::warning))
        .chain(merging::describe(changes, Tense::Did))
        .collect()
}

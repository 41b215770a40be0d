//! Every export at once, and what they need to know of the levels.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use board::stick::Stick;
use content::{Game, Pack};
use jiff::tz::TimeZone;
use records::course::{Mark, WorkState};
use records::export::{self, ClassReport, Columns, File, Level};
use records::{Profile, Roll, Term, Timestamp, xapi};

use super::draft::{Draft, make_folder, parent_of};
use super::identity::{file_label, plain, record_store};
use super::{Passphrases, Runner};
use crate::installation::KioskSettings;
use crate::model::campaign::Campaign;
use crate::model::languages::Languages;
use crate::model::library::level_info;
use crate::screens::titles;
use crate::words::counted;

const NOTICES: &str = "notices.txt";
const CLASS_REPORT: &str = "class-report.html";

/// Game by game, in order of play, and then the built-in levels that a pack hides, and the instructor's own.
pub fn catalog(pack: &Pack) -> Vec<Level> {
    let mut levels = listed(pack);
    let mut hidden = crate::packs::built_in().map(|built_in| listed(&built_in)).unwrap_or_default();
    hidden.retain(|level| levels.iter().all(|it| it.info.id != level.info.id));
    levels.extend(hidden.into_iter().map(|level| Level { is_hidden: true, ..level }));
    levels.extend(pack.made.iter().map(|level| Level {
        game: "Sandbox".into(),
        is_hidden: true,
        ..described(level)
    }));
    levels
}

fn listed(pack: &Pack) -> Vec<Level> {
    Game::ALL.iter().flat_map(|&game| Campaign::in_order(pack, game)).map(described).collect()
}

fn described(level: &content::Level) -> Level {
    Level {
        info: level_info(level),
        title: level.title.clone(),
        game: level.game.title().into(),
        is_hidden: false,
    }
}

/// The records, brought up to date and ready to be written out.
pub struct Export {
    pub roll: Arc<Roll>,
    pub catalog: Vec<Level>,
    languages: Languages,
    /// `None` is the term now running, with the attempts of every term.
    pub term: Option<Term>,
    /// With one, only its gradebook and reports are written.
    pub section: Option<String>,
    /// Every reason to doubt the marks.
    pub notices: Vec<String>,
    is_by_assignment: bool,
    now: Timestamp,
    /// The kiosk and the time, for the name of a folder.
    label: String,
    zone: TimeZone,
}

impl Export {
    /// Fetches the class from the record store, if there is one.
    pub fn gather(runner: &Runner, catalog: Vec<Level>, languages: Languages, term: Option<Term>) -> Self {
        let unfetched = fetch_class(runner, term).err();
        let roll = runner.saves.roll();
        let mut notices: Vec<_> = roll.alerts().iter().map(ToString::to_string).collect();
        notices.extend(
            unfetched.map(|cause| format!("Marks earned on other kiosks may be missing: {cause:#}.")),
        );
        let (label, zone) = (file_label(&runner.data), KioskSettings::load_or_default(&runner.data).zone());
        Self {
            roll,
            catalog,
            languages,
            term,
            section: None,
            notices,
            is_by_assignment: false,
            now: runner.saves.now(),
            label,
            zone,
        }
    }

    pub fn class(&self) -> Vec<Profile> {
        self.roll.marked_class(self.marked_term(), self.section.as_deref())
    }

    fn marked_term(&self) -> Term {
        self.term.unwrap_or(self.roll.term())
    }

    pub fn has_course(&self) -> bool {
        self.roll.assignments(self.marked_term()).iter().any(|it| it.exam.is_none())
    }

    /// Gives the gradebook a column for each assignment, in place of one for each level.
    pub fn by_assignment(&mut self) {
        self.is_by_assignment = true;
        let course = self.roll.course(self.marked_term(), self.now);
        let mut work = self.class().into_iter().flat_map(|student| course.work_of(student.id));
        if work.any(|it| it.state == WorkState::Overdue && it.mark == Mark::Blank) {
            self.notices.push("This kiosk cannot vouch for its date, so work that is overdue and not begun is blank, not 0.".into());
        }
    }

    pub fn columns(&self) -> Columns<'_> {
        if self.is_by_assignment { Columns::Assignments(self.now) } else { Columns::Levels(&self.catalog) }
    }

    pub fn class_report(&self, class: &[Profile]) -> String {
        let Self { roll, catalog, now, zone, .. } = self;
        let title = self.section.as_deref().unwrap_or("All students");
        ClassReport { roll, catalog, class, title, now: *now, zone }.page()
    }

    /// Returns the new folder's name, and how many files it has.
    pub fn to_stick(&self, stick: &Stick) -> Result<(String, usize)> {
        ensure!(stick.is_present(), "the stick has been pulled");
        let draft = self.fill(Draft::new(stick.folder(), stick.folder())?)?;
        let term =
            self.term.map(|term| format!("{}-", plain(&self.roll.term_name(term)))).unwrap_or_default();
        let count = draft.count();
        let folder = draft.become_new_folder(&format!("results-{term}{}", self.label))?;
        Ok((crate::words::file_name(&folder), count))
    }

    /// Returns how many files were written. If it fails, the folder is as it was.
    pub fn to_folder(&self, folder: &Path) -> Result<usize> {
        let named = || folder.display().to_string();
        let Ok(folder) = fs::canonicalize(folder) else {
            let folder = std::path::absolute(folder)?;
            make_folder(parent_of(&folder)).with_context(named)?;
            let draft = self.fill(Draft::new(parent_of(&folder), &folder)?)?;
            let count = draft.count();
            return draft.become_folder(&folder).map(|()| count).with_context(named);
        };
        ensure!(folder.is_dir(), "{}: this is a file; name a folder", named());
        let beside =
            is_on_one_disk(&folder, parent_of(&folder)).then(|| Draft::new(parent_of(&folder), &folder));
        let draft = match beside {
            Some(Ok(draft)) => draft,
            _ => Draft::new(&folder, &folder)?,
        };
        let draft = self.fill(draft)?;
        let count = draft.count();
        let names = names_in(&folder).with_context(named)?;
        let is_report = |name: &String| name.starts_with("report-") && name.ends_with(".html");
        let has_export = names.iter().any(|name| is_report(name) || name == "attempts.json");
        let outdated: Vec<_> = if has_export {
            names.into_iter().filter(|name| self.outdates(name) && !draft.has(name)).collect()
        } else if let Some(name) = names.iter().find(|name| draft.has(name)) {
            bail!(
                "{}: this file is not from an export, so it is left alone; name another folder",
                folder.join(name).display()
            );
        } else {
            Vec::new()
        };
        draft.update_target(&outdated).map(|()| count).with_context(named)
    }

    /// Whether a file of an earlier export must be set aside, if this one has none of its name: an old
    /// gradebook among the new would be uploaded with them.
    fn outdates(&self, name: &str) -> bool {
        let is_gradebook = |name: &str| {
            let rest = name.strip_prefix("gradebook").and_then(|rest| rest.strip_suffix(".csv"));
            let is_numbered = |rest: &str| rest.strip_prefix('-').is_some_and(|it| it.parse::<u8>().is_ok());
            rest.is_some_and(|rest| rest.is_empty() || rest == "-overview" || is_numbered(rest))
        };
        let of_section =
            name.strip_prefix("section-").and_then(|rest| Some(&rest[rest.rfind("gradebook")?..]));
        [NOTICES, CLASS_REPORT].contains(&name)
            || is_gradebook(name)
            || (self.section.is_none() && of_section.is_some_and(is_gradebook))
    }

    /// One file at a time, so that memory does not grow with the records.
    fn fill(&self, mut draft: Draft) -> Result<Draft> {
        let (roll, catalog, class) = (&*self.roll, &self.catalog, self.class());
        if !self.notices.is_empty() {
            let text: String = self.notices.iter().flat_map(|notice| [notice, "\r\n"]).collect();
            draft.write(NOTICES, |file| write!(file, "\u{feff}{text}"))?;
        }
        let mut books = export::gradebooks(roll, self.columns(), &class)?;
        if self.section.is_none() {
            draft.write("attempts.csv", |file| export::attempts_csv(roll, catalog, self.term, file))?;
            draft.write("attempts.json", |file| export::attempts_json(roll, catalog, self.term, file))?;
            draft.write("hours.csv", |file| export::hours_csv(roll, &class, file))?;
            books.extend(self.section_books(&class)?);
        }
        if self.has_course() {
            draft.write(CLASS_REPORT, |file| file.write_all(self.class_report(&class).as_bytes()))?;
        }
        // The catalog names the games and the credential in English, and a student's report in the student's language.
        for &game in Game::ALL {
            words::as_phrase(titles::game(game));
        }
        words::as_phrase(words::finding!("account-credential"));
        for File { name, bytes } in
            books.into_iter().chain(export::reports(roll, catalog, &class, &self.zone, self.languages.all()))
        {
            draft.write(&name, |file| file.write_all(&bytes))?;
        }
        Ok(draft)
    }

    /// None if there is only one section.
    fn section_books(&self, class: &[Profile]) -> Result<Vec<File>> {
        let sections = self.roll.sections_in(self.marked_term());
        let mut books = Vec::new();
        if sections.len() > 1 {
            for (section, number) in sections.iter().zip(1..) {
                let members: Vec<_> = class.iter().filter(|it| it.is_in(section)).cloned().collect();
                for book in export::gradebooks(&self.roll, self.columns(), &members)? {
                    books.push(File {
                        name: format!("section-{number}-{}-{}", plain(section), book.name),
                        ..book
                    });
                }
            }
        }
        Ok(books)
    }
}

fn names_in(folder: &Path) -> std::io::Result<Vec<String>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
}

fn fetch_class(runner: &Runner, term: Option<Term>) -> Result<()> {
    let Some(config) = runner.sync.clone().or(record_store(&runner.data)?) else { return Ok(()) };
    let progress = |progress: xapi::Progress| (runner.progress)(progress.to_string());
    let has_lab = Passphrases::of_kiosk(&runner.data).current().is_ok_and(|it| it.is_some());
    let report = xapi::sync_once(config, runner.saves.clone(), term, progress);
    match report.error {
        Some(cause) if !report.unfetched.is_empty() => {
            Err(cause).context(format!("{} could not be fetched", counted(report.unfetched.len(), "student")))
        }
        Some(cause) if report.lab.is_none() && has_lab => {
            Err(cause).context("the course could not be fetched")
        }
        _ => Ok(()),
    }
}

#[cfg(unix)]
fn is_on_one_disk(one: &Path, other: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let [one, other] = [one, other].map(|path| fs::metadata(path).ok().map(|found| found.dev()));
    one == other
}

#[cfg(not(unix))]
fn is_on_one_disk(_: &Path, _: &Path) -> bool {
    false
}

//! What the instructor has in hand. It exists only from a right PIN until the instructor leaves.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use board::stick::{Listing, Stick};
use jiff::civil::DateTime;
use records::course::{Assignment, Overview};
use records::{Edit, Exam, JobCode};

use super::errands::{self, Outcome, Runner};
use super::job_maker::JobMaker;
use super::task::Task;
use crate::installation::zones;
use crate::model::course_page::CoursePage;
use crate::model::errand::Errand;
use crate::model::field_calls;
use crate::model::form::{Field, Form};
use crate::model::intent::InstructorIntent;
use crate::model::languages::Languages;
use crate::model::lobby::{Lobby, Page};
use crate::model::parts::Parts;
use crate::packs;
use crate::words::sentence;

const MOST_EXAM_JOBS: usize = 12;

#[derive(Default)]
pub struct Instructor {
    /// None is the whole roster.
    pub section: Option<String>,
    /// The files on the sticks that the page at hand can use.
    pub listing: Listing,
    /// The date and time being set.
    pub clock: DateTime,
    pub form: Form,
    /// The assignment or exam being made or changed.
    pub draft: Option<Assignment>,
    /// Only on the pages that make a job.
    pub(super) job_maker: Option<JobMaker>,
    /// Up to date on the pages that show it.
    pub overview: Overview,
    /// The records' revision, the section and the minute.
    overview_for: Option<(u64, Option<String>, u64)>,
    /// Where the last errand's outcome leads back to.
    pub errand_page: Option<Page>,
    pub errand_uses_stick: bool,
    /// None while an errand is at work.
    pub outcome: Option<Outcome>,
    pub errand: Option<Task<Outcome>>,
    pub search: Option<Task<Listing>>,
    listed_for: Option<(Lobby, Vec<Stick>)>,
}

/// What came of an intent.
#[derive(Default)]
pub struct Reply {
    /// The page to turn to.
    pub page: Option<Page>,
    pub refusal: Option<String>,
}

impl Instructor {
    /// With an errand at work, or PINs being written down.
    pub fn is_busy(&self) -> bool {
        self.errand.is_some() || matches!(self.outcome, Some(Outcome::Pins(_)))
    }

    pub fn settle(&mut self) {
        if let Some(errand) = &mut self.errand {
            errand.settle();
        }
        if let Some(search) = &mut self.search {
            search.settle();
        }
        if let Some(maker) = &mut self.job_maker {
            maker.settle();
        }
    }

    fn poll(&mut self, parts: &Parts, now: Duration) {
        if let Some(outcome) = self.errand.as_mut().and_then(|errand| errand.poll(now)) {
            self.errand = None;
            self.outcome = Some(outcome);
            parts.nudge_sync();
        }
        if let Some(listing) = self.search.as_mut().and_then(|search| search.poll(now)) {
            self.search = None;
            self.listing = listing;
        }
    }

    pub fn act(&mut self, intent: InstructorIntent, lobby: Lobby, parts: &mut Parts, now: Duration) -> Reply {
        let mut reply = Reply::default();
        match intent {
            InstructorIntent::Edit(edit) => {
                if matches!(edit, Edit::Erase(_)) {
                    reply.page = Some(Page::Students);
                }
                reply.refusal = parts.saves.edit(edit).err().map(sentence);
                parts.nudge_sync();
            }
            InstructorIntent::Edits(edits, page) => {
                match edits.into_iter().try_for_each(|edit| parts.saves.edit(edit).map(drop)) {
                    Ok(()) => reply.page = page,
                    Err(cause) => reply.refusal = Some(sentence(cause)),
                }
                parts.nudge_sync();
            }
            InstructorIntent::Draft(draft, page) => {
                self.draft = Some(*draft);
                reply.page = Some(Page::Course(page));
            }
            InstructorIntent::Gather(section) => {
                for profile in parts.saves.roll().class(None).iter().filter(|it| it.sections.is_empty()) {
                    let join = Edit::Section { student: profile.id, section: section.clone(), member: true };
                    if let Err(cause) = parts.saves.edit(join) {
                        reply.refusal = Some(cause.to_string());
                    }
                }
                self.section = Some(section);
            }
            InstructorIntent::AddExamJob(tier) => {
                let code = field_calls::pick_code(parts, None, tier);
                reply.refusal = code.and_then(|code| self.add_exam_job(parts, code)).err().map(sentence);
            }
            InstructorIntent::ChooseSection(section) => {
                self.section = section;
                if lobby == Lobby::Instructor(Page::Sections) {
                    reply.page = Some(Page::Home);
                }
            }
            InstructorIntent::Errand(errand) => {
                self.send(errand, parts, now);
                reply.page = Some(Page::Outcome);
            }
            InstructorIntent::Fill(field, text) => {
                self.form.fill(field, text);
                // These are also picked from a list on another page.
                reply.page = match field {
                    Field::Network => Some(Page::Wifi),
                    Field::Certificate => Some(Page::RecordStore),
                    _ => None,
                };
            }
            InstructorIntent::Install => {
                if let Some(updater) = &parts.updater {
                    updater.install();
                }
            }
            InstructorIntent::RollBack => {
                if let Some(updater) = &parts.updater {
                    updater.roll_back();
                }
            }
            InstructorIntent::RollBackProgram => {
                if let Some(updater) = &parts.updater {
                    updater.roll_back_program();
                }
            }
            InstructorIntent::TurnClock(clock) => self.clock = clock,
            InstructorIntent::PickFault(fault) => {
                self.job_maker.iter_mut().for_each(|maker| maker.pick(fault))
            }
            InstructorIntent::MakeJob(choice) => {
                match self.job_maker.as_ref().map(|maker| maker.make(choice, parts)).transpose() {
                    Ok(checksum) => reply.page = checksum.map(Page::MadeJob),
                    Err(cause) => reply.refusal = Some(sentence(cause)),
                }
                parts.nudge_sync();
            }
        }
        reply
    }

    pub fn add_exam_job(&self, parts: &Parts, code: JobCode) -> Result<()> {
        let section = self.section.clone().context("choose a section first")?;
        let mut exam =
            parts.saves.roll().exam(&section).cloned().unwrap_or(Exam { jobs: Vec::new(), tries: 1 });
        ensure!(!exam.jobs.contains(&code), "that job is already in the exam");
        ensure!(exam.jobs.len() < MOST_EXAM_JOBS, "an exam holds at most {MOST_EXAM_JOBS} jobs");
        exam.jobs.push(code);
        parts.saves.edit(Edit::Exam { section, exam: Some(exam) })?;
        Ok(())
    }

    fn send(&mut self, errand: Errand, parts: &Parts, now: Duration) {
        let (data, catalog) = (parts.data.clone(), errands::catalog(&parts.pack));
        let (saves, languages) = (parts.saves.handle(), Languages::of(&parts.pack));
        let sync = parts.sync.as_ref().map(records::xapi::Sync::config);
        let link = parts.installation.link.clone();
        self.errand_page = Some(errand.page());
        self.errand_uses_stick = errand.may_use_a_stick();
        let work =
            move |progress| errand.run(&Runner { data, saves, sync, link, progress }, catalog, languages);
        self.errand = Some(Task::start(parts.saves.handle(), now, work));
        self.outcome = None;
    }

    /// Takes in finished work, and lists the sticks again if they or the page have changed.
    pub fn refresh_page(&mut self, lobby: Lobby, parts: &Parts, now: Duration) {
        self.poll(parts, now);
        match lobby {
            Lobby::Instructor(Page::MakeJob(id) | Page::JobFaults(id)) => {
                self.job_maker.get_or_insert_with(|| JobMaker::start(id, parts, now)).poll(now)
            }
            _ => self.job_maker = None,
        }
        if matches!(
            lobby,
            Lobby::Instructor(Page::Home | Page::Behind | Page::Stuck | Page::Reteach | Page::Lesson(_))
        ) {
            self.refresh_overview(parts);
        }
        if lobby != Lobby::Instructor(Page::Outcome) {
            self.outcome = None;
        }
        let sticks = parts.updater.as_ref().map(|updater| updater.sticks()).unwrap_or_default();
        let now_for = Some((lobby, sticks.clone()));
        if self.listed_for == now_for {
            return;
        }
        let start = |wanted| Task::start(parts.saves.handle(), now, move |_| search(lobby, &sticks, wanted));
        self.listing = Listing::default();
        self.search = extensions(lobby).map(start);
        self.clock = parts.installation.now().datetime();
        self.listed_for = now_for;
        if lobby == Lobby::Instructor(Page::Wifi) {
            self.suggest_wifi(parts);
        }
    }

    /// It reads every attempt of the class, which is too much for every touch.
    fn refresh_overview(&mut self, parts: &Parts) {
        let (roll, now) = (parts.saves.roll(), parts.saves.now());
        let now_for = Some((roll.revision(), self.section.clone(), now.unix_ms / 60_000));
        if self.overview_for != now_for {
            self.overview = roll.course(roll.term(), now).overview(&roll.class(self.section.as_deref()));
            self.overview_for = now_for;
        }
    }

    /// Starts the form from the network that the kiosk has, or from its time zone's country.
    fn suggest_wifi(&mut self, parts: &Parts) {
        if self.form.country().is_some() {
            return;
        }
        if let Some(wifi) = parts.installation.wifi.clone() {
            self.form.fill(Field::Country, wifi.country.code().into());
            self.form.fill(Field::Network, wifi.name);
            self.form.fill(Field::Password, wifi.password);
        } else if parts.installation.settings.time_zone.is_some() {
            self.form
                .fill(Field::Country, zones::country(&parts.installation.zone).unwrap_or_default().into());
        }
    }
}

/// Those of the files that a page lists, if it lists any.
fn extensions(lobby: Lobby) -> Option<&'static [&'static str]> {
    match lobby {
        Lobby::Instructor(Page::Rosters | Page::Course(CoursePage::Files)) => {
            Some(errands::ROSTER_EXTENSIONS)
        }
        Lobby::Instructor(Page::Backups) => Some(errands::BACKUP_EXTENSIONS),
        Lobby::Instructor(Page::Content) => Some(packs::PACK_EXTENSIONS),
        Lobby::Instructor(Page::Keys) => Some(errands::keys::EXTENSIONS),
        Lobby::Instructor(Page::Certificates) => Some(&["pem", "crt", "cer"]),
        _ => None,
    }
}

fn search(lobby: Lobby, sticks: &[Stick], extensions: &[&str]) -> Listing {
    let mut all = Listing::default();
    for stick in sticks {
        let Listing { files, faults } = stick.files(extensions);
        all.files.extend(files);
        all.faults.extend(faults);
    }
    if matches!(lobby, Lobby::Instructor(Page::Rosters | Page::Course(CoursePage::Files))) {
        all.files.retain(|file| errands::may_be_roster(file));
    }
    all
}

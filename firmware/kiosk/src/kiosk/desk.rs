//! The instructor's desk. It exists only from a right PIN until the instructor leaves.

use std::path::PathBuf;

use board::stick::Stick;
use jiff::civil::DateTime;
use records::{Edit, Pending};

use super::Kiosk;
use crate::lobby::{Lobby, Page};
use crate::office::{self, Errand};

/// What an errand has to say, or why it failed.
type Outcome = Result<Vec<String>, String>;

#[derive(Default)]
pub struct Desk {
    /// None is the whole roster.
    pub section: Option<String>,
    /// The files on the sticks that the page at hand can use.
    pub files: Vec<PathBuf>,
    /// The date and time being set.
    pub clock: DateTime,
    /// None while an errand is at work.
    pub outcome: Option<Outcome>,
    errand: Option<Pending<Outcome>>,
    listing: Option<Pending<Vec<PathBuf>>>,
    listed_for: Option<(Lobby, Vec<Stick>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DeskIntent {
    Edit(Edit),
    /// Puts everyone who is in no section into this one.
    Gather(String),
    AddExamJob(content::Tier),
    ChooseSection(Option<String>),
    Errand(Errand),
    Install,
    RollBack,
    TurnClock(DateTime),
}

impl Desk {
    pub fn is_busy(&self) -> bool {
        self.errand.is_some()
    }

    pub fn is_reading_sticks(&self) -> bool {
        self.listing.is_some()
    }
}

impl Kiosk {
    pub(super) fn act_at_desk(&mut self, intent: DeskIntent) {
        let (Some(desk), updater) = (&mut self.desk, self.parts.updater.iter()) else { return };
        match intent {
            DeskIntent::Edit(edit) => {
                if matches!(edit, Edit::Erase(_)) {
                    self.lobby = Lobby::Desk(Page::Students);
                }
                if let Err(cause) = self.parts.saves.edit(edit) {
                    self.flash = Some((cause.to_string(), self.now));
                }
            }
            DeskIntent::Gather(section) => {
                desk.section = Some(section.clone());
                for profile in self.parts.saves.lab().class(None).iter().filter(|it| it.sections.is_empty()) {
                    let join = Edit::Section { student: profile.id, section: section.clone(), member: true };
                    self.act_at_desk(DeskIntent::Edit(join));
                }
            }
            DeskIntent::AddExamJob(tier) => self.add_any_exam_job(tier),
            DeskIntent::ChooseSection(section) => {
                desk.section = section;
                if self.lobby == Lobby::Desk(Page::Sections) {
                    self.lobby = Lobby::Desk(Page::Home);
                }
            }
            DeskIntent::Errand(errand) => {
                let (data, catalog) = (self.parts.data.clone(), office::catalog(&self.parts.pack));
                let work = move |store: &mut records::Store| {
                    Ok(office::run(errand, &data, &catalog, store).map_err(|cause| format!("{cause:#}")))
                };
                (desk.errand, desk.outcome) = (Some(self.parts.saves.run(work)), None);
                self.lobby = Lobby::Desk(Page::Outcome);
            }
            DeskIntent::Install => updater.for_each(|updater| updater.install()),
            DeskIntent::RollBack => updater.for_each(|updater| updater.roll_back()),
            DeskIntent::TurnClock(clock) => desk.clock = clock,
        }
    }

    pub(super) fn tend_desk(&mut self) {
        let Some(desk) = &mut self.desk else { return };
        if let Some(outcome) = desk.errand.as_ref().and_then(Pending::poll) {
            (desk.errand, desk.outcome) =
                (None, Some(outcome.unwrap_or_else(|cause| Err(cause.to_string()))));
        }
        if let Some(files) = desk.listing.as_ref().and_then(Pending::poll) {
            (desk.listing, desk.files) = (None, files.unwrap_or_default());
        }
        let sticks = self.parts.updater.as_ref().map(|updater| updater.sticks()).unwrap_or_default();
        let now_for = Some((self.lobby, sticks.clone()));
        if desk.listed_for == now_for {
            return;
        }
        let extensions: &[&str] = match self.lobby {
            Lobby::Desk(Page::Rosters) => office::ROSTER_EXTENSIONS,
            Lobby::Desk(Page::Backups) => office::BACKUP_EXTENSIONS,
            _ => &[],
        };
        // A slow stick would freeze the screen, and in the end set off the watchdog.
        let list = move |_: &mut records::Store| {
            Ok(sticks.iter().flat_map(|stick| stick.files(extensions).unwrap_or_default()).collect())
        };
        desk.files.clear();
        desk.listing = (!extensions.is_empty()).then(|| self.parts.saves.run(list));
        (desk.clock, desk.listed_for) = (jiff::ZonedDateTime::now().datetime(), now_for);
    }
}

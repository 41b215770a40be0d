//! The instructor's desk. It exists only from a right PIN until the instructor leaves.

use std::time::Duration;

use board::stick::{Listing, Stick};
use jiff::civil::DateTime;
use records::Edit;

use super::Kiosk;
use crate::instructor::errands::{self, Errand, Office, Outcome};
use crate::instructor::task::Task;
use crate::model::lobby::{Lobby, Page};
use crate::packs;

#[derive(Default)]
pub struct Desk {
    /// None is the whole roster.
    pub section: Option<String>,
    /// The files on the sticks that the page at hand can use.
    pub listing: Listing,
    /// The date and time being set.
    pub clock: DateTime,
    /// None while an errand is at work.
    pub outcome: Option<Outcome>,
    pub errand: Option<Task<Outcome>>,
    pub search: Option<Task<Listing>>,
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
    }

    fn poll(&mut self, now: Duration) {
        if let Some(outcome) = self.errand.as_mut().and_then(|errand| errand.poll(now)) {
            self.errand = None;
            self.outcome = Some(outcome);
        }
        if let Some(listing) = self.search.as_mut().and_then(|search| search.poll(now)) {
            self.search = None;
            self.listing = listing;
        }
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
                let (data, catalog) = (self.parts.data.clone(), errands::catalog(&self.parts.pack));
                let saves = self.parts.saves.handle();
                let sync = self.parts.sync.as_ref().map(records::xapi::Sync::config);
                let work = move |progress| errand.run(&Office { data, saves, sync, progress }, catalog);
                desk.errand = Some(Task::start(self.parts.saves.handle(), self.now, work));
                desk.outcome = None;
                self.lobby = Lobby::Desk(Page::Outcome);
            }
            DeskIntent::Install => updater.for_each(|updater| updater.install()),
            DeskIntent::RollBack => updater.for_each(|updater| updater.roll_back()),
            DeskIntent::TurnClock(clock) => desk.clock = clock,
        }
    }

    pub(super) fn tend_desk(&mut self) {
        let Some(desk) = &mut self.desk else { return };
        desk.poll(self.now);
        if self.lobby != Lobby::Desk(Page::Outcome) {
            desk.outcome = None;
        }
        let sticks = self.parts.updater.as_ref().map(|updater| updater.sticks()).unwrap_or_default();
        let now_for = Some((self.lobby, sticks.clone()));
        if desk.listed_for == now_for {
            return;
        }
        let lobby = self.lobby;
        let is_wanted = matches!(lobby, Lobby::Desk(Page::Rosters | Page::Backups | Page::Content));
        let start = || Task::start(self.parts.saves.handle(), self.now, move |_| search(lobby, &sticks));
        desk.listing = Listing::default();
        desk.search = is_wanted.then(start);
        desk.clock = jiff::ZonedDateTime::now().datetime();
        desk.listed_for = now_for;
    }
}

fn search(lobby: Lobby, sticks: &[Stick]) -> Listing {
    let extensions = match lobby {
        Lobby::Desk(Page::Rosters) => errands::ROSTER_EXTENSIONS,
        Lobby::Desk(Page::Backups) => errands::BACKUP_EXTENSIONS,
        _ => packs::PACK_EXTENSIONS,
    };
    let mut all = Listing::default();
    for stick in sticks {
        let Listing { files, faults } = stick.files(extensions);
        all.files.extend(files);
        all.faults.extend(faults);
    }
    if lobby == Lobby::Desk(Page::Rosters) {
        all.files.retain(|file| errands::may_be_roster(file));
    }
    all
}

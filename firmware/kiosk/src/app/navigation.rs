//! Where the kiosk is outside a job, what is being typed there, and what the last screen offered.

use std::time::Duration;

use content::Game;
use game::Route;
use ui::screens::Screen;
use words::Finding;

use crate::model::entry::Entry;
use crate::model::folds::Folds;
use crate::model::intent::Intent;
use crate::model::job::{Job, Origin, Purpose};
use crate::model::lobby::Lobby;
use crate::model::overlay::Pane;
use crate::screens::status::Refusal;
use crate::screens::{Context, Shown};

pub struct Navigation {
    /// During a job, where leaving it leads.
    lobby: Lobby,
    /// The game chosen on the home screen.
    game: Game,
    /// It lies over the lobby.
    entry: Option<Entry>,
    pub pane: Option<Pane>,
    /// In place of the student's language, until the screen changes.
    pub shows_english: bool,
    pub folds: Folds,
    refusal: Option<Refusal>,
    shown: Shown,
    /// The tip, step or page showing. Each screen starts at its first.
    page: usize,
    /// What each key on the screen does.
    offers: Vec<Intent>,
    redraw_at: Option<Duration>,
}

impl Navigation {
    pub fn new() -> Self {
        Self {
            lobby: Lobby::Menu,
            game: Game::CircuitBreaker,
            entry: None,
            pane: None,
            shows_english: false,
            folds: Folds::default(),
            refusal: None,
            shown: Shown { screen: Screen::Menu, name: "menu" },
            page: 0,
            offers: Vec::new(),
            redraw_at: None,
        }
    }

    pub fn lobby(&self) -> Lobby {
        self.lobby
    }

    /// Anything being typed stays over it.
    pub fn go_to(&mut self, lobby: Lobby) {
        self.lobby = lobby;
    }

    /// Drops anything being typed.
    pub fn open(&mut self, lobby: Lobby) {
        self.lobby = lobby;
        self.entry = None;
    }

    /// For whoever is next at the kiosk.
    pub fn start_over(&mut self, lobby: Lobby) {
        self.open(lobby);
        self.pane = None;
        self.game = Game::CircuitBreaker;
    }

    /// Makes leaving this job lead to the list that it is on.
    pub fn enter(&mut self, job: &Job) {
        if job.origin == Origin::Sandbox {
            return;
        }
        self.game = job.run.level().game;
        if let Origin::Assigned(id) | Origin::Exam(id) = job.origin {
            self.lobby = Lobby::Assignment(id);
            return;
        }
        self.lobby = match (job.purpose, self.lobby) {
            _ if job.run.route() == Route::Field => Lobby::FieldCalls,
            (Purpose::Practice, Lobby::Practice { tab }) => Lobby::Practice { tab },
            (Purpose::Practice, _) => Lobby::Practice { tab: None },
            (Purpose::Campaign | Purpose::Preview, _) => Lobby::Levels { tab: None },
        };
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn choose_game(&mut self, game: Game) {
        self.game = game;
    }

    pub fn choose_tab(&mut self, chosen: usize) {
        if let Lobby::Levels { tab } | Lobby::Practice { tab } = &mut self.lobby {
            *tab = Some(chosen);
        }
    }

    pub fn entry(&self) -> Option<&Entry> {
        self.entry.as_ref()
    }

    pub fn entry_mut(&mut self) -> Option<&mut Entry> {
        self.entry.as_mut()
    }

    pub fn open_entry(&mut self, entry: Entry) {
        self.entry = Some(entry);
    }

    pub fn close_entry(&mut self) -> Option<Entry> {
        self.entry.take()
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    pub fn refuse(&mut self, reason: Finding, now: Duration) {
        self.refusal = Some(Refusal { reason, since: now });
    }

    pub fn clear_refusal(&mut self) {
        self.refusal = None;
    }

    pub fn shown(&self) -> Shown {
        self.shown
    }

    /// A new screen starts at its first page.
    pub fn change_screen(&mut self, shown: Shown) {
        self.shown = shown;
        self.page = 0;
        self.shows_english = false;
        self.folds.open = None;
    }

    pub fn page(&self) -> usize {
        self.page
    }

    /// The presenter brings the page back into range.
    pub fn turn(&mut self, by: i32) {
        self.page = self.page.saturating_add_signed(by as isize);
    }

    /// Keeps what a presenter has handed back.
    pub fn presented(&mut self, context: Context<'_>) {
        self.page = context.page;
        self.offers = context.offers;
        self.folds = context.folds;
        self.redraw_at = context.redraw_at;
    }

    pub fn offer(&self, place: usize) -> Option<Intent> {
        self.offers.get(place).cloned()
    }

    pub fn redraw_at(&self) -> Option<Duration> {
        self.redraw_at
    }
}

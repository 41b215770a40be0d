//! The application. A host makes a [`Kiosk`], calls [`Kiosk::step`] for each [`Input`] and at each
//! [`Kiosk::next_deadline`], and draws its display after either.
//!
//! The session, the navigation and the presence each own their state, and none knows another. `Kiosk` only
//! passes news between them: `step` takes an input, `act` carries out an intent, and `present` fills the screen.

mod act;
mod ahead;
mod answers;
mod badge;
mod desk_answers;
mod exam;
mod faceplate;
mod input;
mod jobs;
mod last_press;
mod navigation;
mod preferences;
mod presence;
mod present;
mod read_aloud;
mod sandbox;
mod sandbox_stick;
mod session;
mod step;

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::Result;
use board::touch::{Contact, Recogniser, Touch};
use content::{Level, TerminalName};
use game::Run;
use records::Preference;
use ui::screens::Screen;
use ui::workspace::Cursor;
use ui::{Display, Item, Role};

use self::badge::BadgeReader;
use self::faceplate::FaceplateLink;
pub use self::input::Input;
use self::last_press::LastPress;
use self::navigation::Navigation;
use self::presence::Presence;
use self::read_aloud::Narrator;
use self::session::Session;
use crate::model::folds::Folds;
use crate::model::intent::{Intent, Outbox};
use crate::model::job::Job;
use crate::model::lobby::Lobby;
use crate::model::magnifier::Magnifier;
use crate::model::parts::Parts;
use crate::player::Playable;
use crate::screens;

pub struct Kiosk {
    pub display: Display,
    pub parts: Parts,
    session: Session,
    navigation: Navigation,
    presence: Presence,
    magnifier: Magnifier,
    narrator: Narrator,
    faceplate: FaceplateLink,
    badge_reader: BadgeReader,
    gestures: Recogniser,
    last_press: LastPress,
    intents: Receiver<Intent>,
    /// How many made jobs the records had when the content last took them in.
    made_jobs: usize,
    now: Duration,
}

impl Kiosk {
    pub fn new(mut parts: Parts) -> Result<Self> {
        if let Some(written) = parts.defaults.language() {
            parts.defaults.set(Preference::Language(parts.languages.understand(written)?));
        }
        let display = Display::new(parts.size, parts.pack.art.clone())?;
        let (sender, intents) = mpsc::channel();
        screens::connect(display.app(), &Outbox(sender));
        let mut kiosk = Self {
            display,
            parts,
            session: Session::guest(),
            navigation: Navigation::new(),
            presence: Presence::new(),
            magnifier: Magnifier::default(),
            narrator: Narrator::default(),
            faceplate: FaceplateLink::default(),
            badge_reader: BadgeReader::default(),
            gestures: Recogniser::default(),
            last_press: LastPress::default(),
            intents,
            made_jobs: 0,
            now: Duration::ZERO,
        };
        kiosk.set_volume();
        kiosk.sign_out();
        if !kiosk.parts.demonstrating && !kiosk.parts.installation.setup_problems.is_empty() {
            kiosk.navigation.go_to(Lobby::SetupProblems);
        }
        kiosk.present();
        Ok(kiosk)
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn job(&self) -> Option<&Job> {
        self.session.job()
    }

    pub fn run(&self) -> Option<&Run> {
        self.job().map(|job| &job.run)
    }

    pub fn screen(&self) -> Screen {
        self.navigation.shown().screen
    }

    /// As scripts know it.
    pub fn screen_name(&self) -> &'static str {
        if self.presence.invites_a_touch() { "attract" } else { self.navigation.shown().name }
    }

    pub fn is_typing(&self) -> bool {
        self.screen() == Screen::Entry
    }

    pub fn is_attracting(&self) -> bool {
        self.presence.is_attracting()
    }

    /// The terminals on the posts, from 1.
    pub fn posts(&self) -> Vec<TerminalName> {
        self.session.posts(&self.parts)
    }

    pub fn items(&self) -> Vec<Item> {
        if self.presence.invites_a_touch() {
            let (id, label) = ("start".into(), words::finding!("screen-touch-to-play").to_string());
            let area = self.display.logical_size().to_rect();
            return vec![Item { id, label, role: Role::Button, area, enabled: true, selected: false }];
        }
        let on_canvas = self.job().and_then(|job| job.canvas_items(self.screen()));
        self.display.items(self.magnifier.in_view(on_canvas.unwrap_or_default()))
    }

    /// How much the magnifier can enlarge the canvas on the screen.
    pub fn magnification(&self) -> f64 {
        self.magnifier.lens.map_or(1.0, |lens| lens.power)
    }

    pub fn cursor(&self) -> Cursor {
        match (self.screen(), self.job().and_then(|job| job.workspace.as_ref())) {
            (Screen::Circuit, Some(workspace)) => workspace.canvas.cursor(),
            _ => Cursor::default(),
        }
    }

    /// When the next step is due if no input comes first. None on a still screen.
    pub fn next_deadline(&self) -> Option<Duration> {
        let deadlines = [
            self.run().and_then(Run::next_deadline),
            self.navigation.redraw_at(),
            self.idle_deadline(),
            self.speech_deadline(),
        ];
        deadlines.into_iter().flatten().min()
    }

    /// A script's next press is deliberate, however soon it comes after the last.
    pub fn expect_deliberate_press(&mut self) {
        self.last_press = LastPress::default();
    }

    /// Waits for the workers, so that a script does not race them.
    pub fn settle(&mut self) {
        if let Some(updater) = &self.parts.updater {
            updater.settle();
        }
        if let Some(instructor) = self.session.instructor_mut() {
            // A stick that the updater has just found may need listing.
            instructor.refresh_page(self.navigation.lobby(), &self.parts, self.now);
            instructor.settle();
        }
        self.follow_stick();
        self.session.stick.settle();
        self.finish_routing();
        self.parts.saves.refresh();
        self.parts.saves.flush();
        while self.parts.sync.as_ref().is_some_and(|sync| sync.status().busy) {
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Playable for Kiosk {
    fn finish_routing(&mut self) {
        let Some(job) = self.session.job_mut() else { return };
        let trainer = job.workspace.as_mut().map(|workspace| &mut workspace.canvas);
        for canvas in trainer.into_iter().chain(&mut job.stagecraft.board) {
            canvas.finish_routing();
        }
    }

    fn display(&self) -> &Display {
        &self.display
    }

    fn save_png(&mut self, file: &std::path::Path) -> Result<()> {
        Ok(self.display.save_png(file)?)
    }

    fn screen(&self) -> Screen {
        self.screen()
    }

    fn screen_name(&self) -> &'static str {
        self.screen_name()
    }

    fn job(&self) -> Option<&Job> {
        self.job()
    }

    fn items(&self) -> Vec<Item> {
        self.items()
    }

    fn folds(&self) -> &Folds {
        &self.navigation.folds
    }

    fn touch(&mut self, touch: Touch) {
        if touch.contact == Contact::Down {
            self.expect_deliberate_press();
        }
        self.step(self.now, Input::Touch(touch));
    }

    fn start(&mut self, level: Level) -> Result<()> {
        self.start(level, None)
    }
}

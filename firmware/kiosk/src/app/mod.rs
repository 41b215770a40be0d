//! The step function. A finger, a mouse, the breaker handle and a script all arrive here as an
//! [`Input`] with the time; the rules answer, effects are carried out, and the screen is updated.

mod answers;
mod desk;
mod faceplate;
mod field_calls;
mod idle;
mod intents;
mod jobs;
mod present;
mod session;
mod updates;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::Result;
use board::speaker::{Cue, Speaker};
use board::touch::{Contact, Gesture, Recogniser, Touch};
use content::{Game, LevelId, Pack};
use game::{Event, Run};
use records::{Saves, Student, StudentSettings};
use ui::screens::{PointerPhase, Screen};
use ui::workspace::{Canvas, Cursor};
use ui::{Display, Item, PixelSize, Point, Role, Vec2};

pub use self::desk::{Desk, DeskIntent};
use self::field_calls::SealedJob;
use self::idle::Presence;
pub use self::idle::WARNING;
pub use self::updates::Edition;
use crate::hardware::Hardware;
use crate::model::entry::{Entry, Keystroke};
use crate::model::intent::{Intent, Lobby, Outbox};
use crate::model::job::Job;
use crate::packs::Updater;
use crate::screens::{self, Geometry, Shown};

/// Positions are in the display's pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Tick,
    Touch(Touch),
    /// A mouse with no button down.
    Hover((f64, f64)),
    Wheel {
        at: (f64, f64),
        factor: f64,
    },
    Resize(PixelSize),
    /// The touchscreen lost track of this finger.
    FingerLost(u64),
    Board(board::faceplate::Event),
    /// From a keyboard or a badge reader.
    Key(Keystroke),
}

impl Input {
    /// Whether it takes a person to make it.
    pub fn is_someone(&self) -> bool {
        use board::faceplate::Event::{Dial, Handle, Lead};
        matches!(self, Self::Touch(_) | Self::Key(_) | Self::Board(Handle { .. } | Lead(..) | Dial(_)))
    }
}

pub struct Parts {
    pub pack: Pack,
    pub edition: Edition,
    pub updater: Option<Updater>,
    pub data: PathBuf,
    pub saves: Saves,
    pub sync: Option<records::xapi::Sync>,
    pub speaker: Speaker,
    pub hardware: Hardware,
    /// What is wrong with the records or the board's settings, if anything.
    pub notice: String,
    pub size: PixelSize,
    pub seed: u64,
    /// Every level is open, and nothing is kept.
    pub demonstrating: bool,
}

pub struct Kiosk {
    pub display: Display,
    pub parts: Parts,
    intents: Receiver<Intent>,
    gestures: Recogniser,
    student: Student,
    desk: Option<Desk>,
    entry: Option<Entry>,
    /// What a badge reader has typed so far, and when it last did.
    badge: (String, Duration),
    /// Why something was just refused, and when.
    flash: Option<(String, Duration)>,
    presence: Presence,
    /// There was a class when the job began.
    is_shared: bool,
    /// The attract screen's player is making the touches.
    is_puppet: bool,
    /// Fingers that came down to stop a demonstration, and must do nothing else.
    waking: Vec<u64>,
    /// The game chosen on the home screen.
    game: Game,
    /// The pool items of the last race begun.
    dealt: Vec<LevelId>,
    lobby: Lobby,
    shown: Shown,
    /// What each key on the screen does.
    offers: Vec<Intent>,
    job: Option<Job>,
    sealed: Option<SealedJob>,
    /// The tip, step or page showing. Each screen starts at its first.
    page: usize,
    /// Whether the meter could be used after the last step.
    was_probing: bool,
    now: Duration,
    redraw_at: Option<Duration>,
}

impl Kiosk {
    pub fn new(parts: Parts) -> Result<Self> {
        let display = Display::new(parts.size, parts.pack.art.clone())?;
        let (sender, intents) = mpsc::channel();
        screens::connect(display.app(), &Outbox(sender));
        let mut kiosk = Self {
            display,
            parts,
            intents,
            gestures: Recogniser::default(),
            student: Student::Guest,
            desk: None,
            entry: None,
            badge: Default::default(),
            flash: None,
            presence: Presence::Here { last_seen: Duration::ZERO },
            is_shared: false,
            is_puppet: false,
            waking: Vec::new(),
            game: Game::CircuitBreaker,
            dealt: Vec::new(),
            lobby: Lobby::Menu,
            shown: screens::lobby_screen(Lobby::Menu),
            offers: Vec::new(),
            job: None,
            sealed: None,
            page: 0,
            was_probing: false,
            now: Duration::ZERO,
            redraw_at: None,
        };
        kiosk.set_levels();
        kiosk.sign_out();
        kiosk.present();
        Ok(kiosk)
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn run(&self) -> Option<&Run> {
        self.job.as_ref().map(|job| &job.run)
    }

    pub fn screen(&self) -> Screen {
        self.shown.screen
    }

    /// As scripts know it.
    pub fn screen_name(&self) -> &'static str {
        if self.is_attracting() && !self.is_puppet { "attract" } else { self.shown.name }
    }

    pub fn is_typing(&self) -> bool {
        self.screen() == Screen::Entry
    }

    fn student_settings(&self) -> StudentSettings {
        let settings = self.parts.saves.lab().student_settings(self.student);
        StudentSettings { all_unlocked: settings.all_unlocked || self.parts.demonstrating, ..settings }
    }

    pub fn job(&self) -> Option<&Job> {
        self.job.as_ref()
    }

    fn canvas(&self) -> Option<&Canvas> {
        Some(&self.job.as_ref()?.workspace.as_ref()?.canvas).filter(|_| self.screen() == Screen::Circuit)
    }

    fn canvas_mut(&mut self) -> Option<&mut Canvas> {
        self.canvas()?;
        Some(&mut self.job.as_mut()?.workspace.as_mut()?.canvas)
    }

    pub fn items(&self) -> Vec<Item> {
        if self.is_attracting() && !self.is_puppet {
            let (id, label, area) =
                ("start".into(), "Touch to play".into(), self.display.logical_size().to_rect());
            return vec![Item { id, label, role: Role::Button, area, enabled: true, selected: false }];
        }
        let on_canvas = self.job.as_ref().and_then(|job| match self.screen() {
            Screen::Walk => Some(job.stagecraft.site.as_ref()?.items()),
            Screen::Playfield => Some(job.stagecraft.playfield.as_ref()?.items(&job.run.play().game)),
            _ => self.canvas().map(Canvas::items),
        });
        self.display.items(on_canvas.unwrap_or_default())
    }

    pub fn cursor(&self) -> Cursor {
        self.canvas().map(Canvas::cursor).unwrap_or_default()
    }

    /// When the next step is due if no input comes first. None on a still screen.
    pub fn next_deadline(&self) -> Option<Duration> {
        self.run()
            .and_then(Run::next_deadline)
            .into_iter()
            .chain(self.redraw_at)
            .chain(self.idle_deadline())
            .min()
    }

    /// Waits for the workers, so that a script does not race them.
    pub fn settle(&mut self) {
        self.parts.updater.iter().for_each(Updater::settle);
        // A stick that the updater has just found may need listing.
        self.tend_desk();
        if let Some(desk) = &mut self.desk {
            desk.settle();
        }
        self.parts.saves.refresh();
        self.parts.saves.flush();
        while self.parts.sync.as_ref().is_some_and(|sync| sync.status().busy) {
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    pub fn step(&mut self, now: Duration, input: Input) {
        self.now = now;
        self.update(Event::Tick);
        self.walk_on();
        self.unseal_exam();
        self.parts.hardware.handle_ignored = self.parts.saves.settings().screen_breaker;
        let input = if self.is_puppet { input } else { self.admit(input) };
        match input {
            Input::Tick => {}
            Input::Key(key) => self.hear_key(key),
            Input::Touch(touch) => {
                self.gestures.feed(now, touch).into_iter().for_each(|gesture| self.gesture(gesture))
            }
            Input::Hover(at) => self.gesture(Gesture::Pointer(Contact::Move, at)),
            Input::Wheel { at, factor } => {
                self.gesture(Gesture::Pinch { center: at, factor, slide: (0.0, 0.0) })
            }
            Input::Resize(size) => self.display.resize(size),
            Input::FingerLost(finger) => {
                self.gestures.lose(finger).into_iter().for_each(|it| self.gesture(it))
            }
            Input::Board(event) => self.hear(&event),
        }
        if !self.is_attracting() {
            self.keep_faceplate_in_step();
        }
        self.present();
    }

    /// Notes that somebody is here. The touch that stops a demonstration does nothing else.
    fn admit(&mut self, input: Input) -> Input {
        self.mind_the_time();
        let stopped_it = input.is_someone() && self.notice_someone();
        match input {
            Input::Touch(Touch { finger, contact, .. }) if stopped_it || self.waking.contains(&finger) => {
                self.waking.retain(|&other| other != finger);
                self.waking.extend((contact != Contact::Up).then_some(finger));
                Input::Tick
            }
            Input::Hover(_) | Input::Wheel { .. } if self.is_attracting() => Input::Tick,
            input => input,
        }
    }

    fn gesture(&mut self, gesture: Gesture) {
        let scale = self.display.scale();
        let logical = |(x, y): (f64, f64)| Point::new(x / scale, y / scale);
        match gesture {
            Gesture::Pointer(Contact::Down, at) => self.display.pointer(PointerPhase::Press, logical(at)),
            Gesture::Pointer(Contact::Move, at) => self.display.pointer(PointerPhase::Move, logical(at)),
            Gesture::Pointer(Contact::Up, at) => self.display.pointer(PointerPhase::Release, logical(at)),
            Gesture::Cancel => self.display.pointer(PointerPhase::Cancel, Point::ZERO),
            Gesture::Pinch { center, factor, slide } => {
                let area = Geometry::of(&self.display).canvas;
                if let Some(canvas) = self.canvas_mut().filter(|_| area.contains(logical(center))) {
                    canvas.pinch(
                        logical(center) - area.origin().to_vec2(),
                        factor,
                        Vec2::from(slide) / scale,
                    );
                }
            }
        }
        while let Ok(intent) = self.intents.try_recv() {
            if !matches!(intent, Intent::Canvas(..)) {
                self.parts.speaker.play(Cue::Tap);
            }
            self.act(intent);
        }
    }
}

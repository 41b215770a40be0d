//! The step function. A finger, a mouse, the breaker handle and a script all arrive here as an
//! [`Input`] with the time; the rules answer, effects are carried out, and the screen is updated.

mod faceplate;
mod intents;

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, Result};
use board::speaker::{Cue, Speaker};
use board::touch::{Contact, Gesture, Recogniser, Touch};
use content::{Level, Pack};
use game::{Effect, Event, Run, Setup, Stage};
use records::{Saves, Student};
use ui::screens::{PointerPhase, Screen};
use ui::workspace::{Canvas, Cursor};
use ui::{Display, Item, PixelSize, Point, Vec2};

use crate::attempt;
use crate::hardware::Hardware;
use crate::intent::{Intent, Lobby, Outbox};
use crate::job::{BlueprintPanel, Job, Purpose};
use crate::presenters::{self, Context as View, Geometry};

const STUDENT: Student = Student::Guest;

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
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    FingerLost(u64),
    Board(board::faceplate::Event),
}

pub struct Parts {
    pub pack: Pack,
    pub saves: Saves,
    pub speaker: Speaker,
    pub hardware: Hardware,
    /// What is wrong with the data folder, if anything.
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
    lobby: Lobby,
    job: Option<Job>,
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
        presenters::connect(display.app(), &Outbox(sender));
        let mut kiosk = Self {
            display,
            parts,
            intents,
            gestures: Recogniser::default(),
            lobby: Lobby::Menu,
            job: None,
            page: 0,
            was_probing: false,
            now: Duration::ZERO,
            redraw_at: None,
        };
        kiosk.set_levels();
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
        self.display.app().get_screen()
    }

    fn canvas(&self) -> Option<&Canvas> {
        Some(&self.job.as_ref()?.workspace.as_ref()?.canvas).filter(|_| self.screen() == Screen::Circuit)
    }

    fn canvas_mut(&mut self) -> Option<&mut Canvas> {
        self.canvas()?;
        Some(&mut self.job.as_mut()?.workspace.as_mut()?.canvas)
    }

    pub fn items(&self) -> Vec<Item> {
        self.display.items(self.canvas().map(Canvas::items).unwrap_or_default())
    }

    pub fn cursor(&self) -> Cursor {
        self.canvas().map(Canvas::cursor).unwrap_or_default()
    }

    /// When the next step is due if no input comes first. None on a still screen.
    pub fn next_deadline(&self) -> Option<Duration> {
        self.run().and_then(Run::next_deadline).into_iter().chain(self.redraw_at).min()
    }

    pub fn step(&mut self, now: Duration, input: Input) {
        self.now = now;
        self.update(Event::Tick);
        match input {
            Input::Tick => {}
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
        self.keep_faceplate_in_step();
        self.present();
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

    pub fn start(&mut self, level: Level, start_in: Option<usize>) -> Result<()> {
        let purpose = match start_in {
            _ if level.practice => Purpose::Practice,
            Some(_) => Purpose::Preview,
            None => Purpose::Campaign,
        };
        let progress = self.parts.saves.progress(STUDENT);
        let unseen = level
            .challenge()
            .is_some_and(|challenge| !progress.has_seen(attempt::walkthrough_for(challenge.mode)));
        let seed = self.parts.seed;
        let setup = Setup {
            seed,
            handle_on: self.parts.hardware.handle_is_on(),
            offer_walkthrough: unseen && purpose == Purpose::Campaign,
            start_in,
        };
        let id = level.id.clone();
        let run = Run::new(level, setup, self.now).with_context(|| format!("level {id}"))?;
        if run.stage() == Stage::LevelIntro {
            self.parts.speaker.play(Cue::PhoneRing);
        }
        self.parts.seed = seed.wrapping_add(1);
        self.lobby = if purpose == Purpose::Practice { Lobby::Practice } else { Lobby::Levels { tab: None } };
        self.job = Some(Job::new(run, purpose));
        self.present();
        Ok(())
    }

    fn update(&mut self, event: Event) {
        let Some(job) = &mut self.job else { return };
        let saves = Some(&self.parts.saves).filter(|_| job.purpose == Purpose::Campaign);
        for effect in job.run.update(self.now, event) {
            match effect {
                Effect::Play(cue) => {
                    self.parts.speaker.play(sound_for(cue));
                    if cue == game::Cue::Trip && self.parts.hardware.handle_is_on() {
                        self.parts.hardware.faceplate.kick_coil();
                    }
                }
                Effect::WalkthroughSeen(mode) => {
                    saves.into_iter().for_each(|it| it.mark_seen(STUDENT, attempt::walkthrough_for(mode)))
                }
                Effect::Save => {
                    job.ticket = saves.map(|saves| saves.save_attempt(STUDENT, attempt::record(&job.run)))
                }
            }
        }
        // The blueprint is never read with the clock stopped.
        if !job.run.clock_is_running() {
            job.blueprint = BlueprintPanel::Closed;
        }
        // Practice has no report.
        self.job.take_if(|job| {
            matches!((job.run.stage(), job.purpose), (Stage::Menu, _) | (Stage::Results, Purpose::Practice))
        });
    }

    fn present(&mut self) {
        for notice in self.parts.saves.take_notices() {
            eprintln!("tradebench: {notice}");
            self.parts.notice = notice.to_string();
        }
        let screen = self.job.as_ref().map_or(presenters::lobby_screen(self.lobby), Job::screen);
        if screen != self.screen() {
            self.page = 0;
            // The canvas is unmounted with the screen, and would never hear its press end.
            self.canvas_mut()
                .into_iter()
                .for_each(|canvas| drop(canvas.pointer(PointerPhase::Cancel, Point::ZERO)));
            self.display.app().set_screen(screen);
        }
        let mut view = View {
            app: self.display.app(),
            pack: &self.parts.pack,
            saves: &self.parts.saves,
            hardware: &self.parts.hardware,
            student: STUDENT,
            demonstrating: self.parts.demonstrating,
            geometry: Geometry::of(&self.display),
            now: self.now,
            page: self.page,
            redraw_at: None,
        };
        presenters::show_status(&mut view);
        match &mut self.job {
            Some(job) => presenters::show_job(&mut view, job),
            None => presenters::show_lobby(&mut view, self.lobby, &self.parts.notice),
        }
        (self.page, self.redraw_at) = (view.page, view.redraw_at);
    }
}

fn sound_for(cue: game::Cue) -> Cue {
    match cue {
        game::Cue::PhoneRing => Cue::PhoneRing,
        game::Cue::CountdownTick => Cue::CountdownTick,
        game::Cue::CountdownGo => Cue::CountdownGo,
        game::Cue::Right => Cue::Right,
        game::Cue::Wrong => Cue::Wrong,
        game::Cue::WireClick => Cue::WireClick,
        game::Cue::WirePull => Cue::WirePull,
        game::Cue::BreakerSnap => Cue::BreakerSnap,
        game::Cue::Trip => Cue::Trip,
        game::Cue::PowerOn => Cue::PowerOn,
        game::Cue::ContinuityBeep => Cue::ContinuityBeep,
        game::Cue::TimeUp => Cue::TimeUp,
        game::Cue::JobDone => Cue::JobDone,
    }
}

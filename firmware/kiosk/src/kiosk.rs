//! The step function. A finger, a mouse, the breaker handle and a script all arrive here as an
//! [`Input`] with the time; the rules answer, effects are carried out, and the screen is updated.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, Result};
use board::speaker::{Cue, Speaker};
use board::touch::{Contact, Gesture, Recogniser, Touch};
use content::{Level, MeterFunction, Pack, TerminalName};
use game::bench::{BenchAction, Lead};
use game::{Effect, Event, Run, Setup, Stage};
use records::{Saves, Student};
use ui::screens::{PointerPhase, Screen};
use ui::workspace::{Canvas, Cursor};
use ui::{Display, Item, PixelSize, Point, Vec2};

use crate::intent::{Intent, Lobby, Outbox, SettingChange};
use crate::job::{self, BlueprintPanel, Job, Purpose};
use crate::presenters::{self, Campaign, Context as View, Geometry};
use crate::{attempt, library};

const STUDENT: Student = Student::Guest;
const VOLUME_STEP: i32 = 10;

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
    Handle {
        on: bool,
    },
    Lead(Lead, Option<TerminalName>),
    Dial(MeterFunction),
}

pub struct Parts {
    pub pack: Pack,
    pub saves: Saves,
    pub speaker: Speaker,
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
    handle_on: bool,
    /// What is wrong with the data folder, if anything.
    notice: String,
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
            handle_on: false,
            notice: String::new(),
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

    pub fn handle_is_on(&self) -> bool {
        self.handle_on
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
            Input::Handle { on } => {
                self.handle_on = on;
                // The student must see what the breaker does.
                self.job.iter_mut().for_each(|job| job.blueprint = BlueprintPanel::Closed);
                self.update(Event::Handle { on });
            }
            Input::Lead(lead, terminal) => self.update(BenchAction::PlaceLead(lead, terminal).into()),
            Input::Dial(function) => self.update(BenchAction::Dial(function).into()),
        }
        self.present();
    }

    fn gesture(&mut self, gesture: Gesture) {
        let scale = self.display.scale();
        let logical = |(x, y): (f64, f64)| Point::new(x / scale, y / scale);
        match gesture {
            Gesture::Pointer(Contact::Down, at) => self.display.pointer(PointerPhase::Press, logical(at)),
            Gesture::Pointer(Contact::Move, at) => self.display.pointer(PointerPhase::Move, logical(at)),
            Gesture::Pointer(Contact::Up, at) => {
                self.display.pointer(PointerPhase::Release, logical(at));
            }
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

    fn act(&mut self, intent: Intent) {
        match intent {
            Intent::Game(event) => self.update(event),
            Intent::Open(lobby) => self.lobby = lobby,
            Intent::Start(id) => self.start_by_id(&id),
            Intent::NextJob => {
                let progress = self.parts.saves.progress(STUDENT);
                let campaign = Campaign::new(&self.parts.pack, &progress, self.parts.demonstrating);
                if let Some(id) =
                    self.run().and_then(|run| campaign.after(run.level())).map(|next| next.id.to_string())
                {
                    self.start_by_id(&id);
                }
            }
            Intent::Turn(by) => self.page = self.page.saturating_add_signed(by as isize),
            Intent::CloseGuide if self.job.is_some() => self.update(Event::CloseWalkthrough),
            Intent::CloseGuide => self.lobby = Lobby::Menu,
            Intent::ToggleBlueprint => self.switch_panel(BlueprintPanel::Closed, BlueprintPanel::Drawing),
            Intent::ToggleLog => self.switch_panel(BlueprintPanel::Drawing, BlueprintPanel::Log),
            Intent::Canvas(phase, at) => {
                if let Some(act) = self.canvas_mut().and_then(|canvas| canvas.pointer(phase, at)) {
                    self.update(job::event_for(act));
                }
            }
            Intent::Zoom(steps) => self.canvas_mut().into_iter().for_each(|canvas| canvas.zoom(steps)),
            Intent::Change(change) => self.change(change),
        }
    }

    /// From `usual` to `other`, and from anywhere else back to `usual`.
    fn switch_panel(&mut self, usual: BlueprintPanel, other: BlueprintPanel) {
        self.job
            .iter_mut()
            .for_each(|job| job.blueprint = if job.blueprint == usual { other } else { usual });
    }

    fn change(&mut self, change: SettingChange) {
        let mut settings = self.parts.saves.settings();
        match change {
            SettingChange::Volume { steps } => {
                settings.volume = (i32::from(settings.volume) + steps * VOLUME_STEP).clamp(0, 100) as u8
            }
            SettingChange::Mute => settings.muted ^= true,
            SettingChange::Music => settings.music ^= true,
            SettingChange::ReducedMotion => settings.reduced_motion ^= true,
        }
        self.parts.saves.set_settings(settings);
        self.set_levels();
    }

    fn set_levels(&self) {
        let settings = self.parts.saves.settings();
        self.parts.speaker.set_levels(settings.volume, settings.muted, settings.music);
    }

    fn start_by_id(&mut self, id: &str) {
        let drill = library::drills(&self.parts.pack).into_iter().find(|drill| drill.id == id);
        let variant = drill.map(|mut drill| {
            drill.variants.swap_remove((self.parts.seed % drill.variants.len() as u64) as usize)
        });
        let level = variant.map_or_else(|| library::find(&self.parts.pack, &id.into()).cloned(), Ok);
        if let Err(error) = level.and_then(|level| self.start(level, None)) {
            (self.notice, self.lobby, self.job) = (format!("{error:#}"), Lobby::Menu, None);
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
            handle_on: self.handle_on,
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
                Effect::Play(cue) => self.parts.speaker.play(sound_for(cue)),
                Effect::WalkthroughSeen(mode) => {
                    saves.into_iter().for_each(|it| it.mark_seen(STUDENT, attempt::walkthrough_for(mode)))
                }
                Effect::Save => {
                    job.ticket = saves.map(|saves| saves.save_attempt(STUDENT, attempt::record(&job.run)))
                }
            }
        }
        if job.run.stage() != Stage::PhaseActive {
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
            self.notice = notice.to_string();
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
        let progress = || self.parts.saves.progress(STUDENT);
        let mut view = View {
            app: self.display.app(),
            pack: &self.parts.pack,
            saves: &self.parts.saves,
            progress: &progress,
            demonstrating: self.parts.demonstrating,
            geometry: Geometry::of(&self.display),
            now: self.now,
            page: self.page,
            redraw_at: None,
        };
        match &mut self.job {
            Some(job) => presenters::show_job(&mut view, job),
            None => presenters::show_lobby(&mut view, self.lobby, &self.notice),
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

//! `soak`: a seeded monkey at a scratch kiosk. It fails if a screen has no way out.

mod stick;

use std::collections::BTreeSet;
use std::io::{Write, stdout};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use board::faceplate::{Event, Lead, Post};
use board::touch::{Contact, Touch};
use records::{Edit, PinHolder, RosterRow, Saves};
use ui::{Item, Role};

use self::stick::Stick;
use super::memory::Memory;
use crate::app::{Input, Kiosk};
use crate::commands::options::Options;
use crate::hardware::DIAL;
use crate::hosts::chores::Chores;
use crate::instructor::errands;
use crate::model::entry::Keystroke;
use crate::model::library;
use crate::model::parts::Parts;
use crate::packs::{self, Updater};
use crate::player::{Pace, Playable, Player, target};

const PIN: &str = "2468";
const BADGES: [&str; 3] = ["101", "102", "103"];
const FINGERS: u64 = 3;
const EVENTS_TO_A_FRAME: u64 = 24;
/// What someone who wants to leave would tap, best first.
const EXITS: [&str; 15] = [
    "sign-out", "quit", "exit", "pause", "skip", "got-it", "later", "back", "wall", "close", "continue",
    "done", "start", "guest", "lock",
];

struct Monkey {
    kiosk: Kiosk,
    chores: Chores,
    stick: Stick,
    random: fastrand::Rng,
    events: u64,
    visited: BTreeSet<&'static str>,
    escaped_from: BTreeSet<&'static str>,
}

pub fn run(options: &Options, events: u64) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let (folder, sticks) = (&scratch.path().join("data"), scratch.path().join("sticks"));
    let stick = Stick::new(folder, &sticks)?;
    let mut store = errands::open_store(folder);
    let student = |id: &str| RosterRow {
        given: "Student".into(),
        family: id.into(),
        school_id: id.into(),
        ..RosterRow::default()
    };
    store.enroll(&BADGES.map(student), Some("Soak"))?;
    store.edit(Edit::Pin(PinHolder::Instructor, Some(PIN.parse()?)))?;
    let (sources, kiosk) = (options.content.clone(), "soak".into());
    let loaded = packs::load(folder, sources.as_deref())?;
    let updater =
        Updater::start(packs::Setup { kiosk, data: folder.into(), sources, sticks }, &loaded, || {});
    let parts = super::headless_parts(options, Saves::start(store, || {}), loaded);
    let random = fastrand::Rng::with_seed(parts.seed);
    let kiosk = Kiosk::new(Parts { data: folder.into(), updater: Some(updater), ..parts })?;
    let mut monkey = Monkey {
        kiosk,
        chores: Chores::default(),
        stick,
        random,
        events: 0,
        visited: BTreeSet::new(),
        escaped_from: BTreeSet::new(),
    };
    for tenth in 1..=10 {
        while monkey.events < events * tenth / 10 {
            monkey.act()?;
        }
        // Read at the same place each time, and not in whichever job is up.
        monkey.escape()?;
        monkey.draw();
        let memory =
            Memory::Resident.megabytes().map(|size| format!(", {size:.1} MB resident")).unwrap_or_default();
        writeln!(stdout(), "{} events, {} screens{memory}", monkey.events, monkey.visited.len())?;
    }
    let (attempts, screens) =
        (monkey.kiosk.parts.saves.attempts().count(), Vec::from_iter(monkey.escaped_from));
    writeln!(stdout(), "A stick went in {} times.", monkey.stick.times_put_in)?;
    Ok(writeln!(stdout(), "{attempts} attempts saved. Found the way out of: {}", screens.join(" "))?)
}

impl Monkey {
    fn send(&mut self, after: Duration, input: Input) {
        self.kiosk.step(self.kiosk.now() + after, input);
        self.kiosk.finish_routing();
        self.events += 1;
        self.visited.insert(self.kiosk.screen_name());
        if self.events.is_multiple_of(EVENTS_TO_A_FRAME) {
            self.draw();
        }
    }

    fn draw(&mut self) {
        self.kiosk.display.render();
        self.chores.after_frame(&mut self.kiosk);
    }

    fn touch(&mut self, finger: u64, contact: Contact, at: (f64, f64)) {
        self.send(Duration::from_millis(20), Input::Touch(Touch { finger, contact, at }));
    }

    fn tap(&mut self, at: (f64, f64)) {
        for contact in [Contact::Down, Contact::Up] {
            self.touch(0, contact, at);
        }
    }

    fn anywhere(&mut self) -> (f64, f64) {
        let size = self.kiosk.display.size();
        (self.random.u32(..size.width).into(), self.random.u32(..size.height).into())
    }

    fn spot(&self, item: &Item) -> (f64, f64) {
        (item.area.center().to_vec2() * self.kiosk.display.scale()).into()
    }

    /// Two of the things on the screen. It seldom picks a way out, so as to get deep into jobs.
    fn two_things(&mut self) -> [(f64, f64); 2] {
        let mut items = self.kiosk.items();
        let may_leave = self.random.u8(..4) == 0;
        items.retain(|item| {
            !matches!(item.role, Role::Text { .. })
                && (may_leave || !["back", "pause", "quit"].contains(&item.id.as_str()))
        });
        [(); 2].map(|()| match self.random.u32(..=items.len() as u32) as usize {
            pick if pick < items.len() => self.spot(&items[pick]),
            _ => self.anywhere(),
        })
    }

    fn act(&mut self) -> Result<()> {
        // Waiting for the worker at each turn keeps a seed's run the same every time.
        if self.kiosk.job().is_none_or(|job| job.stagecraft.board.is_some()) {
            self.kiosk.settle();
        }
        if !self.escaped_from.contains(self.kiosk.screen_name()) {
            return self.escape();
        }
        match self.random.u32(..1000) {
            0..330 => {
                let [at, _] = self.two_things();
                self.tap(at);
            }
            330..480 => {
                let [from, to] = self.two_things();
                self.touch(0, Contact::Down, from);
                for at in target::glide(from, to, 4) {
                    self.touch(0, Contact::Move, at);
                }
                self.touch(0, Contact::Up, to);
            }
            480..560 => self.paw(),
            560..780 => self.work_the_faceplate(),
            780..785 => {
                let level = library::find(&self.kiosk.parts.pack, &"cb-01".into())?;
                self.stick.put_in_or_pull(&level, &mut self.random)?;
            }
            785..935 => {
                let longest = if self.random.u8(..60) == 0 { 700_000 } else { 1500 };
                let wait = Duration::from_millis(self.random.u64(..longest));
                self.send(wait, Input::Tick);
            }
            935..955 => self.type_something(),
            955..980 => self.play_well(),
            980..985 => self.enter_sandbox()?,
            985..997 => self.start_any_job()?,
            _ => self.escape()?,
        }
        Ok(())
    }

    /// Several fingers at once, in no sensible order.
    fn paw(&mut self) {
        for _ in 0..self.random.u8(2..12) {
            let (finger, at) = (self.random.u64(..FINGERS), self.anywhere());
            let contact =
                [Contact::Down, Contact::Move, Contact::Move, Contact::Up][usize::from(self.random.u8(..4))];
            self.touch(finger, contact, at);
        }
        for finger in 0..FINGERS {
            self.send(Duration::ZERO, Input::FingerLost(finger));
        }
    }

    fn work_the_faceplate(&mut self) {
        let post = self.random.bool().then(|| Post(self.random.u8(..40)));
        let event = match self.random.u8(..4) {
            0 => Event::Handle { on: self.random.bool() },
            1 => Event::Dial(DIAL[usize::from(self.random.u8(..4))].0),
            2 => Event::Lead(Lead::Red, post),
            _ => Event::Lead(Lead::Black, post),
        };
        self.send(Duration::from_millis(100), Input::Board(event));
    }

    fn type_something(&mut self) {
        if let Ok(at) = target::locate(&self.kiosk, "instructor") {
            self.tap(at);
        }
        let text =
            if self.kiosk.screen_name() == "pin" { PIN } else { BADGES[usize::from(self.random.u8(..3))] };
        for key in text.chars().map(Keystroke::Letter).chain([Keystroke::Enter]) {
            self.send(Duration::from_millis(5), Input::Key(key));
        }
    }

    /// On a new board or wall, with a few parts to work on.
    fn enter_sandbox(&mut self) -> Result<()> {
        self.escape()?;
        let way = ["guest", "sandbox", "circuits", if self.random.bool() { "new-wall" } else { "new-board" }];
        let parts = ["part.light", "part.three-way", "part.gfci", "part.push-button", "part.relay"];
        let picks = [(); 3].map(|()| ["parts", parts[self.random.usize(..parts.len())]]);
        for id in way.into_iter().chain(picks.into_iter().flatten()) {
            self.kiosk.expect_deliberate_press();
            if let Ok(at) = target::locate(&self.kiosk, id) {
                self.tap(at);
            }
        }
        Ok(())
    }

    /// A few right moves, from wherever it has got to. The player may not know the way from there.
    fn play_well(&mut self) {
        if self.kiosk.is_attracting() {
            return;
        }
        let Some(level) = self.kiosk.run().map(|run| run.level().clone()) else { return };
        self.send(Duration::ZERO, Input::Board(Event::Handle { on: false }));
        let mut player = Player::new(level, Pace::Brisk, None);
        for _ in 0..self.random.u8(10..120) {
            let Some(Ok(Some(wait))) = self.kiosk.job().is_some().then(|| player.play(&mut self.kiosk))
            else {
                break;
            };
            self.send(wait, Input::Tick);
        }
        self.send(Duration::ZERO, Input::FingerLost(0));
    }

    fn start_any_job(&mut self) -> Result<()> {
        if !["menu", "levels", "sign-in", "report"].contains(&self.kiosk.screen_name()) {
            return Ok(());
        }
        let pack = &self.kiosk.parts.pack;
        let id = pack.levels[self.random.u32(..pack.levels.len() as u32) as usize].id.clone();
        let id = if self.random.u8(..5) == 0 {
            format!("field-{}", self.random.u32(10_000..50_000)).into()
        } else {
            id
        };
        let level = library::find(pack, &id)?;
        self.kiosk.start(level, None)
    }

    fn escape(&mut self) -> Result<()> {
        let from = self.kiosk.screen_name();
        for _ in 0..30 {
            self.kiosk.settle();
            self.send(Duration::from_secs(1), Input::Tick);
            if ["menu", "sign-in"].contains(&self.kiosk.screen_name()) {
                self.escaped_from.insert(from);
                return Ok(());
            }
            let items = self.kiosk.items();
            match EXITS.iter().find_map(|&id| items.iter().find(|item| item.id == id && item.enabled)) {
                Some(exit) => self.tap(self.spot(exit)),
                None => ensure!(
                    self.kiosk.screen_name() == "countdown",
                    "{} has no way out, after {} events",
                    self.kiosk.screen_name(),
                    self.events
                ),
            }
        }
        bail!("there is no way home from {from}, after {} events", self.events)
    }
}

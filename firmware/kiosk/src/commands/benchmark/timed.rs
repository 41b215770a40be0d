//! A kiosk on virtual time, with a stopwatch on each frame: from the input, through the step function,
//! to the finished pixels.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use board::touch::{Contact, Touch};
use records::Saves;

use super::Setup;
use super::timing::Clock;
use crate::app::{Input, Kiosk};
use crate::commands::options::Options;
use crate::commands::{headless_parts, load_content};
use crate::hosts::chores::Chores;
use crate::instructor::errands;
use crate::model::entry::Keystroke;
use crate::model::parts::Parts;
use crate::player::{Move, Player, target};

/// The level with the most wires.
pub const DENSEST: &str = "cb-21";

/// Between two reports from a touchscreen.
pub const REPORT: Duration = Duration::from_millis(16);

pub struct Frame {
    pub time: Duration,
    /// Whether it is the first of its screen.
    pub is_new: bool,
}

pub struct TimedKiosk {
    pub kiosk: Kiosk,
    clock: Clock,
    chores: Chores,
}

/// Nothing is taken from the command line but the size, the language and large text.
pub fn options(setup: Setup, data: &Path) -> Options {
    let (data, size) = (Some(data.into()), Some(setup.size));
    Options {
        data,
        size,
        seed: None,
        content: None,
        board: None,
        sticks: None,
        system_socket: None,
        now: None,
        language: setup.language.map(String::from),
        large_text: setup.large_text,
    }
}

impl TimedKiosk {
    /// While `demonstrating`, every level is open.
    pub fn new(setup: Setup, data: &Path, demonstrating: bool) -> Result<Self> {
        let (options, saves) = (options(setup, data), Saves::start(errands::open_store(data), || {}));
        let parts = headless_parts(&options, saves, load_content(&options)?);
        let mut kiosk = Kiosk::new(Parts { demonstrating, ..parts })?;
        kiosk.display.render();
        Ok(Self { kiosk, clock: setup.clock, chores: Chores::default() })
    }

    /// None if nothing had to be drawn.
    pub fn step(&mut self, after: Duration, input: Input) -> Option<Frame> {
        let (before, kiosk) = (self.kiosk.screen_name(), &mut self.kiosk);
        let (changed, time) = self.clock.time(|| {
            kiosk.step(kiosk.now() + after, input);
            kiosk.display.render()
        });
        self.chores.after_frame(&mut self.kiosk);
        (!changed.is_empty()).then(|| Frame { time, is_new: self.kiosk.screen_name() != before })
    }

    pub fn touch(&mut self, after: Duration, finger: u64, contact: Contact, at: (f64, f64)) -> Option<Frame> {
        self.kiosk.expect_deliberate_press();
        self.step(after, Input::Touch(Touch { finger, contact, at }))
    }

    /// Gives the frame that answers the finger's lifting. Longer words can put a key under More.
    pub fn tap(&mut self, name: &str) -> Result<Option<Frame>> {
        if let Some(more) = target::opener(&self.kiosk, name) {
            self.tap(more)?;
        }
        let at = target::locate(&self.kiosk, name)?;
        self.touch(Duration::ZERO, 0, Contact::Down, at);
        Ok(self.touch(Duration::ZERO, 0, Contact::Up, at))
    }

    /// Waits for the workers, and gives the frame that shows what they have done.
    pub fn settle(&mut self) -> Option<Frame> {
        self.kiosk.settle();
        self.step(REPORT, Input::Tick)
    }

    /// From the sign-in screen. Gives the frame that follows the PIN's check.
    pub fn give_pin(&mut self, pin: &str) -> Result<Option<Frame>> {
        self.tap("instructor")?;
        for key in pin.chars().map(Keystroke::Letter).chain([Keystroke::Enter]) {
            self.step(Duration::ZERO, Input::Key(key));
        }
        Ok(self.settle())
    }

    /// Steps at each deadline, as a host does.
    pub fn wait(&mut self, time: Duration, mut note: impl FnMut(&Kiosk, Frame)) {
        let end = self.kiosk.now() + time;
        loop {
            let now = self.kiosk.now();
            let due = self.kiosk.next_deadline().filter(|&due| due > now).map_or(end, |due| due.min(end));
            if let Some(frame) = self.step(due - now, Input::Tick) {
                note(&self.kiosk, frame);
            }
            if due == end {
                return;
            }
        }
    }

    /// Makes the player's next move, and says whether it had one.
    pub fn play(&mut self, player: &mut Player, mut note: impl FnMut(&Kiosk, Frame)) -> Result<bool> {
        match player.next_move(&mut self.kiosk)? {
            Some(Move::Wait(time)) => self.wait(time, note),
            Some(Move::Touch(touch)) => {
                self.kiosk.expect_deliberate_press();
                if let Some(frame) = self.step(Duration::ZERO, Input::Touch(touch)) {
                    note(&self.kiosk, frame);
                }
            }
            None => return Ok(false),
        }
        Ok(true)
    }
}

//! The kiosk on a bare console. The display and the touchscreen may come late or be replugged, and
//! the watchdog is fed from this loop, so that a frozen kiosk is restarted.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use board::config::Rotation;
use board::panel::{
    Console, PanelError, Region, Screen, TouchEvent, Touchscreens, Typed, touch_in_picture, watch_keyboards,
};
use board::touch::Touch;
use board::watchdog::Watchdog;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use ui::{Pixel, PixelSize};

use super::chores::Chores;
use super::idle::Idle;
use crate::app::{Input, Kiosk};
use crate::model::entry::Keystroke;
use crate::programs::probation::Probation;

/// How often to look for a display, or check that it is still there.
const ROUND: Duration = Duration::from_secs(1);

enum Wake {
    Input(Input),
    Touch(TouchEvent),
    Stop,
}

pub struct Panel {
    sender: Sender<Wake>,
    wakes: Receiver<Wake>,
}

impl Panel {
    pub fn new() -> Self {
        let (sender, wakes) = mpsc::channel();
        Self { sender, wakes }
    }

    /// Whether a display is connected and ours to use.
    pub fn is_present() -> bool {
        Screen::open(None).is_ok()
    }

    /// Lets other threads give the kiosk input.
    pub fn inbox(&self) -> impl Fn(Input) + Clone + Send + Sync + 'static {
        let sender = self.sender.clone();
        move |input| drop(sender.send(Wake::Input(input)))
    }

    /// Runs until it is told to stop.
    pub fn run(self, kiosk: &mut Kiosk, take_console: bool) -> Result<()> {
        let (mut signals, stop) = (Signals::new([SIGTERM, SIGINT])?, self.sender.clone());
        std::thread::spawn(move || {
            for _ in signals.forever() {
                let _ = stop.send(Wake::Stop);
            }
        });
        let console = if take_console { Console::take() } else { Ok(None) };
        let _console =
            console.inspect_err(|cause| eprintln!("tradebench: the console was not taken: {cause}"));
        let settings = kiosk.parts.hardware.config.display;
        let inbox = self.inbox();
        let _keyboards = watch_keyboards(move |typed| {
            inbox(Input::Key(match typed {
                Typed::Character(letter) => Keystroke::Letter(letter),
                Typed::Backspace => Keystroke::Backspace,
                Typed::Enter => Keystroke::Enter,
            }))
        })
        .inspect_err(|cause| eprintln!("tradebench: badge readers will not be read: {cause}"));
        let touched = move |event| drop(self.sender.send(Wake::Touch(event)));
        let _touchscreens = Touchscreens::watch(touched).context("watching for touchscreens")?;
        let watchdog = Watchdog::from_environment();
        watchdog.ready();
        let round = watchdog.interval().map_or(ROUND, |interval| interval.min(ROUND));
        let mut probation = Probation::from_environment(&kiosk.parts.data);
        let mut host = Host {
            kiosk,
            screen: None,
            asked_rotation: None,
            idle: Idle::new(settings.dim_after),
            shown: None,
            said: String::new(),
        };
        let (began, mut next_round, mut chores) = (Instant::now(), Duration::ZERO, Chores::default());
        loop {
            if began.elapsed() >= next_round {
                watchdog.feed();
                probation.check(began.elapsed(), host.screen.is_some() && host.shown.is_some())?;
                host.find_display(began.elapsed());
                next_round = began.elapsed() + round;
            }
            host.paint(began.elapsed());
            chores.after_frame(host.kiosk);
            let due = host.kiosk.next_deadline().map_or(next_round, |deadline| deadline.min(next_round));
            let first = self.wakes.recv_timeout(due.saturating_sub(began.elapsed())).ok();
            for wake in first.into_iter().chain(self.wakes.try_iter()) {
                match wake {
                    Wake::Input(input) => host.take(began.elapsed(), input),
                    Wake::Touch(event) => host.touch(began.elapsed(), event),
                    Wake::Stop => {
                        probation.forgive_starts();
                        return Ok(());
                    }
                }
            }
            if host.kiosk.next_deadline().is_some_and(|deadline| deadline <= began.elapsed()) {
                host.kiosk.step(began.elapsed(), Input::Tick);
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Brightness {
    Full,
    BacklightLow,
    /// There is no backlight to lower.
    PictureDarkened,
}

struct Host<'a> {
    kiosk: &'a mut Kiosk,
    screen: Option<Screen>,
    /// What the screen was opened with.
    asked_rotation: Option<Rotation>,
    idle: Idle,
    /// None until the whole picture has been sent to this screen.
    shown: Option<Brightness>,
    said: String,
}

impl Host<'_> {
    /// Logs for the technician, without repeating itself.
    fn say(&mut self, message: String) {
        if message != self.said {
            eprintln!("tradebench: {message}");
            self.said = message;
        }
    }

    fn wait_for_display(&mut self, cause: &PanelError) {
        self.screen = None;
        self.say(format!("waiting for a display: {cause}"));
    }

    fn find_display(&mut self, now: Duration) {
        let rotation = self.kiosk.parts.chosen_rotation();
        if rotation == self.asked_rotation && self.screen.as_mut().is_some_and(|screen| screen.is_current()) {
            return;
        }
        self.asked_rotation = rotation;
        // The old one holds the device until it is dropped.
        self.screen = None;
        self.shown = None;
        match Screen::open(rotation) {
            Ok(screen) => {
                let (width, height) = screen.size();
                self.kiosk.parts.hardware.rotation = screen.rotation();
                self.say(format!("display {width}x{height}"));
                self.kiosk.step(now, Input::Resize(PixelSize { width, height }));
                self.idle.wake(now);
                self.screen = Some(screen);
            }
            Err(cause) => self.wait_for_display(&cause),
        }
    }

    fn take(&mut self, now: Duration, input: Input) {
        if input.is_someone() {
            self.idle.wake(now);
        }
        self.kiosk.step(now, input);
    }

    fn touch(&mut self, now: Duration, event: TouchEvent) {
        match event {
            TouchEvent::Finger { finger, contact, at } if self.idle.admits(now, finger, contact) => {
                let PixelSize { width, height } = self.kiosk.display.size();
                let at = touch_in_picture(self.kiosk.parts.hardware.rotation, at);
                let at = (at.0 * f64::from(width - 1), at.1 * f64::from(height - 1));
                self.kiosk.step(now, Input::Touch(Touch { finger, contact, at }));
            }
            TouchEvent::Finger { .. } => {}
            TouchEvent::Cancelled { finger } => {
                self.idle.forget(finger);
                self.kiosk.step(now, Input::FingerLost(finger));
            }
            TouchEvent::Devices(count) => eprintln!("tradebench: touchscreens found: {count}"),
        }
    }

    fn paint(&mut self, now: Duration) {
        if self.kiosk.run().is_some_and(game::Run::clock_is_running) && !self.kiosk.is_attracting() {
            self.idle.wake(now);
        }
        let Some(screen) = &mut self.screen else { return };
        let brightness = match (self.idle.is_dim(now), self.shown) {
            (false, Some(Brightness::Full)) => Brightness::Full,
            (true, Some(dim)) if dim != Brightness::Full => dim,
            (dim, _) => match (dim, screen.set_dimmed(dim)) {
                (false, _) => Brightness::Full,
                (true, true) => Brightness::BacklightLow,
                (true, false) => Brightness::PictureDarkened,
            },
        };
        let changed = self.kiosk.display.render().into_iter();
        let mut dirty: Vec<_> = changed.map(|[x, y, width, height]| Region { x, y, width, height }).collect();
        if self.shown.replace(brightness) != Some(brightness) {
            dirty = vec![Region::whole(screen.size())];
        }
        let frame = self.kiosk.display.frame();
        let presented = match brightness {
            _ if dirty.is_empty() => Ok(()),
            Brightness::PictureDarkened => {
                screen.present(frame, &dirty, |pixel| pixel.xrgb() >> 2 & 0x003F_3F3F)
            }
            _ => screen.present(frame, &dirty, Pixel::xrgb),
        };
        match presented {
            Ok(()) => self.say(format!("screen {}", self.kiosk.screen_name())),
            Err(cause) => self.wait_for_display(&cause),
        }
    }
}

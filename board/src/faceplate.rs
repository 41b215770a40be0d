//! The faceplate: breaker handle, trip coil, load lamp, probes, function dial, START and STOP, and meter display.
//!
//! Each fitted part has a driver, stepped with the time passed in, and a thread of its own, so that
//! a slow bus or a frozen caller holds up no other part. Nothing here returns an error: a part that
//! is missing or fails is reported once, tried again, and reported when it is back.

mod bitmap;
mod controls;
mod driver;
mod expander;
#[cfg(test)]
mod fake;
mod hardware;
#[cfg(target_os = "linux")]
mod linux;
mod oled;
mod outputs;
mod probes;
mod supervisor;
mod switches;
#[cfg(test)]
mod tests;
#[cfg(not(target_os = "linux"))]
mod unsupported;

use std::fmt;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use crate::config::BoardConfig;
pub use bitmap::MeterBitmap;
use controls::Controls;
use hardware::Hardware;
#[cfg(target_os = "linux")]
use linux::System;
#[cfg(target_os = "linux")]
pub use linux::keep_coil;
use supervisor::Supervisor;
#[cfg(not(target_os = "linux"))]
use unsupported::System;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The handle has settled. Its first position is reported too, and again after a failure.
    Handle { on: bool },
    /// A lead has come to a post, or left it. Both start lifted.
    Lead(Lead, Option<Post>),
    /// The dial has settled in a detent. Its first position is reported too.
    Dial(DialPosition),
    /// Which of the two buttons are held. They are first reported as they are found.
    Buttons { start: bool, stop: bool },
    /// The part has answered, at the start or after a failure.
    Working(Part),
    /// The part is missing or has failed, with the cause in words for a technician.
    Failed(Part, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lead {
    Red,
    Black,
}

/// The number printed beside a post, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Post(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DialPosition {
    Vac,
    LoZ,
    Ohms,
    Clamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    Handle,
    Coil,
    Lamp,
    Probes,
    Dial,
    Buttons,
    Oled,
}

impl Part {
    /// The parts that `config` describes.
    pub fn fitted(config: &BoardConfig) -> Vec<Self> {
        Supervisor::for_each_part(config).iter().map(Supervisor::part).collect()
    }
}

impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Self::Handle => "breaker handle",
            Self::Coil => "trip coil",
            Self::Lamp => "load lamp",
            Self::Probes => "probes",
            Self::Dial => "function dial",
            Self::Buttons => "start and stop buttons",
            Self::Oled => "meter display",
        })
    }
}

/// No method waits for hardware, and one for a part that is not fitted does nothing.
/// Dropping it turns the coil, lamp and display off, and returns when the lines are free.
#[derive(Debug)]
pub struct Faceplate {
    controls: Arc<Controls>,
    started: Instant,
    threads: Vec<(Part, JoinHandle<()>)>,
}

impl Faceplate {
    /// `report` is called from the parts' threads.
    pub fn open(config: &BoardConfig, report: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self::start(config, Arc::new(System::new(config)), Arc::new(report))
    }

    pub fn none() -> Self {
        Self { controls: Arc::default(), started: Instant::now(), threads: Vec::new() }
    }

    fn start(
        config: &BoardConfig,
        hardware: Arc<dyn Hardware>,
        report: Arc<dyn Fn(Event) + Send + Sync>,
    ) -> Self {
        let mut faceplate = Self::none();
        for mut supervisor in Supervisor::for_each_part(config) {
            let (part, started) = (supervisor.part(), faceplate.started);
            let (hardware, controls, tell) = (hardware.clone(), faceplate.controls.clone(), report.clone());
            let spawned = thread::Builder::new().name(part.to_string()).spawn(move || {
                while !controls.is_closed() {
                    let (events, due) = supervisor.step(started.elapsed(), &*hardware, &controls);
                    if events.is_empty() {
                        supervisor.wait(due.saturating_sub(started.elapsed()));
                    } else {
                        // Then step again at once: `report` may park, and so use up a call to wake us.
                        for event in events {
                            tell(event);
                        }
                    }
                }
            });
            match spawned {
                Ok(thread) => faceplate.threads.push((part, thread)),
                Err(cause) => report(Event::Failed(part, format!("cannot start its thread: {cause}"))),
            }
        }
        faceplate
    }

    /// Off at first. Turning it off reports any touching lead as lifted.
    pub fn scan_probes(&self, on: bool) {
        if self.controls.set_scanning(on) {
            self.wake(Part::Probes);
        }
    }

    /// One pulse, unless the coil is still cooling from the last.
    pub fn kick_coil(&self) {
        self.controls.kick(self.started.elapsed());
        self.wake(Part::Coil);
    }

    pub fn set_lamp(&self, on: bool) {
        if self.controls.set_lamp(on) {
            self.wake(Part::Lamp);
        }
    }

    /// When bitmaps come faster than the bus takes them, the latest wins.
    pub fn show_meter(&self, bitmap: &MeterBitmap) {
        if self.controls.set_bitmap(bitmap) {
            self.wake(Part::Oled);
        }
    }

    fn wake(&self, part: Part) {
        if let Some((_, thread)) = self.threads.iter().find(|(found, _)| *found == part) {
            thread.thread().unpark();
        }
    }
}

impl Drop for Faceplate {
    fn drop(&mut self) {
        self.controls.close();
        for (_, thread) in &self.threads {
            thread.thread().unpark();
        }
        for (_, thread) in self.threads.drain(..) {
            // A thread that panicked dropped its outputs on the way, which turned them off.
            let _ = thread.join();
        }
    }
}

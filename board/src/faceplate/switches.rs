//! The handle and the dial: contacts that bounce, reported once they have been still.
//! Edges only restart the wait. What is reported is always a level read after it.

use std::time::Duration;

use super::controls::Controls;
use super::driver::Driver;
use super::hardware::{Hardware, Result, Switches};
use super::{DialPosition, Event};
use crate::config::{Dial, Handle, Level};

const SETTLE: Duration = Duration::from_millis(40);
/// How often still contacts are read anyway, to make up for a lost edge and to notice closing.
const RECHECK: Duration = Duration::from_millis(250);

pub struct Debouncer {
    switches: Box<dyn Switches>,
    /// What settled contacts mean, if anything.
    meaning: fn(u8) -> Option<Event>,
    /// The contacts last read, and when they will count as settled.
    seen: Option<(u8, Duration)>,
    reported: Option<Event>,
}

impl Debouncer {
    pub fn handle(hardware: &dyn Hardware, handle: &Handle) -> Result<Self> {
        let switches = match handle {
            Handle::Line { line, active } => hardware.switches(&[*line], *active)?,
            Handle::Key { device, key } => hardware.key(device, key)?,
        };
        Ok(Self::new(switches, |closed| Some(Event::Handle { on: closed != 0 })))
    }

    pub fn dial(hardware: &dyn Hardware, dial: &Dial) -> Result<Self> {
        let switches = hardware.switches(&[dial.vac, dial.loz, dial.ohms, dial.clamp], Level::Low)?;
        Ok(Self::new(switches, |closed| match closed {
            0b0001 => Some(Event::Dial(DialPosition::Vac)),
            0b0010 => Some(Event::Dial(DialPosition::LoZ)),
            0b0100 => Some(Event::Dial(DialPosition::Ohms)),
            0b1000 => Some(Event::Dial(DialPosition::Clamp)),
            _ => None, // Between detents the wiper touches no contact, or two.
        }))
    }

    fn new(switches: Box<dyn Switches>, meaning: fn(u8) -> Option<Event>) -> Self {
        Self { switches, meaning, seen: None, reported: None }
    }
}

impl Driver for Debouncer {
    fn step(&mut self, now: Duration, _: &Controls, events: &mut Vec<Event>) -> Result<Duration> {
        let contacts = self.switches.read()?;
        let settles_at = match self.seen {
            Some((closed, settles_at)) if closed == contacts.closed && !contacts.moved => settles_at,
            _ => now + SETTLE,
        };
        self.seen = Some((contacts.closed, settles_at));
        if now < settles_at {
            return Ok(settles_at);
        }
        if let Some(event) = (self.meaning)(contacts.closed)
            && self.reported.as_ref() != Some(&event)
        {
            self.reported = Some(event.clone());
            events.push(event);
        }
        Ok(now + RECHECK)
    }

    fn wait(&mut self, limit: Duration) {
        self.switches.wait_for_edge(limit);
    }
}

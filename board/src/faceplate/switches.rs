//! The handle, the dial and the buttons: contacts that bounce, reported once they have been still.
//! Edges only restart the wait. What is reported is always a level read after it.

use std::time::Duration;

use super::controls::Controls;
use super::driver::Driver;
use super::hardware::{Hardware, Result, Switches};
use super::{DialPosition, Event};
use crate::config::{Buttons, Dial, Handle, Level};

const SETTLE: Duration = Duration::from_millis(40);
/// A button bounces less than a handle, and a jog may be over in 40 ms.
const BUTTON_SETTLE: Duration = Duration::from_millis(10);
/// How often still contacts are read anyway, to make up for a lost edge and to notice closing.
const RECHECK: Duration = Duration::from_millis(250);

pub struct Debouncer {
    switches: Box<dyn Switches>,
    settle: Duration,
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

    pub fn buttons(hardware: &dyn Hardware, buttons: &Buttons) -> Result<Self> {
        let switches = hardware.switches(&[buttons.start, buttons.stop], Level::Low)?;
        let meaning: fn(u8) -> Option<Event> = if buttons.stop_is_normally_closed {
            |closed| Some(Event::Buttons { start: closed & 1 != 0, stop: closed & 2 == 0 })
        } else {
            |closed| Some(Event::Buttons { start: closed & 1 != 0, stop: closed & 2 != 0 })
        };
        Ok(Self { settle: BUTTON_SETTLE, ..Self::new(switches, meaning) })
    }

    fn new(switches: Box<dyn Switches>, meaning: fn(u8) -> Option<Event>) -> Self {
        Self { switches, settle: SETTLE, meaning, seen: None, reported: None }
    }
}

impl Driver for Debouncer {
    fn step(&mut self, now: Duration, _: &Controls, events: &mut Vec<Event>) -> Result<Duration> {
        let contacts = self.switches.read()?;
        let settles_at = match self.seen {
            Some((closed, settles_at)) if closed == contacts.closed && !contacts.moved => settles_at,
            _ => now + self.settle,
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

    /// A button that can no longer be read must not stay held.
    fn withdraw(&mut self, events: &mut Vec<Event>) {
        if let Some(Event::Buttons { start: true, .. } | Event::Buttons { stop: true, .. }) = self.reported {
            events.push(Event::Buttons { start: false, stop: false });
        }
    }

    fn wait(&mut self, limit: Duration) {
        self.switches.wait_for_edge(limit);
    }
}

//! The trip coil and the load lamp. Both are off when opened and when dropped.

use std::time::Duration;

use super::Event;
use super::controls::Controls;
use super::driver::{Driver, WHEN_ASKED};
use super::hardware::{Drive, Hardware, Output, Result};
use crate::config::{self, Line, MAX_COIL_PULSE};

/// An output that is turned off before it is freed, since a freed line may keep its level.
pub struct OffOnDrop(pub Box<dyn Output>);

impl OffOnDrop {
    pub fn open(hardware: &dyn Hardware, line: Line, drive: Drive) -> Result<Self> {
        hardware.output(line, drive).map(Self)
    }

    pub fn set(&mut self, on: bool) -> Result<()> {
        self.0.set(on)
    }
}

impl Drop for OffOnDrop {
    fn drop(&mut self) {
        let _ = self.set(false);
    }
}

/// While it is on, its thread neither reports nor takes a lock, so the kiosk cannot hold it on.
pub struct Coil {
    output: OffOnDrop,
    pulse: Duration,
    state: CoilState,
}

#[derive(Clone, Copy)]
enum CoilState {
    /// The first step is followed by a report, so it must not start a pulse.
    Opened,
    Off,
    On {
        until: Duration,
    },
}

impl Coil {
    pub fn open(hardware: &dyn Hardware, coil: &config::Coil) -> Result<Self> {
        let output = OffOnDrop(hardware.coil(coil)?);
        Ok(Self { output, pulse: coil.pulse.min(MAX_COIL_PULSE), state: CoilState::Opened })
    }
}

impl Driver for Coil {
    fn step(&mut self, now: Duration, controls: &Controls, _: &mut Vec<Event>) -> Result<Duration> {
        let (state, due) = match self.state {
            CoilState::Opened => (CoilState::Off, now),
            CoilState::Off if controls.take_kick(now) => {
                self.output.set(true)?;
                (CoilState::On { until: now + self.pulse }, now + self.pulse)
            }
            CoilState::Off => (CoilState::Off, WHEN_ASKED),
            CoilState::On { until } if now < until => (self.state, until),
            CoilState::On { .. } => {
                self.output.set(false)?;
                (CoilState::Off, now)
            }
        };
        self.state = state;
        Ok(due)
    }
}

pub struct Lamp(OffOnDrop);

impl Lamp {
    pub fn open(hardware: &dyn Hardware, line: &Line) -> Result<Self> {
        OffOnDrop::open(hardware, *line, Drive::PushPull).map(Self)
    }
}

impl Driver for Lamp {
    fn step(&mut self, _: Duration, controls: &Controls, _: &mut Vec<Event>) -> Result<Duration> {
        self.0.set(controls.lamp())?;
        Ok(WHEN_ASKED)
    }
}

//! GPIO lines through the character device, on a chip found by its label.

use std::path::PathBuf;
use std::time::Duration;

use gpiocdev::Request;
use gpiocdev::line::{self, Bias, EdgeDetection, Value, Values};
use gpiocdev::request::Builder;

use crate::config::{Level, Line, PI_CHIPS};
use crate::faceplate::hardware::{Contacts, Drive, Fault, Input, Output, Result, Switches};

/// Keeps a line that never stops chattering from holding up a read.
const MOST_EDGES_PER_READ: usize = 64;

pub struct Chip(PathBuf);

impl Chip {
    pub fn find(label: Option<&str>) -> Result<Self> {
        let wanted = label.map_or(PI_CHIPS.to_vec(), |label| vec![label]);
        let mut others = Vec::new();
        for path in gpiocdev::chip::chips().unwrap_or_default() {
            match gpiocdev::Chip::from_path(&path).and_then(|chip| chip.info()) {
                Ok(info) if wanted.iter().any(|label| label.eq_ignore_ascii_case(&info.label)) => {
                    return Ok(Self(path));
                }
                Ok(info) => others.push(info.label),
                Err(cause) => others.push(format!("{} ({cause})", path.display())),
            }
        }
        Err(Fault(format!(
            "no GPIO chip is labeled {}; found {}",
            wanted.join(" or "),
            super::listed(others)
        )))
    }

    pub fn switches(&self, lines: &[Line], active: Level) -> Result<Lines> {
        self.request(lines, |request| {
            request.as_input().with_edge_detection(EdgeDetection::BothEdges);
            match active {
                Level::Low => request.as_active_low().with_bias(Bias::PullUp),
                Level::High => request.with_bias(Bias::PullDown),
            }
        })
    }

    pub fn input(&self, line: Line) -> Result<Lines> {
        self.request(&[line], |request| request.as_input().with_bias(Bias::PullUp))
    }

    pub fn output(&self, line: Line, drive: Drive) -> Result<Lines> {
        self.request(&[line], |request| {
            request.as_output(Value::Inactive);
            match drive {
                Drive::PushPull => request,
                // Most of a Pi's lines are pulled down at boot, which would drag down a touched post.
                Drive::OpenDrain => {
                    request.as_active_low().with_drive(line::Drive::OpenDrain).with_bias(Bias::PullUp)
                }
            }
        })
    }

    fn request(&self, lines: &[Line], set_up: impl FnOnce(&mut Builder) -> &mut Builder) -> Result<Lines> {
        let offsets: Vec<u32> = lines.iter().map(|line| line.0).collect();
        let mut builder = Request::builder();
        builder.on_chip(&self.0).with_consumer("tradebench").with_lines(&offsets);
        match set_up(&mut builder).request() {
            Ok(request) => Ok(Lines { request, offsets }),
            Err(cause) => Err(self.refusal(&offsets).unwrap_or_else(|| fault(&offsets, cause))),
        }
    }

    /// The usual reasons for a refused request, more plainly than the kernel gives them.
    fn refusal(&self, offsets: &[u32]) -> Option<Fault> {
        let chip = gpiocdev::Chip::from_path(&self.0).ok()?;
        let about = chip.info().ok()?;
        offsets.iter().find_map(|&offset| {
            if offset >= about.num_lines {
                return Some(Fault(format!(
                    "no GPIO {offset}: {} has {} lines",
                    about.label, about.num_lines
                )));
            }
            let line = chip.line_info(offset).ok().filter(|line| line.used)?;
            let user = if line.consumer.is_empty() { "the kernel" } else { &line.consumer };
            Some(Fault(format!("GPIO {offset} is in use by {user}")))
        })
    }
}

fn fault(offsets: &[u32], cause: gpiocdev::Error) -> Fault {
    let numbers: Vec<_> = offsets.iter().map(u32::to_string).collect();
    Fault(format!("GPIO {}: {cause}", numbers.join(", ")))
}

pub struct Lines {
    request: Request,
    offsets: Vec<u32>,
}

impl Lines {
    fn contacts(&self) -> gpiocdev::Result<Contacts> {
        let mut edges = 0;
        while edges < MOST_EDGES_PER_READ && self.request.has_edge_event()? {
            self.request.read_edge_event()?;
            edges += 1;
        }
        let mut values = Values::default();
        self.request.values(&mut values)?;
        let is_closed = |offset| u8::from(values.get(offset) == Some(Value::Active));
        let closed = self.offsets.iter().rev().fold(0, |bits, &offset| bits << 1 | is_closed(offset));
        Ok(Contacts { closed, moved: edges > 0 })
    }
}

impl Switches for Lines {
    fn read(&mut self) -> Result<Contacts> {
        self.contacts().map_err(|cause| fault(&self.offsets, cause))
    }

    fn wait_for_edge(&mut self, limit: Duration) {
        let _ = self.request.wait_edge_event(limit);
    }
}

impl Input for Lines {
    fn is_low(&mut self) -> Result<bool> {
        let value = self.request.lone_value().map_err(|cause| fault(&self.offsets, cause))?;
        Ok(value == Value::Inactive)
    }
}

impl Output for Lines {
    fn set(&mut self, on: bool) -> Result<()> {
        let value = if on { Value::Active } else { Value::Inactive };
        self.request.set_lone_value(value).map_err(|cause| fault(&self.offsets, cause))
    }
}

//! Finds the post that each lead touches.
//!
//! A scan reads the posts three times: with neither lead pulled low, then the red, then the black.
//! A post that is low the first time is stuck, and ignored. A lead is on a post when that post alone
//! follows it, and is reported when two scans running agree.

use std::time::Duration;

use super::controls::Controls;
use super::driver::{Driver, WHEN_ASKED};
use super::expander::Expander;
use super::hardware::{Drive, Hardware, Input, Result};
use super::outputs::OffOnDrop;
use super::{Event, Lead, Post};
use crate::config::{PostPin, Probes};

/// The time between reads: ample for the weak pull-ups, and light on the bus and the processor.
const PHASE: Duration = Duration::from_millis(12);

pub struct Scanner {
    posts: Posts,
    red: Probe,
    black: Probe,
    phase: Phase,
    due: Duration,
}

/// Which read comes next, with what the scan has found so far.
enum Phase {
    Neither,
    Red { stuck: Vec<Post> },
    Black { stuck: Vec<Post>, red: Option<Post> },
}

impl Scanner {
    pub fn open(hardware: &dyn Hardware, probes: &Probes) -> Result<Self> {
        let probe = |lead, line| {
            let output = OffOnDrop::open(hardware, line, Drive::OpenDrain)?;
            Ok(Probe { lead, output, last_scan: None, reported: None })
        };
        let (red, black) = (probe(Lead::Red, probes.red)?, probe(Lead::Black, probes.black)?);
        let mut posts = Posts::open(hardware, &probes.posts)?;
        // A part that cannot get through a scan must not be announced as working.
        posts.low()?;
        posts.check()?;
        Ok(Self { posts, red, black, phase: Phase::Neither, due: Duration::ZERO })
    }
}

impl Driver for Scanner {
    fn step(&mut self, now: Duration, controls: &Controls, events: &mut Vec<Event>) -> Result<Duration> {
        if !controls.is_scanning() {
            self.withdraw(events);
            self.red.output.set(false)?;
            self.black.output.set(false)?;
            self.phase = Phase::Neither;
            self.due = now + PHASE;
            return Ok(WHEN_ASKED);
        }
        if now < self.due {
            return Ok(self.due);
        }
        let low = self.posts.low()?;
        self.phase = match std::mem::replace(&mut self.phase, Phase::Neither) {
            Phase::Neither => {
                self.red.output.set(true)?;
                Phase::Red { stuck: low }
            }
            Phase::Red { stuck } => {
                self.red.output.set(false)?;
                self.black.output.set(true)?;
                Phase::Black { red: sole_follower(&low, &stuck), stuck }
            }
            Phase::Black { stuck, red } => {
                self.black.output.set(false)?;
                self.posts.check()?;
                self.red.scanned(red, events);
                self.black.scanned(sole_follower(&low, &stuck), events);
                Phase::Neither
            }
        };
        self.due = now + PHASE;
        Ok(self.due)
    }

    fn withdraw(&mut self, events: &mut Vec<Event>) {
        for probe in [&mut self.red, &mut self.black] {
            probe.last_scan = None;
            probe.scanned(None, events);
        }
    }
}

fn sole_follower(low: &[Post], stuck: &[Post]) -> Option<Post> {
    let mut followers = low.iter().copied().filter(|post| !stuck.contains(post));
    match (followers.next(), followers.next()) {
        (Some(post), None) => Some(post),
        _ => None,
    }
}

struct Probe {
    lead: Lead,
    output: OffOnDrop,
    last_scan: Option<Post>,
    reported: Option<Post>,
}

impl Probe {
    fn scanned(&mut self, found: Option<Post>, events: &mut Vec<Event>) {
        if found == self.last_scan && found != self.reported {
            self.reported = found;
            events.push(Event::Lead(self.lead, found));
        }
        self.last_scan = found;
    }
}

/// The posts, by what they are wired to.
#[derive(Default)]
struct Posts {
    lines: Vec<(Post, Box<dyn Input>)>,
    expanders: Vec<(Expander, Vec<(Post, u8)>)>,
}

impl Posts {
    fn open(hardware: &dyn Hardware, pins: &[PostPin]) -> Result<Self> {
        let mut posts = Self::default();
        for (post, pin) in (1..=u8::MAX).map(Post).zip(pins) {
            match *pin {
                PostPin::Line(line) => posts.lines.push((post, hardware.input(line)?)),
                PostPin::Expander { address, bit } => {
                    match posts.expanders.iter_mut().find(|(expander, _)| expander.address == address) {
                        Some((_, bits)) => bits.push((post, bit)),
                        None => posts.expanders.push((Expander::open(hardware, address)?, vec![(post, bit)])),
                    }
                }
            }
        }
        Ok(posts)
    }

    fn low(&mut self) -> Result<Vec<Post>> {
        let mut low = Vec::new();
        for (post, input) in &mut self.lines {
            if input.is_low()? {
                low.push(*post);
            }
        }
        for (expander, bits) in &mut self.expanders {
            let pins = expander.low_pins()?;
            low.extend(bits.iter().filter(|(_, bit)| pins >> bit & 1 == 1).map(|(post, _)| post));
        }
        Ok(low)
    }

    fn check(&mut self) -> Result<()> {
        self.expanders.iter_mut().try_for_each(|(expander, _)| expander.check_pull_ups())
    }
}

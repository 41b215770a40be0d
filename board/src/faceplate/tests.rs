//! The drivers on fake wiring and virtual time.

mod oled;
mod outputs;
mod probes;
mod switches;
mod threads;

use std::path::Path;
use std::sync::MutexGuard;
use std::time::Duration;

use super::controls::Controls;
use super::fake::{Fake, Mcp23017, Ssd1306, Wires};
use super::supervisor::Supervisor;
use super::{DialPosition, Event, Lead, MeterBitmap, Part, Post};
use crate::config::{Address, BoardConfig, Line, PostPin};

// The reference faceplate, from the pin table in docs/hardware.md.
const HANDLE: Line = Line(17);
const COIL: Line = Line(27);
const LAMP: Line = Line(22);
const RED: Line = Line(23);
const BLACK: Line = Line(24);
const DIAL: [Line; 4] = [Line(5), Line(6), Line(13), Line(19)];
const EXPANDER: Address = Address(0x20);

/// Posts 1 to 7 are GPA0 to GPA6, and 8 to 14 are GPB0 to GPB6.
fn pin(post: u8) -> PostPin {
    PostPin::Expander { address: EXPANDER, bit: if post <= 7 { post - 1 } else { post } }
}

fn config(text: &str) -> BoardConfig {
    BoardConfig::parse(Path::new("board.toml"), text).unwrap()
}

fn fitted_fake() -> Fake {
    let fake = Fake::default();
    fake.wires().expanders.extend([0x20, 0x21].map(|address| (Address(address), Mcp23017::default())));
    fake.wires().oled = Some(Ssd1306::default());
    fake
}

struct Fixture {
    fake: Fake,
    controls: Controls,
    parts: Vec<Supervisor>,
    now: Duration,
}

impl Fixture {
    fn new(text: &str) -> Self {
        let parts = Supervisor::for_each_part(&config(text));
        Self { fake: fitted_fake(), controls: Controls::default(), parts, now: Duration::ZERO }
    }

    /// Past its first reports.
    fn started(text: &str) -> Self {
        let mut fixture = Self::new(text);
        fixture.run(100);
        fixture
    }

    fn reference() -> Self {
        Self::started(BoardConfig::REFERENCE)
    }

    fn wires(&self) -> MutexGuard<'_, Wires> {
        self.fake.wires()
    }

    fn is_on(&self, line: Line) -> bool {
        self.wires().outputs_on.contains(&line)
    }

    /// Wakes every part now, and after that only at the times it asks for.
    fn run(&mut self, millis: u64) -> Vec<Event> {
        let end = self.now + Duration::from_millis(millis);
        let mut dues = vec![self.now; self.parts.len()];
        let mut events = Vec::new();
        while let Some((index, &due)) = dues.iter().enumerate().min_by_key(|(_, due)| **due)
            && due <= end
        {
            let (reported, next) = self.parts[index].step(due, &self.fake, &self.controls);
            events.extend(reported);
            dues[index] = next;
        }
        self.now = end;
        events
    }
}

const START: Line = Line(20);
const STOP: Line = Line(21);

const PARTS: [Part; 6] = [Part::Handle, Part::Coil, Part::Lamp, Part::Probes, Part::Dial, Part::Oled];

#[test]
fn every_part_says_it_works_and_the_switches_say_where_they_are() {
    let mut fixture = Fixture::new(BoardConfig::REFERENCE);
    fixture.wires().move_line(HANDLE, false);
    fixture.wires().move_line(DIAL[2], false);
    let positions = [Event::Handle { on: true }, Event::Dial(DialPosition::Ohms)];
    assert_eq!(fixture.run(10_000), [&PARTS.map(Event::Working)[..], &positions].concat());
    assert_eq!(Part::fitted(&config(BoardConfig::REFERENCE)), PARTS);
}

fn plug(wires: &mut Wires, part: Part, is_in: bool) {
    let line = match part {
        Part::Handle => HANDLE,
        Part::Coil => COIL,
        Part::Lamp => LAMP,
        Part::Dial => DIAL[0],
        Part::Buttons => START,
        Part::Probes => {
            return wires.expanders = is_in.then(|| (EXPANDER, Mcp23017::default())).into_iter().collect();
        }
        Part::Oled => return wires.oled = is_in.then(Ssd1306::default),
    };
    wires.broken_lines = (!is_in).then_some(line).into_iter().collect();
}

/// Gives every part work for ten seconds, and returns which parts came or went.
fn comings_and_goings(fixture: &mut Fixture) -> Vec<(Part, bool)> {
    fixture.controls.set_scanning(true);
    let events = (0..10).flat_map(|_| {
        fixture.controls.kick(fixture.now);
        fixture.controls.set_bitmap(&oled::noise(fixture.now.as_secs()));
        fixture.run(1000)
    });
    let change = |event| match event {
        Event::Working(part) => Some((part, true)),
        Event::Failed(part, _) => Some((part, false)),
        _ => None,
    };
    events.filter_map(change).collect()
}

#[test]
fn a_part_missing_at_the_start_is_reported_once_and_found_within_two_seconds() {
    for missing in PARTS {
        let mut fixture = Fixture::new(BoardConfig::REFERENCE);
        plug(&mut fixture.wires(), missing, false);
        assert_eq!(comings_and_goings(&mut fixture), PARTS.map(|part| (part, part != missing)));
        plug(&mut fixture.wires(), missing, true);
        assert_eq!(fixture.run(2000).first(), Some(&Event::Working(missing)));
    }
}

#[test]
fn parts_leave_and_return_without_disturbing_the_others() {
    let mut fixture = Fixture::reference();
    for part in PARTS.into_iter().chain(PARTS) {
        for is_in in [false, true] {
            plug(&mut fixture.wires(), part, is_in);
            assert_eq!(comings_and_goings(&mut fixture), [(part, is_in)]);
        }
    }
}

#[test]
fn an_idle_faceplate_leaves_the_bus_alone() {
    let mut fixture = Fixture::reference();
    let before = fixture.wires().transfers;
    assert_eq!(fixture.run(60_000), []);
    assert_eq!(fixture.wires().transfers, before);
}

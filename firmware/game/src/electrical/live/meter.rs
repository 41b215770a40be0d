//! The student's meter: its dial, where its probes are, when they come to rest, and its log.

use std::time::Duration;

use circuit::{Reading, Terminal};
use content::{MeterFunction, TerminalName};
use words::{Finding, finding};

use crate::action::Lead;

/// A reading is logged once nothing has moved for this long.
const SETTLE: Duration = Duration::from_millis(400);
const LOG_LENGTH: usize = 99;

#[derive(Clone, Debug, PartialEq)]
pub struct LoggedReading {
    pub function: MeterFunction,
    pub red: TerminalName,
    pub black: TerminalName,
    /// With any loose joint at its worst.
    pub reading: Reading,
    /// The other end of its range, if it wanders.
    pub wanders_to: Option<Reading>,
}

impl LoggedReading {
    pub fn display(&self) -> String {
        let Some(other) = self.wanders_to else { return self.reading.to_string() };
        let (low, high) =
            if other.value() < self.reading.value() { (other, self.reading) } else { (self.reading, other) };
        format!("{}–{high}", low.to_string().split(' ').next().unwrap_or_default())
    }
}

/// How the probes were last moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Placed {
    ByTouch,
    /// They are physical leads, which nothing but a hand can lift.
    OnPosts,
}

#[derive(Clone)]
pub struct Meter {
    pub function: MeterFunction,
    /// Red, then black.
    pub probes: [Option<Terminal>; 2],
    pub log: Vec<LoggedReading>,
    /// When the last entry was made.
    pub logged_at: Option<Duration>,
    /// When the probes last came to rest, whether or not that made an entry.
    pub settled_at: Option<Duration>,
    placed: Placed,
    disturbed_at: Option<Duration>,
}

impl Default for Meter {
    fn default() -> Self {
        Self {
            function: MeterFunction::Vac,
            probes: [None; 2],
            log: Vec::new(),
            logged_at: None,
            settled_at: None,
            placed: Placed::ByTouch,
            disturbed_at: None,
        }
    }
}

impl Meter {
    /// What it shows in place of a reading when the solver has failed.
    pub fn error_display() -> Finding {
        finding!("live-meter-error")
    }

    /// None unless both probes are on.
    pub(super) fn ends(&self) -> Option<[Terminal; 2]> {
        Some([self.probes[0]?, self.probes[1]?])
    }

    /// Red first, then black, then a fresh pair. A second tap on the red probe takes it off.
    pub(super) fn tap(&mut self, terminal: Option<Terminal>) {
        self.touch(match self.probes {
            [red @ Some(_), None] if red == terminal => [None, None],
            [red @ Some(_), None] => [red, terminal],
            _ => [terminal, None],
        });
    }

    pub(super) fn touch(&mut self, probes: [Option<Terminal>; 2]) {
        self.probes = probes;
        self.placed = Placed::ByTouch;
    }

    pub(super) fn place_lead(&mut self, lead: Lead, terminal: Option<Terminal>) {
        match lead {
            Lead::Red => self.probes[0] = terminal,
            Lead::Black => self.probes[1] = terminal,
        }
        self.placed = Placed::OnPosts;
    }

    pub(super) fn lift_touch_probes(&mut self) {
        if self.placed == Placed::ByTouch {
            self.probes = [None; 2];
        }
    }

    pub(super) fn disturb(&mut self, now: Duration) {
        self.disturbed_at = Some(now);
    }

    pub(crate) fn settles_at(&self) -> Option<Duration> {
        self.ends()?;
        Some(self.disturbed_at? + SETTLE)
    }

    /// True once for each time that the probes come to rest.
    pub(super) fn settle(&mut self, now: Duration) -> bool {
        let is_due = self.settles_at().is_some_and(|at| at <= now);
        if is_due {
            self.disturbed_at = None;
            self.settled_at = Some(now);
        }
        is_due
    }

    /// An entry that repeats the last one is left out.
    pub(super) fn record(&mut self, entry: LoggedReading, now: Duration) {
        if self.log.last() != Some(&entry) {
            if self.log.len() == LOG_LENGTH {
                self.log.remove(0);
            }
            self.log.push(entry);
            self.logged_at = Some(now);
        }
    }
}

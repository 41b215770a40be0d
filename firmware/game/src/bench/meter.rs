//! The student's meter: where its probes are, what it shows, and its log.

use std::time::Duration;

use circuit::{Circuit, Reading, Terminal};
use content::{MeterFunction, TerminalName};

use super::power::WANDER_LEAST;
use super::{Bench, BenchAction, Notice};
use crate::play::Turn;
use crate::{Cue, Note, meter_function};

/// A reading is logged once nothing has moved for this long.
const SETTLE: Duration = Duration::from_millis(400);
const LOG_LENGTH: usize = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Red,
    Black,
}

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

pub struct Meter {
    pub function: MeterFunction,
    /// Red, then black.
    pub probes: [Option<Terminal>; 2],
    pub log: Vec<LoggedReading>,
    /// When the last entry was made.
    pub logged_at: Option<Duration>,
    disturbed_at: Option<Duration>,
}

impl Default for Meter {
    fn default() -> Self {
        Self {
            function: MeterFunction::Vac,
            probes: [None; 2],
            log: Vec::new(),
            logged_at: None,
            disturbed_at: None,
        }
    }
}

impl Meter {
    pub(super) fn disturb(&mut self, now: Duration) {
        self.disturbed_at = Some(now);
    }

    pub(super) fn turn_dial(&mut self, function: MeterFunction, now: Duration) {
        if std::mem::replace(&mut self.function, function) != function {
            self.disturb(now);
        }
    }

    pub(super) fn lift_probes(&mut self) {
        self.probes = [None; 2];
    }

    pub(super) fn settles_at(&self) -> Option<Duration> {
        self.disturbed_at.filter(|_| self.probes.iter().all(Option::is_some)).map(|at| at + SETTLE)
    }
}

impl Bench {
    pub(super) fn move_probes(&mut self, action: &BenchAction, now: Duration) {
        let find = |name| self.netlist.terminal(name).ok();
        let [red, black] = self.meter.probes;
        self.meter.probes = match action {
            BenchAction::Probe(name) => match (red, black) {
                (Some(_), None) if red == find(name) => [None, None],
                (Some(_), None) => [red, find(name)],
                _ => [find(name), None],
            },
            BenchAction::PlaceLead(Lead::Red, name) => [name.as_ref().and_then(find), black],
            BenchAction::PlaceLead(Lead::Black, name) => [red, name.as_ref().and_then(find)],
            &BenchAction::TapWire(index) if self.meter.function == MeterFunction::Clamp => {
                self.wiring.wires().get(index).map_or([red, black], |wire| [Some(wire.from), Some(wire.to)])
            }
            _ => return,
        };
        self.notice = None;
        self.meter.disturb(now);
    }

    fn read(&self, circuit: &Circuit) -> Option<Reading> {
        let [red, black] = self.meter.probes;
        circuit::read(circuit, &self.contacts(), meter_function(self.meter.function), red?, black?).ok()
    }

    /// What the meter shows this instant.
    pub fn reading(&self, now: Duration) -> Option<Reading> {
        match self.meter.function {
            // The meter's own milliamp is no load, so a loose joint holds still.
            MeterFunction::Ohms => self.read(&self.circuit(1.0)),
            _ => self.read(&self.circuit_at(now)),
        }
    }

    pub(super) fn log_if_settled(&mut self, turn: &mut Turn) {
        if self.meter.settles_at().is_none_or(|at| at > turn.now) {
            return;
        }
        self.meter.disturbed_at = None;
        let ([Some(red), Some(black)], Some(reading)) = (self.meter.probes, self.read(&self.circuit(1.0)))
        else {
            return;
        };
        let mut warn = |text: &str| {
            self.notice = Some(Notice { text: text.into(), advice: None, tripped: false, since: turn.now })
        };
        match reading {
            Reading::NoWire | Reading::NoGfci => {
                return warn("The clamp goes round one wire. Tap a wire, or its two ends.");
            }
            Reading::Live => {
                warn("Never measure ohms on a live circuit. Switch the breaker OFF, and keep off the bus.");
                self.note(Note::mistake(
                    "ohms-on-live",
                    "You tried ohms on a live circuit. Prove it dead first.".into(),
                ));
                turn.play(Cue::Wrong);
            }
            _ if reading.beeps() => turn.play(Cue::ContinuityBeep),
            _ => {}
        }
        let function = self.meter.function;
        let least_change = if function == MeterFunction::Clamp { 0.05 } else { 0.5 };
        let differs = |other: &Reading| {
            other.value().zip(reading.value()).is_some_and(|(a, b)| (a - b).abs() >= least_change)
        };
        let wanders_to = self
            .read(&self.circuit(WANDER_LEAST))
            .filter(|other| function != MeterFunction::Ohms && differs(other));
        let (red, black) = (self.netlist.name(red).clone(), self.netlist.name(black).clone());
        let entry = LoggedReading { function, red, black, reading, wanders_to };
        if self.meter.log.last() != Some(&entry) {
            if self.meter.log.len() == LOG_LENGTH {
                self.meter.log.remove(0);
            }
            self.meter.log.push(entry);
            self.meter.logged_at = Some(turn.now);
        }
    }
}

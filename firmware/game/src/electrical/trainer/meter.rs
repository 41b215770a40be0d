//! The student's meter: where its probes are, what it shows, and its log.

use std::time::Duration;

use circuit::{Circuit, Reading, Terminal, Wire};
use content::{MeterFunction, TerminalName};

use super::power::{WANDER_LEAST, drift_at};
use super::{Lead, Notice, Trainer, TrainerAction};
use crate::rules::Turn;
use crate::{Cue, Netlist, Note, meter_function};

/// A reading is logged once nothing has moved for this long.
const SETTLE: Duration = Duration::from_millis(400);
const LOG_LENGTH: usize = 99;
pub(crate) const CLAMP_HELP: &str = "The clamp goes round one wire. Tap a wire, or its two ends.";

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
    pub(crate) fn disturb(&mut self, now: Duration) {
        self.disturbed_at = Some(now);
    }

    pub(crate) fn turn_dial(&mut self, function: MeterFunction, now: Duration) {
        if std::mem::replace(&mut self.function, function) != function {
            self.disturb(now);
        }
    }

    pub(crate) fn lift_probes(&mut self) {
        self.probes = [None; 2];
    }

    pub(crate) fn settles_at(&self) -> Option<Duration> {
        self.disturbed_at.filter(|_| self.probes.iter().all(Option::is_some)).map(|at| at + SETTLE)
    }

    /// The probes, once for each time that they come to rest.
    pub(crate) fn settle(&mut self, now: Duration) -> Option<[Terminal; 2]> {
        self.settles_at().filter(|&at| at <= now)?;
        self.disturbed_at = None;
        Some([self.probes[0]?, self.probes[1]?])
    }

    /// Says whether `action` was one that moves the probes.
    pub(crate) fn aim(
        &mut self,
        netlist: &Netlist,
        wires: &[Wire],
        action: &TrainerAction,
        now: Duration,
    ) -> bool {
        let find = |name| netlist.terminal(name).ok();
        let [red, black] = self.probes;
        self.probes = match action {
            TrainerAction::Probe(name) => match (red, black) {
                (Some(_), None) if red == find(name) => [None, None],
                (Some(_), None) => [red, find(name)],
                _ => [find(name), None],
            },
            TrainerAction::PlaceLead(Lead::Red, name) => [name.as_ref().and_then(find), black],
            TrainerAction::PlaceLead(Lead::Black, name) => [red, name.as_ref().and_then(find)],
            &TrainerAction::TapWire(index) if self.function == MeterFunction::Clamp => {
                wires.get(index).map_or([red, black], |wire| [Some(wire.from), Some(wire.to)])
            }
            _ => return false,
        };
        self.disturb(now);
        true
    }

    /// `reading` has any loose joint at its worst, and `eased` at its best.
    pub(crate) fn entry(
        &self,
        netlist: &Netlist,
        probes: [Terminal; 2],
        reading: Reading,
        eased: Option<Reading>,
    ) -> LoggedReading {
        let function = self.function;
        let least_change = if function == MeterFunction::Clamp { 0.05 } else { 0.5 };
        let differs = |other: &Reading| {
            other.value().zip(reading.value()).is_some_and(|(a, b)| (a - b).abs() >= least_change)
        };
        let wanders_to = eased.filter(|other| function != MeterFunction::Ohms && differs(other));
        let [red, black] = probes.map(|probe| netlist.name(probe).clone());
        LoggedReading { function, red, black, reading, wanders_to }
    }

    pub(crate) fn record(&mut self, entry: LoggedReading, now: Duration) {
        if self.log.last() != Some(&entry) {
            if self.log.len() == LOG_LENGTH {
                self.log.remove(0);
            }
            self.log.push(entry);
            self.logged_at = Some(now);
        }
    }
}

impl Trainer {
    pub(super) fn move_probes(&mut self, action: &TrainerAction, now: Duration) {
        if self.meter.aim(&self.netlist, self.wiring.wires(), action, now) {
            self.notice = None;
        }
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
            _ => self.read(&self.circuit(drift_at(now))),
        }
    }

    pub(super) fn log_if_settled(&mut self, turn: &mut Turn) {
        let Some(probes) = self.meter.settle(turn.now) else { return };
        let Some(reading) = self.read(&self.circuit(1.0)) else { return };
        let mut warn = |text: &str| {
            self.notice = Some(Notice { text: text.into(), advice: None, tripped: false, since: turn.now })
        };
        match reading {
            Reading::NoWire | Reading::NoGfci => {
                return warn(CLAMP_HELP);
            }
            Reading::Live => {
                warn("Never measure ohms on a live circuit. Switch the breaker OFF, and keep off the bus.");
                self.note(Note::mistake(
                    "ohms-on-live",
                    "You tried ohms on a live circuit. Prove it dead first.".to_string(),
                ));
                turn.play(Cue::Wrong);
            }
            _ if reading.beeps() => turn.play(Cue::ContinuityBeep),
            _ => {}
        }
        let entry = self.meter.entry(&self.netlist, probes, reading, self.read(&self.circuit(WANDER_LEAST)));
        self.meter.record(entry, turn.now);
    }
}

//! The meter on the circuit. Every reading comes from solving it as it is wired at that moment.

use std::time::Duration;

use circuit::{Circuit, CircuitError, Positions, Reading, Terminal, Unit};
use content::MeterFunction;

use super::{CircuitAction, LiveCircuit, LoggedReading, TouchProbes, drift};
use crate::Cue;
use crate::electrical::netlist::meter_function;
use crate::electrical::wiring::{ConductorId, Wired};
use crate::rules::Turn;

/// Where the meter goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Aim {
    pub function: MeterFunction,
    pub ends: [Terminal; 2],
    /// What the clamp is round.
    pub wire: Option<ConductorId>,
}

impl Aim {
    pub fn is_same(&self, other: &Self) -> bool {
        let [a, b] = other.ends;
        self.function == other.function
            && self.wire == other.wire
            && (self.ends == [a, b] || self.ends == [b, a])
    }
}

/// What the meter made of probes that came to rest.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Settled {
    Logged(Aim, LoggedReading),
    /// The entry has no number, and is logged only if the mode passes it to `log`.
    OhmsOnLive(LoggedReading),
    NothingInClamp,
}

/// What the meter would show on any wiring, real or suspected.
pub(crate) fn measure(wired: &Wired, contacts: &Positions, aim: &Aim) -> Result<Reading, CircuitError> {
    measure_drifted(&wired.circuit, wired, contacts, aim)
}

/// `circuit` is that of `wired`, perhaps with its loose joints drifted.
fn measure_drifted(
    circuit: &Circuit,
    wired: &Wired,
    contacts: &Positions,
    aim: &Aim,
) -> Result<Reading, CircuitError> {
    let [a, b] = aim.ends;
    match (aim.function, aim.wire) {
        // The clamp follows the conductor, wherever its ends really are.
        (MeterFunction::Clamp, Some(id)) => {
            let solution = circuit::solve(circuit, contacts)?;
            let amps = wired.index_of(id).and_then(|index| solution.wire_amps().nth(index));
            Ok(Reading::Value(amps.unwrap_or(0.0), Unit::Amps))
        }
        (MeterFunction::Clamp, None) => Ok(Reading::NoWire),
        (function, _) => circuit::read(circuit, contacts, meter_function(function), a, b),
    }
}

impl LiveCircuit {
    /// What the meter shows this instant. None unless both probes are on.
    pub fn reading(&self, now: Duration) -> Result<Option<Reading>, CircuitError> {
        self.aim().map(|aim| self.read(&aim, drift::share_at(now))).transpose()
    }

    /// When a loose joint under power next drifts.
    pub fn next_drift(&self, now: Duration) -> Option<Duration> {
        let drifts = self.is_energized() && drift::has_loose_joint(&self.wiring.actual().circuit);
        drifts.then(|| drift::next_step(now))
    }

    /// Says whether the dial moved.
    pub(crate) fn turn_dial(&mut self, function: MeterFunction, now: Duration) -> bool {
        let moves = function != self.meter.function;
        if moves {
            self.meter.function = function;
            self.stand_back(now);
        }
        moves
    }

    /// Says whether `action` is one that moves the probes.
    pub(crate) fn move_probes(&mut self, action: &CircuitAction, now: Duration) -> bool {
        let find = |name| self.wiring.netlist().terminal(name).ok();
        match action {
            CircuitAction::Probe(name) => self.meter.tap(find(name)),
            CircuitAction::PlaceLead(lead, name) => {
                self.meter.place_lead(*lead, name.as_ref().and_then(find))
            }
            &CircuitAction::TapWire(index) if self.meter.function == MeterFunction::Clamp => {
                let ends = self.wiring.shown().get(index).map(|it| [Some(it.wire.from), Some(it.wire.to)]);
                self.meter.touch(ends.unwrap_or(self.meter.probes));
            }
            _ => return false,
        }
        self.meter.disturb(now);
        true
    }

    pub(crate) fn lift_probes(&mut self) {
        self.meter.probes = [None; 2];
    }

    /// Physical leads stay on their posts.
    pub(crate) fn lift_touch_probes(&mut self) {
        self.meter.lift_touch_probes();
    }

    /// The student's hand is busy elsewhere, so the reading must settle again.
    pub(crate) fn stand_back(&mut self, now: Duration) {
        if self.policy.touch_probes == TouchProbes::ComeOff {
            self.meter.lift_touch_probes();
        }
        self.meter.disturb(now);
    }

    /// Takes a reading, once for each time that the probes come to rest. If the solver fails,
    /// nothing is logged or judged, and [`Self::reading`] reports the failure.
    pub(crate) fn read_if_settled(&mut self, turn: &mut Turn) -> Option<Settled> {
        if !self.meter.settle(turn.now) {
            return None;
        }
        let aim = self.aim()?;
        let entry = self.entry(&aim).ok()?;
        Some(match entry.reading {
            Reading::Live => Settled::OhmsOnLive(entry),
            Reading::NoWire | Reading::NoGfci => Settled::NothingInClamp,
            reading @ (Reading::Value(..) | Reading::OverRange) => {
                if reading.beeps() {
                    turn.play(Cue::ContinuityBeep);
                }
                self.log(entry.clone(), turn.now);
                Settled::Logged(aim, entry)
            }
        })
    }

    pub(crate) fn log(&mut self, entry: LoggedReading, now: Duration) {
        self.meter.record(entry, now);
    }

    fn aim(&self) -> Option<Aim> {
        let (function, ends) = (self.meter.function, self.meter.ends()?);
        let wire = if function == MeterFunction::Clamp { self.wiring.between(ends) } else { None };
        Some(Aim { function, ends, wire })
    }

    fn read(&self, aim: &Aim, joint_share: f64) -> Result<Reading, CircuitError> {
        self.check_solved()?;
        // The meter's own milliamp is no load, so a loose joint holds still for ohms.
        let share = if aim.function == MeterFunction::Ohms { drift::WORST } else { joint_share };
        let wired = self.wiring.actual();
        measure_drifted(&drift::with_joints_at(&wired.circuit, share), wired, &self.contacts(), aim)
    }

    fn entry(&self, aim: &Aim) -> Result<LoggedReading, CircuitError> {
        let reading = self.read(aim, drift::WORST)?;
        let mut wanders_to = None;
        if drift::has_loose_joint(&self.wiring.actual().circuit) {
            let eased = self.read(aim, drift::LEAST)?;
            let least_change = if aim.function == MeterFunction::Clamp { 0.05 } else { 0.5 };
            if eased.value().zip(reading.value()).is_some_and(|(a, b)| (a - b).abs() >= least_change) {
                wanders_to = Some(eased);
            }
        }
        let [red, black] = aim.ends.map(|end| self.netlist().name(end).clone());
        Ok(LoggedReading { function: aim.function, red, black, reading, wanders_to })
    }
}

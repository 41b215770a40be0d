//! What a customer would notice of a branch, found by solving it in every switch position.
//!
//! A circuit that cannot be solved is an error, never a dead load or a lack of symptoms.

use circuit::{Circuit, CircuitError, Device, DeviceId, Load, Positions, Protector, Survey, TripCause};

use super::catalog::FaultId;
use super::premises::Premises;
use crate::electrical::wiring::Work;

/// Shares of a load's proper voltage.
const DEAD_BELOW: f64 = 0.1;
const WEAK_BELOW: f64 = 0.95;
const BRIGHT_ABOVE: f64 = 1.1;
const SHOCK_VOLTS: f64 = 30.0;
const RUNNING_VOLTS: f64 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Symptom {
    /// Unless `always`, it holds in some position of the switches.
    BreakerTrips {
        always: bool,
    },
    GfciBreakerTrips,
    GfciStaysOpen(DeviceId),
    Tingle(DeviceId),
    Load(Load, Trouble),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trouble {
    Dead,
    Weak,
    Bright,
    /// It runs in some of the switch positions that should run it.
    Erratic,
}

impl Symptom {
    pub fn opens_a_breaker(&self) -> bool {
        matches!(self, Self::BreakerTrips { .. } | Self::GfciBreakerTrips)
    }
}

/// A branch as it should behave.
pub(super) struct Norm<'a> {
    premises: &'a Premises,
    branch: usize,
    loads: Vec<Load>,
    /// By setting, then by load.
    volts: Vec<Vec<f64>>,
}

impl<'a> Norm<'a> {
    pub fn new(premises: &'a Premises, branch: usize) -> Result<Self, CircuitError> {
        let loads: Vec<_> = premises.loads_on(branch).collect();
        let mut volts = Vec::new();
        for positions in premises.settings(branch, Positions::default()) {
            let survey = Survey::of(premises.blueprint(), &positions)?;
            volts.push(loads.iter().map(|load| survey.volts(load.terminals())).collect());
        }
        Ok(Self { premises, branch, loads, volts })
    }

    pub fn symptoms_of(&self, faults: &[FaultId]) -> Result<Vec<Symptom>, CircuitError> {
        self.symptoms(&self.premises.circuit_with(&Work::default(), faults)?.circuit)
    }

    pub fn symptoms(&self, circuit: &Circuit) -> Result<Vec<Symptom>, CircuitError> {
        let premises = self.premises;
        let (mut symptoms, mut overcurrents) = (Vec::new(), 0);
        let mut note = |symptom| {
            if !symptoms.contains(&symptom) {
                symptoms.push(symptom);
            }
        };
        let mut volts: Vec<Vec<f64>> = Vec::new();
        for mut positions in premises.settings(self.branch, self.alone()) {
            let (trips, survey) = Survey::settled(circuit, &mut positions)?;
            if trips.iter().any(|it| matches!(it.cause, TripCause::ShortCircuit | TripCause::Overload)) {
                overcurrents += 1;
            }
            for trip in &trips {
                note(match trip.protector {
                    Protector::Breaker { .. } => Symptom::GfciBreakerTrips,
                    // No Field Call has a fuse or an overload.
                    Protector::Thermal(_) => continue,
                    Protector::GroundFault(device) => Symptom::GfciStaysOpen(device),
                });
            }
            for &device in &premises.branches[self.branch].devices {
                if let Some(ground) = circuit.device(device).and_then(Device::ground)
                    && survey.volts([device.pin(ground), premises.ground_bar]) >= SHOCK_VOLTS
                {
                    note(Symptom::Tingle(device));
                }
            }
            volts.push(self.loads.iter().map(|load| survey.volts(load.terminals())).collect());
        }
        // Nobody learns more about a circuit that trips its breaker.
        if overcurrents > 0 {
            return Ok(vec![Symptom::BreakerTrips { always: overcurrents == volts.len() }]);
        }
        for (index, &load) in self.loads.iter().enumerate() {
            let settings = volts.iter().zip(&self.volts).map(|(has, should)| [has[index], should[index]]);
            symptoms.extend(trouble(settings).map(|trouble| Symptom::Load(load, trouble)));
        }
        Ok(symptoms)
    }

    /// Every other branch switched off, and its GFCIs open so that they need no solving.
    fn alone(&self) -> Positions {
        let mut positions = Positions::default();
        for (_, other) in self.premises.branches.iter().enumerate().filter(|(index, _)| *index != self.branch)
        {
            for &device in &other.devices {
                positions.set_on(device, false);
            }
            for screw in &other.screws {
                if let Some(slot) = screw.pin.slot() {
                    positions.set_breaker(self.premises.panel, slot, false);
                }
            }
        }
        positions
    }
}

/// From the volts that a load has, and should have, in each setting.
fn trouble(settings: impl Iterator<Item = [f64; 2]>) -> Option<Trouble> {
    let (mut runs, mut misbehaves, mut level) = (false, false, None);
    for [has, should] in settings {
        let share = has / should.max(RUNNING_VOLTS);
        let is_on = share >= DEAD_BELOW;
        runs |= is_on;
        misbehaves |= is_on != (should >= RUNNING_VOLTS);
        if is_on && !(WEAK_BELOW..=BRIGHT_ABOVE).contains(&share) && should >= RUNNING_VOLTS {
            level = level.max(Some(if share < 1.0 { Trouble::Weak } else { Trouble::Bright }));
        }
    }
    match (misbehaves, runs) {
        (true, false) => Some(Trouble::Dead),
        (true, true) => Some(Trouble::Erratic),
        (false, _) => level,
    }
}

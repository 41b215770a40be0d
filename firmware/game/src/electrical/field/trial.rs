//! A reading that could be taken, what each suspect says it would show, and which is the most telling.

use circuit::{CircuitError, Positions, Protector, Survey, Terminal};
use content::MeterFunction;

use super::catalog::FaultId;
use super::premises::{Premises, pairs};
use crate::electrical::live::Aim;
use crate::electrical::wiring::{Conductor, ConductorId, Work};

/// Stands for OL among resistances.
pub(super) const OVER_RANGE: f64 = 1e9;
/// Of two equally telling readings, the later is taken only if it has this much more contrast.
const PLAINER: f64 = 1.2;

/// How the job stands for a reading.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Arrangement {
    pub live: bool,
    pub positions: Positions,
    pub work: Work,
}

impl Arrangement {
    /// Apart from what has tripped.
    pub fn is_same(&self, other: &Self, premises: &Premises) -> bool {
        let mut switches = premises.branches.iter().flat_map(|branch| &branch.switches);
        (self.live, &self.work) == (other.live, &other.work)
            && switches.all(|&it| self.positions.state(it) == other.positions.state(it))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Trial {
    pub arrangement: Arrangement,
    pub aim: Aim,
    /// What each suspect says that it will show.
    pub values: Vec<f64>,
}

/// The least difference that a student can be asked to tell from ordinary drop and lead resistance.
pub(super) fn margin(function: MeterFunction, larger: f64) -> f64 {
    match function {
        MeterFunction::Ohms => 0.8 + 0.1 * larger,
        MeterFunction::Clamp => 0.2 + 0.2 * larger,
        _ => 5.0,
    }
}

/// How many pairs of suspects a reading tells apart.
fn pairs_split(function: MeterFunction, values: &mut [f64]) -> usize {
    values.sort_unstable_by(f64::total_cmp);
    let mut below = 0;
    let clearly_under = |&value: &f64| {
        while value - values[below] > margin(function, value) {
            below += 1;
        }
        below
    };
    values.iter().map(clearly_under).sum()
}

/// The highest value over the lowest. It is greatest straight across a fault, where an electrician would read.
fn contrast(function: MeterFunction, values: &[f64]) -> f64 {
    let floor = if function == MeterFunction::Ohms { 0.1 } else { margin(function, 0.0) };
    let extreme = |pick: fn(f64, f64) -> f64| values.iter().copied().reduce(pick).unwrap_or(0.0) + floor;
    extreme(f64::max) / extreme(f64::min)
}

/// The readings that can be taken on one branch.
pub(super) struct Search<'a> {
    pub premises: &'a Premises,
    pub branch: usize,
    pub now: Arrangement,
    /// The breaker must stay off.
    pub dead_only: bool,
    /// The conductors as the student sees them.
    pub shown: &'a [Conductor],
    pub taken: Vec<(&'a Arrangement, &'a Aim)>,
}

impl Search<'_> {
    /// The reading that best splits `suspects`, among those that disturb the job least: as it
    /// stands, then under the test load, then ohms, then ohms with a wire lifted.
    pub fn best(&self, suspects: &[&[FaultId]]) -> Result<Option<Trial>, CircuitError> {
        let premises = self.premises;
        let plain = Work { lifted: Vec::new(), load: None, ..self.now.work.clone() };
        let (within, along) = (self.within_boxes(), self.along_wires());
        let aims = |function, ends: &[[Terminal; 2]]| -> Vec<Aim> {
            ends.iter().map(|&ends| Aim { function, ends, wire: None }).collect()
        };
        let across = [within.clone(), along.iter().map(|it| it.1).collect()].concat();
        if !self.dead_only {
            let clamps = along.iter().map(|&(slot, ends)| Aim {
                function: MeterFunction::Clamp,
                ends,
                wire: Some(slot),
            });
            let live: Vec<_> = aims(MeterFunction::Vac, &across).into_iter().chain(clamps).collect();
            let sockets = premises.branches[self.branch]
                .devices
                .iter()
                .filter_map(|&device| premises.receptacle(device));
            let loaded = sockets.map(|load| Work { load: Some(load), ..plain.clone() });
            let stage = |works: Vec<Work>| {
                self.best_of(
                    suspects,
                    works
                        .iter()
                        .flat_map(|work| self.arrangements(true, work))
                        .map(|arrangement| (arrangement, live.clone())),
                )
            };
            for works in [vec![plain.clone()], loaded.collect()] {
                if let Some(trial) = stage(works)? {
                    return Ok(Some(trial));
                }
            }
        }
        let landed = self
            .arrangements(false, &plain)
            .into_iter()
            .map(|arrangement| (arrangement, aims(MeterFunction::Ohms, &across)));
        if let Some(trial) = self.best_of(suspects, landed)? {
            return Ok(Some(trial));
        }
        let mut wires = along.clone();
        wires.sort_by_key(|(slot, _)| !self.now.work.lifted.contains(slot));
        let lifts = wires.into_iter().filter_map(|(slot, ends)| {
            let is_beside = |pair: &&[Terminal; 2]| pair.iter().any(|end| ends.contains(end));
            let near: Vec<_> = within.iter().filter(is_beside).copied().collect();
            let work = Work { lifted: vec![slot], ..plain.clone() };
            let positions = premises.settings(self.branch, self.now.positions).next()?;
            Some((Arrangement { live: false, positions, work }, aims(MeterFunction::Ohms, &near)))
        });
        self.best_of(suspects, lifts)
    }

    /// What a trial would show with these faults. None if it would trip a breaker.
    pub fn value(&self, faults: &[FaultId], trial: &Trial) -> Result<Option<f64>, CircuitError> {
        Ok(self.forecast(faults, &trial.arrangement, &[trial.aim])?.map(|values| values[0]))
    }

    fn within_boxes(&self) -> Vec<[Terminal; 2]> {
        let premises = self.premises;
        let mut boxes: Vec<_> =
            premises.branches[self.branch].devices.iter().map(|&it| premises.wired(it)).collect();
        boxes.extend(premises.boxes(self.branch).into_iter().take(1));
        boxes.iter().flat_map(|terminals| pairs(terminals)).collect()
    }

    fn along_wires(&self) -> Vec<(ConductorId, [Terminal; 2])> {
        let wires = self.shown.iter().map(|it| (it.id, [it.wire.from, it.wire.to]));
        wires
            .filter(|(_, ends)| ends.iter().any(|&end| self.premises.branch_at(end) == Some(self.branch)))
            .collect()
    }

    /// In each position of the switches, the present one first. Live, every GFCI is reset.
    fn arrangements(&self, live: bool, work: &Work) -> Vec<Arrangement> {
        let mut present = self.now.positions;
        for &id in &self.premises.branches[self.branch].devices {
            if live && self.premises.is_gfci(id) {
                present.set_on(id, true);
            }
        }
        let others = self.premises.settings(self.branch, present).filter(|&positions| positions != present);
        [present]
            .into_iter()
            .chain(others)
            .map(|positions| Arrangement { live, positions, work: work.clone() })
            .collect()
    }

    fn best_of(
        &self,
        suspects: &[&[FaultId]],
        choices: impl Iterator<Item = (Arrangement, Vec<Aim>)>,
    ) -> Result<Option<Trial>, CircuitError> {
        let perfect = suspects.len() * suspects.len().saturating_sub(1) / 2;
        let (mut best, mut most) = (None, 0);
        'choices: for (arrangement, mut aims) in choices {
            let taken: Vec<_> =
                self.taken.iter().filter(|(it, _)| it.is_same(&arrangement, self.premises)).collect();
            aims.retain(|aim| !taken.iter().any(|(_, it)| it.is_same(aim)));
            let mut forecasts = Vec::new();
            for faults in suspects {
                let Some(forecast) = self.forecast(faults, &arrangement, &aims)? else { continue 'choices };
                forecasts.push(forecast);
            }
            let mut values = Vec::new();
            for (index, &aim) in aims.iter().enumerate() {
                values.clear();
                values.extend(forecasts.iter().map(|forecast| forecast[index]));
                let split = pairs_split(aim.function, &mut values);
                let is_plainer = |best: &Trial| {
                    (&best.arrangement, best.aim.function, split) == (&arrangement, aim.function, most)
                        && contrast(aim.function, &values) > PLAINER * contrast(aim.function, &best.values)
                };
                if split > most || best.as_ref().is_some_and(is_plainer) {
                    let values = forecasts.iter().map(|forecast| forecast[index]).collect();
                    (best, most) = (Some(Trial { arrangement: arrangement.clone(), aim, values }), split);
                }
            }
            if most == perfect {
                break;
            }
        }
        Ok(best)
    }

    /// None if it would trip a breaker.
    fn forecast(
        &self,
        faults: &[FaultId],
        arrangement: &Arrangement,
        aims: &[Aim],
    ) -> Result<Option<Vec<f64>>, CircuitError> {
        let wired = self.premises.circuit_with(&arrangement.work, faults)?;
        let mut positions = arrangement.positions;
        let survey = if arrangement.live {
            let (trips, survey) = Survey::settled(&wired.circuit, &mut positions)?;
            if trips.iter().any(|trip| matches!(trip.protector, Protector::Breaker { .. })) {
                return Ok(None);
            }
            survey
        } else {
            positions.set_main_breakers(&wired.circuit, false);
            Survey::of(&wired.circuit, &positions)?
        };
        let value = |aim: &Aim| match (aim.function, aim.wire) {
            (_, Some(slot)) => Ok(wired.index_of(slot).map_or(0.0, |index| survey.amps(index))),
            (MeterFunction::Ohms, _) => Ok(survey.ohms(aim.ends)?.unwrap_or(OVER_RANGE)),
            _ => Ok(survey.volts(aim.ends)),
        };
        aims.iter().map(value).collect::<Result<_, _>>().map(Some)
    }
}

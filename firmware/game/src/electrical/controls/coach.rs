//! The faults that still fit the complaint and the readings, and the reading that best tells them apart.
//! A fault is dealt only after the coach has found it.

use circuit::{Circuit, DeviceId, Positions, Protection, Survey, Timers};
use content::MeterFunction;
use content::controls::Subject;
use words::Finding;

use super::bench::{Bench, Tester};
use super::faults::{self, Fault};
use super::flaw::{Failure, Press};
use super::nets::{Ends, ends_of};
use super::{ControlsFault, Scheme};

/// Far more than any fault needs.
const MOST_READINGS: usize = 12;

/// One fault in a job's equipment, among all that it could have.
pub(super) struct Case<'a> {
    pub scheme: &'a Scheme,
    pub faults: &'a [Fault],
    pub planted: usize,
    pub complaint: &'a Failure,
}

/// What the readings so far have shown.
#[derive(Clone, PartialEq)]
pub(super) struct Knowledge {
    pub suspects: Vec<usize>,
    /// A reading has shown trouble, or has ruled a suspect out.
    pub is_measured: bool,
}

impl Knowledge {
    pub fn is_certain(&self) -> bool {
        self.suspects.len() == 1 && self.is_measured
    }
}

/// The switches and buttons that are not in their first state.
pub(super) type Setup = Vec<(DeviceId, u8)>;

#[derive(Clone, PartialEq)]
pub(super) struct Advice {
    pub setup: Setup,
    pub function: MeterFunction,
    pub ends: Ends,
    /// How everything will then stand.
    contacts: Positions,
}

/// A fault that can be found.
pub(super) struct Proved {
    pub complaint: Failure,
    pub at_first: Knowledge,
    /// How many the coach took.
    pub readings: usize,
}

/// The kind and the place of each fault that a trouble call on this job may have.
pub fn findable_faults(scheme: &Scheme) -> impl Iterator<Item = (ControlsFault, Finding)> {
    let faults = faults::all(scheme);
    (0..faults.len()).filter_map(move |planted| {
        prove(scheme, &faults, planted).map(|_| (faults[planted].kind, faults[planted].place.clone()))
    })
}

/// The key and the title of each that can be found, among those that the job allows.
pub(crate) fn plantable_faults(scheme: &Scheme) -> impl Iterator<Item = (String, Finding)> {
    let faults = faults::all(scheme);
    (0..faults.len()).filter_map(move |planted| {
        let fault = Some(&faults[planted]).filter(|fault| fault.may_be_dealt(scheme))?;
        prove(scheme, &faults, planted).map(|_| (fault.key(scheme), fault.title()))
    })
}

/// None if the customer would notice nothing, or if no readings tell the fault from every other.
pub(super) fn prove(scheme: &Scheme, faults: &[Fault], planted: usize) -> Option<Proved> {
    let fault = &faults[planted];
    let complaint =
        Bench::new(scheme, &fault.circuit, Tester::Customer).failures(fault.as_found(), 1).pop()?;
    let fits =
        |it: &Fault| Bench::new(scheme, &it.circuit, Tester::Customer).shows(it.as_found(), &complaint);
    let suspects = (0..faults.len()).filter(|&index| fits(&faults[index])).collect();
    let at_first = Knowledge { suspects, is_measured: false };
    let case = Case { scheme, faults, planted, complaint: &complaint };
    let (mut known, mut contacts) = (at_first.clone(), fault.as_found());
    let mut is_locked = false;
    for readings in 0..MOST_READINGS {
        if known.is_certain() {
            return Some(Proved { complaint, at_first, readings });
        }
        let advice = case.advise(&known, contacts, is_locked)?;
        contacts = advice.contacts;
        is_locked = advice.function == MeterFunction::Ohms;
        case.take_in(&mut known, contacts, advice.function, advice.ends);
    }
    None
}

/// The next tap toward a setup, and the state that it gives. Buttons are let go of first.
pub(super) fn next_change(scheme: &Scheme, setup: &Setup, positions: &Positions) -> Option<(DeviceId, u8)> {
    let is_named = |id: DeviceId| setup.iter().any(|&(named, _)| named == id);
    let unnamed = scheme.switches().map(|(id, _)| (id, 0)).filter(|&(id, _)| !is_named(id));
    let (id, _) = unnamed.chain(setup.iter().copied()).find(|&(id, state)| positions.state(id) != state)?;
    let mut moved = *positions;
    moved.flip(scheme.sound(), id);
    Some((id, moved.state(id)))
}

/// Infinite for OL.
fn sample(circuit: &Circuit, survey: &Survey<'_>, function: MeterFunction, ends @ [a, b]: Ends) -> f64 {
    match function {
        MeterFunction::Vac | MeterFunction::Loz => survey.volts(ends),
        MeterFunction::Ohms => survey.ohms(ends).ok().flatten().unwrap_or(f64::INFINITY),
        MeterFunction::Clamp | MeterFunction::Imbalance => {
            circuit.wires().iter().position(|wire| wire.connects(a, b)).map_or(0.0, |wire| survey.amps(wire))
        }
    }
}

/// Whether a student could not be expected to tell two readings apart.
fn are_alike(function: MeterFunction, a: f64, b: f64) -> bool {
    let as_good_as_none = match function {
        MeterFunction::Vac | MeterFunction::Loz => 3.0,
        MeterFunction::Ohms => 5.0,
        MeterFunction::Clamp | MeterFunction::Imbalance => 0.02,
    };
    a.max(b) <= as_good_as_none || a.min(b) >= 0.75 * a.max(b)
}

impl Case<'_> {
    /// The contacts as they would stand with `opened` found open, in place of what really was.
    fn supposing(&self, mut contacts: Positions, opened: Option<DeviceId>) -> Positions {
        if let Some(real) = self.faults[self.planted].opened {
            contacts.set_on(real, true);
        }
        if let Some(opened) = opened {
            contacts.set_on(opened, false);
        }
        contacts
    }

    /// None if the coils and motors would not stand as the student sees them, with this fault.
    fn survey(&self, suspect: usize, contacts: Positions) -> Option<(&Circuit, Survey<'_>)> {
        let fault = &self.faults[suspect];
        let supposed = self.supposing(contacts, fault.opened);
        let mut settled = supposed;
        let rest = circuit::settle_with(&fault.circuit, &mut settled, Protection::Instant).ok()?;
        let is_stuck_in = |(id, device): (DeviceId, &circuit::Device)| {
            device.moves_by_itself()
                && contacts.state(id) != 0
                && !fault.circuit.device(id).is_some_and(|it| it.moves_by_itself())
        };
        // An open coil moves nothing, so settling would not show that it cannot be in.
        (settled == supposed && !self.scheme.sound().devices().any(is_stuck_in))
            .then(|| (&fault.circuit, rest.solution.into()))
    }

    fn sound_survey(&self, contacts: Positions) -> Option<(&Circuit, Survey<'_>)> {
        let sound = self.scheme.sound();
        Some((sound, Survey::of(sound, &self.supposing(contacts, None)).ok()?))
    }

    /// Rules out the faults with which the coils and motors could not stand as they do.
    pub fn watch(&self, known: &mut Knowledge, contacts: Positions) {
        if self.survey(self.planted, contacts).is_some() {
            known.suspects.retain(|&suspect| self.survey(suspect, contacts).is_some());
        }
    }

    pub fn take_in(&self, known: &mut Knowledge, contacts: Positions, function: MeterFunction, ends: Ends) {
        let read = |(circuit, survey): (&Circuit, Survey<'_>)| sample(circuit, &survey, function, ends);
        let Some(real) = self.survey(self.planted, contacts).map(read) else { return };
        let mut is_measured =
            self.sound_survey(contacts).is_some_and(|it| !are_alike(function, read(it), real));
        known.suspects.retain(|&suspect| {
            let Some(reading) = self.survey(suspect, contacts).map(read) else { return false };
            is_measured |= !are_alike(function, reading, real);
            are_alike(function, reading, real)
        });
        known.is_measured |= is_measured;
    }

    /// Volts need no lockout, so they come first unless the lock is already on.
    pub fn advise(&self, known: &Knowledge, contacts: Positions, is_locked: bool) -> Option<Advice> {
        let [first, second] = if is_locked {
            [MeterFunction::Ohms, MeterFunction::Vac]
        } else {
            [MeterFunction::Vac, MeterFunction::Ohms]
        };
        self.best_reading(known, contacts, first).or_else(|| self.best_reading(known, contacts, second))
    }

    /// The one that leaves the fewest suspects at worst. One that halves them is good enough.
    fn best_reading(&self, known: &Knowledge, from: Positions, function: MeterFunction) -> Option<Advice> {
        let (mut best, mut fewest) = (None, known.suspects.len().max(2));
        let places = self.places(function);
        for setup in self.setups() {
            let Some(contacts) = self.stage(from, &setup, function != MeterFunction::Ohms) else { continue };
            let mut surveys =
                Vec::from_iter(known.suspects.iter().filter_map(|&it| self.survey(it, contacts)));
            if surveys.len() == 1 {
                surveys.extend(self.sound_survey(contacts));
            }
            for &ends in &places {
                let readings = Vec::from_iter(
                    surveys.iter().map(|(circuit, survey)| sample(circuit, survey, function, ends)),
                );
                let like =
                    |&one: &f64| readings.iter().filter(|&&other| are_alike(function, one, other)).count();
                let left = readings.iter().map(like).max().unwrap_or(0);
                if left < fewest && left < readings.len() {
                    fewest = left;
                    best = Some(Advice { setup: setup.clone(), function, ends, contacts });
                }
            }
            if best.is_some() && 2 * fewest <= known.suspects.len() + 1 {
                break;
            }
        }
        best
    }

    /// As the complaint has it with its buttons held, then at rest, and then each with one more thing moved.
    fn setups(&self) -> Vec<Setup> {
        let mut held = Setup::new();
        for &press in &self.complaint.presses {
            if let Press::Set(id, state @ 1..) = press {
                held.retain(|&(other, _)| other != id);
                held.push((id, state));
            }
        }
        let mut setups = vec![held.clone()];
        let mut add = |setup: Setup| {
            if !setups.contains(&setup) {
                setups.push(setup);
            }
        };
        add(Setup::new());
        for base in [Setup::new(), held] {
            for (id, device) in self.scheme.switches() {
                for state in 1..device.states.len() as u8 {
                    add(base
                        .iter()
                        .copied()
                        .filter(|&(other, _)| other != id)
                        .chain([(id, state)])
                        .collect());
                }
            }
        }
        setups
    }

    /// How the real circuit will stand once it is set up, and its timer is done. None if that trips it.
    fn stage(&self, mut positions: Positions, setup: &Setup, is_live: bool) -> Option<Positions> {
        let fault = &self.faults[self.planted];
        let settle = |positions: &mut Positions| {
            circuit::settle_with(&fault.circuit, positions, Protection::Instant)
                .ok()
                .filter(|rest| rest.trips.is_empty())
                .map(drop)
        };
        positions.set_main_breakers(&fault.circuit, is_live);
        for (id, _) in self.scheme.overloads().filter(|&(id, _)| Some(id) != fault.opened) {
            positions.set_on(id, true);
        }
        settle(&mut positions)?;
        while let Some((id, state)) = next_change(self.scheme, setup, &positions) {
            circuit::move_by_hand(&fault.circuit, &mut positions, &mut Timers::default(), id, state);
            settle(&mut positions)?;
        }
        if let Some(timer) = self.scheme.timer().filter(|&it| positions.state(it) == Timers::TIMING) {
            positions.set_state(timer, Timers::DONE);
            settle(&mut positions)?;
        }
        Some(positions)
    }

    /// Volts are read to the right rail first, as one hopscotches along a rung.
    fn places(&self, function: MeterFunction) -> Vec<Ends> {
        let scheme = self.scheme;
        let far = if function == MeterFunction::Ohms { scheme.ground } else { scheme.rails[1] };
        let mut places = Vec::from_iter(scheme.part_ends.as_flattened().iter().map(|&end| [end, far]));
        let repairs = self.faults.iter().filter_map(|fault| fault.at.first_chunk().copied());
        let motors = scheme.outputs.iter().filter(|it| matches!(it.subject, Subject::Motor(_)));
        let control_wires =
            scheme.sound().wires().iter().map(ends_of).filter(|&ends| scheme.is_control(ends));
        for ends in repairs.chain(motors.flat_map(|it| it.across.iter().copied())).chain(control_wires) {
            if !places.contains(&ends) {
                places.push(ends);
            }
        }
        places
    }
}

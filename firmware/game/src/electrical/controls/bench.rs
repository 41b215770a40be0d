//! Works a circuit through every state that it can reach, one change at a time, nearest first.

use std::collections::{HashMap, HashSet, VecDeque};
use std::rc::Rc;

use circuit::{Circuit, CircuitError, DeviceId, Positions, Protection, Rest, Timers};
use content::controls::Subject;

use super::behavior::{Doing, Moment};
use super::flaw::{Failure, Flaw, Press};
use super::scheme::wires_on;
use super::{Scheme, hazards};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tester {
    /// Also trips the overloads, cuts the power, and looks for hazards.
    Inspector,
    Customer,
}

/// A circuit that has come to rest, or failed to.
pub(super) struct State {
    pub positions: Positions,
    pub doing: Vec<Doing>,
    /// What makes its behavior beside the point.
    breakdown: Option<Flaw>,
    /// What is wrong even if it behaves.
    hazard: Option<Flaw>,
}

/// One change, and what came of it.
pub(super) struct Move {
    pub before: Rc<State>,
    pub press: Press,
    pub after: Rc<State>,
}

pub(super) struct Bench<'a> {
    scheme: &'a Scheme,
    circuit: &'a Circuit,
    tester: Tester,
    is_bonded: bool,
    /// Many changes lead to the same positions, and each is solved once.
    rests: HashMap<Positions, Rc<State>>,
    gaps: HashMap<Positions, Positions>,
    /// The ways of running whose protection has been looked at.
    inspected: HashSet<Vec<Doing>>,
}

impl<'a> Bench<'a> {
    pub fn new(scheme: &'a Scheme, circuit: &'a Circuit, tester: Tester) -> Self {
        let is_bonded = tester == Tester::Inspector && scheme.is_bonded(circuit);
        Self {
            scheme,
            circuit,
            tester,
            is_bonded,
            rests: HashMap::new(),
            gaps: HashMap::new(),
            inspected: HashSet::new(),
        }
    }

    /// Up to `most`, each of a different sort. Nothing is tried beyond a failure.
    pub fn failures(&mut self, start: Positions, most: usize) -> Vec<Failure> {
        let mut failures: Vec<Failure> = Vec::new();
        let mut seen = HashSet::new();
        let mut waiting =
            VecDeque::from([(Rc::new(self.unpowered(start)), Vec::new(), vec![Press::PowerOn])]);
        while let Some((before, so_far, choices)) = waiting.pop_front() {
            for press in choices {
                let (after, flaw) = self.step(&before, press);
                let presses = || [&so_far[..], &[press]].concat();
                match flaw {
                    Some(flaw) if failures.iter().all(|known| known.flaw.code() != flaw.code()) => {
                        failures.push(Failure { presses: presses(), flaw });
                        if failures.len() == most {
                            return failures;
                        }
                    }
                    None if seen.insert(after.positions) => {
                        let choices = self.choices(&after.positions);
                        waiting.push_back((after, presses(), choices));
                    }
                    Some(_) | None => {}
                }
            }
        }
        failures
    }

    /// Every change from every state that can be reached. A blackout is told as the power coming on.
    pub fn moves(&mut self, start: Positions) -> Vec<Move> {
        let (mut moves, mut seen) = (Vec::new(), HashSet::new());
        let mut waiting = VecDeque::from([(Rc::new(self.unpowered(start)), Press::PowerOn)]);
        while let Some((before, press)) = waiting.pop_front() {
            let (after, flaw) = self.step(&before, press);
            if flaw.is_none() && seen.insert(after.positions) {
                for press in self.choices(&after.positions) {
                    waiting.push_back(match press {
                        Press::Blackout => (Rc::new(self.unpowered(after.positions)), Press::PowerOn),
                        Press::PowerOn | Press::Set(..) | Press::Wait => (after.clone(), press),
                    });
                }
            }
            moves.push(Move { before, press, after });
        }
        moves
    }

    /// Whether the same presses bring out the same flaw, and none before it.
    pub fn shows(&mut self, start: Positions, failure: &Failure) -> bool {
        let mut state = Rc::new(self.unpowered(start));
        for (index, &press) in failure.presses.iter().enumerate() {
            let (after, flaw) = self.step(&state, press);
            if flaw.is_some() {
                return flaw == Some(failure.flaw) && index + 1 == failure.presses.len();
            }
            state = after;
        }
        false
    }

    /// Letting go comes first, so that the way to a failure holds no more buttons than it needs.
    fn choices(&self, positions: &Positions) -> Vec<Press> {
        let mut inputs = Vec::from_iter(self.scheme.switches());
        if self.tester == Tester::Inspector {
            inputs.extend(self.scheme.overloads());
        }
        inputs.sort_by_key(|&(id, _)| positions.state(id) == 0);
        let mut choices = Vec::new();
        for (id, device) in inputs {
            let others = (0..device.states.len() as u8).filter(|&state| state != positions.state(id));
            choices.extend(others.map(|state| Press::Set(id, state)));
        }
        choices.extend(self.scheme.timer().map(|_| Press::Wait));
        if self.tester == Tester::Inspector {
            choices.push(Press::Blackout);
        }
        choices
    }

    /// The same switches, with every coil out and every motor stopped.
    fn unpowered(&self, mut positions: Positions) -> State {
        for (id, _) in self.scheme.sound().devices().filter(|(_, device)| device.moves_by_itself()) {
            positions.set_state(id, 0);
        }
        let doing = self.scheme.outputs.iter().map(|output| output.idle()).collect();
        State { positions, doing, breakdown: None, hazard: None }
    }

    fn step(&mut self, before: &State, press: Press) -> (Rc<State>, Option<Flaw>) {
        let mut positions = before.positions;
        match press {
            Press::Blackout => return self.step(&self.unpowered(positions), Press::PowerOn),
            Press::PowerOn => {}
            Press::Wait => {
                if let Some(timer) = self.scheme.timer().filter(|&it| positions.state(it) == Timers::TIMING) {
                    positions.set_state(timer, Timers::DONE);
                }
            }
            Press::Set(device, state) => {
                positions = self.through_gap(positions, device, state);
                positions.set_state(device, state);
            }
        }
        let after = self.rest(positions);
        let flaw = after.breakdown.or_else(|| self.misbehavior(before, press, &after)).or(after.hazard);
        (after, flaw)
    }

    /// What the coils do while a switch has broken and not yet made. That matters only if both are wired.
    fn through_gap(&mut self, positions: Positions, device: DeviceId, state: u8) -> Positions {
        let circuit = self.circuit;
        let is_wired = |state: u8| {
            let contacts = circuit.device(device).map_or(&[][..], |it| it.closed_in(state));
            contacts.iter().any(|pins| pins.iter().all(|&pin| wires_on(circuit.wires(), device.pin(pin)) > 0))
        };
        match positions.midway(circuit, device, state) {
            Some(midway) if is_wired(state) && is_wired(positions.state(device)) => {
                *self.gaps.entry(midway).or_insert_with(|| {
                    let mut settled = midway;
                    if circuit::settle_with(circuit, &mut settled, Protection::Held).is_ok() {
                        settled
                    } else {
                        midway
                    }
                })
            }
            Some(_) | None => positions,
        }
    }

    fn rest(&mut self, start: Positions) -> Rc<State> {
        if let Some(known) = self.rests.get(&start) {
            return known.clone();
        }
        let mut positions = start;
        let state = Rc::new(match circuit::settle_with(self.circuit, &mut positions, Protection::Instant) {
            Ok(rest) => self.look_at(&rest, positions),
            Err(error) => {
                let moving =
                    if let CircuitError::Chatter(chatter) = error { chatter.devices().next() } else { None };
                State {
                    breakdown: Some(moving.map_or(Flaw::Unsolved, Flaw::Chatter)),
                    ..self.unpowered(positions)
                }
            }
        });
        self.rests.insert(start, state.clone());
        if state.breakdown.is_none() {
            self.rests.entry(positions).or_insert_with(|| state.clone());
        }
        state
    }

    fn look_at(&mut self, rest: &Rest<'_>, positions: Positions) -> State {
        let (scheme, circuit, solution) = (self.scheme, self.circuit, &rest.solution);
        let doing: Vec<_> =
            scheme.outputs.iter().map(|output| output.doing(circuit, solution, &positions)).collect();
        let closed = rest.before_trips.unwrap_or(positions);
        let both = scheme.interlocked.iter().find(|pair| pair.iter().all(|&it| closed.state(it) != 0));
        let mut breakdown = both
            .map(|&pair| Flaw::BothCoils(pair))
            .or(rest.trips.first().map(|trip| Flaw::Trips(trip.protector)));
        let mut hazard = None;
        if self.tester == Tester::Inspector && breakdown.is_none() {
            breakdown = hazards::wrong_volts(circuit, solution);
            if self.is_bonded {
                hazard = hazards::switch_in_grounded_side(scheme, circuit, solution, &positions);
            }
            if hazard.is_none() && !self.inspected.contains(&doing) {
                hazard = hazards::unprotected(scheme, circuit, &positions);
                if hazard.is_none() {
                    self.inspected.insert(doing.clone());
                }
            }
        }
        State { positions, doing, breakdown, hazard }
    }

    /// A customer does not know that an overload has tripped, and expects the motor to run.
    fn as_known(&self, mut positions: Positions) -> Positions {
        if self.tester == Tester::Customer {
            for (id, _) in self.scheme.overloads() {
                positions.set_on(id, true);
            }
        }
        positions
    }

    fn misbehavior(&self, before: &State, press: Press, after: &State) -> Option<Flaw> {
        // With no ladder there is no job, and whatever it does will do.
        if self.scheme.job.rungs.is_empty() {
            return None;
        }
        let [known_before, known_after] = [before, after].map(|it| self.as_known(it.positions));
        let was = Moment { positions: &known_before, doing: &before.doing };
        let now = Moment { positions: &known_after, doing: &after.doing };
        for (output, wanted) in self.scheme.outputs.iter().enumerate() {
            let (is, idle) = (after.doing[output], [wanted.idle()]);
            let stop = wanted.held_off_by(&known_after);
            let allowed = match stop {
                Some(_) => &idle[..],
                None => {
                    wanted.allowed(was, now, press == Press::Wait).unwrap_or(&before.doing[output..=output])
                }
            };
            if allowed.contains(&is) {
                continue;
            }
            let is_motor = matches!(wanted.subject, Subject::Motor(_));
            return Some(match stop {
                Some(overload) if is.is_working() && self.scheme.source(overload).kind.is_overload() => {
                    Flaw::OverloadFails { output, overload }
                }
                Some(stop) if is.is_working() => Flaw::StopFails { output, stop },
                None if is_motor && is.is_working() && press == Press::PowerOn && allowed == idle => {
                    Flaw::Restarts { output }
                }
                Some(_) | None => {
                    Flaw::Wrong { output, is, wanted: allowed.first().copied().unwrap_or(idle[0]) }
                }
            });
        }
        None
    }
}

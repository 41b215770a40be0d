//! Settling: moving whatever would move by itself, until nothing would.
//!
//! Protectors only open, but coils close contacts too, so a circuit may have no state of rest. Then
//! the result is [`CircuitError::Chatter`].

use alloc::vec::Vec;

use crate::motors::next_motor;
use crate::sets::members;
use crate::solver::{Network, Solved};
use crate::trips::{first_overload, immediate_trips};
use crate::{Circuit, CircuitError, DeviceId, MAX_DEVICES, Positions, Solution, Timers, Trip};

/// Fractions of a coil's rated voltage.
const PULL_IN: f64 = 0.85;
const DROP_OUT: f64 = 0.5;
/// Settling gives up when coils have moved this often, with no trip and no state seen twice.
pub const MAX_COIL_MOVES: usize = 1024;

/// The devices whose coils pull in and drop out without end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chatter {
    /// A bit for each device.
    moving: u64,
}

const _: () = assert!(MAX_DEVICES <= u64::BITS as usize);

impl Chatter {
    pub fn devices(self) -> impl Iterator<Item = DeviceId> {
        members(self.moving.into()).map(|index| DeviceId(index as u8))
    }
}

/// Trips in the order they happened. Nothing trips twice.
pub type Trips = Vec<Trip>;

/// Moves every coil and opens every protector that would, delayed trips included, until the circuit
/// is at rest. After an error, `positions` is as far as it got, with whatever had tripped left open.
pub fn settle(circuit: &Circuit, positions: &mut Positions) -> Result<Trips, CircuitError> {
    Hookup { circuit, test_load: None }.settle(positions).map(|(trips, _)| trips)
}

/// Which protectors may open. Coils and motors act in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protection {
    All,
    /// Only those that need no delay.
    Instant,
    Held,
}

/// A circuit that has come to rest.
pub struct Rest<'a> {
    pub trips: Trips,
    /// How the contacts stood just before the first trip.
    pub before_trips: Option<Positions>,
    pub solution: Solution<'a>,
}

/// As [`settle`], with only some of the protection at work.
pub fn settle_with<'a>(
    circuit: &'a Circuit,
    positions: &mut Positions,
    protection: Protection,
) -> Result<Rest<'a>, CircuitError> {
    Hookup { circuit, test_load: None }.come_to_rest(positions, protection)
}

/// Puts a device in `state`. A switch breaks before it makes, and coils act in the gap. The circuit must
/// then settle.
pub fn move_by_hand(
    circuit: &Circuit,
    positions: &mut Positions,
    timers: &mut Timers,
    device: DeviceId,
    state: u8,
) {
    if let Some(mut midway) = positions.midway(circuit, device, state) {
        // A gap with no state of rest is over too soon to matter.
        if settle_with(circuit, &mut midway, Protection::Held).is_ok() {
            *positions = midway;
            timers.forget_dropped(positions);
        }
    }
    positions.set_state(device, state);
}

/// A circuit, perhaps with one more load across two of its nodes.
#[derive(Clone, Copy)]
pub(crate) struct Hookup<'a> {
    pub circuit: &'a Circuit,
    pub test_load: Option<([usize; 2], f64)>,
}

impl<'a> Hookup<'a> {
    pub fn network(self, positions: &Positions) -> Network<'a> {
        let mut network = Network::new(self.circuit, positions);
        if let Some((ends, ohms)) = self.test_load {
            network.add_load(ends, ohms);
        }
        network
    }

    /// The trips, and the circuit at rest.
    pub fn settle(self, positions: &mut Positions) -> Result<(Trips, Solved<'a>), CircuitError> {
        self.come_to_rest(positions, Protection::All).map(|rest| (rest.trips, rest.solution.0))
    }

    fn come_to_rest(
        self,
        positions: &mut Positions,
        protection: Protection,
    ) -> Result<Rest<'a>, CircuitError> {
        let (mut trips, mut before_trips) = (Trips::new(), None);
        let mut moves = Moves::default();
        loop {
            let solved = self.network(positions).solve()?;
            let mut next = match protection {
                Protection::All | Protection::Instant => immediate_trips(self, &solved, positions)?,
                Protection::Held => Trips::new(),
            };
            if next.is_empty() {
                if let Some((device, state)) = next_move(&solved, positions) {
                    moves.make(device, state, positions)?;
                    continue;
                }
                if protection == Protection::All {
                    next.extend(first_overload(&solved, positions));
                }
            }
            if next.is_empty() {
                return Ok(Rest { trips, before_trips, solution: Solution(solved) });
            }
            before_trips.get_or_insert(*positions);
            for trip in next {
                trip.protector.open(positions);
                trips.push(trip);
            }
            moves = Moves::default();
        }
    }

    /// The circuit with its coils at rest, if nothing could trip.
    pub fn settle_coils(self, mut positions: Positions) -> Result<Network<'a>, CircuitError> {
        let mut moves = Moves::default();
        if self.circuit.devices().any(|(_, device)| device.moves_by_itself()) {
            while let Some((device, state)) = next_move(&self.network(&positions).solve()?, &positions) {
                moves.make(device, state, &mut positions)?;
            }
        }
        Ok(self.network(&positions))
    }
}

/// The device that moves next, and its new state. A motor is slower than any coil.
fn next_move(solved: &Solved, positions: &Positions) -> Option<(DeviceId, u8)> {
    match next_coil(solved, positions) {
        Some(device) => Some((device, u8::from(positions.state(device) == 0))),
        None => next_motor(solved, positions),
    }
}

/// The one coil that moves next: the first whose coil lets go, or else the first that pulls in.
/// Of two that lock each other out, only one gets in.
fn next_coil(solved: &Solved, positions: &Positions) -> Option<DeviceId> {
    let circuit = solved.network.circuit;
    let mut pulling_in = None;
    for (id, device) in circuit.devices() {
        let Some(coil) = device.coil else { continue };
        let fraction = solved.volts_across(circuit.ends(id, coil.across)) / coil.volts;
        let is_in = positions.state(id) != 0;
        if is_in && fraction < DROP_OUT {
            return Some(id);
        }
        if !is_in && fraction >= PULL_IN {
            pulling_in.get_or_insert(id);
        }
    }
    pulling_in
}

/// Each move of a coil since the last trip, with the positions that it began from.
#[derive(Default)]
struct Moves(Vec<(Positions, DeviceId)>);

impl Moves {
    /// Moves one device. The next move depends on the positions alone, so any that come round again
    /// will do so for ever.
    fn make(&mut self, device: DeviceId, state: u8, positions: &mut Positions) -> Result<(), CircuitError> {
        if self.0.len() == MAX_COIL_MOVES {
            return Err(CircuitError::NeverSettles);
        }
        self.0.push((*positions, device));
        positions.set_state(device, state);
        let Some(start) = self.0.iter().position(|(earlier, _)| earlier == positions) else {
            return Ok(());
        };
        let mut moving = 0;
        for (_, device) in &self.0[start..] {
            moving |= 1 << device.index();
        }
        Err(CircuitError::Chatter(Chatter { moving }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn coils_that_count_without_repeating_are_given_up_on() {
        let (mut moves, mut positions) = (Moves::default(), Positions::default());
        // A Gray code, which moves one device at each step.
        let mut step = |count: usize| {
            let device = DeviceId(count.trailing_zeros() as u8);
            moves.make(device, 1 - positions.state(device), &mut positions)
        };
        assert_eq!((1..=MAX_COIL_MOVES).try_for_each(&mut step), Ok(()));
        assert_eq!(step(MAX_COIL_MOVES + 1), Err(CircuitError::NeverSettles));
    }
}

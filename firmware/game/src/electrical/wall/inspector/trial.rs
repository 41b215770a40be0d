//! The wall under power, with its switches in one position and a small load in every empty socket.

use std::collections::BTreeSet;

use circuit::{Circuit, CircuitError, Leg, Load, Positions, Protector, Settings, Terminal, TripCause, Trips};

use crate::NetlistError;
use crate::electrical::wall::nets::{Closed, Nets};
use crate::electrical::wall::{WallCircuit, with_test_loads};

const DEAD_VOLTS: f64 = 2.0;

/// What a load gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Power {
    Dead,
    Volts(u16),
    /// Through another load.
    Partial,
}

pub(super) struct Trial<'a> {
    pub positions: Positions,
    /// A breaker opens on overcurrent.
    pub is_short: bool,
    pub trips: Trips,
    /// These three are of the moment before anything trips.
    pub nets: Nets<'a>,
    pub wire_amps: Vec<f64>,
    /// By cable: the current that does not cancel.
    pub cable_amps: Vec<f64>,
    /// By load, once everything has tripped that will.
    pub power: Vec<Power>,
}

impl<'a> Trial<'a> {
    pub fn all(built: &'a WallCircuit) -> Result<Vec<Self>, NetlistError> {
        let loaded = with_test_loads(&built.netlist.circuit)?;
        let settings = Settings::of(&loaded);
        if !settings.is_whole() {
            return Err(NetlistError::Name("its switches have too many positions to try them all".into()));
        }
        let trials =
            settings.over(Positions::default()).map(|positions| Self::new(built, &loaded, positions));
        Ok(trials.collect::<Result<_, _>>()?)
    }

    fn new(built: &'a WallCircuit, loaded: &Circuit, positions: Positions) -> Result<Self, CircuitError> {
        let solution = circuit::solve(loaded, &positions)?;
        let cables: BTreeSet<_> = loaded.wires().iter().filter_map(|wire| wire.cable).collect();
        let mut settled = positions;
        let trips = circuit::settle(loaded, &mut settled)?;
        let at_rest = Nets::new(built, Closed::As(settled));
        let power_of = |(load, volts): (Load, f64)| match volts_between(built, &at_rest, load.terminals()) {
            Some(volts) => Power::Volts(volts),
            None if volts < DEAD_VOLTS => Power::Dead,
            None => Power::Partial,
        };
        Ok(Self {
            positions,
            is_short: trips
                .iter()
                .any(|trip| matches!(trip.cause, TripCause::ShortCircuit | TripCause::Overload)),
            nets: Nets::new(built, Closed::As(positions)),
            wire_amps: solution.wire_amps().collect(),
            cable_amps: cables.into_iter().map(|cable| solution.cable_amps(cable)).collect(),
            power: circuit::load_volts(loaded, &settled)?.into_iter().map(power_of).collect(),
            trips,
        })
    }

    pub fn trips_a_breaker(&self) -> bool {
        self.trips.iter().any(|trip| matches!(trip.protector, Protector::Breaker { .. }))
    }
}

/// None unless each is joined straight to the panel, and they differ.
fn volts_between(built: &WallCircuit, nets: &Nets, ends: [Terminal; 2]) -> Option<u16> {
    let [a, b] = ends.map(|end| nets.feed_at(end));
    match (a.hots.first(), b.hots.first()) {
        (Some(&a), Some(&b)) => (leg_of(built, a) != leg_of(built, b)).then_some(240),
        (Some(_), None) => b.returns().then_some(120),
        (None, Some(_)) => a.returns().then_some(120),
        (None, None) => None,
    }
}

/// Of a breaker's screw.
pub(super) fn leg_of(built: &WallCircuit, screw: Terminal) -> Option<Leg> {
    built.netlist.circuit.device(screw.device)?.behind(screw.pin)?.leg()
}

//! A device, described by its primitives: pins, contacts, loads, protectors, sources, windings, a coil and a motor.
//!
//! Start from [`Device::default`], add the pins and breakers, and then fill in the public fields
//! with the pins that came back. [`crate::Circuit::add_device`] checks the result.

use alloc::vec::Vec;
use core::time::Duration;

use super::{
    Coil, Core, Leg, LoadPart, MAX_BREAKERS, MAX_SPLICES, Motor, Overcurrent, Pin, Role, Side, Source,
    is_physical,
};
use crate::CircuitError;

/// Something that wires land on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Device {
    pins: Vec<Pin>,
    breakers: Vec<Breaker>,
    /// Makes it a main panel: its buses are always live, and its two bars are bonded.
    pub supply: Option<Supply>,
    /// Of a main panel whose service neutral is open: the resistance of the way back through earth.
    pub lost_neutral_ohms: Option<f64>,
    pub sources: Vec<Source>,
    pub core: Option<Core>,
    pub coil: Option<Coil>,
    /// Makes its coil a timer's, which pulls it to state 1. After this long there, it goes on to state 2.
    pub on_delay: Option<Duration>,
    pub motor: Option<Motor>,
    pub overcurrent: Option<Overcurrent>,
    /// The contacts that are closed in each state. A device starts in state 0.
    pub states: Vec<Vec<[Pin; 2]>>,
    /// Pins that are one piece of metal in every state, as a receptacle's tab makes them.
    pub links: Vec<[Pin; 2]>,
    pub loads: Vec<LoadPart>,
    pub ground_fault: Option<GroundFault>,
    pub swaps: Vec<Swap>,
    pub worked: Option<Worked>,
    /// Whether it is a means of lockout, with a live side and a dead side.
    pub isolates: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Supply {
    /// 120 V on each of two buses, in opposite phase.
    SplitPhase,
    /// Three buses at `volts` to the neutral. B lags A by 120°, and C lags B.
    Wye { volts: u16 },
}

impl Supply {
    /// Each leg with its volts to the neutral, and its phase in degrees.
    pub(crate) fn legs(self) -> impl Iterator<Item = (Leg, f64, f64)> {
        let (volts, phases): (f64, &[_]) = match self {
            Self::SplitPhase => (120.0, &[(Leg::A, 0.0), (Leg::B, 180.0)]),
            Self::Wye { volts } => (volts.into(), &[(Leg::A, 0.0), (Leg::B, -120.0), (Leg::C, 120.0)]),
        };
        phases.iter().map(move |&(leg, degrees)| (leg, volts, degrees))
    }
}

/// How a person moves a device from state to state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Worked {
    /// To its next state, in normal use.
    Toggle,
    /// To state 1 and back, while its [`GroundFault`] has power.
    TestAndReset,
}

/// The legs that a breaker takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Poles {
    One(Leg),
    /// Legs A and B, opening together.
    Two,
    Three,
}

/// A branch breaker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Breaker {
    pub amps: u16,
    pub poles: Poles,
    /// Senses ground faults too, and has a neutral screw.
    pub gfci: bool,
}

/// Senses the contacts on `line`, and trips its device from state 0 to state 1. Each pair is a hot
/// and then a neutral.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GroundFault {
    pub line: [Pin; 2],
    pub load: [Pin; 2],
}

/// An exchange of pins, every pair at once, that leaves the same device. Swaps may be combined,
/// and a pin may be in two.
#[derive(Clone, Debug, PartialEq)]
pub struct Swap {
    pub pairs: Vec<[Pin; 2]>,
    pub colors: SwapColors,
}

/// The colors that a swap's conductors may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SwapColors {
    /// Each keeps its own.
    AsDrawn,
    /// The two of a pair are like hots, and may take each other's.
    Either,
    /// Its own, or the hot color drawn on the screw where it now lands.
    OfScrew,
}

impl Swap {
    /// The pin that takes the place of `pin`.
    pub fn apply(&self, pin: Pin) -> Pin {
        match self.pairs.iter().find(|pair| pair.contains(&pin)) {
            Some(&[a, b]) if a == pin => b,
            Some(&[a, _]) => a,
            None => pin,
        }
    }
}

impl Device {
    /// With no `role` it is a splice. The first pin should be a hot on the supply side.
    pub fn add_pin(&mut self, role: Option<Role>, side: Side, leg: Option<Leg>) -> Pin {
        // A device with more pins than an index can tell apart fits in no circuit.
        let pin = Pin { index: self.pins.len() as u8, role, side, leg };
        self.pins.push(pin);
        pin
    }

    /// Puts a breaker in the next slot, and adds its screws: the hots, and then any neutral.
    pub fn add_breaker(&mut self, breaker: Breaker) {
        let side = Side::Breaker(self.breakers.len() as u8);
        let legs: &[_] = match breaker.poles {
            Poles::One(_) => &[None],
            Poles::Two => &[Some(Leg::A), Some(Leg::B)],
            Poles::Three => &[Some(Leg::A), Some(Leg::B), Some(Leg::C)],
        };
        for &leg in legs {
            self.add_pin(Some(Role::Hot), side, leg);
        }
        if breaker.gfci {
            self.add_pin(Some(Role::Neutral), side, None);
        }
        self.breakers.push(breaker);
    }

    pub fn pins(&self) -> &[Pin] {
        &self.pins
    }

    pub fn breakers(&self) -> &[Breaker] {
        &self.breakers
    }

    /// The screws of the breaker in `slot`, hots first.
    pub fn breaker_pins(&self, slot: u8) -> impl Iterator<Item = Pin> {
        self.pins.iter().copied().filter(move |pin| pin.side == Side::Breaker(slot))
    }

    /// The bus behind a breaker's hot screw, or the bar behind its neutral.
    pub fn behind(&self, screw: Pin) -> Option<Pin> {
        let breaker = self.breakers.get(usize::from(screw.slot()?))?;
        if screw.is(Role::Neutral) {
            return self.bar(Role::Neutral);
        }
        self.bus(match breaker.poles {
            Poles::One(leg) => leg,
            Poles::Two | Poles::Three => screw.leg?,
        })
    }

    pub fn bus(&self, leg: Leg) -> Option<Pin> {
        self.pins.iter().copied().find(|pin| pin.side == Side::Bus && pin.leg == Some(leg))
    }

    pub fn bar(&self, role: Role) -> Option<Pin> {
        self.pins.iter().copied().find(|pin| pin.side == Side::Bar && pin.is(role))
    }

    /// Its ground screw or bar.
    pub fn ground(&self) -> Option<Pin> {
        self.pins.iter().copied().find(|pin| pin.is(Role::Ground))
    }

    /// Whether it has bars: a main panel, or one that is fed from another.
    pub fn is_panel(&self) -> bool {
        self.pins.iter().any(|pin| pin.side == Side::Bar)
    }

    /// Whether a person works it by hand in normal use.
    pub fn is_switch(&self) -> bool {
        self.worked == Some(Worked::Toggle)
    }

    /// Whether it has a coil or a motor, and so changes state with no hand on it.
    pub fn moves_by_itself(&self) -> bool {
        self.coil.is_some() || self.motor.is_some()
    }

    /// The contacts that are closed in `state`. One that it lacks has none.
    pub fn closed_in(&self, state: u8) -> &[[Pin; 2]] {
        self.states.get(usize::from(state)).map_or(&[], Vec::as_slice)
    }

    /// Each two pins that current can pass between, in any state. Breakers are left out.
    pub(crate) fn paths(&self) -> impl Iterator<Item = [Pin; 2]> {
        let contacts = self.states.iter().flatten().chain(&self.links).copied();
        let sources = self.sources.iter().map(|source| source.across);
        let windings = self.core.iter().flat_map(|core| &core.windings).map(|winding| winding.across);
        let loads = self.loads.iter().map(|load| load.across).chain(self.coil.map(|coil| coil.across));
        contacts
            .chain(loads)
            .chain(sources)
            .chain(windings)
            .chain(self.motor.iter().flat_map(Motor::lead_pairs))
    }

    pub(super) fn check(&self) -> Result<(), CircuitError> {
        if self.breakers.len() > MAX_BREAKERS {
            Err(CircuitError::TooManyBreakers)
        } else if self.pins.iter().filter(|pin| pin.role.is_none()).count() > MAX_SPLICES {
            Err(CircuitError::TooManySplices)
        } else if self.breakers.iter().any(|breaker| breaker.amps == 0)
            || self.loads.iter().any(|load| load.volts == 0)
        {
            Err(CircuitError::BadRating)
        } else if !self.lost_neutral_ohms.is_none_or(is_physical) {
            Err(CircuitError::BadResistance)
        } else if !self.sources.iter().all(Source::is_rated)
            || !self.core.iter().all(Core::is_rated)
            || !self.coil.iter().all(Coil::is_rated)
            || !self.motor.iter().all(Motor::is_rated)
            || !self.overcurrent.iter().all(Overcurrent::is_rated)
        {
            Err(CircuitError::BadPowerRating)
        } else if self.coil.is_some()
            && (self.states.len() != 2 + usize::from(self.on_delay.is_some())
                || self.worked.is_some()
                || self.ground_fault.is_some()
                || self.motor.is_some()
                || self.overcurrent.is_some())
        {
            Err(CircuitError::MisplacedCoil)
        } else if !self.has_every_pin() {
            Err(CircuitError::MissingPin)
        } else {
            Ok(())
        }
    }

    /// Whether each pin that its primitives name or rely on is its own.
    fn has_every_pin(&self) -> bool {
        let sensed = self.ground_fault.iter().flat_map(|sensor| [sensor.line, sensor.load]);
        let swapped = self.swaps.iter().flat_map(|swap| swap.pairs.iter().copied());
        let neutrals = self.loads.iter().filter_map(|load| load.neutral);
        let mut named = self.paths().chain(sensed).chain(swapped).flatten().chain(neutrals);
        let mut screws = self.pins.iter().filter(|pin| pin.slot().is_some());
        let has_service = |supply: Supply| {
            supply.legs().all(|(leg, ..)| self.bus(leg).is_some())
                && self.bar(Role::Neutral).is_some()
                && self.bar(Role::Ground).is_some()
        };
        named.all(|pin| self.pins.get(pin.index()) == Some(&pin))
            && screws.all(|&screw| self.behind(screw).is_some())
            && self.supply.is_none_or(has_service)
    }
}

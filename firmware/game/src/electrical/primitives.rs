//! Builds the solver's description of a device from its kind's file and its own parameters.

use std::time::Duration;

use circuit::{
    Breaker, CircuitError, Coil, Core, Device, GroundFault, Leg, LoadPart, Motor, Overcurrent, Pin, Poles,
    Purpose, Response, Role, Side, Source, Supply, Swap, SwapColors, Winding, Worked,
};
use content::kind::{self, Key, Kind, Pair, Quantity};

/// Its pins are its kind's terminals, then its breakers' screws, then its splices. Its states and
/// loads are in the order of its kind's.
pub(super) fn describe(source: &content::Device) -> Result<Device, CircuitError> {
    let kind = &source.kind;
    let mut device = Device::default();
    for terminal in kind.terminals.values() {
        device.add_pin(Some(role(terminal.role)), side(terminal.side), terminal.leg.map(leg));
    }
    for breaker in &source.breakers {
        let poles = match breaker.poles {
            3 => Poles::Three,
            2 => Poles::Two,
            _ => Poles::One(leg(breaker.leg)),
        };
        device.add_breaker(Breaker { amps: breaker.amps, poles, gfci: breaker.gfci });
    }
    for _ in &source.splices {
        device.add_pin(None, Side::Line, None);
    }
    let added = device.pins().to_vec();
    let pins = Pins { kind, pins: &added };
    for state in kind.states.values() {
        device.states.push(pins.pairs(&state.closed)?);
    }
    for link in source.links() {
        device.links.push(pins.pair(&link.joins)?);
    }
    for load in kind.loads.values() {
        device.loads.push(LoadPart {
            across: pins.pair(&load.across)?,
            purpose: purpose(load.purpose),
            volts: load.volts,
            neutral: load.neutral.as_ref().map(|name| pins.named(name)).transpose()?,
        });
    }
    for swap in &kind.swaps {
        device.swaps.push(Swap { pairs: pins.pairs(&swap.exchange)?, colors: colors(swap.colors) });
    }
    if let Some(sensor) = &kind.ground_fault {
        device.ground_fault =
            Some(GroundFault { line: pins.pair(&sensor.line)?, load: pins.pair(&sensor.load)? });
    }
    add_power(&mut device, source, &pins)?;
    device.supply = match source.wye() {
        Some(wye) => Some(Supply::Wye { volts: wye.volts_to_neutral() }),
        None => kind.supply.map(supply),
    };
    device.worked = kind.worked.map(worked);
    device.isolates = kind.isolates;
    Ok(device)
}

/// Its sources, windings, coil, motor and fuse, and any loss of its service neutral.
fn add_power(device: &mut Device, source: &content::Device, pins: &Pins) -> Result<(), CircuitError> {
    let kind = &source.kind;
    let value = |quantity: &Quantity| source.quantity(quantity).ok_or(CircuitError::BadPowerRating);
    for emf in &kind.sources {
        let (across, degrees) = (pins.pair(&emf.across)?, emf.degrees);
        device.sources.push(Source { across, volts: value(&emf.volts)?, degrees, ohms: value(&emf.ohms)? });
    }
    let mut windings = Vec::new();
    for emf in &kind.windings {
        let (across, degrees) = (pins.pair(&emf.across)?, emf.degrees);
        windings.push(Winding { across, volts: value(&emf.volts)?, degrees, ohms: value(&emf.ohms)? });
    }
    if !windings.is_empty() {
        device.core = Some(match &kind.core_ohms {
            Some(ohms) => Core { windings, ohms: value(ohms)? },
            None => Core::of(windings),
        });
    }
    if let Some(coil) = &kind.coil {
        let across = pins.pair(&coil.across)?;
        device.coil = Some(Coil { across, volts: value(&coil.volts)?, ohms: value(&coil.ohms)? });
        if let Some(seconds) = &coil.seconds {
            let delay = Duration::try_from_secs_f64(value(seconds)?);
            device.on_delay = Some(delay.map_err(|_| CircuitError::BadPowerRating)?);
        }
    }
    if let Some(kind::Motor { leads: [a, b, c], volts, amps, winding_ohms }) = &kind.motor {
        device.motor = Some(Motor {
            leads: [pins.named(a)?, pins.named(b)?, pins.named(c)?],
            volts: value(volts)?,
            amps: value(amps)?,
            winding_ohms: value(winding_ohms)?,
        });
    }
    if let Some(it) = &kind.overcurrent {
        let response = match it.acts_as {
            kind::Response::Fuse => Response::Fuse,
            kind::Response::Overload => Response::Overload,
        };
        device.overcurrent =
            Some(Overcurrent { senses: pins.pairs(&it.senses)?, amps: value(&it.amps)?, response });
    }
    device.lost_neutral_ohms = kind.lost_neutral_ohms.as_ref().and_then(|key| source.number(key.as_str()));
    Ok(())
}

/// Finds a described device's pins by the names in its kind's file.
pub(super) struct Pins<'a> {
    pub kind: &'a Kind,
    pub pins: &'a [Pin],
}

impl Pins<'_> {
    fn named(&self, name: &Key) -> Result<Pin, CircuitError> {
        let index = self.kind.terminals.get_index_of(name);
        index.and_then(|index| self.pins.get(index).copied()).ok_or(CircuitError::MissingPin)
    }

    fn pair(&self, [a, b]: &Pair) -> Result<[Pin; 2], CircuitError> {
        Ok([self.named(a)?, self.named(b)?])
    }

    pub fn pairs(&self, pairs: &[Pair]) -> Result<Vec<[Pin; 2]>, CircuitError> {
        pairs.iter().map(|pair| self.pair(pair)).collect()
    }
}

fn role(role: kind::Role) -> Role {
    match role {
        kind::Role::Hot => Role::Hot,
        kind::Role::Neutral => Role::Neutral,
        kind::Role::Ground => Role::Ground,
    }
}

fn side(side: kind::Side) -> Side {
    match side {
        kind::Side::Line => Side::Line,
        kind::Side::Load => Side::Load,
        kind::Side::Bus => Side::Bus,
        kind::Side::Bar => Side::Bar,
    }
}

fn leg(leg: kind::Leg) -> Leg {
    match leg {
        kind::Leg::A => Leg::A,
        kind::Leg::B => Leg::B,
        kind::Leg::C => Leg::C,
    }
}

fn purpose(purpose: kind::Purpose) -> Purpose {
    match purpose {
        kind::Purpose::Receptacle => Purpose::Receptacle,
        kind::Purpose::Lamp => Purpose::Lamp,
        kind::Purpose::Motor => Purpose::Motor,
        kind::Purpose::Alarm => Purpose::Alarm,
    }
}

fn colors(colors: kind::SwapColors) -> SwapColors {
    match colors {
        kind::SwapColors::AsDrawn => SwapColors::AsDrawn,
        kind::SwapColors::Either => SwapColors::Either,
        kind::SwapColors::OfScrew => SwapColors::OfScrew,
    }
}

fn supply(supply: kind::Supply) -> Supply {
    match supply {
        kind::Supply::SplitPhase => Supply::SplitPhase,
    }
}

fn worked(worked: kind::Worked) -> Worked {
    match worked {
        kind::Worked::Toggle => Worked::Toggle,
        kind::Worked::TestAndReset => Worked::TestAndReset,
    }
}

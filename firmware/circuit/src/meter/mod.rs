//! The meter. Every reading comes from solving the circuit with the meter in it.

mod energized;
mod reading;
mod survey;

pub use reading::{Function, Reading, Unit};
pub use survey::Survey;

use crate::solver::{LOZ_OHMS, Network, VOLTMETER_OHMS};
use crate::{Circuit, CircuitError, Positions, Protector, Role, Terminal};

const MOST_OHMS: f64 = 40e6;

/// What the meter shows between `a` and `b`, in either order, with the contacts as they stand.
///
/// Nothing trips here: call [`crate::settle`] first, or read a fault at the instant of closing.
/// Of several wires between the same two terminals, the clamp takes the first.
pub fn read(
    circuit: &Circuit,
    positions: &Positions,
    function: Function,
    a: Terminal,
    b: Terminal,
) -> Result<Reading, CircuitError> {
    let probes = circuit.node_pair([a.min(b), a.max(b)])?;
    let mut network = if function == Function::Ohms {
        Network::for_ohmmeter(circuit, positions)
    } else {
        Network::new(circuit, positions)
    };
    network.add_capacitance();
    Ok(match function {
        Function::Vac => Reading::Value(network.volts_across(probes, VOLTMETER_OHMS)?, Unit::Volts),
        Function::Loz => Reading::Value(network.volts_across(probes, LOZ_OHMS)?, Unit::Volts),
        Function::Ohms => match network.ohms_and_volts(probes)? {
            (_, volts) if energized::is_energized(&network, &volts, probes) => Reading::Live,
            (ohms, _) if ohms > MOST_OHMS => Reading::OverRange,
            (ohms, _) => Reading::Value(ohms, Unit::Ohms),
        },
        Function::Clamp => match circuit.wires().iter().position(|wire| wire.connects(a, b)) {
            Some(wire) => Reading::Value(network.solve()?.wire_amps(wire), Unit::Amps),
            None => Reading::NoWire,
        },
        Function::Imbalance => match gfci_at(circuit, a, b).or(gfci_at(circuit, b, a)) {
            Some(gfci) => Reading::Value(network.solve()?.imbalance_amps(gfci) * 1000.0, Unit::Milliamps),
            None => Reading::NoGfci,
        },
    })
}

fn gfci_at(circuit: &Circuit, hot: Terminal, neutral: Terminal) -> Option<Protector> {
    if hot.device != neutral.device || !hot.pin.is(Role::Hot) || !neutral.pin.is(Role::Neutral) {
        return None;
    }
    if let Some(slot) = hot.pin.slot() {
        return (neutral.pin.slot() == Some(slot)).then_some(Protector::Breaker { panel: hot.device, slot });
    }
    let sensor = circuit.device(hot.device)?.ground_fault?;
    (sensor.line == [hot.pin, neutral.pin]).then_some(Protector::GroundFault(hot.device))
}

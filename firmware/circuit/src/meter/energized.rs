//! When the ohmmeter must refuse. Voltage alone cannot decide it: the neutral and ground of an
//! idle outlet are at 0 V with the breaker on, while a dead circuit shares its bars with a live bus.

use crate::sets::{Groups, bit};
use crate::solver::{Network, Part};
use crate::{Circuit, CircuitError, Device, Pin};

/// The least that the voltmeter shows as more than 0.0 V.
const VISIBLE_VOLTS: f64 = 0.05;

/// Whether either probe is on an energized circuit.
pub(super) fn is_energized(network: &Network, probes: [usize; 2]) -> Result<bool, CircuitError> {
    let circuit = network.circuit;
    let volts = network.volts()?;
    let fed = fed_nodes(network);
    let is_fed = |node| fed & bit(node) != 0;
    let is_live = |probe: usize| {
        let mut beside = circuit.nodes_of(circuit.owner(probe));
        volts.to_ground(probe) >= VISIBLE_VOLTS
            || is_fed(probe)
            || (!isolates(circuit.device_at(probe)) && beside.any(is_fed))
    };
    // A bar serves live and dead circuits alike, so the other probe says which is being tested.
    // If that is on a bar too, they must all be off.
    let serves_fed_circuit = |probe: usize| {
        let mut beside = circuit.nodes_of(circuit.owner(probe));
        beside.any(|node| is_fed(node) && !circuit.is_main_bus(node))
    };
    let on_bars = probes.iter().all(|&probe| is_shared(circuit, probe));
    let main_bars_only = probes.iter().all(|&probe| circuit.is_main_bar(probe));
    let decides = |&probe: &usize| main_bars_only || !circuit.is_main_bar(probe);
    Ok(probes.into_iter().any(is_live)
        || (on_bars && probes.into_iter().filter(decides).any(serves_fed_circuit)))
}

/// Whether a device is a means of lockout, with a live side and a dead side.
fn isolates(device: &Device) -> bool {
    matches!(device, Device::Panel { .. } | Device::SubPanel { .. } | Device::Disconnect)
}

fn is_shared(circuit: &Circuit, node: usize) -> bool {
    isolates(circuit.device_at(node)) && matches!(circuit.pin_at(node), Pin::Neutral | Pin::Ground)
}

/// The nodes that no open breaker or disconnect cuts off from a bus. A wall switch, a tripped GFCI
/// or a hidden break is no lockout, so the search passes through those. It stops at the bars.
fn fed_nodes(network: &Network) -> u128 {
    let circuit = network.circuit;
    let wires = circuit.wire_ends().map(|(_, ends)| ends);
    let contacts = network.branches.iter().filter(|branch| branch.part != Part::Load);
    let contacts = contacts.filter(|branch| branch.is_contact()).map(|branch| branch.ends());
    let links = wires.chain(contacts);
    let mut runs = Groups::of(links.filter(|ends| !ends.iter().any(|&end| circuit.is_bar(end))));
    for (id, device) in circuit.devices() {
        if !isolates(device) && !matches!(device, Device::JunctionBox { .. }) {
            runs.join_all(circuit.nodes_of(id).filter(|&node| circuit.pin_at(node) != Pin::Ground));
        }
    }
    let buses = circuit.nodes().filter(|&node| circuit.is_main_bus(node));
    let live_runs = buses.fold(0, |live, bus| live | bit(runs.leader(bus)));
    circuit.nodes().filter(|&node| live_runs & bit(runs.leader(node)) != 0).map(bit).sum()
}

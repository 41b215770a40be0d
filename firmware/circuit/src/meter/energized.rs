//! When the ohmmeter must refuse. Voltage alone cannot decide it: the neutral and ground of an
//! idle outlet are at 0 V with the breaker on, while a dead circuit shares its bars with a live bus.

use crate::sets::Groups;
use crate::solver::{Network, Part, Volts};
use crate::{Circuit, MAX_TERMINALS, Role};

/// The least that the voltmeter shows as more than 0.0 V.
const VISIBLE_VOLTS: f64 = 0.05;

/// Whether either probe is on an energized circuit.
pub(super) fn is_energized(network: &Network, volts: &Volts, probes: [usize; 2]) -> bool {
    let circuit = network.circuit;
    let fed = fed_nodes(network);
    let is_fed = |node: usize| fed[node];
    let is_live = |probe: usize| {
        let mut beside = circuit.nodes_of(circuit.owner(probe));
        volts.to_ground(probe) >= VISIBLE_VOLTS
            || is_fed(probe)
            || (!circuit.device_at(probe).isolates && beside.any(is_fed))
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
    probes.into_iter().any(is_live) || (on_bars && probes.into_iter().filter(decides).any(serves_fed_circuit))
}

/// Whether a node is a neutral or ground that serves both sides of a means of lockout.
fn is_shared(circuit: &Circuit, node: usize) -> bool {
    let pin = circuit.pin_at(node);
    circuit.device_at(node).isolates
        && pin.slot().is_none()
        && (pin.is(Role::Neutral) || pin.is(Role::Ground))
}

/// The nodes that no open breaker or disconnect cuts off from a source. A wall switch, a tripped GFCI
/// or a hidden break is no lockout, so the search passes through those. It stops at the bars.
fn fed_nodes(network: &Network) -> [bool; MAX_TERMINALS] {
    let circuit = network.circuit;
    let wires = circuit.wire_ends().map(|(_, ends)| ends);
    let contacts = network.branches.iter().filter(|branch| branch.part != Part::Load);
    let contacts = contacts.filter(|branch| branch.is_contact()).map(|branch| branch.ends());
    let links = wires.chain(contacts);
    let mut runs = Groups::of(links.filter(|ends| !ends.iter().any(|&end| circuit.is_bar(end))));
    for (id, device) in circuit.devices().filter(|(_, device)| !device.isolates) {
        let conductors = device.pins().iter().filter(|pin| pin.is(Role::Hot) || pin.is(Role::Neutral));
        runs.join_all(circuit.nodes_at(id, conductors.copied()));
    }
    let mut fed = [false; MAX_TERMINALS];
    for source in network.branches.iter().filter(|branch| branch.is_source()) {
        let [_, raised] = source.ends();
        fed[runs.leader(raised)] = true;
    }
    for node in circuit.nodes() {
        fed[node] = fed[runs.leader(node)];
    }
    fed
}

//! The inspector, with no work order to go by. A circuit must be safe, and each load must get its power.

use circuit::{Circuit, CircuitError, Consequence, Positions, Role, Settings};
use content::wall::Wall;
use content::{Device, Devices};
use words::{Finding, finding};

use crate::controls::Scheme;
use crate::trainer::truth;
use crate::wall::{Tag, inspect, with_observed_wants};
use crate::{Netlist, audit};

/// The inspector tries every setting of the switches with every coil in and out.
const MOST_STATES: usize = 4096;
const POWERED: f64 = 0.5;

/// An error says why it cannot be inspected.
pub(super) fn of_wall(wall: &Wall) -> Result<Vec<Tag>, Finding> {
    if wall.cables.is_empty() {
        return Err(finding!("sandbox-nothing-to-inspect"));
    }
    with_observed_wants(wall).and_then(|wall| inspect(&wall)).map_err(too_much)
}

pub(super) fn of_loose_parts(scheme: &Scheme) -> Result<Vec<Finding>, Finding> {
    let netlist = scheme.netlist();
    let circuit = &netlist.circuit;
    if circuit.wires().is_empty() {
        return Err(finding!("sandbox-nothing-to-inspect"));
    }
    if state_count(&scheme.job.devices) > MOST_STATES || !Settings::of(circuit).is_whole() {
        return Err(finding!("sandbox-too-many-states"));
    }
    let mut tags = if is_motor_control(&scheme.job.devices) {
        scheme.hazards_and_idle_loads()
    } else {
        of_house_wiring(netlist).map_err(too_much)?
    };
    for wire in circuit.wires().iter().filter(|wire| !wire.is_sound()) {
        let (from, to) = (netlist.label(wire.from), netlist.label(wire.to));
        tags.push(finding!("sandbox-tag-unsound", from, to, broken = wire.broken));
    }
    Ok(tags)
}

fn too_much(cause: impl ToString) -> Finding {
    finding!("lab-too-much", cause = cause.to_string())
}

/// Whether it has anything that only the Controls Lab's rules can judge.
pub(super) fn is_motor_control(devices: &Devices) -> bool {
    let is_for_controls = |device: &Device| {
        let kind = &device.kind;
        kind.coil.is_some()
            || kind.motor.is_some()
            || kind.overcurrent.is_some()
            || kind.momentary
            || !kind.windings.is_empty()
            || device.wye().is_some()
    };
    devices.values().any(is_for_controls)
}

fn state_count(devices: &Devices) -> usize {
    let moving =
        devices.values().map(|device| &device.kind).filter(|kind| kind.is_input() || kind.coil.is_some());
    moving
        .fold(1, |count, kind| count.saturating_mul(if kind.coil.is_some() { 2 } else { kind.states.len() }))
}

fn of_house_wiring(netlist: &Netlist) -> Result<Vec<Finding>, CircuitError> {
    let circuit = &netlist.circuit;
    let consequence = circuit::consequence(circuit, circuit.wires())?;
    let mut tags = Vec::new();
    if consequence != Consequence::RunsNormally {
        tags.push(truth::line(netlist, circuit.wires()));
    }
    if !matches!(consequence, Consequence::DeadShort { .. } | Consequence::LoadDead { .. }) {
        for device in never_powered(circuit)? {
            tags.push(finding!("sandbox-tag-never-on", load = netlist.title(device)));
        }
    }
    for &screw in circuit.terminals().iter().filter(|it| it.pin.is(Role::Ground)) {
        let is_service = circuit.device(screw.device).is_some_and(|device| device.supply.is_some());
        if !is_service && circuit::role(circuit, screw) != Role::Ground {
            tags.push(finding!("wall-not-grounded", device = netlist.title(screw.device)));
        }
    }
    for wire in circuit.wires() {
        if let Some((end, _)) = audit::miscolored_end(wire) {
            let color = finding!("sandbox-word", word = netlist.named_wire(wire).color.keyword());
            tags.push(finding!("sandbox-tag-color", color, screw = netlist.label(end)));
        }
    }
    // A receptacle's ground is both a screw and a slot.
    tags.dedup();
    Ok(tags)
}

/// The devices that have a load which no setting of the switches gives its volts.
fn never_powered(circuit: &Circuit) -> Result<Vec<circuit::DeviceId>, CircuitError> {
    let mut dead = Vec::from_iter(circuit.loads().map(|(load, _)| load));
    for positions in Settings::of(circuit).over(Positions::default()) {
        for (load, volts) in circuit::load_volts(circuit, &positions)? {
            dead.retain(|&it| it != load || volts < POWERED * load.part.rated_volts());
        }
    }
    let mut devices = Vec::from_iter(dead.iter().map(|load| load.device));
    devices.dedup();
    Ok(devices)
}

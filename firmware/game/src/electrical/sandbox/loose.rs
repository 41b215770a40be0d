//! What each edit does to loose parts. Nothing here stops a student from wiring them wrong.

use circuit::Awg;
use content::kind::Role;
use content::sandbox::{MOST_PARTS, MOST_WIRES, models, tag};
use content::{CircuitFile, Device, DeviceName, Devices, Kind, Screw, TerminalName, Wire, WireColor};
use words::{Finding, finding};

use super::placing::{Others, on_the_grid};
use super::{Edit, Piece};

const JUMPER_FEET: f64 = 0.5;

/// Anything that the student should know of what was done, or else why it was refused.
pub(super) type Edited = Result<Option<Finding>, Finding>;

pub(super) fn edit(circuit: &mut CircuitFile, edit: &Edit) -> Edited {
    match edit {
        Edit::Add(kind) => return add(circuit, kind),
        Edit::Move(name, at) => {
            let (others, at) = (Others::than(name, &circuit.devices), on_the_grid(*at));
            match circuit.devices.get_mut(name) {
                Some(device) if others.have_room(device, at) => device.at = Some(at),
                Some(_) => return Err(finding!("sandbox-no-room-there")),
                None => {}
            }
        }
        Edit::Delete(Piece::Device(name)) => {
            take_out(&mut circuit.devices, name)?;
            drop_stranded_wires(circuit);
        }
        &Edit::Delete(Piece::Wire(index)) if index < circuit.wires.len() => {
            circuit.wires.remove(index);
        }
        Edit::Replace(name, device) => return replace(circuit, name, device),
        Edit::Connect(from, to) => connect(circuit, from, to)?,
        Edit::Recut(index, wire) => {
            if let Some(old) = circuit.wires.get_mut(*index) {
                *old = Wire { from: old.from.clone(), to: old.to.clone(), ..wire.clone() };
            }
        }
        Edit::Delete(Piece::Wire(_) | Piece::Box(_) | Piece::Cable(_))
        | Edit::Shift(..)
        | Edit::Rebox(..)
        | Edit::RunCable(..)
        | Edit::Recable(..) => {}
    }
    Ok(None)
}

/// Marked as on a drawing, with the first number that is free.
pub(super) fn new_part(
    kind: &Kind,
    is_taken: impl Fn(&str) -> bool,
) -> Result<(DeviceName, Device), Finding> {
    if kind.supply.is_some() {
        return Err(finding!("sandbox-one-panel"));
    }
    let (tag, mut number) = (tag(kind), 1);
    while is_taken(&format!("{tag}{number}").to_lowercase()) {
        number += 1;
    }
    let mut device = models(kind).swap_remove(0);
    device.label = Some(format!("{tag}{number}"));
    Ok((format!("{tag}{number}").into(), device))
}

pub(super) fn take_out(devices: &mut Devices, name: &DeviceName) -> Result<(), Finding> {
    if devices.get(name).is_some_and(|device| device.kind.supply.is_some()) {
        return Err(finding!("sandbox-panel-stays"));
    }
    devices.shift_remove(name);
    Ok(())
}

fn add(circuit: &mut CircuitFile, kind: &Kind) -> Edited {
    if circuit.devices.len() >= MOST_PARTS {
        return Err(finding!("sandbox-too-many-parts", most = MOST_PARTS));
    }
    let (name, mut device) = new_part(kind, |name| circuit.devices.contains_key(&DeviceName::from(name)))?;
    device.at =
        Some(Others::than(&name, &circuit.devices).free_spot(&device).ok_or(finding!("sandbox-no-room"))?);
    circuit.devices.insert(name, device);
    let lacks_a_phase = kind.motor.is_some() && circuit.devices.values().all(|it| it.wye().is_none());
    Ok(lacks_a_phase.then(|| finding!("sandbox-needs-three-phase")))
}

/// One that has grown moves to wherever there is room for it.
fn replace(circuit: &mut CircuitFile, name: &DeviceName, new: &Device) -> Edited {
    let others = Others::than(name, &circuit.devices);
    let Some(old) = circuit.devices.get_mut(name).filter(|old| old.kind.name() == new.kind.name()) else {
        return Ok(None);
    };
    let mut device = Device::clone(new);
    device.at = match old.at {
        Some(at) if old.size() == new.size() || others.have_room(new, at) => Some(at),
        Some(_) | None => Some(others.free_spot(new).ok_or(finding!("sandbox-no-room"))?),
    };
    *old = device;
    let count = drop_stranded_wires(circuit);
    Ok((count > 0).then(|| finding!("sandbox-wires-came-off", count)))
}

/// Says how many had lost a terminal.
fn drop_stranded_wires(CircuitFile { devices, wires }: &mut CircuitFile) -> usize {
    let (before, terminals) = (wires.len(), Vec::from_iter(devices.values().map(Device::terminals)));
    let is_there = |end: &TerminalName| {
        devices
            .get_index_of(&end.device)
            .is_some_and(|it| terminals[it].iter().any(|spec| spec.name == end.terminal))
    };
    wires.retain(|wire| is_there(&wire.from) && is_there(&wire.to));
    before - wires.len()
}

fn connect(circuit: &mut CircuitFile, from: &TerminalName, to: &TerminalName) -> Result<(), Finding> {
    let takes_wire =
        |end: &TerminalName| end.find_in(&circuit.devices).is_ok_and(|it| it.screw != Screw::TestPoint);
    let ends = [from.clone(), to.clone()];
    if from == to || !takes_wire(from) || !takes_wire(to) {
        return Err(finding!("wiring-dropped"));
    }
    if circuit.wires.iter().any(|wire| wire.joins(&ends)) {
        return Err(finding!("wiring-already-joined"));
    }
    if circuit.wires.len() >= MOST_WIRES {
        return Err(finding!("sandbox-too-many-wires", most = MOST_WIRES));
    }
    let color = color_for(circuit, &ends);
    let amps = circuit.devices.values().flat_map(|device| &device.breakers).map(|breaker| breaker.amps).max();
    let awg = Awg::thinnest_for(amps.unwrap_or(0).max(15), circuit::Role::Hot).unwrap_or(Awg::No12).number();
    let feet = if from.device == to.device { JUMPER_FEET } else { Wire::default_feet() };
    let [from, to] = ends;
    circuit.wires.push(Wire { from, to, color, awg, feet, joint_ohms: 0.0, broken: false });
    Ok(())
}

/// Green to a ground and white to a neutral. Hots that run side by side are black, red and blue in turn.
fn color_for(circuit: &CircuitFile, ends: &[TerminalName; 2]) -> WireColor {
    let roles = ends.each_ref().map(|end| role_of(circuit, end));
    if roles.contains(&Some(Role::Ground)) {
        return WireColor::Green;
    }
    if roles.contains(&Some(Role::Neutral)) {
        return WireColor::White;
    }
    let is_beside = |wire: &&Wire| {
        let devices = [&wire.from.device, &wire.to.device];
        ends.iter().all(|end| devices.contains(&&end.device))
    };
    let beside = Vec::from_iter(circuit.wires.iter().filter(is_beside).map(|wire| wire.color));
    let hots = [WireColor::Black, WireColor::Red, WireColor::Blue];
    hots.into_iter().find(|color| !beside.contains(color)).unwrap_or_default()
}

/// A splice is whatever its first wire is.
fn role_of(circuit: &CircuitFile, end: &TerminalName) -> Option<Role> {
    if let Some(terminal) = circuit.devices.get(&end.device)?.kind.terminals.get(end.terminal.as_str()) {
        return Some(terminal.role);
    }
    if end.find_in(&circuit.devices).ok()?.screw == Screw::Silver {
        return Some(Role::Neutral);
    }
    match circuit.wires.iter().find(|wire| wire.from == *end || wire.to == *end)?.color {
        WireColor::Green => Some(Role::Ground),
        WireColor::White => Some(Role::Neutral),
        WireColor::Black | WireColor::Red | WireColor::Blue => Some(Role::Hot),
    }
}

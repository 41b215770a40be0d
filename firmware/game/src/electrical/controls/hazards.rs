//! What is wrong with a circuit that may yet behave: its grounding, its volts and its protection.

use circuit::{Circuit, Device, DeviceId, Pin, Positions, Solution, Terminal};
use content::controls::{Role, Subject};

use super::Scheme;
use super::flaw::Flaw;
use super::nets::{Ends, Nets, ends_of, is_bond, is_ground};

/// Shares of rated volts.
const TOO_HIGH: f64 = 1.2;
const COLLAPSED: f64 = 0.5;
const FED: f64 = 0.8;
/// More than this to ground is a live part.
const LIVE_VOLTS: f64 = 30.0;
/// Less than this to ground is the grounded side, even of 24 V controls.
const GROUNDED_VOLTS: f64 = 5.0;
const REAL_AMPS: f64 = 0.005;

/// Each transformer with the ends of its primary and of its secondary, and their rated volts.
fn transformers(circuit: &Circuit) -> impl Iterator<Item = (DeviceId, [(Ends, f64); 2])> {
    circuit.devices().filter_map(|(id, device)| {
        let windings: &[_; 2] = device.core.as_ref()?.windings.first_chunk()?;
        Some((id, windings.map(|it| (it.across.map(|pin| id.pin(pin)), it.volts))))
    })
}

/// What the wires alone show.
pub(super) fn in_the_wiring(scheme: &Scheme, circuit: &Circuit) -> Vec<Flaw> {
    let (bonds, others): (Vec<Ends>, Vec<Ends>) =
        circuit.wires().iter().map(ends_of).partition(|&ends| is_bond(ends));
    let nets = Nets::of(circuit, others);
    let mut flaws = Vec::new();
    let mut frames = circuit.terminals().iter().filter(|&&it| is_ground(it));
    if let Some(frame) = frames.find(|&&it| !nets.together([it, scheme.ground])) {
        flaws.push(Flaw::UngroundedFrame(frame.device));
    }
    if scheme.is_grounded() && !scheme.is_bonded(circuit) {
        flaws.push(Flaw::UngroundedSecondary(scheme.rails[1].device));
    }
    // Each secondary may be grounded at one point. Any other bond puts a load's current on the ground.
    let mut strays = bonds;
    for (id, [(primary, _), (secondary, _)]) in transformers(circuit) {
        let is_on_secondary = |end: &Terminal| secondary.iter().any(|&it| nets.together([it, *end]));
        if let Some(bond) = strays.iter().position(|ends| ends.iter().any(is_on_secondary)) {
            strays.remove(bond);
        }
        let panel = circuit.terminals().iter().filter(|it| it.device == scheme.ground.device);
        if primary.iter().chain(panel).any(is_on_secondary) {
            flaws.push(Flaw::WindingsJoined(id));
        }
    }
    flaws.extend(strays.first().map(|&ends| Flaw::GroundAsConductor(ends)));
    flaws
}

pub(super) fn wrong_volts(circuit: &Circuit, solution: &Solution<'_>) -> Option<Flaw> {
    let volts = |ends: Ends| solution.volts_across(ends).unwrap_or(0.0);
    for (id, [primary, secondary]) in transformers(circuit) {
        if volts(primary.0) > FED * primary.1 && volts(secondary.0) < COLLAPSED * secondary.1 {
            return Some(Flaw::ShortedSecondary(id));
        }
    }
    for (id, device) in circuit.devices() {
        let coil = device.coil.iter().map(|coil| (coil.across, coil.volts));
        for (pins, rated) in coil.chain(device.loads.iter().map(|load| (load.across, load.rated_volts()))) {
            let found = volts(pins.map(|pin| id.pin(pin)));
            if found > TOO_HIGH * rated {
                return Some(Flaw::Overvoltage {
                    device: id,
                    volts: found.round() as u32,
                    rated: rated.round() as u32,
                });
            }
        }
    }
    None
}

/// A button or switch that carries current at no volts to ground is between a load and the grounded rail.
pub(super) fn switch_in_grounded_side(
    scheme: &Scheme,
    circuit: &Circuit,
    solution: &Solution<'_>,
    positions: &Positions,
) -> Option<Flaw> {
    let is_grounded_and_busy = |terminal: Terminal| {
        let mut wires =
            circuit.wires().iter().enumerate().filter(|(_, wire)| ends_of(wire).contains(&terminal));
        solution.volts_to_ground(terminal).is_ok_and(|volts| volts < GROUNDED_VOLTS)
            && wires.any(|(index, _)| solution.amps_in(index) > REAL_AMPS)
    };
    let is_misplaced = |&(id, device): &(DeviceId, &Device)| {
        let is_in_use = |pins: &[Pin; 2]| pins.iter().all(|&pin| is_grounded_and_busy(id.pin(pin)));
        device.closed_in(positions.state(id)).iter().any(is_in_use)
    };
    scheme.switches().find(is_misplaced).map(|(id, _)| Flaw::GroundedSide(id))
}

/// With the contacts held as they are, opening the fuse must leave the controls dead, and opening an
/// overload's heaters its motor.
pub(super) fn unprotected(scheme: &Scheme, circuit: &Circuit, positions: &Positions) -> Option<Flaw> {
    let is_any_live = |circuit: &Circuit, positions: &Positions, pairs: &[Ends]| {
        circuit::solve(circuit, positions).is_ok_and(|solution| {
            pairs
                .as_flattened()
                .iter()
                .any(|&end| solution.volts_to_ground(end).is_ok_and(|volts| volts > LIVE_VOLTS))
        })
    };
    if let Some(fuse) = scheme.fuse {
        let mut blown = *positions;
        blown.set_on(fuse, false);
        let parts = scheme.ladder.parts.iter().zip(&scheme.part_ends);
        let loads =
            Vec::from_iter(parts.filter(|(part, _)| part.role != Role::Contact).map(|(_, &ends)| ends));
        if is_any_live(circuit, &blown, &loads) {
            return Some(Flaw::Unfused(fuse));
        }
    }
    let answer = Nets::of(scheme.sound(), scheme.sound().wires().iter().map(ends_of));
    for (output, motor) in
        scheme.outputs.iter().enumerate().filter(|(_, it)| matches!(it.subject, Subject::Motor(_)))
    {
        let guards =
            |&(id, _): &(DeviceId, &Device)| answer.with(motor.across[0][0]).any(|it| it.device == id);
        let Some((overload, device)) = scheme.overloads().find(guards) else { continue };
        let mut opened = device.clone();
        opened.links.clear();
        if circuit.with_device(overload, opened).is_ok_and(|it| is_any_live(&it, positions, &motor.across)) {
            return Some(Flaw::OverloadBypassed { output, overload });
        }
    }
    None
}

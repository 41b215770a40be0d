//! A blueprint is the right answer, so it must pass its own inspection and be safe to run.

use circuit::{Awg, Consequence, Finding, Reason, Role, judge};
use content::{Challenge, Problem};

use super::IsSound;
use super::grounds::ungrounded;
use super::safety::{device_path, hazards};
use crate::{Netlist, NetlistError};

pub fn audit(challenge: &Challenge, is_sound: IsSound<'_>) -> Vec<Problem> {
    if !is_sound("devices") {
        return Vec::new();
    }
    let problems = if is_sound("wires") { whole(challenge) } else { sizes_alone(challenge, is_sound) };
    problems.unwrap_or_else(|cause| vec![Problem::new("devices", format!("{cause}; simplify the circuit"))])
}

/// With some wires unreadable, only the sizes of the others can be judged.
fn sizes_alone(challenge: &Challenge, is_sound: IsSound<'_>) -> Result<Vec<Problem>, NetlistError> {
    let wires = challenge.wires.iter().cloned().enumerate().take(circuit::MAX_WIRES);
    let (indices, wires): (Vec<_>, Vec<_>) = wires.filter(|(it, _)| is_sound(&format!("wires/{it}"))).unzip();
    let netlist = Netlist::new(&challenge.devices, &wires)?;
    let verdict = judge(&netlist.circuit, netlist.circuit.wires());
    let thin = verdict.wrong_wires().filter(|(_, reason)| matches!(reason, Reason::TooThin { .. }));
    Ok(thin.map(|(at, reason)| wrong_wire(indices[at], &wires[at], reason)).collect())
}

fn whole(challenge: &Challenge) -> Result<Vec<Problem>, NetlistError> {
    let netlist = Netlist::new(&challenge.devices, &challenge.wires)?;
    let blueprint = &netlist.circuit;
    let mut problems = Vec::new();
    for (index, finding) in judge(blueprint, blueprint.wires()).findings.into_iter().enumerate() {
        let cause = match finding {
            Finding::Joins => continue,
            Finding::Wrong(reason) => {
                problems.push(wrong_wire(index, &challenge.wires[index], reason));
                continue;
            }
            Finding::Redundant => "other wires already join these two terminals; take this one out",
            Finding::Unsound => "a blueprint's wires are sound; plant a broken or loose one with `faults`",
        };
        problems.push(Problem::new(format!("wires/{index}"), cause));
    }
    problems.extend(miscolored(challenge, &netlist));
    problems.extend(ungrounded(challenge, &netlist));
    problems.extend(hazards(&netlist, blueprint.wires())?);
    if problems.is_empty() {
        let consequence = circuit::consequence(blueprint, blueprint.wires())?;
        problems.extend(consequence.device().map(|device| {
            let cause = format!("{} {}", netlist.title(device), shortcoming(consequence));
            Problem::new(device_path(&netlist, device), cause)
        }));
    }
    Ok(problems)
}

/// The judge takes a blueprint's colors on trust, so they are held to the code here.
fn miscolored(challenge: &Challenge, netlist: &Netlist) -> Vec<Problem> {
    let check = |(index, wire): (usize, &circuit::Wire)| {
        let (end, role) = miscolored_end(wire)?;
        let (kind, colors) = match role {
            Role::Neutral => ("neutral", "white"),
            Role::Ground => ("ground", "green"),
            _ => ("hot", "black, red or blue"),
        };
        let (color, end) = (challenge.wires[index].color, netlist.name(end));
        let cause = format!("a {color} wire lands on {end}, which is a {kind}; move it, or make it {colors}");
        Some(Problem::new(format!("wires/{index}/color"), cause))
    };
    netlist.circuit.wires().iter().enumerate().filter_map(check).collect()
}

/// An end that its color may not land on, and what that end is.
pub(crate) fn miscolored_end(wire: &circuit::Wire) -> Option<(circuit::Terminal, Role)> {
    let mut ends = [wire.from, wire.to].into_iter();
    ends.find_map(|end| Some((end, end.pin.role().filter(|&it| it != wire.color.role())?)))
}

fn wrong_wire(index: usize, wire: &content::Wire, reason: Reason) -> Problem {
    let content::Wire { from, to, awg, .. } = wire;
    let (role, amps) = match reason {
        Reason::TooThin { role, breaker_amps } => (role, breaker_amps),
        Reason::ThinGroundPath { breaker_amps, .. } => (Role::Ground, breaker_amps),
        _ => {
            let cause =
                format!("the wire from {from} to {to} fails inspection; check its two ends and its color");
            return Problem::new(format!("wires/{index}"), cause);
        }
    };
    let thicker =
        Awg::thinnest_for(amps, role).map(|it| format!("{} AWG, or ", it.number())).unwrap_or_default();
    let cause = format!("{awg} AWG is too small for a {amps} A breaker; use {thicker}a smaller breaker");
    Problem::new(format!("wires/{index}/awg"), cause)
}

fn shortcoming(consequence: Consequence) -> String {
    use Consequence::*;
    let fixed = match consequence {
        SharedNeutral { amps, most_amps, .. } => {
            let now = if amps < 1.0 { String::new() } else { format!("carries {amps:.0} A and ") };
            return format!(
                "is on a neutral that breakers on one leg share, which {now}could reach {most_amps} A \
                 unprotected; use a two-pole breaker, or give each circuit its own neutral"
            );
        }
        LoadDead { .. } => "never gets power; wire its hot from a breaker and its neutral to the panel",
        OpenNeutral { .. } | LoadsInSeries { .. } => "has an open neutral; wire it back to the panel",
        OpenGround { .. } | BootlegGround { .. } | CurrentOnGround { .. } | MetalLive { .. } => {
            "is not properly grounded; give it a green wire to the panel, apart from the neutral"
        }
        LampShellLive { .. } | ReversedPolarity { .. } | HotOnNeutral { .. } => {
            "has a hot on its neutral; exchange the wires"
        }
        SwitchedNeutral { .. } => "is switched on its neutral; put the switch in the hot",
        GfciTrips { .. } => "would trip in use; feed LINE, and bring each LOAD neutral back through it",
        WrongVoltage { .. } => "gets the wrong voltage; check which legs feed it",
        ThinWire { .. } | ThinGround { .. } | OversizedBreaker { .. } => {
            "has wire too small for its breaker; use thicker wire or a smaller breaker"
        }
        NoBreaker { .. } | FedTwice { .. } => "is not on exactly one breaker; feed it from one",
        BorrowedNeutral { .. } | NeutralAtWrongPanel { .. } => {
            "uses another circuit's neutral; bring its own back to the panel that feeds it"
        }
        SwitchDoesNothing { .. } | SwitchWorksSometimes { .. } | WrongSwitch { .. } => {
            "does not control its load; check the wires on it"
        }
        _ => "would not run safely; check the wires on it",
    };
    fixed.to_owned()
}

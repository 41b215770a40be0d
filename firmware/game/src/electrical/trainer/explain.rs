//! Says in a sentence why the judge found a wire wrong.

use circuit::{Authority, Awg, Circuit, Reason, Role, Side, Wire};

use crate::electrical::netlist::named_color;
use crate::{Netlist, Note};

pub(super) fn wire(netlist: &Netlist, wire: &Wire) -> String {
    format!("The wire from {} to {}", netlist.label(wire.from), netlist.label(wire.to))
}

pub(super) fn mistake(netlist: &Netlist, wrong: &Wire, reason: Reason) -> Note {
    let code = match reason {
        Reason::Bridges { .. } | Reason::NoSuchTerminal(_) => "wrong-terminal",
        Reason::BorrowedNeutral => "borrowed-neutral",
        Reason::TooThin { .. } | Reason::ThinGroundPath { .. } => "too-thin",
        Reason::WrongColor { .. } => "wrong-color",
        Reason::LineLoadReversed { .. } => "line-load-reversed",
    };
    Note::mistake(
        code,
        format!(
            "{} to {}: {}",
            netlist.label(wrong.from),
            netlist.label(wrong.to),
            why(netlist, wrong, reason)
        ),
    )
}

/// Whether it takes to the neutral bar what the blueprint takes to a breaker in that panel.
fn bypasses_gfci_breaker(blueprint: &Circuit, wire: &Wire) -> bool {
    let drawn = circuit::judge(blueprint, blueprint.wires());
    [(wire.from, wire.to), (wire.to, wire.from)].into_iter().any(|(bar, other)| {
        let is_neutral_bar = bar.pin.side() == Side::Bar && bar.pin.is(Role::Neutral);
        let beside = blueprint.terminals().iter().filter(|it| it.device == bar.device);
        let mut neutrals = beside.filter(|it| it.pin.slot().is_some() && it.pin.is(Role::Neutral));
        is_neutral_bar && neutrals.any(|&neutral| drawn.joined(other, neutral))
    })
}

fn noun(role: Role) -> &'static str {
    match role {
        Role::Hot => "a hot",
        Role::Neutral => "a neutral",
        Role::Ground => "a ground",
        Role::Unused => "a terminal that this job leaves empty",
    }
}

pub(super) fn why(netlist: &Netlist, wire: &Wire, reason: Reason) -> String {
    let color = named_color(wire.color);
    match reason {
        Reason::Bridges { .. } | Reason::BorrowedNeutral if bypasses_gfci_breaker(&netlist.circuit, wire) => {
            "A GFCI breaker must sense the circuit's neutral, so it lands on the breaker, not the bar.".into()
        }
        Reason::Bridges { from: Role::Hot, to: Role::Hot } => {
            "This wire joins two hots that the blueprint keeps apart.".into()
        }
        Reason::Bridges { from, to } if from == to => {
            "This wire joins two terminals that the blueprint keeps apart.".into()
        }
        Reason::Bridges { from, to } => format!("This wire joins {} to {}.", noun(from), noun(to)),
        Reason::BorrowedNeutral => {
            "This wire borrows a neutral. Each circuit needs its own, back to its own panel.".into()
        }
        Reason::TooThin { role, breaker_amps } => {
            let needed =
                Awg::thinnest_for(breaker_amps, role).map(|awg| format!(" It needs {} AWG.", awg.number()));
            format!(
                "{} AWG is too thin for a {breaker_amps} A breaker.{}",
                wire.awg.number(),
                needed.unwrap_or_default()
            )
        }
        Reason::ThinGroundPath { breaker_amps, .. } => {
            format!(
                "This sends a {breaker_amps} A circuit's ground home through a wire that is too thin for it."
            )
        }
        Reason::WrongColor { role, forbidden_by: Authority::Code, .. } => match (wire.color.role(), role) {
            (Role::Hot, Role::Ground) => format!("Code wants a ground green or bare, not {color}."),
            (Role::Hot, _) => format!("Code wants a neutral white or gray, not {color}."),
            (Role::Neutral, Role::Hot) => {
                "Code keeps white for neutrals unless it is re-marked, and this is a hot.".into()
            }
            (kept_for, _) => {
                format!("Code keeps {color} for {}, and this is {}.", noun(kept_for), noun(role))
            }
        },
        Reason::WrongColor { expected, .. } => {
            format!("Code allows {color} here, but this job's drawing calls for {}.", named_color(expected))
        }
        Reason::LineLoadReversed { .. } => {
            "The supply goes on the GFCI's LINE screws, and what it protects on LOAD.".into()
        }
        Reason::NoSuchTerminal(_) => "This wire ends on nothing that the blueprint has.".into(),
    }
}

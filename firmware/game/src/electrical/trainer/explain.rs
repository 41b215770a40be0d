//! Says why the judge found a wire wrong.

use circuit::{Authority, Awg, Circuit, Color, Reason, Role, Side, Wire};
use words::{Finding, finding, in_turn};

use crate::electrical::netlist::named_color;
use crate::{Netlist, Note};

pub(super) fn wire(netlist: &Netlist, wire: &Wire) -> Finding {
    finding!("miswire-wire", from = netlist.label(wire.from), to = netlist.label(wire.to))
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
        finding!(
            "miswire-note",
            from = netlist.label(wrong.from),
            to = netlist.label(wrong.to),
            why = why(netlist, wrong, reason)
        ),
    )
}

/// How an electrician repairs the kinds of fault that are among these wires.
pub(super) fn repairs(planted: &[Wire]) -> Vec<Note> {
    let mut notes = Vec::new();
    if planted.iter().any(|wire| wire.joint_ohms > 0.0) {
        notes.push(Note::remark(finding!("trainer-remake-joint")));
    }
    if planted.iter().any(|wire| wire.broken) {
        notes.push(Note::remark(finding!("trainer-replace-cable")));
    }
    notes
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

fn color_name(color: Color) -> Finding {
    finding!("miswire-color", color = named_color(color).keyword())
}

fn noun(role: Role) -> Finding {
    match role {
        Role::Hot => finding!("miswire-hot"),
        Role::Neutral => finding!("miswire-neutral"),
        Role::Ground => finding!("miswire-ground"),
        Role::Unused => finding!("miswire-unused"),
    }
}

pub(super) fn why(netlist: &Netlist, wire: &Wire, reason: Reason) -> Finding {
    let color = color_name(wire.color);
    match reason {
        Reason::Bridges { .. } | Reason::BorrowedNeutral if bypasses_gfci_breaker(&netlist.circuit, wire) => {
            finding!("miswire-bypasses-gfci-breaker")
        }
        Reason::Bridges { from: Role::Hot, to: Role::Hot } => {
            finding!("miswire-joins-hots")
        }
        Reason::Bridges { from, to } if from == to => {
            finding!("miswire-joins-terminals")
        }
        Reason::Bridges { from, to } => finding!("miswire-joins", first = noun(from), second = noun(to)),
        Reason::BorrowedNeutral => {
            finding!("miswire-borrowed-neutral")
        }
        Reason::TooThin { role, breaker_amps } => {
            let too_thin = finding!("miswire-too-thin", awg = wire.awg.number(), breaker_amps);
            let needed = Awg::thinnest_for(breaker_amps, role)
                .map(|awg| finding!("miswire-gauge-needed", awg = awg.number()));
            in_turn([too_thin].into_iter().chain(needed))
        }
        Reason::ThinGroundPath { breaker_amps, .. } => {
            finding!("miswire-thin-ground-path", breaker_amps)
        }
        Reason::WrongColor { role, forbidden_by: Authority::Code, .. } => match (wire.color.role(), role) {
            (Role::Hot, Role::Ground) => finding!("miswire-ground-color", color),
            (Role::Hot, _) => finding!("miswire-neutral-color", color),
            (Role::Neutral, Role::Hot) => {
                finding!("miswire-white-hot")
            }
            (kept_for, _) => {
                finding!("miswire-reserved-color", color, kept_for = noun(kept_for), role = noun(role))
            }
        },
        Reason::WrongColor { expected, .. } => {
            finding!("miswire-color-not-as-drawn", color, expected = color_name(expected))
        }
        Reason::LineLoadReversed { .. } => {
            finding!("miswire-line-load-reversed")
        }
        Reason::NoSuchTerminal(_) => finding!("miswire-no-such-terminal"),
    }
}

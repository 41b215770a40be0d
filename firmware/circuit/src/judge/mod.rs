//! Judges a wiring against a blueprint as an electrician would: by its nets, not by its wires.
//!
//! A *net* is a set of terminals joined by wire or link, with every switch, breaker and GFCI and the main
//! bond taken as open. The judge never solves the circuit, and never fails.

mod drawing;
mod grounds;
mod search;
mod swaps;
mod verdict;

use alloc::vec::Vec;

pub(crate) use drawing::Drawing;
pub use drawing::role;
pub use verdict::{Authority, Finding, Outcome, Reason, Verdict};

use crate::sets::Groups;
use crate::{Circuit, Color, MAX_WIRES, Role, Terminal, Wire};
use search::Costs;
use swaps::Swaps;

// Each cost outweighs any total of those below it, the least being the 1 that a swap costs.
const BRIDGE_COST: u32 = 128;
const WRONG_COST: u32 = BRIDGE_COST * 2 * MAX_WIRES as u32;

/// Compares `wires`, run between the devices of `blueprint`, with the blueprint's own.
///
/// Wires past [`MAX_WIRES`] get no finding, and make the outcome [`Outcome::Trips`].
pub fn judge(blueprint: &Circuit, wires: &[Wire]) -> Verdict {
    let drawing = Drawing::read(blueprint);
    let placed = wires.iter().take(MAX_WIRES).map(|wire| Placed::new(blueprint, wire));
    let judge = Judge { drawing: &drawing, swaps: Swaps::of(&drawing), wires: placed.collect() };
    let mut verdict = judge.verdict(judge.kindest(!judge.swaps.reversals));
    if wires.len() > MAX_WIRES {
        verdict.outcome = Outcome::Trips;
    } else if verdict.outcome == Outcome::Trips {
        return judge.excuse_reversal().unwrap_or(verdict);
    }
    verdict
}

/// A wire with the nodes at its ends, or the terminal that has none.
#[derive(Clone, Copy)]
struct Placed<'a> {
    wire: &'a Wire,
    ends: Result<[usize; 2], Terminal>,
}

impl<'a> Placed<'a> {
    fn new(blueprint: &Circuit, wire: &'a Wire) -> Self {
        let node = |terminal| blueprint.node(terminal).map_err(|_| terminal);
        Self { wire, ends: node(wire.from).and_then(|from| Ok([from, node(wire.to)?])) }
    }
}

/// Throughout, `made` is the mask of the swaps that are made.
struct Judge<'a> {
    drawing: &'a Drawing<'a>,
    swaps: Swaps<'a>,
    wires: Vec<Placed<'a>>,
}

impl Judge<'_> {
    /// The swaps, among those `allowed`, that leave the fewest wrong wires; of equals, those that
    /// leave the fewest in a wrong place.
    fn kindest(&self, allowed: u128) -> u128 {
        let costs = self.wires.iter().filter_map(|placed| {
            let swaps = self.swaps.bearing_on(placed.ends.ok()?) & allowed;
            Costs::tabulate(swaps, |made| match self.objection(placed, made) {
                None => 0,
                Some(Reason::Bridges { .. }) => WRONG_COST + BRIDGE_COST,
                Some(_) => WRONG_COST,
            })
        });
        search::cheapest(&costs.collect::<Vec<_>>())
    }

    /// What is wrong with a wire, taken alone.
    fn objection(&self, placed: &Placed, made: u128) -> Option<Reason> {
        let (drawing, wire) = (self.drawing, placed.wire);
        let ends = match placed.ends {
            Ok(ends) => ends,
            Err(terminal) => return Some(Reason::NoSuchTerminal(terminal)),
        };
        let [from, to] = ends.map(|end| self.swaps.stand_in(end, made));
        let role = drawing.role(from);
        if drawing.net(from) != drawing.net(to) {
            return Some(Reason::Bridges { from: role, to: drawing.role(to) });
        }
        if role == Role::Neutral && !drawing.same_branch(from, to) {
            return Some(Reason::BorrowedNeutral);
        }
        let breaker_amps = drawing.amps(from).min(drawing.amps(to));
        if breaker_amps != u16::MAX && wire.awg.largest_breaker_as(role) < breaker_amps {
            return Some(Reason::TooThin { role, breaker_amps });
        }
        let pattern = self.swaps.colored_like(from, made);
        if drawing.uses(pattern, wire.color) || self.follows_switch_screw(ends, wire.color) {
            return None;
        }
        let forbidden_by = if wire.color.role() == role { Authority::Drawing } else { Authority::Code };
        Some(Reason::WrongColor { role, expected: drawing.color(pattern)?, forbidden_by })
    }

    /// When a switch's screws are swapped, a wire may keep the hot color drawn on its screw.
    fn follows_switch_screw(&self, ends: [usize; 2], color: Color) -> bool {
        let drawing = self.drawing;
        color.role() == Role::Hot
            && drawing.net(ends[0]) != drawing.net(ends[1])
            && ends.into_iter().any(|end| self.swaps.lends_color(end) && drawing.uses(end, color))
    }

    fn verdict(&self, made: u128) -> Verdict {
        let blueprint = self.drawing.blueprint;
        let mut findings = self.findings(made);
        let mut joins = self.drawing.linked.clone();
        for (placed, finding) in self.wires.iter().zip(&mut findings) {
            if let (Finding::Joins, Ok([from, to])) = (*finding, placed.ends)
                && !joins.join(self.swaps.stand_in(from, made), self.swaps.stand_in(to, made))
            {
                *finding = Finding::Redundant;
            }
        }
        let missing = self.missing(joins.clone(), made);
        let outcome = if findings.iter().any(|finding| matches!(finding, Finding::Wrong(_))) {
            Outcome::Trips
        } else if missing.is_empty() {
            Outcome::Works
        } else {
            Outcome::Incomplete
        };
        let color = |node| {
            let drawn = self.swaps.stand_in(node, made);
            self.drawing.color(self.swaps.colored_like(drawn, made))
        };
        Verdict {
            outcome,
            joins_made: findings.iter().filter(|&&finding| finding == Finding::Joins).count(),
            joins_needed: self.drawing.joins_needed(),
            findings,
            missing,
            reversed_gfci: None,
            terminals: blueprint.terminals().to_vec(),
            joins,
            colors: blueprint.nodes().map(color).collect(),
        }
    }

    /// A finding for each wire, with every acceptable one put down as joining.
    fn findings(&self, made: u128) -> Vec<Finding> {
        let alone = |placed: &Placed| match self.objection(placed, made) {
            Some(reason) => Finding::Wrong(reason),
            None if placed.wire.is_sound() => Finding::Joins,
            None => Finding::Unsound,
        };
        let mut findings: Vec<_> = self.wires.iter().map(alone).collect();
        while let Some((wire, reason)) =
            grounds::thin_path(self.drawing, &self.wires, |wire| findings[wire] == Finding::Joins)
        {
            findings[wire] = Finding::Wrong(reason);
        }
        findings
    }

    fn missing(&self, mut joins: Groups, made: u128) -> Vec<Wire> {
        let blueprint = self.drawing.blueprint;
        let place = |node| blueprint.terminals()[self.swaps.place_of(node, made)];
        let needed = blueprint.wire_ends().filter(|&(_, [from, to])| joins.join(from, to));
        let wires = needed.map(|(drawn, [from, to])| {
            let pattern = self.swaps.colored_like(from, made);
            let keeps_color = self.drawing.uses(pattern, drawn.color);
            let color =
                if keeps_color { drawn.color } else { self.drawing.color(pattern).unwrap_or(drawn.color) };
            Wire::new(place(from), place(to), color, drawn.awg, drawn.feet)
        });
        wires.collect()
    }

    /// The verdict for a wiring whose only mistake is that LINE and LOAD are exchanged.
    fn excuse_reversal(&self) -> Option<Verdict> {
        if self.swaps.reversals == 0 {
            return None;
        }
        let made = self.kindest(u128::MAX);
        if self.findings(made).iter().any(|finding| matches!(finding, Finding::Wrong(_))) {
            return None;
        }
        let reversals = made & self.swaps.reversals;
        let mut verdict = self.verdict(made & !reversals);
        for (placed, finding) in self.wires.iter().zip(&mut verdict.findings) {
            let mut ends = placed.ends.into_iter().flatten();
            if let Some(end) = ends.find(|&end| self.swaps.stand_in(end, reversals) != end) {
                let gfci = self.drawing.blueprint.owner(end);
                if let Finding::Wrong(reason) = finding {
                    *reason = Reason::LineLoadReversed { gfci };
                }
                verdict.reversed_gfci.get_or_insert(gfci);
            }
        }
        verdict.outcome = Outcome::Incomplete;
        Some(verdict)
    }
}

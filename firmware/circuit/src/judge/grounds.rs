//! Grounds may be taken from any grounded terminal, so a wire that suits both its ends can still
//! leave a big circuit riding home on a small circuit's ground. This finds the wire to blame.

use super::drawing::Drawing;
use super::{Placed, Reason};
use crate::{MAX_TERMINALS, Role};

/// The first wire to blame for a ground whose best way home is too thin, and why. Only wires for
/// which `counts` holds are followed.
pub(super) fn thin_path(
    drawing: &Drawing,
    wires: &[Placed],
    counts: impl Fn(usize) -> bool,
) -> Option<(usize, Reason)> {
    let mut tree = Tree { drawing, wires, reach: [None; MAX_TERMINALS] };
    for bar in drawing.blueprint.nodes().filter(|&node| drawing.blueprint.is_main_bar(node)) {
        tree.reach[bar] = Some(Reach { amps: u16::MAX, by: None });
    }
    // Growing by the stoutest step first reaches every terminal by its best path.
    loop {
        let steps = (0..wires.len()).filter(|&wire| counts(wire)).filter_map(|wire| tree.step(wire));
        let (node, reach) = steps.max_by_key(|(_, reach)| reach.amps)?;
        tree.reach[node] = Some(reach);
        if reach.amps < drawing.amps(node) {
            return tree.blame(node);
        }
    }
}

#[derive(Clone, Copy)]
struct Reach {
    /// The largest breaker that the whole way home is good for.
    amps: u16,
    /// The first wire of that way, and the node at its far end.
    by: Option<(usize, usize)>,
}

struct Tree<'a> {
    drawing: &'a Drawing<'a>,
    wires: &'a [Placed<'a>],
    reach: [Option<Reach>; MAX_TERMINALS],
}

impl Tree<'_> {
    fn capacity(&self, wire: usize) -> u16 {
        self.wires[wire].wire.awg.largest_breaker_as(Role::Ground)
    }

    /// Where `wire` would take the tree, if it is a ground with one end in it.
    fn step(&self, wire: usize) -> Option<(usize, Reach)> {
        let [a, b] = self.wires[wire].ends.ok()?;
        let (from, home, to) = match (self.reach[a], self.reach[b]) {
            (Some(home), None) => (a, home, b),
            (None, Some(home)) => (b, home, a),
            _ => return None,
        };
        let reach = Reach { amps: home.amps.min(self.capacity(wire)), by: Some((wire, from)) };
        (self.drawing.role(to) == Role::Ground).then_some((to, reach))
    }

    fn way_home(&self, node: usize) -> impl Iterator<Item = usize> {
        let by = |node: usize| self.reach[node]?.by;
        core::iter::successors(by(node), move |&(_, next)| by(next)).map(|(wire, _)| wire)
    }

    /// Blames the first wire that departs from the drawing, so that following the drawing is
    /// always a cure.
    fn blame(&self, node: usize) -> Option<(usize, Reason)> {
        let breaker_amps = self.drawing.amps(node);
        let is_thin = |&wire: &usize| self.capacity(wire) < breaker_amps;
        let departs = |&wire: &usize| {
            let Placed { wire, ends } = self.wires[wire];
            let drawn = ends.ok().and_then(|[a, b]| self.drawing.wire_between(a, b));
            drawn.is_none_or(|drawn| wire.awg < drawn.awg)
        };
        let thin_wire = self.way_home(node).find(is_thin)?;
        let blamed = self.way_home(node).find(departs).unwrap_or(thin_wire);
        let reason = if is_thin(&blamed) {
            Reason::TooThin { role: Role::Ground, breaker_amps }
        } else {
            let grounded = self.drawing.blueprint.terminals()[node];
            Reason::ThinGroundPath { grounded, breaker_amps, thin_wire }
        };
        Some((blamed, reason))
    }
}

//! The judge takes a kind's swaps on trust, so each is proved here to leave the same device.

use std::collections::BTreeSet;

use super::Checker;
use crate::kind::{Description, Key, Pair, Role, SwapColors};

pub(super) const MOST_SWAPS: usize = 4;
/// The judge follows a terminal through this many.
const MOST_PER_TERMINAL: usize = 2;

impl Checker {
    pub(super) fn swaps(&mut self, kind: &Description) {
        // A mistake elsewhere in the file would also show here, as a swap that changes the device.
        let is_sound = self.problems.is_empty();
        let mut swapped: Vec<&Key> = Vec::new();
        for (index, swap) in kind.swaps.iter().enumerate() {
            let path = &format!("swaps/{index}");
            if !self.exchange(path, kind, &swap.exchange) {
                continue;
            }
            let (names, path) = (swap.exchange.as_flattened(), &format!("{path}/exchange"));
            swapped.extend(names);
            let is_overused =
                |name: &&Key| swapped.iter().filter(|it| it == &name).count() > MOST_PER_TERMINAL;
            let is_hot = |name: &Key| role(kind, name) == Some(Role::Hot);
            if let Some(name) = names.iter().find(is_overused) {
                self.report(
                    path,
                    format!("`{name}` is in three swaps; the judge combines them, so two will do"),
                );
            } else if is_sound && let Some(part) = changed_by(kind, &swap.exchange) {
                self.report(
                    path,
                    format!("this swap changes the device's {part}; it must leave the same device"),
                );
            } else if swap.colors != SwapColors::AsDrawn && !names.iter().all(is_hot) {
                self.report(path, "only hots may change color; take `colors` out");
            }
        }
    }
}

fn role(kind: &Description, name: &Key) -> Option<Role> {
    kind.terminals.get(name).map(|terminal| terminal.role)
}

/// The part of a device that is not the same once `pairs` are exchanged, if any.
fn changed_by(kind: &Description, pairs: &[Pair]) -> Option<&'static str> {
    let [before, after] = [&[], pairs].map(|pairs| Exchanged { kind, pairs });
    let place = |name: &Key| kind.terminals.get(name).map(|it| (it.role, it.side));
    let is_sensed =
        |name: &Key| kind.ground_fault.iter().any(|it| it.line.contains(name) || it.load.contains(name));
    let has_phase = |name: &Key| {
        kind.sources.iter().chain(&kind.windings).any(|it| it.across.contains(name))
            || kind.motor.iter().any(|it| it.leads.contains(name))
    };
    if pairs.iter().any(|[a, b]| place(a) != place(b)) {
        Some("roles or sides")
    } else if before.states() != after.states() {
        Some("contacts")
    } else if before.links() != after.links() {
        Some("links")
    } else if before.loads() != after.loads() {
        Some("loads")
    } else if pairs.as_flattened().iter().any(is_sensed) {
        Some("ground-fault sensing")
    } else if before.coil() != after.coil() {
        Some("coil")
    } else if pairs.as_flattened().iter().any(has_phase) {
        Some("phases")
    } else {
        None
    }
}

/// A kind with some terminals exchanged. Its parts come as sets, since their order is nothing to a wire.
struct Exchanged<'a> {
    kind: &'a Description,
    pairs: &'a [Pair],
}

impl<'a> Exchanged<'a> {
    fn ends(&self, pair: &'a Pair) -> BTreeSet<&'a Key> {
        let moved = |name: &'a Key| match self.pairs.iter().find(|pair| pair.contains(name)) {
            Some([a, b]) if a == name => b,
            Some([a, _]) => a,
            None => name,
        };
        pair.iter().map(moved).collect()
    }

    fn states(&self) -> BTreeSet<BTreeSet<BTreeSet<&'a Key>>> {
        let states = self.kind.states.values();
        states.map(|state| state.closed.iter().map(|contact| self.ends(contact)).collect()).collect()
    }

    fn coil(&self) -> Option<BTreeSet<&'a Key>> {
        self.kind.coil.as_ref().map(|coil| self.ends(&coil.across))
    }

    fn links(&self) -> BTreeSet<impl Ord + use<'a>> {
        self.kind
            .links
            .iter()
            .map(|link| (self.ends(&link.joins), BTreeSet::from_iter(&link.unless)))
            .collect()
    }

    fn loads(&self) -> BTreeSet<impl Ord + use<'a>> {
        self.kind.loads.values().map(|load| (self.ends(&load.across), load.purpose, load.volts)).collect()
    }
}

//! Which terminals a set of wires joins.

use circuit::{Circuit, Role, Terminal, Wire};
use disjoint::DisjointSet;

pub(super) type Ends = [Terminal; 2];

pub(super) fn ends_of(wire: &Wire) -> Ends {
    [wire.from, wire.to]
}

pub(super) fn is_ground(terminal: Terminal) -> bool {
    terminal.pin.is(Role::Ground)
}

/// Whether a wire joins a ground to something that is not one.
pub(super) fn is_bond([a, b]: Ends) -> bool {
    is_ground(a) != is_ground(b)
}

pub(super) struct Nets<'a> {
    /// Sorted.
    terminals: &'a [Terminal],
    sets: DisjointSet,
}

impl<'a> Nets<'a> {
    pub fn of(circuit: &'a Circuit, wires: impl IntoIterator<Item = Ends>) -> Self {
        let terminals = circuit.terminals();
        let mut nets = Self { terminals, sets: DisjointSet::with_len(terminals.len()) };
        for ends in wires {
            nets.join(ends);
        }
        nets
    }

    fn index(&self, terminal: Terminal) -> usize {
        self.terminals.partition_point(|&other| other < terminal)
    }

    /// Says whether they were apart.
    pub fn join(&mut self, [a, b]: Ends) -> bool {
        self.sets.join(self.index(a), self.index(b))
    }

    pub fn together(&self, [a, b]: Ends) -> bool {
        self.sets.is_joined(self.index(a), self.index(b))
    }

    /// `terminal` first, and then all that is joined to it.
    pub fn with(&self, terminal: Terminal) -> impl Iterator<Item = Terminal> {
        let others = self
            .terminals
            .iter()
            .copied()
            .filter(move |&other| other != terminal && self.together([terminal, other]));
        [terminal].into_iter().chain(others)
    }
}

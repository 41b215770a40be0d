//! Bookkeeping over node indices: which are joined to which, and small sets as bit masks.

use crate::MAX_TERMINALS;

/// Every terminal, and one more node for the center tap of the utility's transformer.
pub(crate) const MAX_NODES: usize = MAX_TERMINALS + 1;

/// Nodes sorted into groups. Each group is known by its lowest node.
#[derive(Clone, Debug)]
pub(crate) struct Groups {
    leader: [u16; MAX_NODES],
    /// By leader: the highest node of its group, which bounds the work of a join.
    last: [u16; MAX_NODES],
}

impl PartialEq for Groups {
    fn eq(&self, other: &Self) -> bool {
        self.leader == other.leader
    }
}

impl Groups {
    /// Every node alone.
    pub fn new() -> Self {
        let itself = core::array::from_fn(|node| node as u16);
        Self { leader: itself, last: itself }
    }

    /// The groups that `pairs` form.
    pub fn of(pairs: impl IntoIterator<Item = [usize; 2]>) -> Self {
        let mut groups = Self::new();
        for [a, b] in pairs {
            groups.join(a, b);
        }
        groups
    }

    pub fn leader(&self, node: usize) -> usize {
        self.leader[node].into()
    }

    pub fn together(&self, a: usize, b: usize) -> bool {
        self.leader[a] == self.leader[b]
    }

    /// Merges two groups, and says whether they were apart.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.leader[a], self.leader[b]);
        if a == b {
            return false;
        }
        let (kept, merged) = (a.min(b), a.max(b));
        let last = self.last[usize::from(merged)];
        for leader in &mut self.leader[merged.into()..usize::from(last) + 1] {
            *leader = if *leader == merged { kept } else { *leader };
        }
        self.last[usize::from(kept)] = self.last[usize::from(kept)].max(last);
        true
    }

    pub fn join_all(&mut self, nodes: impl IntoIterator<Item = usize>) {
        let mut nodes = nodes.into_iter();
        if let Some(first) = nodes.next() {
            for node in nodes {
                self.join(first, node);
            }
        }
    }
}

/// The mask that holds only `index`. Masks hold swaps or devices, never nodes.
pub(crate) const fn bit(index: usize) -> u128 {
    1 << index
}

/// The members of a mask, lowest first.
pub(crate) fn members(mut mask: u128) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        (mask != 0).then(|| {
            let index = mask.trailing_zeros() as usize;
            mask &= mask - 1;
            index
        })
    })
}

//! The linear algebra: the voltages in a mesh of conductances, given the currents pushed into it.
//!
//! Nodes are removed one by one with the star-mesh transform. That only ever adds, multiplies and
//! divides positive conductances, so a 10⁻¹² S leak survives beside a 10⁶ S jumper, where ordinary
//! elimination would cancel it away and leave a floating island singular.

use heapless::Vec;

use crate::CircuitError;
use crate::sets::{MAX_NODES, bit, members};

pub(super) struct Mesh {
    /// The conductance between each pair of nodes, as a packed triangle.
    between: [f64; MAX_NODES * (MAX_NODES - 1) / 2],
    neighbors: [u128; MAX_NODES],
    to_reference: [f64; MAX_NODES],
    pushed: [f64; MAX_NODES],
    /// The nodes to solve for. All others are at 0 V.
    unknown: u128,
}

impl Mesh {
    pub fn new() -> Self {
        Self { between: [0.0; _], neighbors: [0; _], to_reference: [0.0; _], pushed: [0.0; _], unknown: 0 }
    }

    pub fn connect(&mut self, a: usize, b: usize, siemens: f64) {
        if a != b {
            self.between[pair(a, b)] += siemens;
            self.neighbors[a] |= bit(b);
            self.neighbors[b] |= bit(a);
            self.unknown |= bit(a) | bit(b);
        }
    }

    pub fn connect_to_reference(&mut self, node: usize, siemens: f64) {
        self.to_reference[node] += siemens;
        self.unknown |= bit(node);
    }

    /// Takes `amps` out of the mesh at `from`, and puts them back at `to`.
    pub fn carry(&mut self, from: usize, to: usize, amps: f64) {
        if from != to {
            self.pushed[from] -= amps;
            self.pushed[to] += amps;
        }
    }

    /// Uses the mesh up. Every island in it needs some conductance to the reference.
    pub fn solve(&mut self) -> Result<[f64; MAX_NODES], CircuitError> {
        let mut removed = Vec::<(usize, f64), MAX_NODES>::new();
        // House wiring is nearly a tree, so taking the loneliest nodes first adds few links.
        let mut most_links = 2;
        while self.unknown != 0 {
            for node in members(self.unknown) {
                if self.neighbors[node].count_ones() <= most_links {
                    removed.push((node, self.remove(node))).map_err(|_| CircuitError::NoSolution)?;
                }
            }
            most_links += 1;
        }
        let mut volts = [0.0; MAX_NODES];
        for &(node, total) in removed.iter().rev() {
            let pull = |other| self.between[pair(node, other)] * volts[other];
            let pulled: f64 = members(self.neighbors[node]).map(pull).sum();
            volts[node] = (self.pushed[node] + pulled) / total;
        }
        volts.iter().all(|volts| volts.is_finite()).then_some(volts).ok_or(CircuitError::NoSolution)
    }

    /// Shares a node's links and current among its neighbors, and gives its total conductance.
    /// Its own row stays, for working out its voltage afterward.
    fn remove(&mut self, node: usize) -> f64 {
        let around = self.neighbors[node];
        let links: f64 = members(around).map(|other| self.between[pair(node, other)]).sum();
        let total = self.to_reference[node] + links;
        for a in members(around) {
            let share = self.between[pair(node, a)] / total;
            self.to_reference[a] += share * self.to_reference[node];
            self.pushed[a] += share * self.pushed[node];
            self.neighbors[a] = (self.neighbors[a] | around) & !(bit(a) | bit(node));
            for b in members(around & (bit(a) - 1)) {
                self.between[pair(a, b)] += share * self.between[pair(node, b)];
            }
        }
        self.unknown &= !bit(node);
        total
    }
}

fn pair(a: usize, b: usize) -> usize {
    let (low, high) = (a.min(b), a.max(b));
    high * (high - 1) / 2 + low
}

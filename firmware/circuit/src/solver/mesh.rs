//! The linear algebra: the voltages in a sparse mesh of admittances, given the currents driven
//! along its links. Node 0 is the reference.
//!
//! This is Gaussian elimination in the form of the star-mesh transform, which keeps two things from
//! cancelling. A node's total admittance is always summed afresh from its links, so a 10⁻¹² S leak
//! survives beside a 10⁶ S jumper. And a driven current stays on a link, where what leaves one end
//! is exactly what reaches the other, so rounding cannot charge up a floating island.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::phasor::Phasor;
use crate::sets::MAX_NODES;

/// A link's place in its mesh. Link `n` joins node `n` to the reference, so 0 is free to mean none.
type LinkId = u16;
const NO_LINK: LinkId = 0;
const _: () = assert!(MAX_NODES * (MAX_NODES + 1) / 2 <= LinkId::MAX as usize);

#[derive(Clone, Copy, Default)]
struct Link {
    siemens: Phasor,
    /// Lower first.
    ends: [u16; 2],
    /// At each end, the next link of that node.
    next: [LinkId; 2],
}

/// A node's list of links, and the count of its neighbors, both leave out the reference.
#[derive(Clone, Copy, Default)]
struct Node {
    first: LinkId,
    neighbors: u16,
    is_removed: bool,
}

/// A node as it was when it was removed.
struct Star {
    node: usize,
    /// One over the sum of its admittances.
    ohms: Phasor,
    /// The neighbor across its strongest link.
    nearest: usize,
    spokes: Range<usize>,
}

#[derive(Clone, Copy)]
struct Spoke {
    to: usize,
    link: usize,
    /// This link's part of its star's admittance.
    share: Phasor,
}

/// Connect it, [`Mesh::reduce`] it once, then ask the result for as many responses as are needed.
pub(super) struct Mesh {
    nodes: Vec<Node>,
    links: Vec<Link>,
    /// The link between each pair of nodes, as a packed triangle.
    between: Vec<LinkId>,
}

/// A mesh with every node removed, and the record of how.
pub(super) struct Reduced {
    mesh: Mesh,
    stars: Vec<Star>,
    spokes: Vec<Spoke>,
}

impl Mesh {
    /// A mesh of `size` nodes, the reference among them.
    pub fn new(size: usize) -> Self {
        let mut links = Vec::with_capacity(3 * size);
        links.resize(size, Link::default());
        Self { nodes: vec![Node::default(); size], links, between: vec![NO_LINK; size * (size - 1) / 2] }
    }

    #[inline]
    pub fn connect(&mut self, a: usize, b: usize, siemens: Phasor) {
        if a == b {
            return;
        }
        let link = match self.link(a, b) {
            0 => self.add_link(a.min(b), a.max(b)),
            link => link,
        };
        self.links[link].siemens += siemens;
    }

    /// Every island needs some admittance to the reference, or its voltages will not be numbers.
    pub fn reduce(mut self) -> Reduced {
        let mut left: Vec<usize> = (1..self.nodes.len()).rev().collect();
        let mut stars = Vec::with_capacity(left.len());
        let mut spokes = Vec::with_capacity(3 * left.len());
        // Wiring is nearly a tree, so taking the loneliest nodes first adds few links. The far
        // ends of circuits come last in the numbering, so they go first.
        let mut most_neighbors = 2;
        while !left.is_empty() {
            let mut fewest_left = u16::MAX;
            left.retain(|&node| {
                let neighbors = self.nodes[node].neighbors;
                if neighbors <= most_neighbors {
                    stars.push(self.remove(node, &mut spokes));
                } else {
                    fewest_left = fewest_left.min(neighbors);
                }
                neighbors > most_neighbors
            });
            most_neighbors = fewest_left;
        }
        Reduced { mesh: self, stars, spokes }
    }

    fn link(&self, a: usize, b: usize) -> usize {
        let (low, high) = (a.min(b), a.max(b));
        if low == 0 { high } else { self.between[pair(low, high)].into() }
    }

    fn add_link(&mut self, low: usize, high: usize) -> usize {
        let link = self.links.len();
        let next = [self.nodes[low].first, self.nodes[high].first];
        self.links.push(Link { siemens: Phasor::ZERO, ends: [low as u16, high as u16], next });
        self.between[pair(low, high)] = link as LinkId;
        for end in [low, high] {
            self.nodes[end].first = link as LinkId;
            self.nodes[end].neighbors += 1;
        }
        link
    }

    /// Replaces a node with a link between each two of its neighbors.
    fn remove(&mut self, node: usize, spokes: &mut Vec<Spoke>) -> Star {
        let start = spokes.len();
        let mut total = self.links[node].siemens;
        spokes.push(Spoke { to: 0, link: node, share: total });
        let (mut nearest, mut strongest) = (0, total.l1_norm());
        let mut link = self.nodes[node].first;
        while link != NO_LINK {
            let Link { siemens, ends, next } = self.links[usize::from(link)];
            let near = usize::from(usize::from(ends[1]) == node);
            let to = usize::from(ends[1 - near]);
            if !self.nodes[to].is_removed {
                self.nodes[to].neighbors -= 1;
                spokes.push(Spoke { to, link: link.into(), share: siemens });
                total += siemens;
                if siemens.l1_norm() > strongest {
                    (nearest, strongest) = (to, siemens.l1_norm());
                }
            }
            link = next[near];
        }
        self.nodes[node].is_removed = true;
        let ohms = total.conj() * total.norm_sqr().recip();
        let star = &mut spokes[start..];
        for a in 0..star.len() {
            let siemens = star[a].share;
            star[a].share = siemens * ohms;
            for b in 0..a {
                self.connect(star[a].to, star[b].to, siemens * star[b].share);
            }
        }
        Star { node, ohms, nearest, spokes: start..spokes.len() }
    }
}

impl Reduced {
    /// Each node's voltage, when each of `drives` forces a current from its first node to its second.
    /// The two must have been connected, if only by no admittance, unless one is the reference.
    pub fn respond(&self, drives: impl IntoIterator<Item = ([usize; 2], Phasor)>) -> Vec<Phasor> {
        // By link, from its higher node to its lower.
        let mut driven = vec![Phasor::ZERO; self.mesh.links.len()];
        for ([from, to], amps) in drives {
            if from != to {
                driven[self.mesh.link(from, to)] += directed(from, to, amps);
            }
        }
        let mut volts = vec![Phasor::ZERO; self.mesh.nodes.len()];
        for star in &self.stars {
            let spokes = &self.spokes[star.spokes.clone()];
            let mut drawn = Phasor::ZERO;
            for spoke in spokes {
                drawn += directed(star.node, spoke.to, driven[spoke.link]);
            }
            volts[star.node] = -drawn * star.ohms;
            // Each neighbor still gets what was driven to it, and supplies its share of the total. The
            // difference comes from the nearest neighbor, whose links are strong enough to hide rounding.
            for spoke in spokes {
                if spoke.to != star.nearest {
                    let net = directed(star.node, spoke.to, driven[spoke.link]) - drawn * spoke.share;
                    driven[self.mesh.link(star.nearest, spoke.to)] += directed(star.nearest, spoke.to, net);
                }
            }
        }
        for star in self.stars.iter().rev() {
            let mut sum = volts[star.node];
            // The first spoke goes to the reference, at 0 V.
            for spoke in &self.spokes[star.spokes.start + 1..star.spokes.end] {
                sum += spoke.share * volts[spoke.to];
            }
            volts[star.node] = sum;
        }
        volts
    }
}

fn pair(low: usize, high: usize) -> usize {
    high * (high - 1) / 2 + low
}

/// Turns a current from `from` to `to` into one from the higher of them to the lower, or back.
fn directed(from: usize, to: usize, amps: Phasor) -> Phasor {
    if from > to { amps } else { -amps }
}

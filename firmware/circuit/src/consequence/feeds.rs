//! Which breaker feeds each node of a network, traced through wires and closed contacts.

use crate::sets::Groups;
use crate::solver::{Network, Part};
use crate::trips::gfcis;
use crate::{Circuit, DeviceId, MAX_TERMINALS, Positions, Protector, Settings};

/// Whether `device` is a GFCI, or has power only by way of one in every setting of the switches.
pub fn has_gfci_protection(circuit: &Circuit, device: DeviceId) -> bool {
    let is_fed = |feeds: Feeds| circuit.nodes_of(device).any(|node| feeds.at(node).is_some());
    circuit.device(device).is_some_and(|it| it.ground_fault.is_some())
        || !Settings::of(circuit).over(Positions::default()).any(|it| is_fed(Feeds::past_gfcis(circuit, it)))
}

/// How a node is connected to a bus.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Feed {
    /// The nearest breaker. None for what is straight on a main bus.
    pub breaker: Option<Protector>,
    /// The smallest rating on the way, by the least protected way.
    pub amps: u16,
}

pub(super) struct Feeds {
    /// Nodes joined without passing a breaker or a load.
    runs: Groups,
    /// By run.
    feeds: [Option<Feed>; MAX_TERMINALS],
    /// By run: how many breakers give it power.
    breakers: [u8; MAX_TERMINALS],
}

impl Feeds {
    pub fn trace(network: &Network) -> Self {
        let circuit = network.circuit;
        let conductors = network.branches.iter().filter(|branch| {
            !matches!(branch.part, Part::Load | Part::Service | Part::Pole(Protector::Breaker { .. }))
        });
        let runs = Groups::of(conductors.map(|branch| branch.ends()));
        let poles = network.branches.iter().filter_map(|branch| {
            let Part::Pole(breaker @ Protector::Breaker { panel, slot }) = branch.part else {
                return None;
            };
            let amps = circuit.device(panel)?.breakers().get(usize::from(slot))?.amps;
            Some((branch.ends().map(|end| runs.leader(end)), breaker, amps))
        });
        let mut feeds = [None; MAX_TERMINALS];
        for bus in circuit.nodes().filter(|&node| circuit.is_main_bus(node)) {
            feeds[runs.leader(bus)] = Some(Feed { breaker: None, amps: u16::MAX });
        }
        // Sub-panels come in any order, and a breaker conducts backward too, so go round until
        // no feed grows.
        let mut growing = true;
        while core::mem::take(&mut growing) {
            for ([bus, screw], breaker, rating) in poles.clone() {
                for [from, to] in [[bus, screw], [screw, bus]] {
                    let Some(amps) = feeds[from].map(|feed| feed.amps.min(rating)) else { continue };
                    if feeds[to].is_none_or(|feed| feed.amps < amps) {
                        feeds[to] = Some(Feed { breaker: Some(breaker), amps });
                        growing = true;
                    }
                }
            }
        }
        let mut breakers = [0; MAX_TERMINALS];
        for ([bus, screw], breaker, _) in poles {
            let has_own_supply = feeds[bus].is_some_and(|feed| feed.breaker != Some(breaker));
            breakers[screw] += u8::from(bus != screw && has_own_supply);
        }
        Self { runs, feeds, breakers }
    }

    /// What is still fed once every GFCI has tripped.
    pub fn past_gfcis(circuit: &Circuit, mut positions: Positions) -> Self {
        for gfci in gfcis(circuit) {
            gfci.open(&mut positions);
        }
        Self::trace(&Network::new(circuit, &positions))
    }

    /// Whether two nodes are joined with no breaker or load between them.
    pub fn is_one_run(&self, a: usize, b: usize) -> bool {
        self.runs.together(a, b)
    }

    pub fn at(&self, node: usize) -> Option<Feed> {
        self.feeds[self.runs.leader(node)]
    }

    pub fn is_fed_twice(&self, node: usize) -> bool {
        self.breakers[self.runs.leader(node)] > 1
    }
}

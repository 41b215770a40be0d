//! Faults that no voltage gives away, found by following the conductors in one switch position:
//! missing and false grounds, thin wire, and neutrals that stray from their circuit.

use alloc::vec::Vec;

use super::Consequence;
use super::feeds::{Feed, Feeds};
use crate::judge::Drawing;
use crate::sets::Groups;
use crate::solver::{Network, Part};
use crate::{Awg, Circuit, DeviceId, MAX_TERMINALS, Protector, Role, Side};

/// How a node is connected to the main bars.
#[derive(Clone, Copy)]
enum WayHome {
    Direct,
    /// The thinnest wire on the stoutest way.
    Wire(usize, Awg),
}

pub(super) struct Inspection<'a> {
    network: &'a Network<'a>,
    circuit: &'a Circuit,
    drawing: &'a Drawing<'a>,
    pub feeds: Feeds,
    ways_home: [Option<WayHome>; MAX_TERMINALS],
}

impl<'a> Inspection<'a> {
    pub fn new(network: &'a Network<'a>, drawing: &'a Drawing<'a>) -> Self {
        let feeds = Feeds::trace(network);
        Self { network, circuit: network.circuit, drawing, feeds, ways_home: ways_home(network) }
    }

    /// Whether a node is connected to the main bars other than through a load.
    pub fn reaches_home(&self, node: usize) -> bool {
        self.ways_home[node].is_some()
    }

    /// Whether a device has power, and lacks the ground that the blueprint gives it.
    pub fn is_ungrounded(&self, device: DeviceId) -> bool {
        let is_open = |node| self.drawing.role(node) == Role::Ground && !self.reaches_home(node);
        self.feed(device).is_some() && self.circuit.nodes_of(device).any(is_open)
    }

    /// Notes in `worst` whatever is amiss, open grounds aside.
    pub fn report(&self, worst: &mut Consequence) {
        self.check_hots(worst);
        self.check_returns(worst);
        self.check_bootlegs(worst);
        self.check_borrowing(worst);
    }

    /// The largest feed into a device. A main panel has none: it is the source.
    fn feed(&self, device: DeviceId) -> Option<Feed> {
        let nodes = self.circuit.nodes_of(device);
        if nodes.clone().any(|node| self.circuit.is_main_bus(node)) {
            return None;
        }
        nodes.filter_map(|node| self.feeds.at(node)).max_by_key(|feed| feed.amps)
    }

    /// Each node away from the main panels that is made for `role`, if its device has power.
    fn powered_pins(&self, role: Role) -> impl Iterator<Item = (usize, Feed)> {
        let circuit = self.circuit;
        let pins = circuit.nodes().filter(move |&node| circuit.pin_at(node).role() == Some(role));
        // A sub-panel's GFCI breaker has a neutral too, but it is a branch's and not the feeder's.
        let pins = pins.filter(|&node| circuit.pin_at(node).slot().is_none());
        pins.filter_map(|node| Some((node, self.feed(circuit.owner(node))?)))
    }

    fn conductors(&self) -> impl Iterator<Item = (Part, [usize; 2])> {
        let branches = self.network.branches.iter().map(|branch| (branch.part, branch.ends()));
        branches.filter(|(part, _)| !matches!(part, Part::Load | Part::Service))
    }

    fn check_hots(&self, worst: &mut Consequence) {
        for (neutral, _) in self.powered_pins(Role::Neutral) {
            if self.feeds.at(neutral).is_some() {
                worst.worsen(Consequence::HotOnNeutral { device: self.circuit.owner(neutral) });
            }
        }
        for (part, ends) in self.conductors().filter(|(_, [from, to])| from != to) {
            let (Part::Wire(wire), Some(feed)) = (part, self.feeds.at(ends[0])) else { continue };
            let (wire, device) = (usize::from(wire), far_device(self.circuit, ends));
            if feed.breaker.is_none() {
                worst.worsen(Consequence::NoBreaker { device });
            } else if self.circuit.wires()[wire].awg.largest_breaker() < feed.amps {
                worst.worsen(Consequence::ThinWire { device, wire, breaker_amps: feed.amps });
            } else if self.feeds.is_fed_twice(ends[0]) && self.feed(device).is_some() {
                worst.worsen(Consequence::FedTwice { device });
            }
        }
    }

    fn check_returns(&self, worst: &mut Consequence) {
        for role in [Role::Neutral, Role::Ground] {
            for (node, Feed { amps: breaker_amps, .. }) in self.powered_pins(role) {
                let Some(WayHome::Wire(wire, awg)) = self.ways_home[node] else { continue };
                let device = self.circuit.owner(node);
                if awg.largest_breaker_as(role) < breaker_amps {
                    worst.worsen(match role {
                        Role::Ground => Consequence::ThinGround { device, wire, breaker_amps },
                        _ => Consequence::ThinWire { device, wire, breaker_amps },
                    });
                }
            }
        }
    }

    fn check_bootlegs(&self, worst: &mut Consequence) {
        let circuit = self.circuit;
        let links = self.conductors().map(|(_, ends)| ends);
        let afield = Groups::of(links.filter(|ends| !ends.iter().any(|&end| circuit.is_main_bar(end))));
        for (ground, _) in self.powered_pins(Role::Ground) {
            let mut tied = circuit.nodes().filter(|&node| afield.together(node, ground));
            if tied.any(|node| circuit.pin_at(node).role() == Some(Role::Neutral)) {
                worst.worsen(Consequence::BootlegGround { device: circuit.owner(ground) });
            }
        }
    }

    fn check_borrowing(&self, worst: &mut Consequence) {
        let circuit = self.circuit;
        let links = || self.conductors().map(|(_, ends)| ends);
        let afield = Groups::of(links().filter(|ends| !ends.iter().any(|&end| circuit.is_bar(end))));
        // The bars that a neutral lands on, before it passes any other.
        let landings = |neutral: usize| {
            let afield = &afield;
            let ways = links().flat_map(|[a, b]| [[a, b], [b, a]]);
            ways.filter(move |&[near, far]| afield.together(near, neutral) && circuit.is_bar(far))
        };
        let neutrals: Vec<_> = (self.powered_pins(Role::Neutral))
            .filter(|&(node, _)| circuit.pin_at(node).side() != Side::Load)
            .filter_map(|(node, feed)| Some((node, feed.breaker?)))
            .collect();
        for &(neutral, breaker) in &neutrals {
            let device = circuit.owner(neutral);
            let is_foreign = |&(other, by): &(usize, Protector)| {
                by != breaker && !self.drawing.same_branch(neutral, other)
            };
            let mut foreign = neutrals.iter().filter(|other| is_foreign(other));
            let has_own_landing = landings(neutral).any(|[near, _]| near == neutral);
            // Of two that share, the borrower is the one with no wire of its own to a bar.
            if foreign.any(|&(other, _)| {
                afield.together(neutral, other)
                    && (!has_own_landing || landings(other).any(|[near, _]| near == other))
            }) {
                worst.worsen(Consequence::BorrowedNeutral { device });
            }
            for [_, bar] in landings(neutral) {
                let panel = circuit.owner(bar);
                let feeds_it = self.feed(panel).is_some_and(|feed| feed.breaker == Some(breaker));
                // A sub-panel's bar is also where its own branches and sub-panels land.
                let is_own_branch = self.feed(panel).and_then(|feed| feed.breaker);
                let is_own_branch = is_own_branch.is_some_and(|by| by.device() == device);
                if panel == breaker.device() || feeds_it || is_own_branch {
                    continue;
                }
                if circuit.is_main_bar(bar) {
                    worst.worsen(Consequence::NeutralAtWrongPanel { device });
                } else if self.feed(panel).is_some() {
                    worst.worsen(Consequence::BorrowedNeutral { device });
                }
            }
        }
    }
}

/// The device at the end of a wire that is not a main panel, if either is not.
pub(super) fn far_device(circuit: &Circuit, [from, to]: [usize; 2]) -> DeviceId {
    let is_main = circuit.nodes_of(circuit.owner(to)).any(|node| circuit.is_main_bus(node));
    circuit.owner(if is_main { from } else { to })
}

/// Lays the wires in, thickest first. The one that first brings a node home is its bottleneck.
fn ways_home(network: &Network) -> [Option<WayHome>; MAX_TERMINALS] {
    let circuit = network.circuit;
    let mut ways = [None; MAX_TERMINALS];
    let contacts = network
        .branches
        .iter()
        .filter(|branch| !matches!(branch.part, Part::Wire(_) | Part::Load | Part::Service));
    let mut laid = Groups::of(contacts.map(|branch| branch.ends()));
    laid.join_all(circuit.nodes().filter(|&node| circuit.is_main_bar(node)));
    let mut bring_home = |laid: &Groups, way| {
        for node in circuit.nodes().filter(|&node| laid.together(node, network.reference)) {
            ways[node].get_or_insert(way);
        }
    };
    bring_home(&laid, WayHome::Direct);
    for awg in Awg::ALL.into_iter().rev() {
        for branch in &network.branches {
            let [from, to] = branch.ends();
            if let Part::Wire(wire) = branch.part
                && circuit.wires()[usize::from(wire)].awg == awg
                && laid.join(from, to)
            {
                bring_home(&laid, WayHome::Wire(wire.into(), awg));
            }
        }
    }
    ways
}

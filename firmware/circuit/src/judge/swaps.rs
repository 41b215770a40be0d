//! The freedoms that an electrician has with a drawing. Each *swap* is made or not; a mask of the
//! ones made says which terminal of the blueprint each real terminal stands in for, and which
//! net's colors each net wears.

use super::drawing::Drawing;
use crate::sets::bit;
use crate::{Circuit, Device, DeviceId, MAX_TERMINALS, Pin, Role};

#[derive(Clone, Copy)]
struct Partner {
    node: usize,
    swap: usize,
}

/// The swaps open to a blueprint. Each takes at least two nodes or two nets that no other swap
/// has, so a `u128` has a bit for all of them.
pub(super) struct Swaps<'a> {
    drawing: &'a Drawing<'a>,
    /// By node: the terminal that it may change places with.
    places: [Option<Partner>; MAX_TERMINALS],
    /// By net: the net that it may exchange colors with.
    colors: [Option<Partner>; MAX_TERMINALS],
    count: usize,
    /// The swaps that exchange a GFCI's LINE and LOAD, which is a mistake and not a freedom.
    pub reversals: u128,
}

impl<'a> Swaps<'a> {
    pub fn of(drawing: &'a Drawing<'a>) -> Self {
        let none = [None; MAX_TERMINALS];
        let mut swaps = Self { drawing, places: none, colors: none, count: 0, reversals: 0 };
        for (id, device) in drawing.blueprint.devices() {
            match device {
                Device::Switch => swaps.allow(id, &[[Pin::Common, Pin::Switched]]),
                Device::ThreeWay => swaps.allow_twins(id, &[[Pin::Traveler1, Pin::Traveler2]]),
                Device::Outlet240 { .. } => swaps.allow_twins(id, &[[Pin::HotA, Pin::HotB]]),
                Device::SubPanel { .. } => swaps.allow_twins(id, &[[Pin::MainA, Pin::MainB]]),
                // One swap for both sides: each pole must keep its own line and load.
                Device::Disconnect => {
                    swaps.allow_twins(id, &[[Pin::LineA, Pin::LineB], [Pin::LoadA, Pin::LoadB]]);
                }
                Device::Gfci { .. } => {
                    swaps.reversals |= bit(swaps.count);
                    let pairs = [[Pin::LineHot, Pin::LoadHot], [Pin::LineNeutral, Pin::LoadNeutral]];
                    swaps.allow(id, &pairs);
                }
                _ => {}
            }
        }
        for (panel, slot, _) in drawing.blueprint.breakers() {
            swaps.allow_twins(panel, &[[Pin::BreakerA(slot), Pin::BreakerB(slot)]]);
        }
        swaps.allow_twin_splices();
        swaps
    }

    /// The node of the blueprint that `node` stands in for. Applied twice, it gives `node` back.
    pub fn stand_in(&self, node: usize, made: u128) -> usize {
        follow(self.places[node], made).unwrap_or(node)
    }

    /// A node of the blueprint whose colors the net of `drawn` wears.
    pub fn colored_like(&self, drawn: usize, made: u128) -> usize {
        follow(self.colors[self.drawing.net(drawn)], made).unwrap_or(drawn)
    }

    /// The swaps that can change what a wire between `ends` amounts to: four at the most.
    pub fn bearing_on(&self, ends: [usize; 2]) -> u128 {
        let mask = |partner: Option<Partner>| partner.map_or(0, |partner| bit(partner.swap));
        let colors = |node| mask(self.colors[self.drawing.net(node)]);
        // Colors matter only when both ends are on one net, so one end's nets are enough.
        let [from, to] = ends;
        let moved = self.stand_in(from, u128::MAX);
        mask(self.places[from]) | mask(self.places[to]) | colors(from) | colors(moved)
    }

    fn blueprint(&self) -> &'a Circuit {
        self.drawing.blueprint
    }

    fn pairs(&self, device: DeviceId, pins: &[[Pin; 2]]) -> impl Iterator<Item = [usize; 2]> + use<> {
        let pair = |pins: &[Pin; 2]| self.blueprint().node_pair(pins.map(|pin| device.pin(pin))).ok();
        [pins.first().and_then(pair), pins.get(1).and_then(pair)].into_iter().flatten()
    }

    /// Adds one swap that exchanges every one of `pins` at once.
    fn allow(&mut self, device: DeviceId, pins: &[[Pin; 2]]) {
        for pair in self.pairs(device, pins) {
            pair_up(&mut self.places, pair, self.count);
        }
        self.count += 1;
    }

    /// Adds a swap of two like conductors, and lets their nets exchange colors as well.
    fn allow_twins(&mut self, device: DeviceId, pins: &[[Pin; 2]]) {
        let drawing = self.drawing;
        let twins = |&[a, b]: &[usize; 2]| {
            drawing.net(a) != drawing.net(b) && [a, b].map(|end| drawing.role(end)) == [Role::Hot; 2]
        };
        if self.pairs(device, pins).filter(twins).count() < pins.len() {
            return;
        }
        self.allow(device, pins);
        for pair in self.pairs(device, pins) {
            let nets = pair.map(|node| drawing.net(node));
            if nets.iter().all(|&net| self.colors[net].is_none()) {
                pair_up(&mut self.colors, nets, self.count);
                self.count += 1;
            }
        }
    }

    /// Twins that pass through a box may take each other's splice.
    fn allow_twin_splices(&mut self) {
        let (drawing, blueprint) = (self.drawing, self.blueprint());
        for splice in blueprint.nodes().filter(|&node| blueprint.pin_at(node).role().is_none()) {
            let Some(twin_net) = self.colors[drawing.net(splice)] else { continue };
            let twin = blueprint
                .nodes_of(blueprint.owner(splice))
                .find(|&other| drawing.net(other) == twin_net.node && self.places[other].is_none());
            if let (None, Some(twin)) = (self.places[splice], twin) {
                pair_up(&mut self.places, [splice, twin], self.count);
                self.count += 1;
            }
        }
    }
}

fn pair_up(partners: &mut [Option<Partner>], [a, b]: [usize; 2], swap: usize) {
    partners[a] = Some(Partner { node: b, swap });
    partners[b] = Some(Partner { node: a, swap });
}

fn follow(partner: Option<Partner>, made: u128) -> Option<usize> {
    partner.filter(|partner| made & bit(partner.swap) != 0).map(|partner| partner.node)
}

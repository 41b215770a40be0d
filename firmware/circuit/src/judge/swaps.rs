//! The freedoms that an electrician has with a drawing. Each *swap* is made or not; a mask of the
//! ones made says which terminal of the blueprint each real terminal stands in for, and which
//! net's colors each net wears. Swaps that share a terminal are made in order of their numbers.

use alloc::vec::Vec;

use super::drawing::Drawing;
use crate::{Circuit, DeviceId, MAX_TERMINALS, Pin, Role, SwapColors};

/// A mask has a bit for this many. Any further swap is not offered, so its wires go as drawn.
const MOST_SWAPS: u8 = 128;

#[derive(Clone, Copy)]
struct Partner {
    node: u16,
    swap: u8,
}

impl Partner {
    fn mask(self) -> u128 {
        1 << self.swap
    }
}

/// The swaps open to a blueprint.
pub(super) struct Swaps<'a> {
    drawing: &'a Drawing<'a>,
    /// By node: the terminals that it may change places with, in order of swap.
    places: [[Option<Partner>; 2]; MAX_TERMINALS],
    /// By net: the net that it may exchange colors with.
    colors: [Option<Partner>; MAX_TERMINALS],
    /// By node: whether a wire on it may have the color that is drawn on it, whatever its net.
    lends_color: [bool; MAX_TERMINALS],
    count: u8,
    /// The swaps that exchange a GFCI's LINE and LOAD, which is a mistake and not a freedom.
    pub reversals: u128,
}

impl<'a> Swaps<'a> {
    pub fn of(drawing: &'a Drawing<'a>) -> Self {
        let mut swaps = Self {
            drawing,
            places: [[None; 2]; _],
            colors: [None; _],
            lends_color: [false; _],
            count: 0,
            reversals: 0,
        };
        for (id, device) in drawing.blueprint.devices() {
            for swap in &device.swaps {
                let pairs = swaps.nodes(id, &swap.pairs);
                match swap.colors {
                    SwapColors::AsDrawn => {
                        swaps.allow(&pairs);
                    }
                    SwapColors::Either => swaps.allow_twins(&pairs),
                    SwapColors::OfScrew => {
                        swaps.allow(&pairs);
                        for &node in pairs.as_flattened() {
                            swaps.lends_color[node] = true;
                        }
                    }
                }
            }
            if let Some(sensor) = device.ground_fault {
                let pairs = [0, 1].map(|pole| [sensor.line[pole], sensor.load[pole]]);
                swaps.reversals |= swaps.allow(&swaps.nodes(id, &pairs));
            }
        }
        for (id, device) in drawing.blueprint.devices() {
            for slot in 0..device.breakers().len() as u8 {
                let mut poles = device.breaker_pins(slot).filter(|pin| pin.leg().is_some());
                if let (Some(a), Some(b)) = (poles.next(), poles.next()) {
                    swaps.allow_twins(&swaps.nodes(id, &[[a, b]]));
                }
            }
        }
        swaps.allow_twin_splices();
        swaps
    }

    /// The node of the blueprint that `node` stands in for.
    pub fn stand_in(&self, mut node: usize, mut made: u128) -> usize {
        while let Some(partner) = self.partners(node).find(|partner| made & partner.mask() != 0) {
            node = partner.node.into();
            made &= later_than(partner);
        }
        node
    }

    /// The node that stands in for `drawn`: the reverse of [`Self::stand_in`].
    pub fn place_of(&self, mut drawn: usize, mut made: u128) -> usize {
        while let Some(partner) = self.partners(drawn).rfind(|partner| made & partner.mask() != 0) {
            drawn = partner.node.into();
            made &= partner.mask() - 1;
        }
        drawn
    }

    /// A node of the blueprint whose colors the net of `drawn` wears.
    pub fn colored_like(&self, drawn: usize, made: u128) -> usize {
        match self.colors[self.drawing.net(drawn)] {
            Some(partner) if made & partner.mask() != 0 => partner.node.into(),
            Some(_) | None => drawn,
        }
    }

    pub fn lends_color(&self, node: usize) -> bool {
        self.lends_color[node]
    }

    /// The swaps that can change what a wire between these nodes amounts to.
    pub fn bearing_on(&self, [from, to]: [usize; 2]) -> u128 {
        // Colors matter only when both ends are on one net, so one end's nets are enough.
        let ([from_places, colors], [to_places, _]) =
            (self.reach(from, u128::MAX), self.reach(to, u128::MAX));
        from_places | to_places | colors
    }

    /// The swaps among `open` that can move `node`, and those that can recolor wherever it goes.
    fn reach(&self, node: usize, open: u128) -> [u128; 2] {
        let mut places = 0;
        let mut colors = self.colors[self.drawing.net(node)].map_or(0, Partner::mask);
        for partner in self.partners(node).filter(|partner| open & partner.mask() != 0) {
            let [further, recolored] = self.reach(partner.node.into(), later_than(partner));
            places |= partner.mask() | further;
            colors |= recolored;
        }
        [places, colors]
    }

    fn partners(&self, node: usize) -> impl DoubleEndedIterator<Item = Partner> {
        self.places[node].into_iter().flatten()
    }

    fn blueprint(&self) -> &'a Circuit {
        self.drawing.blueprint
    }

    fn nodes(&self, device: DeviceId, pairs: &[[Pin; 2]]) -> Vec<[usize; 2]> {
        let pair = |pins: &[Pin; 2]| self.blueprint().node_pair(pins.map(|pin| device.pin(pin))).ok();
        pairs.iter().filter_map(pair).collect()
    }

    /// Adds one swap that exchanges every pair at once, and gives its mask: 0 if there is no room.
    fn allow(&mut self, pairs: &[[usize; 2]]) -> u128 {
        let swap = self.count;
        if swap == MOST_SWAPS || pairs.as_flattened().iter().any(|&node| self.places[node][1].is_some()) {
            return 0;
        }
        for (node, other) in pairs.iter().flat_map(|&[a, b]| [(a, b), (b, a)]) {
            let free = usize::from(self.places[node][0].is_some());
            self.places[node][free] = Some(Partner { node: other as u16, swap });
        }
        self.count += 1;
        1 << swap
    }

    /// Adds a swap of like conductors, and lets the nets of each pair exchange colors as well.
    fn allow_twins(&mut self, pairs: &[[usize; 2]]) {
        let drawing = self.drawing;
        let are_twins = |&[a, b]: &[usize; 2]| {
            drawing.net(a) != drawing.net(b) && [a, b].map(|end| drawing.role(end)) == [Role::Hot; 2]
        };
        if !pairs.iter().all(are_twins) {
            return;
        }
        self.allow(pairs);
        for pair in pairs {
            let [a, b] = pair.map(|node| drawing.net(node));
            if self.count < MOST_SWAPS && self.colors[a].is_none() && self.colors[b].is_none() {
                self.colors[a] = Some(Partner { node: b as u16, swap: self.count });
                self.colors[b] = Some(Partner { node: a as u16, swap: self.count });
                self.count += 1;
            }
        }
    }

    /// Twins that pass through a box may take each other's splice.
    fn allow_twin_splices(&mut self) {
        let (drawing, blueprint) = (self.drawing, self.blueprint());
        for splice in blueprint.nodes().filter(|&node| blueprint.pin_at(node).role().is_none()) {
            let Some(twin_net) = self.colors[drawing.net(splice)] else { continue };
            let is_free = |node: usize| self.places[node][0].is_none();
            let mut beside = blueprint.nodes_of(blueprint.owner(splice));
            let twin = beside.find(|&other| drawing.net(other) == twin_net.node.into() && is_free(other));
            if let (true, Some(twin)) = (is_free(splice), twin) {
                self.allow(&[[splice, twin]]);
            }
        }
    }
}

/// The mask of every swap that is made after this one.
fn later_than(partner: Partner) -> u128 {
    !(partner.mask() | (partner.mask() - 1))
}

//! What a blueprint asks for, read off its wires: the nets, what each is for, which branch circuit
//! each terminal belongs to, and the breaker that it must be sized for.

use alloc::vec::Vec;

use crate::sets::Groups;
use crate::{Awg, Circuit, Color, Device, DeviceId, MAX_TERMINALS, Pin, Role, Side, Terminal, Wire};

/// What `terminal` is for in `blueprint`. A splice takes the role of the net that it is on.
pub fn role(blueprint: &Circuit, terminal: Terminal) -> Role {
    let node = blueprint.node(terminal);
    node.map_or(Role::Unused, |node| Drawing::read(blueprint).role(node))
}

/// A blueprint, digested. Everything here goes by the blueprint's own nodes, before any swap.
pub(crate) struct Drawing<'a> {
    pub blueprint: &'a Circuit,
    /// The terminals that links join inside their devices, before any wire is run.
    pub linked: Groups,
    nets: Groups,
    /// By net.
    roles: [Role; MAX_TERMINALS],
    /// By net: a bit for each color drawn on it.
    colors: [u8; MAX_TERMINALS],
    /// The hots and neutrals of each branch circuit.
    branches: Groups,
    /// Each bar, with the leader of a branch that lands on it.
    landings: Vec<[usize; 2]>,
    /// By node: the breaker that a wire landing on it answers to.
    amps: [u16; MAX_TERMINALS],
}

impl<'a> Drawing<'a> {
    pub fn read(blueprint: &'a Circuit) -> Self {
        let mut drawing = Self {
            blueprint,
            linked: Groups::of(blueprint.link_ends()),
            nets: Groups::of(blueprint.wire_ends().map(|(_, ends)| ends).chain(blueprint.link_ends())),
            roles: [Role::Unused; MAX_TERMINALS],
            colors: [0; MAX_TERMINALS],
            branches: Groups::new(),
            landings: Vec::new(),
            amps: [0; MAX_TERMINALS],
        };
        drawing.read_nets();
        drawing.branches = drawing.group_branches();
        drawing.read_landings();
        drawing.read_ratings();
        drawing
    }

    pub fn net(&self, node: usize) -> usize {
        self.nets.leader(node)
    }

    pub fn role(&self, node: usize) -> Role {
        self.roles[self.net(node)]
    }

    /// Whether `color` is drawn anywhere on the net of `node`.
    pub fn uses(&self, node: usize, color: Color) -> bool {
        self.colors[self.net(node)] & (1 << color as u8) != 0
    }

    /// The color drawn on `node`, or failing that on its net.
    pub fn color(&self, node: usize) -> Option<Color> {
        let drawn = self.wires_on(node).next().map(|wire| wire.color);
        drawn.or_else(|| Color::ALL.into_iter().find(|&color| self.uses(node, color)))
    }

    pub fn joins_needed(&self) -> usize {
        self.blueprint
            .nodes()
            .filter(|&node| self.net(node) != node && self.linked.leader(node) == node)
            .count()
    }

    /// Whether a neutral between these nodes stays within one branch circuit.
    pub fn same_branch(&self, a: usize, b: usize) -> bool {
        self.branches_at(a).any(|branch| self.branches_at(b).any(|other| other == branch))
            || self.wire_between(a, b).is_some()
    }

    /// The leader of each branch that `node` belongs to. Only a bar has several.
    fn branches_at(&self, node: usize) -> impl Iterator<Item = usize> {
        let landings = if self.blueprint.is_bar(node) { &self.landings[..] } else { &[] };
        let landed = landings.iter().filter(move |&&[bar, _]| bar == node).map(|&[_, branch]| branch);
        landed.chain([self.branches.leader(node)])
    }

    /// The breaker that `node` must be wired and grounded for. A main bar has no limit.
    pub fn amps(&self, node: usize) -> u16 {
        self.amps[node]
    }

    pub fn wire_between(&self, a: usize, b: usize) -> Option<&'a Wire> {
        let terminals = self.blueprint.terminals();
        self.blueprint.wires().iter().find(|wire| wire.connects(terminals[a], terminals[b]))
    }

    fn wires_on(&self, node: usize) -> impl Iterator<Item = &'a Wire> {
        let terminal = self.blueprint.terminals()[node];
        let wires = self.blueprint.wires().iter();
        wires.filter(move |wire| wire.from == terminal || wire.to == terminal)
    }

    fn read_nets(&mut self) {
        for (wire, [node, _]) in self.blueprint.wire_ends() {
            let net = self.net(node);
            self.colors[net] |= 1 << wire.color as u8;
            // Color settles the role only of a net that is all splices.
            self.roles[net] = wire.color.role();
        }
        for role in [Role::Ground, Role::Neutral, Role::Hot] {
            for node in self.blueprint.nodes() {
                if self.role(node) != Role::Unused && self.blueprint.pin_at(node).role() == Some(role) {
                    self.roles[self.net(node)] = role;
                }
            }
        }
    }

    /// Groups the hots and neutrals of each branch circuit. Bars, where branches meet, stay out.
    fn group_branches(&self) -> Groups {
        let blueprint = self.blueprint;
        let in_branch = |node: usize| !blueprint.is_bar(node) && self.role(node) != Role::Ground;
        let wires = blueprint.wire_ends().map(|(_, ends)| ends);
        let mut branches = Groups::of(wires.filter(|ends| ends.iter().all(|&end| in_branch(end))));
        for (id, device) in blueprint.devices() {
            self.join_within(id, device, &mut branches);
        }
        for splice in blueprint.nodes().filter(|&node| blueprint.pin_at(node).role().is_none()) {
            self.adopt_neutral_splice(splice, &mut branches);
        }
        branches
    }

    /// Joins the pins of one device that are on the same branch, however it is wired.
    fn join_within(&self, id: DeviceId, device: &Device, branches: &mut Groups) {
        let blueprint = self.blueprint;
        let pins = || device.pins().iter().copied();
        for slot in 0..device.breakers().len() as u8 {
            branches.join_all(blueprint.nodes_at(id, device.breaker_pins(slot)));
        }
        if device.supply.is_none() {
            branches.join_all(blueprint.nodes_at(id, pins().filter(|pin| pin.side() == Side::Bus)));
        }
        let conducts = |pin: &Pin| {
            (pin.is(Role::Hot) || pin.is(Role::Neutral)) && matches!(pin.side(), Side::Line | Side::Load)
        };
        // A pin that joins no other, such as a disconnect's neutral, serves all of its device.
        if pins().filter(conducts).any(|pin| device.paths().all(|path| !path.contains(&pin))) {
            branches.join_all(blueprint.nodes_at(id, pins().filter(conducts)));
        }
        for path in device.paths().filter(|path| path.iter().all(conducts)) {
            branches.join_all(blueprint.ends(id, path));
        }
    }

    /// A neutral splice that reaches no load, such as a feeder's, goes with the hots in its box.
    fn adopt_neutral_splice(&self, splice: usize, branches: &mut Groups) {
        let is_hot = |&node: &usize| self.role(node) == Role::Hot;
        let mut all_hots = self.blueprint.nodes().filter(is_hot);
        if self.role(splice) != Role::Neutral || all_hots.any(|hot| branches.together(hot, splice)) {
            return;
        }
        let mut beside = self.blueprint.nodes_of(self.blueprint.owner(splice)).filter(is_hot);
        if let Some(hot) = beside.next()
            && beside.all(|other| branches.together(hot, other))
        {
            branches.join(hot, splice);
        }
    }

    fn read_landings(&mut self) {
        let blueprint = self.blueprint;
        for (_, [a, b]) in blueprint.wire_ends() {
            for (bar, other) in [(a, b), (b, a)] {
                if blueprint.is_bar(bar) && !blueprint.is_bar(other) {
                    self.landings.push([bar, self.branches.leader(other)]);
                }
            }
        }
    }

    fn read_ratings(&mut self) {
        let (blueprint, branches) = (self.blueprint, &self.branches);
        let mut by_branch = [None; MAX_TERMINALS];
        for (panel, slot, breaker) in blueprint.breakers() {
            for node in blueprint.nodes_of(panel).filter(|&node| blueprint.pin_at(node).slot() == Some(slot))
            {
                let rating = &mut by_branch[branches.leader(node)];
                *rating = Some(breaker.amps).max(*rating);
            }
        }
        let of_branch = |node: usize| by_branch[branches.leader(node)];
        for node in blueprint.nodes() {
            let mut siblings = blueprint.nodes_of(blueprint.owner(node));
            let rating = if blueprint.is_main_bar(node) {
                Some(u16::MAX)
            } else if blueprint.is_bar(node) {
                siblings.find(|&other| blueprint.pin_at(other).side() == Side::Bus).and_then(of_branch)
            } else if blueprint.pin_at(node).is(Role::Ground) {
                siblings.filter(|&other| other != node).filter_map(of_branch).max()
            } else if self.role(node) == Role::Ground {
                // Whatever else is grounded through this splice is checked along its own path.
                siblings.filter_map(of_branch).min().or(Some(0))
            } else {
                of_branch(node)
            };
            // With no breaker to go by, the drawing's own size is the standard.
            self.amps[node] = rating.unwrap_or_else(|| {
                let thinnest = self.wires_on(node).map(|wire| wire.awg).min();
                thinnest.map_or(0, Awg::largest_breaker)
            });
        }
    }
}

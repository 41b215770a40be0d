//! What is joined to what by metal, with the switches in one position.
//!
//! A net stops at the panel: at a breaker's screw, and at the bars. So two neutrals that meet only on the bar
//! are two nets, and a neutral that meets a ground anywhere else is one.

use circuit::{DeviceId, Positions, Role, Side, Terminal};
use disjoint::DisjointSet;

use super::WallCircuit;

/// Good for comparing within one [`Nets`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Net(usize);

#[derive(Clone, Debug, Default)]
pub(super) struct Feed {
    /// The screws of the closed breakers that it reaches.
    pub hots: Vec<Terminal>,
    /// An insulated wire of it reaches a bar, or a GFCI breaker's neutral screw.
    pub is_neutral: bool,
    /// A bare or green wire of it reaches a bar.
    pub is_ground: bool,
}

impl Feed {
    pub fn is_hot(&self) -> bool {
        !self.hots.is_empty()
    }

    /// Whether current could get back to the panel this way.
    pub fn returns(&self) -> bool {
        self.is_neutral || self.is_ground
    }
}

/// Which contacts count as closed.
#[derive(Clone, Copy)]
pub(super) enum Closed {
    As(Positions),
    /// Every switch is open, and every GFCI is reset.
    AllButSwitches,
    /// The same, with this device unscrewed and taken away.
    Without(DeviceId),
}

pub(super) struct Nets<'a> {
    built: &'a WallCircuit,
    /// The circuit's terminals, and then its wires.
    leaders: Vec<usize>,
    /// By leader.
    feeds: Vec<Feed>,
}

impl<'a> Nets<'a> {
    pub fn new(built: &'a WallCircuit, closed: Closed) -> Self {
        let circuit = &built.netlist.circuit;
        let (terminals, wires) = (circuit.terminals(), circuit.wires());
        let (positions, removed) = match closed {
            Closed::As(positions) => (positions, None),
            Closed::AllButSwitches => (Positions::default(), None),
            Closed::Without(device) => (Positions::default(), Some(device)),
        };
        let bars = bar_points(built);
        let mut sets = DisjointSet::with_len(terminals.len() + wires.len());
        for (index, wire) in wires.iter().enumerate() {
            for end in [wire.from, wire.to] {
                if !bars.contains(&end) && Some(end.device) != removed {
                    sets.join(terminals.len() + index, node(built, end));
                }
            }
        }
        for (id, device) in circuit.devices() {
            let is_open = device.is_switch() && !matches!(closed, Closed::As(_));
            let contacts = if is_open { &[] } else { device.closed_in(positions.state(id)) };
            for &[a, b] in contacts.iter().chain(&device.links) {
                sets.join(node(built, id.pin(a)), node(built, id.pin(b)));
            }
        }
        let leaders: Vec<_> = (0..sets.len()).map(|member| sets.root_of(member)).collect();
        let mut feeds = vec![Feed::default(); leaders.len()];
        for (&terminal, &leader) in terminals.iter().zip(&leaders) {
            let Some(slot) = terminal.pin.slot() else { continue };
            if terminal.pin.is(Role::Neutral) {
                feeds[leader].is_neutral = true;
            } else if positions.is_breaker_on(terminal.device, slot) {
                feeds[leader].hots.push(terminal);
            }
        }
        for (wire, &leader) in wires.iter().zip(&leaders[terminals.len()..]) {
            if bars.contains(&wire.from) || bars.contains(&wire.to) {
                let is_ground = wire.color.role() == Role::Ground;
                feeds[leader].is_ground |= is_ground;
                feeds[leader].is_neutral |= !is_ground;
            }
        }
        Self { built, leaders, feeds }
    }

    pub fn of(&self, terminal: Terminal) -> Net {
        Net(self.leaders[node(self.built, terminal)])
    }

    pub fn of_wire(&self, index: usize) -> Net {
        Net(self.leaders[self.built.netlist.circuit.terminals().len() + index])
    }

    pub fn feed(&self, net: Net) -> &Feed {
        &self.feeds[net.0]
    }

    pub fn feed_at(&self, terminal: Terminal) -> &Feed {
        self.feed(self.of(terminal))
    }

    pub fn terminals_on(&self, net: Net) -> impl Iterator<Item = Terminal> {
        let terminals = self.built.netlist.circuit.terminals().iter().zip(&self.leaders);
        terminals.filter(move |&(_, &leader)| leader == net.0).map(|(&terminal, _)| terminal)
    }
}

/// Terminals are in order of device, and then of pin.
fn node(built: &WallCircuit, terminal: Terminal) -> usize {
    built.netlist.circuit.terminals().partition_point(|&other| other < terminal)
}

/// The panel's bars, and any splice in the panel that a pigtail ties to one.
fn bar_points(built: &WallCircuit) -> Vec<Terminal> {
    let circuit = &built.netlist.circuit;
    let mut points: Vec<_> =
        circuit.terminals().iter().copied().filter(|it| it.pin.side() == Side::Bar).collect();
    let mut next = 0;
    while let Some(&point) = points.get(next) {
        for wire in circuit.wires().iter().filter(|wire| wire.cable.is_none()) {
            for (near, far) in [(wire.from, wire.to), (wire.to, wire.from)] {
                if near == point && far.pin.role().is_none() && !points.contains(&far) {
                    points.push(far);
                }
            }
        }
        next += 1;
    }
    points
}

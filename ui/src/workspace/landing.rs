//! Where each end of a wire lands. A screw or a bar's hole holds one wire. Wires that would share one
//! meet in a connector instead, and a pigtail runs from that to the screw.

use content::{Screw, WireColor};
use kurbo::{Point, Rect, Vec2};

use super::layout::{Layout, Seat, Terminal};

/// From the edge of a device to the mouth of a connector.
const PIGTAIL: f64 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    /// Indices into the layout's terminals, and into that terminal's seats.
    pub terminal: usize,
    pub seat: usize,
    /// It ends in the connector in front of the seat.
    pub is_spliced: bool,
}

impl Landing {
    pub fn on(terminal: usize, seat: usize) -> Self {
        Self { terminal, seat, is_spliced: false }
    }

    pub fn seat(self, layout: &Layout) -> Seat {
        layout.terminals[self.terminal].seats[self.seat]
    }

    pub fn shares_seat(self, other: Self) -> bool {
        (self.terminal, self.seat) == (other.terminal, other.seat)
    }

    /// How far its seat's bend is inside the device.
    pub fn depth(self, layout: &Layout, outward: Vec2) -> f64 {
        let body = layout.parts[layout.terminals[self.terminal].part].body;
        let half = body.size().to_vec2().dot(outward).abs() / 2.0;
        (half - (self.seat(layout).bend - body.center()).dot(outward)).max(0.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Connector {
    pub terminal: usize,
    pub screw: Point,
    /// Where the wires go in.
    pub mouth: Point,
    /// The way that its closed end points.
    pub tip: Vec2,
    pub pigtail: WireColor,
}

impl Connector {
    /// For a wire of this color.
    pub fn before(layout: &Layout, landing: Landing, color: WireColor) -> Self {
        let Seat { at, outward, .. } = landing.seat(layout);
        Self {
            terminal: landing.terminal,
            screw: at,
            mouth: at + outward * (landing.depth(layout, outward) + PIGTAIL),
            tip: if outward.y == 0.0 { Vec2::new(0.0, -1.0) } else { outward },
            pigtail: match layout.terminals[landing.terminal].screw {
                Screw::Green => WireColor::Green,
                Screw::Silver => WireColor::White,
                Screw::Brass | Screw::Dark | Screw::TestPoint | Screw::WireNut => color,
            },
        }
    }

    pub fn center(&self) -> Point {
        self.mouth + self.tip * 5.0
    }

    pub fn area(&self) -> Rect {
        Rect::from_center_size(self.center(), (22.0, 22.0))
    }
}

/// Gives each wire on a bar a hole of its own, in the order that spares them crossing.
pub fn spread_over_bars(layout: &Layout, wires: &mut [[Landing; 2]]) {
    for (index, bar) in layout.terminals.iter().enumerate().filter(|(_, it)| it.seats.len() > 1) {
        let bearing = |toward: Vec2| bar.outward.cross(toward).atan2(bar.outward.dot(toward));
        let mut ends = Vec::new();
        for (wire, landings) in wires.iter().enumerate() {
            for end in (0..2).filter(|&end| landings[end].terminal == index) {
                ends.push((bearing(layout.terminals[landings[1 - end].terminal].at - bar.at), wire, end));
            }
        }
        ends.sort_by(|a, b| a.0.total_cmp(&b.0));
        let lane = |&seat: &usize| bearing(bar.seats[seat].bend + bar.seats[seat].outward * 100.0 - bar.at);
        let mut seats = Vec::from_iter(0..ends.len().min(bar.seats.len()));
        seats.sort_by(|a, b| lane(a).total_cmp(&lane(b)));
        for ((_, wire, end), seat) in ends.into_iter().zip(seats) {
            wires[wire][end].seat = seat;
        }
    }
}

/// The first of these seats that no wire is in. A full bar takes any more wires through a connector.
pub fn free_seat(terminal: usize, choices: impl IntoIterator<Item = usize>, taken: &[Landing]) -> Landing {
    let mut landings = choices.into_iter().map(|seat| Landing::on(terminal, seat));
    landings.find(|it| !taken.iter().any(|other| other.shares_seat(*it))).unwrap_or(Landing::on(terminal, 0))
}

/// Marks the ends that share a seat. A junction box's terminals are connectors already.
pub fn splice(terminals: &[Terminal], wires: &mut [[Landing; 2]]) {
    let all = wires.as_flattened().to_vec();
    for landing in wires.as_flattened_mut() {
        let holds_one = !matches!(terminals[landing.terminal].screw, Screw::WireNut | Screw::TestPoint);
        landing.is_spliced = holds_one && all.iter().filter(|other| other.shares_seat(*landing)).count() > 1;
    }
}

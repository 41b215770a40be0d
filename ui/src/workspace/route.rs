//! One wire as it lies on the board.

use content::{Screw, WireColor};
use kurbo::{Line, ParamCurveNearest, Point};

use super::field::CELL;
use super::landing::{Connector, Landing};
use super::layout::Layout;
use super::scene::WireLook;
use super::shape::{self, LONGEST_CROSSING};

const WIRE_WIDTH: f64 = 7.0;
const LIFTED_POINTS: usize = 9;
/// A wire that passes closer than this to a terminal or a connector seems to land there.
pub const BERTH: f64 = 14.0;

#[derive(Clone, Debug)]
pub struct Route {
    pub look: WireLook,
    pub ends: [Landing; 2],
    /// Evenly spaced, from end to end.
    pub points: Vec<Point>,
}

impl Route {
    pub fn along(&self, share: f64) -> Point {
        let place = share.clamp(0.0, 1.0) * (self.points.len() - 1) as f64;
        self.points[place.floor() as usize].lerp(self.points[place.ceil() as usize], place.fract())
    }

    /// Drawn back from its far screw.
    pub fn lifted(&self) -> Self {
        let kept = self.points.len() - (LIFTED_POINTS.min(self.points.len() / 3));
        Self { look: self.look.clone(), ends: self.ends, points: self.points[..kept].to_vec() }
    }

    pub fn distance(&self, to: Point) -> f64 {
        let segments =
            self.points.windows(2).map(|pair| Line::new(pair[0], pair[1]).nearest(to, 0.1).distance_sq);
        segments.fold(f64::INFINITY, f64::min).sqrt()
    }

    pub fn ends_at(&self, at: Point) -> bool {
        [self.points.first(), self.points.last()].contains(&Some(&at))
    }

    pub fn is_ground(&self, layout: &Layout) -> bool {
        self.look.color == WireColor::Green
            || self.ends.iter().any(|end| layout.terminals[end.terminal].screw == Screw::Green)
    }

    /// Whether it runs over a connector that is not its own.
    pub fn fouls(&self, connector: &Connector) -> bool {
        !self.ends_at(connector.mouth) && self.distance(connector.center()) < BERTH
    }

    /// Whether it hides `other` for longer than crossing it or parting from a shared terminal takes.
    pub fn lies_on(&self, other: &Self) -> bool {
        let ends = [self.along(0.0), self.along(1.0)];
        let shared = Vec::from_iter(ends.into_iter().filter(|&end| other.ends_at(end)));
        let is_apart = |&point: &Point| {
            other.distance(point) >= WIRE_WIDTH
                || shared.iter().any(|end| end.distance(point) < LONGEST_CROSSING)
        };
        self.points.split(is_apart).any(|run| run.len() as f64 * CELL > LONGEST_CROSSING)
    }

    /// Its points, nearest the middle first.
    pub fn middle_first(&self) -> Vec<Point> {
        let mut order: Vec<usize> = (0..self.points.len()).collect();
        order.sort_by_key(|index| index.abs_diff(self.points.len() / 2));
        order.into_iter().map(|index| self.points[index]).collect()
    }

    /// This route for a wire between the same two terminals, which may run the other way.
    pub fn reused_for(&self, look: &WireLook) -> Option<Self> {
        let is_reversed = match (&self.look.from, &self.look.to) {
            ends if ends == (&look.from, &look.to) => false,
            ends if ends == (&look.to, &look.from) => true,
            _ => return None,
        };
        let mut route = Self { look: look.clone(), ..self.clone() };
        if is_reversed {
            route.ends.reverse();
            route.points.reverse();
        }
        Some(route)
    }

    /// This route with those ends, if all that takes is running on from a connector to its screw.
    pub fn carried_to(mut self, layout: &Layout, ends: [Landing; 2]) -> Option<Self> {
        let can_reach =
            |(own, end): (Landing, Landing)| own.shares_seat(end) && (own.is_spliced || !end.is_spliced);
        if !self.ends.into_iter().zip(ends).all(can_reach) {
            return None;
        }
        if self.ends != ends {
            let [first, last] =
                [0, 1].map(|it| (self.ends[it] != ends[it]).then(|| ends[it].seat(layout).at));
            self.points = shape::smooth(&Vec::from_iter(first.into_iter().chain(self.points).chain(last)));
        }
        Some(Self { ends, ..self })
    }

    pub fn tag(&self) -> String {
        let tag = crate::color_tag(self.look.color);
        match self.look.thin_awg {
            Some(awg) => format!("{tag} {awg}"),
            None => tag,
        }
    }
}

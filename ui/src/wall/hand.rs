//! What is being dragged in an open box. It is a picture of its own, so that the box is not drawn again.

use kurbo::{Point, Rect};

use super::interior::{Conductor, Interior};
use super::{Held, Target, paint_box, ring, routes};
use crate::draw::Painter;
use crate::draw::palette::ACCENT;

/// How far a ring reaches, and more than any wire's width.
const RING_ROOM: f64 = 28.0;
const WIRE_ROOM: f64 = 6.0;

/// An end follows the finger. From a connector or a bare screw, a pigtail is on its way.
pub(super) struct Hand<'a> {
    end: Option<&'a Conductor>,
    line: Vec<Point>,
    /// Where it would land.
    ringed: Option<Point>,
}

impl<'a> Hand<'a> {
    pub fn new(interior: &'a Interior, held: &Held) -> Self {
        let end = interior.conductors.iter().find(|it| held.target == Target::End(it.name.clone()));
        let line = match end.and_then(|it| Some((*it.line.first()?, *it.line.get(it.line.len() / 5)?))) {
            Some((root, turn)) => {
                let bend = Point::new(turn.x.midpoint(held.at.x), held.at.y);
                routes::smoothed(vec![root, turn, bend, held.at])
            }
            None => routes::paced(&[held.from, held.at], 11.0),
        };
        let spot =
            |over: &Target| interior.handles.iter().find(|(it, _)| it == over).map_or(held.at, |&(_, at)| at);
        Self { end, line, ringed: held.over.as_ref().filter(|&over| *over != held.target).map(spot) }
    }

    pub fn area(&self) -> Option<Rect> {
        let around = |&at: &Point, room: f64| Rect::from_center_size(at, (2.0 * room, 2.0 * room));
        let rings = self.ringed.iter().map(|at| around(at, RING_ROOM));
        self.line.iter().map(|at| around(at, WIRE_ROOM)).chain(rings).reduce(|all, one| all.union(one))
    }

    pub fn paint(&self, painter: &mut Painter) {
        match self.end {
            Some(end) => paint_box::wire(painter, end, &self.line, true, None),
            None => {
                for &dot in &self.line {
                    painter.dot(dot, 3.0, ACCENT);
                }
            }
        }
        if let Some(at) = self.ringed {
            ring(painter, at);
        }
    }
}

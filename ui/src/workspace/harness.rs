//! The wires in place, with their connectors and color tags. It is worked out when a wire comes or goes,
//! and never for a frame.

use kurbo::{Point, Rect};

use super::camera::{Camera, SMALLEST_LETTERING};
use super::landing::Connector;
use super::layout::Layout;
use super::route::Route;
use super::router;
use crate::draw::font;

#[derive(Default)]
pub struct Harness {
    pub routes: Vec<Route>,
    pub connectors: Vec<Connector>,
    tags: Vec<Tag>,
}

struct Tag {
    wire: usize,
    at: Point,
    /// Of its text, in ems.
    width: f64,
    /// The largest lettering that there is room for.
    size: f64,
}

impl Harness {
    /// `whole` is the view of the whole board, in which tags take the most room.
    pub fn new(layout: &Layout, routes: Vec<Route>, whole: &Camera) -> Self {
        let (size, connectors) = (whole.lettering_size(), router::connectors(layout, &routes));
        let parts = layout.parts.iter().flat_map(|part| [part.body, part.shown_tag_area(size)]);
        let screws =
            layout.terminals.iter().map(|terminal| Rect::from_center_size(terminal.at, (24.0, 24.0)));
        let mut taken = Vec::from_iter(parts.chain(screws).chain(connectors.iter().map(Connector::area)));
        let mut untagged = Vec::from_iter(0..routes.len());
        untagged.sort_by_key(|&wire| routes[wire].points.len());
        let mut tags = Vec::new();
        // A crowded wire takes a tighter place, or else one that serves only in a close view.
        for (size, margin) in [(size, 9.0), (size, 3.0), (size, -2.0), (SMALLEST_LETTERING, 0.0)] {
            untagged.retain(|&wire| {
                let others = || routes[..wire].iter().chain(&routes[wire + 1..]).flat_map(|it| &it.points);
                let width = font::width(&routes[wire].tag(), 1.0);
                let extent = tag_area(width, Point::ZERO, size).size();
                let is_free = |&at: &Point| {
                    let area = Rect::from_center_size(at, extent);
                    let room = area.inflate(margin, margin);
                    whole.world.contains_rect(area)
                        && !taken.iter().any(|other| other.overlaps(area))
                        && !others().any(|&point| room.contains(point))
                };
                let Some(at) = routes[wire].middle_first().into_iter().find(is_free) else { return true };
                taken.push(Rect::from_center_size(at, extent).inflate(4.0, 4.0));
                tags.push(Tag { wire, at, width, size });
                false
            });
        }
        Self { routes, connectors, tags }
    }

    /// Each with its wire's index, for lettering of this size. A wire with no room for one has none.
    pub fn tags(&self, size: f64) -> impl Iterator<Item = (usize, Rect)> {
        let fitting = self.tags.iter().filter(move |tag| size <= tag.size + 0.01);
        fitting.map(move |tag| (tag.wire, tag_area(tag.width, tag.at, size)))
    }
}

fn tag_area(width: f64, at: Point, size: f64) -> Rect {
    Rect::from_center_size(at, (width * size + 6.0, size + 2.0))
}

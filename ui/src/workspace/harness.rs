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
        let points =
            routes.iter().enumerate().flat_map(|(wire, it)| it.points.iter().map(move |&at| (wire, at)));
        let mut from_the_left = Vec::from_iter(points);
        from_the_left.sort_unstable_by(|a, b| a.1.x.total_cmp(&b.1.x));
        let mut tags = Vec::new();
        // A crowded wire takes a tighter place, or else one that serves only in a close view.
        for (size, margin) in [(size, 9.0), (size, 3.0), (size, -2.0), (SMALLEST_LETTERING, 0.0)] {
            untagged.retain(|&wire| {
                let is_crossed = |room: Rect| {
                    let from = from_the_left.partition_point(|(_, point)| point.x < room.x0);
                    let mut abreast = from_the_left[from..].iter().take_while(|(_, point)| point.x < room.x1);
                    abreast.any(|&(other, point)| other != wire && room.contains(point))
                };
                let width = font::width(&routes[wire].tag(), 1.0);
                let extent = tag_area(width, Point::ZERO, size).size();
                let is_free = |&at: &Point| {
                    let area = Rect::from_center_size(at, extent);
                    let room = area.inflate(margin, margin);
                    whole.world.contains_rect(area)
                        && !taken.iter().any(|other| other.overlaps(area))
                        && !is_crossed(room)
                };
                let Some(at) = routes[wire].middle_first().into_iter().find(is_free) else { return true };
                taken.push(Rect::from_center_size(at, extent).inflate(4.0, 4.0));
                tags.push(Tag { wire, at, width, size });
                false
            });
        }
        // A figure is worth more than what it hides.
        for wire in untagged.into_iter().filter(|&wire| routes[wire].look.figure.is_some()) {
            tags.push(Tag {
                wire,
                at: routes[wire].along(0.5),
                width: font::width(&routes[wire].tag(), 1.0),
                size,
            });
        }
        Self { routes, connectors, tags }
    }

    /// Takes these routes in place of its own. A tag stays only where its wire still runs.
    pub fn redraft(&mut self, layout: &Layout, routes: Vec<Route>) {
        self.tags.retain_mut(|tag| {
            let wire = routes.iter().position(|route| route.points.contains(&tag.at));
            tag.wire = wire.unwrap_or_default();
            wire.is_some()
        });
        self.connectors = router::connectors(layout, &routes);
        self.routes = routes;
    }

    pub fn untagged(routes: Vec<Route>) -> Self {
        Self { routes, ..Self::default() }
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

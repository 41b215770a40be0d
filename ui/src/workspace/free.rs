//! A board with no blueprint, whose parts come, go and move.

use std::cell::LazyCell;

use content::{ArtLibrary, DeviceName, Devices};
use kurbo::{Insets, Point, Size};

use super::camera::{Camera, LARGEST_LETTERING};
use super::hand::Hand;
use super::harness::Harness;
use super::hit::Hit;
use super::layout::{Layout, Part};
use super::route::Route;
use super::router::Router;
use super::{Canvas, Chosen, Opening, Overlay};
use crate::draw::palette::ACCENT;

/// Round the parts, for wires and connectors.
const LANES: Insets = Insets::new(50.0, 30.0, 50.0, 50.0);
/// More above, where there are parts that are wired from there.
const HEADROOM: Insets = Insets::new(0.0, 40.0, 0.0, 0.0);

impl Canvas {
    /// It is empty until it is arranged.
    pub fn free(viewport: Size, scale: f64) -> Self {
        let camera = Camera::fitting(viewport.to_rect(), viewport);
        let layout = Layout::new(&Devices::default(), true);
        let router = Box::new(move || Router::hasty(camera.world));
        Self { opening: Opening::NotYetShown, ..Self::of(layout, router, camera, scale, true) }
    }

    /// Wires keep their shape unless a part has moved at their end or into their way. A scene must be shown next.
    pub fn arrange(&mut self, devices: &Devices, art: &ArtLibrary) {
        if self.layout.parts.iter().map(|part| (&part.name, &part.device)).eq(devices) {
            return;
        }
        self.finish_routing();
        let before = std::mem::replace(&mut self.layout, Layout::new(devices, true));
        self.layout.read_pictures(art, &before.parts);
        let is_wired_from_above = self.layout.terminals.iter().any(|it| it.outward.y < 0.0);
        let bounds = self.layout.bounds(LARGEST_LETTERING) + LANES;
        let mut whole = Camera::fitting(
            if is_wired_from_above { bounds + HEADROOM } else { bounds },
            self.camera.viewport,
        );
        whole.abridges = true;
        let is_new_part = self.layout.parts.len() > before.parts.len();
        self.camera =
            if self.camera.is_zoomed_in() && !is_new_part { whole.like(self.camera) } else { whole };
        self.router = LazyCell::new(Box::new(move || Router::hasty(whole.world)));

        let is_new =
            |part: &&Part| before.parts.iter().all(|old| old.name != part.name || old.body != part.body);
        let in_the_way = Vec::from_iter(self.layout.parts.iter().filter(is_new).map(|part| part.body));
        let is_clear =
            |&point: &Point| whole.world.contains(point) && in_the_way.iter().all(|it| !it.contains(point));
        let routes = std::mem::take(&mut self.harness).routes.into_iter();
        let kept = routes.filter(|route| route.points.iter().all(is_clear));
        self.harness =
            Harness::untagged(kept.filter_map(|route| carried_over(route, &before, &self.layout)).collect());
        self.scene.wiring.wires.clear();
        (self.hand, self.probed, self.glance, self.shown) = (Hand::default(), [None; 2], None, None);
        self.still.forget();
    }

    /// The push button that a finger here would hold down.
    pub fn button_at(&self, at: Point) -> Option<&DeviceName> {
        let Hit::Control(index, _) = self.targets().under(at)? else { return None };
        let part = &self.layout.parts[index];
        part.device.kind.momentary.then_some(&part.name)
    }

    pub(super) fn draw_chosen(&self, overlay: &mut Overlay) {
        match (self.hand.carrying(self.scene.tool), &self.scene.chosen) {
            (Some((index, slide)), _) => {
                overlay.outline(self.layout.parts[index].body + slide / self.view().zoom)
            }
            (None, Some(Chosen::Part(name))) => {
                for part in self.layout.parts.iter().filter(|part| part.name == *name) {
                    overlay.outline(part.body);
                }
            }
            (None, &Some(Chosen::Wire(index))) if self.hand.origin(self.scene.tool).is_none() => {
                let lit = Vec::from_iter(self.harness.routes.get(index));
                let halo = overlay.halo(&self.layout, &self.harness, &lit, ACCENT);
                overlay.sprites.extend(halo);
            }
            (None, _) => {}
        }
    }
}

/// With its ends numbered as the new layout has them, if both are where they were.
fn carried_over(mut route: Route, before: &Layout, layout: &Layout) -> Option<Route> {
    for end in &mut route.ends {
        let was = &before.terminals[end.terminal];
        let is_same =
            |it: &super::Terminal| (&it.name, it.at, it.seats.len()) == (&was.name, was.at, was.seats.len());
        end.terminal = layout.terminals.iter().position(is_same)?;
    }
    Some(route)
}

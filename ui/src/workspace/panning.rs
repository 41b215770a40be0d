//! Moves the view: by pinch, by drag, by the zoom keys, or by a tap.

use kurbo::{Point, Vec2};

use super::{Canvas, Chosen, Tool};

const ZOOM_STEP: f64 = 1.5;

impl Canvas {
    /// A second finger is a resting hand, not a pinch, while a wire is being dragged.
    fn takes_a_pinch(&self) -> bool {
        self.zoomable && self.hand.dragging(self.scene.tool).is_none()
    }

    /// Call it when a second finger lands. Nothing has moved yet, so nobody waits for it.
    pub fn expect_pinch(&mut self) {
        if self.takes_a_pinch() {
            self.still.expect_stretching();
        }
    }

    pub fn pinch(&mut self, about: Point, factor: f64, slide: Vec2) {
        if self.takes_a_pinch() {
            self.hand.cancel();
            self.pinched = true;
            self.move_view(about, factor, slide);
        }
    }

    /// Zooms in or out by whole steps, about the middle.
    pub fn zoom(&mut self, steps: i32) {
        self.move_view(self.camera.viewport.to_rect().center(), ZOOM_STEP.powi(steps), Vec2::ZERO);
    }

    pub(super) fn move_view(&mut self, about: Point, factor: f64, slide: Vec2) {
        if self.zoomable && (factor != 1.0 || slide != Vec2::ZERO) {
            self.camera = self.view().moved(about, factor, slide);
            self.glance = None;
        }
    }

    /// In a close view, a tap on the bare board or on the mini-map brings that place to the middle. A terminal
    /// that was tapped first goes on waiting for its second. Says whether this was such a tap.
    pub(super) fn pan_by_tap(&mut self, at: Point) -> bool {
        // A part that is chosen goes where the board is tapped.
        let moves_a_part =
            self.scene.tool == Tool::Arrange && matches!(self.scene.chosen, Some(Chosen::Part(_)));
        if !self.camera.is_zoomed_in() || !self.hand.is_tapping(at) {
            return false;
        }
        let view = self.view();
        let place = match self.mini_map.filter(|map| map.contains(at)) {
            Some(map) => view.world.origin() + (at - map.origin()) * (view.world.width() / map.width()),
            None if !moves_a_part && self.targets().under(at).is_none() => view.to_world(at),
            None => return false,
        };
        self.hand.cancel();
        self.camera = view.centered_on(place);
        self.glance = None;
        true
    }

    pub fn can_zoom_in(&self) -> bool {
        self.view().can_zoom_in()
    }

    pub fn can_zoom_out(&self) -> bool {
        self.view().is_zoomed_in()
    }
}

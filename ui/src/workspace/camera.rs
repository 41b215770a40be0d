//! The view onto the workspace: world units to logical pixels.

use kurbo::{Affine, Point, Rect, Size, Vec2};

/// How far past the fitted view a student can zoom.
const MAX_MAGNIFICATION: f64 = 2.25;
const SMALLEST_TEXT: f64 = 12.0;
/// Devices have room for lettering up to this size.
pub const LARGEST_LETTERING: f64 = 17.0;
pub const SMALLEST_LETTERING: f64 = 13.0;
pub const READABLE_ZOOM: f64 = SMALLEST_TEXT / LARGEST_LETTERING;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub viewport: Size,
    /// Everything that can be shown; it fills the viewport at the lowest zoom.
    pub world: Rect,
    pub zoom: f64,
    center: Point,
}

impl Camera {
    pub fn fitting(bounds: Rect, viewport: Size) -> Self {
        // A small circuit is not blown up to fill the board.
        let life_size = (viewport.height / 320.0).max(1.0);
        let zoom = (viewport.width / bounds.width()).min(viewport.height / bounds.height()).min(life_size);
        Self {
            viewport,
            world: Rect::from_center_size(bounds.center(), viewport / zoom),
            zoom,
            center: bounds.center(),
        }
    }

    pub fn lowest_zoom(&self) -> f64 {
        self.viewport.width / self.world.width()
    }

    pub fn whole(self) -> Self {
        self.looking_at(self.center, self.lowest_zoom())
    }

    pub fn is_zoomed_in(&self) -> bool {
        self.zoom > self.lowest_zoom() * 1.001
    }

    pub fn can_zoom_in(&self) -> bool {
        self.zoom < self.lowest_zoom() * MAX_MAGNIFICATION * 0.999
    }

    pub fn transform(&self) -> Affine {
        Affine::translate(self.viewport.to_vec2() / 2.0)
            * Affine::scale(self.zoom)
            * Affine::translate(-self.center.to_vec2())
    }

    /// To device pixels, moved by under one so that two views at one zoom are whole pixels apart.
    pub fn to_pixels(self, scale: f64) -> Affine {
        let exact = Affine::scale(scale) * self.transform();
        exact.with_translation(exact.translation().round())
    }

    pub fn to_screen(self, world: Point) -> Point {
        self.transform() * world
    }

    pub fn to_world(self, screen: Point) -> Point {
        self.transform().inverse() * screen
    }

    pub fn visible(&self) -> Rect {
        Rect::from_center_size(self.center, self.viewport / self.zoom)
    }

    /// Lettering grows in the world as the view pulls back, so that it stays readable.
    pub fn lettering_size(&self) -> f64 {
        (SMALLEST_TEXT / self.zoom).clamp(SMALLEST_LETTERING, LARGEST_LETTERING)
    }

    fn looking_at(self, center: Point, zoom: f64) -> Self {
        let zoom = zoom.clamp(self.lowest_zoom(), self.lowest_zoom() * MAX_MAGNIFICATION);
        let (slack, middle) = ((self.world.size() - self.viewport / zoom) / 2.0, self.world.center());
        let within = |offset: f64, slack: f64| offset.clamp(-slack.abs(), slack.abs());
        let offset =
            Vec2::new(within(center.x - middle.x, slack.width), within(center.y - middle.y, slack.height));
        Self { zoom, center: middle + offset, ..self }
    }

    /// Zooms by `factor` about a point on the screen, then slides the picture by `slide`.
    pub fn moved(self, about: Point, factor: f64, slide: Vec2) -> Self {
        let zoom = self.looking_at(self.center, self.zoom * factor).zoom;
        let from_middle = about + slide - self.viewport.to_rect().center();
        self.looking_at(self.to_world(about) - from_middle / zoom, zoom)
    }

    pub fn centered_on(self, world: Point) -> Self {
        self.looking_at(world, self.zoom)
    }

    /// A closer view that holds all of `area`.
    pub fn framing(self, area: Rect) -> Self {
        let fit = (self.viewport.width / area.width()).min(self.viewport.height / area.height());
        self.looking_at(area.center(), fit.min(self.zoom.max(1.1)))
    }

    pub fn toward(self, other: Self, share: f64) -> Self {
        self.looking_at(self.center.lerp(other.center, share), self.zoom + (other.zoom - self.zoom) * share)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn camera() -> Camera {
        Camera::fitting(Rect::new(0.0, 0.0, 1000.0, 440.0), Size::new(800.0, 352.0))
    }

    #[test]
    fn a_pinch_keeps_the_point_under_the_fingers() {
        let zoomed = camera().moved(Point::new(200.0, 100.0), 2.0, Vec2::ZERO);
        assert!((zoomed.zoom - 1.6).abs() < 1e-9);
        assert!(zoomed.to_screen(Point::new(250.0, 125.0)).distance(Point::new(200.0, 100.0)) < 1e-6);
    }

    #[test]
    fn the_view_never_leaves_the_board() {
        let flung = camera().moved(Point::ZERO, 2.0, Vec2::new(5000.0, 5000.0));
        assert!(flung.visible().origin().distance(Point::ZERO) < 1e-6);
        assert!(!camera().moved(Point::ZERO, 0.1, Vec2::ZERO).is_zoomed_in());
    }
}

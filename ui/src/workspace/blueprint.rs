//! The level's correct wiring as a drawing.

use kurbo::Size;
use slint::Image;

use super::camera::{Camera, LARGEST_LETTERING};
use super::harness::Harness;
use super::{Canvas, board, router};

impl Canvas {
    /// `scale` is given the size of its lettering, and answers with the device pixels to a logical one.
    pub fn blueprint(&self, viewport: Size, scale: impl FnOnce(f64) -> f64) -> Image {
        let routes = &self.router.planned;
        let points = routes.iter().flat_map(|route| &route.points);
        let bounds =
            points.fold(self.layout.bounds(LARGEST_LETTERING), |bounds, &point| bounds.union_pt(point));
        let connectors = router::connectors(&self.layout, routes);
        let bounds = connectors.iter().fold(bounds, |bounds, connector| bounds.union(connector.area()));
        let camera = Camera::fitting(bounds.inflate(12.0, 10.0), viewport);
        let harness = Harness::new(&self.layout, routes.clone(), &camera);
        board::blueprint(&self.layout, &harness, &camera, scale(camera.lettering_size() * camera.zoom))
    }
}

//! The level's correct wiring as a drawing.

use kurbo::Size;
use slint::Image;

use super::camera::{Camera, LARGEST_LETTERING};
use super::harness::Harness;
use super::{Canvas, board, router};
use crate::Surface;

impl Canvas {
    pub fn blueprint(&self, Surface { size, scale }: Surface) -> Image {
        let camera = self.blueprint_camera(size);
        let harness = Harness::new(&self.layout, self.router.planned.clone(), &camera);
        board::blueprint(&self.layout, &harness, &camera, scale)
    }

    /// In logical pixels, on a sheet of this size.
    pub fn blueprint_lettering(&self, size: Size) -> f64 {
        let camera = self.blueprint_camera(size);
        camera.lettering_size() * camera.zoom
    }

    fn blueprint_camera(&self, viewport: Size) -> Camera {
        let routes = &self.router.planned;
        let points = routes.iter().flat_map(|route| &route.points);
        let bounds =
            points.fold(self.layout.bounds(LARGEST_LETTERING), |bounds, &point| bounds.union_pt(point));
        let connectors = router::connectors(&self.layout, routes);
        let bounds = connectors.iter().fold(bounds, |bounds, connector| bounds.union(connector.area()));
        Camera::fitting(bounds.inflate(12.0, 10.0), viewport)
    }
}

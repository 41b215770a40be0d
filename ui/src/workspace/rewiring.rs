//! Finding a way through a full board takes longer than a frame. So a new wire that has no planned route hangs
//! straight across at once, and takes its proper shape when a thread has found that.

use std::panic::resume_unwind;
use std::thread;

use super::harness::Harness;
use super::router::Router;
use super::{Canvas, WireLook, shape};

impl Canvas {
    pub(super) fn rewire(&mut self, wires: &[WireLook]) {
        self.finish_routing();
        let (layout, whole) = (&self.layout, self.camera.whole());
        let known = std::mem::take(&mut self.harness.routes);
        let mut routes = self.router.reuse(layout, wires, &known);
        let is_all_laid = routes.iter().all(|route| !route.points.is_empty());
        // A blueprint's first picture is drawn ahead, so nobody waits for it.
        if !self.router.is_hasty && (is_all_laid || self.shown.is_none()) {
            self.harness = Harness::new(layout, self.router.route(layout, wires, &known), &whole);
            return;
        }
        let (router, own_layout, wires) = (Router::clone(&self.router), layout.clone(), wires.to_vec());
        self.routing = Some(thread::spawn(move || {
            Harness::new(&own_layout, router.route(&own_layout, &wires, &known), &whole)
        }));
        for route in routes.iter_mut().filter(|route| route.points.is_empty()) {
            route.points = shape::draft(layout, &route.look, route.ends);
        }
        self.harness.redraft(layout, routes);
    }

    /// Waits for the wires' proper shapes, if they are being found.
    pub fn finish_routing(&mut self) {
        if let Some(routing) = self.routing.take() {
            self.harness = routing.join().unwrap_or_else(|panic| resume_unwind(panic));
            self.shown = None;
            self.still.forget();
        }
    }
}

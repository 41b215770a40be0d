//! The site walk: where the worker is, where a finger sends them, and what is then in view.

mod scenery;

use std::time::Duration;

use kurbo::{Point, Rect, Size};
use screens::PointerPhase;
use words::{Finding, finding};

use crate::{Item, Role};

/// The site is laid out for this height, and scaled to the canvas.
const HEIGHT: f64 = 424.0;
const GATE: f64 = 240.0;
/// Far enough that the next station starts out of sight on a small panel.
const STATION_PITCH: f64 = 720.0;
/// How far short of a station's middle the worker stops.
const REACH: f64 = 130.0;
const SPEED: f64 = 320.0;

pub struct Station {
    pub title: Finding,
    pub art: String,
}

pub struct Site {
    stations: Vec<Station>,
    /// The station to walk to.
    goal: usize,
    /// Shuffles the props, so that each level's site differs.
    seed: u64,
    /// The width in view, in the site's own units, and logical pixels to each.
    view: f64,
    zoom: f64,
    worker: f64,
    heading_for: f64,
    facing_left: bool,
    /// Where across the view a finger is being held.
    held: Option<f64>,
    moved_at: Option<Duration>,
    /// With reduced motion the site does not slide by: a touch puts the worker there.
    pub is_calm: bool,
}

impl Site {
    pub fn new(stations: Vec<Station>, goal: usize, seed: u64, size: Size) -> Self {
        let worker = goal.checked_sub(1).map_or(GATE, |last| Self::station_x(last) + REACH);
        let zoom = size.height / HEIGHT;
        let view = size.width / zoom;
        Self {
            stations,
            goal,
            seed,
            view,
            zoom,
            worker,
            heading_for: worker,
            facing_left: false,
            held: None,
            moved_at: None,
            is_calm: false,
        }
    }

    fn station_x(index: usize) -> f64 {
        GATE + STATION_PITCH * (index + 1) as f64
    }

    fn finish(&self) -> f64 {
        Self::station_x(self.goal) - REACH
    }

    fn camera(&self) -> f64 {
        (self.worker - self.view * 0.42).max(0.0)
    }

    pub fn is_moving(&self) -> bool {
        self.worker != self.heading_for
    }

    pub fn has_arrived(&self) -> bool {
        self.worker >= self.finish()
    }

    /// Stands the worker still, as for a pause.
    pub fn halt(&mut self) {
        self.heading_for = self.worker;
        self.held = None;
        self.moved_at = None;
    }

    pub fn advance(&mut self, now: Duration) {
        if self.is_calm {
            self.worker = self.heading_for;
            return self.halt();
        }
        if let Some(across) = self.held {
            self.head_for(across);
        }
        let passed = self.moved_at.replace(now).map_or(Duration::ZERO, |then| now.saturating_sub(then));
        let (stride, gap) = (SPEED * passed.as_secs_f64(), self.heading_for - self.worker);
        self.worker = if gap.abs() <= stride { self.heading_for } else { self.worker + stride.copysign(gap) };
    }

    fn head_for(&mut self, across: f64) {
        self.heading_for = (self.camera() + across).clamp(GATE / 2.0, self.finish());
        if self.is_moving() {
            self.facing_left = self.heading_for < self.worker;
        }
    }

    /// A tap walks to that spot, and a held finger goes on walking. A tap on the station or its arrow
    /// walks all the way.
    pub fn pointer(&mut self, phase: PointerPhase, at: Point) {
        match phase {
            PointerPhase::Press if self.goal_area().contains(at) => {
                self.heading_for = self.finish();
                self.facing_left = false;
            }
            PointerPhase::Press => self.held = Some(at.x / self.zoom),
            PointerPhase::Move => self.held = self.held.map(|_| at.x / self.zoom),
            PointerPhase::Release | PointerPhase::Cancel => self.held = None,
        }
        if let Some(across) = self.held {
            self.head_for(across);
        }
    }

    /// Where across the view the goal's sign is, and whether it has become an arrow at the edge.
    fn goal_sign(&self) -> (f64, bool) {
        let (across, edge) = (Self::station_x(self.goal) - self.camera(), self.view - 110.0);
        (across.min(edge), across > edge)
    }

    /// In logical pixels.
    fn goal_area(&self) -> Rect {
        let (across, is_arrow) = self.goal_sign();
        let bottom = if is_arrow { scenery::SIGN_TOP + 60.0 } else { scenery::PATH };
        Rect::new(across - 105.0, scenery::SIGN_TOP - 20.0, across + 105.0, bottom)
            .scale_from_origin(self.zoom)
    }

    pub fn items(&self) -> Vec<Item> {
        let label = finding!("canvas-walk-to", station = &self.stations[self.goal].title);
        vec![
            Item::new(
                "worker",
                finding!("canvas-worker"),
                Role::Image,
                self.worker_area().scale_from_origin(self.zoom),
            ),
            Item::new("station", label, Role::Button, self.goal_area()),
        ]
    }
}

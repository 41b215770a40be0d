//! The two big moments. Each frame is a function of the time since the breaker moved.

use std::f64::consts::TAU;
use std::time::Duration;

use kurbo::{Point, Rect, Vec2};
use screens::Sprite;
use words::{Finding, finding};

use super::camera::Camera;
use super::harness::Harness;
use super::layout::Layout;
use super::overlay::Overlay;
use super::route::Route;
use crate::draw::font;
use crate::draw::palette::*;

pub const POWER_ON_LENGTH: Duration = Duration::from_millis(2000);
pub const TRIP_LENGTH: Duration = Duration::from_millis(1500);

/// The first frame answers the handle, and the second draws the board again. Both have enough to do.
pub(super) const WAIT: Duration = Duration::from_millis(24);

/// 0 before `from`, 1 after `to`.
fn ramp(seconds: f64, from: f64, to: f64) -> f64 {
    ((seconds - from) / (to - from)).clamp(0.0, 1.0)
}

pub struct Stage<'a> {
    pub overlay: &'a mut Overlay,
    pub layout: &'a Layout,
    pub harness: &'a Harness,
    pub seconds: f64,
    /// No shaking, blinking or flying particles.
    pub calm: bool,
}

impl Stage<'_> {
    /// Only hots and neutrals carry current. `glow` is drawn once for a view, and kept by the caller.
    pub fn power_on(mut self, glow: &mut Option<(Camera, Sprite)>) {
        let (seconds, camera) = (self.seconds, self.overlay.camera);
        let live = Vec::from_iter(self.harness.routes.iter().filter(|route| !route.is_ground(self.layout)));
        let fade = 1.0 - ramp(seconds, 1.5, 2.0);
        let pulse = if self.calm { 0.8 } else { 0.75 + 0.25 * (TAU * seconds / 0.5).cos() };
        // The first frames have enough to draw without the current in the wires.
        let current = fade * ramp(seconds, 0.04, 0.09);
        if current > 0.0 {
            if glow.as_ref().is_none_or(|(view, _)| *view != camera) {
                *glow = self.overlay.halo(self.layout, self.harness, &live, LIVE).map(|halo| (camera, halo));
            }
            if let Some((_, halo)) = glow {
                self.overlay.sprites.push(Sprite { opacity: (pulse * current) as f32, ..halo.clone() });
            }
        }
        if !self.calm && current > 0.0 {
            for (index, route) in live.iter().enumerate() {
                for (place, radius) in [5.5, 4.5, 3.5].into_iter().enumerate() {
                    let share = (seconds * 0.9 + place as f64 / 3.0 + index as f64 * 0.13).fract();
                    let at = |lag: f64| camera.to_screen(route.along(share - lag));
                    self.overlay.dot(at(0.03), radius, ACCENT.with_alpha(0.4 * current as f32));
                    self.overlay.dot(at(0.0), radius, rgb(0xFFF7D6).with_alpha(current as f32));
                }
            }
        }
        let count = self.layout.terminals.len() as f64;
        for (index, terminal) in self.layout.terminals.iter().enumerate() {
            let flash = ramp(seconds - 0.9 * index as f64 / count, 0.0, 0.45);
            let is_live = || live.iter().flat_map(|route| route.ends).any(|end| end.terminal == index);
            if !self.calm && flash > 0.0 && flash < 1.0 && is_live() {
                self.overlay.ring(terminal.at, 12.0 + 14.0 * flash, 4.0, LIVE.with_alpha(1.0 - flash as f32));
            }
        }
        let burst = ramp(seconds, 0.0, 1.1);
        if !self.calm && burst < 1.0 {
            for index in 0..24 {
                let reach = (1.0 - (1.0 - burst).powi(3)) * if index % 2 == 0 { 250.0 } else { 175.0 };
                let at = camera.viewport.to_rect().center()
                    + Vec2::from_angle(TAU * f64::from(index) / 24.0) * reach;
                self.overlay.dot(
                    at,
                    7.0 - 4.0 * burst,
                    [LIVE, ACCENT][index as usize % 2].with_alpha(1.0 - burst as f32),
                );
            }
        }
        let grown = if self.calm { 1.0 } else { ramp(seconds, 0.0, 0.3) };
        let overshoot = 1.0 + 2.7 * (grown - 1.0).powi(3) + 1.7 * (grown - 1.0).powi(2);
        self.banner(finding!("canvas-power-on"), 44.0 * overshoot.max(0.1), LIVE, fade);
    }

    pub fn trip(mut self, wires: &[usize]) {
        let (seconds, camera) = (self.seconds, self.overlay.camera);
        let fade = 1.0 - ramp(seconds, 1.2, 1.5);
        self.overlay.darkness = 0.6 * ramp(seconds, 0.0, 0.1) * fade;
        let wrong: Vec<&Route> = wires.iter().filter_map(|&index| self.harness.routes.get(index)).collect();
        let panel = self.layout.terminals.first().map_or(Point::ZERO, |terminal| terminal.at);
        let origin = camera.to_screen(wrong.first().map_or(panel, |route| route.along(0.5)));
        // With the spark, that makes two flashes in all. More than three in a second can bring on a seizure.
        let blink_is_white = !self.calm && (0.35..0.55).contains(&seconds);
        // The spark comes first, and alone.
        let after_spark = fade * ramp(seconds, 0.04, 0.08);
        self.tint(wrong, if blink_is_white { INK } else { ALARM }, after_spark);
        if !self.calm {
            let force = 14.0 * (1.0 - ramp(seconds, 0.0, 0.3));
            self.overlay.shake = Vec2::new((seconds * 95.0).sin(), 0.6 * (seconds * 71.0).sin()) * force;
            self.sparks(origin);
        }
        self.banner(
            finding!("canvas-breaker-trip"),
            44.0,
            if blink_is_white { ALARM } else { ACCENT },
            after_spark,
        );
    }

    fn sparks(&mut self, origin: Point) {
        const COLORS: [Color; 4] = [rgb(0xFF9A2E), rgb(0xFFE14D), rgb(0xFFFFFF), rgb(0xFF5A1F)];
        let flash = ramp(self.seconds, 0.0, 0.22);
        if flash < 1.0 {
            self.overlay.dot(origin, 30.0 + 80.0 * flash, SKY.with_alpha(0.7 * (1.0 - flash as f32)));
            self.overlay.dot(origin, 26.0 * (1.0 - flash), INK);
        }
        let mut random = fastrand::Rng::with_seed(60);
        for index in 0..20 {
            let velocity =
                Vec2::from_angle(TAU * random.f64()) * (220.0 + 420.0 * random.f64()) - Vec2::new(0.0, 140.0);
            let life = 1.0 - ramp(self.seconds, 0.0, 0.7 + 0.6 * random.f64());
            if life > 0.0 {
                for (step, lag) in [0.0, 0.012, 0.024, 0.036].into_iter().enumerate() {
                    let age = (self.seconds - lag).max(0.0);
                    let at = origin
                        + velocity * (1.0 - (-2.5 * age).exp()) / 2.5
                        + Vec2::new(0.0, 210.0 * age * age);
                    self.overlay.dot(
                        at,
                        (4.6 - step as f64 * 0.9) * life.sqrt(),
                        COLORS[index % COLORS.len()],
                    );
                }
            }
        }
    }

    fn tint(&mut self, routes: Vec<&Route>, color: Color, opacity: f64) {
        if opacity <= 0.0 {
            return;
        }
        let points = routes.iter().flat_map(|route| &route.points).map(|&at| Rect::from_points(at, at));
        let Some(area) = points.reduce(|a, b| a.union(b)) else { return };
        let sprite = self.overlay.world_sprite(area.inflate(12.0, 12.0), |painter| {
            for route in routes {
                painter.ribbon(&route.points, color.multiply_alpha(0.35), 19.0);
                painter.ribbon(&route.points, color, 7.0);
            }
        });
        sprite.opacity = opacity as f32;
    }

    fn banner(&mut self, words: Finding, size: f64, color: Color, opacity: f64) {
        if opacity <= 0.0 {
            return;
        }
        let (text, center) = (&words.to_string(), self.overlay.camera.viewport.to_rect().center());
        let area = Rect::from_center_size(center, (font::width(text, size) + 16.0, size + 16.0));
        let sprite = self.overlay.sprite(area, |painter| {
            let letters = font::outline(text, center, size);
            painter.stroke(&letters, NIGHT, size / 4.5);
            painter.fill(&letters, color);
        });
        sprite.opacity = opacity as f32;
    }
}

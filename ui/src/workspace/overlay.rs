//! What moves over the still picture, as small images and discs that Slint draws cheaply.

use std::time::Duration;

use content::WireColor;
use kurbo::{Affine, CubicBez, ParamCurve, Point, Rect, Shape, Size, Vec2};
use screens::{Disc, Sprite};

use super::board::draw_wire;
use super::camera::Camera;
use super::harness::Harness;
use super::layout::{Layout, SCREW_RADIUS};
use super::route::Route;
use super::scene::DeviceLook;
use crate::draw::palette::*;
use crate::draw::{Easel, Painter, font, path};

pub(super) const READING_SIZE: f64 = 19.0;
const MINI_MAP_WIDTH: f64 = 132.0;
const LEAD_STEP: f64 = 64.0;
const LEAD_POINTS: u32 = 64;

/// One frame's moving parts, in logical pixels from the canvas's corner.
pub struct Overlay {
    pub sprites: Vec<Sprite>,
    pub discs: Vec<Disc>,
    pub shake: Vec2,
    pub darkness: f64,
    pub(super) camera: Camera,
    scale: f64,
    /// One for each sprite, kept from frame to frame.
    easels: Vec<Easel>,
}

impl Overlay {
    pub(super) fn new(camera: Camera, scale: f64, easels: Vec<Easel>) -> Self {
        Self {
            sprites: Vec::new(),
            discs: Vec::new(),
            shake: Vec2::ZERO,
            darkness: 0.0,
            camera,
            scale,
            easels,
        }
    }

    pub(super) fn take_easels(&mut self) -> Vec<Easel> {
        self.easels.truncate(self.sprites.len());
        std::mem::take(&mut self.easels)
    }

    /// Adds a sprite over `area` of the screen, drawn in screen coordinates.
    pub(super) fn sprite(&mut self, area: Rect, draw: impl FnOnce(&mut Painter)) -> &mut Sprite {
        let (mut painter, corner) = Painter::over(area.intersect(self.camera.viewport.to_rect()), self.scale);
        draw(&mut painter);
        let place = self.sprites.len();
        self.easels.resize_with(self.easels.len().max(place + 1), Easel::default);
        self.sprites.push(Sprite {
            image: painter.finish_on(&mut self.easels[place]),
            x: corner.x as f32,
            y: corner.y as f32,
            opacity: 1.0,
        });
        &mut self.sprites[place]
    }

    /// The same in world coordinates.
    pub(super) fn world_sprite(&mut self, area: Rect, draw: impl FnOnce(&mut Painter)) -> &mut Sprite {
        let view = self.camera.transform();
        self.sprite(view.transform_rect_bbox(area), |painter| painter.within(view, draw))
    }

    /// A glow around the `lit` wires. It is cut away from every wire, tag and screw, which keep their colors.
    pub(super) fn halo(
        &self,
        layout: &Layout,
        harness: &Harness,
        lit: &[&Route],
        color: Color,
    ) -> Option<Sprite> {
        let points = lit.iter().flat_map(|route| &route.points).map(|&at| Rect::from_points(at, at));
        let (area, view) = (points.reduce(|a, b| a.union(b))?.inflate(12.0, 12.0), self.camera.transform());
        let seen = view.transform_rect_bbox(area).intersect(self.camera.viewport.to_rect());
        let (mut painter, corner) = Painter::over(seen, self.scale);
        painter.within(view, |painter| {
            for route in lit {
                painter.ribbon(&route.points, color, 19.0);
            }
            for route in &harness.routes {
                let stays_dark = route.is_ground(layout) && !lit.iter().any(|it| it.look == route.look);
                painter.erase_ribbon(&route.points, if stays_dark { 20.0 } else { 8.5 });
            }
            let connectors = harness.connectors.iter().map(|connector| connector.center());
            for at in layout.terminals.iter().map(|terminal| terminal.at).chain(connectors) {
                painter.erase(&kurbo::Circle::new(at, SCREW_RADIUS + 1.0));
            }
            for (_, tag) in harness.tags(self.camera.lettering_size()) {
                painter.erase(&tag);
            }
        });
        Some(Sprite { image: painter.finish(), x: corner.x as f32, y: corner.y as f32, opacity: 1.0 })
    }

    pub(super) fn dot(&mut self, at: Point, radius: f64, color: Color) {
        self.discs.push(Disc {
            x: at.x as f32,
            y: at.y as f32,
            radius: radius as f32,
            fill: to_slint(color),
            ..Disc::default()
        });
    }

    pub(super) fn ring(&mut self, world: Point, radius: f64, width: f64, color: Color) {
        let at = self.camera.to_screen(world);
        let (radius, rim_width) = ((radius * self.camera.zoom.min(1.3)) as f32, width as f32);
        self.discs.push(Disc {
            x: at.x as f32,
            y: at.y as f32,
            radius,
            rim: to_slint(color),
            rim_width,
            ..Disc::default()
        });
    }

    /// With no time they stand still, and arcs show which are turning.
    pub(super) fn rotors(&mut self, layout: &Layout, looks: &[DeviceLook], now: Option<Duration>) {
        for (part, look) in layout.parts.iter().zip(looks) {
            let Some(area) = part.picture.moving_area(&part.device.kind) else { continue };
            self.world_sprite(area + part.face.to_vec2(), |painter| {
                let center = Affine::translate(part.face.to_vec2());
                let showing = part.showing(look);
                painter.within(center, |painter| {
                    showing.draw_moving(painter, now.unwrap_or_default());
                    if now.is_none() && showing.is_turning() {
                        let radius = area.width() / 2.0 - 3.0;
                        for start in [-1.2, 1.94] {
                            let arc = kurbo::Arc::new(Point::ZERO, (radius, radius), start, 1.5, 0.0);
                            painter.stroke(&arc, NIGHT, 5.5);
                            painter.stroke(&arc, LIVE, 3.0);
                        }
                    }
                });
            });
        }
    }

    /// The wire in the student's hand, with its stripped end at `tip`.
    pub(super) fn lead(&mut self, from: Point, outward: Vec2, tip: Point, color: Option<WireColor>) {
        let span = from.distance(tip);
        let sag = Vec2::new(0.0, (span * 0.12).min(36.0));
        let curve = CubicBez::new(
            from,
            from + outward * (span * 0.3).min(80.0) + sag,
            tip.lerp(from, 0.3) + sag,
            tip,
        );
        let points = Vec::from_iter(
            (0..=LEAD_POINTS).map(|step| curve.eval(f64::from(step) / f64::from(LEAD_POINTS))),
        );
        // The sprite grows in steps, so that most frames reuse the last one's memory.
        let area = curve.bounding_box().inflate(12.0, 12.0).scale_from_origin(1.0 / LEAD_STEP).expand();
        self.world_sprite(area.scale_from_origin(LEAD_STEP), |painter| {
            draw_wire(painter, &points, color.map_or(GALVANIZED, insulation), false);
            painter.outlined(&kurbo::Circle::new(tip, 5.0), COPPER, NIGHT);
        });
    }

    /// Its handle points along `lean`.
    pub(super) fn probe(&mut self, world: Point, lean: Vec2, is_red: bool) {
        let at = self.camera.to_screen(world);
        let (color, letter) = if is_red { (rgb(0xE5392E), "A") } else { (rgb(0x17191C), "B") };
        let pose = Affine::translate(at.to_vec2()) * Affine::rotate(lean.turn_90().angle());
        let (room, is_close) = (self.camera.viewport.to_rect(), self.camera.is_zoomed_in());
        self.sprite(Rect::from_center_size(at, (120.0, 120.0)), |painter| {
            if is_close {
                painter.keep_no_proof();
            }
            painter.within(pose, |painter| {
                painter.outlined(&path("M0 0l-2-15h4z"), SILVER, NIGHT);
                painter.outlined(&path("M-3-14l-2-8h-3v-3h3v-20h10v20h3v3h-3l-2 8z"), color, INK);
            });
            let grip = pose * Point::new(0.0, -47.0);
            // Its letter stays on the canvas while its tip does.
            let badge = if room.contains(at) {
                Point::new(grip.x.clamp(10.0, room.x1 - 10.0), grip.y.clamp(10.0, room.y1 - 10.0))
            } else {
                grip
            };
            painter.outlined(&kurbo::Circle::new(badge, 9.5), color, INK);
            painter.text(letter, badge, 12.0, INK);
        });
    }

    pub(super) fn reading(&mut self, text: &str, area: Rect) {
        self.sprite(area.inflate(2.0, 2.0), |painter| {
            painter.outlined(&area.to_rounded_rect(9.0), NIGHT, LIVE);
            painter.text(text, area.center(), READING_SIZE, LIVE);
        });
    }

    pub(super) fn mini_map(&mut self, layout: &Layout, frame: Rect) {
        let camera = self.camera;
        let zoom = frame.width() / camera.world.width();
        let to_map = Affine::translate(frame.origin().to_vec2())
            * Affine::scale(zoom)
            * Affine::translate(-camera.world.origin().to_vec2());
        self.sprite(frame.inflate(4.0, 4.0), |painter| {
            painter.outlined(
                &frame.inflate(2.0, 2.0).to_rounded_rect(5.0),
                NIGHT.with_alpha(0.8),
                GALVANIZED_EDGE,
            );
            for part in &layout.parts {
                painter.fill(&to_map.transform_rect_bbox(part.body).to_rounded_rect(1.5), GALVANIZED);
            }
            painter.stroke(&to_map.transform_rect_bbox(camera.visible()), ACCENT, 2.0);
        });
    }
}

/// A place for the mini-map, along the edge of the view, where it covers nothing in `keep_clear`. It stays
/// in its `last` place while it can, and has none if every place is taken.
pub(super) fn mini_map_area(camera: &Camera, last: Option<Rect>, keep_clear: &[Rect]) -> Option<Rect> {
    let size = camera.world.size() * (MINI_MAP_WIDTH / camera.world.width());
    let room = camera.viewport - size - Size::new(16.0, 16.0);
    let place = |across: f64, down: f64| {
        Rect::from_origin_size((8.0 + room.width * across, 8.0 + room.height * down), size)
    };
    let corners_first = [1.0, 0.0, 0.75, 0.25, 0.5, 0.875, 0.125, 0.625, 0.375]
        .into_iter()
        .flat_map(|x| [place(x, 1.0), place(x, 0.0)]);
    last.into_iter().chain(corners_first).find(|area| !keep_clear.iter().any(|it| it.overlaps(*area)))
}

/// Where a reading floats: between the probes, as near as it can be without hiding any lettering
/// or terminal in `keep_clear`.
pub(super) fn reading_area(text: &str, probes: [Point; 2], keep_clear: &[Rect], room: Rect) -> Rect {
    let size = Size::new(font::width(text, READING_SIZE) + 20.0, 32.0);
    let ideal = probes[0].midpoint(probes[1]) - Vec2::new(0.0, 44.0);
    let offsets = (-14..=14)
        .flat_map(|down| (-14..=14).map(move |across| Vec2::new(across.into(), down.into()) * 14.0));
    let probe_areas = probes.map(|at| Rect::from_center_size(at, (100.0, 100.0)));
    let cost = |area: &Rect| {
        let hidden: f64 =
            keep_clear.iter().chain(&probe_areas).map(|other| other.intersect(*area).area()).sum();
        hidden * 10.0 + area.center().distance(ideal)
    };
    let fitting = offsets
        .map(|offset| Rect::from_center_size(ideal + offset, size))
        .filter(|area| room.contains_rect(*area));
    let best = fitting.map(|area| (cost(&area), area)).min_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or(Rect::from_center_size(room.center(), size), |(_, area)| area)
}

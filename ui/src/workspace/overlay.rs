//! What moves over the still picture, as small images and discs that Slint draws cheaply.

use std::time::Duration;

use content::WireColor;
use kurbo::{Affine, CubicBez, ParamCurve, Point, Rect, Shape, Size, Vec2};
use screens::{Disc, Sprite};

use super::board::draw_wire;
use super::camera::Camera;
use super::layout::Layout;
use super::scene::DeviceLook;
use crate::draw::palette::*;
use crate::draw::{Easel, Painter, font, path};

pub(super) const READING_SIZE: f64 = 19.0;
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

    pub(super) fn rotors(&mut self, layout: &Layout, looks: &[DeviceLook], now: Duration) {
        for (part, look) in layout.parts.iter().zip(looks) {
            let Some(area) = part.picture.moving_area(&part.device.kind) else { continue };
            self.world_sprite(area + part.face.to_vec2(), |painter| {
                let center = Affine::translate(part.face.to_vec2());
                painter.within(center, |painter| part.showing(look).draw_moving(painter, now));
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
        self.sprite(Rect::from_center_size(at, (120.0, 120.0)), |painter| {
            painter.within(pose, |painter| {
                painter.outlined(&path("M0 0l-2-15h4z"), SILVER, NIGHT);
                painter.outlined(&path("M-3-14l-2-8h-3v-3h3v-20h10v20h3v3h-3l-2 8z"), color, INK);
            });
            let badge = pose * Point::new(0.0, -47.0);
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

    pub(super) fn mini_map(&mut self, layout: &Layout) {
        let camera = self.camera;
        let zoom = 132.0 / camera.world.width();
        let size = camera.world.size() * zoom;
        let frame =
            Rect::from_origin_size((camera.viewport - size - Size::new(8.0, 8.0)).to_vec2().to_point(), size);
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

/// Where a reading floats: between the probes, as near as it can be without hiding any lettering
/// or terminal in `keep_clear`.
pub(super) fn reading_area(text: &str, probes: [Point; 2], keep_clear: &[Rect], viewport: Size) -> Rect {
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
        .filter(|area| viewport.to_rect().contains_rect(*area));
    let best = fitting.map(|area| (cost(&area), area)).min_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or(Rect::from_center_size(viewport.to_rect().center(), size), |(_, area)| area)
}

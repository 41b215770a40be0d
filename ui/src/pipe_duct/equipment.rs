//! Fixtures in section, the air handler, and registers.

use content::pipe_duct::{Fixture, Inches, Side};
use kurbo::{Affine, BezPath, Circle, Line, Point, Rect, Shape};

use super::fittings::{OUTLINE, SHEET_METAL, band, duct_width, facing, pipe_width, solid, straight};
use crate::draw::palette::*;
use crate::draw::{Painter, path};

const PORCELAIN: Color = rgb(0xFFFFFF);
const HOLLOW: Color = rgb(0xCBD8E3);
pub(super) const WASTE_WIDTH: f64 = 10.0;
const FURNACE: Color = rgb(0x8793A0);

pub(super) struct Profile {
    pub body: BezPath,
    /// What holds water.
    pub bowl: BezPath,
    /// The way from the bowl to the outlet.
    pub waste: BezPath,
    pub faucet: BezPath,
    /// Where the water leaves the faucet, and how far it falls.
    pub stream: Option<(Point, f64)>,
}

pub(super) fn profile(fixture: Fixture) -> Profile {
    let spout = |y: f64| Some((Point::new(0.0, y), 20.0 - y));
    let (body, bowl, faucet, stream) = match fixture {
        Fixture::Lavatory => (
            "M-62-14H62v10H54C50 22 26 32 0 32S-50 22-54-4H-62z",
            "M-44-12H44C42 14 22 23 0 23S-42 14-44-12z",
            "M-52-16v-14q0-8 8-8H-8q8 0 8 8",
            spout(-27.0),
        ),
        Fixture::KitchenSink => (
            "M-74-12H74v10H54V22q0 12-12 12H-42q-12 0-12-12V-2H-74z",
            "M-46-10H46V19q0 7-7 7H-39q-7 0-7-7z",
            "M-58-14v-10C-58-50 0-50 0-28",
            spout(-25.0),
        ),
        Fixture::LaundryTub => (
            "M-60-24H60v8H55L48 38H-48L-55-16H-60z",
            "M-46-22H46L40 30H-40z",
            "M-50-26v-10q0-6 6-6H-6q6 0 6 6",
            spout(-33.0),
        ),
        Fixture::Shower => (
            "M-72 20h12v8H60v-8h12V45H-72z",
            "M-60 22H60v7L0 38-60 29z",
            "M-66 16V-112q0-12 12-12h32q22 0 22 18m-12 3h24",
            Some((Point::new(0.0, -98.0), 128.0)),
        ),
        Fixture::Toilet => (
            "M-66-88h44v9h-3V-26H64v9C62 8 40 14 30 20L34 45H-40L-36 4C-50 0-58-10-60-26L-63-79h-3z",
            "M-18-16H52C48 4 26 12 8 12S-16 2-18-16z",
            "M-54-68h12",
            None,
        ),
    };
    let waste =
        if fixture == Fixture::Toilet { "M14 2C12 22-4 24-9 10S-30-2-28 16 0 30 0 50" } else { "M0 10V50" };
    Profile { body: path(body), bowl: path(bowl), waste: path(waste), faucet: path(faucet), stream }
}

pub(super) fn draw_fixture(painter: &mut Painter, fixture: Fixture) {
    let Profile { body, bowl, waste, faucet, .. } = profile(fixture);
    if fixture == Fixture::Shower {
        painter.fill(&Rect::new(-70.0, -138.0, 70.0, 30.0), SKY.with_alpha(0.5));
        for step in 0..5 {
            let (x, y) = (f64::from(step) * 35.0 - 70.0, f64::from(step) * 35.0 - 138.0);
            painter.stroke(&Line::new((x, -138.0), (x, 30.0)), INK.with_alpha(0.6), 1.5);
            painter.stroke(&Line::new((-70.0, y), (70.0, y)), INK.with_alpha(0.6), 1.5);
        }
    }
    solid(painter, &[band(&straight((0.0, 20.0), (0.0, 50.0)), pipe_width(fixture.outlet()))], SILVER);
    let finish = match fixture {
        Fixture::KitchenSink => GALVANIZED,
        Fixture::LaundryTub => IVORY,
        _ => PORCELAIN,
    };
    solid(painter, &[body], finish);
    painter.fill(&bowl, HOLLOW);
    painter.fill(&band(&waste, WASTE_WIDTH), HOLLOW);
    painter.stroke(&faucet, OUTLINE, 11.0);
    painter.stroke(&faucet, SILVER, 6.5);
    if fixture == Fixture::Toilet {
        solid(painter, &[Rect::new(-20.0, -34.0, 66.0, -27.0).to_rounded_rect(3.5).to_path(0.1)], PORCELAIN);
        painter.stroke(&path("M-63-79h38M-60-26h35"), OUTLINE, 2.0);
    }
}

fn collar(side: Side, size: Inches) -> BezPath {
    facing(side) * band(&straight((0.0, 0.0), (50.0, 0.0)), duct_width(size))
}

/// The top of the cabinet, from the middle of its plenum's square.
pub(super) fn cabinet_top(is_return: bool) -> f64 {
    if is_return { -220.0 } else { 44.0 }
}

pub(super) fn blower(is_return: bool) -> Point {
    Point::new(0.0, cabinet_top(is_return) + 134.0)
}

pub(super) fn draw_air_handler(painter: &mut Painter, size: Inches, side: Side, is_return: bool) {
    let top = cabinet_top(is_return);
    let plenum = Rect::new(-40.0, -42.0, 40.0, 48.0);
    solid(painter, &[collar(side, size)], SHEET_METAL.body);
    if is_return {
        solid(painter, &[path("M-34-220v-26h68v26z")], GALVANIZED);
    }
    solid(painter, &[plenum.to_path(0.1)], GALVANIZED);
    painter.stroke(&path("M-38-40 38 42M38-40-38 42"), SHEET_METAL.detail, 1.5);
    let cabinet = Rect::new(-46.0, top, 46.0, if is_return { -40.0 } else { 246.0 });
    solid(painter, &[cabinet.to_rounded_rect(5.0).to_path(0.1)], FURNACE);
    painter.within(Affine::translate((0.0, top)), |painter| {
        painter.outlined(&Rect::new(-37.0, 10.0, 37.0, 82.0).to_rounded_rect(4.0), GALVANIZED, OUTLINE);
        painter.stroke(&path("M-26 24h52M-26 36h52M-26 48h52"), ENCLOSURE, 4.0);
        painter.slab((-12.0, 67.0), (28.0, 12.0), 2.0, ACCENT);
        painter.dot((22.0, 67.0), 4.0, LIVE);
    });
    painter.within(Affine::translate(blower(is_return).to_vec2()), |painter| draw_wheel(painter, 0.0));
}

pub(super) fn draw_wheel(painter: &mut Painter, angle: f64) {
    painter.outlined(&Circle::new(Point::ZERO, 35.0), ENCLOSURE_INSIDE, OUTLINE);
    for blade in 0..8 {
        let turn = Affine::rotate(angle + f64::from(blade) * std::f64::consts::FRAC_PI_4);
        painter.stroke(&(turn * path("M12 0q10-2 17 8")), SILVER, 4.0);
    }
    painter.dot(Point::ZERO, 7.0, GALVANIZED);
}

pub(super) fn draw_register(painter: &mut Painter, size: Inches, side: Side, face: Side) {
    let half = duct_width(size) / 2.0;
    let boot = facing(face) * path(&format!("M-18-{half}L22-38H48V38H22L-18 {half}z"));
    solid(painter, &[collar(side, size), boot], SHEET_METAL.body);
    painter.within(facing(face), |painter| {
        solid(painter, &[Rect::new(44.0, -45.0, 60.0, 45.0).to_rounded_rect(3.0).to_path(0.1)], NYLON);
        for slot in -3..=3 {
            let y = f64::from(slot) * 11.0;
            painter.stroke(&Line::new((48.0, y - 2.0), (56.0, y + 2.0)), ENCLOSURE, 3.5);
        }
    });
}

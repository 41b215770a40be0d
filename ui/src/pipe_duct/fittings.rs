//! Pipe, duct and their fittings.

use content::pipe_duct::{Inches, Kind, Piece, Side};
use kurbo::{Affine, BezPath, Cap, Line, ParamCurve, ParamCurveDeriv, Point, Rect, Stroke, StrokeOpts, Vec2};

use super::grid::{Pitch, toward};
use crate::draw::palette::*;
use crate::draw::{Painter, path};

pub(super) const OUTLINE: Color = rgb(0x1B222B);
pub(super) const WATER: Color = rgb(0x2F9BF0);
const EDGE: f64 = 2.5;
/// A wider trap would close up its own bend.
const WIDEST_P_TRAP: f64 = 22.0;
const WIDEST_S_TRAP: f64 = 14.0;

#[derive(Clone, Copy)]
pub(super) struct Material {
    pub body: Color,
    pub detail: Color,
}

pub(super) const PVC: Material = Material { body: NYLON, detail: rgb(0xDDD7C6) };
pub(super) const CAST_IRON: Material = Material { body: rgb(0x39424D), detail: rgb(0x56616E) };
pub(super) const SHEET_METAL: Material = Material { body: SILVER, detail: rgb(0x9AA4AE) };

pub(super) fn pipe_width(size: Inches) -> f64 {
    8.0 + 8.0 * size.value()
}

pub(super) fn duct_width(size: Inches) -> f64 {
    5.2 * size.value()
}

pub(super) fn width(piece: Piece) -> f64 {
    match piece.part.kind {
        kind if kind.is_duct() => duct_width(piece.part.size),
        Kind::PTrap => pipe_width(piece.part.size).min(WIDEST_P_TRAP),
        Kind::STrap => WIDEST_S_TRAP,
        _ => pipe_width(piece.part.size),
    }
}

/// `line` thickened, with square ends.
pub(super) fn band(line: &BezPath, width: f64) -> BezPath {
    kurbo::stroke(line.iter(), &Stroke::new(width).with_caps(Cap::Butt), &StrokeOpts::default(), 0.1)
}

pub(super) fn straight(from: impl Into<Point>, to: impl Into<Point>) -> BezPath {
    BezPath::from_path_segments([Line::new(from, to).into()].into_iter())
}

/// Round a corner of this radius, or straight through.
pub(super) fn passage(from: Side, to: Side, radius: f64, pitch: Pitch) -> BezPath {
    let (start, corner, end) = (pitch.port(from), pitch.middle(), pitch.port(to));
    let near = |side: Side| corner + toward(side) * radius.min(corner.distance(pitch.port(side)) - 4.0);
    let mut line = straight(start, if from == to.opposite() { corner } else { near(from) });
    if from != to.opposite() {
        line.quad_to(corner, near(to));
    }
    line.line_to(end);
    line
}

/// The middle of the way through `piece`.
pub(super) fn centerline(piece: Piece, from: Side, to: Side, pitch: Pitch) -> BezPath {
    let level = pitch.middle().y;
    let trap = match piece.part.kind {
        Kind::PTrap => {
            let bend = path(&format!("M0-50V{}a15 15 0 0 0 30 0v-10q0-12 12-12H50", level + 22.0));
            Affine::scale_non_uniform(toward(piece.pose.outlet).x, 1.0) * bend
        }
        Kind::STrap => path("M0-50v8L-30-24V20a15 15 0 0 0 30 0V-4a15 15 0 0 1 30 0V26L0 44v6"),
        Kind::Combination if from != to.opposite() => {
            let mut wye = straight(pitch.port(from), pitch.middle() + toward(from) * 30.0);
            wye.line_to(pitch.middle() + toward(to) * 30.0);
            wye.line_to(pitch.port(to));
            return wye;
        }
        Kind::LongSweep => return passage(from, to, 60.0, pitch),
        Kind::Elbow => return passage(from, to, 44.0, pitch),
        Kind::SanitaryTee => return passage(from, to, 27.0, pitch),
        _ => return passage(from, to, 14.0, pitch),
    };
    if from == Side::Up { trap } else { trap.reverse_subpaths() }
}

/// The water that a trap holds.
pub(super) fn seal(piece: Piece, pitch: Pitch) -> Option<BezPath> {
    let level = pitch.middle().y;
    match piece.part.kind {
        Kind::PTrap => Some(
            Affine::scale_non_uniform(toward(piece.pose.outlet).x, 1.0)
                * path(&format!("M0 {}v14a15 15 0 0 0 30 0v-14", level + 8.0)),
        ),
        Kind::STrap => Some(path("M-30-4V20a15 15 0 0 0 30 0V-4")),
        _ => None,
    }
}

/// Every way through it.
pub(super) fn centerlines(piece: Piece, pitch: Pitch) -> Vec<BezPath> {
    let outlet = piece.pose.outlet;
    piece.ports().into_iter().skip(1).map(|from| centerline(piece, from, outlet, pitch)).collect()
}

/// Draws shapes as one body with one outline.
pub(super) fn solid(painter: &mut Painter, shapes: &[BezPath], color: Color) {
    for shape in shapes {
        painter.stroke(shape, OUTLINE, 2.0 * EDGE);
    }
    for shape in shapes {
        painter.fill(shape, color);
    }
}

/// Turns things drawn at the right-hand side of a square to another side.
pub(super) fn facing(side: Side) -> Affine {
    Affine::rotate(toward(side).angle())
}

pub(super) fn hub(painter: &mut Painter, at: Point, side: Side, width: f64, color: Color) {
    painter.within(Affine::translate(at.to_vec2()) * facing(side), |painter| {
        let ring = Rect::new(-9.0, -width / 2.0 - 4.0, 0.0, width / 2.0 + 4.0).to_rounded_rect(2.0);
        painter.fill(&ring, color);
        painter.stroke(&ring, OUTLINE, EDGE);
    });
}

pub(super) fn draw(painter: &mut Painter, piece: Piece, pitch: Pitch, is_fixed: bool) {
    if piece.part.kind.is_duct() {
        return draw_duct(painter, piece);
    }
    let material = if is_fixed { CAST_IRON } else { PVC };
    let lines = centerlines(piece, pitch);
    // One after the other, so that a tee's branch shows which way it sweeps.
    for line in lines.iter().rev() {
        solid(painter, &[band(line, width(piece))], material.body);
    }
    if piece.part.kind != Kind::Pipe {
        painter.fill(&band(&lines[0], width(piece) * 0.3), material.detail);
        for side in piece.ports() {
            hub(painter, pitch.port(side), side, pipe_width(piece.part.size), material.body);
        }
    } else if piece.pose.outlet.is_horizontal() {
        let ink = if is_fixed { GALVANIZED } else { BLUEPRINT };
        arrow(painter, pitch.port(piece.pose.inlet), pitch.port(piece.pose.outlet), ink);
    } else {
        painter.fill(&band(&straight((-3.0, -50.0), (-3.0, 50.0)), 4.0), material.detail);
    }
}

pub(super) fn arrow(painter: &mut Painter, from: Point, to: Point, color: Color) {
    let pose = Affine::translate(from.midpoint(to).to_vec2()) * Affine::rotate((to - from).angle());
    painter.fill(&(pose * path("M-22-2H6V-8L24 0 6 8V2H-22z")), color);
}

fn draw_duct(painter: &mut Painter, piece: Piece) {
    let (outlet, inlet, level) = (piece.pose.outlet, piece.pose.inlet, Pitch::default());
    let (large, small) = (width(piece) / 2.0, duct_width(piece.part.minor) / 2.0);
    let run = if piece.part.kind.is_tee() { outlet.opposite() } else { inlet };
    let line = centerline(piece, run, outlet, level);
    let body = match piece.part.kind {
        Kind::Reducer => {
            facing(outlet) * path(&format!("M-50-{large}H-30L26-{small}H50V{small}H26L-30 {large}H-50z"))
        }
        _ => band(&line, 2.0 * large),
    };
    if piece.part.kind == Kind::Takeoff {
        let cone = path(&format!("M{0}-{1}L42-{small}H50V{small}H42L{0} {1}z", large - 2.0, small + 8.0));
        solid(painter, &[facing(inlet) * cone], GALVANIZED);
    }
    solid(painter, &[body], SHEET_METAL.body);
    let mut seam = |at: Point, along: Vec2, half: f64| {
        let across = along.normalize().turn_90() * half;
        painter.stroke(&Line::new(at - across, at + across), SHEET_METAL.detail, 2.0);
    };
    for side in [run, outlet] {
        let half = duct_width(piece.size_at(side)) / 2.0 - 1.0;
        seam(level.port(side) - toward(side) * 7.0, toward(side), half);
    }
    // An elbow is made of gores.
    for curve in
        line.segments().filter_map(|it| if let kurbo::PathSeg::Quad(curve) = it { Some(curve) } else { None })
    {
        for share in [0.25, 0.75] {
            seam(curve.eval(share), curve.deriv().eval(share).to_vec2(), large - 1.0);
        }
    }
}

/// Where its size can be written without hiding it.
pub(super) fn label_spot(piece: Piece, pitch: Pitch) -> Point {
    let (outlet, inlet) = (toward(piece.pose.outlet), toward(piece.pose.inlet));
    let clear = width(piece) / 2.0;
    match piece.part.kind {
        Kind::Elbow => Point::ZERO + (outlet + inlet) * 11.0,
        kind if kind.is_duct() => Point::ZERO,
        Kind::Pipe if outlet.x == 0.0 => Point::new(clear + 25.0, 0.0),
        Kind::Pipe => pitch.middle() - Vec2::new(0.0, clear + 17.0),
        Kind::PTrap => Point::new(-outlet.x * (clear + 25.0), 0.0),
        Kind::STrap => Point::new(44.0, -38.0),
        kind if kind.is_tee() => pitch.middle() - inlet * (clear + if inlet.x == 0.0 { 17.0 } else { 25.0 }),
        _ => pitch.middle() - (outlet + inlet) * (clear + 8.0),
    }
}

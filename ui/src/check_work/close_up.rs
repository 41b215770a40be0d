//! What a tool shows, close up.

use content::drawing::{Length, Material, Spot};
use kurbo::{Line, Rect, Vec2};
use words::finding;

use super::tools::VIAL;
use crate::draw::palette::{ACCENT, ALARM, INK, NIGHT, RED, SILVER, SLATE};
use crate::draw::{Painter, font, path};
use crate::drawing::Look;
use crate::drawing::materials::{self, Silhouette};
use crate::measure::tape::Blade;
use crate::text_size::{BODY, CALLOUT, SMALL, legible};

const MAGNIFIED: f64 = 192.0;
/// Half the bubble's length, and how far each line is from the middle of the vial.
const BUBBLE: f64 = 26.0;
const LINES: f64 = 36.0;

/// The last whole inch is always in view.
fn blade(painter: &mut Painter, area: Rect, top: f64, reading: Length, fractions: bool) -> f64 {
    let zero = area.center().x - (reading.inches().floor() + 0.5) * MAGNIFIED;
    let blade = Blade { area: Rect { y0: top, y1: top + 76.0, ..area }, zero, per_inch: MAGNIFIED };
    blade.paint_close(painter, fractions);
    blade.x(reading.inches())
}

/// The work ends at the red line.
fn measured(painter: &mut Painter, area: Rect, top: f64, reading: Length, fractions: bool) {
    let x = blade(painter, area, top, reading, fractions);
    painter.fill(&Rect::new(area.x0, area.y0, x, top), SLATE.with_alpha(0.28));
    painter.stroke(&Line::new((x, area.y0), (x, top + 12.0)), RED, 2.4);
}

pub fn tape(painter: &mut Painter, area: Rect, reading: Length, fractions: bool) {
    measured(painter, area, area.center().y - 20.0, reading, fractions);
    let (hook, size) = (finding!("canvas-hook-end").to_string(), legible(SMALL));
    painter.text(
        &hook,
        (area.x0 + 18.0 + font::width(&hook, size) / 2.0, area.center().y - 36.0),
        size,
        NIGHT,
    );
    painter.stroke(
        &(kurbo::Affine::translate((area.x0 + 8.0, area.center().y - 36.0)) * path("M5 -5L0 0L5 5")),
        NIGHT,
        2.0,
    );
}

pub fn diagonals(painter: &mut Painter, area: Rect, readings: [Length; 2], fractions: bool) {
    for ((row, reading), letter) in crate::measure::rows(area, 2).zip(readings).zip(["A", "B"]) {
        measured(painter, row, row.y1 - 80.0, reading, fractions);
        painter.dot((row.x0 + 22.0, row.y0 + 22.0), 13.0, NIGHT);
        painter.text(letter, (row.x0 + 22.0, row.y0 + 22.0), legible(BODY), INK);
    }
}

pub fn level(painter: &mut Painter, area: Rect, upright: bool, off: Length, tolerance: Length) {
    let center = area.center();
    let body = if upright { (280.0, area.height() + 8.0) } else { (area.width() + 8.0, 140.0) };
    let body = Rect::from_center_size(center, body);
    painter.outlined(&body, RED, NIGHT);
    let web = if upright { body.inflate(-14.0, 0.0) } else { body.inflate(0.0, -14.0) };
    painter.stroke(&web, NIGHT.with_alpha(0.4), 2.0);
    painter.slab(center.into(), (236.0, 76.0), 22.0, SLATE);
    painter.slab(center.into(), (216.0, 48.0), 20.0, VIAL);
    // At the tolerance the bubble just stays inside a line; past it, it is plainly over.
    let strain = off.abs().inches() / tolerance.inches();
    let drift =
        if strain <= 1.0 { strain * (LINES - BUBBLE - 3.0) } else { (14.0 + strain * 12.0).min(74.0) };
    // A plumb vial lies across the level, so the top leaning right lifts its left end.
    let rightward = (off > Length::ZERO) != upright;
    let bubble = Rect::from_center_size(
        center + Vec2::new(if rightward { drift } else { -drift }, -6.0),
        (2.0 * BUBBLE, 28.0),
    );
    painter.outlined(&bubble.to_rounded_rect(14.0), INK, SLATE);
    for x in [center.x - LINES, center.x + LINES] {
        painter.stroke(&Line::new((x, center.y - 24.0), (x, center.y + 24.0)), NIGHT, 2.6);
    }
}

pub fn square(
    painter: &mut Painter,
    area: Rect,
    [across, up]: Spot,
    gap: Length,
    around: bool,
    material: Material,
) {
    const TONGUE: f64 = 160.0;
    // From the square's heel, along its blade and up its tongue.
    let heel = area.center() + Vec2::new(-70.0 * across, 76.0 * up);
    let at = |along: f64, rise: f64| heel + Vec2::new(along * across, -rise * up);
    let shape =
        |corners: &[(f64, f64)]| Silhouette::new(corners.iter().map(|&(x, y)| at(x, y)).collect(), None);
    // A gap is drawn wider than life.
    let wide = if gap == Length::ZERO { 0.0 } else { (4.0 + gap.abs().inches() * 40.0).min(26.0) };
    // The corner of the square that meets the work, and the side of its tongue that the work is on.
    let ((edge, seat), side) = if around { ((24.0, 30.0), 1.0) } else { ((0.0, 0.0), -1.0) };
    let (low, high) = if gap > Length::ZERO { (0.0, wide) } else { (wide, 0.0) };
    let face = |rise: f64| (edge + side * (low + (high - low) * (rise - seat) / (TONGUE - seat)), rise);
    let ((foot, _), (top, _)) = (face(seat), face(600.0));
    let members = match around {
        true => vec![shape(&[face(seat), (900.0, seat), (900.0, 600.0), face(600.0)])],
        false => vec![
            shape(&[(foot - 56.0, 0.0), face(0.0), face(600.0), (top - 56.0, 600.0)]),
            shape(&[(foot - 56.0, -56.0), (900.0, -56.0), (900.0, 0.0), (foot - 56.0, 0.0)]),
        ],
    };
    for member in &members {
        materials::paint(painter, material, member, Look::Built);
    }
    painter.fill(&shape(&[(edge, seat), (edge, TONGUE), face(TONGUE), face(seat)]).path, ALARM);
    let steel =
        shape(&[(0.0, 0.0), (240.0, 0.0), (240.0, 30.0), (24.0, 30.0), (24.0, TONGUE), (0.0, TONGUE)]);
    painter.outlined(&steel.path, SILVER, NIGHT);
    for inch in (1..24).map(|inch| f64::from(inch) * 10.0) {
        painter.stroke(&Line::new(at(inch, 0.0), at(inch, 7.0)), NIGHT, 1.0);
        if inch < TONGUE {
            painter.stroke(&Line::new(at(0.0, inch), at(7.0, inch)), NIGHT, 1.0);
        }
    }
    let clear = edge - side * 56.0;
    painter.text(
        &finding!("canvas-square-tip").to_string(),
        at(clear, TONGUE - 10.0),
        legible(CALLOUT),
        NIGHT,
    );
    painter.text(&finding!("canvas-square-heel").to_string(), at(clear, 44.0), legible(CALLOUT), NIGHT);
    if gap != Length::ZERO {
        let rise = if gap > Length::ZERO { TONGUE - 12.0 } else { seat + 16.0 };
        let label = at(edge + side * (wide + 32.0), rise);
        painter.slab(label.into(), (54.0, 22.0), 4.0, ACCENT);
        painter.text(&gap.abs().to_string(), label, legible(CALLOUT), NIGHT);
    }
}

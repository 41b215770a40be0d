//! The dock that the planks go into, and the diagonals that finish the job.

use content::drawing::Length;
use content::frame_up::{Frame, Side};
use kurbo::{Affine, Line, Point, Rect};

use super::{Dock, Slot, timber};
use crate::draw::palette::{ACCENT, BOARD, BOARD_DOT, ENCLOSURE, GALVANIZED, INK, LIVE, NIGHT};
use crate::draw::{Painter, font};
use crate::text_size;

const THICKNESS: f64 = 30.0;
/// How far a finger may miss a plank on either side.
const SLACK: f64 = 14.0;
/// How far the top stands to the right of the bottom before squaring, as a share of the height.
const RACK: f64 = 0.07;

fn outside(frame: &Frame, area: Rect) -> Rect {
    timber::outside(frame, area.inflate(-32.0, -30.0))
}

/// Where a touch counts as on this side. No two overlap.
pub fn reach(frame: &Frame, area: Rect, side: Side) -> Rect {
    timber::member(frame, outside(frame, area).inflate(SLACK, SLACK), THICKNESS + 2.0 * SLACK, side)
}

pub fn draw(painter: &mut Painter, frame: &Frame, area: Rect, dock: &Dock) {
    painter.fill(&area.inflate(2.0, 2.0), BOARD);
    let outside = outside(frame, area);
    for (x, y) in [
        (outside.x0, outside.y0),
        (outside.x1, outside.y0),
        (outside.x0, outside.y1),
        (outside.x1, outside.y1),
    ] {
        painter.slab((x, y), (40.0, 40.0), 6.0, BOARD_DOT);
    }
    let rack = dock.squaring.map_or(0.0, |done| RACK * (1.0 - done * done * (3.0 - 2.0 * done)));
    let center = outside.center().to_vec2();
    let lean = Affine::translate(center) * Affine::skew(-rack, 0.0) * Affine::translate(-center);
    painter.within(lean, |painter| {
        for (&side, slot) in Side::ALL.iter().zip(dock.slots) {
            draw_slot(painter, timber::member(frame, outside, THICKNESS, side), side, slot);
        }
        if let Some(side) = dock.marked {
            painter.stroke(
                &timber::member(frame, outside, THICKNESS, side).to_rounded_rect(3.0),
                ACCENT,
                4.0,
            );
        }
    });
    if dock.squaring.is_some() {
        draw_diagonals(painter, frame, outside, lean, rack);
    }
}

fn draw_slot(painter: &mut Painter, shape: Rect, side: Side, slot: Slot) {
    if slot != Slot::Empty {
        timber::plank(painter, shape);
    }
    timber::along(painter, shape, |painter, flat| match slot {
        Slot::Empty => {
            painter.outlined(&flat.inflate(-1.0, -1.0).to_rounded_rect(3.0), ENCLOSURE, GALVANIZED);
            painter.text(&side.keyword().to_uppercase(), Point::ZERO, text_size::CALLOUT, GALVANIZED);
        }
        Slot::Unmeasured => painter.text("?", Point::ZERO, text_size::STAMP, NIGHT),
        Slot::Right(length) => verdict(painter, length, true),
        Slot::Wrong(length) => verdict(painter, length, false),
    });
}

fn verdict(painter: &mut Painter, length: Length, is_right: bool) {
    let text = length.to_string();
    painter.text(&text, (13.0, 0.0), text_size::LEAD, NIGHT);
    painter.badge(Point::new(-font::width(&text, text_size::LEAD) / 2.0 - 3.0, 0.0), 10.0, is_right);
}

/// Two tapes, each reading what it would on a frame that leans by `rack`.
fn draw_diagonals(painter: &mut Painter, frame: &Frame, outside: Rect, lean: Affine, rack: f64) {
    let Rect { x0, y0, x1, y1 } = outside;
    let (width, height) = (frame.width.inches(), frame.height.inches());
    let tapes = [(Line::new((x0, y1), (x1, y0)), rack), (Line::new((x0, y0), (x1, y1)), -rack)];
    for (tape, _) in tapes {
        painter.stroke(&(lean * tape), NIGHT, 9.0);
        painter.stroke(&(lean * tape), ACCENT, 6.0);
    }
    for (tape, shift) in tapes {
        let reading = Length::nearest((width + height * shift).hypot(height * (1.0 - shift * shift).sqrt()));
        let (text, at) = (reading.to_string(), lean * tape.p0.lerp(tape.p1, 0.66));
        let (fill, ink) = if rack == 0.0 { (LIVE, NIGHT) } else { (NIGHT, INK) };
        painter.slab(at.into(), (font::width(&text, text_size::LEAD) + 16.0, 28.0), 14.0, fill);
        painter.text(&text, at, text_size::LEAD, ink);
    }
}

//! The dock that the planks go into, and the diagonals that finish the job.

use content::drawing::Length;
use content::frame_up::{Frame, Pair, Side};
use kurbo::{Affine, Line, Point, Rect, Vec2};

use super::{Dock, Slot, timber};
use crate::draw::palette::{ACCENT, BOARD, BOARD_DOT, ENCLOSURE, GALVANIZED, INK, LIVE, NIGHT};
use crate::draw::{Painter, font};
use crate::text_size;

const THICKNESS: f64 = 30.0;
/// How far a finger may miss a plank on either side.
const SLACK: f64 = 14.0;
/// How far the top stands to the right of the bottom before squaring, as a share of the height.
const RACK: f64 = 0.07;
/// A miscut is drawn to scale, up to what the dock has room for at each end.
const MOST_OVERRUN: f64 = 24.0;

fn outside(frame: &Frame, area: Rect) -> Rect {
    timber::outside(frame, area.inflate(-32.0, -30.0))
}

/// Where a touch counts as on this side. No two overlap.
pub fn reach(frame: &Frame, area: Rect, side: Side) -> Rect {
    timber::member(frame, outside(frame, area).inflate(SLACK, SLACK), THICKNESS + 2.0 * SLACK, side)
}

/// How far each end of a side stands out past where the drawing has it.
fn overrun(frame: &Frame, outside: Rect, dock: &Dock, side: Side) -> f64 {
    let (Slot::Unmeasured(length) | Slot::Measured(length) | Slot::Right(length)) = dock.slots[side as usize]
    else {
        return 0.0;
    };
    let pair = side.pair();
    let drawn = if pair == Pair::TopAndBottom { outside.width() } else { outside.height() };
    let error = (length - frame.cut_length(pair)).inches() / frame.outside(pair).inches();
    (error * drawn / 2.0).clamp(-MOST_OVERRUN, MOST_OVERRUN)
}

/// How far the planks as cut move the corner where two sides meet.
fn shift(frame: &Frame, outside: Rect, dock: &Dock, [across, upright]: [Side; 2]) -> Vec2 {
    let (x, y) = (overrun(frame, outside, dock, across), overrun(frame, outside, dock, upright));
    Vec2::new(if upright == Side::Left { -x } else { x }, if across == Side::Top { -y } else { y })
}

/// The middle of a side from end to end, as it was cut: left to right, or bottom to top.
fn centerline(frame: &Frame, outside: Rect, dock: &Dock, side: Side) -> Line {
    let member = timber::member(frame, outside, THICKNESS, side);
    let end = |at: (f64, f64), corner: [Side; 2]| Point::from(at) + shift(frame, outside, dock, corner);
    let Point { x, y } = member.center();
    match side.pair() {
        Pair::TopAndBottom => {
            Line::new(end((member.x0, y), [side, Side::Left]), end((member.x1, y), [side, Side::Right]))
        }
        Pair::Sides => {
            Line::new(end((x, member.y1), [Side::Bottom, side]), end((x, member.y0), [Side::Top, side]))
        }
    }
}

/// Draws with the origin in the middle of `line` and x along it.
fn along(painter: &mut Painter, line: Line, draw: impl FnOnce(&mut Painter, Rect)) {
    let place = Affine::translate(line.midpoint().to_vec2()) * Affine::rotate((line.p1 - line.p0).angle());
    painter.within(place, |it| draw(it, Rect::from_center_size(Point::ZERO, (line.length(), THICKNESS))));
}

pub fn draw(painter: &mut Painter, frame: &Frame, area: Rect, dock: &Dock) {
    painter.fill(&area.inflate(2.0, 2.0), BOARD);
    let outside = outside(frame, area);
    // The clamps go where the corners are, so that they do not point out the miscut side.
    for (across, y) in [(Side::Top, outside.y0), (Side::Bottom, outside.y1)] {
        for (upright, x) in [(Side::Left, outside.x0), (Side::Right, outside.x1)] {
            let corner = Point::new(x, y) + shift(frame, outside, dock, [across, upright]);
            painter.slab(corner.into(), (24.0, 24.0), 6.0, BOARD_DOT);
        }
    }
    let rack = dock.squaring.map_or(0.0, |done| RACK * (1.0 - done * done * (3.0 - 2.0 * done)));
    let center = outside.center().to_vec2();
    let lean = Affine::translate(center) * Affine::skew(-rack, 0.0) * Affine::translate(-center);
    painter.within(lean, |painter| {
        for (&side, slot) in Side::ALL.iter().zip(dock.slots) {
            along(painter, centerline(frame, outside, dock, side), |it, flat| {
                draw_slot(it, flat, side, slot)
            });
        }
        if let Some(side) = dock.marked {
            along(painter, centerline(frame, outside, dock, side), |painter, flat| {
                painter.stroke(&flat.to_rounded_rect(3.0), ACCENT, 4.0);
            });
        }
    });
    if dock.squaring.is_some() {
        draw_diagonals(painter, frame, outside, lean, rack);
    }
}

fn draw_slot(painter: &mut Painter, flat: Rect, side: Side, slot: Slot) {
    if slot != Slot::Empty {
        timber::plank(painter, flat);
    }
    match slot {
        Slot::Empty => {
            painter.outlined(&flat.inflate(-1.0, -1.0).to_rounded_rect(3.0), ENCLOSURE, GALVANIZED);
            let name = words::finding!("canvas-side", side = side.keyword()).to_string().to_uppercase();
            painter.text(&name, Point::ZERO, text_size::legible(text_size::CALLOUT), GALVANIZED);
        }
        Slot::Unmeasured(_) => painter.text("?", Point::ZERO, text_size::STAMP, NIGHT),
        Slot::Measured(length) => painter.text(&length.to_string(), Point::ZERO, text_size::STAMP, NIGHT),
        Slot::Right(length) => {
            let text = length.to_string();
            painter.text(&text, (13.0, 0.0), text_size::STAMP, NIGHT);
            painter.badge(Point::new(-font::width(&text, text_size::STAMP) / 2.0 - 3.0, 0.0), 10.0, true);
        }
    }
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
        painter.slab(
            at.into(),
            (font::width(&text, text_size::legible(text_size::LEAD)) + 16.0, 28.0),
            14.0,
            fill,
        );
        painter.text(&text, at, text_size::legible(text_size::LEAD), ink);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_miscut_side_is_drawn_to_scale() {
        let [width, height, thickness, between, long] = [30.0, 20.0, 1.5, 17.0, 19.0].map(Length::nearest);
        let (task, planks, faults) = Default::default();
        let frame = Frame { task, width, height, thickness, through: Pair::TopAndBottom, planks, faults };
        let dock =
            Dock { slots: [width, width, long, between].map(Slot::Unmeasured), marked: None, squaring: None };
        // Ten pixels to the inch.
        let line = |side| centerline(&frame, Rect::new(0.0, 0.0, 300.0, 200.0), &dock, side);
        assert_eq!(line(Side::Left).length() - line(Side::Right).length(), 20.0);
        assert_eq!(line(Side::Top).p1.y - line(Side::Top).p0.y, 10.0, "the top is not level");
    }
}

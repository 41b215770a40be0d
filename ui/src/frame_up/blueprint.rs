//! The frame's drawing, dimensioned from its own numbers.

use content::drawing::Length;
use content::frame_up::{Frame, Pair, Side};
use kurbo::{Line, Rect};

use super::timber;
use crate::draw::palette::{ACCENT, BLUEPRINT, BLUEPRINT_GRID, INK, SKY};
use crate::draw::{Painter, font};
use crate::text_size;

const THICKNESS: f64 = 14.0;

pub fn draw(painter: &mut Painter, frame: &Frame, gives_cut_list: bool, area: Rect) {
    let outside =
        timber::outside(frame, Rect::new(area.x0 + 46.0, area.y0 + 46.0, area.x1 - 18.0, area.y1 - 12.0));
    for &side in Side::ALL {
        painter.outlined(&timber::member(frame, outside, THICKNESS, side), BLUEPRINT_GRID, INK);
    }
    for side in [Side::Top, Side::Left] {
        let (span, length) = match gives_cut_list {
            true => (timber::member(frame, outside, THICKNESS, side), frame.cut_length(side.pair())),
            false => (outside, frame.outside(side.pair())),
        };
        let strip = match side.pair() {
            Pair::TopAndBottom => Rect { y0: outside.y0 - 36.0, y1: outside.y0 - 4.0, ..span },
            Pair::Sides => Rect { x0: outside.x0 - 36.0, x1: outside.x0 - 4.0, ..span },
        };
        timber::along(painter, strip, |painter, flat| dimension(painter, flat, length));
    }
    painter.text("STOCK", outside.center() - (0.0, 18.0), text_size::TINY, SKY);
    painter.text(&frame.thickness.to_string(), outside.center(), text_size::BODY, ACCENT);
    painter.text("THICK", outside.center() + (0.0, 18.0), text_size::TINY, SKY);
}

fn dimension(painter: &mut Painter, strip: Rect, length: Length) {
    let text = length.to_string();
    painter.stroke(&Line::new((strip.x0, -2.0), (strip.x1, -2.0)), SKY, 1.2);
    for x in [strip.x0, strip.x1] {
        painter.stroke(&Line::new((x, -9.0), (x, strip.y1)), SKY, 1.0);
        painter.stroke(&Line::new((x - 4.0, 2.0), (x + 4.0, -6.0)), SKY, 2.0);
    }
    painter.slab((0.0, -2.0), (font::width(&text, text_size::BODY) + 10.0, 20.0), 0.0, BLUEPRINT);
    painter.text(&text, (0.0, -2.0), text_size::BODY, ACCENT);
}

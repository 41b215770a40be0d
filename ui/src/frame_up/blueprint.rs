//! The frame's drawing, dimensioned from its own numbers.

use content::drawing::Length;
use content::frame_up::{Frame, Pair, Side};
use kurbo::{Line, Rect};
use words::finding;

use super::timber;
use crate::draw::palette::{ACCENT, BLUEPRINT, BLUEPRINT_GRID, INK, SKY};
use crate::draw::{Painter, font};
use crate::text_size::{self, BODY, TINY, legible};

const THICKNESS: f64 = 14.0;

pub fn draw(painter: &mut Painter, frame: &Frame, gives_cut_list: bool, area: Rect) {
    // Large lettering does not fit inside the frame, so it takes a line below.
    let foot = if text_size::is_large() { 30.0 } else { 12.0 };
    let outside =
        timber::outside(frame, Rect::new(area.x0 + 46.0, area.y0 + 46.0, area.x1 - 18.0, area.y1 - foot));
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
    let thickness = frame.thickness.to_string();
    if text_size::is_large() {
        let line = finding!("canvas-stock-thickness", thickness).to_string();
        return painter.text_within(
            &line,
            (area.center().x, area.y1 - 12.0),
            legible(BODY),
            area.width() - 12.0,
            ACCENT,
        );
    }
    painter.text(&finding!("canvas-stock").to_string(), outside.center() - (0.0, 18.0), TINY, SKY);
    painter.text(&thickness, outside.center(), BODY, ACCENT);
    painter.text(&finding!("canvas-thick").to_string(), outside.center() + (0.0, 18.0), TINY, SKY);
}

fn dimension(painter: &mut Painter, strip: Rect, length: Length) {
    let text = length.to_string();
    painter.stroke(&Line::new((strip.x0, -2.0), (strip.x1, -2.0)), SKY, 1.2);
    for x in [strip.x0, strip.x1] {
        painter.stroke(&Line::new((x, -9.0), (x, strip.y1)), SKY, 1.0);
        painter.stroke(&Line::new((x - 4.0, 2.0), (x + 4.0, -6.0)), SKY, 2.0);
    }
    painter.slab((0.0, -2.0), (font::width(&text, legible(BODY)) + 10.0, 20.0), 0.0, BLUEPRINT);
    painter.text(&text, (0.0, -2.0), legible(BODY), ACCENT);
}

//! How a plank looks, and where each lies in a frame.

use content::drawing::Length;
use content::frame_up::{Frame, Pair, Side};
use kurbo::{Affine, CubicBez, Point, Rect};

use crate::draw::Painter;
use crate::draw::palette::{Color, NIGHT, WOOD, rgb};
use crate::text_size;

const PINE: Color = rgb(0xE2B577);
const GRAIN: Color = rgb(0xCC9A58);

/// The frame as large as fits `room`, in proportion unless that would make it too slim to touch.
pub fn outside(frame: &Frame, room: Rect) -> Rect {
    let aspect = (frame.width.inches() / frame.height.inches()).clamp(0.62, 1.5);
    let width = room.width().min(room.height() * aspect);
    Rect::from_center_size(room.center(), (width, width / aspect))
}

pub fn member(frame: &Frame, outside: Rect, thickness: f64, side: Side) -> Rect {
    let inset = if side.pair() == frame.through { 0.0 } else { thickness };
    let span = match side.pair() {
        Pair::TopAndBottom => outside.inflate(-inset, 0.0),
        Pair::Sides => outside.inflate(0.0, -inset),
    };
    match side {
        Side::Top => Rect { y1: span.y0 + thickness, ..span },
        Side::Bottom => Rect { y0: span.y1 - thickness, ..span },
        Side::Left => Rect { x1: span.x0 + thickness, ..span },
        Side::Right => Rect { x0: span.x1 - thickness, ..span },
    }
}

/// Draws with the origin in the middle of `shape` and x along its length.
pub fn along(painter: &mut Painter, shape: Rect, draw: impl FnOnce(&mut Painter, Rect)) {
    let turn = if shape.height() > shape.width() { -std::f64::consts::FRAC_PI_2 } else { 0.0 };
    let flat = Rect::from_center_size(Point::ZERO, (shape.size().max_side(), shape.size().min_side()));
    painter.within(Affine::translate(shape.center().to_vec2()) * Affine::rotate(turn), |it| draw(it, flat));
}

pub fn plank(painter: &mut Painter, shape: Rect) {
    along(painter, shape, |painter, flat| {
        painter.outlined(&flat.to_rounded_rect(2.0), PINE, WOOD);
        for (share, sway) in [(-0.3, 3.0), (0.02, -4.0), (0.32, 2.5)] {
            let (y, x) = (flat.height() * share, flat.x1 - 4.0);
            painter.stroke(
                &CubicBez::new((-x, y), (-x / 3.0, y - sway), (x / 3.0, y + sway), (x, y)),
                GRAIN,
                1.2,
            );
        }
    });
}

pub fn loose_plank(painter: &mut Painter, shape: Rect, length: Length) {
    plank(painter, shape);
    painter.text(&length.to_string(), shape.center(), text_size::STAMP, NIGHT);
}

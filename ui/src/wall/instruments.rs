//! The plug-in tester, the pen and the heater.

use kurbo::{Affine, Point, Rect};

use super::Instrument;
use crate::draw::palette::{ACCENT, ALARM, GALVANIZED, GALVANIZED_EDGE, INK, NIGHT, SLATE, rgb};
use crate::draw::{Painter, path};

pub(super) fn paint(painter: &mut Painter, at: Point, instrument: Instrument) {
    painter.within(Affine::translate(at.to_vec2()), |painter| match instrument {
        Instrument::Tester { lit } => {
            painter.outlined(&Rect::new(-33.0, -24.0, 33.0, 22.0).to_rounded_rect(9.0), rgb(0xF2C21B), NIGHT);
            painter.slab((0.0, 0.0), (58.0, 24.0), 8.0, NIGHT);
            for ((is_lit, color), x) in lit.into_iter().zip([ALARM, ACCENT, ACCENT]).zip([-18.0, 0.0, 18.0]) {
                if is_lit {
                    painter.glow((x, 0.0), 20.0, color);
                }
                painter.dot((x, 0.0), 7.0, if is_lit { color } else { SLATE });
            }
        }
        Instrument::Pen { chirps } => painter.within(Affine::rotate(0.7), |painter| {
            if chirps {
                painter.glow((0.0, -6.0), 44.0, ALARM);
                painter.stroke(&path("M-16 4a20 20 0 0 0 32 0M-25 11a32 32 0 0 0 50 0"), ALARM, 3.0);
            }
            painter.outlined(&path("M-3 0h6l4-18h-14z"), if chirps { ALARM } else { INK }, NIGHT);
            painter.outlined(&Rect::new(-8.0, -74.0, 8.0, -18.0).to_rounded_rect(5.0), rgb(0xF2C21B), NIGHT);
        }),
    });
}

/// It stands to the right of its receptacle.
pub(super) fn heater(painter: &mut Painter, socket: Point, is_on: bool) {
    painter.within(Affine::translate(socket.to_vec2()), |painter| {
        painter.stroke(&path("M0-12q24-26 34 10"), NIGHT, 3.0);
        painter.outlined(
            &Rect::new(28.0, -4.0, 62.0, 30.0).to_rounded_rect(6.0),
            GALVANIZED,
            GALVANIZED_EDGE,
        );
        painter.stroke(&path("M35 5h20M35 13h20M35 21h20"), if is_on { ALARM } else { SLATE }, 3.5);
    });
}

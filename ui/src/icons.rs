//! The interface's icons, as paths on a 24-unit square, and its progress ring.

use std::f64::consts::{FRAC_PI_2, TAU};

use kurbo::{Affine, Arc, Circle, Point};
use screens::Glyph;
use slint::{Color, Image};

use crate::draw::palette::from_slint;
use crate::draw::{Painter, path};

/// The filled part and the stroked part.
fn outlines(glyph: Glyph) -> (&'static str, &'static str) {
    match glyph {
        Glyph::None => ("", ""),
        Glyph::Back => ("", "M15 4l-8 8l8 8"),
        Glyph::Next => ("", "M9 4l8 8l-8 8"),
        Glyph::Check => ("", "M4 13l5.5 5.5L20 6"),
        Glyph::Cross => ("", "M5 5l14 14M19 5L5 19"),
        Glyph::Dash | Glyph::Minus => ("", "M5 12h14"),
        Glyph::Plus => ("", "M5 12h14M12 5v14"),
        Glyph::Alert => ("", "M12 3L22 21H2zM12 10v4M12 17.4v.1"),
        Glyph::Pause => ("M5 3h5v18H5zM14 3h5v18h-5z", ""),
        Glyph::Help => {
            ("", "M12 1.8a10.2 10.2 0 1 0 .01 0zM9 9.4c0-3.6 6-3.6 6 0c0 2.2-3 2-3 4.2M12 17.3v.1")
        }
        Glyph::Star => ("M12 1l3.3 7l7.7 1l-5.6 5.3l1.4 7.7L12 18.3L5.2 22l1.4-7.7L1 9l7.7-1z", ""),
        Glyph::EmptyStar => {
            ("", "M12 2.5l2.9 6.1l6.7.9l-4.9 4.6l1.2 6.7L12 17.6l-5.9 3.2l1.2-6.7L2.4 9.5l6.7-.9z")
        }
        Glyph::More => {
            ("M4 9.5a2.5 2.5 0 1 0 .01 0zM12 9.5a2.5 2.5 0 1 0 .01 0zM20 9.5a2.5 2.5 0 1 0 .01 0z", "")
        }
        Glyph::Undo => ("", "M8 3L3 8.5L8 14M3 8.5h12a6 6 0 0 1 0 12H9"),
        Glyph::Unlocked => ("M1 11h15v11H1z", "M13 11V6.5a4.2 4.2 0 0 1 8.4 0V9"),
        Glyph::Lock => ("M4 10h16v12H4z", "M8 10V7a4 4 0 0 1 8 0v3"),
        Glyph::Phone => {
            ("M6 2l4 5.5L7.8 10.2c1.4 2.8 3.2 4.6 6 6L16.5 14L22 18l-2.5 4C11 22 2 13 2 4.5z", "")
        }
        Glyph::Bulb => ("M12 1.5a7.5 7.5 0 0 0-4.5 13.5l1 2.5h7l1-2.5A7.5 7.5 0 0 0 12 1.5z", "M10 21h4"),
        Glyph::Bolt => ("M14 1L4 14h6.5L9 23l11-14h-7z", ""),
        Glyph::Blueprint => ("", "M2 3h20v18H2zM6.5 16H11V8h6.5"),
        Glyph::Sound => ("M2 8h5l6-5v18l-6-5H2z", "M16.5 9q2 3 0 6M19.5 6q4 6 0 12"),
        Glyph::Mute => ("M2 8h5l6-5v18l-6-5H2z", "M16.5 9l6 6M22.5 9l-6 6"),
        Glyph::Gear => ("", "M3 6h18M3 12h18M3 18h18M8 3.5v5M16 9.5v5M10 15.5v5"),
        Glyph::Search => ("", "M10 2.5a7.5 7.5 0 1 0 .01 0zM15.5 15.5L22 22"),
        Glyph::Book => {
            ("", "M12 6C9 3.5 5 3.5 2 4.5V19c3-1 7-1 10 1.5c3-2.5 7-2.5 10-1.5V4.5c-3-1-7-1-10 1.5zv14")
        }
        Glyph::Rotate => ("", "M19 8a8.5 8.5 0 1 0 1 6M20 2.5V8.5h-6"),
        Glyph::Trash => ("", "M3 6h18M9 6V3h6v3M5.5 6l1 15h11l1-15M10 10v7M14 10v7"),
        Glyph::Person => ("M12 2a5 5 0 1 0 .01 0zM3 22c0-11 18-11 18 0z", ""),
        Glyph::Stick => ("M6 9h12v11a3 3 0 0 1-3 3H9a3 3 0 0 1-3-3z", "M8.7 9V2h6.6V9"),
        Glyph::Clock => ("", "M12 1.8a10.2 10.2 0 1 0 .01 0zM12 6.5V12l4 2.5"),
        Glyph::Drop => ("M12 1C9 7 4.5 10.5 4.5 15.5a7.5 7.5 0 0 0 15 0C19.5 10.5 15 7 12 1z", ""),
        Glyph::Backspace => ("", "M8 4.5h14v15H8L1.5 12zM12 9l6 6M18 9l-6 6"),
        Glyph::Up => ("", "M4 16l8-8l8 8"),
        Glyph::Down => ("", "M4 8l8 8l8-8"),
        Glyph::Plug => ("M4 8h16v3a8 8 0 0 1-16 0z", "M8.5 2v6M15.5 2v6M12 18v5"),
        Glyph::Chart => ("M2 13h5v9H2zM9.5 3h5v19h-5zM17 9h5v13h-5z", ""),
        Glyph::Access => ("M12 1a2.8 2.8 0 1 0 .01 0z", "M3 8.5l9 1.5l9-1.5M12 10v4.5M7.5 22.5l4.5-8l4.5 8"),
        Glyph::Letters => ("", "M1.5 20L8 4l6.5 16M4 15h8M16 20l3.3-8l3.3 8"),
        Glyph::Contrast => ("M12 2a10 10 0 0 1 0 20z", "M12 1.8a10.2 10.2 0 1 0 .01 0z"),
        Glyph::Replay => ("", "M5 8a8.5 8.5 0 1 1-1 6M4 2.5V8.5h6"),
    }
}

pub(crate) fn icon(glyph: Glyph, size: u32, tint: Color) -> Image {
    let mut painter = Painter::new([size; 2], Affine::scale(f64::from(size) / 24.0));
    let (filled, stroked) = outlines(glyph);
    painter.fill(&path(filled), from_slint(tint));
    painter.stroke(&path(stroked), from_slint(tint), 2.4);
    painter.finish()
}

pub(crate) fn ring(fraction: f64, size: u32, tint: Color, track: Color) -> Image {
    let mut painter = Painter::new([size; 2], Affine::IDENTITY);
    let half = f64::from(size) / 2.0;
    let width = half.sqrt() * 1.15;
    let circle = Circle::new(Point::new(half, half), half - width / 2.0 - 0.5);
    painter.stroke(&circle, from_slint(track), width);
    if fraction > 0.0 {
        let arc =
            Arc::new(circle.center, (circle.radius, circle.radius), -FRAC_PI_2, TAU * fraction.min(1.0), 0.0);
        painter.stroke(&arc, from_slint(tint), width);
    }
    painter.finish()
}

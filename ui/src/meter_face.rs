//! The meter's face: 128 by 64 one-bit pixels, drawn on any `embedded-graphics` target.

use std::cell::RefCell;
use std::convert::Infallible;

use content::MeterFunction;
use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_7::{FONT_7X13_BOLD, FONT_10X20};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Line, PrimitiveStyle, Rectangle};
use embedded_graphics::text::{Alignment, Text};
use kurbo::{Affine, BezPath, Rect, Shape};
use slint::Image;
use words::finding;

use crate::draw::Painter;
use crate::draw::palette::{NIGHT, rgb};
use crate::{Style, text_size};

const SIZE: Size = Size::new(128, 64);

#[derive(Clone, Debug, PartialEq)]
pub struct MeterFace {
    pub function: MeterFunction,
    /// A number and its unit, or a word that seven segments can spell: OL, LIVE, ----.
    pub display: String,
    pub beeping: bool,
}

impl MeterFace {
    pub fn draw<T: DrawTarget<Color = BinaryColor>>(&self, target: &mut T) -> Result<(), T::Error> {
        let small = MonoTextStyle::new(
            if text_size::is_large() { &FONT_10X20 } else { &FONT_7X13_BOLD },
            BinaryColor::On,
        );
        let title = match self.function {
            MeterFunction::Vac => "VOLTS AC".to_owned(),
            MeterFunction::Loz => "VOLTS LoZ".to_owned(),
            MeterFunction::Ohms => "OHMS".to_owned(),
            MeterFunction::Clamp => finding!("canvas-meter-clamp").to_string(),
            MeterFunction::Imbalance => finding!("canvas-meter-leakage").to_string(),
        };
        target.clear(BinaryColor::Off)?;
        Text::new(&title, Point::new(6, 15), small).draw(target)?;
        if self.beeping {
            Text::with_alignment("·)))", Point::new(122, 15), small, Alignment::Right).draw(target)?;
        }
        Line::new(Point::new(6, 20), Point::new(121, 20))
            .into_styled(PrimitiveStyle::with_stroke(BinaryColor::On, 1))
            .draw(target)?;
        let (digits, unit) = self.display.split_once(' ').unwrap_or((&self.display, ""));
        Text::new(unit, Point::new(106, 55), MonoTextStyle::new(&FONT_10X20, BinaryColor::On))
            .draw(target)?;
        let mut right = 102;
        for character in digits.chars().rev() {
            let (width, bars) =
                if character == '.' { (6, vec![(0, 27, 3, 3)]) } else { (19, segments(character)) };
            right -= width;
            for (x, y, width, height) in bars {
                target.fill_solid(
                    &Rectangle::new(Point::new(right + x, 27 + y), Size::new(width, height)),
                    BinaryColor::On,
                )?;
            }
        }
        Ok(())
    }

    /// Every segment, inside a border that shows the display's edges.
    pub fn draw_test_pattern<T: DrawTarget<Color = BinaryColor>>(target: &mut T) -> Result<(), T::Error> {
        Self { function: MeterFunction::Ohms, display: "8888 Ω".into(), beeping: true }.draw(target)?;
        Rectangle::new(Point::zero(), SIZE)
            .into_styled(PrimitiveStyle::with_stroke(BinaryColor::On, 1))
            .draw(target)
    }

    /// The face as the on-screen meter shows it, `height` device pixels high.
    pub fn image(&self, height: f64) -> Image {
        thread_local! {
            static LAST: RefCell<Option<(MeterFace, f64, Style, Image)>> = const { RefCell::new(None) };
        }
        LAST.with_borrow_mut(|last| {
            let style = Style::in_force();
            last.take_if(|(face, drawn_at, drawn_in, _)| {
                face != self || *drawn_at != height || *drawn_in != style
            });
            last.get_or_insert_with(|| (self.clone(), height, style, self.paint(height))).3.clone()
        })
    }

    fn paint(&self, height: f64) -> Image {
        let mut lit = LitPixels(BezPath::new());
        let Ok(()) = self.draw(&mut lit);
        let mut painter =
            Painter::new([(height * 2.0) as u32, height as u32], Affine::scale(height.floor() / 64.0));
        painter.fill(&Rect::new(0.0, 0.0, 128.0, 64.0).to_rounded_rect(8.0), NIGHT);
        painter.fill(&lit.0, rgb(0x9FF5C8));
        painter.finish()
    }
}

/// The lit bars of a character, as (x, y, width, height).
fn segments(character: char) -> Vec<(i32, i32, u32, u32)> {
    // Clockwise from the top, then the middle.
    const BARS: [(i32, i32, u32, u32); 7] = [
        (2, 0, 11, 3),
        (12, 2, 3, 12),
        (12, 16, 3, 12),
        (2, 27, 11, 3),
        (0, 16, 3, 12),
        (0, 2, 3, 12),
        (2, 13, 11, 3),
    ];
    const DIGITS: [u8; 10] = [0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F];
    let lit = match character {
        'O' => DIGITS[0],
        'I' => DIGITS[1],
        'L' => 0x38,
        'V' => 0x3E,
        'E' => 0x79,
        '-' => 0x40,
        other => other.to_digit(10).map_or(0, |digit| DIGITS[digit as usize]),
    };
    BARS.into_iter().enumerate().filter(|(bit, _)| lit >> bit & 1 == 1).map(|(_, bar)| bar).collect()
}

struct LitPixels(BezPath);

impl OriginDimensions for LitPixels {
    fn size(&self) -> Size {
        SIZE
    }
}

impl DrawTarget for LitPixels {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, _) in pixels.into_iter().filter(|pixel| pixel.1.is_on()) {
            self.0.extend(
                Rect::from_origin_size((f64::from(at.x), f64::from(at.y)), (1.0, 1.0)).path_elements(0.1),
            );
        }
        Ok(())
    }
}

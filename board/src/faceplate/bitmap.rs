//! One picture of the meter's face: 128 × 64 pixels, lit or dark.

use std::convert::Infallible;
use std::fmt;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Pixel, Point, Size};

/// Eight rows of pixels as the SSD1306 stores them: a byte for each column, with bit 0 at the top.
pub(super) type Page = [u8; MeterBitmap::WIDTH as usize];

/// Dark by default. Whatever is drawn outside it is clipped.
#[derive(Clone, PartialEq, Eq)]
pub struct MeterBitmap {
    pub(super) pages: [Page; Self::HEIGHT as usize / 8],
}

impl MeterBitmap {
    pub const WIDTH: u32 = 128;
    pub const HEIGHT: u32 = 64;

    pub fn is_lit(&self, x: u32, y: u32) -> bool {
        x < Self::WIDTH && y < Self::HEIGHT && self.pages[y as usize / 8][x as usize] >> (y % 8) & 1 == 1
    }
}

impl Default for MeterBitmap {
    fn default() -> Self {
        Self { pages: [[0; _]; _] }
    }
}

impl fmt::Debug for MeterBitmap {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..Self::HEIGHT).try_for_each(|y| {
            let row: String = (0..Self::WIDTH).map(|x| if self.is_lit(x, y) { '#' } else { '.' }).collect();
            write!(out, "\n{row}")
        })
    }
}

impl OriginDimensions for MeterBitmap {
    fn size(&self) -> Size {
        Size::new(Self::WIDTH, Self::HEIGHT)
    }
}

impl DrawTarget for MeterBitmap {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, color) in pixels {
            if let (Ok(x), Ok(y)) = (usize::try_from(x), usize::try_from(y))
                && let Some(column) = self.pages.get_mut(y / 8).and_then(|page| page.get_mut(x))
            {
                *column = *column & !(1 << (y % 8)) | u8::from(color.is_on()) << (y % 8);
            }
        }
        Ok(())
    }
}

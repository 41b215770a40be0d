//! The frame that Slint draws into. Slint samples every image and letter a pixel at a time, as if it might be
//! scaled; ours never are, so here they are laid down by the row.

use std::ops::Range;

use i_slint_renderer_software::{
    DrawTextureArgs, PhysicalRegion, PremultipliedRgbaColor, TargetPixel, TargetPixelBuffer,
    TexturePixelFormat,
};
use slint::Brush;

use crate::PixelSize;

/// This many pixels together are skipped if all are clear, and copied if all are opaque.
const RUN: usize = 16;
const ALTERNATE_BYTES: u32 = 0x00FF_00FF;

/// Premultiplied, with red in the low byte and alpha in the high one, as in an image.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pixel(u32);

impl Pixel {
    fn of(rgba: [u8; 4]) -> Self {
        Self(u32::from_le_bytes(rgba))
    }

    pub fn rgb(self) -> [u8; 3] {
        let [red, green, blue, _] = self.0.to_le_bytes();
        [red, green, blue]
    }

    /// As displays take it: `0x00RRGGBB`.
    #[inline]
    pub fn xrgb(self) -> u32 {
        self.0.swap_bytes() >> 8
    }

    /// Each channel times `share` over 255, rounded down. Two channels share each multiplication.
    fn faded(self, share: u8) -> Self {
        let pair = |channels: u32| {
            let product = (channels & ALTERNATE_BYTES) * u32::from(share);
            (product + 0x0001_0001 + (product >> 8 & ALTERNATE_BYTES)) >> 8 & ALTERNATE_BYTES
        };
        Self(pair(self.0) | pair(self.0 >> 8) << 8)
    }

    fn over(self, below: Self) -> Self {
        Self(self.0.wrapping_add(below.faded(!(self.0 >> 24) as u8).0))
    }
}

impl TargetPixel for Pixel {
    fn blend(&mut self, PremultipliedRgbaColor { red, green, blue, alpha }: PremultipliedRgbaColor) {
        *self = Self::of([red, green, blue, alpha]).over(*self);
    }

    fn from_rgb(red: u8, green: u8, blue: u8) -> Self {
        Self::of([red, green, blue, u8::MAX])
    }
}

fn is_clear(run: &[[u8; 4]; RUN]) -> bool {
    run.as_flattened().as_chunks().0.iter().fold(0, |any, &four| any | u128::from_ne_bytes(four)) == 0
}

fn is_opaque(pixels: &[[u8; 4]]) -> bool {
    // The ends rule most rows out. Past them, not stopping early lets the rest be checked many at once.
    let all = || pixels.iter().fold(u32::MAX, |all, &pixel| all & u32::from_le_bytes(pixel));
    matches!(pixels, [[.., u8::MAX], .., [.., u8::MAX]]) && all() >> 24 == 0xFF
}

fn copy_row(target: &mut [Pixel], source: &[[u8; 4]]) {
    target.iter_mut().zip(source).for_each(|(below, &above)| *below = Pixel::of(above));
}

fn blend_row(target: &mut [Pixel], source: &[[u8; 4]], opacity: u8) {
    let ((target_runs, target_rest), (source_runs, source_rest)) =
        (target.as_chunks_mut::<RUN>(), source.as_chunks::<RUN>());
    for (target, source) in target_runs.iter_mut().zip(source_runs).filter(|(_, run)| !is_clear(run)) {
        let pairs = target.iter_mut().zip(source.map(Pixel::of));
        match opacity {
            u8::MAX if is_opaque(source) => pairs.for_each(|(below, above)| *below = above),
            u8::MAX => pairs.for_each(|(below, above)| *below = above.over(*below)),
            _ => pairs.for_each(|(below, above)| *below = above.faded(opacity).over(*below)),
        }
    }
    for (below, &above) in target_rest.iter_mut().zip(source_rest) {
        *below = Pixel::of(above).faded(opacity).over(*below);
    }
}

fn ink_row(target: &mut [Pixel], coverage: &[u8], ink: Pixel) {
    for (below, &share) in target.iter_mut().zip(coverage) {
        *below = ink.faded(share).over(*below);
    }
}

pub(crate) struct Framebuffer {
    pub size: PixelSize,
    pub pixels: Vec<Pixel>,
    background: Pixel,
    /// For each row, the columns that are owed the background. An opaque picture mostly covers them, so they are
    /// filled only when something would show them.
    unfilled: Vec<Range<usize>>,
}

impl Framebuffer {
    pub fn new(size: PixelSize) -> Self {
        let (width, height) = (size.width as usize, size.height as usize);
        let pixels = vec![Pixel::default(); width * height];
        Self { size, pixels, background: Pixel::default(), unfilled: vec![0..0; height] }
    }

    /// Call it once Slint has drawn.
    pub fn finish(&mut self) {
        for y in 0..self.unfilled.len() {
            self.line_slice(y);
        }
    }

    /// Gives the row with its background filled in, but for the columns that are about to be `covered`.
    fn row(&mut self, y: usize, covered: Range<usize>) -> &mut [Pixel] {
        let (width, owed) = (self.size.width as usize, std::mem::take(&mut self.unfilled[y]));
        let row = &mut self.pixels[y * width..][..width];
        if !owed.is_empty() {
            row[owed.start..covered.start.clamp(owed.start, owed.end)].fill(self.background);
            row[covered.end.clamp(owed.start, owed.end)..owed.end].fill(self.background);
        }
        row
    }

    fn lay_row(&mut self, y: usize, left: usize, source: &[[u8; 4]], opacity: u8) {
        let columns = left..left + source.len();
        if opacity == u8::MAX && is_opaque(source) {
            copy_row(&mut self.row(y, columns.clone())[columns], source);
        } else {
            blend_row(&mut self.line_slice(y)[columns], source, opacity);
        }
    }

    fn owe_background(&mut self, y: usize, columns: Range<usize>) {
        // A row remembers only one run, so any before this is filled now.
        self.line_slice(y);
        self.unfilled[y] = columns;
    }
}

impl TargetPixelBuffer for Framebuffer {
    type TargetPixel = Pixel;

    fn line_slice(&mut self, line: usize) -> &mut [Pixel] {
        self.row(line, 0..0)
    }

    fn num_lines(&self) -> usize {
        self.size.height as usize
    }

    fn fill_background(&mut self, brush: &Brush, region: &PhysicalRegion) -> bool {
        let color = brush.color();
        self.background = Pixel::from_rgb(color.red(), color.green(), color.blue());
        for (at, size) in region.iter() {
            let (left, top) = (at.x as usize, at.y as usize);
            for y in top..top + size.height as usize {
                self.owe_background(y, left..left + size.width as usize);
            }
        }
        true
    }

    fn draw_texture(&mut self, texture: &DrawTextureArgs, clip: &PhysicalRegion) -> bool {
        let source = texture.source();
        let (width, height) = (source.width as usize, source.height as usize);
        if (width, height) != (texture.dst_width, texture.dst_height) || texture.tiling.is_some() {
            return false;
        }
        let letter_ink = match (source.pixel_format, texture.colorize) {
            (TexturePixelFormat::RgbaPremultiplied, None) => None,
            (TexturePixelFormat::AlphaMap, Some(color)) => {
                Some(Pixel::from_rgb(color.red(), color.green(), color.blue()).faded(texture.alpha))
            }
            _ => return false,
        };
        let shared = |start: i32, length: u32, image_start: isize, image_length: usize| {
            let end = (start as isize + length as isize).min(image_start + image_length as isize);
            (start as isize).max(image_start)..end
        };
        // These rectangles never overlap, so nothing is blended twice.
        for (at, size) in clip.iter() {
            let columns = shared(at.x, size.width, texture.dst_x, width);
            if columns.is_empty() {
                continue;
            }
            let (left, skipped) = (columns.start as usize, (columns.start - texture.dst_x) as usize);
            let shown = skipped..skipped + columns.len();
            for y in shared(at.y, size.height, texture.dst_y, height) {
                let row = &source.data[(y - texture.dst_y) as usize * source.byte_stride..];
                match letter_ink {
                    Some(ink) => ink_row(&mut self.line_slice(y as usize)[left..], &row[shown.clone()], ink),
                    None => self.lay_row(y as usize, left, &row.as_chunks().0[shown.clone()], texture.alpha),
                }
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gray_frame(width: u32, height: u32) -> Framebuffer {
        Framebuffer { background: Pixel::from_rgb(9, 9, 9), ..Framebuffer::new(PixelSize { width, height }) }
    }

    fn grays(frame: &Framebuffer) -> Vec<u8> {
        frame.pixels.iter().map(|pixel| pixel.rgb()[0]).collect()
    }

    #[test]
    fn fading_divides_exactly_in_every_channel() {
        for (level, share) in (0..=255u8).flat_map(|level| (0..=255u8).map(move |share| (level, share))) {
            let channels = [level, !level, level / 2, 255];
            let expected = channels.map(|it| (u32::from(it) * u32::from(share) / 255) as u8);
            assert_eq!(Pixel::of(channels).faded(share), Pixel::of(expected));
        }
    }

    #[test]
    fn clear_opaque_and_mixed_runs_all_blend_alike() {
        const BELOW: [u8; 3] = [100, 200, 50];
        let (clear, opaque, fifth) = ([0; 4], [10, 20, 30, 255], [50, 0, 25, 51]);
        let source = [&[clear; RUN][..], &[opaque; RUN], &[fifth, clear, opaque].repeat(7)].concat();
        // A fifth leaves 204/255 of what is below. At an opacity of 51, `fifth` is [10, 0, 5, 10].
        for (opacity, on_opaque, on_fifth) in
            [(255, [10, 20, 30], [130, 160, 65]), (51, [82, 164, 46], [106, 192, 53]), (0, BELOW, BELOW)]
        {
            let mut row = vec![Pixel::from_rgb(BELOW[0], BELOW[1], BELOW[2]); source.len()];
            blend_row(&mut row, &source, opacity);
            for (pixel, above) in row.iter().zip(&source) {
                let expected = [(clear, BELOW), (opaque, on_opaque), (fifth, on_fifth)];
                assert!(expected.contains(&(*above, pixel.rgb())), "{above:?} at {opacity}: {pixel:?}");
            }
        }
    }

    #[test]
    fn a_letter_is_inked_by_how_much_of_each_pixel_it_covers() {
        let mut row = [Pixel::from_rgb(100, 200, 50); 4];
        ink_row(&mut row, &[0, 51, 255], Pixel::from_rgb(250, 0, 125));
        assert_eq!(row.map(Pixel::rgb), [[100, 200, 50], [130, 160, 65], [250, 0, 125], [100, 200, 50]]);
    }

    #[test]
    fn a_row_that_is_opaque_only_at_its_ends_is_not_copied() {
        let mut frame = gray_frame(3, 1);
        frame.owe_background(0, 0..3);
        frame.lay_row(0, 0, &[[1, 1, 1, 255], [0; 4], [4, 4, 4, 255]], 255);
        assert_eq!(grays(&frame), [1, 9, 4]);
    }

    #[test]
    fn the_background_shows_wherever_it_is_owed_and_not_covered() {
        let (mut frame, two) = (gray_frame(6, 4), [[2, 2, 2, 255]; 2]);
        for (y, columns) in [(0, 1..5), (1, 3..6), (2, 0..1), (2, 4..5), (3, 0..2)] {
            frame.owe_background(y, columns);
        }
        frame.lay_row(0, 2, &two, 255);
        frame.lay_row(1, 0, &two, 255);
        frame.lay_row(3, 1, &two, 255);
        frame.finish();
        let expected = [[0, 9, 2, 2, 9, 0], [2, 2, 0, 9, 9, 9], [9, 0, 0, 0, 9, 0], [9, 2, 2, 0, 0, 0]];
        assert_eq!(grays(&frame), expected.as_flattened());
    }

    #[test]
    fn displays_get_blue_in_the_low_byte() {
        assert_eq!(Pixel::from_rgb(0x12, 0x34, 0x56).xrgb(), 0x0012_3456);
    }
}

//! The turn between picture and panel, both ways: pixels going out and touches coming in.

use super::Region;
use crate::config::Rotation;

/// Pixels are converted this many at a time, and a sideways picture in squares of this side, so that
/// the columns being read stay in the processor's first cache.
const RUN: usize = 64;

/// Where a place on the panel is in the picture. Both go from 0 to 1 across and down.
pub fn touch_in_picture(rotation: Rotation, (x, y): (f64, f64)) -> (f64, f64) {
    match rotation {
        Rotation::Deg0 => (x, y),
        Rotation::Deg90 => (y, 1.0 - x),
        Rotation::Deg180 => (1.0 - x, 1.0 - y),
        Rotation::Deg270 => (1.0 - y, x),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Orientation {
    panel: (u32, u32),
    pub rotation: Rotation,
}

impl Orientation {
    pub fn new(panel: (u32, u32), rotation: Rotation) -> Self {
        Self { panel, rotation }
    }

    pub fn picture_size(self) -> (u32, u32) {
        if self.is_sideways() { (self.panel.1, self.panel.0) } else { self.panel }
    }

    fn is_sideways(self) -> bool {
        matches!(self.rotation, Rotation::Deg90 | Rotation::Deg270)
    }

    fn on_panel(self, region: Region) -> Region {
        let (picture_width, picture_height) = self.picture_size();
        let (from_right, from_bottom) = (picture_width - region.right(), picture_height - region.bottom());
        let Region { x, y, width, height } = region;
        match self.rotation {
            Rotation::Deg0 => region,
            Rotation::Deg90 => Region { x: from_bottom, y: x, width: height, height: width },
            Rotation::Deg180 => Region { x: from_right, y: from_bottom, width, height },
            Rotation::Deg270 => Region { x: y, y: from_right, width: height, height: width },
        }
    }

    /// The index in the picture of the panel's first pixel, and its change for a step across the
    /// panel and for a step down.
    fn walk(self) -> (isize, isize, isize) {
        let (width, height) = self.picture_size();
        let (width, height) = (width as isize, height as isize);
        match self.rotation {
            Rotation::Deg0 => (0, 1, width),
            Rotation::Deg90 => ((height - 1) * width, -width, 1),
            Rotation::Deg180 => (height * width - 1, -1, -width),
            Rotation::Deg270 => (width - 1, width, -1),
        }
    }

    /// Copies a region, which must lie inside the picture, to an XRGB8888 buffer whose rows are
    /// `pitch` bytes apart. Display memory is uncached, so it is written in runs and never read.
    pub fn copy<P: Copy>(
        self,
        picture: &[P],
        xrgb: impl Fn(P) -> u32,
        region: Region,
        buffer: &mut [u8],
        pitch: usize,
    ) {
        let (origin, across, down) = self.walk();
        let target = self.on_panel(region);
        let (right, bottom) = (target.right() as usize, target.bottom() as usize);
        let band = if self.is_sideways() { RUN } else { 1 };
        let mut converted = [[0; 4]; RUN];
        for top in (target.y as usize..bottom).step_by(band) {
            for left in (target.x as usize..right).step_by(RUN) {
                let run = &mut converted[..RUN.min(right - left)];
                for row in top..bottom.min(top + band) {
                    let mut source = origin + left as isize * across + row as isize * down;
                    for pixel in run.iter_mut() {
                        *pixel = (xrgb(picture[source as usize]) | 0xFF00_0000).to_le_bytes();
                        source += across;
                    }
                    let bytes = run.as_flattened();
                    buffer[row * pitch + left * 4..][..bytes.len()].copy_from_slice(bytes);
                }
            }
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::panel::TouchEvent;
    use crate::panel::fingers::{Decoder, Input};

    pub const ROTATIONS: [Rotation; 4] =
        [Rotation::Deg0, Rotation::Deg90, Rotation::Deg180, Rotation::Deg270];

    /// On a 720 × 1280 panel, `pixel` of the picture shows at `spot`, and a finger there touches it.
    #[track_caller]
    fn check(rotation: Rotation, size: (u32, u32), pixel: (u32, u32), spot: (usize, usize)) {
        const PITCH: usize = 2944;
        let orientation = Orientation::new((720, 1280), rotation);
        assert_eq!(orientation.picture_size(), size);
        let mut picture = vec![0; 720 * 1280];
        picture[(pixel.1 * size.0 + pixel.0) as usize] = 0x0001_0203;
        for region in [Region::whole(size), Region { x: pixel.0, y: pixel.1, width: 1, height: 1 }] {
            let mut buffer = vec![0; PITCH * 1280];
            orientation.copy(&picture, |it| it, region, &mut buffer, PITCH);
            assert_eq!(buffer[spot.1 * PITCH + spot.0 * 4..][..3], [3, 2, 1]);
        }

        let mut decoder = Decoder::new(0, (0..=719, 0..=1279));
        for input in [Input::Tracking(1), Input::X(spot.0 as i32), Input::Y(spot.1 as i32)] {
            decoder.feed(input);
        }
        let [TouchEvent::Finger { at, .. }] = decoder.feed(Input::EndOfFrame)[..] else { panic!("no touch") };
        let at = touch_in_picture(rotation, at);
        assert_eq!(((at.0 * f64::from(size.0)) as u32, (at.1 * f64::from(size.1)) as u32), pixel);
    }

    #[test]
    fn upright_pixels_and_touches_agree() {
        for (x, y) in [(0, 0), (719, 0), (0, 1279), (719, 1279), (100, 30)] {
            check(Rotation::Deg0, (720, 1280), (x, y), (x as usize, y as usize));
        }
    }

    #[test]
    fn a_quarter_turn_puts_the_top_left_at_the_top_right() {
        check(Rotation::Deg90, (1280, 720), (0, 0), (719, 0));
        check(Rotation::Deg90, (1280, 720), (1279, 0), (719, 1279));
        check(Rotation::Deg90, (1280, 720), (0, 719), (0, 0));
        check(Rotation::Deg90, (1280, 720), (1279, 719), (0, 1279));
        check(Rotation::Deg90, (1280, 720), (100, 30), (689, 100));
    }

    #[test]
    fn a_half_turn_puts_the_top_left_at_the_bottom_right() {
        check(Rotation::Deg180, (720, 1280), (0, 0), (719, 1279));
        check(Rotation::Deg180, (720, 1280), (719, 0), (0, 1279));
        check(Rotation::Deg180, (720, 1280), (0, 1279), (719, 0));
        check(Rotation::Deg180, (720, 1280), (719, 1279), (0, 0));
        check(Rotation::Deg180, (720, 1280), (100, 30), (619, 1249));
    }

    #[test]
    fn three_quarters_put_the_top_left_at_the_bottom_left() {
        check(Rotation::Deg270, (1280, 720), (0, 0), (0, 1279));
        check(Rotation::Deg270, (1280, 720), (1279, 0), (0, 0));
        check(Rotation::Deg270, (1280, 720), (0, 719), (719, 1279));
        check(Rotation::Deg270, (1280, 720), (1279, 719), (719, 0));
        check(Rotation::Deg270, (1280, 720), (100, 30), (30, 1179));
    }
}

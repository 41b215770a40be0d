//! The board's picture, by the cheapest means. A pan slides the last one and draws what that uncovers. A
//! zoom in motion stretches earlier ones, and is drawn sharp over a few frames once it rests. So is the first
//! picture of a crowded board.

use std::time::Duration;

use kurbo::Size;
use slint::Image;

use super::camera::Camera;
use super::scene::Wiring;
use crate::draw::palette::BOARD;
use crate::draw::{Easel, Painter, Pixels, stretch};

/// How long a zoom must stand still, and how long the sharp picture then takes to replace the soft one.
const REST: Duration = Duration::from_millis(70);
const SHARPENING: Duration = Duration::from_millis(64);
/// More wires than this take too long to draw in one frame. Only the Sandbox has so many.
const CROWD: usize = 32;
/// A first picture that comes later than this, as after a script's wait, is drawn whole.
const PROMPT: Duration = Duration::from_millis(100);

struct Picture {
    view: Camera,
    pixels: Pixels,
}

pub struct Still {
    scale: f64,
    easel: Easel,
    wiring: Wiring,
    shown: Option<(Camera, Image)>,
    /// Of `wiring`: the whole board, and the last closer view that was sharp.
    whole: Option<Picture>,
    close: Option<Picture>,
    /// When the picture was last stretched, until it is all sharp again.
    soft_since: Option<Duration>,
    /// A change of brightness has yet to be drawn.
    is_behind: bool,
    /// When the screen came up without the board.
    pub opened_at: Option<Duration>,
}

impl Still {
    pub fn new(scale: f64) -> Self {
        let (easel, wiring) = Default::default();
        Self {
            scale,
            easel,
            wiring,
            shown: None,
            whole: None,
            close: None,
            soft_since: None,
            is_behind: false,
            opened_at: None,
        }
    }

    pub fn is_unfinished(&self) -> bool {
        self.soft_since.is_some() || self.is_behind
    }

    /// What it was a picture of has changed.
    pub fn forget(&mut self) {
        *self = Self {
            easel: std::mem::take(&mut self.easel),
            opened_at: self.opened_at,
            ..Self::new(self.scale)
        };
    }

    pub fn last(&self) -> Option<Image> {
        Some(self.shown.as_ref()?.1.clone())
    }

    /// The sharp picture is kept to stretch from, so the easel needs fresh memory in its place.
    pub fn expect_stretching(&mut self) {
        self.easel.take_own_pixels();
    }

    /// `is_zooming` says that more views are likely to follow this one.
    pub fn show(
        &mut self,
        (wiring, view): (&Wiring, Camera),
        is_zooming: bool,
        now: Duration,
        paint: impl FnOnce(&Wiring) -> Painter,
    ) -> Image {
        // A flickering lamp holds steady while the picture is soft.
        let only_flickers = self.wiring.is_same_but_for_brightness(wiring);
        self.is_behind = only_flickers && (is_zooming || self.soft_since.is_some()) && *wiring != self.wiring;
        if *wiring != self.wiring && !self.is_behind {
            self.wiring.clone_from(wiring);
            self.shown = None;
            self.close = None;
            self.whole.take_if(|_| !only_flickers);
        }
        let before = self.shown.take();
        let resting = self.soft_since.map(|since| now.saturating_sub(since));
        let image = match (before, resting) {
            (Some((same, image)), _) if same == view && resting.is_none_or(|time| time <= REST) => image,
            (Some((same, _)), Some(time)) if same == view => {
                let share = (time - REST).div_duration_f64(SHARPENING);
                let image = paint(&self.wiring).sharpen_on(&mut self.easel, share);
                if share < 1.0 { image } else { self.keep(view, image) }
            }
            (Some((other, _)), None) if other.zoom == view.zoom => {
                let slide =
                    view.to_pixels(self.scale).translation() - other.to_pixels(self.scale).translation();
                let image =
                    paint(&self.wiring).slide_on(&mut self.easel, [slide.x as isize, slide.y as isize]);
                self.keep(view, image)
            }
            _ if (is_zooming || resting.is_some_and(|time| time <= REST)) && self.can_stretch(view) => {
                self.stretched(view, now)
            }
            _ if self.starts_in_bands(now) => {
                self.soft_since = Some(now.saturating_sub(REST));
                paint(&self.wiring).ground_on(&mut self.easel, BOARD)
            }
            _ => {
                let image = paint(&self.wiring).finish_on(&mut self.easel);
                self.keep(view, image)
            }
        };
        self.shown.insert((view, image)).1.clone()
    }

    fn starts_in_bands(&self, now: Duration) -> bool {
        let is_prompt = self.opened_at.is_some_and(|since| now < since + PROMPT);
        is_prompt && self.easel.is_blank() && self.wiring.wires.len() > CROWD
    }

    fn keep(&mut self, view: Camera, image: Image) -> Image {
        let picture = image.to_rgba8_premultiplied().map(|pixels| Picture { view, pixels });
        self.close = None;
        self.soft_since = None;
        *if view.is_zoomed_in() { &mut self.close } else { &mut self.whole } = picture;
        image
    }

    fn close_holds(&self, view: Camera) -> bool {
        self.close.as_ref().is_some_and(|close| close.view.visible().contains_rect(view.visible()))
    }

    fn can_stretch(&self, view: Camera) -> bool {
        self.whole.is_some() || self.close_holds(view)
    }

    fn stretched(&mut self, view: Camera, now: Duration) -> Image {
        self.soft_since = Some(now);
        // A close view is used only while it is enough, so that the picture has no seam.
        let source = if self.close_holds(view) { &self.close } else { &self.whole };
        let Some(Picture { view: from, pixels }) = source else { return Image::default() };
        let size = [pixels.width(), pixels.height()];
        let moved = view.to_pixels(self.scale) * from.to_pixels(self.scale).inverse();
        let frame = Size::new(size[0].into(), size[1].into()).to_rect();
        // Rounding to pixels must not leave an edge bare.
        let area = moved.transform_rect_bbox(frame).union(frame);
        self.easel.stand_in(size, |target| stretch(pixels, area, target))
    }
}

#[cfg(test)]
mod tests {
    use content::WireColor;
    use kurbo::{Affine, Rect};

    use super::super::WireLook;
    use super::*;
    use crate::draw::palette::rgb;

    /// How many of the rows of a white board are white, in each frame until it is finished.
    fn rows_drawn(wires: usize, opened_at_ms: u64) -> Vec<usize> {
        let size = Size::new(8.0, 64.0);
        let (from, to) = ("a.hot".parse().unwrap(), "b.hot".parse().unwrap());
        let wire = WireLook { from, to, color: WireColor::Black, thin_awg: None, figure: None };
        let wiring = Wiring { wires: vec![wire; wires], ..Wiring::default() };
        let (view, mut still, mut rows) =
            (Camera::fitting(size.to_rect(), size), Still::new(1.0), Vec::new());
        still.opened_at = Some(Duration::from_millis(opened_at_ms));
        while rows.is_empty() || still.is_unfinished() {
            let now = Duration::from_millis(1000 + 16 * rows.len() as u64);
            let image = still.show((&wiring, view), false, now, |_| {
                let mut painter = Painter::new([8, 64], Affine::IDENTITY);
                painter.fill(&Rect::new(0.0, 0.0, 8.0, 64.0), rgb(0xFFFFFF));
                painter
            });
            let pixels = image.to_rgba8_premultiplied().unwrap();
            rows.push(pixels.as_slice().iter().filter(|pixel| pixel.r == 255).count() / 8);
        }
        rows
    }

    #[test]
    fn only_a_crowded_board_is_first_drawn_in_bands() {
        assert_eq!(rows_drawn(32, 984), [64]);
        assert_eq!(rows_drawn(33, 984), [0, 16, 32, 48, 64]);
        assert_eq!(rows_drawn(33, 900), [64]);
    }
}

//! How one of Slint's texts comes out on the screen: its place, whether it fits, and its contrast.

use std::collections::HashSet;

use i_slint_core::items::{
    Clip, ComplexText, ItemRc, TextHorizontalAlignment, TextVerticalAlignment, TextWrap,
};
use i_slint_core::lengths::LogicalLength;
use i_slint_core::window::WindowInner;
use kurbo::{Point, Rect, Size};

use crate::fitting::Face;
use crate::framebuffer::Pixel;

const WIDEST_SPACE: f64 = 7.0;
/// The most that kerning takes off the width that [`Face`] gives a word.
const KERNING: f64 = 0.96;

type Rgb = [u8; 3];

#[derive(Clone, Debug, PartialEq)]
pub struct Lettering {
    /// As it is typeset.
    pub text: String,
    /// In logical pixels, the space that its letters take.
    pub area: Rect,
    pub size: f64,
    /// It needs more room than it has, and has no key to turn its pages.
    pub clipped: bool,
    /// It is too narrow for one of its words.
    pub splits_a_word: bool,
    pub color: Rgb,
}

impl Lettering {
    /// None unless `node` is a text that can be seen. `room` is the area of `parent`.
    pub(crate) fn of(window: &WindowInner, node: &ItemRc, parent: &ItemRc, room: Rect) -> Option<Self> {
        let item = node.downcast::<ComplexText>()?;
        let text = item.as_pin_ref();
        let (words, color) = (text.text(), text.color().color());
        if words.is_empty() || color.alpha() == 0 {
            return None;
        }
        let limit = (text.wrap() != TextWrap::NoWrap).then(|| LogicalLength::new(room.width() as f32));
        let size = window.window_adapter().renderer().text_size(text, node, limit, text.wrap());
        // The space that a line wraps at is counted, though it hangs unseen past the edge.
        let hangs = limit.is_some() && f64::from(size.width) - room.width() < WIDEST_SPACE;
        let width = if hangs { room.width().min(size.width.into()) } else { size.width.into() };
        let is_one_page = parent.downcast::<Clip>().is_some();
        let needed = Size::new(width, if is_one_page { room.height() } else { size.height.into() });
        let spare = room.size() - needed;
        let x = match text.horizontal_alignment() {
            TextHorizontalAlignment::Center => spare.width / 2.0,
            TextHorizontalAlignment::Right => spare.width,
            _ => 0.0,
        };
        let y = match text.vertical_alignment() {
            TextVerticalAlignment::Center => spare.height / 2.0,
            TextVerticalAlignment::Bottom => spare.height,
            _ => 0.0,
        };
        let size = f64::from(text.font_size().get());
        let face = Face::new(size, text.font_weight() as u16);
        Some(Self {
            area: Rect::from_origin_size(Point::new(room.x0 + x, room.y0 + y), needed),
            size,
            clipped: spare.min_side() < -1.0,
            splits_a_word: limit.is_some() && face.widest_word(&words) * KERNING > room.width(),
            color: [color.red(), color.green(), color.blue()],
            text: words.into(),
        })
    }

    /// WCAG's ratio against the worst of what lies behind it in `frame`, which is `width` pixels wide.
    pub(crate) fn contrast(&self, frame: &[Pixel], width: usize, scale: f64) -> f64 {
        let height = frame.len() / width;
        // A line has room above and below its letters, where a border may pass.
        let area = self.area.inflate(0.0, -0.25 * self.size).scale_from_origin(scale);
        let inside =
            |from: f64, to: f64, end: usize| (from.ceil() as usize).max(1)..(to as usize).min(end - 1);
        let at = |x: usize, y: usize| frame[y * width + x].rgb();
        let mut colors = HashSet::new();
        let mut worst = f64::INFINITY;
        for y in inside(area.y0, area.y1, height) {
            for x in inside(area.x0, area.x1, width) {
                let here = at(x, y);
                colors.insert(here);
                // A letter's soft edge is never the same as all of its neighbors.
                let around = [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)];
                let is_flat = around.into_iter().all(|other| is_near(here, other));
                if is_flat && !is_near(here, self.color) {
                    worst = worst.min(contrast(self.color, here));
                }
            }
        }
        if worst.is_finite() {
            return worst;
        }
        // Nothing else is flat, so the text may be lost on a ground of its own color.
        colors.into_iter().map(|other| contrast(self.color, other)).fold(1.0, f64::max)
    }
}

fn is_near(one: Rgb, other: Rgb) -> bool {
    one.into_iter().zip(other).all(|(one, other)| one.abs_diff(other) <= 2)
}

fn contrast(one: Rgb, other: Rgb) -> f64 {
    let [one, other] = [one, other].map(|color| luminance(color) + 0.05);
    one.max(other) / one.min(other)
}

fn luminance(color: Rgb) -> f64 {
    let [red, green, blue] = color.map(|channel| {
        let share = f64::from(channel) / 255.0;
        if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) }
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[cfg(test)]
mod tests {
    use super::contrast;

    /// Black on white is WCAG's greatest ratio, and #595959 is the lightest gray that reaches 7:1 on white.
    #[test]
    fn contrast_follows_wcag() {
        assert!((contrast([0; 3], [255; 3]) - 21.0).abs() < 1e-9);
        assert!(contrast([0x59; 3], [255; 3]) >= 7.0 && contrast([0x5a; 3], [255; 3]) < 7.0);
    }
}

//! Puts words on a picture, as large text and high contrast ask.

use kurbo::{Affine, Point, Rect, Size};

use super::palette::Color;
use super::{Painter, font, proof, style};
use crate::text_size::LARGE;

/// A translation that is wider than its room is narrowed, to this share of its width at the least.
const NARROWEST: f64 = 0.74;
/// WCAG's ratio for enhanced contrast.
const HIGH_CONTRAST: f32 = 7.0;
/// Of the stroke around each letter, in ems.
const HALO: f64 = 0.28;
/// Between the lines of a name plate, in ems.
const LEADING: f64 = 1.08;

/// The share of its width at which `text` is drawn to fit `room`.
fn narrowing(text: &str, size: f64, room: f64) -> f64 {
    (room / font::width(text, size)).clamp(NARROWEST, 1.0)
}

/// How wide [`Painter::text_within`] draws it.
pub fn width_within(text: &str, size: f64, room: f64) -> f64 {
    font::width(text, size) * narrowing(text, size, room)
}

/// The ink and the halo of lettering in high contrast. A color is kept if it is light or dark enough.
fn contrasting(color: Color) -> (Color, Color) {
    let ink = color.with_alpha(1.0);
    let luminance = ink.discard_alpha().relative_luminance();
    let (on_black, on_white) = ((luminance + 0.05) / 0.05, 1.05 / (luminance + 0.05));
    match (on_black > on_white, on_black.max(on_white) >= HIGH_CONTRAST) {
        (true, true) => (ink, Color::BLACK),
        (true, false) => (Color::WHITE, Color::BLACK),
        (false, true) => (ink, Color::WHITE),
        (false, false) => (Color::BLACK, Color::WHITE),
    }
}

impl Painter {
    pub fn text(&mut self, text: &str, center: impl Into<Point>, size: f64, color: Color) {
        self.letter(text, center.into(), size, 1.0, color);
    }

    /// Narrowed, if it is wider than `room`.
    pub fn text_within(&mut self, text: &str, center: impl Into<Point>, size: f64, room: f64, color: Color) {
        self.letter(text, center.into(), size, narrowing(text, size, room), color);
    }

    /// The size on the screen, in logical pixels, of lettering that is drawn at `size`.
    pub fn size_on_screen(&self, size: f64) -> f64 {
        size * self.transform.determinant().abs().sqrt() / style::display_scale()
    }

    /// Says how small this picture's ordinary lettering gets, as it would be drawn here.
    pub fn set_least_size(&mut self, size: f64) {
        self.least_lettering = size * self.transform.determinant().abs().sqrt();
    }

    /// That size, as it would be drawn here.
    pub fn least_size(&self) -> f64 {
        self.least_lettering / self.transform.determinant().abs().sqrt()
    }

    fn letter(&mut self, text: &str, center: Point, size: f64, narrowing: f64, color: Color) {
        if text.is_empty() {
            return;
        }
        let (look, on_screen) = (style::look(), self.size_on_screen(size));
        let is_drawn = !look.large_text || on_screen >= LARGE - 0.01;
        let extent =
            |height: f64| Rect::from_center_size(center, (font::width(text, size) * narrowing, height));
        if let Some(lines) = &mut self.lines {
            let to_screen = Affine::scale(style::display_scale().recip()) * self.transform;
            let area = to_screen.transform_rect_bbox(extent(font::CAP_HEIGHT * size));
            lines.push(proof::Line { text: text.to_owned(), area, size: on_screen, is_drawn });
        }
        if !is_drawn {
            // A bar shows that the magnifier has something to read here.
            return self.fill(&extent(size / 4.0).to_rounded_rect(size / 8.0), color.multiply_alpha(0.55));
        }
        let mut letters = font::outline(text, center, size);
        if narrowing < 1.0 {
            letters.apply_affine(Affine::new([narrowing, 0.0, 0.0, 1.0, center.x * (1.0 - narrowing), 0.0]));
        }
        let mut ink = color;
        if look.high_contrast {
            let halo;
            (ink, halo) = contrasting(color);
            self.stroke(&letters, halo, HALO * size);
        }
        self.mark(letters, super::Ink::Fill(ink));
    }
}

/// A name on a rounded plate. One that is too wide for its room is narrowed, and failing that broken in two.
pub struct Plate {
    lines: Vec<String>,
    size: f64,
    room: f64,
}

impl Plate {
    const PADDING: Size = Size::new(16.0, 7.0);

    pub fn new(text: &str, size: f64) -> Self {
        Self::within(text, size, f64::INFINITY)
    }

    /// `room` is for its letters.
    pub fn within(text: &str, size: f64, room: f64) -> Self {
        let widest = |lines: &[&str; 2]| font::width(lines[0], size).max(font::width(lines[1], size));
        let breaks = text.match_indices(' ').map(|(at, _)| [&text[..at], &text[at + 1..]]);
        let mut lines = vec![text.to_owned()];
        if font::width(text, size) * 0.85 > room
            && let Some(halves) = breaks.min_by(|a, b| widest(a).total_cmp(&widest(b)))
        {
            lines = halves.map(String::from).into();
        }
        Self { lines, size, room }
    }

    pub fn extent(&self) -> Size {
        let widths = self.lines.iter().map(|line| width_within(line, self.size, self.room));
        Size::new(widths.fold(0.0, f64::max), LEADING * self.size * self.lines.len() as f64) + Self::PADDING
    }

    pub fn paint(&self, painter: &mut Painter, center: Point, fill: Color, ink: Color) {
        painter.slab(center.into(), self.extent().into(), 10.5, fill);
        self.paint_words(painter, center, ink);
    }

    pub fn paint_words(&self, painter: &mut Painter, center: Point, ink: Color) {
        for (index, line) in self.lines.iter().enumerate() {
            let down = LEADING * self.size * (index as f64 - (self.lines.len() - 1) as f64 / 2.0);
            painter.text_within(line, center + (0.0, down), self.size, self.room, ink);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::palette::rgb;
    use crate::draw::style::Look;

    /// As WCAG defines it.
    fn luminance(pixel: &slint::Rgba8Pixel) -> f64 {
        let linear = |level: u8| match f64::from(level) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(pixel.r) + 0.7152 * linear(pixel.g) + 0.0722 * linear(pixel.b)
    }

    /// A row of pixels across the stem of a letter, on paper of the letter's own color.
    fn across_a_stem(color: Color, size: f64) -> Vec<slint::Rgba8Pixel> {
        let mut painter = Painter::new([21, 1], Affine::IDENTITY);
        painter.fill(&Rect::new(0.0, 0.0, 21.0, 1.0), color);
        painter.text("I", (10.5, 0.5), size, color);
        painter.finish().to_rgba8().unwrap().as_slice().to_vec()
    }

    #[test]
    fn in_high_contrast_any_ink_has_seven_to_one_against_what_is_next_to_it() {
        style::set_look(Look { high_contrast: true, ..Look::default() });
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..300 {
            let hex = random.u32(..1 << 24);
            let row = across_a_stem(rgb(hex), 24.0);
            // The stem is under four pixels wide, so the third pixel from its middle is clear of it.
            let (ink, beside) = (luminance(&row[10]) + 0.05, luminance(&row[13]) + 0.05);
            assert!((ink / beside).max(beside / ink) >= 7.0, "{hex:06x}");
        }
    }

    #[test]
    fn large_text_draws_lettering_only_once_it_is_18_pixels_on_the_screen() {
        style::set_look(Look { large_text: true, ..Look::default() });
        style::set_display_scale(1.5);
        proof::start(proof::Pictures::LeftBlank);
        for (size, scale) in [(17.0, 1.5), (18.0, 1.5), (12.0, 2.2), (12.0, 2.25)] {
            let mut painter = Painter::new([99, 99], Affine::scale(scale));
            painter.text("HOT", (20.0, 20.0), size, Color::BLACK);
            painter.finish();
        }
        let drawn = Vec::from_iter(proof::take().iter().map(|it| it.lines[0].is_drawn));
        assert_eq!(drawn, [false, true, false, true]);
    }
}

//! Lettering for the canvases: Inter's bold outlines, on one line.

use std::cell::RefCell;
use std::collections::HashMap;

use kurbo::{Affine, BezPath, Point};
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, MetadataProvider};

use crate::typeset::{Position, positioned};

const WEIGHT: f32 = 680.0;
pub const CAP_HEIGHT: f64 = 0.727;
/// Larger than the font's own, because a drawing's sixteenths must be read at arm's length.
const FRACTION_DIGITS: f64 = 0.78;
/// How far a fraction's digits stand out above and below the capitals, in ems.
const FRACTION_SPREAD: f64 = 0.08;

/// In ems.
#[derive(Default)]
struct Glyph {
    outline: BezPath,
    advance: f64,
}

thread_local! {
    static GLYPHS: RefCell<HashMap<char, Glyph>> = RefCell::default();
}

fn font() -> Option<FontRef<'static>> {
    FontRef::new(damascene_fonts_inter::INTER_VARIABLE).ok()
}

pub fn has_glyph(character: char) -> bool {
    font().is_some_and(|font| font.charmap().map(character).is_some())
}

fn load(character: char) -> Option<Glyph> {
    const DRAWN_AT: f32 = 1000.0;
    let font = font()?;
    let id = font.charmap().map(character).unwrap_or_default();
    let (size, location) = (Size::new(DRAWN_AT), font.axes().location([("wght", WEIGHT)]));
    let mut pen = Pen(BezPath::new());
    font.outline_glyphs().get(id)?.draw(DrawSettings::unhinted(size, &location), &mut pen).ok()?;
    let em = 1.0 / f64::from(DRAWN_AT);
    let advance = f64::from(font.glyph_metrics(size, &location).advance_width(id)?) * em;
    Some(Glyph { outline: Affine::scale_non_uniform(em, -em) * pen.0, advance })
}

/// Visits each glyph with its size and its height above the baseline, in ems.
fn each_glyph(text: &str, mut visit: impl FnMut(&Glyph, f64, f64)) {
    GLYPHS.with_borrow_mut(|glyphs| {
        for (character, position) in positioned(text) {
            let (size, rise) = match position {
                Position::Normal => (1.0, 0.0),
                Position::Numerator => {
                    (FRACTION_DIGITS, CAP_HEIGHT * (1.0 - FRACTION_DIGITS) + FRACTION_SPREAD)
                }
                Position::Denominator => (FRACTION_DIGITS, -FRACTION_SPREAD),
            };
            visit(glyphs.entry(character).or_insert_with(|| load(character).unwrap_or_default()), size, rise);
        }
    });
}

pub fn width(text: &str, size: f64) -> f64 {
    let mut ems = 0.0;
    each_glyph(text, |glyph, share, _| ems += glyph.advance * share);
    ems * size
}

/// `text` with its capitals centered on `center`.
pub fn outline(text: &str, center: Point, size: f64) -> BezPath {
    let (mut x, baseline) = (center.x - width(text, size) / 2.0, center.y + size * CAP_HEIGHT / 2.0);
    let mut line = BezPath::new();
    each_glyph(text, |glyph, share, rise| {
        let place = Affine::translate((x, baseline - rise * size)) * Affine::scale(size * share);
        line.extend(glyph.outline.iter().map(|element| place * element));
        x += glyph.advance * size * share;
    });
    line
}

struct Pen(BezPath);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.0.quad_to((control_x, control_y), (x, y));
    }

    fn curve_to(&mut self, first_x: f32, first_y: f32, second_x: f32, second_y: f32, x: f32, y: f32) {
        self.0.curve_to((first_x, first_y), (second_x, second_y), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}

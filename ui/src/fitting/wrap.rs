//! Measures a text, and counts the lines that it takes, breaking it where Slint does.

use std::cell::RefCell;
use std::collections::HashMap;

use skrifa::instance::Size;
use skrifa::{FontRef, MetadataProvider};

use super::places::Place;
use crate::typeset::typeset;

thread_local! {
    /// In ems, by character and weight.
    static ADVANCES: RefCell<HashMap<(char, u16), f32>> = RefCell::default();
}

fn advance(character: char, weight: u16) -> Option<f32> {
    const MEASURED_AT: f32 = 1000.0;
    let font = FontRef::new(damascene_fonts_inter::INTER_VARIABLE).ok()?;
    let location = font.axes().location([("wght", f32::from(weight))]);
    let glyph = font.charmap().map(character).unwrap_or_default();
    Some(font.glyph_metrics(Size::new(MEASURED_AT), &location).advance_width(glyph)? / MEASURED_AT)
}

/// From one line to the next, in ems. `Theme.line` has the same.
const LINE_PITCH: f64 = 1.21;

/// A size and a weight of the screens' typeface. Lengths are in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    size: f64,
    weight: u16,
    letter_spacing: f64,
}

impl Face {
    pub fn new(size: impl Into<f64>, weight: u16) -> Self {
        Self { size: size.into(), weight, letter_spacing: 0.0 }
    }

    /// Kerning and the smaller digits of fractions are left out. They tighten a line, so this errs toward too long.
    pub fn width(self, text: &str) -> f64 {
        ADVANCES.with_borrow_mut(|known| {
            let weight = self.weight;
            let ems = |it| *known.entry((it, weight)).or_insert_with(|| advance(it, weight).unwrap_or(1.0));
            text.chars().map(ems).map(|ems| f64::from(ems) * self.size + self.letter_spacing).sum()
        })
    }

    pub fn line_height(self) -> f64 {
        self.size * LINE_PITCH
    }

    /// When wrapped to `width`. An empty text has none.
    pub fn height(self, text: &str, width: f64) -> f64 {
        if text.is_empty() { 0.0 } else { (self.lines(text, width) as f64 * self.line_height()).ceil() }
    }

    /// Any narrower, and a word would be split between lines.
    pub fn widest_word(self, text: &str) -> f64 {
        let text = typeset(text);
        text.split('\n').flat_map(words).map(|word| self.width(word.trim_end())).fold(0.0, f64::max)
    }

    fn lines(self, text: &str, width: f64) -> usize {
        let (mut lines, width) = (0, width.max(self.size));
        for paragraph in typeset(text).split('\n') {
            let mut filled = 0.0;
            lines += 1;
            for word in words(paragraph) {
                let inked = self.width(word.trim_end());
                if filled > 0.0 && filled + inked > width {
                    lines += 1;
                    filled = 0.0;
                }
                let splits = (inked / width).floor();
                lines += splits as usize;
                filled += self.width(word) - splits * width;
            }
        }
        lines
    }
}

/// Each ends where a line may: after spaces, or after a dash or slash that no digit follows.
fn words(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let may_break = |&(before, (_, after)): &(char, (usize, char))| {
            after != ' ' && (before == ' ' || ("-–—/".contains(before) && after.is_alphabetic()))
        };
        let end =
            rest.chars().zip(rest.char_indices().skip(1)).find(may_break).map_or(rest.len(), |it| it.1.0);
        let word;
        (word, rest) = rest.split_at(end);
        (!word.is_empty()).then_some(word)
    })
}

/// A word that is wider than the place fits in no number of lines.
pub fn lines(text: &str, place: &Place) -> usize {
    let text = if place.letter_spacing > 0.0 { text.to_uppercase() } else { text.to_owned() };
    let face = Face { letter_spacing: place.letter_spacing.into(), ..Face::new(place.size, place.weight) };
    let width = f64::from(place.width);
    if face.widest_word(&text) > width { usize::MAX } else { face.lines(&text, width) }
}

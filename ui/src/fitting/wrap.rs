//! Counts the lines that a text takes, breaking it where Slint does.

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

/// Kerning and the smaller digits of fractions are left out. They tighten a line, so this errs toward too long.
fn width(text: &str, place: &Place) -> f32 {
    ADVANCES.with_borrow_mut(|known| {
        let weight = place.weight;
        let ems = |it| *known.entry((it, weight)).or_insert_with(|| advance(it, weight).unwrap_or(1.0));
        text.chars().map(ems).map(|ems| ems * place.size + place.letter_spacing).sum()
    })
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
    let mut lines = 0;
    for paragraph in typeset(&text).split('\n') {
        let mut filled = 0.0;
        lines += 1;
        for word in words(paragraph) {
            let inked = width(word.trim_end(), place);
            if inked > place.width {
                return usize::MAX;
            }
            if filled + inked > place.width {
                (lines, filled) = (lines + 1, 0.0);
            }
            filled += width(word, place);
        }
    }
    lines
}

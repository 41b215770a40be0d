//! Every size of the text that Rust draws or lays out, in logical pixels. A name that `theme.slint` also has
//! is the same size there.

pub const TINY: f64 = 12.0;
pub const SMALL: f64 = 13.0;
/// Names a part of a picture.
pub const CALLOUT: f64 = 14.0;
pub const BODY: f64 = 15.0;
/// What a step of a mini-game asks for.
pub const PROMPT: f64 = 16.0;
pub const LEAD: f64 = 17.0;
/// A length written on a plank.
pub const STAMP: f64 = 18.0;
pub const QUESTION: f64 = 20.0;
pub const HEADING: f64 = 22.0;
/// The inches on a tape, close up.
pub const TAPE: f64 = 23.0;

/// The least that is drawn in large text.
pub const LARGE: f64 = 18.0;

pub fn is_large() -> bool {
    crate::draw::style::look().large_text
}

/// For lettering that has room to grow in large text. Any other needs the magnifier.
pub fn legible(size: f64) -> f64 {
    if is_large() { size.max(LARGE) } else { size }
}

//! How this thread letters its pictures. Like its language, it is set once and every painter follows it.

use std::cell::Cell;

/// How the student has asked to see things.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub large_text: bool,
    pub high_contrast: bool,
}

thread_local! {
    static LOOK: Cell<Look> = Cell::default();
    static DISPLAY_SCALE: Cell<f64> = const { Cell::new(1.0) };
}

/// All that the lettering of a picture depends on. A picture that is kept is drawn again when it changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Style {
    language: String,
    look: Look,
}

impl Style {
    pub fn in_force() -> Self {
        Self { language: words::language_tag(), look: look() }
    }
}

pub fn look() -> Look {
    LOOK.get()
}

pub fn set_look(look: Look) {
    LOOK.set(look);
}

/// Device pixels to a logical pixel. A magnified canvas is drawn at a larger scale than this.
pub fn display_scale() -> f64 {
    DISPLAY_SCALE.get()
}

pub fn set_display_scale(scale: f64) {
    DISPLAY_SCALE.set(scale);
}

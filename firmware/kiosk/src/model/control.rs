//! A button that a presenter lists, with the intent that pressing it sends.

use ui::screens::{Glyph, Key};

use super::intent::Intent;

#[derive(Clone)]
pub struct Control {
    pub key: Key,
    pub intent: Intent,
}

impl Control {
    pub fn new(id: impl AsRef<str>, label: impl ToString, intent: impl Into<Intent>) -> Self {
        let key =
            Key { id: id.as_ref().into(), label: label.to_string().into(), enabled: true, ..Key::default() };
        Self { key, intent: intent.into() }
    }

    pub fn glyph(mut self, glyph: Glyph) -> Self {
        self.key.glyph = glyph;
        self
    }

    /// Shows the glyph in place of the label.
    pub fn icon(mut self, glyph: Glyph) -> Self {
        self.key.icon_only = true;
        self.glyph(glyph)
    }

    pub fn primary(mut self, primary: bool) -> Self {
        self.key.primary = primary;
        self
    }

    pub fn selected(mut self, selected: bool) -> Self {
        self.key.selected = selected;
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.key.enabled = enabled;
        self
    }
}

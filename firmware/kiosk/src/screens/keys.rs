//! Buttons that a presenter lists. Each carries its intent, and Slint reports only which was pressed.

use slint::{ComponentHandle, ModelRc};
use ui::screens::{App, Glyph, Key, Keys};

use super::Context;
use crate::model::intent::{Intent, Outbox};

#[derive(Clone)]
pub struct Control {
    key: Key,
    intent: Intent,
}

impl Control {
    pub fn new(id: impl AsRef<str>, label: impl AsRef<str>, intent: impl Into<Intent>) -> Self {
        let key =
            Key { id: id.as_ref().into(), label: label.as_ref().into(), enabled: true, ..Key::default() };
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

pub fn connect(app: &App, outbox: &Outbox) {
    app.global::<Keys>().on_pressed(outbox.maps(|offer: i32| Intent::Pressed(offer as usize)));
}

/// Previous and next, for `pages` pages.
pub fn pager(page: usize, pages: usize) -> [Control; 2] {
    [
        Control::new("previous", "Previous", Intent::Turn(-1)).icon(Glyph::Back).enabled(page > 0),
        Control::new("next", "Next", Intent::Turn(1)).icon(Glyph::Next).enabled(page + 1 < pages),
    ]
}

impl Context<'_> {
    pub fn key(&mut self, Control { key, intent }: Control) -> Key {
        self.offers.push(intent);
        Key { offer: self.offers.len() as i32 - 1, ..key }
    }

    pub fn keys(
        &mut self,
        current: ModelRc<Key>,
        controls: impl IntoIterator<Item = Control>,
    ) -> ModelRc<Key> {
        ui::updated(current, controls.into_iter().map(|control| self.key(control)))
    }
}

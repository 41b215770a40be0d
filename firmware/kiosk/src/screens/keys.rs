//! Buttons that a presenter lists. Each carries its intent, and Slint reports only which was pressed.

use slint::ComponentHandle;
use ui::screens::{App, Glyph, Keys};
use words::finding;

use crate::model::control::Control;
use crate::model::intent::{Intent, Outbox};

pub fn connect(app: &App, outbox: &Outbox) {
    app.global::<Keys>().on_pressed(outbox.maps(|offer: i32| Intent::Pressed(offer as usize)));
}

/// Previous and next, for `pages` pages.
pub fn pager(page: usize, pages: usize) -> [Control; 2] {
    [
        Control::new("previous", finding!("key-previous"), Intent::Turn(-1))
            .icon(Glyph::Back)
            .enabled(page > 0),
        Control::new("next", finding!("key-next"), Intent::Turn(1))
            .icon(Glyph::Next)
            .enabled(page + 1 < pages),
    ]
}

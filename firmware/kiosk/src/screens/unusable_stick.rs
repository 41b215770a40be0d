//! Why a stick cannot be used, and what to do about it.

use board::stick::Unusable;
use ui::screens::{Glyph, Tone};
use words::finding;

use super::sheet::{Row, Sheet};
use super::{Context, Control};
use crate::model::intent::UpdateIntent;

pub fn sheet(context: &Context<'_>, why: Unusable) -> Sheet {
    let (cause, remedy) = match why {
        Unusable::Blank => (finding!("stick-blank"), finding!("stick-format-it")),
        Unusable::Encrypted => (finding!("stick-encrypted"), finding!("stick-format-it")),
        Unusable::MacOnly => (finding!("stick-mac-only"), finding!("stick-format-it")),
        Unusable::Foreign(format) => (finding!("stick-foreign", format), finding!("stick-format-it")),
        Unusable::Damaged => (finding!("stick-damaged"), finding!("stick-repair-it")),
    };
    Sheet {
        art: "help/stick".into(),
        lead: finding!("stick-unusable").to_string(),
        rows: vec![
            Row::new("", cause).marked(Glyph::Alert, Tone::Bad),
            Row::new("", remedy).marked(Glyph::Dash, Tone::Plain),
        ],
        row_height: 84.0,
        keys: vec![Control::new("done", finding!("key-done"), UpdateIntent::Dismiss).primary(true)],
        ..Sheet::new(finding!("stick-title"), &context.edition.kiosk)
    }
}

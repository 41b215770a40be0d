//! Reasons to doubt the marks, and how the record store is doing.

use records::Edit;
use ui::screens::{Glyph, Tone};

use super::{link, record_store, sheet};
use crate::model::intent::InstructorIntent;
use crate::model::lobby::Page;
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control};

pub fn row(context: &Context<'_>) -> Row {
    let row = |note| link("notices", "Notices", note, Glyph::Alert, Page::Notices);
    if context.roll.alerts().is_empty() {
        row("Records and record store")
    } else {
        Row { tone: Tone::Bad, ..row("Marks may be missing") }
    }
}

pub fn show(context: &Context<'_>) -> Sheet {
    let alerts = context.roll.alerts();
    let mut sheet =
        Sheet { row_height: 76.0, ..sheet("Notices", "Each goes with every export until you dismiss it") };
    sheet.rows =
        alerts.iter().map(|it| Row::new("", it.to_string()).marked(Glyph::Alert, Tone::Bad)).collect();
    if alerts.is_empty() {
        sheet.rows.push(
            Row::new("", "No record is known to be lost or unreadable.").marked(Glyph::Check, Tone::Good),
        );
    } else {
        let records = alerts.into_iter().flat_map(|alert| alert.records).collect();
        sheet.keys = vec![Control::new("dismiss", "Dismiss", InstructorIntent::Edit(Edit::Dismiss(records)))];
    }
    let details = record_store::sync_details(context).into_iter();
    sheet.rows.extend(details.map(|sentence| Row::new("", sentence).marked(Glyph::Dash, Tone::Plain)));
    sheet
}

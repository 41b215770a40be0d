//! Reasons to doubt the marks, and how the record store is doing.

use records::Edit;
use ui::screens::{Glyph, Tone};

use super::{link, record_store, sheet};
use crate::model::errand::KioskErrand;
use crate::model::intent::InstructorIntent;
use crate::model::lobby::Page;
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control};

pub fn row(context: &Context<'_>) -> Row {
    let row = |note| link("notices", "Notices", note, Glyph::Alert, Page::Notices);
    if !context.roll.alerts().is_empty() {
        Row { tone: Tone::Bad, ..row("Marks may be missing") }
    } else if context.installation.settings.unseen_notices().next().is_some() {
        Row { tone: Tone::Bad, ..row("A setup file changed this kiosk") }
    } else {
        row("")
    }
}

pub fn show(context: &Context<'_>) -> Sheet {
    let alerts = context.roll.alerts();
    let mut sheet = Sheet {
        row_height: 76.0,
        ..sheet("Notices", "Those about records go with every export until you dismiss them")
    };
    let (seen, unseen): (Vec<_>, Vec<_>) =
        context.installation.settings.notices.iter().partition(|it| it.is_seen);
    let texts = unseen.iter().map(|it| it.text.clone()).chain(alerts.iter().map(ToString::to_string));
    sheet.rows = texts.map(|text| Row::new("", text).marked(Glyph::Alert, Tone::Bad)).collect();
    if alerts.is_empty() {
        sheet.rows.push(
            Row::new("", "No record is known to be lost or unreadable.").marked(Glyph::Check, Tone::Good),
        );
    } else {
        let records = alerts.into_iter().flat_map(|alert| alert.records).collect();
        sheet.keys = vec![Control::new("dismiss", "Dismiss", InstructorIntent::Edit(Edit::Dismiss(records)))];
    }
    if !unseen.is_empty() {
        sheet.keys.push(Control::new("seen", "I Have Seen This", KioskErrand::MarkNoticesSeen));
    }
    let details =
        record_store::sync_details(context).into_iter().chain(seen.iter().map(|it| it.text.clone()));
    sheet.rows.extend(details.map(|sentence| Row::new("", sentence).marked(Glyph::Dash, Tone::Plain)));
    sheet
}

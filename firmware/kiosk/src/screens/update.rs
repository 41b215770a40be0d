//! A content update from a stick, and the About screen that says what is installed.

use ui::screens::{Glyph, Tone};

use super::sheet::{Row, Sheet};
use super::{Context, Control, Presenter, remark};
use crate::model::intent::{Intent, UpdateIntent};
use crate::packs::{self, Offer, Outcome, Status};

pub fn presenter(status: Status) -> Presenter<'static> {
    Presenter::sheet("update", |context| progress(context, status))
}

fn progress(context: &Context<'_>, status: Status) -> Sheet {
    let mut sheet =
        Sheet { art: "help/stick".into(), ..Sheet::new("Content update", &context.edition.kiosk) };
    let done = Control::new("done", "Done", UpdateIntent::Dismiss).primary(true);
    match status {
        Status::Idle => {}
        Status::Offered(offer) => describe_offer(&mut sheet, &offer),
        Status::Refused { file, cause } => {
            sheet.lead = "The pack on this stick cannot be installed. Nothing has changed.".into();
            sheet.rows = vec![Row::new(file, cause).marked(Glyph::Alert, Tone::Bad)];
            sheet.row_height = 150.0;
            sheet.keys = vec![done];
        }
        Status::Installing { percent } => {
            sheet.lead = format!("Installing, {percent}%.");
            sheet.gauge = Some(f32::from(percent) / 100.0);
            sheet.remark = Some(remark(Tone::Caution, "Leave the stick in."));
        }
        Status::Finished(Outcome { succeeded, message, stick }) => {
            let (glyph, tone) =
                if succeeded { (Glyph::Check, Tone::Good) } else { (Glyph::Alert, Tone::Bad) };
            sheet.lead =
                if succeeded { "Done. Everyone's progress is kept." } else { "That did not work." }.into();
            sheet.rows = vec![Row::new("", message).marked(glyph, tone)];
            sheet.remark = stick.map(|advice| remark(Tone::Plain, advice));
            sheet.row_height = 150.0;
            sheet.keys = vec![done];
        }
    }
    sheet
}

pub fn change_rows(offer: &Offer) -> Vec<Row> {
    let changes = &offer.changes;
    let kinds = [
        ("New", Glyph::Plus, &changes.added),
        ("Changed", Glyph::Replay, &changes.changed),
        ("Hidden", Glyph::Minus, &changes.hidden),
        ("Back", Glyph::Check, &changes.restored),
    ];
    let levels = kinds.into_iter().flat_map(|(kind, glyph, titles)| {
        titles.iter().map(move |title| Row::new(title, "").marked(glyph, Tone::Plain).valued(kind))
    });
    let pictures = (changes.pictures > 0).then(|| Row::new("Pictures changed", "").valued(changes.pictures));
    levels.chain(pictures).collect()
}

fn describe_offer(sheet: &mut Sheet, offer: &Offer) {
    let [new, old] = [Some(&offer.manifest), offer.installed.as_ref()].map(packs::describe);
    sheet.lead = format!("The stick has {new}. This kiosk has {old}.");
    sheet.rows = change_rows(offer);
    sheet.row_height = 38.0;
    let later = Control::new("later", "Later", UpdateIntent::Dismiss);
    if offer.standing == packs::Standing::Newer {
        sheet.keys = vec![later, Control::new("install", "Install", UpdateIntent::Install).primary(true)];
    } else {
        let advice =
            if offer.standing.needs_instructor() { " Only the instructor can install it." } else { "" };
        sheet.remark = Some(remark(Tone::Caution, format!("{}{advice}", offer.standing)));
        sheet.keys = vec![later.primary(true)];
    }
}

pub fn about(context: &Context<'_>) -> Sheet {
    let edition = context.edition;
    let named = |manifest| super::capitalized(packs::describe(manifest));
    let mut sheet = Sheet { back: Some(Intent::Back), ..Sheet::new("About", "Tradebench") };
    sheet.rows = vec![
        Row::new("Kiosk", "").valued(&edition.kiosk),
        Row::new("Program", "Free software under the GNU GPL, version 3. Made with Slint.")
            .valued(format!("Version {}", env!("CARGO_PKG_VERSION"))),
        Row::new("Content", "").valued(named(edition.installed.as_ref())),
    ];
    if edition.installed.is_some() {
        sheet.rows.push(Row::new("A rollback returns to", "").valued(named(edition.previous.as_ref())));
    }
    sheet
}

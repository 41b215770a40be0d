//! A content update from a stick, and the About screen that says what is installed.

use ui::screens::{Glyph, Tone};
use words::finding;

use super::sheet::{Row, Sheet};
use super::{Context, Control, Presenter, program_update, remark, unusable_stick};
use crate::model::intent::{Intent, UpdateIntent};
use crate::packs::{self, Offer, Outcome, Status};
use crate::programs;
use crate::words::for_staff;

pub fn presenter(status: Status) -> Presenter<'static> {
    let name = match status {
        Status::Program(_) => "program-update",
        Status::UnusableStick(_) => "unusable-stick",
        _ => "update",
    };
    Presenter::sheet(name, |context| progress(context, status))
}

fn progress(context: &Context<'_>, status: Status) -> Sheet {
    let mut sheet =
        Sheet { art: "help/stick".into(), ..Sheet::new(finding!("update-title"), &context.edition.kiosk) };
    let done = Control::new("done", finding!("key-done"), UpdateIntent::Dismiss).primary(true);
    match status {
        Status::Idle => {}
        Status::Program(status) => return program_update::sheet(context, status),
        Status::UnusableStick(why) => return unusable_stick::sheet(context, why),
        Status::Offered(offer) => describe_offer(&mut sheet, &offer),
        Status::Refused { file, cause } => {
            sheet.lead = finding!("update-refused").to_string();
            sheet.rows = vec![Row::new(file, for_staff(cause)).marked(Glyph::Alert, Tone::Bad)];
            sheet.row_height = 150.0;
            sheet.keys = vec![done];
        }
        Status::Installing { percent } => {
            sheet.lead = finding!("update-installing", percent).to_string();
            sheet.gauge = Some(f32::from(percent) / 100.0);
            sheet.remark = Some(remark(Tone::Caution, finding!("update-leave-stick")));
        }
        Status::Finished(Outcome { succeeded, message, stick }) => {
            let (glyph, tone) =
                if succeeded { (Glyph::Check, Tone::Good) } else { (Glyph::Alert, Tone::Bad) };
            sheet.lead = finding!("update-finished", succeeded).to_string();
            sheet.rows = vec![Row::new("", for_staff(message)).marked(glyph, tone)];
            sheet.remark = stick.map(|advice| remark(Tone::Plain, for_staff(advice)));
            sheet.row_height = 150.0;
            sheet.keys = vec![done];
        }
    }
    sheet
}

pub fn change_rows(offer: &Offer) -> Vec<Row> {
    let changes = &offer.changes;
    let kinds = [
        (finding!("update-added"), Glyph::Plus, &changes.added),
        (finding!("update-changed"), Glyph::Replay, &changes.changed),
        (finding!("update-hidden"), Glyph::Minus, &changes.hidden),
        (finding!("update-restored"), Glyph::Check, &changes.restored),
    ];
    let levels = kinds.into_iter().flat_map(|(kind, glyph, titles)| {
        titles
            .iter()
            .map(move |title| Row::new(words::translated(title), "").marked(glyph, Tone::Plain).valued(&kind))
    });
    let pictures =
        (changes.pictures > 0).then(|| Row::new(finding!("update-pictures"), "").valued(changes.pictures));
    levels.chain(pictures).collect()
}

fn describe_offer(sheet: &mut Sheet, offer: &Offer) {
    let [new, old] = [Some(&offer.manifest), offer.installed.as_ref()].map(packs::describe);
    sheet.lead = finding!("update-offer", new, old).to_string();
    sheet.rows = change_rows(offer);
    sheet.row_height = 38.0;
    let later = Control::new("later", finding!("update-later"), UpdateIntent::Dismiss);
    if offer.standing == packs::Standing::Newer {
        sheet.keys = vec![
            later,
            Control::new("install", finding!("update-install"), UpdateIntent::Install).primary(true),
        ];
    } else {
        let standing = finding!(
            "update-standing",
            standing = offer.standing.to_string(),
            needs_instructor = offer.standing.needs_instructor()
        );
        sheet.remark = Some(remark(Tone::Caution, standing));
        sheet.keys = vec![later.primary(true)];
    }
}

pub fn about(context: &Context<'_>) -> Sheet {
    let edition = context.edition;
    let named = |manifest| super::capitalized(packs::describe(manifest));
    let mut sheet = Sheet { back: Some(Intent::Back), ..Sheet::new(finding!("key-about"), "Tradebench") };
    sheet.rows = vec![
        Row::new(finding!("update-kiosk"), "").valued(&edition.kiosk),
        Row::new(finding!("update-program"), finding!("update-license"))
            .valued(finding!("update-version", version = programs::version().to_string())),
        Row::new(finding!("update-content"), "").valued(named(edition.installed.as_ref())),
    ];
    if edition.installed.is_some() {
        sheet.rows.push(Row::new(finding!("update-rollback"), "").valued(named(edition.previous.as_ref())));
    }
    sheet
}

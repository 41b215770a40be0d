//! The lab's other kiosks: when each was last heard from, and bringing this one into step by stick.

use records::{Edit, Heard};
use ui::screens::{Glyph, Tone};

use super::{date, sheet, sticks};
use crate::model::errand::Errand;
use crate::model::intent::{InstructorIntent, Intent};
use crate::model::lobby::{Lobby, Page};
use crate::screens::names::{legible, shortened};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, counted, remark};

const DAY_MS: u64 = 24 * 3600 * 1000;

fn days_silent(context: &Context<'_>, heard: &Heard) -> u64 {
    context.saves.now().unix_ms.saturating_sub(heard.time.unix_ms) / DAY_MS
}

pub fn rows(context: &Context<'_>) -> Vec<Row> {
    let row = |(heard, number): (Heard, usize)| {
        let (age, glyph, tone) = match days_silent(context, &heard) {
            0 => ("Within a day".to_owned(), Glyph::Check, Tone::Good),
            days => (format!("{} ago", counted(days, "day")), Glyph::Alert, Tone::Caution),
        };
        let forget = InstructorIntent::Edit(Edit::RetireKiosk(heard.kiosk));
        let row = Row::new(
            shortened(&legible(&heard.name), 36),
            format!("Last heard from {}", date(context, heard.time)),
        );
        Row {
            keys: vec![Control::new(format!("forget.{number}"), "Forget", forget)],
            ..row.marked(glyph, tone).valued(age)
        }
    };
    context.roll.other_kiosks().into_iter().zip(1..).map(row).collect()
}

fn sync_key(context: &Context<'_>) -> Control {
    match sticks::stick(context) {
        Some(stick) => {
            Control::new("sync-stick", "Sync Stick", InstructorIntent::Errand(Errand::SyncStick { stick }))
        }
        None => Control::new("sync-stick", "Sync Stick", Intent::Stay).enabled(false),
    }
}

/// With a stick in, one tap does it.
pub fn sync_tile(context: &Context<'_>) -> Row {
    let (tile, key) = (Row::new("Sync Stick", "").marked(Glyph::Rotate, Tone::Plain), sync_key(context));
    if key.key.enabled {
        Row { tap: Some(key), ..tile }
    } else {
        tile.opens("sync-stick", Lobby::Instructor(Page::Kiosks))
    }
}

/// A kiosk that knows of no other has nothing to say first.
pub fn export_tile(context: &Context<'_>) -> Row {
    let (tile, key) =
        (Row::new("Export", "").marked(Glyph::Up, Tone::Plain), sticks::export_key(context, "export", None));
    if key.key.enabled && context.roll.other_kiosks().is_empty() {
        Row { tap: Some(key), ..tile }
    } else {
        tile.opens("export", Lobby::Instructor(Page::BeforeExport))
    }
}

pub fn show(context: &Context<'_>) -> Sheet {
    Sheet {
        lead: "Put in the lab's stick and tap Sync Stick, at each kiosk in turn. The kiosk takes what the stick \
               has gathered, and adds its own. Every kiosk needs the same passphrase, from Backups."
            .into(),
        rows: rows(context),
        keys: vec![sync_key(context).primary(true)],
        ..sheet("The lab's kiosks", &context.edition.kiosk)
    }
}

pub fn before_export(context: &Context<'_>) -> Sheet {
    let (rows, export) = (rows(context), sticks::export_key(context, "export", None));
    let advice = if context.sync.is_some() {
        "The export first fetches what the record store has. A kiosk that is off the network may hold more."
    } else {
        "Work done on a kiosk since then is not here yet. Take the stick round first to bring it in."
    };
    Sheet {
        lead: if export.key.enabled {
            ""
        } else {
            "Put in a USB stick for the gradebook, the attempts and the reports."
        }
        .into(),
        remark: (!rows.is_empty()).then(|| remark(Tone::Plain, advice)),
        rows,
        keys: vec![sync_key(context), export.primary(true)],
        ..sheet("Export", "When each other kiosk was last heard from")
    }
}

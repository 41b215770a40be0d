//! The instructor's housekeeping: sticks, backups, content, the clock and the term.

use jiff::ToSpan;
use ui::screens::{Glyph, Tone};

use super::{date, sheet};
use crate::entry::Question;
use crate::intent::Intent;
use crate::kiosk::{Desk, DeskIntent};
use crate::office::Errand;
use crate::packs::{self, Standing};
use crate::presenters::sheet::{Row, Sheet};
use crate::presenters::{Context, Control, capitalized, counted, remark, update};
use crate::words::file_name;

/// A backup older than this is flagged.
const STALE_DAYS: u64 = 7;
const DAY_MS: u64 = 24 * 3600 * 1000;

fn stick(context: &Context<'_>) -> Option<board::stick::Stick> {
    context.updater?.sticks().into_iter().next()
}

pub fn backup_age(context: &Context<'_>) -> (String, Tone) {
    let Some(made) = context.lab.last_backup() else { return ("Never backed up".into(), Tone::Bad) };
    match records::ClockReading::now().unix_ms.checked_sub(made.unix_ms).map(|age| age / DAY_MS) {
        None => ("Age unknown: set the clock".into(), Tone::Caution),
        Some(0) => ("Last backup: under a day old".into(), Tone::Good),
        Some(days) => (
            format!("Last backup: {} old", counted(days, "day")),
            if days > STALE_DAYS { Tone::Caution } else { Tone::Good },
        ),
    }
}

pub fn export_row(context: &Context<'_>) -> Row {
    let (note, tap) = match stick(context) {
        Some(stick) => (
            "Gradebook, attempts, reports",
            Control::new("export", "", DeskIntent::Errand(Errand::Export { stick })),
        ),
        None => ("Put a USB stick in first", Control::new("export", "", Intent::Stay).enabled(false)),
    };
    Row { tap: Some(tap), ..Row::new("Export to Stick", note).marked(Glyph::Up, Tone::Plain) }
}

pub fn rosters(context: &Context<'_>, desk: &Desk) -> Sheet {
    let row = |(file, number): (&std::path::PathBuf, usize)| {
        Row::new(file_name(file), "")
            .opens(format!("file.{number}"), Intent::Ask(Question::Section { roster: file.clone() }))
    };
    let lead = match (stick(context), desk.files.is_empty()) {
        (None, _) => "Put in a USB stick that holds the class list, as CSV or Excel.",
        _ if desk.is_reading_sticks() => "Reading the stick…",
        (_, true) => "This stick has no CSV or Excel file, at the top or one folder down.",
        (_, false) => "Tap the class list. Importing it again updates the names, and doubles nobody.",
    };
    Sheet {
        art: "help/stick".into(),
        lead: lead.into(),
        rows: desk.files.iter().zip(1..).map(row).collect(),
        ..sheet("Import a roster", "")
    }
}

pub fn backups(context: &Context<'_>, desk: &Desk) -> Sheet {
    let row = |(file, number): (&std::path::PathBuf, usize)| Row {
        keys: vec![Control::new(
            format!("merge.{number}"),
            "Merge",
            DeskIntent::Errand(Errand::Merge { file: file.clone() }),
        )],
        ..Row::new(file_name(file), "")
    };
    let last = context
        .lab
        .last_backup()
        .map_or("This kiosk has never been backed up".into(), |made| format!("Last made {}", date(made)));
    let mut sheet = Sheet { rows: desk.files.iter().zip(1..).map(row).collect(), ..sheet("Backups", last) };
    let Some(stick) = stick(context) else {
        return Sheet {
            art: "help/stick".into(),
            lead: "Put in a USB stick to back up to, or to merge from.".into(),
            ..sheet
        };
    };
    sheet.lead = "A backup holds everything on this kiosk, so keep the stick safe. Merging another kiosk's adds its students and attempts to this one's.".into();
    sheet.keys = vec![
        Control::new("back-up", "Back Up Now", DeskIntent::Errand(Errand::Backup { stick })).primary(true),
    ];
    sheet
}

pub fn content(context: &Context<'_>) -> Sheet {
    let (edition, offer) = (context.edition, context.updater.and_then(|updater| updater.offer()));
    let mut sheet = Sheet {
        row_height: 38.0,
        ..sheet("Content", format!("Playing {}", packs::describe(edition.installed.as_ref())))
    };
    if edition.installed.is_some() {
        sheet.remark = Some(remark(
            Tone::Plain,
            format!(
                "Roll Back returns to {}. Progress is kept either way.",
                packs::describe(edition.previous.as_ref())
            ),
        ));
        sheet.keys.push(Control::new("roll-back", "Roll Back", DeskIntent::RollBack).glyph(Glyph::Replay));
    }
    let Some(offer) = offer else {
        return Sheet {
            art: "help/stick".into(),
            lead: "To update, put in a stick that holds a signed pack.".into(),
            ..sheet
        };
    };
    sheet.lead = format!("The stick has {}. {}", packs::describe(Some(&offer.manifest)), offer.standing);
    sheet.rows = update::change_rows(&offer);
    sheet.keys.push(
        Control::new("install", "Install", DeskIntent::Install)
            .primary(true)
            .enabled(offer.standing != Standing::Installed),
    );
    sheet
}

pub fn clock(desk: &Desk) -> Sheet {
    let (clock, zone) = (desk.clock, jiff::tz::TimeZone::system());
    let fields = [
        ("year", "%Y", 1.year()),
        ("month", "%B", 1.month()),
        ("day", "%A %-d", 1.day()),
        ("hour", "%H", 1.hour()),
        ("minute", "%M", 1.minute()),
    ];
    let row = |(name, format, step): (&str, &str, jiff::Span)| {
        let key = |way, glyph, step| {
            Control::new(
                format!("{name}.{way}"),
                format!("{name} {way}"),
                DeskIntent::TurnClock(clock.saturating_add(step)),
            )
            .icon(glyph)
        };
        Row {
            keys: vec![key("down", Glyph::Minus, -step), key("up", Glyph::Plus, step)],
            ..Row::new(capitalized(name), "").valued(clock.strftime(format))
        }
    };
    let set = clock.with().second(0).subsec_nanosecond(0).build().and_then(|clock| zone.to_timestamp(clock));
    let keys = set.map(|time| {
        Control::new("set-clock", "Set the Clock", DeskIntent::Errand(Errand::SetClock(time))).primary(true)
    });
    let subtitle = format!("Time zone: {}", zone.iana_name().unwrap_or("UTC"));
    Sheet { rows: fields.map(row).into(), keys: Vec::from_iter(keys), ..sheet("Date and time", subtitle) }
}

pub fn end_term(context: &Context<'_>) -> Sheet {
    let (backup, tone) = backup_age(context);
    let mut sheet = Sheet { row_height: 60.0, ..sheet("End the term", "For every section") };
    sheet.lead = "The next term starts with no roster, no progress and no exams.".into();
    sheet.rows = [
        "Nothing is erased: this term's attempts stay in the exports and in backups.",
        "A student who is on the next roster keeps their PIN and any extra time.",
        "Before the next class, end it on every kiosk, or merge this one's backup into each.",
    ]
    .map(|text| Row::new("", text).marked(Glyph::Dash, Tone::Plain))
    .into();
    sheet.remark = Some(remark(tone, format!("{backup}. Export the gradebook first.")));
    sheet.keys = vec![
        Control::new("end", "End the Term", Intent::Ask(Question::TermName)),
        Control::new("keep", "Not Yet", Intent::Back).primary(true),
    ];
    sheet
}

pub fn outcome(desk: &Desk) -> Sheet {
    let (title, lines, glyph, tone) = match &desk.outcome {
        None => {
            return Sheet {
                art: "help/stick".into(),
                lead: "Leave the stick in.".into(),
                ..Sheet::new("Working…", "")
            };
        }
        Some(Ok(lines)) => ("Done", lines.clone(), Glyph::Check, Tone::Good),
        Some(Err(cause)) => ("That did not work", vec![cause.clone()], Glyph::Alert, Tone::Bad),
    };
    Sheet {
        row_height: if lines.len() == 1 { 200.0 } else { 64.0 },
        rows: lines.into_iter().map(|line| Row::new("", line).marked(glyph, tone)).collect(),
        keys: vec![Control::new("done", "Done", Intent::Back).primary(true)],
        ..Sheet::new(title, "")
    }
}

//! The instructor's housekeeping: content, the clock and the term.

use jiff::ToSpan;
use ui::screens::{Glyph, Tone};

use super::{kiosks, sheet, sticks};
use crate::instructor::state::Instructor;
use crate::model::entry::Question;
use crate::model::errand::KioskErrand;
use crate::model::intent::{InstructorIntent, Intent};
use crate::packs::{self, Standing};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, capitalized, counted, remark, update};

/// A backup older than this is flagged.
const STALE_DAYS: u64 = 7;
const DAY_MS: u64 = 24 * 3600 * 1000;

pub fn backup_age(context: &Context<'_>) -> (String, Tone) {
    let Some(made) = context.roll.last_backup() else { return ("Never backed up".into(), Tone::Bad) };
    match context.saves.now().unix_ms.checked_sub(made.unix_ms).map(|age| age / DAY_MS) {
        None => ("Age unknown: set the clock".into(), Tone::Caution),
        Some(0) => ("Last backup: under a day old".into(), Tone::Good),
        Some(days) => (
            format!("Last backup: {} old", counted(days, "day")),
            if days > STALE_DAYS { Tone::Caution } else { Tone::Good },
        ),
    }
}

pub fn content(context: &mut Context<'_>, instructor: &Instructor) -> Sheet {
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
        sheet
            .keys
            .push(Control::new("roll-back", "Roll Back", InstructorIntent::RollBack).glyph(Glyph::Replay));
    }
    if let Some(version) = context.updater.and_then(|updater| updater.installed_program()) {
        let label = format!("Remove Program {version}");
        sheet.header_keys.push(Control::new("roll-back-program", label, InstructorIntent::RollBackProgram));
    }
    let Some(offer) = offer else {
        return Sheet {
            art: "help/stick".into(),
            lead: sticks::trouble(context, instructor)
                .unwrap_or("To update, put in a stick that holds a signed pack or program.".into()),
            ..sheet
        };
    };
    sheet.lead = format!("The stick has {}. {}", packs::describe(Some(&offer.manifest)), offer.standing);
    sheet.rows = update::change_rows(&offer);
    sheet.keys.push(
        Control::new("install", "Install", InstructorIntent::Install)
            .primary(true)
            .enabled(offer.standing != Standing::Installed),
    );
    sheet
}

pub fn clock(context: &Context<'_>, instructor: &Instructor) -> Sheet {
    let (clock, zone) = (instructor.clock, &context.installation.zone);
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
                InstructorIntent::TurnClock(clock.saturating_add(step)),
            )
            .icon(glyph)
        };
        Row {
            keys: vec![key("down", Glyph::Minus, -step), key("up", Glyph::Plus, step)],
            ..Row::new(capitalized(name), "").valued(clock.strftime(format))
        }
    };
    let set = clock.with().second(0).subsec_nanosecond(0).build().and_then(|clock| zone.to_timestamp(clock));
    let keys =
        set.map(|time| Control::new("set-clock", "Set the Clock", KioskErrand::SetClock(time)).primary(true));
    let subtitle = format!("Time zone: {}", zone.iana_name().unwrap_or("UTC"));
    Sheet { rows: fields.map(row).into(), keys: Vec::from_iter(keys), ..sheet("Date and time", subtitle) }
}

pub fn end_term(context: &Context<'_>) -> Sheet {
    let (backup, tone) = backup_age(context);
    let mut sheet = Sheet { row_height: 51.0, ..sheet("End the term", "For every section") };
    let today = context.installation.now().strftime("%B %-d, %Y").to_string();
    sheet.lead = format!(
        "The next term starts with no roster, no progress and no course. What other kiosks record from \
         now on goes to it. If today is not {today}, set the clock first."
    );
    sheet.rows = kiosks::rows(context);
    let notes = [
        "Nothing is erased: this term can still be exported, from Past Terms.",
        "A student who is on the next roster keeps their PIN and any extra time.",
        "Before the next class, sync every kiosk, or end it on each.",
    ];
    sheet.rows.extend(notes.map(|text| Row::new("", text).marked(Glyph::Dash, Tone::Plain)));
    sheet.remark = Some(remark(tone, format!("{backup}. Export the gradebook first.")));
    sheet.keys = vec![
        Control::new("end", "End the Term", Intent::Ask(Question::TermName)),
        Control::new("keep", "Not Yet", Intent::Back).primary(true),
    ];
    sheet
}

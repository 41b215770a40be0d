//! One student's attempts, and one of them in detail.

use std::time::Duration;

use game::Cap;
use records::{AttemptBody, AttemptSummary, Ending, Marking, Standing, Student, WireCondition};
use ui::screens::{Glyph, Tone};

use super::attempt_lookup::{find, heading, title};
use super::{boxes, date, name_of, sheet};
use crate::model::lobby::{AttemptTab, Lobby, Page};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, capitalized, clock, counted};

/// The exports have them all.
const MOST_LISTED: usize = 240;
const TABS: [(AttemptTab, &str); 4] = [
    (AttemptTab::Phases, "Phases"),
    (AttemptTab::Mistakes, "Mistakes"),
    (AttemptTab::Wiring, "Wiring"),
    (AttemptTab::Meter, "Meter Log"),
];

pub fn list(context: &Context<'_>, student: Student) -> Sheet {
    let count = context.roll.history(student).count();
    let row = |(newer, attempt): (usize, &AttemptSummary)| {
        let (glyph, tone) =
            if attempt.finished_in_time { (Glyph::Check, Tone::Good) } else { (Glyph::Clock, Tone::Caution) };
        let open = Lobby::Instructor(Page::Attempt(student, count - newer - 1, AttemptTab::Phases));
        let result = format!("{} · {}", attempt.score, counted(attempt.stars, "star"));
        let standing = match context.roll.standing(attempt) {
            Standing::Marked => "",
            Standing::OverLimit => " · Over the limit: not marked",
            Standing::Voided => " · Voided",
            Standing::Abandoned => " · Abandoned",
        };
        Row::new(title(context, attempt), date(context, attempt.time) + standing)
            .marked(glyph, tone)
            .valued(result)
            .opens(format!("attempt.{}", count - newer), open)
    };
    let rows = context.roll.history(student).take(MOST_LISTED).enumerate().map(row).collect();
    let lead = if count == 0 { "No attempts yet this term." } else { "" }.into();
    Sheet { rows, lead, ..sheet(format!("Attempts: {}", name_of(context, student)), "Newest first") }
}

pub fn detail(context: &Context<'_>, student: Student, number: usize, tab: AttemptTab) -> Sheet {
    let found = find(context, student, number);
    let Some((summary, attempt)) = found else { return sheet("Attempt", "It could not be read") };
    let AttemptBody { score, grade, accuracy, trips, .. } = attempt.body;
    let facts = format!(
        "{} · Score {score} · Grade {grade:?} · Accuracy {accuracy}% · {}",
        date(context, summary.time),
        counted(trips, "trip")
    );
    let mut sheet = sheet(heading(context, student, &summary), facts);
    let key = |(it, label): (AttemptTab, &str)| {
        let id = format!("tab.{}", label.to_lowercase().replace(' ', "-"));
        Control::new(id, label, Lobby::Instructor(Page::Attempt(student, number, it))).selected(it == tab)
    };
    sheet.tabs = TABS.map(key).into();
    sheet.rows = rows(&attempt.body, tab);
    if tab == AttemptTab::Wiring {
        sheet.rows.extend(boxes::rows(context, &attempt.body, student, number));
    }
    if tab == AttemptTab::Phases {
        sheet.lead = held_down_by(&attempt.body.marking());
    }
    sheet.row_height = if tab == AttemptTab::Mistakes { 64.0 } else { 44.0 };
    if sheet.rows.is_empty() {
        sheet.lead = "None in this attempt.".into();
    }
    sheet
}

/// Why the mark is less than the points, if it is.
fn held_down_by(marking: &Marking) -> String {
    if marking.ending == Ending::Abandoned {
        return "Restarted or left before the end, so it has no score.".into();
    }
    let Some(cap) = marking.caps.first() else { return String::new() };
    let known = Cap::ALL.map(Cap::reason).into_iter().find(|reason| reason.code == cap.reason.code);
    let reason = known.map_or(cap.reason.code.clone(), |reason| reason.to_string());
    format!("{reason}, so the mark is at most {}%. It is {}%.", cap.percent, marking.percent())
}

fn rows(attempt: &AttemptBody, tab: AttemptTab) -> Vec<Row> {
    let phase = |phase: &records::PhaseResult| {
        let [used, limit] =
            [phase.time_used_ms, phase.time_limit_ms].map(|ms| clock(Duration::from_millis(ms.into())));
        let ending = if phase.timed_out { " · Out of time" } else { "" };
        let time = if phase.time_used_ms > 0 { format!(" · {used} of {limit}") } else { String::new() };
        let note = format!(
            "{} of {} right · Penalties: {}{time}{ending}",
            phase.correct, phase.required, phase.penalties
        );
        let (kind, item) = phase
            .kind
            .split_once(':')
            .map_or((&*phase.kind, String::new()), |(kind, item)| (kind, format!(" ({item})")));
        Row::new(capitalized(kind.replace('-', " ")) + &item, note).valued(phase.score)
    };
    let wire = |wire: &records::Wire| {
        let row = Row::new(format!("{} to {}", wire.from, wire.to), "")
            .valued(format!("{}, {} AWG", wire.color, wire.awg));
        match wire.condition {
            WireCondition::Sound => row,
            WireCondition::Broken => {
                Row { note: "Broken, and left in".into(), ..row.marked(Glyph::Cross, Tone::Bad) }
            }
            WireCondition::Loose => {
                Row { note: "Loose, and left in".into(), ..row.marked(Glyph::Cross, Tone::Bad) }
            }
        }
    };
    let reading = |(reading, number): (&records::MeterReading, usize)| {
        let function = reading
            .function
            .parse()
            .map_or(reading.function.as_str(), |it: content::MeterFunction| it.symbol());
        Row::new(format!("{number}.  {function}  {} to {}", reading.red, reading.black), "")
            .valued(&reading.display)
    };
    match tab {
        AttemptTab::Phases => attempt.phases.iter().map(phase).collect(),
        AttemptTab::Mistakes => {
            attempt.mistakes.iter().map(|it| Row::new("", &it.text).marked(Glyph::Cross, Tone::Bad)).collect()
        }
        AttemptTab::Wiring => attempt.wiring.iter().map(wire).collect(),
        AttemptTab::Meter => attempt.meter_log.iter().zip(1..).map(reading).collect(),
    }
}

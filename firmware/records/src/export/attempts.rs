//! Every attempt of one term or of all, oldest first, written as it is read.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;
use uuid::Uuid;

use super::text::Sheet;
use super::{Level, find, utc};
use crate::{Attempt, AttemptBody, KioskId, Roll, Standing, Student, Term};

/// The fields of [`Entry`] that fit in a cell.
const COLUMNS: [&str; 20] = [
    "time",
    "time_trusted",
    "term",
    "student_id",
    "student",
    "sections",
    "level",
    "title",
    "game",
    "exam",
    "percent",
    "score",
    "stars",
    "grade",
    "accuracy",
    "trips",
    "finished_in_time",
    "seconds",
    "attempt",
    "kiosk",
];

/// After the mistakes, where they move no column that a script may count on.
const LATER_COLUMNS: [&str; 5] =
    ["points", "points_possible", "standing", "unhurried_percent", "lab_seconds"];

#[derive(Serialize)]
struct Entry<'a> {
    attempt: Uuid,
    kiosk: KioskId,
    time: Option<String>,
    time_trusted: bool,
    term: String,
    /// The school's own.
    student_id: Option<String>,
    student: String,
    sections: Vec<String>,
    title: Option<&'a str>,
    game: Option<&'a str>,
    exam: Option<String>,
    percent: u8,
    seconds: u64,
    points: u32,
    points_possible: u32,
    standing: Standing,
    unhurried_percent: u8,
    lab_seconds: u64,
    #[serde(flatten)]
    body: AttemptBody,
}

pub fn attempts_csv(
    roll: &Roll,
    catalog: &[Level],
    term: Option<Term>,
    output: impl Write,
) -> io::Result<()> {
    let mut sheet = Sheet::new(output)?;
    sheet.row(COLUMNS.iter().chain(&["mistakes"]).chain(&LATER_COLUMNS))?;
    for attempt in attempts_of(roll, term) {
        let mut entry = Entry::new(roll, catalog, attempt);
        let mistakes: Vec<_> = entry.body.mistakes.drain(..).map(|mistake| mistake.code).collect();
        (entry.body.wiring, entry.body.meter_log) = Default::default();
        let fields = serde_json::to_value(entry)?;
        let cell_of = |column: &str| cell(&fields[column]);
        sheet.row(
            COLUMNS.map(cell_of).into_iter().chain([mistakes.join("; ")]).chain(LATER_COLUMNS.map(cell_of)),
        )?;
    }
    sheet.finish()
}

/// An array, with one attempt on each line.
pub fn attempts_json(
    roll: &Roll,
    catalog: &[Level],
    term: Option<Term>,
    output: impl Write,
) -> io::Result<()> {
    let mut output = io::BufWriter::new(output);
    output.write_all(b"[")?;
    for (at, attempt) in attempts_of(roll, term).enumerate() {
        output.write_all(if at == 0 { b"\n" } else { b",\n" })?;
        serde_json::to_writer(&mut output, &Entry::new(roll, catalog, attempt))?;
    }
    output.write_all(b"\n]\n")?;
    output.flush()
}

fn attempts_of(roll: &Roll, term: Option<Term>) -> impl Iterator<Item = Attempt> {
    roll.attempts().filter(move |attempt| term.is_none_or(|term| attempt.term == term))
}

impl<'a> Entry<'a> {
    fn new(roll: &Roll, catalog: &'a [Level], attempt: Attempt) -> Self {
        let (profile, nameless) = match attempt.student {
            Student::Guest => (None, "Guest"),
            Student::Id(id) => (roll.profile_in(id, attempt.term).or_else(|| roll.profile(id)), "Unknown"),
        };
        let level = find(catalog, &attempt.body.level);
        let marking = attempt.body.marking();
        Self {
            attempt: attempt.uuid,
            kiosk: attempt.kiosk,
            time: utc(attempt.time),
            time_trusted: attempt.time.trusted,
            term: roll.term_name(attempt.term),
            student_id: profile.as_ref().map(|it| it.school_id.clone()).filter(|id| !id.is_empty()),
            student: profile.as_ref().map_or(nameless.to_owned(), |it| it.name()),
            sections: profile.map(|it| it.sections).unwrap_or_default(),
            title: level.map(|level| level.title.as_str()),
            game: level.map(|level| level.game.as_str()),
            exam: attempt.exam,
            percent: marking.percent(),
            seconds: (attempt.body.played_ms() + 500) / 1000,
            points: marking.marks.earned,
            points_possible: marking.marks.possible,
            standing: attempt.standing,
            unhurried_percent: marking.unhurried_percent(),
            lab_seconds: (attempt.body.lab_ms() + 500) / 1000,
            body: attempt.body,
        }
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join("; "),
        other => other.to_string(),
    }
}

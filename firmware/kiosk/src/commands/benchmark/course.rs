//! A large school in the middle of a long course: a student's list, and the instructor's first page.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use jiff::ToSpan;
use jiff::tz::TimeZone;
use records::Edit;
use records::course::{Assignment, CallTier, Moment, Task};

use super::Setup;
use super::records::{MANY, PIN, fill};
use super::table::{Limit, Row, ms};
use super::timed::TimedKiosk;
use super::timing::Samples;
use crate::instructor::errands;
use crate::packs;

const ASSIGNMENTS: usize = 60;
const LEVELS_EACH: usize = 3;
const ROUNDS: usize = 9;

pub fn measure(setup: Setup) -> Result<Vec<Row>> {
    let data = tempfile::tempdir()?;
    fill(data.path(), MANY)?;
    assign(data.path())?;
    let mut timed = TimedKiosk::new(setup, data.path(), false)?;
    let (mut lists, mut first_pages) = (Samples::default(), Samples::default());
    for round in 0..ROUNDS {
        let mut names = timed.kiosk.items().into_iter().filter(|item| item.id.starts_with("student."));
        let name = names.nth(round).context("no student is listed")?;
        timed.tap(&name.id)?;
        lists.add(timed.tap("assignments")?.context("nothing was drawn")?.time, name.label);
        timed.tap("back")?;
        timed.tap("sign-out")?;

        // Each time that the PIN is given, the first page is worked out afresh.
        let frame = timed.give_pin(PIN)?.filter(|frame| frame.is_new);
        first_pages.add(frame.context("the first page was not drawn")?.time, "the first page");
        ensure!(timed.kiosk.items().iter().any(|item| item.label.contains("behind")), "nobody is behind");
        timed.tap("lock")?;
    }
    Ok(vec![
        Row::timed("A student's list of 60 assignments", &lists, &[Limit::Median(ms(10))]),
        Row::timed("The instructor's first page", &first_pages, &[Limit::Median(ms(50))]),
    ])
}

/// Two are due on each day, and half of them are past their date.
fn assign(data: &Path) -> Result<()> {
    let (pack, today) = (packs::built_in()?, TimeZone::UTC.to_datetime(jiff::Timestamp::now()).date());
    let mut levels =
        pack.levels.iter().filter(|level| level.is_listed()).map(|it| Task::Level(it.id.to_string())).cycle();
    let assignment = |number: usize| {
        let due = today.saturating_add((number as i64 / 2 - ASSIGNMENTS as i64 / 4).days());
        let calls = vec![Task::FieldCall(CallTier::ALL[number % CallTier::ALL.len()]); 2];
        Assignment {
            name: format!("Assignment {number}"),
            jobs: levels.by_ref().take(LEVELS_EACH).chain(calls).collect(),
            ..Assignment::new(Some("AM".into()), Moment::end_of(due, &TimeZone::UTC))
        }
    };
    Ok(errands::open_store(data).edit(Edit::Assign((0..ASSIGNMENTS).map(assignment).collect()))?)
}

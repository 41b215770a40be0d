//! An exam sitting: its jobs, the page before one, handing it in, and its debrief once the exam has closed.

use game::{Cap, Event, field};
use records::course::{AssignmentId, Work};
use records::{Attempt, SaveStatus, Standing, Student};
use ui::screens::{Glyph, Tone};
use words::{Finding, finding};

use super::{job_title, one, work_on};
use crate::model::entry::Sitting;
use crate::model::intent::Intent;
use crate::model::job::Job;
use crate::model::library;
use crate::model::lobby::Lobby;
use crate::model::overlay::Overlay;
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, field_calls, names, remark, shown};

/// What a job is stays hidden until it is dealt, or the exam has closed.
pub fn job_rows(context: &Context<'_>, work: &Work<'_>) -> Vec<Row> {
    let id = work.assignment.id;
    let row = |place: usize| {
        let (job, tries_left) = (work.jobs[place], work.tries_left(place));
        let tap =
            |lobby: Lobby, is_on| Some(Control::new(format!("job.{}", place + 1), "", lobby).enabled(is_on));
        let number = finding!("due-exam-job", number = place + 1);
        if !work.is_closed {
            let row = if job.is_done {
                Row::new(number, finding!("due-exam-job-handed-in", tries_left))
                    .marked(Glyph::Check, Tone::Good)
            } else {
                Row::new(number, finding!("due-exam-tries", tries_left)).marked(Glyph::Book, Tone::Caution)
            };
            return Row { tap: tap(Lobby::BeforeSeat(id, place), tries_left > 0), ..row };
        }
        let Some(percent) = job.percent() else { return Row::new(number, finding!("due-job-new")) };
        let has_debrief = best_try(context, work, place).is_some();
        let note = if has_debrief { finding!("due-exam-debrief") } else { finding!("due-exam-not-finished") };
        let row = Row::new(job_title(context, &work.assignment.jobs[place]), note);
        Row {
            tap: tap(Lobby::Debrief(id, place), has_debrief),
            ..row.valued(finding!("due-percent", percent))
        }
    };
    (0..work.jobs.len()).map(row).collect()
}

pub fn before(context: &Context<'_>, exam: AssignmentId, job: usize) -> Sheet {
    let (Some(work), Some(student)) = (work_on(context, exam), context.profile()) else {
        return one(context, exam);
    };
    let title = finding!(
        "due-exam-title",
        name = names::typed(names::legible(&work.assignment.name)),
        number = job + 1
    );
    let rules =
        [finding!("due-exam-own-job"), finding!("due-exam-waits"), finding!("calls-exam-best-counts")];
    let sheet = Sheet::new(title, names::name(&student));
    field_calls::before_try(context, sheet, rules, work.tries_left(job), &Sitting::Seat { exam, job })
}

pub fn leaving(job: &Job) -> Sheet {
    let stay = Intent::Show(Overlay::None);
    Sheet {
        back: Some(stay.clone()),
        art: "help/field-call".into(),
        lead: finding!("due-leaving").to_string(),
        keys: vec![
            Control::new("quit", finding!("due-leave"), Event::Quit),
            Control::new("stay", finding!("due-stay"), stay).primary(true),
        ],
        ..Sheet::new(finding!("due-leaving-title"), shown(&job.run.level().title))
    }
}

/// In place of the report.
pub fn handed_in(context: &Context<'_>, job: &Job) -> Sheet {
    let saved = match job.ticket.map(|ticket| context.saves.status(ticket)) {
        Some(SaveStatus::Saved) => remark(Tone::Good, finding!("report-saved")),
        Some(SaveStatus::Failed(cause)) => remark(
            Tone::Bad,
            finding!("report-save-failed", cause = crate::words::for_staff(cause.to_string())),
        ),
        Some(SaveStatus::Saving) | None => remark(Tone::Plain, finding!("report-saving")),
    };
    Sheet {
        art: "help/field-call".into(),
        lead: finding!("due-handed-in").to_string(),
        remark: Some(saved),
        keys: vec![Control::new("exit", finding!("key-done"), Event::Quit).primary(true)],
        ..Sheet::new(finding!("due-handed-in-title"), shown(&job.run.level().title))
    }
}

/// None until the exam has closed.
fn best_try(context: &Context<'_>, work: &Work<'_>, job: usize) -> Option<(Attempt, u8)> {
    let (Student::Id(student), true) = (context.student, work.is_closed) else { return None };
    let seats = context.roll.seats(student).into_iter();
    let marked =
        seats.filter(|it| (it.exam, it.job, it.standing) == (work.assignment.id, job, Standing::Marked));
    let best = marked.filter(|it| it.attempt.is_some()).max_by_key(|it| it.percent)?;
    let summary = context.roll.history(context.student).find(|it| Some(it.uuid) == best.attempt)?;
    Some((context.roll.attempt(summary)?, best.percent))
}

pub fn debrief(context: &Context<'_>, exam: AssignmentId, job: usize) -> Sheet {
    let found = work_on(context, exam).and_then(|work| Some((best_try(context, &work, job)?, work)));
    let Some(((Attempt { body, .. }, percent), work)) = found else { return one(context, exam) };
    let line = |text: Finding, glyph, tone| Row::new("", text).marked(glyph, tone);
    let level = library::find(context.pack, &body.level.as_str().into()).ok();
    let mut rows = Vec::new();
    for fault in level.iter().filter_map(field::call).flat_map(|call| &call.faults) {
        let text = finding!("due-debrief-fault", kind = field::kind_title(fault.kind), place = &fault.place);
        rows.push(line(text, Glyph::Search, Tone::Caution));
    }
    for stored in &body.marking().caps {
        let cap = Cap::ALL.into_iter().find(|cap| cap.reason().code == stored.reason.code);
        rows.extend(cap.map(|cap| line(cap.account(), Glyph::Alert, Tone::Caution)));
    }
    rows.extend(body.told_mistakes().map(|(_, told)| Row::new("", told).marked(Glyph::Cross, Tone::Bad)));
    if body.mistakes.is_empty() && body.finished_in_time {
        rows.push(line(finding!("due-debrief-faultless"), Glyph::Check, Tone::Good));
    }
    // A wall's log has the solver's names for its points, which the student never saw.
    let is_wall = !body.marking().work.is_empty();
    rows.extend(level.map(|level| line(Finding::written(level.teaches), Glyph::Bulb, Tone::Plain)));
    let readings = if is_wall { &[][..] } else { &body.meter_log };
    for (it, number) in readings.iter().zip(1_u32..) {
        let text =
            finding!("due-debrief-reading", number, display = &it.display, red = &it.red, black = &it.black);
        rows.push(line(text, Glyph::Dash, Tone::Plain));
    }
    let title = finding!("due-debrief-title", job = job_title(context, &work.assignment.jobs[job]));
    let subtitle =
        finding!("due-debrief-subtitle", name = names::typed(names::legible(&work.assignment.name)), percent);
    Sheet { back: Some(Intent::Back), rows, row_height: 64.0, ..Sheet::new(title, subtitle) }
}

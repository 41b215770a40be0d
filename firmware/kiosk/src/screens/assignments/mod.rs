//! A student's assignments: the list of them, and one with its jobs.

pub mod exam;
pub mod home;

use jiff::civil::Time;
use records::Student;
use records::course::{AssignmentId, END_OF_DAY, Mark, Moment, PASS_PERCENT, Task, Work, WorkState};
use ui::screens::{Glyph, Tone};
use words::{Finding, finding};

use super::sheet::{Row, Sheet};
use super::{Context, Control, names, remark, titles};
use crate::model::course;
use crate::model::intent::Intent;
use crate::model::lobby::Lobby;

/// The signed-in student's.
fn all_work<'a>(context: &'a Context<'_>) -> Vec<Work<'a>> {
    match context.student {
        Student::Id(id) => context.course().work_of(id),
        Student::Guest => Vec::new(),
    }
}

fn work_on<'a>(context: &'a Context<'_>, id: AssignmentId) -> Option<Work<'a>> {
    all_work(context).into_iter().find(|work| work.assignment.id == id)
}

fn day(moment: Moment) -> Finding {
    let local = moment.local();
    let [weekday, month, day] =
        [local.weekday().to_monday_one_offset(), local.month(), local.day()].map(i32::from);
    finding!("due-day", weekday, month, day)
}

/// With its time, unless that is the start or the end of the day.
pub fn when(moment: Moment) -> Finding {
    let local = moment.local();
    if [Time::midnight(), END_OF_DAY].contains(&local.time()) {
        return day(moment);
    }
    finding!("due-day-and-time", day = day(moment), time = local.strftime("%H:%M").to_string())
}

pub fn job_title(context: &Context<'_>, task: &Task) -> Finding {
    match (course::level_of(context.pack, task), course::call_tier(task)) {
        (Some(level), _) => Finding::written(&level.title),
        (None, Some(tier)) => finding!("due-field-call", tier = titles::tier(tier)),
        (None, None) => Finding::written(task.to_string()),
    }
}

/// The key that starts the next job that is due, if there is one. A list's pages take the id `next`.
pub fn next_key(
    context: &Context<'_>,
    id: &str,
    label: Finding,
    preferred: Option<AssignmentId>,
) -> Option<Control> {
    let all = all_work(context);
    let (work, job) = course::next_job(context.pack, &all, preferred)?;
    Some(Control::new(id, label, Intent::StartAssigned(work.assignment.id, job)).primary(true))
}

fn state(work: &Work<'_>, sure: bool) -> (Finding, Glyph, Tone) {
    let (due, is_exam) = (when(work.due()), work.assignment.exam.is_some());
    match work.state {
        WorkState::Excused => (finding!("due-excused"), Glyph::Dash, Tone::Plain),
        WorkState::Upcoming => (
            finding!("due-upcoming", opens = work.assignment.opens.map_or(due, when)),
            Glyph::Lock,
            Tone::Plain,
        ),
        WorkState::Done if work.overridden.is_some() => {
            (finding!("due-set-by-hand"), Glyph::Check, Tone::Good)
        }
        WorkState::Done if work.is_closed => {
            let tone = if work.is_below_pass() { Tone::Plain } else { Tone::Good };
            (finding!("due-exam-closed"), Glyph::Check, tone)
        }
        WorkState::Done if is_exam => (finding!("due-exam-handed-in", due), Glyph::Check, Tone::Good),
        WorkState::Done => (finding!("due-done", late = work.was_late()), Glyph::Check, Tone::Good),
        WorkState::Open if is_exam => (finding!("due-exam-open", due), Glyph::Book, Tone::Caution),
        WorkState::Open => {
            (finding!("due-open", due, extended = work.extension.is_some()), Glyph::Clock, Tone::Caution)
        }
        WorkState::Overdue if is_exam => (finding!("due-exam-missed"), Glyph::Cross, Tone::Bad),
        WorkState::Overdue => (finding!("due-late", due, sure), Glyph::Alert, Tone::Bad),
    }
}

/// An exam's waits until it closes.
fn shown_mark(work: &Work<'_>) -> String {
    let is_withheld = work.assignment.exam.is_some() && !work.is_closed && work.overridden.is_none();
    match work.mark {
        Mark::Percent(percent) if !is_withheld => finding!("due-percent", percent).to_string(),
        Mark::Percent(_) | Mark::Blank | Mark::Excused => String::new(),
    }
}

pub fn list(context: &Context<'_>) -> Sheet {
    let (all, sure) = (all_work(context), context.course().is_date_trusted());
    let mut numbered: Vec<_> = all.iter().zip(1_u32..).collect();
    numbered.sort_by_key(|(work, _)| match work.state {
        WorkState::Overdue if !work.is_closed => 0,
        WorkState::Open => 1,
        WorkState::Overdue | WorkState::Done | WorkState::Excused => 2,
        WorkState::Upcoming => 3,
    });
    let row = |(work, number): (&Work<'_>, u32)| {
        let (mut note, glyph, tone) = state(work, sure);
        if matches!(work.state, WorkState::Open | WorkState::Overdue) {
            note = finding!("due-progress", state = note, done = work.jobs_done(), count = work.jobs.len());
        }
        let open = Control::new(format!("assignment.{number}"), "", Lobby::Assignment(work.assignment.id));
        let row = Row::new(names::legible(&work.assignment.name), note)
            .marked(glyph, tone)
            .valued(shown_mark(work));
        Row { tap: Some(open.enabled(work.state != WorkState::Upcoming)), ..row }
    };
    let is_overdue = all.iter().any(|work| work.state == WorkState::Overdue);
    Sheet {
        back: Some(Intent::Back),
        lead: if all.is_empty() { finding!("due-none").to_string() } else { String::new() },
        rows: numbered.into_iter().map(row).collect(),
        remark: (is_overdue && !sure).then(|| remark(Tone::Plain, finding!("due-unsure"))),
        keys: Vec::from_iter(next_key(context, "next-job", finding!("due-start-next"), None)),
        ..Sheet::new(finding!("due-title"), finding!("due-subtitle"))
    }
}

pub fn one(context: &Context<'_>, id: AssignmentId) -> Sheet {
    let Some(work) = work_on(context, id) else { return list(context) };
    let (subtitle, ..) = state(&work, context.course().is_date_trusted());
    let sheet =
        Sheet { back: Some(Intent::Back), ..Sheet::new(names::legible(&work.assignment.name), subtitle) };
    if work.assignment.exam.is_some() {
        return Sheet { rows: exam::job_rows(context, &work), ..sheet };
    }
    let row = |place: usize| {
        let (task, job) = (&work.assignment.jobs[place], work.jobs[place]);
        let is_playable = course::is_playable(context.pack, task);
        let (note, glyph, tone) = match (job.is_done, job.percent()) {
            (true, _) => (finding!("due-done", late = job.is_late), Glyph::Check, Tone::Good),
            _ if !is_playable => (finding!("due-job-missing"), Glyph::Alert, Tone::Bad),
            (false, Some(_)) => (finding!("due-job-tried"), Glyph::Replay, Tone::Caution),
            (false, None) => (finding!("due-job-new"), Glyph::Bolt, Tone::Plain),
        };
        let best =
            job.percent().map(|percent| finding!("due-percent", percent).to_string()).unwrap_or_default();
        let start = Control::new(format!("job.{}", place + 1), "", Intent::StartAssigned(id, place));
        let row = Row::new(job_title(context, task), note).marked(glyph, tone).valued(best);
        Row { tap: Some(start.enabled(is_playable)), ..row }
    };
    let rule = finding!("due-rule", pass = PASS_PERCENT, speed = work.assignment.counts_speed);
    Sheet {
        rows: (0..work.jobs.len()).map(row).collect(),
        remark: Some(remark(Tone::Plain, rule)),
        keys: Vec::from_iter(next_key(context, "next-job", finding!("due-start-next"), Some(id))),
        ..sheet
    }
}

//! What the home screen says is late, due and done, and the job that one tap starts.

use records::course::{Work, WorkState};
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{DueLine, Glyph, Menu, NextUp, Tone};
use words::{Finding, finding};

use super::{all_work, day, job_title};
use crate::model::course;
use crate::model::intent::Intent;
use crate::model::lobby::Lobby;
use crate::screens::{Context, Control, names};

/// Of an assignment's name. The list that the panel opens has all of it.
const NAME_CHARACTERS: usize = 36;

/// Fills the panel. Returns the card for the next job, if there is one to do.
pub fn show(context: &mut Context<'_>) -> Option<NextUp> {
    let (menu, all) = (context.app.global::<Menu>(), all_work(context));
    let lines = if all.is_empty() { Vec::new() } else { lines(&all, context.course().is_date_trusted()) };
    let next = next(context, &all);
    menu.set_due_key(context.key(Control::new("assignments", finding!("due-open-list"), Lobby::Assignments)));
    menu.set_due(ui::updated(menu.get_due(), lines));
    next.map(|(start, name)| NextUp {
        key: context.key(start),
        text: names::cut(&name, NAME_CHARACTERS).into(),
    })
}

/// An exam that is open comes before any job.
fn next(context: &Context<'_>, all: &[Work<'_>]) -> Option<(Control, String)> {
    let is_waiting = |work: &&Work<'_>| work.assignment.exam.is_some() && work.state == WorkState::Open;
    let (work, label, intent) = match all.iter().find(is_waiting) {
        Some(exam) => (exam, finding!("due-sit"), Lobby::Assignment(exam.assignment.id).into()),
        None => {
            let (work, job) = course::next_job(context.pack, all, None)?;
            let label = finding!("due-start", job = job_title(context, &work.assignment.jobs[job]));
            (work, label, Intent::StartAssigned(work.assignment.id, job))
        }
    };
    Some((Control::new("next", label, intent), names::legible(&work.assignment.name)))
}

fn lines(all: &[Work<'_>], sure: bool) -> Vec<DueLine> {
    let line = |text: Finding, glyph, tone| DueLine { text: text.to_shared_string(), glyph, tone };
    let name =
        |work: &Work<'_>| names::typed(names::cut(&names::legible(&work.assignment.name), NAME_CHARACTERS));
    let with = |state| all.iter().filter(move |work| work.state == state);
    let late = match Vec::from_iter(with(WorkState::Overdue).filter(|work| !work.is_closed))[..] {
        [] => None,
        [only] => Some(name(only)),
        ref several => Some(finding!("due-line-several", count = several.len())),
    };
    let done = with(WorkState::Done).count();
    let count = done + with(WorkState::Open).count() + with(WorkState::Overdue).count();
    vec![
        match late {
            Some(name) => line(finding!("due-line-late", name, sure), Glyph::Alert, Tone::Bad),
            None => line(finding!("due-line-none-late"), Glyph::Dash, Tone::Plain),
        },
        match with(WorkState::Open).min_by_key(|work| work.due()) {
            Some(work) => line(
                finding!("due-line-due", day = day(work.due()), name = name(work)),
                Glyph::Clock,
                Tone::Caution,
            ),
            None => line(finding!("due-line-none-due"), Glyph::Dash, Tone::Plain),
        },
        line(
            finding!("due-line-done", done, count),
            Glyph::Check,
            if done > 0 { Tone::Good } else { Tone::Plain },
        ),
    ]
}

//! Small pieces of a view that several presenters make.

use std::time::Duration;

use game::{Note, NoteKind, Route, Run};
use ui::screens::{Customer, Fact, Remark, Tone};
use words::Finding;

use super::titles;

pub fn phase_title(run: &Run, phase: usize) -> Finding {
    let activity = &run.level().phases[phase].activity;
    match game::race::Station::of(activity) {
        Some(station) if run.route() == Route::Race => station.title(),
        _ => titles::activity(activity),
    }
}

/// An author's text, in the language in use.
pub fn shown(english: impl AsRef<str>) -> slint::SharedString {
    words::translated(english).into()
}

pub fn fact(name: impl ToString, value: impl ToString) -> Fact {
    Fact { name: name.to_string().into(), value: value.to_string().into() }
}

pub fn note_remark(note: &Note) -> Remark {
    let tone = match note.kind {
        NoteKind::Right => Tone::Good,
        NoteKind::Remark => Tone::Caution,
        NoteKind::Mistake { .. } => Tone::Bad,
    };
    remark(tone, &note.finding)
}

pub fn remark(tone: Tone, text: impl ToString) -> Remark {
    Remark { text: text.to_string().into(), tone }
}

pub fn customer(call: &content::Call) -> Customer {
    Customer {
        name: shown(&call.customer),
        setting: shown(&call.setting),
        portrait: call.portrait.as_str().into(),
        backdrop: call.backdrop.as_str().into(),
    }
}

/// Minutes and seconds, rounded up so that 0:00 means out of time.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

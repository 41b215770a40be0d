//! The saved circuits, and the other places that one can come from: past jobs and sticks.

use std::path::PathBuf;

use records::{AttemptSummary, CircuitId, Ending, Owner, SavedCircuit, Timestamp};
use ui::screens::{Glyph, Remark, Tone};
use words::{Argument, Finding, finding};

use crate::model::entry::Question;
use crate::model::intent::Intent;
use crate::model::lobby::{Lobby, Page};
use crate::model::sandbox::past::{Embargo, may_have_a_circuit};
use crate::model::sandbox::{SandboxIntent, SandboxPage, StickView};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, Presenter, assignments, names, remark};
use crate::words::file_name;

const MOST_PAST_JOBS: usize = 60;

pub fn presenter(page: SandboxPage, owner: Owner, stick: &StickView) -> Presenter<'_> {
    match page {
        SandboxPage::Circuits => Presenter::sheet("circuits", move |it| circuits(it, owner)),
        SandboxPage::Circuit(id) => Presenter::sheet("saved-circuit", move |it| one(it, owner, id, stick)),
        SandboxPage::Delete(id) => Presenter::sheet("delete-circuit", move |it| delete(it, owner, id)),
        SandboxPage::PastJobs => Presenter::sheet("past-jobs", |it| past_jobs(it)),
        SandboxPage::Files => Presenter::sheet("circuit-files", |it| files(it, stick)),
    }
}

fn page(title: impl ToString, subtitle: impl ToString) -> Sheet {
    Sheet { back: Some(Intent::Back), ..Sheet::new(title, subtitle) }
}

fn when(context: &Context<'_>, time: Timestamp) -> Finding {
    let zone = &context.installation.zone;
    let time = jiff::Timestamp::from_millisecond(time.unix_ms as i64).unwrap_or_default();
    assignments::when(records::course::Moment::at(zone.to_datetime(time), zone))
}

fn circuits(context: &Context<'_>, owner: Owner) -> Sheet {
    let saved = context.roll.circuits(owner);
    let row = |(circuit, number): (&SavedCircuit, usize)| {
        let more = Control::new(
            format!("more.{number}"),
            finding!("sandbox-key-more"),
            SandboxPage::Circuit(circuit.id),
        );
        let open = Control::new(
            format!("open.{number}"),
            finding!("sandbox-key-open"),
            SandboxIntent::Open(circuit.id),
        );
        Row {
            keys: vec![more, open],
            ..Row::new(names::legible(&circuit.name), when(context, circuit.changed))
        }
    };
    let new = |id, in_a_wall: bool| {
        Control::new(id, finding!("sandbox-key-new", wall = in_a_wall), SandboxIntent::New { in_a_wall })
            .glyph(Glyph::Plus)
    };
    let elsewhere = match owner {
        Owner::Instructor => Control::new("made-jobs", "Jobs Made", Lobby::Instructor(Page::MadeJobs)),
        Owner::Student(_) => Control::new("past-jobs", finding!("sandbox-past-title"), SandboxPage::PastJobs),
    };
    let count = finding!("sandbox-shelf-subtitle", count = saved.len(), most = records::MAX_CIRCUITS);
    Sheet {
        header_keys: vec![
            elsewhere,
            Control::new("import", finding!("sandbox-files-title"), SandboxPage::Files).glyph(Glyph::Stick),
        ],
        lead: if saved.is_empty() { finding!("sandbox-shelf-is-empty").to_string() } else { String::new() },
        rows: saved.iter().zip(1..).map(row).collect(),
        keys: vec![new("new-wall", true), new("new-board", false)],
        ..page(finding!("sandbox-title"), count)
    }
}

fn find(context: &Context<'_>, owner: Owner, id: CircuitId) -> Option<SavedCircuit> {
    context.roll.circuits(owner).into_iter().find(|circuit| circuit.id == id)
}

fn has_stick(context: &Context<'_>) -> bool {
    context.updater.is_some_and(|updater| !updater.sticks().is_empty())
}

fn stick_remark(stick: &StickView) -> Option<Remark> {
    match &stick.outcome {
        _ if stick.is_busy => Some(remark(Tone::Plain, finding!("sandbox-stick-is-busy"))),
        Some(Ok(news)) => Some(remark(Tone::Good, news)),
        Some(Err(trouble)) => Some(remark(Tone::Bad, trouble)),
        None => None,
    }
}

fn one(context: &Context<'_>, owner: Owner, id: CircuitId, stick: &StickView) -> Sheet {
    let Some(circuit) = find(context, owner, id) else { return circuits(context, owner) };
    let row = |id: &str, title: Finding, glyph, intent: Intent| {
        Row::new(title, "").marked(glyph, Tone::Plain).opens(id, intent)
    };
    let mut export =
        row("export", finding!("sandbox-key-export"), Glyph::Stick, SandboxIntent::Export(id).into());
    export.tap = export.tap.map(|tap| tap.enabled(has_stick(context) && !stick.is_busy));
    if !has_stick(context) {
        export.note = finding!("sandbox-needs-a-stick").to_string();
    }
    Sheet {
        rows: vec![
            row(
                "rename",
                finding!("sandbox-key-rename"),
                Glyph::Letters,
                Intent::Ask(Question::CircuitName(id)),
            ),
            row("copy", finding!("sandbox-key-copy"), Glyph::Plus, SandboxIntent::Copy(id).into()),
            export,
            row("delete", finding!("sandbox-key-delete"), Glyph::Trash, SandboxPage::Delete(id).into()),
        ],
        remark: stick_remark(stick),
        keys: vec![Control::new("open", finding!("sandbox-key-open"), SandboxIntent::Open(id)).primary(true)],
        ..page(names::legible(&circuit.name), when(context, circuit.changed))
    }
}

fn delete(context: &Context<'_>, owner: Owner, id: CircuitId) -> Sheet {
    let Some(circuit) = find(context, owner, id) else { return circuits(context, owner) };
    Sheet {
        lead: finding!("sandbox-delete-lead", name = Argument::Verbatim(names::legible(&circuit.name)))
            .to_string(),
        keys: vec![
            Control::new("confirm", finding!("sandbox-key-delete"), SandboxIntent::Delete(id))
                .glyph(Glyph::Trash),
            Control::new("keep", finding!("sandbox-key-keep"), Intent::Back).primary(true),
        ],
        ..page(finding!("sandbox-key-delete"), "")
    }
}

fn past_jobs(context: &Context<'_>) -> Sheet {
    let embargo = Embargo::new(&context.roll, context.student, context.saves.now());
    let row = |((place, attempt), number): ((usize, &AttemptSummary), usize)| {
        let held = embargo.on_attempt(attempt);
        let title = match attempt.exam && held.is_some() {
            true => finding!("sandbox-exam-job"),
            false => {
                assignments::job_title(context, &records::course::Task::Level(attempt.level.to_string()))
            }
        };
        let tap = Control::new(format!("attempt.{number}"), "", SandboxIntent::OpenAttempt(place))
            .enabled(held.is_none());
        let row = match held {
            Some(reason) => Row::new(title, reason).marked(Glyph::Lock, Tone::Plain),
            None if attempt.ending != Ending::Finished => Row::new(title, when(context, attempt.time)),
            None => Row::new(title, when(context, attempt.time))
                .valued(finding!("due-percent", percent = attempt.percent)),
        };
        Row { tap: Some(tap), ..row }
    };
    // That an exam's job has no circuit is not to be told either.
    let is_listed = |(_, it): &(usize, &AttemptSummary)| {
        it.exam || may_have_a_circuit(context.pack, &it.level.as_ref().into())
    };
    let attempts = context.roll.history(context.student).enumerate().filter(is_listed);
    let rows = Vec::from_iter(attempts.zip(1..=MOST_PAST_JOBS).map(row));
    Sheet {
        lead: if rows.is_empty() { finding!("sandbox-past-is-empty").to_string() } else { String::new() },
        rows,
        ..page(finding!("sandbox-past-title"), finding!("sandbox-past-subtitle"))
    }
}

fn files(context: &Context<'_>, stick: &StickView) -> Sheet {
    let row = |(file, number): (&PathBuf, usize)| {
        Row::new(names::shortened(&names::legible(&file_name(file)), 60), "")
            .opens(format!("file.{number}"), SandboxIntent::Import(file.clone()))
    };
    let lead = match (has_stick(context), stick.files.is_empty() && !stick.is_busy) {
        (false, _) => finding!("sandbox-needs-a-stick").to_string(),
        (true, true) => finding!("sandbox-no-files").to_string(),
        (true, false) => String::new(),
    };
    Sheet {
        lead,
        rows: stick.files.iter().zip(1..).map(row).collect(),
        remark: stick_remark(stick),
        ..page(finding!("sandbox-files-title"), finding!("sandbox-files-subtitle"))
    }
}

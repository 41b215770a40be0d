//! The work order, the inspector's tags, and the kinds and places of faults.

use game::controls::{ControlsAction, ControlsFault, ControlsPane};
use game::{Event, Stage};
use ui::screens::{Glyph, Tone};
use words::finding;

use crate::model::job::Job;
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, remark};

const WORK: ControlsAction = ControlsAction::Show(ControlsPane::Work);

fn back_to_work() -> Control {
    Control::new("close", finding!("workspace-back-to-work"), WORK).primary(true)
}

fn hand_in() -> Control {
    Control::new("hand-in", finding!("controls-key-hand-in"), ControlsAction::Finish)
}

pub fn order(context: &mut Context<'_>, job: &Job) {
    let (level, Some(controls)) = (job.run.level(), job.run.play().controls()) else { return };
    let (scene, source) = (&level.phases[job.run.phase()].scene, &controls.scheme().job);
    let is_new = job.run.stage() == Stage::LevelIntro;
    let start = Control::new("start", finding!("workspace-start"), Event::AcceptJob).primary(true);
    let complaint =
        controls.complaint().map(|complaint| finding!("controls-prompt-complaint", complaint).to_string());
    let title = finding!("controls-order-title", title = &level.title, trouble = controls.is_trouble_call());
    let sheet = Sheet {
        back: Some(if is_new { Event::Quit.into() } else { WORK.into() }),
        art: scene.art.as_str().into(),
        lead: complaint.unwrap_or_else(|| words::translated(&scene.text)),
        rows: source.order.iter().map(|line| Row::new("", words::translated(line))).collect(),
        row_height: 50.0,
        remark: Some(remark(Tone::Caution, finding!("controls-order-rule"))),
        keys: vec![if is_new { start } else { back_to_work() }],
        ..Sheet::new(title, finding!("controls-order-subtitle", task = source.task.keyword()))
    };
    sheet.show(context);
}

pub fn tags(context: &mut Context<'_>, job: &Job) {
    let Some(controls) = job.run.play().controls() else { return };
    let tags = controls.tags();
    let sheet = Sheet {
        back: Some(WORK.into()),
        rows: tags.iter().map(|tag| Row::new("", tag.account()).marked(Glyph::Cross, Tone::Bad)).collect(),
        row_height: 66.0,
        header_keys: vec![hand_in()],
        keys: vec![back_to_work()],
        ..Sheet::new(finding!("controls-tags-title"), finding!("controls-tags-subtitle", count = tags.len()))
    };
    sheet.show(context);
}

/// A stray tap must not spend an exam's one inspection.
pub fn before_inspection(job: &Job) -> Sheet {
    let call = Control::new("hand-in", finding!("controls-key-hand-in"), ControlsAction::CallInspector);
    Sheet {
        back: Some(WORK.into()),
        art: job.run.level().phases[job.run.phase()].scene.art.as_str().into(),
        lead: finding!("controls-hand-in-lead").to_string(),
        remark: Some(remark(Tone::Caution, finding!("controls-hand-in-advice"))),
        keys: vec![call, back_to_work()],
        ..Sheet::new(finding!("lab-hand-in-title"), words::translated(&job.run.level().title))
    }
}

pub fn kinds(context: &mut Context<'_>, job: &Job) {
    let Some(controls) = job.run.play().controls() else { return };
    let row = |kind: ControlsFault| {
        Row::new(kind.title(), finding!("controls-fault-means", kind = kind.keyword()))
            .opens(format!("kind.{}", kind.keyword()), ControlsAction::Show(ControlsPane::Places(kind)))
    };
    let sheet = Sheet {
        back: Some(WORK.into()),
        rows: ControlsFault::ALL
            .into_iter()
            .filter(|&kind| !controls.places_of(kind).is_empty())
            .map(row)
            .collect(),
        columns: 2,
        row_height: 64.0,
        header_keys: vec![hand_in()],
        ..Sheet::new(
            finding!("controls-kinds-title"),
            finding!("controls-kinds-subtitle", early = !controls.is_exam && !controls.is_singled_out()),
        )
    };
    sheet.show(context);
}

pub fn places(context: &mut Context<'_>, job: &Job, kind: ControlsFault) {
    let Some(controls) = job.run.play().controls() else { return };
    let row = |(index, place)| {
        Row::new(words::translated(format!("{place}")), "")
            .opens(format!("place.{}", index + 1), ControlsAction::Name(index))
    };
    let rows: Vec<_> = controls.places_of(kind).into_iter().enumerate().map(row).collect();
    let sheet = Sheet {
        back: Some(ControlsAction::Show(ControlsPane::Kinds).into()),
        columns: if rows.len() > 16 { 3 } else { 2 },
        rows,
        row_height: 46.0,
        ..Sheet::new(kind.title(), finding!("controls-places-subtitle"))
    };
    sheet.show(context);
}

//! The work order, the inspector's tags, and the kinds and places of faults.

use game::controls::{ControlsAction, ControlsFault, ControlsPane};
use ui::screens::{Glyph, Tone};
use words::finding;

use crate::model::job::Job;
use crate::screens::Context;
use crate::screens::paperwork::{self, back_to_work, hand_in};
use crate::screens::sheet::{Row, Sheet};

const WORK: ControlsAction = ControlsAction::Show(ControlsPane::Work);

pub fn order(context: &mut Context<'_>, job: &Job) {
    let (level, Some(controls)) = (job.run.level(), job.run.play().controls()) else { return };
    let source = &controls.scheme().job;
    let complaint =
        controls.complaint().map(|complaint| finding!("controls-prompt-complaint", complaint).to_string());
    let title = finding!("controls-order-title", title = &level.title, trouble = controls.is_trouble_call());
    let titled = Sheet::new(title, finding!("controls-order-subtitle", task = source.task.keyword()));
    let order = paperwork::work_order(job, WORK, finding!("controls-order-rule"), titled);
    let sheet = Sheet {
        lead: complaint.unwrap_or(order.lead),
        rows: source.order.iter().map(|line| Row::new("", words::translated(line))).collect(),
        row_height: 50.0,
        ..order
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
        header_keys: vec![hand_in(ControlsAction::Finish)],
        keys: vec![back_to_work(WORK)],
        ..Sheet::new(finding!("controls-tags-title"), finding!("controls-tags-subtitle", count = tags.len()))
    };
    sheet.show(context);
}

pub fn before_inspection(job: &Job) -> Sheet {
    let words = [finding!("controls-hand-in-lead"), finding!("controls-hand-in-advice")];
    paperwork::before_inspection(job, WORK, ControlsAction::CallInspector, words)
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
        header_keys: vec![hand_in(ControlsAction::Finish)],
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

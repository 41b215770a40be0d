//! The debrief, on the circuit: how the job ended, then each of the student's readings and the coach's.

use std::time::Duration;

use game::Event;
use game::field::{Debrief, Ending, FieldJob, Replayed};
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{Controls, ControlsView, FieldCall, FieldView, Tone};
use words::finding;

use super::workspace::{marked_picture, show_header_keys};
use crate::model::intent::Intent;
use crate::model::job::Job;
use crate::screens::keys::pager;
use crate::screens::{Context, Control, blueprint, circuit, controls, remark};

/// More steps of zoom than there are.
const RIGHT_OUT: i32 = -10;

/// One of the pages after the first.
struct Step<'a> {
    is_yours: bool,
    index: usize,
    /// All that the same person took.
    readings: &'a [Replayed],
}

impl<'a> Step<'a> {
    fn on_page(debrief: &'a Debrief, page: usize) -> Option<Self> {
        let index = page.checked_sub(1)?;
        Some(match index.checked_sub(debrief.yours.len()) {
            None => Self { is_yours: true, index, readings: &debrief.yours },
            Some(index) => Self { is_yours: false, index, readings: &debrief.coachs },
        })
    }

    fn reading(&self) -> &'a Replayed {
        &self.readings[self.index]
    }
}

pub fn show(context: &mut Context<'_>, job: &mut Job) {
    let page = context.page;
    if context.geometry.has_sidebar() {
        // The sidebar's log would turn with the same page.
        context.page = 0;
        blueprint::show(context, job);
    }
    let Some((field, debrief)) = job.run.play().field().and_then(|it| Some((it, it.debrief()?))) else {
        return;
    };
    context.page = page.min(debrief.yours.len() + debrief.coachs.len());
    let step = Step::on_page(debrief, context.page);
    let staged = field.restaged(step.as_ref().map(Step::reading));
    let view = match &step {
        Some(step) => reading_view(context, step, &staged),
        None => opening_view(field, debrief),
    };
    context.app.global::<FieldCall>().set_view(view);
    show_keys(context, debrief, step.as_ref());
    let mut picture = marked_picture(context, &staged);
    picture.scene.reading = step.map(|step| step.reading().value.clone());
    // No close-ups, and no zoom left over from the job: the leads and the fault are seen together.
    picture.scene.reduced_motion = true;
    if let Some(workspace) = &mut job.workspace
        && workspace.canvas.can_zoom_out()
    {
        workspace.canvas.zoom(RIGHT_OUT);
    }
    circuit::paint(context, job, picture, Duration::ZERO);
}

fn opening_view(field: &FieldJob, debrief: &Debrief) -> FieldView {
    let (Some(ending), Some(reason)) = (field.ending(), field.reason()) else { return FieldView::default() };
    let yours = finding!("count-readings", count = debrief.yours.len());
    FieldView {
        title: ending.title().to_shared_string(),
        subtitle: finding!("workspace-debrief-subtitle", yours, coachs = debrief.coachs.len())
            .to_shared_string(),
        lesson: remark(
            if ending == Ending::Passed { Tone::Good } else { Tone::Bad },
            finding!("workspace-debrief-opening", reason, faults = field.call().faults.len()),
        ),
        ..FieldView::default()
    }
}

fn reading_view(context: &Context<'_>, step: &Step<'_>, staged: &FieldJob) -> FieldView {
    let (reading, face) = (step.reading(), controls::meter_face(staged, context.now));
    let meter = ControlsView { reading: face.display.as_str().into(), ..ControlsView::default() };
    context.app.global::<Controls>().set_view(meter);
    controls::show_meter(context, &face);
    let title = finding!(
        "workspace-debrief-reading",
        yours = step.is_yours,
        number = step.index + 1,
        count = step.readings.len(),
        value = &reading.value
    );
    FieldView {
        title: title.to_shared_string(),
        subtitle: reading.reading.to_shared_string(),
        lesson: remark(if reading.was_useful { Tone::Good } else { Tone::Plain }, &reading.effect),
        shows_meter: true,
        ..FieldView::default()
    }
}

fn show_keys(context: &mut Context<'_>, debrief: &Debrief, step: Option<&Step<'_>>) {
    let (screen, page) = (context.app.global::<FieldCall>(), context.page);
    let (yours, coachs) = (debrief.yours.len(), debrief.coachs.len());
    let turn_to = |first: usize| Intent::Turn(first as i32 - page as i32);
    let is_last = page == yours + coachs;
    let [previous, next] = pager(page, 1 + yours + coachs);
    let keys = [
        Control::new("yours", finding!("workspace-debrief-yours"), turn_to(1))
            .enabled(yours > 0)
            .selected(step.is_some_and(|it| it.is_yours)),
        Control::new("coachs", finding!("workspace-debrief-coachs"), turn_to(1 + yours))
            .enabled(coachs > 0)
            .selected(step.is_some_and(|it| !it.is_yours)),
        previous,
        next.primary(!is_last),
        Control::new("continue", finding!("key-continue"), Event::Proceed).primary(is_last),
    ];
    show_header_keys(context, keys.into());
    screen.set_checklist(ui::updated(screen.get_checklist(), []));
}

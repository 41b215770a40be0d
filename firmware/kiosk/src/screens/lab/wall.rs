//! The wall or the open box, and the bars above and below it.

use board::faceplate::Part;
use content::TerminalName;
use content::wall::{BoxName, Picks};
use game::lab::{Lab, LabAction};
use game::wall::box_fill;
use game::{Action, Workbench};
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{self, Controls, ControlsView, LabView, Layers, Remark, Tone};
use ui::wall::{Look, Target};
use ui::{Size, Surface};
use words::finding;

use super::Bars;
use super::keys::{actions, header_keys, tools};
use super::look::look;
use crate::model::intent::Intent;
use crate::model::job::Job;
use crate::model::lab_canvas::{LabCanvas, open_box, targets_for};
use crate::screens::{Context, checklist, circuit, controls, folding, magnifier, remark, shown};

const THUMBNAIL: Size = Size::new(160.0, 72.0);

pub fn show(context: &mut Context<'_>, job: &mut Job) {
    let posts =
        if context.hardware.works(Part::Probes) { job.posts(context.hardware.posts()) } else { Vec::new() };
    let (Some(lab), screen) = (job.run.play().lab(), context.app.global::<screens::Lab>()) else { return };
    let step = lab.guided_step();
    let (mut look, failure) = look(context, lab);
    look.ringed.extend(step.iter().flat_map(|step| targets_for(lab, step)));
    look.starts_cables_by_tap = look.spool.is_some();
    let selected = draw(context, &mut job.stagecraft.lab, lab, look, &posts);

    let remark = match failure.as_ref().or(lab.notice()) {
        Some(notice) => remark(circuit::tone(notice.voice), &notice.text),
        None => prompt(lab, selected.as_ref(), step.as_ref()),
    };
    let view = LabView { title: shown(&job.run.level().title), remark, ..LabView::default() };
    show_bars(context, lab, with_open_box(lab, view), LabAction::Lock.into());
    screen.set_steps(ui::updated(
        screen.get_steps(),
        if lab.is_exam { Vec::new() } else { checklist::steps(lab.checklist(), None) },
    ));
    let bars = Bars {
        header: header_keys(lab, step.as_ref()),
        tools: tools(lab, step.as_ref()),
        actions: actions(lab, selected.as_ref()),
        has_meter: lab.can_probe(),
    };
    bars.show(context);
}

/// Fills the canvas and the thumbnail. Returns what the first of two taps has selected.
pub fn draw(
    context: &mut Context<'_>,
    view: &mut Option<LabCanvas>,
    lab: &Lab,
    mut look: Look,
    posts: &[TerminalName],
) -> Option<Target> {
    let screen = context.app.global::<screens::Lab>();
    let sidebar = if open_box(lab).is_some() { screen.get_sidebar_width().into() } else { 0.0 };
    let size = Size::new(
        context.geometry.screen.width - sidebar - context.geometry.rail,
        context.geometry.canvas.height(),
    );
    let surface =
        magnifier::surface(context, size, ui::wall::smallest_lettering(size, open_box(lab).is_some()));
    let view = view.get_or_insert_with(|| LabCanvas::new(lab, surface));
    view.follow(lab, surface);
    look.ringed.extend(view.selected.clone());
    if lab.can_probe() {
        look.posts = posts.iter().filter_map(|terminal| LabCanvas::target_of(lab, terminal)).collect();
    }
    let layers = context.app.global::<Layers>();
    layers.set_still(view.canvas.picture(look));
    layers.set_sprites(ui::updated(layers.get_sprites(), view.canvas.in_hand()));
    layers.set_discs(ui::updated(layers.get_discs(), []));
    if let Some(place) = open_box(lab) {
        let small = || {
            ui::wall::thumbnail(lab.wall(), place, Surface { size: THUMBNAIL, scale: context.geometry.scale })
        };
        screen.set_thumbnail(view.thumbnail.get_or_insert_with(small).clone());
    }
    view.selected.clone()
}

pub fn with_open_box(lab: &Lab, view: LabView) -> LabView {
    let Some(place) = open_box(lab) else { return view };
    LabView {
        title: place_among_boxes(lab, place).into(),
        in_box: true,
        heading: finding!("lab-this-box").to_shared_string(),
        facts: facts(lab, place).into(),
        ..view
    }
}

/// Shows `view`, with the lock, the breaker and the meter.
pub fn show_bars(context: &mut Context<'_>, bench: &dyn Workbench, view: LabView, turn_lock: Intent) {
    let lock = folding::lock_key(context, bench.live().is_locked(), turn_lock);
    let lock = context.key(lock);
    context.app.global::<screens::Lab>().set_view(LabView { metering: bench.can_probe(), lock, ..view });
    let face = controls::meter_face(bench, context.now);
    context.app.global::<Controls>().set_view(ControlsView {
        breaker: controls::breaker_look(bench.live().breaker()),
        reading: face.display.as_str().into(),
        ..ControlsView::default()
    });
    if bench.can_probe() {
        controls::show_meter(context, &face);
    }
}

fn place_among_boxes(lab: &Lab, place: &BoxName) -> String {
    let (wall, title) = (lab.wall(), lab.wall().title_of(place));
    match wall.boxes.get_index_of(place) {
        Some(index) => {
            finding!("lab-where", place = title, number = index + 1, of = wall.boxes.len()).to_string()
        }
        None => words::translated(title),
    }
}

/// A student who chooses the boxes must work out their fill.
fn facts(lab: &Lab, place: &BoxName) -> String {
    let loose = finding!("lab-loose", count = lab.circuit().loose_ends_in(place));
    let Some(size) = lab.wall().boxes.get(place).map(|it| it.cubic_inches.to_string()) else {
        return loose.to_string();
    };
    let room = if lab.picks == Picks::Boxes {
        finding!("lab-size", size)
    } else {
        finding!("lab-fill", fill = ((box_fill(lab.wall(), place) * 100.0).ceil() / 100.0).to_string(), size)
    };
    format!("{loose}\n{room}")
}

fn prompt(lab: &Lab, selected: Option<&Target>, step: Option<&Action>) -> Remark {
    if let Some(Target::NewCable(_)) = selected {
        return remark(Tone::Plain, finding!("canvas-cable-where"));
    }
    if selected.is_some() && step.is_none() {
        return remark(Tone::Plain, finding!("lab-prompt-selected"));
    }
    remark(if lab.has_passed() { Tone::Good } else { Tone::Plain }, lab.prompt(step))
}

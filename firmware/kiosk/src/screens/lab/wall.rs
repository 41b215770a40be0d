//! The wall or the open box, and the bars above and below it.

use board::faceplate::Part;
use content::wall::{BoxName, Picks};
use game::lab::{Checklist, Lab, LabAction};
use game::wall::box_fill;
use game::{Action, Workbench};
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{self, Check, Controls, ControlsView, LabView, Layers, Remark, Tone};
use ui::wall::Target;
use ui::{Size, Surface};
use words::finding;

use super::Bars;
use super::keys::{actions, header_keys, tools};
use super::look::look;
use crate::model::job::Job;
use crate::model::lab_canvas::{LabCanvas, open_box, targets_for};
use crate::screens::{Context, circuit, controls, folding, magnifier, remark, shown};

const THUMBNAIL: Size = Size::new(160.0, 72.0);

pub fn show(context: &mut Context<'_>, job: &mut Job) {
    let posts =
        if context.hardware.works(Part::Probes) { job.posts(context.hardware.posts()) } else { Vec::new() };
    let (Some(lab), screen) = (job.run.play().lab(), context.app.global::<screens::Lab>()) else { return };
    let sidebar = if open_box(lab).is_some() { screen.get_sidebar_width().into() } else { 0.0 };
    let size = Size::new(
        context.geometry.screen.width - sidebar - context.geometry.rail,
        context.geometry.canvas.height(),
    );
    let surface =
        magnifier::surface(context, size, ui::wall::smallest_lettering(size, open_box(lab).is_some()));
    let view = job.stagecraft.lab.get_or_insert_with(|| LabCanvas::new(lab, surface));
    view.follow(lab, surface);

    let step = lab.guided_step();
    let (mut look, failure) = look(context, lab);
    look.ringed.extend(view.selected.clone());
    look.ringed.extend(step.iter().flat_map(|step| targets_for(lab, step)));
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

    let lock = folding::lock_key(context, lab.live().is_locked(), LabAction::Lock);
    let title = &job.run.level().title;
    screen.set_view(LabView {
        title: open_box(lab).map_or(shown(title), |place| place_among_boxes(lab, place).into()),
        in_box: open_box(lab).is_some(),
        heading: finding!("lab-this-box").to_shared_string(),
        facts: open_box(lab).map(|place| facts(lab, place)).unwrap_or_default().into(),
        remark: match failure.as_ref().or(lab.notice()) {
            Some(notice) => remark(circuit::tone(notice.voice), &notice.text),
            None => prompt(lab, view.selected.as_ref(), step.as_ref()),
        },
        metering: lab.can_probe(),
        lock: context.key(lock),
    });
    screen.set_steps(ui::updated(
        screen.get_steps(),
        if lab.is_exam { Vec::new() } else { steps(lab.checklist()) },
    ));
    let bars = Bars {
        header: header_keys(lab, step.as_ref()),
        tools: tools(lab, step.as_ref()),
        actions: actions(lab, view.selected.as_ref()),
        has_meter: lab.can_probe(),
    };
    bars.show(context);
    let face = controls::meter_face(lab, context.now);
    context.app.global::<Controls>().set_view(ControlsView {
        breaker: controls::breaker_look(lab.live().breaker()),
        reading: face.display.as_str().into(),
        ..ControlsView::default()
    });
    if lab.can_probe() {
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

fn steps(Checklist { off, locked, live, dead, live_again }: Checklist) -> Vec<Check> {
    let rows = [
        ("off", finding!("workspace-check-off"), off),
        ("lock", finding!("workspace-check-locked"), locked),
        ("live", finding!("workspace-check-live"), live),
        ("dead", finding!("workspace-check-dead"), dead),
        ("live-again", finding!("workspace-check-live"), live_again),
    ];
    let step = |(id, label, done): (&str, words::Finding, bool)| Check {
        id: format!("check.{id}").into(),
        label: label.to_shared_string(),
        done,
        warns: false,
    };
    rows.map(step).into()
}

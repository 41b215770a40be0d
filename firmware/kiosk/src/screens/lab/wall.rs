//! The wall or the open box, and the bars above and below it.

use board::faceplate::Part;
use content::wall::{BoxName, CableType, Picks};
use game::lab::{Checklist, Lab, LabAction, LabPane, LabTool, Spot};
use game::wall::box_fill;
use game::{Action, Event, Notice, Workbench};
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{self, Controls, ControlsView, Glyph, LabStep, LabView, Layers, Remark, Tone};
use ui::wall::{BoxStatus, DeviceLook, Look, Target};
use ui::{Size, Surface};
use words::finding;

use crate::model::job::Job;
use crate::model::lab_canvas::{LabCanvas, holding, open_box, targets_for};
use crate::screens::{Context, Control, circuit, controls, remark};

const THUMBNAIL: Size = Size::new(160.0, 72.0);
/// The share of its volts at which a load is shown as on.
const POWERED: f64 = 0.5;
const SPOOLS: [CableType; 5] = [
    CableType::FourteenTwo,
    CableType::FourteenThree,
    CableType::TwelveTwo,
    CableType::TwelveThree,
    CableType::TenThree,
];

pub fn show(context: &mut Context<'_>, job: &mut Job) {
    let posts =
        if context.hardware.works(Part::Probes) { job.posts(context.hardware.posts()) } else { Vec::new() };
    let (Some(lab), screen) = (job.run.play().lab(), context.app.global::<screens::Lab>()) else { return };
    let sidebar = if open_box(lab).is_some() { screen.get_sidebar_width().into() } else { 0.0 };
    let size = Size::new(context.geometry.screen.width - sidebar, context.geometry.canvas.height());
    let surface = Surface { size, scale: context.geometry.scale };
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
    layers.set_sprites(ui::updated(layers.get_sprites(), []));
    layers.set_discs(ui::updated(layers.get_discs(), []));
    if let Some(place) = open_box(lab) {
        let small = || ui::wall::thumbnail(lab.wall(), place, Surface { size: THUMBNAIL, ..surface });
        screen.set_thumbnail(view.thumbnail.get_or_insert_with(small).clone());
    }

    let is_locked = lab.live().is_locked();
    let lock = if is_locked { finding!("workspace-unlock") } else { finding!("workspace-lock") };
    let title = &job.run.level().title;
    screen.set_view(LabView {
        title: open_box(lab).map_or(title.into(), |place| place_among_boxes(lab, place).into()),
        in_box: open_box(lab).is_some(),
        heading: finding!("lab-this-box").to_shared_string(),
        facts: open_box(lab).map(|place| facts(lab, place)).unwrap_or_default().into(),
        remark: match failure.as_ref().or(lab.notice()) {
            Some(notice) => remark(circuit::tone(notice.voice), &notice.text),
            None => prompt(lab, view.selected.is_some(), step.as_ref()),
        },
        metering: lab.can_probe(),
        lock: context.key(Control::new("lock", lock, LabAction::Lock).selected(is_locked)),
    });
    screen.set_steps(ui::updated(
        screen.get_steps(),
        if lab.is_exam { Vec::new() } else { steps(lab.checklist()) },
    ));
    screen.set_keys(context.keys(screen.get_keys(), header_keys(lab, step.as_ref())));
    screen.set_tools(context.keys(screen.get_tools(), tools(lab)));
    screen.set_actions(context.keys(screen.get_actions(), actions(lab, view.selected.as_ref())));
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

/// With any failure of the solver, which makes its lamps unreliable.
fn look(context: &Context<'_>, lab: &Lab) -> (Look, Option<Notice>) {
    let (wall, live) = (lab.wall(), lab.live());
    let states = live.devices(context.now);
    let failure = states.as_ref().err().map(|&cause| Notice::unsolved(cause, context.now));
    let mut look = Look {
        breaker: controls::breaker_look(live.breaker()),
        locked: live.is_locked(),
        flowing: lab.current_path(),
        probes: probes(lab),
        spool: (lab.picks > Picks::Nothing).then_some(lab.spool()),
        wiring: lab.tool() == LabTool::Wire,
        known_live: finding!("lab-known-live").to_string(),
        ..Look::default()
    };
    for (name, state) in wall.devices.keys().zip(states.unwrap_or_else(|_| live.devices_without_power())) {
        let powered = state.supplies.iter().map(|&share| share > POWERED).collect();
        look.devices.insert(
            name.clone(),
            DeviceLook { state: state.state, powered, sounding: lab.sounding().contains(name) },
        );
    }
    for place in wall.enclosures() {
        let status = match lab.circuit().loose_ends_in(&place) {
            _ if lab.tags().iter().any(|tag| tag.place == place) => BoxStatus::Tagged,
            _ if wall.cables_in(&place).next().is_none() => BoxStatus::Empty,
            0 => BoxStatus::MadeUp,
            count => BoxStatus::LooseEnds(count),
        };
        look.statuses.insert(place, status);
    }
    if let Some((place, ends)) = lab.hinted() {
        look.ringed.push(Target::Box(place.clone()));
        look.ringed.extend(ends.iter().cloned().map(Target::End));
    }
    (look, failure)
}

/// The known live outlet's neutral and the bar are one point to the meter.
fn probes(lab: &Lab) -> [Option<Target>; 2] {
    let names =
        lab.live().meter().probes.map(|probe| probe.map(|terminal| lab.live().netlist().name(terminal)));
    let known = lab.known_live();
    let is_at_the_outlet = names.contains(&known.first());
    names.map(|name| match name {
        Some(_) if is_at_the_outlet && name == known.get(1) => Some(Target::Slot(1)),
        Some(name) => LabCanvas::target_of(lab, name),
        None => None,
    })
}

fn place_among_boxes(lab: &Lab, place: &BoxName) -> String {
    let (wall, title) = (lab.wall(), lab.wall().title_of(place));
    match wall.boxes.get_index_of(place) {
        Some(index) => {
            finding!("lab-where", place = title, number = index + 1, of = wall.boxes.len()).to_string()
        }
        None => title,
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

fn prompt(lab: &Lab, has_selected: bool, step: Option<&Action>) -> Remark {
    if has_selected && step.is_none() {
        return remark(Tone::Plain, finding!("lab-prompt-selected"));
    }
    remark(if lab.has_passed() { Tone::Good } else { Tone::Plain }, lab.prompt(step))
}

fn steps(Checklist { off, locked, live, dead, live_again }: Checklist) -> Vec<LabStep> {
    let rows = [
        ("off", finding!("workspace-check-off"), off),
        ("lock", finding!("workspace-check-locked"), locked),
        ("live", finding!("workspace-check-live"), live),
        ("dead", finding!("workspace-check-dead"), dead),
        ("live-again", finding!("workspace-check-live"), live_again),
    ];
    let step = |(id, label, done): (&str, words::Finding, bool)| LabStep {
        id: format!("check.{id}").into(),
        label: label.to_shared_string(),
        spoken: finding!("lab-check", label, done).to_shared_string(),
        done,
    };
    rows.map(step).into()
}

fn header_keys(lab: &Lab, step: Option<&Action>) -> Vec<Control> {
    let mut keys = Vec::new();
    if open_box(lab).is_some() {
        let is_next = step == Some(&LabAction::CloseBox.into());
        keys.push(
            Control::new("wall", finding!("lab-key-wall"), LabAction::CloseBox)
                .glyph(Glyph::Back)
                .primary(is_next),
        );
    }
    keys.push(Control::new("order", finding!("lab-key-order"), LabAction::Show(LabPane::Order)));
    if lab.failed_inspections() > 0 && !lab.has_passed() {
        keys.push(Control::new("tags", finding!("lab-key-tags"), LabAction::Show(LabPane::Tags)));
    }
    if !lab.is_exam && !lab.is_guided && !lab.has_passed() {
        keys.push(Control::new("hint", finding!("lab-key-hint"), LabAction::Hint));
    }
    keys.push(Control::new("help", finding!("key-how-to-play"), Event::OpenWalkthrough).icon(Glyph::Help));
    keys.push(Control::new("pause", finding!("lab-key-pause"), Event::Pause).icon(Glyph::Pause));
    keys
}

fn tools(lab: &Lab) -> Vec<Control> {
    let tool = |it: LabTool| {
        Control::new(format!("tool.{}", it.keyword()), it.title(), LabAction::Take(it))
            .selected(it == lab.tool())
    };
    let spool = |it: CableType| {
        Control::new(format!("spool.{it}"), it, LabAction::ChooseSpool(it)).selected(it == lab.spool())
    };
    match open_box(lab) {
        Some(_) => LabTool::ALL.map(tool).into(),
        None if lab.picks > Picks::Nothing && !lab.has_passed() => SPOOLS.map(spool).into(),
        None => Vec::new(),
    }
}

/// The meter takes their place in the bar.
fn actions(lab: &Lab, selected: Option<&Target>) -> Vec<Control> {
    if lab.can_probe() {
        return Vec::new();
    }
    if lab.has_passed() {
        return vec![Control::new("finish", finding!("lab-key-finish"), LabAction::Finish).primary(true)];
    }
    let mut keys = Vec::new();
    if let (Some(it), Picks::Boxes) = (open_box(lab).and_then(|place| lab.wall().boxes.get(place)), lab.picks)
    {
        keys.push(Control::new(
            "box-size",
            finding!("lab-key-size", size = it.cubic_inches.to_string()),
            LabAction::NextBoxSize,
        ));
    }
    keys.push(match selected {
        Some(Target::End(end)) if !matches!(holding(lab, end), Spot::End(_)) => {
            Control::new("take-off", finding!("lab-key-take-off"), LabAction::TakeOff(end.clone()))
        }
        Some(_) | None => {
            Control::new("undo", finding!("lab-key-undo"), LabAction::Undo).enabled(lab.can_undo())
        }
    });
    let is_made_up = lab.wall().enclosures().all(|place| {
        lab.circuit().loose_ends_in(&place) == 0 && lab.wall().cables_in(&place).next().is_some()
    });
    keys.push(
        Control::new("inspector", finding!("lab-key-inspector"), LabAction::CallInspector)
            .primary(is_made_up),
    );
    keys
}

use std::time::Duration;

use game::field::{Due, FieldAction, FieldJob, Pane, Tool};
use game::live::Breaker;
use game::{Event, Workbench};
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{Controls, ControlsView, FieldCall, FieldView, Glyph};
use ui::workspace::{self, Canvas};
use words::{Finding, finding};

use crate::model::folds::Bar;
use crate::model::intent::Intent;
use crate::model::job::Job;
use crate::screens::folding::{self, Spacing};
use crate::screens::{Context, Control, blueprint, checklist, circuit, controls};

/// Long enough to read a hint twice.
const NOTICE_SHOWN: Duration = Duration::from_secs(30);

pub fn show(context: &mut Context<'_>, job: &mut Job) {
    let Some(field) = job.run.play().field() else { return };
    let picture = picture(context, field);
    circuit::paint(context, job, picture, NOTICE_SHOWN);
    if context.geometry.has_sidebar() {
        blueprint::show(context, job);
    }
    let Some(field) = job.run.play().field() else { return };
    let zoomable = if job.can_zoom() { job.workspace.as_ref().map(|it| &it.canvas) } else { None };
    let due = field.due();
    show_header(context, field, zoomable, due);
    show_bar(context, field, due);
}

/// The circuit with its lock, its test load and its marked wires.
pub(super) fn marked_picture(context: &Context<'_>, field: &FieldJob) -> circuit::Picture {
    let mut picture = circuit::plain_picture(context, field);
    let scene = &mut picture.scene;
    scene.wiring.flagged = field.condemned();
    scene.wiring.lifted = field.lifted();
    for (index, (look, device)) in
        scene.wiring.devices.iter_mut().zip(field.challenge().devices.values()).enumerate()
    {
        look.locked = field.is_locked() && device.kind.supply.is_some();
        look.test_load = field.test_load() == Some(index);
    }
    picture
}

fn picture(context: &mut Context<'_>, field: &FieldJob) -> circuit::Picture {
    let mut picture = marked_picture(context, field);
    let scene = &mut picture.scene;
    scene.tool = match field.tool() {
        _ if field.live().breaker() == Breaker::FoundOn => workspace::Tool::Locked,
        Tool::Meter => workspace::Tool::Probe,
        Tool::Lift => workspace::Tool::Lift,
        Tool::Load => workspace::Tool::Plug,
        Tool::Repair => workspace::Tool::Wire(None),
    };
    scene.jumpers = true;
    scene.pointed = field.hint().map(|hint| hint.points_at.clone()).unwrap_or_default();
    if field.notice().is_some_and(|notice| context.within(notice.since, NOTICE_SHOWN)) {
        // The meter in the bar still shows it.
        scene.reading = None;
        // A notice keeps away from what is pointed at.
        if scene.pointed.is_empty() {
            let marked = scene.wiring.flagged.iter().map(|&index| &scene.wiring.wires[index]);
            let ends = marked.flat_map(|wire| [&wire.from, &wire.to]);
            scene.pointed = scene.probes.iter().flatten().chain(ends).cloned().collect();
        }
    }
    scene.spectacle = circuit::trip(field.notice(), Vec::new(), context.now);
    // Proving dead is five quick readings, which a close-up after each would slow.
    scene.skips_close_ups = field.is_locked();
    picture
}

fn show_header(context: &mut Context<'_>, field: &FieldJob, zoomable: Option<&Canvas>, due: Option<Due>) {
    let screen = context.app.global::<FieldCall>();
    let zoom = zoomable.into_iter().flat_map(|canvas| {
        [
            Control::new("zoom-out", finding!("workspace-zoom-out"), Intent::Zoom(-1))
                .icon(Glyph::Minus)
                .enabled(canvas.can_zoom_out()),
            Control::new("zoom-in", finding!("workspace-zoom-in"), Intent::Zoom(1))
                .icon(Glyph::Plus)
                .enabled(canvas.can_zoom_in()),
        ]
    });
    let name_fault =
        Control::new("name-fault", finding!("workspace-name-fault"), FieldAction::Open(Pane::Kinds))
            .primary(due == Some(Due::NameFault));
    // There is room for only one of the two.
    let help = if field.suspects_in_hint().is_empty() {
        Control::new("help", "?", Event::OpenWalkthrough)
    } else {
        Control::new("why", finding!("workspace-why"), FieldAction::Open(Pane::Suspects))
    };
    let keys = [
        (!field.is_exam()).then(|| Control::new("hint", finding!("workspace-hint"), FieldAction::Hint)),
        Some(
            Control::new("notes", finding!("workspace-notes"), FieldAction::Open(Pane::Complaint))
                .icon(Glyph::Book),
        ),
        (!field.all_found()).then_some(name_fault),
        Some(
            Control::new("finish", finding!("workspace-finish"), FieldAction::Finish)
                .primary(due == Some(Due::Finish)),
        ),
        Some(help),
        Some(Control::new("pause", finding!("key-pause"), Event::Pause).icon(Glyph::Pause)),
    ];
    show_header_keys(context, zoom.chain(keys.into_iter().flatten()).collect());
    screen.set_checklist(ui::updated(screen.get_checklist(), checklist::of_field_call(field)));
}

pub(super) fn show_header_keys(context: &mut Context<'_>, keys: Vec<Control>) {
    let screen = context.app.global::<FieldCall>();
    let place = (Bar::Top, Spacing::tight(8.0, 4.0), folding::top_room(context));
    screen.set_keys(folding::keys(context, screen.get_keys(), keys, place));
}

fn show_bar(context: &mut Context<'_>, field: &FieldJob, due: Option<Due>) {
    let (screen, call, face) =
        (context.app.global::<FieldCall>(), field.call(), controls::meter_face(field, context.now));
    let lock = folding::lock_key(context, field.is_locked(), FieldAction::Lock);
    screen.set_view(FieldView {
        title: finding!(
            "workspace-title",
            exam = field.is_exam(),
            code = call.code,
            found = field.faults_found(),
            faults = finding!("count-faults", count = call.faults.len())
        )
        .to_shared_string(),
        subtitle: finding!("workspace-readings", count = field.readings_taken()).to_shared_string(),
        instruction: match field.tool() {
            Tool::Meter => Finding::written(""),
            Tool::Lift => finding!("workspace-lift-advice"),
            Tool::Load => finding!("workspace-load-advice"),
            Tool::Repair => field.repair_advice(),
        }
        .to_shared_string(),
        lock: context.key(lock.primary(due == Some(Due::Lock))),
        breaker_due: due == Some(Due::Breaker),
        ..FieldView::default()
    });
    let tool = |tool: Tool| {
        let id = format!("tool.{}", tool.keyword());
        Control::new(id, tool.title().to_string(), FieldAction::Take(tool))
            .selected(tool == field.tool())
            .primary(due == Some(Due::Tool(tool)))
    };
    // A tool's instruction takes the meter's place, so the tools stay where they are.
    let place = (Bar::Bottom, Spacing::tight(6.0, 2.0), folding::bottom_room(context, true));
    screen.set_tools(folding::keys(context, screen.get_tools(), Tool::ALL.map(tool).into(), place));
    context.app.global::<Controls>().set_view(ControlsView {
        breaker: controls::breaker_look(field.live().breaker()),
        reading: face.display.as_str().into(),
        ..ControlsView::default()
    });
    if field.tool() == Tool::Meter {
        controls::show_meter(context, &face);
    }
}

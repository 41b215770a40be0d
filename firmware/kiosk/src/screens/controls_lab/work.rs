//! The ladder and the equipment, and the bars above and below them.

use board::faceplate::Part;
use content::TerminalName;
use content::controls::Subject;
use content::kind::Purpose;
use game::controls::{self, Controls, ControlsAction, ControlsPane, ControlsTool, Doing};
use game::live::CircuitAction;
use game::{Action, Event, Notice, Workbench};
use slint::ComponentHandle;
use ui::Size;
use ui::controls::{Drive, Look, Target};
use ui::screens::{self, ControlsView as Bar, Glyph, LabView, Layers, Remark, Tone};
use ui::workspace::DeviceLook;
use words::{Finding, all_of, finding};

use crate::model::controls_canvas::{ControlsView, taps_make_wires};
use crate::model::job::Job;
use crate::screens::controls::{breaker_look, meter_face, show_meter};
use crate::screens::lab::Bars;
use crate::screens::{Context, Control, checklist, circuit, folding, magnifier, remark, shown};

pub fn show(context: &mut Context<'_>, job: &mut Job) {
    let posts =
        if context.hardware.works(Part::Probes) { job.posts(context.hardware.posts()) } else { Vec::new() };
    let Some(controls) = job.run.play().controls() else { return };
    let size =
        Size::new(context.geometry.screen.width - context.geometry.rail, context.geometry.canvas.height());
    let surface = magnifier::surface(context, size, ui::text_size::TINY);
    let view = job
        .stagecraft
        .controls
        .get_or_insert_with(|| ControlsView::new(controls, surface, &context.pack.art));

    view.canvas.draw_at(surface.scale);

    let step = controls.guided_step();
    let mut look = look(controls, step.as_ref());
    view.follow(controls, &look.ringed);
    look.selected = view.selected_terminal().cloned();
    if controls.can_probe() {
        look.posts = posts;
    }
    let (discs, is_moving) = view.canvas.discs(&drives(controls), context.now, context.is_calm());
    let layers = context.app.global::<Layers>();
    layers.set_still(view.canvas.picture(look));
    layers.set_sprites(ui::updated(layers.get_sprites(), []));
    layers.set_discs(ui::updated(layers.get_discs(), discs));
    if is_moving {
        context.animate();
    }

    let (screen, live) = (context.app.global::<screens::Lab>(), controls.live());
    let lock = folding::lock_key(context, live.is_locked(), ControlsAction::Lock);
    screen.set_view(LabView {
        title: shown(&job.run.level().title),
        remark: say(context, controls, view, step.as_ref()),
        metering: controls.can_probe(),
        lock: context.key(lock),
        ..LabView::default()
    });
    screen.set_steps(ui::updated(
        screen.get_steps(),
        if controls.is_exam { Vec::new() } else { checklist::steps(controls.checklist(), None) },
    ));
    let bars = Bars {
        header: header_keys(controls),
        tools: tools(controls),
        actions: actions(controls, step.as_ref()),
        has_meter: controls.can_probe(),
    };
    bars.show(context);
    let face = meter_face(controls, context.now);
    let bar = Bar {
        breaker: breaker_look(live.breaker()),
        reading: face.display.as_str().into(),
        ..Bar::default()
    };
    context.app.global::<screens::Controls>().set_view(bar);
    if controls.can_probe() {
        show_meter(context, &face);
    }
}

/// The motors and fans, by their places in the job.
fn motors(controls: &Controls) -> impl Iterator<Item = (usize, Doing)> {
    let turns = |subject: Subject| match subject {
        Subject::Load(device, load) => {
            controls.scheme().job.devices[device].kind.loads[load].purpose == Purpose::Motor
        }
        Subject::Motor(_) => true,
        Subject::Input(_) => false,
    };
    controls
        .standing()
        .outputs
        .iter()
        .filter(move |it| turns(it.0))
        .map(|&(subject, doing)| (subject.device(), doing))
}

fn drives(controls: &Controls) -> Vec<(usize, Drive)> {
    let drive = |(device, doing)| match doing {
        Doing::Forward | Doing::On => (device, Drive::Forward),
        Doing::Reverse => (device, Drive::Reverse),
        Doing::Humming | Doing::Weak => (device, Drive::Humming),
        Doing::Stopped | Doing::Off => (device, Drive::None),
    };
    let chattering = controls.standing().chattering.iter().map(|&device| (device, Drive::Chattering));
    motors(controls).map(drive).chain(chattering).collect()
}

fn look(controls: &Controls, step: Option<&Action>) -> Look {
    let (standing, live) = (controls.standing(), controls.live());
    let device = |it: &game::live::DeviceState| DeviceLook {
        state: it.state.into(),
        supplies: it.supplies.clone(),
        ..DeviceLook::default()
    };
    let status = |(device, doing): (usize, Doing)| {
        (device, finding!("controls-status", doing = doing.keyword()).to_string())
    };
    let mut look = Look {
        devices: standing.devices.iter().map(device).collect(),
        statuses: motors(controls).map(status).collect(),
        lit_parts: standing.lit_parts.clone(),
        lit_nets: standing.lit_nets.clone(),
        breaker: breaker_look(live.breaker()),
        locked: live.is_locked(),
        ringed: controls.marked(),
        probes: live.meter().probes.map(|probe| probe.map(|terminal| live.netlist().name(terminal).clone())),
        wiring: controls.tool() == ControlsTool::Wire,
        ..Look::default()
    };
    match step {
        Some(Action::Circuit(CircuitAction::Probe(screw))) => look.ringed = vec![screw.clone()],
        Some(Action::Circuit(CircuitAction::Connect(from, to))) => {
            look.ringed = vec![from.clone(), to.clone()]
        }
        Some(
            Action::Circuit(CircuitAction::Operate(device, _))
            | Action::Controls(ControlsAction::Press(device) | ControlsAction::Repair(device)),
        ) => look.ringed_device = Some(device.clone()),
        Some(_) | None => {}
    }
    look
}

fn say(context: &Context<'_>, controls: &Controls, view: &ControlsView, step: Option<&Action>) -> Remark {
    let (standing, devices) = (controls.standing(), &controls.scheme().job.devices);
    if !standing.chattering.is_empty() {
        let titles = standing
            .chattering
            .iter()
            .filter_map(|&index| devices.get_index(index))
            .map(|(name, it)| it.title(name));
        return remark(Tone::Bad, finding!("controls-chatters", names = all_of(titles)));
    }
    let failure = standing.failure.map(|cause| Notice::unsolved(cause, context.now));
    match (failure.as_ref().or(controls.notice()), &view.selected) {
        (_, Some(Target::Screw(name))) if !taps_make_wires(controls) => remark(
            Tone::Plain,
            finding!("controls-prompt-selected-unsafe", screw = with_its_wires(controls, name)),
        ),
        (_, Some(Target::Screw(name))) if step.is_none() => {
            remark(Tone::Plain, finding!("controls-prompt-selected", screw = with_its_wires(controls, name)))
        }
        (_, Some(Target::Point(name))) => {
            remark(Tone::Plain, finding!("controls-prompt-located", screw = with_its_wires(controls, name)))
        }
        // The guide's next step goes with any good news, which would otherwise hide it.
        (Some(notice), _) if notice.voice == game::Voice::Success && step.is_some() => {
            remark(Tone::Good, words::in_turn([notice.text.clone(), controls.prompt(step)]))
        }
        (Some(notice), _) => remark(circuit::tone(notice.voice), &notice.text),
        (None, _) if view.canvas.is_close_up() && step.is_none() && controls.is_ready_to_wire() => {
            remark(Tone::Plain, finding!("controls-prompt-wire-close-up"))
        }
        (None, _) => remark(if controls.is_done() { Tone::Good } else { Tone::Plain }, controls.prompt(step)),
    }
}

/// A screw's name, and where its wires go, since they may be out of sight.
fn with_its_wires(controls: &Controls, screw: &TerminalName) -> Finding {
    let mut far_ends = Vec::new();
    for wire in controls.wires().iter().map(|it| &it.wire) {
        if wire.from == *screw {
            far_ends.push(controls.label(&wire.to));
        } else if wire.to == *screw {
            far_ends.push(controls.label(&wire.from));
        }
    }
    finding!("controls-screw", screw = controls.label(screw), count = far_ends.len(), ends = all_of(far_ends))
}

fn header_keys(controls: &Controls) -> Vec<Control> {
    let fill = |id, label, view| {
        let is_filling = controls.filling() == Some(view);
        Control::new(id, label, ControlsAction::Fill((!is_filling).then_some(view))).selected(is_filling)
    };
    let mut keys = Vec::new();
    if controls.has_ladder() {
        keys.push(fill("view.ladder", finding!("controls-key-ladder"), controls::ControlsView::Ladder));
        keys.push(fill(
            "view.equipment",
            finding!("controls-key-equipment"),
            controls::ControlsView::Equipment,
        ));
    }
    keys.push(Control::new(
        "order",
        finding!("controls-key-order"),
        ControlsAction::Show(ControlsPane::Order),
    ));
    if controls.failed_inspections() > 0 && !controls.is_done() {
        keys.push(Control::new(
            "tags",
            finding!("controls-key-tags"),
            ControlsAction::Show(ControlsPane::Tags),
        ));
    }
    let has_hints = if controls.is_trouble_call() { controls.can_name_fault() } else { !controls.is_done() };
    if has_hints && !controls.is_exam && !controls.is_guided {
        keys.push(Control::new("hint", finding!("workspace-hint"), ControlsAction::Hint));
    }
    keys.push(Control::new("help", finding!("key-how-to-play"), Event::OpenWalkthrough).icon(Glyph::Help));
    keys.push(Control::new("pause", finding!("controls-key-pause"), Event::Pause).icon(Glyph::Pause));
    keys
}

fn tools(controls: &Controls) -> Vec<Control> {
    let tool = |it: ControlsTool| {
        Control::new(format!("tool.{}", it.keyword()), it.title(), ControlsAction::Take(it))
            .selected(it == controls.tool())
    };
    let mut keys = if controls.can_name_fault() {
        let name = Control::new(
            "name-fault",
            finding!("workspace-name-fault"),
            ControlsAction::Show(ControlsPane::Kinds),
        );
        vec![name.primary(!controls.is_exam && controls.is_singled_out())]
    } else {
        controls.tools().into_iter().map(tool).collect()
    };
    if controls.scheme().job.devices.values().any(|device| device.kind.momentary) {
        keys.push(
            Control::new("hold", finding!("controls-key-hold"), ControlsAction::Latch)
                .selected(controls.is_latching()),
        );
    }
    keys
}

/// The meter takes their place in the bar.
fn actions(controls: &Controls, step: Option<&Action>) -> Vec<Control> {
    if controls.can_probe() {
        Vec::new()
    } else if controls.is_done() {
        vec![Control::new("finish", finding!("controls-key-finish"), ControlsAction::Finish).primary(true)]
    } else if controls.is_trouble_call() {
        Vec::new()
    } else {
        let call = if controls.is_exam {
            ControlsAction::Show(ControlsPane::HandIn)
        } else {
            ControlsAction::CallInspector
        };
        let is_next = step == Some(&ControlsAction::CallInspector.into());
        vec![
            Control::new("undo", finding!("controls-key-undo"), ControlsAction::Undo)
                .enabled(controls.can_undo()),
            Control::new("inspector", finding!("controls-key-inspector"), call).primary(is_next),
        ]
    }
}

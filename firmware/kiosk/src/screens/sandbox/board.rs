//! The loose parts or the wall, and the bars above and below them.

use board::faceplate::Part;
use content::sandbox::Design;
use content::{CircuitFile, TerminalName};
use game::lab::{Lab, LabTool};
use game::live::Breaker;
use game::sandbox::{Piece, Revealed, Sandbox, SandboxAction, SandboxTool};
use game::{Notice, Workbench};
use slint::ComponentHandle;
use ui::Size;
use ui::screens::{self, LabView, Remark, Tone};
use ui::wall::Target;
use ui::workspace::{Canvas, Chosen, Tool, WireLook};
use words::{Finding, finding};

use super::keys;
use crate::model::job::{Job, Stagecraft};
use crate::model::lab_canvas::open_box;
use crate::model::sandbox::not_saved;
use crate::screens::{Context, circuit, lab, magnifier, names, remark};

/// The height of the remark that lies along the foot of the canvas.
const REMARK: f64 = 46.0;

pub fn show(context: &mut Context<'_>, job: &mut Job) {
    let posts =
        if context.hardware.works(Part::Probes) { job.posts(context.hardware.posts()) } else { Vec::new() };
    let (Some(sandbox), Some(circuit)) = (job.run.play().sandbox(), &job.circuit) else { return };
    let (revealed, unrevealed) = match sandbox.revealed() {
        Ok(revealed) => (revealed, None),
        Err(cause) => (Revealed::default(), Some(Notice::unsolved(cause, context.now))),
    };
    let craft = &mut job.stagecraft;
    let failure = match (sandbox.lab(), sandbox.design()) {
        (Some(lab), _) => draw_wall(context, craft, (sandbox, lab), &revealed, &posts),
        (None, Design::Loose(design)) => draw_board(context, craft, (sandbox, design), &revealed, posts),
        (None, Design::Wall(_)) => None,
    };
    let unsaved = circuit.trouble.clone().or_else(|| context.saves.failure().map(not_saved));
    let selected_end = craft.lab.as_ref().and_then(|view| view.selected.as_ref());
    let remark = match (failure.or(unrevealed).as_ref().or(sandbox.notice()), unsaved) {
        (Some(notice), _) => remark(circuit::tone(notice.voice), &notice.text),
        (None, Some(unsaved)) => remark(Tone::Bad, unsaved),
        (None, None) => prompt(sandbox, revealed.account, selected_end.is_some()),
    };
    let view = LabView { title: names::legible(&circuit.name).into(), remark, ..LabView::default() };
    let view = sandbox.lab().map_or(view.clone(), |wall| lab::with_open_box(wall, view));
    lab::show_bars(context, sandbox, view, SandboxAction::Lock.into());
    let screen = context.app.global::<screens::Lab>();
    screen.set_steps(ui::updated(screen.get_steps(), []));
    let bars = lab::Bars {
        header: keys::header(sandbox, craft.board.as_ref()),
        tools: keys::tools(sandbox),
        actions: keys::actions(sandbox, circuit, selected_end),
        has_meter: sandbox.can_probe(),
    };
    bars.show(context);
}

/// Returns any failure of the solver, as does the next.
fn draw_wall(
    context: &mut Context<'_>,
    craft: &mut Stagecraft,
    (sandbox, wall): (&Sandbox, &Lab),
    revealed: &Revealed,
    posts: &[TerminalName],
) -> Option<Notice> {
    let (mut look, failure) = lab::look(context, wall);
    look.spool = look.spool.filter(|_| sandbox.tool() != SandboxTool::Move);
    look.ringed.extend(sandbox.selected().and_then(|piece| match piece {
        Piece::Box(place) => Some(Target::Box(place.clone())),
        Piece::Cable(name) => Some(Target::Cable(name.clone())),
        Piece::Device(_) | Piece::Wire(_) => None,
    }));
    // A cable shows the greatest figure of its conductors, which is the first that is found for it.
    let mut wires = revealed.wires.clone();
    wires.sort_by(|a, b| b.1.total_cmp(&a.1));
    look.flowing.clear();
    for (index, value) in wires {
        for (place, end) in wall.circuit().ends_of_wire(index) {
            let target = match open_box(wall) {
                Some(open) => (*open == place).then(|| Target::End(end.clone())),
                None => end.as_str().split_once('.').map(|(cable, _)| Target::Cable(cable.into())),
            };
            look.figures.extend(target.map(|target| (target, sandbox.reveal().figure(value))));
            look.flowing.push((place, end));
        }
    }
    lab::draw(context, &mut craft.lab, wall, look, posts);
    failure
}

fn draw_board(
    context: &mut Context<'_>,
    craft: &mut Stagecraft,
    (sandbox, design): (&Sandbox, &CircuitFile),
    revealed: &Revealed,
    posts: Vec<TerminalName>,
) -> Option<Notice> {
    let circuit::Picture { mut scene, failure } = circuit::plain_picture(context, sandbox);
    let wiring = &mut scene.wiring;
    wiring.wires = design.wires.iter().map(WireLook::from).collect();
    for &(index, value) in &revealed.wires {
        wiring.wires[index].figure = Some(sandbox.reveal().figure(value));
    }
    let is_unsound = |&index: &usize| design.wires[index].broken || design.wires[index].joint_ohms > 0.0;
    wiring.flagged = (0..design.wires.len()).filter(is_unsound).collect();

    wiring.posts = if sandbox.can_probe() { posts } else { Vec::new() };
    for (look, device) in wiring.devices.iter_mut().zip(design.devices.values()) {
        look.locked = sandbox.live().is_locked() && device.kind.supply.is_some();
    }
    scene.tool = match sandbox.tool() {
        SandboxTool::Move => Tool::Arrange,
        SandboxTool::Meter => Tool::Probe,
        SandboxTool::Wire | SandboxTool::Open | SandboxTool::Cable => Tool::Wire(None),
    };
    scene.chosen = sandbox.selected().and_then(|piece| match piece {
        Piece::Device(name) => Some(Chosen::Part(name.clone())),
        &Piece::Wire(index) => Some(Chosen::Wire(index)),
        Piece::Box(_) | Piece::Cable(_) => None,
    });
    (scene.jumpers, scene.protection_is_worked) = (true, true);
    scene.spectacle = circuit::trip(sandbox.notice(), Vec::new(), context.now);
    if let Some(time) = sandbox.live().next_drift(context.now) {
        context.redraw_by(time);
    }

    let geometry = context.geometry;
    let size = Size::new(geometry.screen.width - geometry.rail, geometry.canvas.height() - REMARK);
    let canvas = craft.board.get_or_insert_with(|| Canvas::free(size, geometry.scale));
    let view = Size::new(size.width, geometry.canvas.height());
    canvas.draw_at(magnifier::surface(context, view, ui::text_size::TINY).scale);
    canvas.arrange(&design.devices, &context.pack.art);
    canvas.show(scene, context.now);
    circuit::set_layers(context, canvas);
    failure.map(|cause| Notice::unsolved(cause, context.now))
}

fn prompt(sandbox: &Sandbox, account: Option<Finding>, has_selected_end: bool) -> Remark {
    let in_a_box = sandbox.lab().filter(|lab| open_box(lab).is_some());
    let text = match (sandbox.selected(), in_a_box, account) {
        _ if sandbox.live().breaker() == Breaker::FoundOn => finding!("lab-handle-off"),
        (Some(piece), ..) => finding!(
            "sandbox-prompt-selected",
            piece = sandbox.title_of(piece),
            next = match (piece, sandbox.tool()) {
                (Piece::Device(_), _) => "move",
                (Piece::Box(_), SandboxTool::Cable) => "cable",
                (Piece::Box(_), _) => "fill",
                (Piece::Wire(_) | Piece::Cable(_), _) => "change",
            }
        ),
        _ if has_selected_end => finding!("lab-prompt-selected"),
        _ if sandbox.can_probe() => finding!("lab-prompt-meter"),
        (None, _, Some(account)) if sandbox.live().is_energized() || in_a_box.is_none() => account,
        _ if sandbox.live().breaker().is_on() => finding!("sandbox-prompt-live"),
        (None, Some(lab), _) if lab.tool() == LabTool::Tape => finding!("lab-prompt-tape"),
        (None, Some(_), _) => finding!("lab-prompt-wire"),
        _ if sandbox.design().devices().len() == 1 => finding!("sandbox-prompt-empty"),
        _ => finding!("sandbox-prompt", tool = keys::keyword(sandbox.tool()), wall = sandbox.lab().is_some()),
    };
    remark(Tone::Plain, text)
}

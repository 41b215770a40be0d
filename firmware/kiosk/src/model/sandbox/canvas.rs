//! What a touch on the Sandbox's board or wall asks of its rules.

use content::DeviceName;
use game::Action;
use game::controls::ControlsAction;
use game::lab::Lab;
use game::sandbox::{Edit, Piece, Sandbox, SandboxAction, SandboxTool};
use ui::Point;
use ui::screens::PointerPhase;
use ui::wall::{Target, Touch};
use ui::workspace::{Act, Canvas};

use crate::model::lab_canvas::{LabCanvas, open_box};

/// The fingers that are holding push buttons down.
#[derive(Default)]
pub struct HeldButtons(Vec<(u64, DeviceName)>);

impl HeldButtons {
    pub fn is_holding(&self, finger: u64) -> bool {
        self.0.iter().any(|(it, _)| *it == finger)
    }

    pub fn hold(&mut self, canvas: &Canvas, finger: u64, at: Point) -> Option<ControlsAction> {
        let button = canvas.button_at(at)?;
        self.0.push((finger, button.clone()));
        Some(ControlsAction::Press(button.clone()))
    }

    pub fn let_go(&mut self, finger: u64) -> Option<ControlsAction> {
        let place = self.0.iter().position(|(it, _)| *it == finger)?;
        Some(ControlsAction::Release(self.0.remove(place).1))
    }
}

/// None for what means the same on any circuit.
pub fn on_the_board(sandbox: &Sandbox, act: &Act) -> Option<Action> {
    match act {
        Act::Move(name, to) => Some(Edit::Move(name.clone(), *to).into()),
        Act::Select(name) if sandbox.tool() == SandboxTool::Move => Some(select(Piece::Device(name.clone()))),
        _ => None,
    }
}

pub fn on_the_wall(
    sandbox: &Sandbox,
    view: &mut LabCanvas,
    phase: PointerPhase,
    at: Point,
) -> Option<Action> {
    let (lab, touch) = (sandbox.lab()?, view.canvas.pointer(phase, at)?);
    if open_box(lab).is_some() {
        return view.action_for(lab, touch);
    }
    match (touch, sandbox.tool(), sandbox.selected()) {
        (Touch::Tap(Some(Target::Box(to))), SandboxTool::Cable, Some(Piece::Box(from))) if *from != to => {
            Some(Edit::RunCable(from.clone(), to, lab.spool()).into())
        }
        (Touch::Tap(Some(Target::Box(place))), SandboxTool::Cable | SandboxTool::Move, _) => {
            Some(select(Piece::Box(place)))
        }
        (Touch::Tap(Some(Target::Cable(name))), ..) => Some(select(Piece::Cable(name))),
        (Touch::Tap(None), _, selected) => selected.cloned().map(select),
        (Touch::Drag(from, to), tool, _) => between_boxes(lab, tool, from, view.canvas.dragged(to?)),
        (tap @ Touch::Tap(Some(_)), ..) => view.action_for(lab, tap),
    }
}

fn between_boxes(lab: &Lab, tool: SandboxTool, from: Target, to: Target) -> Option<Action> {
    let (Target::Box(from), Target::Box(to)) = (from, to) else { return None };
    Some(match tool {
        SandboxTool::Move => Edit::Shift(from, lab.wall().boxes.get_index_of(&to).unwrap_or(0)).into(),
        _ => Edit::RunCable(from, to, lab.spool()).into(),
    })
}

fn select(piece: Piece) -> Action {
    SandboxAction::Select(piece).into()
}

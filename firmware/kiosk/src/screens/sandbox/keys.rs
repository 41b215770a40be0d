//! The buttons above and below the board.

use game::controls::ControlsAction;
use game::lab::{Lab, LabAction};
use game::sandbox::{Edit, Piece, Reveal, SPOOLS, Sandbox, SandboxAction, SandboxPane, SandboxTool};
use game::{Event, Workbench};
use records::Owner;
use ui::screens::Glyph;
use ui::wall::Target;
use ui::workspace::Canvas;
use words::finding;

use crate::model::intent::Intent;
use crate::model::lab_canvas::open_box;
use crate::model::lobby::{Lobby, Page};
use crate::model::sandbox::{OpenCircuit, SandboxIntent, SandboxPage};
use crate::screens::{Control, lab};

pub fn keyword(tool: SandboxTool) -> &'static str {
    match tool {
        SandboxTool::Wire => "wire",
        SandboxTool::Move => "move",
        SandboxTool::Meter => "meter",
        SandboxTool::Open => "open",
        SandboxTool::Cable => "cable",
    }
}

fn in_a_box(sandbox: &Sandbox) -> Option<&Lab> {
    sandbox.lab().filter(|lab| open_box(lab).is_some())
}

pub fn header(sandbox: &Sandbox, board: Option<&Canvas>) -> Vec<Control> {
    let mut keys = vec![match in_a_box(sandbox) {
        Some(_) => Control::new("wall", finding!("lab-key-wall"), LabAction::CloseBox).glyph(Glyph::Back),
        None => Control::new("back", finding!("key-back"), Event::Quit).icon(Glyph::Back),
    }];
    let undo = Control::new("undo", finding!("lab-key-undo"), SandboxAction::Undo);
    let redo = Control::new("redo", finding!("sandbox-key-redo"), SandboxAction::Redo);
    keys.push(undo.icon(Glyph::Replay).enabled(sandbox.can_undo()));
    keys.push(redo.icon(Glyph::Rotate).enabled(sandbox.can_redo()));
    if let Some(canvas) = board {
        let out = Control::new("zoom-out", finding!("sandbox-key-zoom", closer = false), Intent::Zoom(-1));
        let closer = Control::new("zoom-in", finding!("sandbox-key-zoom", closer = true), Intent::Zoom(1));
        keys.push(out.icon(Glyph::Minus).enabled(canvas.can_zoom_out()));
        keys.push(closer.icon(Glyph::Plus).enabled(canvas.can_zoom_in()));
    }
    let reveal = sandbox.reveal();
    let label = finding!("sandbox-key-reveal", reveal = reveal.keyword());
    keys.push(
        Control::new("reveal", label, SandboxAction::Reveal(reveal.next()))
            .selected(reveal != Reveal::Nothing),
    );
    keys.push(Control::new("inspector", finding!("sandbox-key-inspector"), SandboxAction::CallInspector));
    if in_a_box(sandbox).is_none() {
        let shelf = SandboxIntent::Leave(Lobby::Sandbox(SandboxPage::Circuits));
        let parts =
            Control::new("parts", finding!("sandbox-key-parts"), SandboxAction::Show(SandboxPane::Drawer));
        keys.push(Control::new("circuits", finding!("sandbox-key-circuits"), shelf));
        keys.push(parts.primary(sandbox.design().devices().len() == 1));
    }
    keys
}

pub fn tools(sandbox: &Sandbox) -> Vec<Control> {
    let tool = |&it: &SandboxTool| {
        let label = finding!("sandbox-tool", tool = keyword(it));
        Control::new(format!("tool.{}", keyword(it)), label, SandboxAction::Take(it))
            .selected(it == sandbox.tool())
    };
    in_a_box(sandbox).map_or_else(|| sandbox.tools().iter().map(tool).collect(), |lab| lab::tools(lab, None))
}

/// The meter takes their place in the bar.
pub fn actions(sandbox: &Sandbox, circuit: &OpenCircuit, selected_end: Option<&Target>) -> Vec<Control> {
    if sandbox.can_probe() {
        return Vec::new();
    }
    if let Some(lab) = in_a_box(sandbox) {
        return lab::take_off_key(lab, selected_end).into_iter().collect();
    }
    let mut keys = Vec::new();
    match (sandbox.selected(), sandbox.lab()) {
        (None | Some(Piece::Box(_)), Some(lab)) if sandbox.tool() == SandboxTool::Cable => {
            keys.push(spool(lab))
        }
        (Some(piece), lab) => {
            if let (Piece::Box(place), Some(wall)) = (piece, lab.map(Lab::wall))
                && let Some(index) = wall.boxes.get_index_of(place)
            {
                let shift = |id, right: bool, to| {
                    Control::new(id, finding!("sandbox-key-shift", right), Edit::Shift(place.clone(), to))
                };
                keys.push(shift("left", false, index.saturating_sub(1)).icon(Glyph::Back).enabled(index > 0));
                keys.push(
                    shift("right", true, index + 1).icon(Glyph::Next).enabled(index + 1 < wall.boxes.len()),
                );
            }
            keys.push(Control::new(
                "change",
                finding!("sandbox-key-change"),
                SandboxAction::Show(SandboxPane::Choices),
            ));
            keys.push(
                Control::new("delete", finding!("sandbox-key-delete"), Edit::Delete(piece.clone()))
                    .icon(Glyph::Trash),
            );
            return keys;
        }
        (None, _) => {}
    }
    if let Some(equipment) = sandbox.equipment()
        && sandbox.design().devices().values().any(|device| device.kind.momentary)
    {
        let hold = Control::new("hold", finding!("controls-key-hold"), ControlsAction::Latch);
        keys.push(hold.selected(equipment.is_latching()));
    }
    if circuit.owner == Owner::Instructor {
        let make = SandboxIntent::Leave(Lobby::Instructor(Page::MakeJob(circuit.id)));
        keys.push(Control::new("make-job", "Make a Job", make).glyph(Glyph::Star));
    }
    keys
}

/// Each tap takes the next.
fn spool(lab: &Lab) -> Control {
    let next = SPOOLS.iter().position(|&it| it == lab.spool()).map_or(0, |place| (place + 1) % SPOOLS.len());
    Control::new("spool", lab.spool(), LabAction::ChooseSpool(SPOOLS[next])).glyph(Glyph::Rotate)
}

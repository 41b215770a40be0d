//! The moves that the Sandbox adds to those of any circuit, and to the Wiring Lab's in an open box.

use content::wall::{BoxName, Cable, CableName, CableType, WallBox};
use content::{Device, DeviceName, Kind, TerminalName, Wire};

use super::Action;

#[derive(Clone, Debug, PartialEq)]
pub enum SandboxAction {
    Show(SandboxPane),
    Take(SandboxTool),
    Reveal(Reveal),
    /// Selects it, or lets go of it if it was selected.
    Select(Piece),
    Edit(Edit),
    Undo,
    Redo,
    Lock,
    CallInspector,
}

/// A change to the design, which can be undone. One that does not suit a wall, or loose parts, does nothing there.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Add(Kind),
    Delete(Piece),
    /// By another of its kind.
    Replace(DeviceName, Box<Device>),
    /// To this top-left corner.
    Move(DeviceName, [f64; 2]),
    Connect(TerminalName, TerminalName),
    /// The wire at this index becomes like this one, between its own ends.
    Recut(usize, Wire),
    /// To this place among the boxes.
    Shift(BoxName, usize),
    Rebox(BoxName, WallBox),
    RunCable(BoxName, BoxName, CableType),
    /// It takes the type and the length of this one.
    Recable(CableName, Cable),
}

/// Something that can be selected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Device(DeviceName),
    Wire(usize),
    Box(BoxName),
    Cable(CableName),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SandboxPane {
    Work,
    Drawer,
    /// What can be changed about the piece that is selected.
    Choices,
    Tags,
}

/// What a tap does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SandboxTool {
    Wire,
    /// Selects a part or a box, to move, change or delete it.
    Move,
    Meter,
    /// This and the next are for a wall.
    Open,
    Cable,
}

/// What is shown that could not be seen in a real circuit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reveal {
    Nothing,
    Live,
    Current,
    Drop,
}

impl From<SandboxAction> for Action {
    fn from(action: SandboxAction) -> Self {
        Self::Sandbox(action)
    }
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        SandboxAction::Edit(edit).into()
    }
}

//! The moves of every mini-game. They are kept below the games, so that the engine's types need
//! not know the games, and each game offers its own under its own name.

mod sandbox;

use content::drawing::Length;
use content::field::FaultKind;
use content::frame_up::Side;
use content::kind::Key;
use content::pipe_duct::Cell;
use content::wall::{BoxName, CableName, CableType, EndName, TroubleKind};
use content::{DeviceName, MeterFunction, TerminalName};

pub use self::sandbox::{Edit, Piece, Reveal, SandboxAction, SandboxPane, SandboxTool};

/// A move in a mini-game.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The item in this place on the screen.
    Pick(usize),
    /// The card in this place on the screen, into a slot.
    Place {
        card: usize,
        slot: usize,
    },
    Submit,
    Judge {
        hazard: bool,
    },
    /// Puts away an explanation.
    Dismiss,
    Circuit(CircuitAction),
    Trainer(TrainerAction),
    Field(FieldAction),
    Lab(LabAction),
    Controls(ControlsAction),
    Sandbox(SandboxAction),
    Measure(MeasureAction),
    Check(CheckAction),
    Frame(FrameAction),
    PipeDuct(PipeDuctAction),
}

impl Action {
    /// A physical dial and leads report all the time, a finger must lift, and a view may be resized. None of
    /// these may wipe what is being read.
    pub(crate) fn is_passive(&self) -> bool {
        matches!(
            self,
            Self::Circuit(CircuitAction::Dial(_) | CircuitAction::PlaceLead(..))
                | Self::Controls(ControlsAction::Release(_) | ControlsAction::Fill(_))
        )
    }
}

impl From<CircuitAction> for Action {
    fn from(action: CircuitAction) -> Self {
        Self::Circuit(action)
    }
}

impl From<TrainerAction> for Action {
    fn from(action: TrainerAction) -> Self {
        Self::Trainer(action)
    }
}

/// The moves that every mode on a circuit has.
#[derive(Clone, Debug, PartialEq)]
pub enum CircuitAction {
    Connect(TerminalName, TerminalName),
    /// A try at a wire that did not run from one terminal to another.
    DropWire,
    /// Pulls or lifts the wire at this index, or puts the clamp round it while probing.
    TapWire(usize),
    /// The on-screen breaker.
    Flip,
    Operate(DeviceName, Control),
    Dial(MeterFunction),
    /// A tap on a terminal: red first, then black, then a fresh pair.
    Probe(TerminalName),
    /// A physical lead touches a terminal, or leaves it.
    PlaceLead(Lead, Option<TerminalName>),
    DismissNotice,
}

/// The moves that the trainer adds to those of any circuit.
#[derive(Clone, Debug, PartialEq)]
pub enum TrainerAction {
    ChooseSpool(usize),
    Undo,
    GoTo(DiagnoseStep),
    OpenMath,
    AnswerMath(usize),
    CloseMath,
    CompleteJob,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiagnoseStep {
    Probe,
    Fix,
    Test,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Toggle,
    Test,
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Red,
    Black,
}

/// The moves that a Field Call adds to those of any circuit.
#[derive(Clone, Debug, PartialEq)]
pub enum FieldAction {
    Take(Tool),
    /// Puts the lock on the breaker, or takes it off.
    Lock,
    /// Plugs the test load in here, or takes it out.
    Plug(DeviceName),
    Hint,
    Open(Pane),
    /// The fault is of the kind that is open, in this one of its places.
    Name(usize),
    /// Hands the job to the inspector. Unless it looks done, this asks first.
    Finish,
}

/// What a tap on the workspace does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Meter,
    Lift,
    Load,
    Repair,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Workspace,
    Complaint,
    Log,
    Kinds,
    Places(FaultKind),
    GiveUp,
    /// What each suspect would give for the reading that a hint asks for.
    Suspects,
}

impl From<LabAction> for Action {
    fn from(action: LabAction) -> Self {
        Self::Lab(action)
    }
}

/// The moves that Wiring Lab adds to those of any circuit. Those on wires are in the box that is open.
#[derive(Clone, Debug, PartialEq)]
pub enum LabAction {
    OpenBox(BoxName),
    CloseBox,
    Show(LabPane),
    Take(LabTool),
    ChooseSpool(CableType),
    RunCable(BoxName, BoxName),
    PullCable(CableName),
    NextBoxSize,
    /// Lands an end, splices it, or adds a pigtail.
    Join(Spot, Spot),
    TakeOff(EndName),
    Cap(EndName),
    /// Puts tape on a white, or takes it off.
    Tape(EndName),
    /// Breaks a tab off, or changes the device for a whole one.
    Tab(DeviceName, Key),
    Undo,
    Lock,
    CallInspector,
    Hint,
    /// Ends a job that has been inspected, whether or not it passed, or gives up a trouble call.
    Finish,
    /// Puts the tester, the pen or the heater to a box or a cable.
    Use(Site),
    Name(TroubleKind, Site),
    /// Changes the cable or the device that has been found faulty for a new one.
    Replace,
}

/// Something on the wall that can hold a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Site {
    Box(BoxName),
    Cable(CableName),
}

/// Somewhere in a box that a wire can be joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spot {
    End(EndName),
    Screw(TerminalName),
    /// By its place among the box's splices.
    Connector(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabTool {
    Wire,
    Tape,
    Meter,
    /// This and the rest are used on a trouble call's wall, with the covers on.
    Tester,
    Pen,
    Heater,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabPane {
    Work,
    Order,
    Tags,
    /// Before an exam's one inspection.
    HandIn,
    Kinds,
    Places(TroubleKind),
}

impl From<ControlsAction> for Action {
    fn from(action: ControlsAction) -> Self {
        Self::Controls(action)
    }
}

/// The moves that Controls Lab adds to those of any circuit. To connect two joined screws takes their wire off.
#[derive(Clone, Debug, PartialEq)]
pub enum ControlsAction {
    Show(ControlsPane),
    /// Lets one view fill the screen, or with None shows both.
    Fill(Option<ControlsView>),
    Take(ControlsTool),
    Press(DeviceName),
    Release(DeviceName),
    /// While this is on, a button stays down until it is pressed again.
    Latch,
    Lock,
    Undo,
    CallInspector,
    Hint,
    /// The fault is of the kind that is open, in this one of its places.
    Name(usize),
    Repair(DeviceName),
    /// Ends the job, whether or not it works.
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlsPane {
    Work,
    Order,
    Tags,
    /// Before an exam's one inspection.
    HandIn,
    Kinds,
    Places(ControlsFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlsView {
    Ladder,
    Equipment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlsTool {
    Wire,
    Meter,
    Repair,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ControlsFault {
    OpenCoil,
    BlownFuse,
    WeldedContact,
    BurntContact,
    OpenSealIn,
    TrippedOverload,
    LostPhase,
    GroundedWire,
    OpenWire,
    StuckButton,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MeasureAction {
    /// The choice in this place on the screen.
    Read(usize),
    MovePencil(Length),
    Nudge(Length),
    Mark,
    Cut(Blade),
    /// The place with this letter, from zero.
    Place(usize),
}

/// Where the blade goes, against the pencil line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blade {
    Left,
    OnTheLine,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CheckAction {
    Take(content::check_work::Tool),
    Set,
    /// The reading in this place on the screen.
    Read(usize),
    Judge {
        passes: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameAction {
    /// The plank in this place on the tray, or none.
    Choose(Option<usize>),
    Place {
        plank: usize,
        side: Side,
    },
    Inspect(Side),
    /// Takes out the plank last inspected.
    Remove,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PipeDuctAction {
    /// Takes up the part in this place in the tray, or puts it back.
    Hold(usize),
    /// Lays the part in hand, inspects what is there, or turns the piece that is selected.
    Tap(Cell),
    /// A drag from the tray.
    Place {
        slot: usize,
        cell: Cell,
    },
    /// A drag of a piece, which is removed if it leaves the grid.
    Move {
        from: Cell,
        to: Option<Cell>,
    },
    Turn,
    Remove,
    Test,
}

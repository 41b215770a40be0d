//! The Sandbox's pages, the circuit that is open, and what can be asked for there.

pub mod canvas;
pub mod past;

use std::path::PathBuf;

use content::sandbox::Design;
use records::{CircuitId, Edit, Owner, Refusal, SaveError, Saves};
use words::{Finding, finding};

use super::intent::Intent;
use super::lobby::Lobby;

pub const LONGEST_NAME: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SandboxPage {
    Circuits,
    Circuit(CircuitId),
    Delete(CircuitId),
    PastJobs,
    /// Those on a stick.
    Files,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SandboxIntent {
    /// The circuit that was changed last, or else an empty board.
    Resume,
    New {
        in_a_wall: bool,
    },
    Open(CircuitId),
    Copy(CircuitId),
    Rename(CircuitId, String),
    Delete(CircuitId),
    /// Gives a name to the part or the box that is selected.
    Label(String),
    /// The job whose report is on the screen.
    OpenReported,
    /// Counted back from the student's latest.
    OpenAttempt(usize),
    Import(PathBuf),
    Export(CircuitId),
    /// Puts the circuit away, and goes there.
    Leave(Lobby),
    /// The instructor plays a job that they have made, by its checksum.
    Try(u32),
}

/// Where the design on the board is kept.
pub struct OpenCircuit {
    pub owner: Owner,
    pub id: CircuitId,
    pub name: String,
    /// Why its last change was not kept, if it was not.
    pub trouble: Option<Finding>,
}

/// How things stand with a stick, for the pages that use one.
#[derive(Default)]
pub struct StickView {
    pub files: Vec<PathBuf>,
    pub is_busy: bool,
    /// What came of the last read or write.
    pub outcome: Option<Result<Finding, Finding>>,
}

impl OpenCircuit {
    pub fn save(&self, design: &Design, saves: &Saves) -> Result<(), Finding> {
        let text = design.to_toml().map_err(not_saved)?;
        let edit = Edit::SaveCircuit { owner: self.owner, id: self.id, name: self.name.clone(), text };
        saves.edit(edit).map(drop).map_err(refusal)
    }
}

pub fn shelf_is_full() -> Finding {
    finding!("sandbox-shelf-is-full", most = records::MAX_CIRCUITS)
}

pub fn refusal(cause: SaveError) -> Finding {
    match cause {
        SaveError::Refused(Refusal::TooManyCircuits) => shelf_is_full(),
        cause => not_saved(cause),
    }
}

pub fn not_saved(cause: impl ToString) -> Finding {
    finding!("sandbox-not-saved", cause = cause.to_string())
}

impl From<SandboxIntent> for Intent {
    fn from(intent: SandboxIntent) -> Self {
        Self::Sandbox(intent)
    }
}

impl From<SandboxPage> for Intent {
    fn from(page: SandboxPage) -> Self {
        Lobby::Sandbox(page).into()
    }
}

impl From<game::sandbox::SandboxAction> for Intent {
    fn from(action: game::sandbox::SandboxAction) -> Self {
        game::Action::from(action).into()
    }
}

impl From<game::sandbox::Edit> for Intent {
    fn from(edit: game::sandbox::Edit) -> Self {
        game::Action::from(edit).into()
    }
}

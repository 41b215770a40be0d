//! What the judge hands back.

use alloc::vec::Vec;

use crate::sets::Groups;
use crate::{Color, DeviceId, Role, Terminal, Wire};

/// What the trainer's breaker does with a wiring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Works,
    /// Some wire is wrong.
    Trips,
    /// Joins are missing, or a GFCI has LINE and LOAD reversed, and nothing else is wrong.
    Incomplete,
}

/// What one wire amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finding {
    /// It makes a join that the blueprint needs.
    Joins,
    /// Earlier wires had already joined its ends.
    Redundant,
    /// In a right place but broken or loose, so it counts as missing.
    Unsound,
    Wrong(Reason),
}

/// Why a wire is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// Its ends belong to different nets, whose roles these are.
    Bridges { from: Role, to: Role },
    /// It joins the neutrals of two circuits, or lands a neutral on another panel's bar.
    BorrowedNeutral,
    /// Too thin for the breaker. [`crate::Awg::thinnest_for`] gives the size that is needed.
    TooThin { role: Role, breaker_amps: u16 },
    /// A ground of the right size that sends `grounded` home through the too-thin wire at index
    /// `thin_wire`.
    ThinGroundPath { grounded: Terminal, breaker_amps: u16, thin_wire: usize },
    /// The blueprint does not use its color on that net. `expected` is one that it does.
    WrongColor { role: Role, expected: Color, forbidden_by: Authority },
    /// It is on a GFCI's LINE and belongs on LOAD, or the reverse. This alone does not trip.
    LineLoadReversed { gfci: DeviceId },
    /// It ends on a terminal that the blueprint does not have.
    NoSuchTerminal(Terminal),
}

/// What forbids a color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Authority {
    /// The electrical code: white is for neutrals and green for grounds, and nothing else is.
    Code,
    /// Only this job's drawing.
    Drawing,
}

/// A wiring compared with its blueprint, under the swaps that are kindest to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub outcome: Outcome,
    pub joins_made: usize,
    pub joins_needed: usize,
    /// One for each wire, in the order given.
    pub findings: Vec<Finding>,
    /// Wires that would finish the job once the wrong and unsound ones are out: the blueprint's
    /// own, moved and recolored to suit the swaps already made. One for each missing join.
    pub missing: Vec<Wire>,
    /// The first GFCI whose LINE and LOAD are reversed, when nothing else is wrong.
    pub reversed_gfci: Option<DeviceId>,
    pub(super) terminals: Vec<Terminal>,
    pub(super) joins: Groups,
    pub(super) colors: Vec<Option<Color>>,
}

impl Verdict {
    /// Whether accepted, sound wires connect these two terminals of the blueprint, or whichever
    /// terminals stand in for them.
    pub fn joined(&self, a: Terminal, b: Terminal) -> bool {
        self.node(a).zip(self.node(b)).is_some_and(|(a, b)| self.joins.together(a, b))
    }

    /// The color for a wire on `terminal`, given the swaps. None if the blueprint leaves it bare.
    pub fn color_at(&self, terminal: Terminal) -> Option<Color> {
        self.colors[self.node(terminal)?]
    }

    /// The index of each wrong wire, and why it is wrong.
    pub fn wrong_wires(&self) -> impl Iterator<Item = (usize, Reason)> {
        self.findings.iter().enumerate().filter_map(|(index, finding)| match *finding {
            Finding::Wrong(reason) => Some((index, reason)),
            _ => None,
        })
    }

    fn node(&self, terminal: Terminal) -> Option<usize> {
        self.terminals.iter().position(|&known| known == terminal)
    }
}

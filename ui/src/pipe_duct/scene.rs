//! What the canvas is told to show, and what it reports back.

use std::time::Duration;

use content::pipe_duct::{Cell, Layout, Part, Side};

/// The still picture: it is drawn again only when it changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Installation {
    pub layout: Layout,
    pub tray: Vec<Part>,
    /// Of each part in the tray, without its size.
    pub titles: Vec<String>,
    pub held: Option<usize>,
    pub selected: Option<Cell>,
    /// Up to three short lines under the tray.
    pub legend: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// Each square, with the side that the route comes in by and the side that it leaves by.
    pub legs: Vec<(Cell, Side, Side)>,
    /// Too little air gets to its end.
    pub starved: bool,
    /// The leg that the trouble is on.
    pub trouble_at: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// Water or air gets out at an open end.
    Escape,
    /// Water fills all that is lower than where it has to climb.
    BackedUp,
    StandingWater,
    Solids,
    /// The trap is pulled dry, and gas follows.
    Siphon,
    GasAtFixture,
    GasAtOpening,
    LeakyJoint,
    Choked,
    NoAir,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub symptom: Symptom,
    pub cell: Cell,
    pub side: Option<Side>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub routes: Vec<Route>,
    pub trouble: Option<Trouble>,
    /// Until the flow has gone as far as it will.
    pub run_up: Duration,
    pub length: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Tray(usize),
    Square(Cell),
}

impl Spot {
    /// Its name in scripts.
    pub fn id(self) -> String {
        match self {
            Self::Tray(slot) => format!("part.{}", slot + 1),
            Self::Square(cell) => format!("cell.{cell}").to_lowercase(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Tap(Spot),
    /// With no square if it ends off the grid.
    Drag(Spot, Option<Cell>),
}

//! What a flow test finds: where the water or the air goes, and which rules are broken on the way.

use content::pipe_duct::{Cell, Layout, Side, System};
use words::Finding;

/// In the order that they are shown: what stops the flow comes before what fails inspection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    Leak,
    Uphill,
    BackPitch,
    OpenEnd,
    NoTrap,
    STrap,
    DoubleTrap,
    TrapTooFar,
    Unvented,
    VentBelowWeir,
    VentTooFar,
    Reduced,
    BackwardFitting,
    TeeOnItsBack,
    TightTurn,
    OpenDuct,
    NotConnected,
    ReducerBackward,
    Undersized,
    SizeMismatch,
}

impl Rule {
    /// Its name in the records, which never changes.
    pub fn code(self) -> &'static str {
        match self {
            Self::Leak => "drain-leak",
            Self::Uphill => "drain-uphill",
            Self::BackPitch => "drain-back-pitch",
            Self::OpenEnd => "drain-open-end",
            Self::NoTrap => "drain-no-trap",
            Self::STrap => "drain-s-trap",
            Self::DoubleTrap => "drain-double-trap",
            Self::TrapTooFar => "drain-trap-too-far",
            Self::Unvented => "drain-unvented",
            Self::VentBelowWeir => "drain-vent-below-weir",
            Self::VentTooFar => "drain-vent-too-far",
            Self::Reduced => "drain-reduced",
            Self::BackwardFitting => "drain-backward-fitting",
            Self::TeeOnItsBack => "drain-tee-on-its-back",
            Self::TightTurn => "drain-tight-turn",
            Self::OpenDuct => "duct-open-end",
            Self::NotConnected => "duct-not-connected",
            Self::ReducerBackward => "duct-reducer-backward",
            Self::Undersized => "duct-undersized",
            Self::SizeMismatch => "duct-size-mismatch",
        }
    }

    /// Whether it means only that the run is not finished.
    pub(super) fn is_gap(self) -> bool {
        matches!(self, Self::Leak | Self::OpenEnd | Self::OpenDuct | Self::NotConnected)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub rule: Rule,
    /// The piece to blame.
    pub cell: Cell,
    /// The end of it that is open, too small or does not fit.
    pub side: Option<Side>,
    pub finding: Finding,
}

impl Fault {
    pub(super) fn new(rule: Rule, cell: Cell, finding: Finding) -> Self {
        Self { rule, cell, side: None, finding }
    }

    /// A takeoff whose branch is too small does not hold back its trunk.
    pub fn is_on(&self, leg: &Leg) -> bool {
        leg.cell == self.cell && self.side.is_none_or(|side| side == leg.from || side == leg.to)
    }

    pub(super) fn on(self, side: Side) -> Self {
        Self { side: Some(side), ..self }
    }
}

/// One way through one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub cell: Cell,
    pub from: Side,
    pub to: Side,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    /// From each fixture as far as its water gets, or from the air handler to each end of the ducts.
    pub routes: Vec<Vec<Leg>>,
    /// The worst first, and at most one for each square.
    pub faults: Vec<Fault>,
}

impl Verdict {
    pub fn passes(&self) -> bool {
        self.faults.is_empty()
    }

    /// Whether the end of a duct route goes short of air.
    pub fn starves(&self, route: &[Leg]) -> bool {
        self.faults.iter().any(|it| it.rule == Rule::OpenDuct || route.iter().any(|leg| it.is_on(leg)))
    }

    pub(super) fn reaches(&self, cell: Cell) -> bool {
        self.routes.iter().flatten().any(|leg| leg.cell == cell)
    }

    pub(super) fn fault_at(&self, cell: Cell) -> Option<&Fault> {
        self.faults.iter().find(|fault| fault.cell == cell)
    }
}

pub fn judge(layout: &Layout) -> Verdict {
    let mut verdict = match layout.system() {
        System::Drain => super::drain::judge(layout),
        System::Supply | System::Return => super::duct::judge(layout),
    };
    verdict.faults.sort_by_key(|fault| fault.rule);
    let mut blamed = std::collections::BTreeSet::new();
    verdict.faults.retain(|fault| blamed.insert(fault.cell));
    verdict
}

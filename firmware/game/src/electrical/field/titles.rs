//! What faults and their places are called.

use circuit::Terminal;
use words::{Finding, finding};

use super::FaultKind;
use super::catalog::{Name, Place};
use super::premises::Premises;

/// Where a fault may be, by the labels on the job.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    Device(String),
    Wire { from: String, to: String },
}

impl Location {
    pub fn title(&self) -> Finding {
        match self {
            Self::Device(title) => Finding::written(title),
            Self::Wire { from, to } => finding!("fault-span", from, to),
        }
    }
}

pub fn kind_title(kind: FaultKind) -> Finding {
    finding!("fault-kind", kind = kind.keyword())
}

/// As it reads inside a sentence.
pub(super) fn kind_inside(kind: FaultKind) -> Finding {
    finding!("fault-kind-inside", kind = kind.keyword())
}

/// What an electrician does about it.
pub(super) fn repair_title(kind: FaultKind) -> Finding {
    use FaultKind::*;
    match kind {
        LooseJoint => finding!("fault-repair-remake"),
        OpenHot | OpenNeutral | OpenGround | LostLeg | LostSharedNeutral => finding!("fault-repair-replace"),
        ShortToNeutral | ShortToGround | NeutralOnGround => finding!("fault-repair-part"),
        BondedSubPanel => finding!("fault-repair-unbond"),
        BootlegGround => finding!("fault-repair-bootleg"),
        ReversedPolarity | SwitchedNeutral | LineLoadSwapped | MiswiredThreeWay => {
            finding!("fault-repair-reland")
        }
    }
}

impl Premises {
    pub fn location(&self, place: Place) -> Location {
        match place {
            Place::Device(device) => Location::Device(self.netlist.title(device)),
            Place::Wire(index) => {
                let wire = &self.blueprint().wires()[index];
                self.between([wire.from, wire.to])
            }
        }
    }

    /// Names their device once if the two share it.
    fn between(&self, [from, to]: [Terminal; 2]) -> Location {
        let far = if from.device == to.device { self.netlist.marking(to) } else { self.netlist.label(to) };
        Location::Wire { from: self.netlist.label(from).into(), to: far.into() }
    }

    /// Such as "Bathroom outlet HOT to GND".
    pub fn span(&self, ends: [Terminal; 2]) -> Finding {
        self.between(ends).title()
    }

    /// Such as "Open hot, Main panel BREAKER to Bathroom outlet HOT".
    pub fn describe(&self, name: Name) -> Finding {
        let on_wire = matches!(name.place, Place::Wire(_));
        finding!(
            "fault-placed",
            kind = kind_title(name.kind),
            on_wire,
            place = self.location(name.place).title()
        )
    }

    /// As it reads inside a sentence, such as "open hot from Main panel to Bathroom outlet". A wire's
    /// screws are named only if its devices do not settle which it is.
    pub fn mention(&self, name: Name) -> Finding {
        let devices = |place| match place {
            Place::Wire(index) => {
                let wire = &self.blueprint().wires()[index];
                Some([wire.from.device, wire.to.device])
            }
            Place::Device(_) => None,
        };
        let runs_beside = |other: Name| {
            other.kind == name.kind
                && other.place != name.place
                && devices(other.place) == devices(name.place)
        };
        let place = match devices(name.place) {
            Some([from, to]) if !self.faults.iter().any(|fault| runs_beside(fault.name)) => {
                Location::Wire { from: self.netlist.title(from), to: self.netlist.title(to) }
            }
            Some(_) | None => self.location(name.place),
        };
        let on_wire = matches!(name.place, Place::Wire(_));
        finding!("fault-mentioned", kind = kind_inside(name.kind), on_wire, place = place.title())
    }
}

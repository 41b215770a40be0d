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
        self.placed(kind_title(name.kind), name.place)
    }

    pub fn placed(&self, kind: Finding, place: Place) -> Finding {
        let on_wire = matches!(place, Place::Wire(_));
        finding!("fault-placed", kind, on_wire, place = self.location(place).title())
    }
}

//! How one box is made up: which ends are under which screws, and which are spliced together.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{BoxName, CableName, Insulation, Wall};
use crate::TerminalName;
use crate::keyword::identifier;

identifier! {
    /// `CABLE.COLOR`, a pigtail's name, or a lead's `DEVICE.TERMINAL`.
    EndName
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Makeup {
    pub screws: IndexMap<TerminalName, Vec<EndName>>,
    /// A splice of one is a cap.
    pub splices: Vec<Vec<EndName>>,
    /// Each is named at both of its ends.
    pub pigtails: IndexMap<EndName, Insulation>,
    pub taped: Vec<EndName>,
}

/// Something in a box that can be landed or spliced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    Cable(CableName, Insulation),
    Pigtail(EndName, Insulation),
    Lead(TerminalName),
}

impl End {
    pub fn name(&self) -> EndName {
        match self {
            Self::Cable(cable, color) => format!("{cable}.{color}").into(),
            Self::Pigtail(name, _) => name.clone(),
            Self::Lead(terminal) => terminal.to_string().into(),
        }
    }

    /// How many times a box may name it.
    pub fn tips(&self) -> usize {
        match self {
            Self::Cable(..) | Self::Lead(_) => 1,
            Self::Pigtail(..) => 2,
        }
    }
}

impl Wall {
    pub fn ends_in(&self, place: &BoxName) -> Vec<End> {
        let mut ends = Vec::new();
        for (name, cable) in self.cables_in(place) {
            ends.extend(cable.kind.conductors().iter().map(|&color| End::Cable(name.clone(), color)));
        }
        if let Some(makeup) = self.makeup.get(place) {
            ends.extend(makeup.pigtails.iter().map(|(name, &color)| End::Pigtail(name.clone(), color)));
        }
        ends.extend(self.leads_in(place).into_iter().map(End::Lead));
        ends
    }
}

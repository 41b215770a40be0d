//! A wall: boxes, the cables between them, what the customer wants, and how each box is made up.

mod cable;
mod job;
mod makeup;
mod trouble;
mod wanted;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::keyword::identifier;
use crate::{Device, DeviceName, Devices, Screw, TerminalName};
pub use cable::{Cable, CableName, CableType, Insulation};
pub(crate) use job::MOST_WALLS;
pub use job::{LONGEST_LABEL, LabJob, MOST_BOXES, MOST_CABLES_IN_A_BOX, MOST_DEVICES_IN_A_BOX, Picks};
pub use makeup::{End, EndName, Makeup};
pub use trouble::TroubleKind;
pub use wanted::{LoadName, Wanted};

/// The inspector tries every position of every switch.
pub const MOST_SWITCHES: usize = 8;
/// The key that puts a device in a box.
pub(crate) const BOX_KEY: &str = "box";
/// The terminal that a metal box has.
const GROUND_SCREW: &str = "ground";

identifier! {
    /// A box's name, or the panel's.
    BoxName
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wall {
    /// Old work, whose switch boxes need no neutral.
    #[serde(default)]
    pub existing: bool,
    pub devices: Devices,
    pub boxes: IndexMap<BoxName, WallBox>,
    #[serde(default)]
    pub cables: IndexMap<CableName, Cable>,
    #[serde(default)]
    pub wanted: IndexMap<LoadName, Wanted>,
    #[serde(default)]
    pub makeup: IndexMap<BoxName, Makeup>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WallBox {
    pub cubic_inches: f64,
    #[serde(default)]
    pub metal: bool,
    /// Inside the box, where they take up room.
    #[serde(default)]
    pub clamps: bool,
    pub label: Option<String>,
}

impl Wall {
    /// As authors write it.
    pub fn to_toml(&self) -> Result<String, toml::ser::Error> {
        text::exact::write(self)
    }

    /// The checks see to it that there is one.
    pub fn panel(&self) -> Option<(&DeviceName, &Device)> {
        self.devices.iter().find(|(_, device)| device.kind.supply.is_some())
    }

    /// Everywhere that a cable can end: the panel, and then the boxes.
    pub fn enclosures(&self) -> impl Iterator<Item = BoxName> {
        let panel = self.panel().map(|(name, _)| name.as_str().into());
        panel.into_iter().chain(self.boxes.keys().cloned())
    }

    /// The panel is its own enclosure.
    pub fn box_of(&self, name: &DeviceName) -> Option<BoxName> {
        let device = self.devices.get(name)?;
        if device.kind.supply.is_some() {
            return Some(name.as_str().into());
        }
        device.word(BOX_KEY).map(BoxName::from)
    }

    pub fn devices_in(&self, place: &BoxName) -> impl Iterator<Item = (&DeviceName, &Device)> {
        self.devices.iter().filter(move |(name, _)| self.box_of(name).as_ref() == Some(place))
    }

    pub fn cables_in(&self, place: &BoxName) -> impl Iterator<Item = (&CableName, &Cable)> {
        self.cables.iter().filter(move |(_, cable)| cable.from == *place || cable.to == *place)
    }

    /// Every enclosure that a cable reaches, the panel first and then by the number of cables on the way.
    pub fn outward(&self) -> Vec<BoxName> {
        let mut reached: Vec<_> = self.enclosures().take(1).collect();
        let mut next = 0;
        while let Some(place) = reached.get(next).cloned() {
            for (_, cable) in self.cables_in(&place) {
                if !reached.contains(cable.other_end(&place)) {
                    reached.push(cable.other_end(&place).clone());
                }
            }
            next += 1;
        }
        reached
    }

    /// What a student calls a box, or the panel.
    pub fn title_of(&self, place: &BoxName) -> String {
        let label = match self.boxes.get(place) {
            Some(it) => it.label.as_ref(),
            None => self.panel().and_then(|(_, panel)| panel.label.as_ref()),
        };
        label.cloned().unwrap_or_else(|| place.to_string())
    }

    /// None unless the box is metal.
    pub fn ground_screw(&self, place: &BoxName) -> Option<TerminalName> {
        let is_metal = self.boxes.get(place).is_some_and(|it| it.metal);
        is_metal.then(|| TerminalName::new(&place.as_str().into(), GROUND_SCREW))
    }

    /// Those that take a wire.
    pub fn screws_in(&self, place: &BoxName) -> Vec<TerminalName> {
        let mut screws =
            self.terminals_in(place, |screw| !matches!(screw, Screw::TestPoint | Screw::WireNut));
        screws.extend(self.ground_screw(place));
        screws
    }

    /// The wires that are built into its devices. They are spliced, and not screwed.
    pub fn leads_in(&self, place: &BoxName) -> Vec<TerminalName> {
        self.terminals_in(place, |screw| screw == Screw::WireNut)
    }

    fn terminals_in(&self, place: &BoxName, is_wanted: fn(Screw) -> bool) -> Vec<TerminalName> {
        let mut terminals = Vec::new();
        for (name, device) in self.devices_in(place) {
            let wanted = device.terminals().into_iter().filter(|spec| is_wanted(spec.screw));
            terminals.extend(wanted.map(|spec| TerminalName::new(name, &spec.name)));
        }
        terminals
    }
}

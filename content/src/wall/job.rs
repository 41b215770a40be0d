//! A Wiring Lab job: the walls that it may deal, and how much of each is left to the student.

use serde::{Deserialize, Serialize};

use super::{CableType, TroubleKind, Wall};
use crate::LevelId;
use crate::check::Checker;
use crate::keyword::keywords;

/// What fits on the smallest screen.
pub const MOST_BOXES: usize = 6;
pub const MOST_CABLES_IN_A_BOX: usize = 4;
pub const MOST_DEVICES_IN_A_BOX: usize = 2;
const MOST_BREAKERS: usize = 3;
pub const LONGEST_LABEL: usize = 16;
pub(crate) const MOST_WALLS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LabJob {
    #[serde(default)]
    pub picks: Picks,
    /// The screen names each next step, and stops any that is unsafe.
    #[serde(default)]
    pub guided: bool,
    /// Each wall is also dealt in 12 AWG on 20 A, where it is written in 14 AWG on 15 A.
    #[serde(default)]
    pub either_rating: bool,
    /// With any, it is a trouble call: the wall is dealt finished, with one fault of these kinds in it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faults: Vec<TroubleKind>,
    /// With any, the fault is one of just these, each a kind and a place, as in `open-hot travelers.red`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub planted: Vec<String>,
    /// Jobs of the same folder. Reading the folder moves their walls into `walls`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub walls_of: Vec<LevelId>,
    /// The make-up of each is a solution, which proves that it can be done.
    #[serde(default)]
    pub walls: Vec<Wall>,
}

keywords! {
    /// What the student chooses. Each takes in those before it.
    #[derive(Default)]
    Picks { #[default] Nothing = "nothing", Cables = "cables", Boxes = "boxes" }
}

impl LabJob {
    pub fn is_trouble_call(&self) -> bool {
        !self.faults.is_empty()
    }

    /// Every wall that can be dealt, with its place in `walls`.
    pub fn variants(&self) -> Vec<(usize, Wall)> {
        let mut variants: Vec<_> = self.walls.iter().cloned().enumerate().collect();
        if self.either_rating {
            variants.extend(self.walls.iter().map(at_twenty_amps).enumerate());
        }
        variants
    }

    pub(crate) fn check(&self, checker: &mut Checker, path: &str) {
        checker.count(path, "walls", self.walls.len() + self.walls_of.len(), 1..=MOST_WALLS);
        if self.is_trouble_call() && (self.guided || self.picks != Picks::Nothing) {
            let cause = "a trouble call's wall is already built; take out `picks` and `guided`";
            checker.report(&format!("{path}/faults"), cause);
        }
        for (index, wall) in self.walls.iter().enumerate().take(MOST_WALLS) {
            let path = &format!("{path}/walls/{index}");
            checker.wall(path, wall);
            checker.count(path, "boxes", wall.boxes.len(), 1..=MOST_BOXES);
            checker.count(path, "wanted", wall.wanted.len(), 1..=2 * MOST_BOXES * MOST_DEVICES_IN_A_BOX);
            checker.wall_fits(path, wall);
        }
    }
}

impl Checker {
    /// Whether the screen has room for its panel, and for what is in each box.
    pub(crate) fn wall_fits(&mut self, path: &str, wall: &Wall) {
        if let Some((name, panel)) = wall.panel() {
            self.count(
                &format!("{path}/devices/{name}"),
                "breakers",
                panel.breakers.len(),
                1..=MOST_BREAKERS,
            );
        }
        for place in wall.enclosures().take(MOST_BOXES + 1) {
            let path = &format!("{path}/boxes/{place}");
            self.text(path, "label", &wall.title_of(&place), LONGEST_LABEL);
            let (devices, cables) = (wall.devices_in(&place).count(), wall.cables_in(&place).count());
            if devices > MOST_DEVICES_IN_A_BOX || cables > MOST_CABLES_IN_A_BOX {
                let room = format!("{MOST_DEVICES_IN_A_BOX} devices and {MOST_CABLES_IN_A_BOX} cables");
                self.report(path, format!("`{place}` is too full to draw; a box has room for {room}"));
            }
        }
    }
}

fn at_twenty_amps(wall: &Wall) -> Wall {
    let mut wall = wall.clone();
    for breaker in wall.devices.values_mut().flat_map(|device| &mut device.breakers) {
        breaker.amps = breaker.amps.max(20);
    }
    for cable in wall.cables.values_mut() {
        cable.kind = match cable.kind {
            CableType::FourteenTwo => CableType::TwelveTwo,
            CableType::FourteenThree => CableType::TwelveThree,
            heavier => heavier,
        };
    }
    wall
}

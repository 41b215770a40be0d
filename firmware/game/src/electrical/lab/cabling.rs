//! The rough-in: running cable from box to box, and choosing the boxes.

use content::wall::{BoxName, Cable, CableName, End, MOST_CABLES_IN_A_BOX, Picks, Wall};
use words::{Finding, finding};

use super::{Lab, Opened, makeup};
use crate::Cue;
use crate::rules::Turn;

/// Cubic inches, for a box with one device or none, and for one with two.
const ONE_GANG: [f64; 4] = [14.0, 18.0, 20.3, 22.5];
const TWO_GANG: [f64; 3] = [25.0, 32.0, 35.0];
const FEET: f64 = 25.0;

/// The wall as the student finds it.
pub(super) fn as_found(solution: &Wall, picks: Picks) -> Wall {
    let mut wall = Wall { makeup: Default::default(), ..solution.clone() };
    for device in wall.devices.values_mut() {
        for tab in device.broken_tabs() {
            device.set_tab(&tab, false);
        }
    }
    if picks >= Picks::Cables {
        wall.cables.clear();
    }
    if picks == Picks::Boxes {
        for (place, it) in &mut wall.boxes {
            it.cubic_inches = sizes(solution, place)[0];
        }
    }
    wall
}

/// Smallest first. The job's own is always among them.
fn sizes(solution: &Wall, place: &BoxName) -> Vec<f64> {
    let stock: &[f64] = if solution.devices_in(place).count() > 1 { &TWO_GANG } else { &ONE_GANG };
    let mut sizes: Vec<_> =
        stock.iter().copied().chain(solution.boxes.get(place).map(|it| it.cubic_inches)).collect();
    sizes.sort_by(f64::total_cmp);
    sizes.dedup();
    sizes
}

pub(super) fn joins(cable: &Cable, a: &BoxName, b: &BoxName) -> bool {
    (cable.from == *a && cable.to == *b) || (cable.from == *b && cable.to == *a)
}

/// The wall without a cable, and with nothing left that held only its ends.
pub(super) fn without_cable(wall: &Wall, name: &CableName) -> Wall {
    let mut wall = wall.clone();
    let Some(cable) = wall.cables.shift_remove(name) else { return wall };
    for place in [&cable.from, &cable.to] {
        let Some(made) = wall.makeup.get_mut(place) else { continue };
        for &color in cable.kind.conductors() {
            let end = End::Cable(name.clone(), color).name();
            makeup::take_off(made, &end);
            made.taped.retain(|it| *it != end);
        }
    }
    wall
}

/// Why there can be no new cable between these boxes, if there cannot.
pub(crate) fn cable_refusal(wall: &Wall, from: &BoxName, to: &BoxName) -> Option<Finding> {
    if wall.cables.values().any(|cable| joins(cable, from, to)) {
        return Some(finding!("lab-already-cabled"));
    }
    let full = [from, to].into_iter().find(|place| wall.cables_in(place).count() >= MOST_CABLES_IN_A_BOX)?;
    Some(finding!("lab-box-is-full", place = wall.title_of(full)))
}

impl Lab {
    pub(super) fn run_cable(&mut self, from: &BoxName, to: &BoxName, turn: &mut Turn) {
        let known: Vec<_> = self.wall.enclosures().collect();
        if from == to || !known.contains(from) || !known.contains(to) {
            return;
        }
        let refusal = if self.picks == Picks::Nothing {
            Some(finding!("lab-cables-are-run"))
        } else {
            cable_refusal(&self.wall, from, to)
        };
        if let Some(refusal) = refusal {
            return self.warn(refusal, turn.now);
        }
        // Where the solution has a cable, this takes its name, so that the guide can follow its ends.
        let (name, feet) = match self.solution.cables.iter().find(|(_, cable)| joins(cable, from, to)) {
            Some((name, cable)) => (name.clone(), cable.feet),
            None => (format!("{from}--{to}").into(), FEET),
        };
        let mut wall = self.wall.clone();
        wall.cables.insert(name, Cable { kind: self.spool, from: from.clone(), to: to.clone(), feet });
        self.change(wall, Cue::WireClick, turn);
    }

    pub(super) fn pull_cable(&mut self, name: &CableName, turn: &mut Turn) {
        if self.picks == Picks::Nothing {
            return self.warn(finding!("lab-cables-are-run"), turn.now);
        }
        self.change(without_cable(&self.wall, name), Cue::WirePull, turn);
    }

    pub(super) fn next_box_size(&mut self, turn: &mut Turn) {
        let (Opened::Box(place), Picks::Boxes) = (&self.opened, self.picks) else { return };
        let (sizes, mut wall) = (sizes(&self.solution, place), self.wall.clone());
        let Some(it) = wall.boxes.get_mut(place) else { return };
        it.cubic_inches = sizes.iter().copied().find(|&size| size > it.cubic_inches).unwrap_or(sizes[0]);
        self.change(wall, Cue::WireClick, turn);
    }
}

//! Changing the wall. Any change to a box's wiring needs the circuit locked out and proved dead.

use std::rc::Rc;

use circuit::{CircuitError, Role};
use content::TerminalName;
use content::wall::{BoxName, End, Insulation, Makeup, Wall};
use words::{Finding, finding};

use super::makeup::{self, Refusal};
use super::{Lab, LabAction, Opened, Spot, Trouble};
use crate::electrical::wall::WallCircuit;
use crate::electrical::wiring::Wiring;
use crate::rules::Turn;
use crate::{Cue, NetlistError, Notice};

const MOST_UNDOS: usize = 400;

impl Lab {
    pub(super) fn make_up(&mut self, action: &LabAction, turn: &mut Turn) {
        let Opened::Box(place) = self.opened.clone() else { return };
        let mut wall = self.wall.clone();
        match self.edit(&mut wall, &place, action) {
            Ok(()) => {
                let cue =
                    if matches!(action, LabAction::TakeOff(_)) { Cue::WirePull } else { Cue::WireClick };
                self.change(wall, cue, turn);
            }
            Err(refusal) => self.warn(refusal, turn.now),
        }
    }

    fn edit(&self, wall: &mut Wall, place: &BoxName, action: &LabAction) -> Result<(), Finding> {
        let (ends, screws) = (wall.ends_in(place), wall.screws_in(place));
        let mut made = wall.makeup.get(place).cloned().unwrap_or_default();
        let splices = made.splices.len();
        let is_here = |spot: &Spot| match spot {
            Spot::End(name) => ends.iter().any(|end| end.name() == *name),
            Spot::Screw(screw) => screws.contains(screw),
            &Spot::Connector(index) => index < splices,
        };
        match action {
            LabAction::Join(from, to) if is_here(from) && is_here(to) => {
                makeup::join(&mut made, &ends, [from, to], |screw| self.color_for(screw))
                    .map_err(in_words)?;
            }
            LabAction::TakeOff(end) => makeup::take_off(&mut made, end),
            LabAction::Cap(end) if is_here(&Spot::End(end.clone())) => makeup::cap(&mut made, end),
            LabAction::Tape(name) => match ends.iter().find(|end| end.name() == *name) {
                _ if made.taped.contains(name) => made.taped.retain(|it| it != name),
                Some(End::Cable(_, Insulation::White) | End::Pigtail(_, Insulation::White)) => {
                    made.taped.push(name.clone())
                }
                Some(_) | None => return Err(finding!("lab-tape-is-for-white")),
            },
            LabAction::Tab(name, tab) if wall.box_of(name).as_ref() == Some(place) => {
                let device = &mut wall.devices[name];
                device.set_tab(tab, !device.broken_tabs().contains(tab));
            }
            _ => {}
        }
        if made != Makeup::default() || wall.makeup.contains_key(place) {
            wall.makeup.insert(place.clone(), made);
        }
        Ok(())
    }

    fn color_for(&self, screw: &TerminalName) -> Insulation {
        match self.built.terminal(screw).ok().and_then(|it| it.pin.role()) {
            Some(Role::Hot) => Insulation::Black,
            Some(Role::Neutral) => Insulation::White,
            // A metal box's screw has no role of its own.
            Some(Role::Ground | Role::Unused) | None => Insulation::Bare,
        }
    }

    pub(super) fn change(&mut self, wall: Wall, cue: Cue, turn: &mut Turn) {
        let before = self.wall.clone();
        if wall != before && self.adopt(wall, turn) {
            if self.history.len() == MOST_UNDOS {
                self.history.remove(0);
            }
            self.history.push(before);
            turn.play(cue);
        }
    }

    pub(super) fn undo(&mut self, turn: &mut Turn) {
        if let Some(earlier) = self.history.last().cloned()
            && self.adopt(earlier, turn)
        {
            self.history.pop();
            turn.play(Cue::WirePull);
        }
    }

    /// Says whether `wall` is now the wall.
    fn adopt(&mut self, wall: Wall, turn: &mut Turn) -> bool {
        if self.has_passed() {
            self.warn(finding!("lab-already-passed"), turn.now);
            return false;
        }
        let rewired: Vec<_> =
            wall.enclosures().filter(|place| wiring_differs(&self.wall, &wall, place)).collect();
        if !rewired.is_empty() && !self.locking().may_touch_wires(turn) {
            return false;
        }
        if let Err(cause) = self.rebuild(&wall, turn) {
            self.warn(finding!("lab-too-much", cause = cause.to_string()), turn.now);
            return false;
        }
        let is_changed = |place: &BoxName| {
            rewired.contains(place)
                || self.wall.boxes.get(place) != wall.boxes.get(place)
                || !self.wall.cables_in(place).eq(wall.cables_in(place))
        };
        let tags = std::mem::take(&mut self.tags).into_iter().filter(|tag| !is_changed(&tag.place)).collect();
        self.tags = tags;
        self.wall = wall;
        true
    }

    fn rebuild(&mut self, wall: &Wall, turn: &Turn) -> Result<(), NetlistError> {
        let built = WallCircuit::new(wall)?;
        self.notice_loose_connector(wall, turn);
        self.live.replace_wiring(wiring_of(&built, self.trouble.as_ref())?);
        self.built = Rc::new(built);
        Ok(())
    }

    /// After a change that leaves the make-up as it was.
    pub(super) fn rebuild_under_power(&mut self, turn: &mut Turn) {
        match wiring_of(&self.built, self.trouble.as_ref()) {
            Ok(wiring) => self.live.replace_wiring(wiring),
            Err(cause) => self.notice = Some(Notice::refused(cause, turn.now)),
        }
        if let Some(trip) = self.live.protect(turn) {
            self.tripped(trip, turn.now);
        }
    }
}

pub(super) fn wiring_of(built: &WallCircuit, trouble: Option<&Trouble>) -> Result<Wiring, CircuitError> {
    let mut netlist = built.netlist.clone();
    if let Some(trouble) = trouble {
        Rc::make_mut(&mut netlist).circuit = trouble.circuit(built)?;
    }
    Wiring::with_faults(netlist, Vec::new())
}

fn wiring_differs(before: &Wall, after: &Wall, place: &BoxName) -> bool {
    let made = |wall: &Wall| wall.makeup.get(place).cloned().unwrap_or_default();
    made(before) != made(after) || !before.devices_in(place).eq(after.devices_in(place))
}

fn in_words(refusal: Refusal) -> Finding {
    match refusal {
        Refusal::LeadOnScrew => finding!("lab-lead-on-screw"),
        Refusal::PigtailNeedsScrew => finding!("lab-pigtail-needs-screw"),
        Refusal::TooManyPigtails => finding!("lab-too-many-pigtails"),
    }
}

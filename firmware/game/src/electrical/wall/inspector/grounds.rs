//! Whether everything is grounded, and the grounds keep apart from the neutrals.

use circuit::{Role, Terminal};
use content::wall::{BoxName, End};
use words::finding;

use super::{Inspection, Rule};
use crate::NetlistError;
use crate::electrical::wall::build::Joint;

impl Inspection<'_> {
    pub(super) fn check_grounds(&mut self) -> Result<(), NetlistError> {
        let mut grounded_boxes = Vec::new();
        for place in self.wall.boxes.keys() {
            let Some(screw) = self.wall.ground_screw(place) else { continue };
            if self.is_grounded(self.built.terminal(&screw)?) {
                grounded_boxes.push(place.clone());
            } else {
                self.tag(Rule::OpenGround, place, finding!("wall-box-not-grounded"));
            }
        }
        for (id, device) in self.built.netlist.circuit.devices().filter(|(_, device)| !device.is_panel()) {
            let by_its_box =
                device.is_switch() && self.box_of(id).is_some_and(|it| grounded_boxes.contains(&it));
            if !by_its_box && device.ground().is_some_and(|pin| !self.is_grounded(id.pin(pin))) {
                let device = self.built.netlist.title(id);
                self.tag_device(Rule::OpenGround, id, finding!("wall-not-grounded", device));
            }
        }
        for joint in self.built.joints.iter().filter(|joint| self.wall.boxes.contains_key(&joint.place)) {
            if self.is_bootleg(joint) {
                self.tag_ends(Rule::BootlegGround, &joint.place, finding!("wall-bootleg"), &joint.ends);
            }
        }
        Ok(())
    }

    fn is_grounded(&self, terminal: Terminal) -> bool {
        self.nets.feed_at(terminal).is_ground
    }

    fn is_box_screw(&self, place: &BoxName, terminal: Terminal) -> bool {
        self.wall.ground_screw(place).is_some_and(|screw| screw == *self.built.netlist.name(terminal))
    }

    /// Whether a ground meets something else here, in a net that has a neutral in it.
    fn is_bootleg(&self, joint: &Joint) -> bool {
        let is_ground = |end: &End| match end {
            End::Cable(_, color) | End::Pigtail(_, color) => color.is_ground(),
            End::Lead(lead) => self.built.terminal(lead).is_ok_and(|it| it.pin.is(Role::Ground)),
        };
        let mut are_grounds: Vec<_> = joint.ends.iter().map(is_ground).collect();
        are_grounds.extend(joint.terminal.pin.role().map(|role| role == Role::Ground));
        if self.is_box_screw(&joint.place, joint.terminal) {
            are_grounds.push(true);
        }
        let has_neutral = self.trials.iter().any(|trial| {
            let net = trial.nets.of(joint.terminal);
            trial.nets.feed(net).is_neutral || trial.nets.terminals_on(net).any(|it| it.pin.is(Role::Neutral))
        });
        are_grounds.contains(&true) && are_grounds.contains(&false) && has_neutral
    }
}

//! What can be seen by looking into each box.

use circuit::Side;
use words::finding;

use super::{Inspection, Rule};
use crate::electrical::wall::build::Hold;
use crate::electrical::wall::{box_fill, titles};

impl Inspection<'_> {
    pub(super) fn check_workmanship(&mut self) {
        for joint in &self.built.joints {
            match joint.hold {
                // A bar has a hole for each wire.
                Hold::Screw if joint.ends.len() > 1 && joint.terminal.pin.side() != Side::Bar => {
                    let screw = self.built.netlist.label(joint.terminal);
                    let fault = finding!("wall-crowded", screw, count = joint.ends.len());
                    self.tag_ends(Rule::TwoUnderAScrew, &joint.place, fault, &joint.ends);
                }
                Hold::Nothing => {
                    let wire = titles::end(self.wall, &joint.place, &joint.ends[0]);
                    self.tag_ends(Rule::LooseEnd, &joint.place, finding!("wall-loose", wire), &joint.ends);
                }
                Hold::Screw | Hold::Connector => {}
            }
        }
        for (place, it) in &self.wall.boxes {
            let fill = box_fill(self.wall, place);
            if fill > it.cubic_inches {
                let (fill, size) = (((fill * 100.0).ceil() / 100.0).to_string(), it.cubic_inches.to_string());
                self.tag(Rule::BoxOverfilled, place, finding!("wall-overfilled", fill, size));
            }
        }
    }
}

//! Wiring Lab: the student runs cable, makes up each box, and calls the inspector. It is a policy over a
//! [`LiveCircuit`](super::live::LiveCircuit), which is rebuilt from the wall after each change.

mod cabling;
mod free;
mod guide;
mod inspection;
mod job;
mod makeup;
mod marks;
mod plan;
mod power;
mod proof;
mod trouble;
mod work;

pub(crate) use self::cabling::cable_refusal;
pub use self::job::{Lab, Opened};
pub use self::makeup::spot_holding;
pub(crate) use self::makeup::take_off;
pub use self::marks::Marks;
pub(crate) use self::marks::wasteful_cables;
pub(crate) use self::trouble::findable_faults;
pub use self::trouble::{Sensed, Trouble, kind_title};
pub use crate::action::{LabAction, LabPane, LabTool, Site, Spot};

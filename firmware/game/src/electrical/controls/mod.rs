//! Controls Lab: the student wires relay logic, or finds the fault in it. It is a policy over a
//! [`LiveCircuit`](super::live::LiveCircuit).
//!
//! A [`Scheme`] is a job made ready for the solver. `bench` works a circuit through every state that it can
//! reach, both for the inspector and to find what a customer would complain of.

mod answer;
mod behavior;
mod bench;
mod build;
mod coach;
mod complaint;
mod faults;
mod flaw;
mod free;
mod hazards;
mod job;
mod judge;
mod marks;
mod moves;
mod nets;
mod observed;
mod power;
mod prompt;
mod proof;
mod scheme;
mod standing;
mod trouble;

pub use self::behavior::Doing;
pub use self::coach::findable_faults;
pub(crate) use self::coach::plantable_faults;
pub(crate) use self::free::is_fuse;
pub use self::job::Controls;
pub use self::judge::Tag;
pub use self::marks::Mark;
pub use self::scheme::{Scheme, ShownWire};
pub use self::standing::Standing;
pub use crate::action::{ControlsAction, ControlsFault, ControlsPane, ControlsTool, ControlsView};

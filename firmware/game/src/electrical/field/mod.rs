//! Field Calls: generated faults, found with the meter and repaired under real rules.
//!
//! `Premises` are a circuit with every fault that it could have. The generator plants some, and the
//! solver words the complaint. A [`FieldJob`] plays the job, while its `Suspects` keep the faults
//! that still fit what the student has seen, from which the coach advises.

mod catalog;
mod coach;
mod code;
mod complaint;
mod debrief;
mod evidence;
mod generate;
mod hands;
mod hint;
mod inspection;
mod job;
mod naming;
mod outcome;
mod power;
mod premises;
mod progress;
mod readings;
mod safety;
mod stock;
mod suspects;
mod symptoms;
mod titles;
mod trial;
mod work;

pub use content::field::{FaultKind, FieldCall};
use content::{Activity, Level};

pub use self::code::{Code, JobError};
pub use self::debrief::{Debrief, Replayed};
pub use self::generate::{circuit_name, job, most_faults, pick_code};
pub use self::hint::{Hint, Suspect};
pub use self::inspection::Ending;
pub use self::job::FieldJob;
pub use self::outcome::Marks;
pub use self::progress::{Due, LooseEnd};
pub use self::safety::{Checklist, CircuitProof, Violation};
pub(crate) use self::safety::{DEAD_VOLTS, LIVE_VOLTS};
pub use self::titles::{Location, kind_title};
pub use crate::action::{FieldAction, Pane, Tool};

/// The job, if this level is a Field Call.
pub fn call(level: &Level) -> Option<&FieldCall> {
    level.phases.iter().find_map(|phase| match &phase.activity {
        Activity::FieldCall(call) => Some(call.as_ref()),
        _ => None,
    })
}

//! What can go wrong in a finished wall, how it shows, and the tools that show it.

mod defect;
mod faults;
mod symptoms;
mod testers;

pub(crate) use self::defect::{Defect, Grip, circuit_with};
pub(crate) use self::faults::{Cause, Fault, possible_faults};
pub(crate) use self::symptoms::{Complaints, Symptom};
pub use self::testers::Lamps;
pub(crate) use self::testers::{pen_chirps, plug_in_tester, sockets_in};

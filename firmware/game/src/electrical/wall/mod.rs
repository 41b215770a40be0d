//! A wall of boxes and cables: the circuit that its make-up forms, and the inspector who judges it.

mod build;
mod fill;
mod flow;
mod inspector;
mod nets;
mod titles;
pub(crate) mod trouble;
mod wall_circuit;

pub use self::fill::box_fill;
pub(crate) use self::flow::{alarms_sounded_by, carrying_current};
pub use self::inspector::{Rule, Tag, inspect};
pub(crate) use self::inspector::{passes, with_observed_wants};
pub(crate) use self::titles::{cable as cable_title, end as end_title};
pub use self::trouble::Lamps;
pub use self::wall_circuit::WallCircuit;
use self::wall_circuit::with_test_loads;

//! A wall of boxes and cables: the circuit that its make-up forms, and the inspector who judges it.

mod build;
mod fill;
mod inspector;
mod nets;
mod titles;

pub use self::build::WallCircuit;
pub use self::fill::box_fill;
pub use self::inspector::{Rule, Tag, inspect};

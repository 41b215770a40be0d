//! The modes that are played on a circuit.

pub mod field;
pub mod netlist;
mod primitives;
pub mod trainer;

//! The modes that are played on a circuit.

pub mod field;
pub mod netlist;
pub mod trainer;

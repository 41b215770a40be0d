//! The modes that are played on a circuit. Each is a policy over one [`live::LiveCircuit`].

pub mod controls;
mod cut;
pub mod field;
pub mod lab;
pub mod live;
mod lockout;
mod made_level;
pub mod mode;
pub mod netlist;
mod primitives;
pub mod sandbox;
pub mod trainer;
pub mod wall;
mod wiring;

//! What a circuit is made of: devices, their terminals, the wires between them, and how the
//! switches stand. Everything is bounded, and checked as it is added.

mod circuit;
mod device;
mod positions;
mod terminal;
mod wire;

pub use circuit::Circuit;
pub use device::{Breaker, Breakers, Device, Leg, Load, LoadPart, Poles};
pub use positions::{Positions, Traveler};
pub use terminal::{DeviceId, Pin, Role, Terminal};
pub use wire::{Awg, Color, Wire};

/// Devices in one circuit.
pub const MAX_DEVICES: usize = 16;
/// Terminals in one circuit, a GFCI's two face slots included.
pub const MAX_TERMINALS: usize = 96;
/// Wires in one circuit.
pub const MAX_WIRES: usize = 64;
/// Breakers in one panel.
pub const MAX_BREAKERS: usize = 8;
/// Splices in one junction box.
pub const MAX_SPLICES: usize = 8;
/// Loads in one circuit: a fan has two.
pub const MAX_LOADS: usize = 2 * MAX_DEVICES;

/// Whether a length or resistance is one that real parts can have.
fn is_physical(value: f64) -> bool {
    value.is_finite() && value >= 0.0
}

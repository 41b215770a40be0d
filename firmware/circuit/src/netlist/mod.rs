//! What a circuit is made of: devices, their terminals, the wires between them, and how the
//! switches stand. Everything is bounded, and checked as it is added.

mod circuit;
mod device;
mod load;
mod positions;
mod power;
mod settings;
mod terminal;
mod wire;

pub use circuit::Circuit;
pub use device::{Breaker, Device, GroundFault, Poles, Supply, Swap, SwapColors, Worked};
pub use load::{Load, LoadPart, Purpose};
pub use positions::Positions;
pub use power::{Coil, Core, Motor, Overcurrent, Response, Source, Winding};
pub use settings::{MAX_SETTINGS, Settings};
pub use terminal::{DeviceId, Leg, Pin, Role, Side, Terminal};
pub use wire::{Awg, Color, Wire};

/// Devices in one circuit.
pub const MAX_DEVICES: usize = 48;
/// Terminals in one circuit, a GFCI's two face slots included.
pub const MAX_TERMINALS: usize = 256;
/// Wires in one circuit.
pub const MAX_WIRES: usize = 256;
/// Breakers in one panel.
pub const MAX_BREAKERS: usize = 8;
/// Splices in one junction box.
pub const MAX_SPLICES: usize = 8;
/// Loads in one circuit.
pub const MAX_LOADS: usize = 2 * MAX_DEVICES;

/// Whether a length or resistance is one that real parts can have.
fn is_physical(value: f64) -> bool {
    value.is_finite() && value >= 0.0
}

//! Electricity: the netlist, the solver, the meter, and the judging of a wiring.
//!
//! Indexed data goes in; enums and numbers come out. The crate knows no names and no prose.
//! Volts and amps are RMS. `docs/electrical-model.md` describes the model.

#![no_std]

extern crate alloc;

mod consequence;
mod error;
mod judge;
mod meter;
mod motors;
mod netlist;
mod sets;
mod settling;
mod solver;
mod timers;
mod trips;

pub use consequence::{Consequence, consequence, has_gfci_protection};
pub use error::CircuitError;
pub use judge::{Authority, Finding, Outcome, Reason, Verdict, judge, role};
pub use meter::{Function, Reading, Survey, Unit, read};
pub use netlist::{
    Awg, Breaker, Circuit, Coil, Color, Core, Device, DeviceId, GroundFault, Leg, Load, LoadPart,
    MAX_BREAKERS, MAX_DEVICES, MAX_LOADS, MAX_SETTINGS, MAX_SPLICES, MAX_TERMINALS, MAX_WIRES, Motor,
    Overcurrent, Pin, Poles, Positions, Purpose, Response, Role, Settings, Side, Source, Supply, Swap,
    SwapColors, Terminal, Winding, Wire, Worked,
};
pub use settling::{Chatter, MAX_COIL_MOVES, Protection, Rest, Trips, move_by_hand, settle, settle_with};
pub use solver::{Solution, SpiceDeck, load_volts, solve};
pub use timers::Timers;
pub use trips::{Protector, Trip, TripCause, gfci_has_power};

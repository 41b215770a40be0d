//! Every way in which this crate refuses. A miswired circuit is never one of them, unless it
//! has no state of rest to report.

use crate::{
    Chatter, Load, MAX_BREAKERS, MAX_COIL_MOVES, MAX_DEVICES, MAX_LOADS, MAX_SPLICES, MAX_TERMINALS,
    MAX_WIRES, Terminal,
};

/// Why a circuit could not be built, solved or settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CircuitError {
    #[error("a circuit holds at most {MAX_DEVICES} devices")]
    TooManyDevices,
    #[error("a circuit holds at most {MAX_TERMINALS} terminals")]
    TooManyTerminals,
    #[error("a circuit holds at most {MAX_WIRES} wires")]
    TooManyWires,
    #[error("a circuit holds at most {MAX_LOADS} loads")]
    TooManyLoads,
    #[error("a device lacks a pin that its contacts, loads, breakers or supply need")]
    MissingPin,
    #[error("a panel holds at most {MAX_BREAKERS} breakers")]
    TooManyBreakers,
    #[error("a junction box holds at most {MAX_SPLICES} splices")]
    TooManySplices,
    #[error("device {} has no terminal {}", .0.device.0, .0.pin.index())]
    NoSuchTerminal(Terminal),
    #[error("device {} has no such load", .0.device.0)]
    NoSuchLoad(Load),
    #[error("there is no {0} AWG wire; use 18, 16, 14, 12, 10, 8, 6, 4, 3, 2, 1, or 0 for 1/0")]
    NoSuchGauge(u8),
    #[error("a breaker must be rated above 0 A, and a load above 0 V")]
    BadRating,
    #[error("a source, winding, coil, motor or fuse must have ratings that are finite and above 0")]
    BadPowerRating,
    #[error("a device with a coil has two states, or three if it is a timer, and nothing else moves it")]
    MisplacedCoil,
    #[error("a length must be a finite number, zero or more")]
    BadLength,
    #[error("a resistance must be a finite number, zero or more")]
    BadResistance,
    #[error("the circuit has no finite solution")]
    NoSolution,
    #[error("a coil chatters: it pulls in and drops out without end")]
    Chatter(Chatter),
    #[error("the coils were still moving after {MAX_COIL_MOVES} moves")]
    NeverSettles,
}

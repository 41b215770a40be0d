//! The rules. A [`Run`] is one play of a level: it takes events and the time, and returns effects
//! for the kiosk to carry out. Nothing here does I/O, reads a clock or knows the screen.

pub mod bench;
mod call;
mod cards;
mod event;
mod machine;
mod netlist;
mod picks;
mod play;
mod report;
mod run;
pub mod score;
mod tier;
mod unlock;

pub use call::Conversation;
pub use cards::Cards;
pub use event::{Action, Cue, Effect, Event};
pub use machine::{Stage, Step};
pub use netlist::{Netlist, NetlistError, meter_function};
pub use picks::{Judging, Picks};
pub use play::{MiniGame, Play};
pub use report::{Note, NoteKind, PhaseResult, Report};
pub use run::{Run, Setup};
pub use tier::time_limit;
pub use unlock::is_open;

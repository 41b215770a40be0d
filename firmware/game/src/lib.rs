//! The rules. A [`Run`] is one play of a level: it takes events and the time, and returns effects
//! for the kiosk to carry out. Nothing here does I/O, reads a clock or knows the screen.

pub mod audit;
pub mod bench;
mod call;
mod cards;
pub mod check_work;
mod event;
pub mod field;
pub mod flow;
pub mod frame;
mod machine;
pub mod measure;
mod netlist;
mod order;
mod packet;
mod picks;
mod play;
mod quiz;
pub mod relay;
mod report;
mod run;
pub mod score;
mod tier;
mod unlock;

pub use call::Conversation;
pub use cards::Cards;
pub use event::{Action, Cue, Effect, Event};
pub use machine::{Route, Stage, Step};
pub use netlist::{Netlist, NetlistError, meter_function};
pub use order::{Order, StepCard};
pub use packet::packet;
pub use picks::{Judging, Picks};
pub use play::{Allowance, MiniGame, Play};
pub use quiz::Quiz;
pub use report::{Note, NoteKind, PhaseResult, Report};
pub use run::{Run, Setup};
pub use tier::time_limit;
pub use unlock::open_levels;

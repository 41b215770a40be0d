//! The rules. A [`Run`] is one play of a level: it takes events and the time, and returns effects
//! for the kiosk to carry out. Nothing here does I/O, reads a clock or knows the screen.

mod action;
pub mod audit;
mod call;
mod cap;
mod cards;
pub mod check_work;
mod electrical;
mod event;
pub mod frame_up;
mod machine;
pub mod measure;
mod order;
mod packet;
mod picks;
pub mod pipe_duct;
mod play;
mod quiz;
pub mod race;
mod report;
mod rules;
mod run;
pub mod score;
mod shuffle;
mod tier;
mod time_limit;
mod unlock;

pub use action::Action;
pub use call::Conversation;
pub use cap::{Cap, Ceiling};
pub use cards::Cards;
pub use electrical::mode::{Notice, Voice, Workbench};
pub use electrical::netlist::{Netlist, NetlistError, meter_function};
pub use electrical::{field, live, trainer};
pub use event::{Cue, Effect, Event};
pub use machine::{Route, Stage};
pub use order::{Order, StepCard};
pub use packet::packet;
pub use picks::{Judging, Picks};
pub use play::{Allowance, MiniGame, Play};
pub use quiz::Quiz;
pub use report::{Note, NoteKind, PhaseResult, Report};
pub use run::{Run, Setup};
pub use time_limit::time_limit;
pub use unlock::open_levels;
pub use words::Finding;

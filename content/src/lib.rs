//! What is taught: the level types, the reader of their TOML sources, and the pack that carries
//! levels and art to a kiosk. Nothing here knows the rules, electricity or the screen.

mod art;
mod call;
mod challenge;
mod check;
pub mod check_work;
mod device;
pub mod drawing;
pub mod field;
mod figure;
pub mod frame_up;
mod keys;
mod keyword;
pub mod kind;
mod level;
mod manifest;
pub mod measure;
mod order;
mod pack;
mod phase;
pub mod pipe_duct;
mod play_order;
mod prep;
mod quiz;
pub mod release;
pub mod source;
mod stock;
mod wiring;

pub use art::{ArtLibrary, ArtName, ArtProblem};
pub use call::{Call, Exchange, Quality, Round};
pub use challenge::{Challenge, Fault, ListedReading, MathCard, MeterFunction, Mode};
pub use check::Problem;
pub use device::{Breaker, Device, DeviceName, Facing, TerminalSpec};
pub use figure::{Figure, Page};
pub use keyword::UnknownKeyword;
pub use kind::{Kind, Leg, Screw};
pub use level::{Game, Level, LevelId, RaceMode, Story, Tier};
pub use manifest::Manifest;
pub use order::{Sequence, Step, StepId};
pub use pack::{Pack, PackError};
pub use phase::{Activity, Phase, Scene};
pub use play_order::{Listing, Opens, PlayOrder};
pub use prep::{Card, CardDeck, Item, ItemGrid};
pub use quiz::{Question, Quiz};
pub use text::suggest::suggest;
pub use wiring::{CircuitFile, Devices, TerminalName, Wire, WireColor};

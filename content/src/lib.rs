//! What is taught: the level types, the reader of their TOML sources, and the pack that carries
//! levels and art to a kiosk. Nothing here knows the rules, electricity or the screen.

mod art;
mod call;
mod challenge;
mod check;
mod device;
mod keyword;
mod level;
mod pack;
mod prep;
pub mod source;
mod wiring;

pub use art::{ArtLibrary, ArtName};
pub use call::{Call, Exchange, Quality, Round};
pub use challenge::{Challenge, Fault, ListedReading, MathCard, MeterFunction, Mode};
pub use device::{Breaker, Device, DeviceKind, Facing, FanStyle, Leg, Screw, TerminalSpec};
pub use keyword::UnknownKeyword;
pub use level::{Activity, Game, Level, LevelId, Phase, Scene, Tier};
pub use pack::{Pack, PackError};
pub use prep::{Card, CardDeck, Item, ItemGrid};
pub use wiring::{CircuitFile, DeviceName, Devices, TerminalName, Wire, WireColor};

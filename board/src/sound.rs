//! The kiosk's sounds, synthesized from tables of notes. Nothing here touches a device.

mod cues;
mod mixer;
mod music;
mod recording;
mod synth;
#[cfg(test)]
mod tests;

pub use cues::Cue;
pub use mixer::{Controls, Mixer};
pub(crate) use recording::{Recording, Take};

//! Wiring Lab, through its commands and its screens.

mod files;
mod instructor;
pub mod screens;

//! Wiring Lab, through its commands and its screens.

mod files;
mod instructor;
mod screens;

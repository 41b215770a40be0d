//! What runs the step function on the real clock: a desktop window, or the panel itself.

pub mod chores;
mod heap;
#[cfg(target_os = "linux")]
mod idle;
#[cfg(target_os = "linux")]
pub mod panel;
pub mod window;

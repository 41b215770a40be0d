//! The kiosk's hardware, in its own terms. Nothing here knows the games or the screens.

pub mod config;
pub mod faceplate;
pub mod flash;
#[cfg(target_os = "linux")]
pub mod panel;
pub mod setup_file;
pub mod sound;
pub mod speaker;
pub mod stick;
pub mod system;
pub mod touch;
#[cfg(target_os = "linux")]
pub mod watchdog;

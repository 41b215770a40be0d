//! The kiosk's hardware, in its own terms. Nothing here knows the games or the screens.

pub mod flash;
pub mod sound;
pub mod speaker;
pub mod touch;

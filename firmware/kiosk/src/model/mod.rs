//! The types that the screens, the instructor's pages and the application all use. It imports none of them.

pub mod attempt;
pub mod campaign;
pub mod drills;
pub mod entry;
pub mod intent;
pub mod job;
pub mod library;
pub mod lobby;
pub mod posts;

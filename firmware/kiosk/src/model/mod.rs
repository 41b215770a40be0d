//! The types that the screens, the instructor's pages and the application all use. It imports none of them.

pub mod attempt;
pub mod banner;
pub mod campaign;
pub mod control;
pub mod controls_canvas;
pub mod course;
pub mod course_page;
pub mod desk_question;
pub mod drills;
pub mod entry;
pub mod errand;
pub mod field_calls;
pub mod folds;
pub mod form;
pub mod geometry;
pub mod intent;
pub mod job;
pub mod lab_canvas;
pub mod languages;
pub mod library;
pub mod lobby;
pub mod magnifier;
pub mod overlay;
pub mod parts;
pub mod playfield;
pub mod posts;

//! What only the instructor sees and does: the pages, and the errands that they send off.

pub mod errands;
mod job_maker;
pub mod pages;
pub mod state;
pub mod task;

//! The saves, tested from outside, mostly on the strict fake flash.

mod backups;
mod course;
mod damage;
mod exams;
mod fixtures;
mod format;
mod format_course;
mod format_lab;
mod format_marks;
mod format_preferences;
mod held_back;
mod kiosk;
mod lab;
mod losses;
mod merging;
mod pins;
mod power_cuts;
mod power_cuts_lab;
mod processes;
mod sandbox;
mod students;
mod sync;
mod terms;
mod views;

use tradebench_records as records;

//! What passes between a kiosk and the school's systems: rosters, exports and the record store.

mod config;
mod course_files;
mod enrolling;
mod exports;
mod fixtures;
mod gradebooks;
mod mock_store;
mod ralph;
mod roster_rows;
mod rosters;
mod sync;
mod tls;
mod workbooks;

use tradebench_records as records;

//! The saves, tested from outside, mostly on the strict fake flash.

mod damage;
mod fixtures;
mod format;
mod kiosk;
mod lab;
mod power_cuts;
mod processes;

use tradebench_records as records;

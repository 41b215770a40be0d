//! The records as the school takes them: gradebooks, attempts and reports.
//!
//! Each is a function of the records and the level catalog alone. Those that need the time
//! are told it, so the same records give the same bytes on any kiosk. None holds a PIN, a badge or a credential.

mod attempts;
mod class_report;
mod columns;
mod gradebook;
mod hours;
mod report;
mod results;
mod text;

pub use attempts::{attempts_csv, attempts_json};
pub use class_report::ClassReport;
pub use columns::{Columns, by_name};
pub use gradebook::{gradebook, gradebooks};
pub use hours::hours_csv;
pub use report::reports;

use crate::{LevelInfo, Timestamp};

/// A level of the installed content. Exports list levels in the order given.
#[derive(Clone, Debug)]
pub struct Level {
    pub info: LevelInfo,
    pub title: String,
    /// As it is shown, such as "Circuit Breaker".
    pub game: String,
    /// A pack has hidden it, so it is shown only where someone has a mark in it.
    pub is_hidden: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Safe on FAT and on Windows, and unique among its fellows in any letter case.
    pub name: String,
    pub bytes: Vec<u8>,
}

fn find<'a>(catalog: &'a [Level], id: &str) -> Option<&'a Level> {
    catalog.iter().find(|level| level.info.id == id)
}

/// `None` for a date past the year 9999.
fn instant(time: Timestamp) -> Option<jiff::Timestamp> {
    jiff::Timestamp::from_millisecond(time.unix_ms.try_into().ok()?).ok()
}

/// Such as `2027-01-15T12:00:00.000Z`.
pub(crate) fn utc(time: Timestamp) -> Option<String> {
    instant(time).map(|instant| format!("{instant:.3}"))
}

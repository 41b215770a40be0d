//! The records as the school takes them: gradebooks, attempts and reports.
//!
//! Each is a function of the records and the level catalog alone. None reads a clock, so the same
//! records give the same bytes on any kiosk. None holds a PIN, a badge or a credential.

mod attempts;
mod columns;
mod gradebook;
mod report;
mod results;
mod text;

pub use attempts::{attempts_csv, attempts_json};
pub use gradebook::gradebooks;
pub use report::reports;

use crate::{AttemptBody, LevelInfo, Timestamp};

const PHASE_POINTS: u32 = 1000;
const RELAY_STATIONS: u32 = 3;

/// A level of the installed content. Exports list levels in the order given.
#[derive(Clone, Debug)]
pub struct Level {
    pub info: LevelInfo,
    pub title: String,
    /// As it is shown, such as "Circuit Breaker".
    pub game: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Safe on FAT and on Windows, and unique among its fellows in any letter case.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// An attempt's points, and the most that it could have had.
pub(crate) struct Marks {
    pub earned: u32,
    pub possible: u32,
}

impl Marks {
    pub fn of(body: &AttemptBody, level: Option<&Level>) -> Self {
        let stations = relay_points(body.phases.iter().map(|phase| (phase.kind.as_str(), phase.score)));
        let possible = match level.map(|level| level.info.max_score) {
            _ if stations.is_some() => RELAY_STATIONS * PHASE_POINTS,
            Some(listed @ 1..) => listed,
            _ => body.phases.len().max(1) as u32 * PHASE_POINTS,
        };
        Self { earned: stations.unwrap_or(body.score).min(possible), possible }
    }

    fn percent(&self) -> u8 {
        (f64::from(self.earned) * 100.0 / f64::from(self.possible)).round() as u8
    }
}

/// The sum of a Fix-It-First run's stations, without the time bonus and multiplier of its score.
/// Only such a run has phases whose kind names a pool item.
pub(crate) fn relay_points<'a>(phases: impl Iterator<Item = (&'a str, u32)>) -> Option<u32> {
    phases.filter(|(kind, _)| kind.contains(':')).map(|(_, score)| score).reduce(u32::saturating_add)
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

/// The time on the clock, which leaves out pauses and reading.
pub(crate) fn played_ms(body: &AttemptBody) -> u64 {
    body.phases.iter().map(|phase| u64::from(phase.time_used_ms)).sum()
}

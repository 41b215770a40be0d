//! Dates, and whether to believe them. A Pi with no clock battery wakes up in the past.

use std::fs;
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

/// The start of 2025. A clock that reads earlier has been reset.
const EARLIEST_PLAUSIBLE_MS: u64 = 1_735_689_600_000;
const HARDWARE_CLOCK_TOLERANCE_S: u64 = 60;

/// When a record was made. Stored, so frozen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timestamp {
    pub unix_ms: u64,
    pub trusted: bool,
}

/// What the system clock says, and what backs it up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockReading {
    pub unix_ms: u64,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    None,
    /// A real-time clock agrees with the system's.
    HardwareClock,
    /// The system has set its clock from the network since it started.
    Synchronized,
}

/// The times of this kiosk's latest record, and of its latest trusted one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ClockHistory {
    last_ms: u64,
    last_trusted_ms: u64,
}

impl Timestamp {
    /// Whether it may be right, as that of a clock that has been reset cannot.
    pub(crate) fn is_plausible(self) -> bool {
        self.unix_ms >= EARLIEST_PLAUSIBLE_MS
    }
}

impl ClockReading {
    pub fn now() -> Self {
        let elapsed = SystemTime::now().duration_since(UNIX_EPOCH);
        let unix_ms = elapsed.map_or(0, |elapsed| elapsed.as_millis() as u64);
        Self { unix_ms, evidence: evidence(Path::new("/"), unix_ms) }
    }
}

impl ClockHistory {
    pub fn note(&mut self, time: Timestamp) {
        self.last_ms = time.unix_ms;
        if time.trusted {
            self.last_trusted_ms = time.unix_ms;
        }
    }

    pub fn judge(&self, clock: ClockReading) -> Timestamp {
        let not_behind = |ms: u64| clock.unix_ms >= ms.max(EARLIEST_PLAUSIBLE_MS);
        let trusted = match clock.evidence {
            Evidence::None => false,
            Evidence::HardwareClock => not_behind(self.last_ms.max(self.last_trusted_ms)),
            // The network outranks an old record, or one mistyped year would taint every later date.
            Evidence::Synchronized => not_behind(self.last_ms),
        };
        Timestamp { unix_ms: clock.unix_ms, trusted }
    }
}

fn evidence(root: &Path, unix_ms: u64) -> Evidence {
    if root.join("run/systemd/timesync/synchronized").exists() {
        return Evidence::Synchronized;
    }
    // Having one is not enough: a Pi 5's clock counts from 1970 unless it has a battery.
    let hardware_s = fs::read_to_string(root.join("sys/class/rtc/rtc0/since_epoch"))
        .ok()
        .and_then(|text| text.trim().parse::<u64>().ok());
    match hardware_s {
        Some(seconds) if seconds.abs_diff(unix_ms / 1000) <= HARDWARE_CLOCK_TOLERANCE_S => {
            Evidence::HardwareClock
        }
        _ => Evidence::None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn evidence_is_a_time_service_or_a_hardware_clock_that_agrees() {
        let root = tempfile::tempdir().unwrap();
        let after_writing = |file: &str, text: &str| {
            let path = root.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
            evidence(root.path(), 1_800_000_000_000)
        };
        let rtc = "sys/class/rtc/rtc0/since_epoch";
        assert_eq!(after_writing("unrelated", ""), Evidence::None);
        assert_eq!(after_writing(rtc, "1800000002\n"), Evidence::HardwareClock);
        assert_eq!(after_writing(rtc, "41\n"), Evidence::None);
        assert_eq!(after_writing(rtc, "noon"), Evidence::None);
        let flag = "run/systemd/timesync/synchronized";
        assert_eq!(after_writing(flag, ""), Evidence::Synchronized);
    }
}

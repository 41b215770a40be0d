//! The clocks, and the times that they give.

use std::fmt;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

#[derive(Clone, Copy, PartialEq)]
pub enum Clock {
    Wall,
    /// Of the thread that is timed.
    Processor,
}

impl Clock {
    pub fn new(processor: bool) -> Result<Self> {
        ensure!(!processor || processor_time(Of::Thread).is_some(), "--cpu works only on Linux");
        Ok(if processor { Self::Processor } else { Self::Wall })
    }

    fn now(self) -> Duration {
        static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);
        match self {
            Self::Wall => BEGAN.elapsed(),
            Self::Processor => processor_time(Of::Thread).unwrap_or_default(),
        }
    }

    pub fn time<T>(self, work: impl FnOnce() -> T) -> (T, Duration) {
        let began = self.now();
        let result = std::hint::black_box(work());
        (result, self.now() - began)
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if *self == Self::Wall { "time on the wall" } else { "processor time" })
    }
}

pub enum Of {
    Thread,
    Process,
}

/// Since it began.
#[cfg(target_os = "linux")]
pub fn processor_time(of: Of) -> Option<Duration> {
    use rustix::time::{ClockId, clock_gettime};
    let clock = match of {
        Of::Thread => ClockId::ThreadCPUTime,
        Of::Process => ClockId::ProcessCPUTime,
    };
    clock_gettime(clock).try_into().ok()
}

#[cfg(not(target_os = "linux"))]
pub fn processor_time(_: Of) -> Option<Duration> {
    None
}

/// Each time, and for the slowest few, what was being done.
#[derive(Default)]
pub struct Samples {
    /// They are counted with the kiosk's memory, so each is small. The longest that fits is 4.29 s.
    nanoseconds: Vec<u32>,
    slowest: Vec<(Duration, String)>,
}

impl Samples {
    const NAMED: usize = 100;

    pub fn add(&mut self, time: Duration, what: impl fmt::Display) {
        self.nanoseconds.push(time.as_nanos().try_into().unwrap_or(u32::MAX));
        let place = self.slowest.partition_point(|(other, _)| *other >= time);
        if place < Self::NAMED {
            self.slowest.insert(place, (time, what.to_string()));
            self.slowest.truncate(Self::NAMED);
        }
    }

    pub fn count(&self) -> usize {
        self.nanoseconds.len()
    }

    /// The least time that this many in a hundred are within.
    pub fn percentile(&self, percent: usize) -> Option<Duration> {
        let mut times = self.nanoseconds.clone();
        times.sort_unstable();
        let &time = times.get((times.len() * percent).div_ceil(100).checked_sub(1)?)?;
        Some(Duration::from_nanos(time.into()))
    }

    pub fn slowest(&self) -> &[(Duration, String)] {
        &self.slowest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let mut samples = Samples::default();
        assert_eq!(samples.percentile(50), None);
        for step in 1..=250 {
            samples.add(Duration::from_millis(step * 7 % 251), step);
        }
        let times = [50, 99, 100].map(|percent| samples.percentile(percent).unwrap().as_millis());
        assert_eq!(times, [125, 248, 250]);
        // 7 × 215 = 5 × 251 + 250
        assert_eq!(samples.slowest()[0], (Duration::from_millis(250), "215".into()));
    }
}

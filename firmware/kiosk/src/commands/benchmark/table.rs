//! The rows that `bench` prints.

use std::time::Duration;

use super::timing::Samples;

pub const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// Which of the times a limit is on.
#[derive(Clone, Copy)]
pub enum Limit {
    Median(Duration),
    P99(Duration),
    Worst(Duration),
    /// The worst is at most this many times the median.
    Spread(u32),
}

impl Limit {
    fn wording(self) -> String {
        match self {
            Self::Median(time) => format!("{time:?} median"),
            Self::P99(time) => format!("{time:?} p99"),
            Self::Worst(time) => format!("{time:?} worst"),
            Self::Spread(times) => format!("{times} x median"),
        }
    }

    fn is_kept_by(self, samples: &Samples) -> bool {
        let (percent, most) = match self {
            Self::Median(time) => (50, time),
            Self::P99(time) => (99, time),
            Self::Worst(time) => (100, time),
            Self::Spread(times) => (100, samples.percentile(50).unwrap_or_default() * times),
        };
        samples.percentile(percent).is_some_and(|time| time <= most)
    }
}

/// While something moves, a single slow frame shows as a stutter.
pub const SMOOTH: Limit = Limit::Worst(ms(6));
pub const MOTION: &[Limit] = &[SMOOTH];
/// A tap may draw a whole canvas again, which is allowed as long as a new screen.
pub const FRAME: &[Limit] = &[Limit::P99(ms(6)), Limit::Worst(ms(20))];

pub struct Row {
    name: String,
    figures: String,
    target: String,
    /// None with no target.
    met: Option<bool>,
    slowest: Vec<String>,
}

fn columns(name: &str, figures: &str, target: &str, verdict: &str) -> String {
    format!("{name:<42}{figures:>38}  {target:<32}{verdict}").trim_end().into()
}

fn figures([median, p99, worst]: [&str; 3], count: &str) -> String {
    format!("{median:>10}{p99:>10}{worst:>10}{count:>8}")
}

pub fn heading() -> String {
    columns("", &figures(["median", "p99", "worst"], "count"), "target", "")
}

fn shown(time: Duration) -> String {
    match time.as_secs_f64() * 1e3 {
        ms if ms < 0.1 => format!("{:.1} µs", ms * 1e3),
        ms if ms < 10.0 => format!("{ms:.2} ms"),
        ms => format!("{ms:.1} ms"),
    }
}

impl Row {
    /// With no limits it is a baseline. With no samples it misses them.
    pub fn timed(name: impl Into<String>, samples: &Samples, limits: &[Limit]) -> Self {
        let times = [50, 99, 100].map(|percent| samples.percentile(percent).map_or("none".into(), shown));
        Self {
            name: name.into(),
            figures: figures(times.each_ref().map(String::as_str), &samples.count().to_string()),
            target: Vec::from_iter(limits.iter().map(|limit| limit.wording())).join(", "),
            met: limits.iter().map(|limit| limit.is_kept_by(samples)).reduce(|all, it| all && it),
            slowest: samples
                .slowest()
                .iter()
                .map(|(time, what)| format!("{:>14}  {what}", shown(*time)))
                .collect(),
        }
    }

    pub fn figure(name: impl Into<String>, figures: String, target: &str, met: Option<bool>) -> Self {
        Self { name: name.into(), figures, target: target.into(), met, slowest: Vec::new() }
    }

    pub fn lines(&self, slowest: usize) -> String {
        let verdict = self.met.map_or("", |met| if met { "met" } else { "NOT MET" });
        let first = columns(&self.name, &self.figures, &self.target, verdict);
        self.slowest.iter().take(slowest).fold(first, |lines, line| lines + "\n" + line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_met_only_if_it_has_times_and_they_keep_every_limit() {
        let mut samples = Samples::default();
        assert_eq!(Row::timed("", &samples, FRAME).met, Some(false));
        for time in [1, 2, 4] {
            samples.add(ms(time), "");
        }
        let met = |limits: &[Limit]| Row::timed("", &samples, limits).met;
        assert_eq!(met(&[Limit::Median(ms(2)), Limit::Worst(ms(4))]), Some(true));
        assert_eq!(met(&[Limit::Median(ms(2)), Limit::P99(ms(3))]), Some(false));
        assert_eq!([1, 2].map(|times| met(&[Limit::Spread(times)])), [Some(false), Some(true)]);
        assert_eq!(met(&[]), None);
    }
}

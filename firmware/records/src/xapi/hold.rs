//! `Retry-After`: the time for which a store has asked to be left alone.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use crate::lock::lock;

/// A mistake in one header must not end syncing for days.
const LONGEST: Duration = Duration::from_secs(3600);

/// Its clones are the same hold.
#[derive(Clone, Default)]
pub struct Hold(Arc<Mutex<Option<Instant>>>);

impl Hold {
    pub fn extend(&self, now: Instant, wait: Duration) {
        let mut until = lock(&self.0);
        *until = (*until).max(now.checked_add(wait));
    }

    /// Rounded up to whole seconds. `None` once requests may be made.
    pub fn left(&self, now: Instant) -> Option<Duration> {
        let left = (*lock(&self.0))?.saturating_duration_since(now);
        let seconds = left.as_secs() + u64::from(left.subsec_nanos() > 0);
        (seconds > 0).then(|| Duration::from_secs(seconds))
    }
}

/// The wait that a `Retry-After` asks for, in seconds or as a date. A date is measured from the
/// answer's own `Date` if it has one, since a kiosk's clock may be years out.
pub fn wait_asked(retry_after: &str, date: Option<&str>, clock: SystemTime) -> Option<Duration> {
    let text = retry_after.trim();
    let wait = if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
        text.parse().map_or(LONGEST, Duration::from_secs)
    } else {
        let now = date.and_then(|date| httpdate::parse_http_date(date).ok()).unwrap_or(clock);
        httpdate::parse_http_date(text).ok()?.duration_since(now).unwrap_or_default()
    };
    Some(wait.min(LONGEST))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hold_lasts_its_time_and_a_shorter_one_does_not_end_it() {
        let (hold, start, seconds) = (Hold::default(), Instant::now(), Duration::from_secs);
        assert_eq!(hold.left(start), None);
        hold.extend(start, seconds(120));
        hold.extend(start, seconds(5));
        assert_eq!(hold.left(start + Duration::from_millis(119_001)), Some(seconds(1)));
        assert_eq!(hold.left(start + seconds(120)), None);
    }

    #[test]
    fn a_date_is_measured_from_the_kiosks_clock_if_the_store_gives_none() {
        // Two minutes before the date in RFC 9110's examples.
        let clock = SystemTime::UNIX_EPOCH + Duration::from_secs(784_111_777 - 120);
        assert_eq!(wait_asked("Sun, 06 Nov 1994 08:49:37 GMT", None, clock), Some(Duration::from_secs(120)));
    }
}

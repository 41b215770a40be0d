//! Gathers what a badge reader types.

use std::time::Duration;

/// A badge reader types faster than this, so what came before a longer gap was something else.
const GAP: Duration = Duration::from_secs(1);
const LONGEST_CODE: usize = 200;

#[derive(Default)]
pub struct BadgeReader {
    typed: String,
    last_key_at: Duration,
}

impl BadgeReader {
    /// Call it for every key, with its letter if it has one.
    pub fn hear(&mut self, letter: Option<char>, now: Duration) {
        if now > self.last_key_at + GAP {
            self.typed.clear();
        }
        self.last_key_at = now;
        if self.typed.len() < LONGEST_CODE {
            self.typed.extend(letter);
        }
    }

    pub fn take_code(&mut self) -> Option<String> {
        (!self.typed.is_empty()).then(|| std::mem::take(&mut self.typed))
    }
}

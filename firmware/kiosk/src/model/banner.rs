//! News that lies over the top bar for a moment during play: a cap that has just come to apply, or a lockout.

use std::time::Duration;

use game::trainer::Trainer;
use game::{Cap, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Banner {
    Capped(Cap),
    LockedOut,
}

#[derive(Default)]
pub struct Banners {
    /// All that are true now, oldest first, each with when it became so.
    current: Vec<(Banner, Duration)>,
}

impl Banners {
    pub fn follow(&mut self, run: &Run, now: Duration) {
        // Of several caps that come together, the strictest is told.
        let mut are_true: Vec<_> = run.caps().into_iter().rev().map(Banner::Capped).collect();
        if run.play().trainer().is_some_and(Trainer::is_locked_out) {
            are_true.insert(0, Banner::LockedOut);
        }
        self.current.retain(|(banner, _)| are_true.contains(banner));
        for banner in are_true {
            if !self.current.iter().any(|&(known, _)| known == banner) {
                self.current.push((banner, now));
            }
        }
    }

    pub fn latest(&self) -> Option<(Banner, Duration)> {
        self.current.last().copied()
    }
}

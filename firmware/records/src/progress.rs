//! A student's progress. It is never stored, and comes out the same in any order of the records.

use std::collections::{BTreeMap, BTreeSet};

use crate::record::{Content, Order, Record};
use crate::{Timestamp, Walkthrough};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    levels: BTreeMap<String, LevelProgress>,
    seen: BTreeSet<Walkthrough>,
}

/// Each best is taken on its own, so they may come from different attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelProgress {
    pub attempts: u32,
    pub best_score: u32,
    pub best_stars: u8,
    pub best_accuracy: u8,
    pub fewest_trips: u32,
    pub ever_finished_in_time: bool,
    /// A run that times out still completes its level.
    pub first_completed: Timestamp,
    first: Order,
    last: Order,
}

impl Progress {
    /// `None` until the level has been completed.
    pub fn level(&self, id: &str) -> Option<&LevelProgress> {
        self.levels.get(id)
    }

    /// Every completed level by id, including any that the installed content no longer has.
    pub fn levels(&self) -> impl Iterator<Item = (&str, &LevelProgress)> {
        self.levels.iter().map(|(id, level)| (id.as_str(), level))
    }

    pub fn last_played(&self) -> Option<&str> {
        let latest = self.levels().max_by_key(|(_, level)| level.last);
        latest.map(|(id, _)| id)
    }

    /// The sum of the best scores on these levels.
    pub fn cumulative_score(&self, ids: impl IntoIterator<Item = impl AsRef<str>>) -> u32 {
        ids.into_iter()
            .filter_map(|id| self.level(id.as_ref()))
            .fold(0, |sum, level| sum.saturating_add(level.best_score))
    }

    pub fn has_seen(&self, walkthrough: Walkthrough) -> bool {
        self.seen.contains(&walkthrough)
    }

    pub(crate) fn add(&mut self, record: &Record<'_>) {
        match &record.content {
            Content::Attempt(summary, _) => {
                let attempt = LevelProgress {
                    attempts: 1,
                    best_score: summary.score,
                    best_stars: summary.stars,
                    best_accuracy: summary.accuracy,
                    fewest_trips: summary.trips,
                    ever_finished_in_time: summary.finished_in_time,
                    first_completed: record.stamp.time,
                    first: record.stamp.order(),
                    last: record.stamp.order(),
                };
                self.levels
                    .entry(summary.level.to_owned())
                    .and_modify(|level| level.combine(attempt))
                    .or_insert(attempt);
            }
            Content::Seen(walkthrough) => {
                self.seen.insert(*walkthrough);
            }
            Content::Setting(_) | Content::Erasure(_) | Content::Unknown => {}
        }
    }
}

impl LevelProgress {
    fn combine(&mut self, other: Self) {
        self.attempts = self.attempts.saturating_add(other.attempts);
        self.best_score = self.best_score.max(other.best_score);
        self.best_stars = self.best_stars.max(other.best_stars);
        self.best_accuracy = self.best_accuracy.max(other.best_accuracy);
        self.fewest_trips = self.fewest_trips.min(other.fewest_trips);
        self.ever_finished_in_time |= other.ever_finished_in_time;
        self.last = self.last.max(other.last);
        if other.first < self.first {
            (self.first, self.first_completed) = (other.first, other.first_completed);
        }
    }
}

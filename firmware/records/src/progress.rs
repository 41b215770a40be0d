//! A student's progress. It is never stored, and comes out the same in any order of the records.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::attempt::Occasion;
use crate::ids::Order;
use crate::{AttemptSummary, Timestamp, Walkthrough};

/// Whether an attempt counts toward its level's skills.
pub(crate) fn shows_mastery(finished_in_time: bool, stars: u8) -> bool {
    finished_in_time && stars >= 2
}

/// Cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    levels: Arc<BTreeMap<Arc<str>, LevelProgress>>,
    pub(crate) seen: Seen,
    pub(crate) reached: Arc<BTreeSet<String>>,
}

/// A set of walkthroughs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seen(u32);

impl Seen {
    pub fn insert(&mut self, walkthrough: Walkthrough) {
        self.0 |= 1 << walkthrough as u32;
    }
}

/// Each best is taken on its own, so they may come from different attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelProgress {
    pub attempts: u32,
    pub best_score: u32,
    pub best_percent: u8,
    pub best_stars: u8,
    pub best_accuracy: u8,
    pub fewest_trips: u32,
    pub ever_finished_in_time: bool,
    /// One and the same attempt was finished in time with two stars or more.
    pub mastered: bool,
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
        self.levels.iter().map(|(id, level)| (&**id, level))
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

    /// Whether the level is on record as having been open.
    pub fn has_reached(&self, id: &str) -> bool {
        self.reached.contains(id)
    }

    pub fn has_seen(&self, walkthrough: Walkthrough) -> bool {
        self.seen.0 & 1 << walkthrough as u32 != 0
    }

    /// A level's id, shared with every other attempt at it.
    pub(crate) fn level_id(&self, id: Arc<str>) -> Arc<str> {
        self.levels.get_key_value(&id).map_or(id, |(id, _)| Arc::clone(id))
    }

    pub(crate) fn add(&mut self, summary: &AttemptSummary) {
        // A sitting's result would show on the list of levels before the exam closed.
        if !summary.counts() || summary.occasion == Occasion::Seat {
            return;
        }
        let attempt = LevelProgress {
            attempts: 1,
            best_score: summary.score,
            best_percent: summary.percent,
            best_stars: summary.stars,
            best_accuracy: summary.accuracy,
            fewest_trips: summary.trips,
            ever_finished_in_time: summary.finished_in_time,
            mastered: shows_mastery(summary.finished_in_time, summary.stars),
            first_completed: summary.time,
            first: summary.order(),
            last: summary.order(),
        };
        Arc::make_mut(&mut self.levels)
            .entry(Arc::clone(&summary.level))
            .and_modify(|level| level.combine(attempt))
            .or_insert(attempt);
    }
}

impl LevelProgress {
    fn combine(&mut self, other: Self) {
        self.attempts = self.attempts.saturating_add(other.attempts);
        self.best_score = self.best_score.max(other.best_score);
        self.best_percent = self.best_percent.max(other.best_percent);
        self.best_stars = self.best_stars.max(other.best_stars);
        self.best_accuracy = self.best_accuracy.max(other.best_accuracy);
        self.fewest_trips = self.fewest_trips.min(other.fewest_trips);
        self.ever_finished_in_time |= other.ever_finished_in_time;
        self.mastered |= other.mastered;
        self.last = self.last.max(other.last);
        if other.first < self.first {
            self.first = other.first;
            self.first_completed = other.first_completed;
        }
    }
}

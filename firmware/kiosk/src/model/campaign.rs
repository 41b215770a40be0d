//! One game's levels as they stand for one student.

use std::collections::BTreeSet;

use content::{Game, Level, LevelId, Pack};
use records::{LevelProgress, Progress, StudentSettings};

pub struct Campaign<'a> {
    /// In order of play.
    pub levels: Vec<&'a Level>,
    progress: &'a Progress,
    /// What the student's own progress has opened.
    reached: BTreeSet<LevelId>,
    /// Says what the instructor has opened early.
    settings: StudentSettings,
}

impl<'a> Campaign<'a> {
    pub fn new(pack: &'a Pack, game: Game, progress: &'a Progress, settings: StudentSettings) -> Self {
        let reached = game::open_levels(pack, game, |id| progress.level(id.as_str()).is_some());
        Self { levels: Self::in_order(pack, game), progress, reached, settings }
    }

    pub fn in_order(pack: &'a Pack, game: Game) -> Vec<&'a Level> {
        let mut levels = pack.campaign(game);
        levels.sort_by_key(|level| level.race.map(|mode| (mode, level.tier)));
        levels
    }

    pub fn record(&self, level: &Level) -> Option<&'a LevelProgress> {
        self.progress.level(level.id.as_str())
    }

    pub fn is_open(&self, index: usize) -> bool {
        let Some(level) = self.levels.get(index) else { return false };
        let id = level.id.as_str();
        self.reached.contains(&level.id) || self.progress.has_reached(id) || self.settings.unlocks(id)
    }

    /// The levels that the student has earned and not yet played, which an update could lock again.
    pub fn frontier(&self) -> impl Iterator<Item = String> {
        let is_next = |level: &&&Level| level.race.is_none() && self.reached.contains(&level.id);
        self.levels.iter().filter(is_next).filter(|it| self.record(it).is_none()).map(|it| it.id.to_string())
    }

    /// The level after this one, if it is open.
    pub fn after(&self, level: &Level) -> Option<&'a Level> {
        let next = self.levels.iter().position(|other| other.id == level.id)? + 1;
        let level = *self.levels.get(next)?;
        self.is_open(next).then_some(level)
    }

    /// The first job not yet done since the one played last, or else that one.
    pub fn suggested(&self) -> usize {
        let is_new = |&index: &usize| self.is_open(index) && self.record(self.levels[index]).is_none();
        let is_last = |level: &&Level| Some(level.id.as_str()) == self.progress.last_played();
        match self.levels.iter().position(is_last) {
            Some(last) => (last..self.levels.len().min(last + 2)).find(is_new).unwrap_or(last),
            None => (0..self.levels.len()).find(is_new).unwrap_or(0),
        }
    }

    /// Earned, of those to be had.
    pub fn stars(&self) -> String {
        let records = self.levels.iter().filter_map(|level| self.record(level));
        format!("{} / {}", records.map(|it| usize::from(it.best_stars)).sum::<usize>(), 3 * self.levels.len())
    }

    pub fn total(&self) -> u32 {
        self.progress.cumulative_score(self.levels.iter().map(|level| level.id.as_str()))
    }
}

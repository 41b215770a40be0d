//! The instructor's views of a class. Each student is seen in the term of their profile.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::{Roll, TermFile};
use crate::attempt::MistakeId;
use crate::marking::percent;
use crate::{LevelProgress, Profile, Student};

/// What the views need to know of a level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelInfo {
    pub id: String,
    pub skills: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridRow {
    pub student: Profile,
    /// One for each level; `None` if it has not been played.
    pub cells: Vec<Option<GridCell>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridCell {
    /// The best share of the points that were possible.
    pub percent: u8,
    pub progress: LevelProgress,
}

/// For a class, both counts are summed over its students.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkillMastery {
    pub skill: String,
    /// Finished in time with two stars or more.
    pub mastered: usize,
    pub levels: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MistakeCount {
    pub code: String,
    /// One of the sentences that were shown for it.
    pub text: String,
    pub count: u32,
    pub students: u32,
}

impl SkillMastery {
    pub fn percent(&self) -> u8 {
        percent(self.mastered as u64, self.levels as u64)
    }
}

impl Roll {
    pub fn grid(&self, class: &[Profile], levels: &[LevelInfo]) -> Vec<GridRow> {
        let row = |student: &Profile| {
            let file = self.file_of(student);
            let cell = |level: &LevelInfo| {
                let progress = *file?.progress.level(&level.id)?;
                Some(GridCell { percent: progress.best_percent, progress })
            };
            GridRow { student: student.clone(), cells: levels.iter().map(cell).collect() }
        };
        class.iter().map(row).collect()
    }

    /// Each skill that the levels name, in alphabetical order.
    pub fn mastery(&self, class: &[Profile], levels: &[LevelInfo]) -> Vec<SkillMastery> {
        let files: Vec<_> = class.iter().filter_map(|student| self.file_of(student)).collect();
        let mut skills: BTreeMap<&String, (usize, usize)> = BTreeMap::new();
        for level in levels {
            let played = files.iter().filter_map(|file| file.progress.level(&level.id));
            let masters = played.filter(|progress| progress.mastered).count();
            for skill in &level.skills {
                let (mastered, levels) = skills.entry(skill).or_default();
                (*mastered, *levels) = (*mastered + masters, *levels + class.len());
            }
        }
        let skills = skills.into_iter();
        skills
            .map(|(skill, (mastered, levels))| SkillMastery { skill: skill.clone(), mastered, levels })
            .collect()
    }

    /// The most often made first.
    pub fn common_mistakes(&self, class: &[Profile]) -> Vec<MistakeCount> {
        let mut totals: HashMap<MistakeId, (u32, u32)> = HashMap::new();
        for (mistake, made) in class.iter().filter_map(|it| self.file_of(it)).flat_map(TermFile::mistakes) {
            let (count, students) = totals.entry(mistake).or_default();
            (*count, *students) = (count.saturating_add(made), *students + 1);
        }
        let describe = |(mistake, (count, students))| {
            let (code, text) = (self.wordings.code(mistake).to_owned(), self.wordings.describe(mistake));
            MistakeCount { code, text, count, students }
        };
        let mut mistakes: Vec<_> = totals.into_iter().map(describe).collect();
        mistakes.sort_by_cached_key(|it| (Reverse((it.count, it.students)), it.code.clone()));
        mistakes
    }

    /// How often a student has made each mistake this term, by code.
    pub fn mistake_counts(&self, student: Student) -> BTreeMap<String, u32> {
        let mistakes = self.term_file(student, self.term()).into_iter().flat_map(TermFile::mistakes);
        mistakes.map(|(mistake, count)| (self.wordings.code(mistake).to_owned(), count)).collect()
    }

    fn file_of(&self, student: &Profile) -> Option<&TermFile> {
        self.term_file(student.student(), student.term)
    }
}

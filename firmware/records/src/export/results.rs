//! What one student did in their term, gathered once for the gradebook and the report.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Level;
use crate::{ExamJob, JobKind, LevelInfo, Profile, Roll, Timestamp};

/// The heading of levels that were played, and that the installed content does not list.
const OTHER_LEVELS: &str = "No longer listed";

#[derive(Default)]
pub struct Results {
    /// By level id, without Field Calls and exams.
    pub levels: BTreeMap<Arc<str>, Best>,
    /// The best marked try at each job that was set or sat. `None` if not yet tried.
    pub exams: BTreeMap<ExamJob, Option<u8>>,
    pub attempts: u32,
}

pub struct Best {
    pub percent: u8,
    pub stars: u8,
    pub attempts: u32,
    pub last: Timestamp,
}

impl Results {
    pub fn new(roll: &Roll, student: &Profile) -> Self {
        let mut results = Self { exams: roll.exam_marks(student), ..Self::default() };
        let newest_first = roll.history_in(student.term, student.student());
        for attempt in newest_first.filter(|attempt| attempt.counts()) {
            results.attempts += 1;
            if attempt.job != JobKind::FieldCall && !attempt.exam {
                let first = Best { percent: 0, stars: 0, attempts: 0, last: attempt.time };
                let best = results.levels.entry(Arc::clone(&attempt.level)).or_insert(first);
                best.percent = best.percent.max(attempt.percent);
                best.stars = best.stars.max(attempt.stars);
                best.attempts += 1;
            }
        }
        results
    }
}

/// The catalog, and then any other level in which someone has a mark. An update takes none away.
pub fn with_unlisted<'a>(
    roll: &Roll,
    catalog: &[Level],
    results: impl IntoIterator<Item = &'a Results>,
) -> Vec<Level> {
    let played: BTreeSet<_> = results.into_iter().flat_map(|it| it.levels.keys().cloned()).collect();
    let known = catalog.iter().filter(|level| !level.is_hidden || played.contains(level.info.id.as_str()));
    let unknown = played.iter().filter(|id| super::find(catalog, id).is_none());
    let level = |id: &Arc<str>| Level {
        info: LevelInfo { id: id.to_string(), skills: Vec::new() },
        title: roll.title_played(id).unwrap_or_default().to_owned(),
        game: OTHER_LEVELS.to_owned(),
        is_hidden: true,
    };
    known.cloned().chain(unknown.map(level)).collect()
}

//! What an instructor asks first: who is behind, who is stuck, and what to teach again.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{CallTier, Course, DAY_MS, Task, WorkState};
use crate::attempt::MistakeId;
use crate::{AttemptSummary, Profile, Timestamp};

/// A student is stuck after this many tries at one job with no pass, or at a tier's Field Calls in a row.
const STUCK_TRIES: usize = 3;
/// After this long with no try, they have moved on.
const STUCK_FOR_MS: u64 = 14 * DAY_MS;
const WEEK_MS: u64 = 7 * DAY_MS;
const MOST_LESSONS: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Overview {
    /// The furthest behind first.
    pub behind: Vec<Behind>,
    /// Those with the most tries first.
    pub stuck: Vec<Stuck>,
    /// The mistakes that the most students made in the class's last seven days of work.
    pub lessons: Vec<Lesson>,
    /// The end of those seven days.
    pub last_worked: Option<Timestamp>,
    pub is_date_trusted: bool,
}

#[derive(Clone, Debug)]
pub struct Behind {
    pub student: Profile,
    /// The names of those that are overdue, the oldest first.
    pub assignments: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Stuck {
    pub student: Profile,
    pub task: Task,
    pub tries: usize,
    pub latest: AttemptSummary,
    /// The one that they made most often in those tries.
    pub mistake: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Lesson {
    pub code: String,
    /// One of the sentences that were shown for it.
    pub text: String,
    pub count: usize,
    /// One attempt of each student who made it. Those that did not pass come first, since their
    /// wiring still has the mistake in it.
    pub examples: Vec<AttemptSummary>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Job<'a> {
    Level(&'a str),
    Calls(CallTier),
}

impl<'a> Course<'a> {
    pub fn overview(&self, class: &[Profile]) -> Overview {
        // One attempt from a clock that ran ahead must not hide the rest.
        let is_past = |time: &Timestamp| time.unix_ms <= self.now_ms.saturating_add(DAY_MS);
        let (mut behind, mut stuck, mut last_worked) = (Vec::new(), Vec::new(), None);
        // Student by student, so that their attempts are read from memory once.
        for student in class {
            behind.extend(self.behind(student));
            stuck.extend(self.stuck(student));
            let times = self.attempts_of(student).map(|attempt| attempt.time).filter(is_past);
            last_worked = times.chain(last_worked).max_by_key(|time| time.unix_ms);
        }
        behind.sort_by_key(|it| Reverse(it.assignments.len()));
        stuck.sort_by_key(|it| Reverse(it.tries));
        let lessons = last_worked.map(|last| self.lessons(class, last.unix_ms)).unwrap_or_default();
        Overview { behind, stuck, lessons, last_worked, is_date_trusted: self.is_date_trusted() }
    }

    /// The abandoned too: giving up is what a student who is stuck does.
    fn attempts_of(&self, student: &Profile) -> impl Iterator<Item = &'a AttemptSummary> + use<'a> {
        self.file_of(student.id).into_iter().flat_map(|file| &file.attempts).filter(|it| !it.voided)
    }

    fn behind(&self, student: &Profile) -> Option<Behind> {
        let overdue = self.work_of(student.id).into_iter().filter(|work| work.state == WorkState::Overdue);
        let assignments: Vec<_> = overdue.map(|work| work.assignment.name.clone()).collect();
        (!assignments.is_empty()).then(|| Behind { student: student.clone(), assignments })
    }

    fn stuck(&self, student: &Profile) -> Option<Stuck> {
        let mut by_job: HashMap<Job<'_>, Vec<&AttemptSummary>> = HashMap::new();
        for attempt in self.attempts_of(student).filter(|it| !it.exam) {
            let job = CallTier::of_level(&attempt.level).map_or(Job::Level(&attempt.level), Job::Calls);
            by_job.entry(job).or_default().push(attempt);
        }
        let mut candidates = Vec::new();
        for (job, mut tries) in by_job {
            tries.sort_by_key(|attempt| (attempt.time.unix_ms, attempt.order()));
            match (job, tries.iter().rposition(|attempt| attempt.passes())) {
                (Job::Level(_), Some(_)) => continue,
                (Job::Calls(_), Some(last_pass)) => drop(tries.drain(..=last_pass)),
                (_, None) => {}
            }
            let is_recent = |last: &&AttemptSummary| {
                !last.time.is_plausible() || self.now_ms.saturating_sub(last.time.unix_ms) <= STUCK_FOR_MS
            };
            if tries.len() >= STUCK_TRIES && tries.last().is_some_and(is_recent) {
                candidates.push((job, tries));
            }
        }
        let (job, tries) = candidates.into_iter().max_by_key(|(job, tries)| (tries.len(), *job))?;
        let mut counts: HashMap<MistakeId, usize> = HashMap::new();
        for &mistake in tries.iter().flat_map(|attempt| &attempt.mistakes) {
            *counts.entry(mistake).or_default() += 1;
        }
        let wordings = &self.roll.wordings;
        let commonest = counts.into_iter().min_by_key(|&(id, count)| (Reverse(count), wordings.code(id)));
        Some(Stuck {
            student: student.clone(),
            task: match job {
                Job::Level(id) => Task::Level(id.to_owned()),
                Job::Calls(tier) => Task::FieldCall(tier),
            },
            tries: tries.len(),
            latest: (*tries.last()?).clone(),
            mistake: commonest.map(|(id, _)| wordings.example(id).to_owned()),
        })
    }

    fn lessons(&self, class: &[Profile], end_ms: u64) -> Vec<Lesson> {
        let week = end_ms.saturating_sub(WEEK_MS)..=end_ms;
        let telling = |attempt: &AttemptSummary| (!attempt.passes(), attempt.time.unix_ms, attempt.order());
        // By mistake: how often it was made, and its examples.
        let mut made: Vec<(usize, Vec<&AttemptSummary>)> = vec![(0, Vec::new()); self.roll.wordings.count()];
        for student in class {
            for attempt in self.attempts_of(student).filter(|it| week.contains(&it.time.unix_ms)) {
                for &mistake in &attempt.mistakes {
                    let (count, examples) = &mut made[mistake.0 as usize];
                    *count += 1;
                    match examples.last_mut().filter(|last| last.student == attempt.student) {
                        Some(last) if telling(attempt) > telling(last) => *last = attempt,
                        Some(_) => {}
                        None => examples.push(attempt),
                    }
                }
            }
        }
        let wordings = &self.roll.wordings;
        let mut made: Vec<_> = (0..).map(MistakeId).zip(made).filter(|(_, (count, _))| *count > 0).collect();
        made.sort_by_key(|(id, (count, examples))| (Reverse((examples.len(), *count)), wordings.code(*id)));
        let lesson = |(id, (count, mut examples)): (MistakeId, (usize, Vec<&AttemptSummary>))| {
            examples.sort_by_key(|attempt| Reverse(telling(attempt)));
            let (code, text) = (wordings.code(id).to_owned(), wordings.example(id).to_owned());
            Lesson { code, text, count, examples: examples.into_iter().cloned().collect() }
        };
        made.into_iter().take(MOST_LESSONS).map(lesson).collect()
    }
}

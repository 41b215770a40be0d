//! Which assignments a term has, and which of them are one student's.

use std::collections::{BTreeMap, HashMap};

use super::{Arrangement, Assignment, AssignmentId, DAY_MS, LatePolicy, Moment, Override, Task};
use crate::fact::Latest;
use crate::ids::Order;
use crate::roll::TermFile;
use crate::student::section_key;
use crate::{Roll, Student, StudentId, Term, Timestamp};

/// After a move to another section, the old one's later due date holds for this long.
const GRACE_AFTER_A_MOVE_MS: u64 = 7 * DAY_MS;

/// One term's course, as it is stored.
#[derive(Clone, Default)]
pub(crate) struct Syllabus {
    /// `None` once it is deleted.
    pub assignments: BTreeMap<AssignmentId, Latest<Option<Assignment>>>,
    pub late: Latest<LatePolicy>,
}

/// All that has been set for one student's assignment.
#[derive(Clone, Default)]
pub(crate) struct Arrangements {
    pub extension: Latest<Option<Moment>>,
    pub excused: Latest<bool>,
    pub overridden: Latest<Option<Override>>,
}

/// One term's course at one time. It is cheap to make.
pub struct Course<'a> {
    pub(super) roll: &'a Roll,
    pub(super) term: Term,
    pub(super) late: LatePolicy,
    /// Those that share a name, each with the key of its section. There are no drafts.
    namesakes: Vec<Vec<(&'a Assignment, Option<String>)>>,
    /// The best guess at the time.
    pub(super) now_ms: u64,
    /// A time that is known to have come.
    pub(super) sure_ms: u64,
    is_date_trusted: bool,
}

/// An assignment that is one student's.
pub(super) struct Given<'a> {
    pub assignment: &'a Assignment,
    /// Its own id, and those of its namesakes in other sections.
    pub ids: Vec<AssignmentId>,
}

impl Arrangements {
    pub fn offer(&mut self, order: Order, arrangement: Arrangement) {
        match arrangement {
            Arrangement::Extension(due) => self.extension.offer(order, due),
            Arrangement::Excused(excused) => self.excused.offer(order, excused),
            Arrangement::Override(mark) => self.overridden.offer(order, mark),
        }
    }

    pub(super) fn take_in(&mut self, other: &Self) {
        self.extension.take_in(&other.extension);
        self.excused.take_in(&other.excused);
        self.overridden.take_in(&other.overridden);
    }
}

impl Roll {
    /// By due date, with any drafts.
    pub fn assignments(&self, term: Term) -> Vec<&Assignment> {
        let stored = self.syllabi.get(&term).into_iter().flat_map(|it| it.assignments.values());
        let mut all: Vec<_> = stored.filter_map(|latest| latest.get()?.as_ref()).collect();
        all.sort_by_key(|&it| (it.due, &it.name, &it.section));
        all
    }

    /// One of this term's.
    pub fn assignment(&self, id: AssignmentId) -> Option<&Assignment> {
        self.syllabi.get(&self.term())?.assignments.get(&id)?.get()?.as_ref()
    }

    pub fn late_policy(&self, term: Term) -> LatePolicy {
        self.syllabi.get(&term).and_then(|it| it.late.get().copied()).unwrap_or_default()
    }

    pub fn course(&self, term: Term, now: Timestamp) -> Course<'_> {
        let mut namesakes: Vec<Vec<_>> = Vec::new();
        let mut places = HashMap::new();
        for assignment in self.assignments(term).into_iter().filter(|it| !it.is_draft()) {
            let (name, section) = assignment.key();
            let place = *places.entry(name).or_insert(namesakes.len());
            if place == namesakes.len() {
                namesakes.push(Vec::new());
            }
            namesakes[place].push((assignment, section));
        }
        // A clock that has lost the time is behind, and the records show how far at least.
        let sure_ms = if now.trusted { now.unix_ms } else { self.kiosks.latest_trusted_ms() };
        Course {
            roll: self,
            term,
            late: self.late_policy(term),
            namesakes,
            now_ms: now.unix_ms.max(sure_ms),
            sure_ms,
            is_date_trusted: now.trusted,
        }
    }
}

impl<'a> Course<'a> {
    pub fn is_empty(&self) -> bool {
        self.namesakes.is_empty()
    }

    /// This kiosk's time or, if that cannot be trusted and the records show a later one, theirs.
    pub fn now_ms(&self) -> u64 {
        self.now_ms
    }

    /// If not, nothing that is done now will be late.
    pub fn is_date_trusted(&self) -> bool {
        self.is_date_trusted
    }

    /// The levels of the student's assignments that have opened. An exam opens none for practice.
    pub fn open_levels(&self, student: StudentId) -> Vec<&'a str> {
        let given = self.given_to(student).into_iter().map(|it| it.assignment);
        let open = given.filter(|it| it.exam.is_none() && self.has_opened(it));
        let level = |task: &'a Task| match task {
            Task::Level(id) => Some(id.as_str()),
            Task::FieldCall(_) => None,
        };
        open.flat_map(|it| &it.jobs).filter_map(level).collect()
    }

    pub(super) fn has_opened(&self, assignment: &Assignment) -> bool {
        assignment.opens.is_none_or(|opens| opens.has_come_by(self.now_ms))
    }

    pub(super) fn file_of(&self, student: StudentId) -> Option<&'a TermFile> {
        self.roll.term_file(Student::Id(student), self.term)
    }

    /// One of each name, by due date.
    pub(super) fn given_to(&self, student: StudentId) -> Vec<Given<'a>> {
        let Some(file) = self.file_of(student) else { return Vec::new() };
        let own: Vec<_> = file.sections().map(|it| section_key(it)).collect();
        let former: Vec<_> = file.former_sections().map(|(it, left_ms)| (section_key(it), left_ms)).collect();
        let seats = &self.roll.students[&Student::Id(student)].seats;
        let mut given = Vec::new();
        for namesakes in &self.namesakes {
            let is_own = |section: &Option<String>| section.as_ref().is_some_and(|it| own.contains(it));
            let has_own = namesakes.iter().any(|(_, section)| is_own(section));
            let grace_ms = if has_own { GRACE_AFTER_A_MOVE_MS } else { 0 };
            // The highest claim wins, and then the latest due date.
            let claim = |&(assignment, ref section): &(&'a Assignment, Option<String>)| {
                let was_due_there = |(left, left_ms): &(String, u64)| {
                    Some(left) == section.as_ref()
                        && assignment.due.has_passed_by(left_ms.saturating_add(grace_ms))
                };
                if assignment.exam.is_some() && seats.values().any(|it| it.seat.exam == assignment.id) {
                    Some((3, assignment))
                } else if is_own(section) || former.iter().any(was_due_there) {
                    Some((2, assignment))
                } else {
                    section.is_none().then_some((1, assignment))
                }
            };
            let chosen = namesakes.iter().filter_map(claim).max_by_key(|&(claim, it)| (claim, it.due));
            if let Some((_, assignment)) = chosen {
                given.push(Given { assignment, ids: namesakes.iter().map(|(it, _)| it.id).collect() });
            }
        }
        given.sort_by_key(|it| it.assignment.due);
        given
    }
}

//! What a merge changes, found by comparing the records before it with those after.

use std::collections::{BTreeSet, HashMap};

use super::incoming::{Accept, Selection};
use crate::course::{Arrangements, LatePolicy, SeatOnRecord};
use crate::ids::Place;
use crate::record::{self, Content};
use crate::{ExamJob, PinHolder, Profile, Roll, Standing, Student};

/// What a merge does. Students are named as the instructor knows them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// Of every kind. The rest were here already, or are held back or refused.
    pub records: usize,
    pub attempts: usize,
    pub students_added: Vec<String>,
    /// Each with what changes about them.
    pub students_changed: Vec<(String, Vec<Detail>)>,
    /// Those whose badge is also another's after the merge, so that it signs in neither.
    pub badges_shared: Vec<String>,
    /// Students whose id is another person's in the backup, and that person. Their records are left out.
    pub clashes: Vec<(String, String)>,
    /// Exam jobs that have been sat and get another number, as they are now and as they will be.
    pub jobs_renumbered: Vec<(ExamJob, usize)>,
    /// The sections whose exam is set, changed or closed.
    pub exams_changed: Vec<String>,
    /// The names of those that are added, changed or deleted, and of exam sittings.
    pub assignments_changed: Vec<String>,
    pub late_policy: Option<LatePolicy>,
    pub withdrawn: Vec<String>,
    /// Students with an exam try that is marked now, and will not be.
    pub tries_unmarked: Vec<String>,
    /// Attempts that go to another term than their kiosk had them in.
    pub attempts_moved: usize,
    pub erases: Vec<String>,
    pub held_erasures: Vec<String>,
    pub ends_term: Option<TermEnd>,
    pub held_term_end: Option<TermEnd>,
    /// Records of students who have been erased.
    pub refused: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TermEnd {
    pub name: String,
    /// On this kiosk's roster, if it is the term now running, whose end clears it.
    pub students: usize,
    /// The records of later terms that come with it.
    pub later_records: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The new one.
    Name(String),
    SchoolId,
    Badge,
    Sections,
    Pin,
    Timing,
    OpenedLevels,
    /// Those by which the school's system knows the student.
    Columns,
    Reinstated,
    /// An extension, an excusal or a mark set by hand.
    Arrangements,
}

impl Changes {
    pub(super) fn of(selection: &Selection, before: &Roll, accept: Accept) -> Self {
        let mut after = before.clone();
        let mut changes = Self { records: selection.records, refused: selection.refused, ..Self::default() };
        for record in record::records(&selection.envelopes) {
            changes.attempts += usize::from(matches!(record.content, Content::Attempt(..)));
            // These records are only compared, so nothing is ever read from the place.
            after.add(record, Place::Journal { offset: 0, len: 0 }, false);
        }
        changes.compare_students(before, &after);
        changes.attempts_moved = moved(before, &after);
        if after.term() == before.term() {
            let sections = after.sections().into_iter();
            changes.exams_changed = sections.filter(|it| after.exam(it) != before.exam(it)).collect();
            changes.compare_courses(before, &after);
        }
        let name = |id| before.name_of(Student::Id(id));
        changes.clashes = selection.clashes.iter().map(|(&id, theirs)| (name(id), theirs.clone())).collect();

        let mut erased: Vec<_> = selection.erasures.iter().copied().map(name).collect();
        erased.sort();
        if accept.erasures {
            changes.erases = erased;
        } else {
            changes.held_erasures = erased;
        }
        if accept.term_end {
            changes.ends_term = term_end(selection, before);
        } else {
            changes.held_term_end = term_end(selection, before);
        }
        changes
    }

    fn compare_courses(&mut self, before: &Roll, after: &Roll) {
        let term = after.term();
        let changed = after.assignments(term).into_iter().filter(|it| before.assignment(it.id) != Some(it));
        let deleted = before.assignments(term).into_iter().filter(|it| after.assignment(it.id).is_none());
        for assignment in changed.chain(deleted) {
            if !self.assignments_changed.contains(&assignment.name) {
                self.assignments_changed.push(assignment.name.clone());
            }
        }
        self.late_policy = Some(after.late_policy(term)).filter(|it| *it != before.late_policy(term));
        let withdrawn = after.withdrawn().into_iter().filter(|it| before.is_enrolled(it.id));
        self.withdrawn = withdrawn.map(|it| before.name_of(it.student())).collect();
    }

    fn compare_students(&mut self, before: &Roll, after: &Roll) {
        let mut renumbered = BTreeSet::new();
        for profile in after.class(None) {
            let (id, student) = (profile.id, profile.student());
            let is_shared =
                |roll: &Roll| !profile.badge.is_empty() && roll.by_badge(&profile.badge).is_none();
            let old = before.profile_in(id, profile.term);
            if is_shared(after)
                && !(is_shared(before) && old.as_ref().is_some_and(|it| it.badge == profile.badge))
            {
                self.badges_shared.push(after.name_of(student));
            }
            let Some(old) = old else {
                self.students_added.push(after.name_of(student));
                continue;
            };
            let details = details((before, &old), (after, &profile));
            if !details.is_empty() {
                self.students_changed.push((before.name_of(student), details));
            }
            let tries = after.exam_tries(id, profile.term);
            let seats = after.seats(id);
            let is_lost = |was: &SeatOnRecord| {
                seats.iter().any(|it| it.id == was.id && it.standing != Standing::Marked)
            };
            let mut is_unmarked =
                before.seats(id).iter().any(|was| was.standing == Standing::Marked && is_lost(was));
            for was in
                before.exam_tries(id, profile.term).into_iter().filter(|it| it.standing == Standing::Marked)
            {
                match tries.iter().find(|now| now.id == was.id && now.standing == Standing::Marked) {
                    None => is_unmarked = true,
                    Some(now) if now.job.number != was.job.number => {
                        renumbered.extend([(was.job, now.job.number)])
                    }
                    Some(_) => {}
                }
            }
            if is_unmarked {
                self.tries_unmarked.push(before.name_of(student));
            }
        }
        self.jobs_renumbered = renumbered.into_iter().collect();
    }
}

fn details((before, old): (&Roll, &Profile), (after, new): (&Roll, &Profile)) -> Vec<Detail> {
    let [old_pin, new_pin] =
        [before, after].map(|roll| roll.pin(PinHolder::Student(new.id)).map(|(hash, _)| hash));
    let [had, has] = [before, after].map(|roll| roll.student_settings(new.student()));
    let [was_arranged, is_arranged] = [before, after].map(|roll| {
        let all =
            roll.term_file(new.student(), new.term).into_iter().flat_map(|file| file.arrangements.values());
        Vec::from_iter(
            all.map(|it: &Arrangements| [it.extension.order(), it.excused.order(), it.overridden.order()]),
        )
    });
    let is_renamed = old.name() != new.name();
    let differences = [
        (is_renamed, Detail::Name(new.name())),
        (old.school_id != new.school_id, Detail::SchoolId),
        (old.badge != new.badge, Detail::Badge),
        (old.sections != new.sections, Detail::Sections),
        (old_pin != new_pin, Detail::Pin),
        (had.timing != has.timing, Detail::Timing),
        ((had.all_unlocked, &had.unlocked) != (has.all_unlocked, &has.unlocked), Detail::OpenedLevels),
        (old.columns != new.columns && !is_renamed, Detail::Columns),
        (before.is_withdrawn(new.id), Detail::Reinstated),
        (was_arranged != is_arranged, Detail::Arrangements),
    ];
    differences.into_iter().filter_map(|(differs, detail)| differs.then_some(detail)).collect()
}

fn term_end(selection: &Selection, before: &Roll) -> Option<TermEnd> {
    let running = before.term();
    let (term, name) = match &selection.term_end {
        Some(end) if end.0 == running || selection.later_records == 0 => end.clone(),
        _ if selection.later_records > 0 => (running, String::new()),
        _ => return None,
    };
    Some(TermEnd {
        name: if name.is_empty() { before.term_name(term) } else { name },
        students: if term == running { before.class(None).len() } else { 0 },
        later_records: selection.later_records,
    })
}

/// How many attempts are in another term than they were in here, or than their own kiosk had them in.
fn moved(before: &Roll, after: &Roll) -> usize {
    let attempts = before.students.values().flat_map(|dossier| dossier.attempts());
    let refiled: HashMap<_, _> =
        attempts.filter(|it| it.term != it.stamped_term).map(|it| (it.uuid, it.term)).collect();
    let attempts = after.students.values().flat_map(|dossier| dossier.attempts());
    attempts.filter(|it| it.term != refiled.get(&it.uuid).copied().unwrap_or(it.stamped_term)).count()
}

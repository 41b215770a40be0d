//! What records from elsewhere would change here, and which of them wait for the instructor.

use std::collections::{BTreeSet, HashSet};

use crate::frame::{self, Frame};
use crate::journal::Place;
use crate::ledger::Ledger;
use crate::record::{self, Content, Record};
use crate::{Lab, MAX_RECORD_BYTES, PinHolder, Standing, Student, StudentId, Term};

/// No kiosk counts this far. Taking such a record would leave no number for a later edit to win by.
const MAX_SEQUENCE: u64 = 1 << 62;

/// What the instructor lets a backup from an unknown kiosk do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accept {
    pub erasures: bool,
    pub term_end: bool,
}

impl Accept {
    pub const ALL: Self = Self { erasures: true, term_end: true };
}

/// What a merge does. Students are named as the instructor knows them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// Of every kind. The rest were here already, or are held back or refused.
    pub records: usize,
    pub attempts: usize,
    pub students_added: Vec<String>,
    /// In name, id, badge, sections, PIN, time or opened levels.
    pub students_changed: Vec<String>,
    /// The sections whose exam is set, changed or closed.
    pub exams_changed: Vec<String>,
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
    /// On this kiosk's roster, which the end of the term clears.
    pub students: usize,
    /// The records of later terms that come with it.
    pub later_records: usize,
}

/// The frames to take, and what was left.
#[derive(Default)]
pub(super) struct Selection {
    pub frames: Vec<u8>,
    pub records: usize,
    pub refused: usize,
    erasures: BTreeSet<StudentId>,
    term_name: Option<String>,
    later_records: usize,
}

impl Selection {
    /// `wanted` picks the kinds of frame.
    pub fn of(ledger: &Ledger, journal: &[u8], accept: Accept, wanted: impl Fn(Frame<'_>) -> bool) -> Self {
        let offered = || {
            let frames =
                frame::frames(journal).filter(|&it| wanted(it) && it.payload.len() <= MAX_RECORD_BYTES);
            let records = frames.filter_map(|frame| Some((frame, Record::decode(frame)?)));
            records.filter(|(_, record)| record.stamp.sequence <= MAX_SEQUENCE)
        };
        let (lab, mut selection) = (&ledger.lab, Self::default());
        selection.erasures = offered().filter_map(|(_, record)| erased_by(&record)).collect();
        selection.erasures.retain(|&student| !lab.is_erased(student));
        let mut taken = HashSet::new();
        for (frame, record) in offered() {
            let owner = record.stamp.student;
            let is_being_erased =
                accept.erasures && matches!(owner, Some(Student::Id(id)) if selection.erasures.contains(&id));
            if lab.refuses(owner) || is_being_erased {
                selection.refused += 1;
                continue;
            }
            if !ledger.wants(&record.stamp) || !taken.insert(record.stamp.uuid) {
                continue;
            }
            let is_held = if let Some(student) = erased_by(&record) {
                !accept.erasures && selection.erasures.contains(&student)
            } else {
                selection.note_term(&record.content, lab.term()) && !accept.term_end
            };
            if !is_held {
                selection.records += 1;
                selection.frames.extend_from_slice(frame.bytes);
            }
        }
        selection
    }

    /// Returns whether the record ends the term that is running, or belongs to a later one.
    fn note_term(&mut self, content: &Content<'_>, running: Term) -> bool {
        match (content.term_end(), content.term()) {
            (Some((term, name)), _) if term == running => self.term_name = Some(name.to_owned()),
            (_, Some(term)) if term > running => self.later_records += 1,
            _ => return false,
        }
        true
    }

    pub fn changes(&self, before: &Lab, accept: Accept) -> Changes {
        let mut after = before.clone();
        let mut changes = Changes { records: self.records, refused: self.refused, ..Changes::default() };
        for record in record::records(&self.frames) {
            changes.attempts += usize::from(matches!(record.content, Content::Attempt(..)));
            // This lab is only compared, so nothing is ever read from the place.
            after.add(record, Place::Journal { offset: 0, len: 0 }, false);
        }
        compare_students(before, &after, &mut changes);
        changes.attempts_moved = moved(&after).saturating_sub(moved(before));
        if after.term() == before.term() {
            let sections = after.sections().into_iter();
            changes.exams_changed = sections.filter(|it| after.exam(it) != before.exam(it)).collect();
        }

        let mut erased: Vec<_> = self.erasures.iter().map(|&id| before.name_of(Student::Id(id))).collect();
        erased.sort();
        if accept.erasures {
            changes.erases = erased;
        } else {
            changes.held_erasures = erased;
        }
        if self.term_name.is_some() || self.later_records > 0 {
            let name = self.term_name.clone().filter(|name| !name.is_empty());
            let end = TermEnd {
                name: name.unwrap_or_else(|| before.term_name(before.term())),
                students: before.class(None).len(),
                later_records: self.later_records,
            };
            if !accept.term_end {
                changes.held_term_end = Some(end);
            } else if after.term() > before.term() {
                changes.ends_term = Some(end);
            }
        }
        changes
    }
}

fn compare_students(before: &Lab, after: &Lab, changes: &mut Changes) {
    for profile in after.class(None) {
        let (id, student) = (profile.id, profile.student());
        let pin = |lab: &Lab| lab.pin(PinHolder::Student(id)).map(|(hash, _)| hash);
        let Some(old) = before.profile_in(id, profile.term) else {
            changes.students_added.push(after.name_of(student));
            continue;
        };
        let settings_differ = before.student_settings(student) != after.student_settings(student);
        if old != profile || settings_differ || pin(before) != pin(after) {
            changes.students_changed.push(before.name_of(student));
        }
        let marked = |lab: &Lab| -> BTreeSet<_> {
            let tries = lab.exam_tries(id, profile.term).into_iter();
            tries.filter(|it| it.standing == Standing::Marked).map(|it| it.id).collect()
        };
        if !marked(before).is_subset(&marked(after)) {
            changes.tries_unmarked.push(before.name_of(student));
        }
    }
}

fn moved(lab: &Lab) -> usize {
    let attempts = lab.students.values().flat_map(|dossier| dossier.attempts());
    attempts.filter(|attempt| attempt.term != attempt.stamped_term).count()
}

fn erased_by(record: &Record<'_>) -> Option<StudentId> {
    match (record.stamp.student, &record.content) {
        (None, &Content::Erasure(id)) => Some(id),
        _ => None,
    }
}

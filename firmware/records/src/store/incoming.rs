//! Which records from elsewhere are taken, and which wait for the instructor.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::enroll::could_be_one_person;
use crate::envelope::{self, Envelope};
use crate::fact::Fact;
use crate::ledger::Ledger;
use crate::record::{Content, Record};
use crate::student::full_name;
use crate::{MAX_RECORD_BYTES, Roll, Student, StudentId, Term};

/// How often one student may have been erased and enrolled again since two kiosks last met.
const MOST_RETURNS: usize = 8;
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

/// The envelopes to take, and what was left.
#[derive(Default)]
pub(super) struct Selection {
    pub envelopes: Vec<u8>,
    pub records: usize,
    pub refused: usize,
    pub erasures: BTreeSet<StudentId>,
    /// Students whose id is another person's in the backup, with that person's name.
    pub clashes: BTreeMap<StudentId, String>,
    /// The term that would end, or end sooner, and its name there.
    pub term_end: Option<(Term, String)>,
    pub later_records: usize,
}

impl Selection {
    /// `wanted` picks the kinds of envelope.
    pub fn of(
        ledger: &Ledger,
        journal: &[u8],
        accept: Accept,
        wanted: impl Fn(Envelope<'_>) -> bool,
    ) -> Self {
        let offered = || {
            let envelopes =
                envelope::envelopes(journal).filter(|&it| wanted(it) && it.payload.len() <= MAX_RECORD_BYTES);
            let records = envelopes.filter_map(|envelope| Some((envelope, Record::decode(envelope)?)));
            records.filter(|(_, record)| record.stamp.sequence <= MAX_SEQUENCE)
        };
        let (roll, mut selection) = (&ledger.roll, Self::default());
        selection.erasures = offered().filter_map(|(_, record)| erased_by(&record)).collect();
        selection.erasures.retain(|&student| !roll.is_erased(student));
        selection.clashes = clashes(roll, offered().map(|(_, record)| record));
        // Someone who was erased and enrolled again would otherwise be on the roster twice.
        let mut waiting: HashSet<_> = selection.clashes.keys().copied().collect();
        if !accept.erasures {
            for &erased in &selection.erasures {
                let returns = std::iter::successors(Some(erased.next()), |id| Some(id.next()));
                waiting.extend(returns.take(MOST_RETURNS));
            }
        }
        let mut taken = HashSet::new();
        for (envelope, record) in offered() {
            let owner = record.stamp.student;
            let is_being_erased =
                accept.erasures && matches!(owner, Some(Student::Id(id)) if selection.erasures.contains(&id));
            if roll.refuses(owner) || is_being_erased {
                selection.refused += 1;
                continue;
            }
            if !ledger.wants(&record.stamp) || !taken.insert(record.stamp.uuid) {
                continue;
            }
            let is_held = if let Some(student) = erased_by(&record) {
                !accept.erasures && selection.erasures.contains(&student)
            } else {
                let is_waiting = matches!(owner, Some(Student::Id(id)) if waiting.contains(&id));
                is_waiting || (selection.note_term(&record, roll) && !accept.term_end)
            };
            if !is_held {
                selection.records += 1;
                selection.envelopes.extend_from_slice(envelope.bytes);
            }
        }
        selection
    }

    /// Returns whether the record ends a term, ends one sooner than it ended here, or belongs to a later one.
    fn note_term(&mut self, record: &Record<'_>, roll: &Roll) -> bool {
        match (record.content.term_end(), record.content.term()) {
            (_, Some(term)) if term > roll.term() => self.later_records += 1,
            (Some((term, name)), _) if !roll.calendar.had_ended(term, record.order(), record.stamp.time) => {
                self.term_end = self.term_end.take().max(Some((term, name.to_owned())));
            }
            _ => return false,
        }
        true
    }
}

/// Lists that number their lines give one id to different people. A student who was renamed on
/// either side has had a name that both sides know.
fn clashes<'a>(roll: &Roll, offered: impl Iterator<Item = Record<'a>>) -> BTreeMap<StudentId, String> {
    let mut names: BTreeMap<(StudentId, Term), Vec<String>> = BTreeMap::new();
    for record in offered {
        if let (Some(Student::Id(id)), Content::Fact(Fact::Person(term, person))) =
            (record.stamp.student, record.content)
        {
            names.entry((id, term)).or_default().push(full_name(&person.given, &person.family));
        }
    }
    let mut clashes = BTreeMap::new();
    for ((id, term), mut theirs) in names {
        let Some(ours) = roll.term_file(Student::Id(id), term).map(|file| &file.names) else { continue };
        let is_known = |name: &String| ours.iter().any(|own| could_be_one_person(own, name));
        if !ours.is_empty() && !theirs.iter().any(is_known) {
            clashes.extend(theirs.pop().map(|name| (id, name)));
        }
    }
    clashes
}

fn erased_by(record: &Record<'_>) -> Option<StudentId> {
    match (record.stamp.student, &record.content) {
        (None, &Content::Erasure(id)) => Some(id),
        _ => None,
    }
}

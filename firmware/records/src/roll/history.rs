//! Attempts one by one: for the screens, for exports, and as bytes for a record store.

use std::time::Duration;

use super::Roll;
use crate::fact::Remote;
use crate::ids::Place;
use crate::journal::Reader;
use crate::record::{self, Content, Record};
use crate::{Attempt, AttemptBody, AttemptSummary, Profile, Standing, Student, Term};

impl Roll {
    /// A student's attempts this term, newest first.
    pub fn history(&self, student: Student) -> impl Iterator<Item = &AttemptSummary> {
        self.history_in(self.term(), student)
    }

    pub fn history_in(&self, term: Term, student: Student) -> impl Iterator<Item = &AttemptSummary> {
        oldest_first(self.term_file(student, term).into_iter().flat_map(|file| &file.attempts))
            .into_iter()
            .rev()
    }

    /// This term's latest attempt at a level.
    pub fn last_attempt(&self, student: Student, level: &str) -> Option<&AttemptSummary> {
        let attempts = self.term_file(student, self.term())?.attempts.iter();
        attempts.filter(|attempt| &*attempt.level == level).max_by_key(|attempt| attempt.order())
    }

    /// An attempt in full, at the cost of one small read. `None` if both copies have lost it.
    pub fn attempt(&self, summary: &AttemptSummary) -> Option<Attempt> {
        decode(&self.attempt_record(summary)?, summary.term, self.standing(summary))
    }

    /// Every student's attempts in every term, oldest first. The iterator borrows nothing, and
    /// reads as it goes.
    pub fn attempts(&self) -> impl Iterator<Item = Attempt> + use<> {
        let attempts = oldest_first(self.students.values().flat_map(|dossier| dossier.attempts()));
        let places: Vec<_> =
            attempts.into_iter().map(|it| (it.uuid, it.place.clone(), it.term, self.standing(it))).collect();
        let mut reader = Reader::new(self.flash.clone());
        places.into_iter().filter_map(move |(uuid, place, term, standing)| {
            decode(&reader.envelope(uuid, &place)?, term, standing)
        })
    }

    /// In the term of the profile: every job, finished or not, and practice.
    pub fn lab_time(&self, student: &Profile) -> Duration {
        let Some(file) = self.term_file(student.student(), student.term) else { return Duration::ZERO };
        let jobs = file.attempts.iter().filter(|it| !it.voided).map(|it| it.lab_ms);
        Duration::from_millis(jobs.chain(file.practice_ms.values().copied()).map(u64::from).sum())
    }

    /// How many [`Self::attempts`] gives, if all can still be read.
    pub fn attempt_count(&self) -> usize {
        self.students.values().map(|dossier| dossier.attempts().count()).sum()
    }

    /// The saved attempts that count, the guest's among them, that the record store called `remote` is not
    /// known to have. Oldest first.
    pub fn unacknowledged(&self, remote: &str) -> Vec<&AttemptSummary> {
        let remote = Remote::named(remote);
        oldest_first(self.students.values().flat_map(|dossier| {
            let saved = dossier.attempts().filter(|attempt| matches!(attempt.place, Place::Journal { .. }));
            saved.filter(move |attempt| {
                attempt.counts() && !dossier.acknowledged.contains(&(remote, attempt.uuid))
            })
        }))
    }

    /// An attempt as bytes for [`crate::Store::absorb`]. Such bytes may be joined end to end.
    pub fn attempt_record(&self, summary: &AttemptSummary) -> Option<Vec<u8>> {
        Reader::new(self.flash.clone()).envelope(summary.uuid, &summary.place)
    }
}

fn oldest_first<'a>(attempts: impl Iterator<Item = &'a AttemptSummary>) -> Vec<&'a AttemptSummary> {
    let mut attempts: Vec<_> = attempts.collect();
    attempts.sort_by_key(|attempt| attempt.order());
    attempts
}

fn decode(envelope: &[u8], term: Term, standing: Standing) -> Option<Attempt> {
    let Record { stamp, content: Content::Attempt(context, _, body), .. } =
        record::records(envelope).next()?
    else {
        return None;
    };
    Some(Attempt {
        uuid: stamp.uuid,
        kiosk: stamp.kiosk,
        sequence: stamp.sequence,
        time: stamp.time,
        student: stamp.student?,
        term,
        exam: context.exam.map(|begun| begun.sitting.section).or(context.seat.map(|seat| seat.name)),
        standing,
        body: AttemptBody { marking: context.marking, ..postcard::from_bytes(body).ok()? },
    })
}

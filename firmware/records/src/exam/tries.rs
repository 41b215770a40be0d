//! The tries that a student has made, and which of them are marked.
//!
//! Marks come from the tries alone, each under the limit that it began with. So closing an exam,
//! removing a job or leaving the section changes none.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use uuid::Uuid;

use crate::attempt::Occasion;
use crate::roll::TryFile;
use crate::{AttemptSummary, Ending, JobCode, Profile, Roll, Standing, Student, StudentId, Term, Timestamp};

/// One job of one section's exam.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ExamJob {
    pub section: String,
    /// From 1. It stands for the code wherever a student may look.
    pub number: usize,
    pub code: JobCode,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TryOnRecord {
    pub id: Uuid,
    pub job: ExamJob,
    pub time: Timestamp,
    /// `None` if it was abandoned.
    pub score: Option<u32>,
    /// An abandoned try has 0.
    pub percent: u8,
    pub standing: Standing,
    attempt: Option<Uuid>,
}

impl Roll {
    /// In the order in which they were begun, on whichever kiosk.
    pub fn exam_tries(&self, student: StudentId, term: Term) -> Vec<TryOnRecord> {
        let Some(dossier) = self.students.get(&Student::Id(student)) else { return Vec::new() };
        let mut tries: Vec<_> = dossier.tries.values().filter(|it| self.term_of_try(it) == term).collect();
        tries.sort_by_key(|it| (it.begun.begun_ms, it.origin.sequence, it.begun.sitting.id));
        let mut used: HashMap<ExamJob, u32> = HashMap::new();
        let judge = |file: &TryFile| {
            let sitting = &file.begun.sitting;
            let job = self.exam_job(term, &sitting.section, sitting.job);
            let attempt = file.result.map(|result| result.attempt);
            let is_voided = dossier.voided_tries.get(&sitting.id).is_some_and(|voided| voided.is_on())
                || attempt.is_some_and(|attempt| dossier.voided_attempts.contains(&attempt));
            let used = used.entry(job.clone()).or_default();
            *used += u32::from(!is_voided);
            let standing = if is_voided {
                Standing::Voided
            } else if self.limit_of(file).is_some_and(|allowed| *used > allowed.into()) {
                Standing::OverLimit
            } else {
                Standing::Marked
            };
            let score = file.result.map(|result| result.score);
            let percent = file.result.map_or(0, |result| result.percent);
            TryOnRecord { id: sitting.id, job, time: file.origin.time, score, percent, standing, attempt }
        };
        tries.into_iter().map(judge).collect()
    }

    /// The best marked try at each job that the student has sat, or `None` for one still to sit.
    pub fn exam_marks(&self, student: &Profile) -> BTreeMap<ExamJob, Option<u8>> {
        let mut marks = BTreeMap::new();
        if student.term == self.term() {
            for section in &student.sections {
                let jobs = self.exam(section).into_iter().flat_map(|exam| &exam.jobs);
                marks.extend(jobs.map(|&code| (self.exam_job(student.term, section, code), None)));
            }
        }
        for tried in self.exam_tries(student.id, student.term) {
            if tried.standing == Standing::Marked {
                let best = marks.entry(tried.job).or_default();
                *best = Some(tried.percent).max(*best);
            }
        }
        marks
    }

    pub fn standing(&self, attempt: &AttemptSummary) -> Standing {
        if attempt.voided {
            return Standing::Voided;
        }
        if attempt.ending == Ending::Abandoned {
            return Standing::Abandoned;
        }
        let (Student::Id(id), true) = (attempt.student, attempt.exam) else { return Standing::Marked };
        if attempt.occasion == Occasion::Seat {
            let seat = self.seats(id).into_iter().find(|it| it.attempt == Some(attempt.uuid));
            return seat.map_or(Standing::Marked, |it| it.standing);
        }
        let files = self.students.get(&attempt.student).into_iter().flat_map(|it| it.tries.values());
        let mut own = files.filter(|file| file.result.is_some_and(|result| result.attempt == attempt.uuid));
        let term = own.next().map_or(attempt.term, |file| self.term_of_try(file));
        let tried = self.exam_tries(id, term).into_iter().find(|it| it.attempt == Some(attempt.uuid));
        tried.map_or(Standing::Marked, |it| it.standing)
    }

    pub fn exam_job(&self, term: Term, section: &str, code: JobCode) -> ExamJob {
        let key = self.exam_key(term, section);
        let mut jobs = self.exams.get(&key).map(|file| file.jobs()).unwrap_or_default();
        if !jobs.contains(&code) {
            // A record store brings tries, and not the exam that they were set in.
            let tries = self.students.values().flat_map(|dossier| dossier.tries.values());
            let here = tries.filter(|it| it.begun.sitting.section == section && self.term_of_try(it) == term);
            let unset: BTreeSet<_> =
                here.map(|it| it.begun.sitting.job).filter(|it| !jobs.contains(it)).collect();
            jobs.extend(unset);
        }
        let number = jobs.iter().position(|&job| job == code).unwrap_or(jobs.len()) + 1;
        ExamJob { section: key.1, number, code }
    }

    fn term_of_try(&self, file: &TryFile) -> Term {
        self.calendar.term_of(file.stamped_term, file.origin)
    }

    /// A try from before limits were stored gets the kindest that its job ever had.
    fn limit_of(&self, file: &TryFile) -> Option<u8> {
        let sitting = &file.begun.sitting;
        let kindest =
            || self.exams.get(&(file.stamped_term, sitting.section.clone()))?.most_tries_ever(sitting.job);
        file.begun.allowed.or_else(kindest)
    }
}

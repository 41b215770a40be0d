//! Quick tests: a section's list of Field Calls, the same for all, and beginning a try at one.
//! Exam sittings are part of the `course`.

mod tries;

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::course::Seat;
use crate::edit::Plan;
use crate::fact::{Context, Fact, Latest, Sitting, Try};
use crate::ids::Order;
use crate::record::Body;
use crate::student::same_section;
use crate::{AttemptBody, Refusal, Roll, SaveError, Standing, Student, StudentId, Term, Timestamp};
pub use tries::{ExamJob, TryOnRecord};

/// Five digits, of which the first is the tier. Stored, so frozen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct JobCode(u32);

/// Stored, so frozen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exam {
    pub jobs: Vec<JobCode>,
    /// How often a student may begin each job.
    pub tries: u8,
}

/// Where one student stands with one job of an exam.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExamStanding {
    pub job: JobCode,
    /// What students know the job by.
    pub number: usize,
    /// Finished or abandoned, but not voided.
    pub tries_used: u32,
    pub tries_left: u32,
    pub best_score: Option<u32>,
}

/// A try that has been counted, to save its attempt under.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExamTry {
    student: Student,
    context: Context,
}

/// Every state that one section's exam has had in one term.
#[derive(Clone, Default)]
pub(crate) struct ExamFile {
    now: Latest<Option<Exam>>,
    ever: BTreeMap<Order, Exam>,
}

impl ExamFile {
    pub fn offer(&mut self, order: Order, exam: Option<Exam>) {
        self.ever.extend(exam.clone().map(|exam| (order, exam)));
        self.now.offer(order, exam);
    }

    /// Jobs are numbered as they were first set, so that removing one renames no other's column.
    fn jobs(&self) -> Vec<JobCode> {
        let mut jobs = Vec::new();
        for job in self.ever.values().flat_map(|exam| &exam.jobs) {
            if !jobs.contains(job) {
                jobs.push(*job);
            }
        }
        jobs
    }

    fn most_tries_ever(&self, job: JobCode) -> Option<u8> {
        self.ever.values().filter(|exam| exam.jobs.contains(&job)).map(|exam| exam.tries).max()
    }
}

impl JobCode {
    pub fn level_id(self) -> String {
        format!("field-{self}")
    }
}

impl FromStr for JobCode {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let code = Some(text.trim()).filter(|text| text.len() == 5).and_then(|text| text.parse().ok());
        code.filter(|code| (10_000..50_000).contains(code)).map(Self).ok_or(Refusal::BadJobCode)
    }
}

impl fmt::Display for JobCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl ExamTry {
    pub(crate) fn of_seat(student: Student, term: Term, seat: Seat) -> Self {
        Self { student, context: Context { term, seat: Some(seat.into()), ..Context::default() } }
    }

    pub(crate) fn attempt(&self, body: &AttemptBody) -> Result<Body, SaveError> {
        Body::attempt(self.student, self.context.clone(), body)
    }
}

impl Roll {
    /// This term's exam for a section.
    pub fn exam(&self, section: &str) -> Option<&Exam> {
        self.exams.get(&self.exam_key(self.term(), section))?.now.get()?.as_ref()
    }

    /// A section may be spelled in another letter case than its exam was set under.
    pub(crate) fn exam_key(&self, term: Term, section: &str) -> (Term, String) {
        let exact = (term, section.to_owned());
        if self.exams.contains_key(&exact) {
            return exact;
        }
        self.exams.keys().find(|key| key.0 == term && same_section(&key.1, section)).cloned().unwrap_or(exact)
    }

    /// One entry for each job of the section's exam, and none if the student is not in it.
    pub fn exam_standing(&self, student: StudentId, section: &str) -> Vec<ExamStanding> {
        let file = self.term_file(Student::Id(student), self.term());
        let (Some(exam), true) = (self.exam(section), file.is_some_and(|file| file.is_in(section))) else {
            return Vec::new();
        };
        let all = self.exam_tries(student, self.term());
        let standing = |&job: &JobCode| {
            let tries = all.iter().filter(|it| it.job.code == job && same_section(&it.job.section, section));
            let tries_used = tries.clone().filter(|it| it.standing != Standing::Voided).count() as u32;
            ExamStanding {
                job,
                number: self.exam_job(self.term(), section, job).number,
                tries_used,
                tries_left: u32::from(exam.tries).saturating_sub(tries_used),
                best_score: tries
                    .filter(|it| it.standing == Standing::Marked)
                    .filter_map(|it| it.score)
                    .max(),
            }
        };
        exam.jobs.iter().map(standing).collect()
    }

    pub(crate) fn plan_exam_try(
        &self,
        student: StudentId,
        section: &str,
        job: JobCode,
        now: Timestamp,
    ) -> Plan<ExamTry> {
        let standing = self.exam_standing(student, section).into_iter().find(|it| it.job == job);
        if standing.ok_or(Refusal::NotInExam)?.tries_left == 0 {
            return Err(Refusal::NoTriesLeft.into());
        }
        let (student, term) = (Student::Id(student), self.term());
        let earlier = self.students.get(&student).into_iter().flat_map(|dossier| dossier.tries.values());
        let begun = Try {
            sitting: Sitting { id: Uuid::new_v4(), section: self.exam_key(term, section).1, job },
            begun_ms: earlier.map(|it| it.begun.begun_ms.saturating_add(1)).fold(now.unix_ms, u64::max),
            allowed: self.exam(section).map(|exam| exam.tries),
        };
        let body = Body::fact(Some(student), &Fact::TryBegun(term, begun.clone()))?;
        Ok((
            ExamTry { student, context: Context { term, exam: Some(begun), ..Context::default() } },
            vec![body],
        ))
    }
}

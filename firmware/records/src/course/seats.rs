//! Tries at the jobs of an exam sitting. One is used up as it begins, and keeps the limit that it began under.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::AssignmentId;
use crate::edit::Plan;
use crate::exam::ExamTry;
use crate::fact::Fact;
use crate::record::Body;
use crate::{Refusal, Roll, Standing, Student, StudentId, Timestamp};

/// One try at one job of a sitting. Stored, so frozen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub id: Uuid,
    pub exam: AssignmentId,
    /// The exam's, as it was then.
    pub name: String,
    /// Its place among the exam's jobs.
    pub job: u8,
    /// A checksum of what the student was dealt, so that others are dealt something else.
    pub dealt: u32,
    /// When it began, but never before a try that its kiosk already knew of.
    pub begun_ms: u64,
    pub allowed: u8,
}

/// From the record of its beginning, that of its attempt, or both.
#[derive(Clone)]
pub(crate) struct SeatFile {
    pub seat: Seat,
    pub is_time_trusted: bool,
    /// The finished attempt, with its percent and its percent without speed.
    pub result: Option<(Uuid, u8, u8)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatOnRecord {
    pub id: Uuid,
    pub exam: AssignmentId,
    pub name: String,
    /// From 0.
    pub job: usize,
    pub time: Timestamp,
    pub standing: Standing,
    /// `None` if it was not finished.
    pub attempt: Option<Uuid>,
    pub percent: u8,
}

impl Roll {
    /// Of every term, in the order in which they were begun, on whichever kiosk.
    pub fn seats(&self, student: StudentId) -> Vec<SeatOnRecord> {
        let Some(dossier) = self.students.get(&Student::Id(student)) else { return Vec::new() };
        let mut files: Vec<_> = dossier.seats.values().collect();
        files.sort_by_key(|file| (file.seat.begun_ms, file.seat.id));
        let mut used: HashMap<(AssignmentId, u8), u32> = HashMap::new();
        let judge = |SeatFile { seat, is_time_trusted, result }: &SeatFile| {
            let attempt = result.map(|(attempt, ..)| attempt);
            let is_voided = dossier.voided_tries.get(&seat.id).is_some_and(|voided| voided.is_on())
                || attempt.is_some_and(|attempt| dossier.voided_attempts.contains(&attempt));
            let used = used.entry((seat.exam, seat.job)).or_default();
            *used += u32::from(!is_voided);
            let standing = if is_voided {
                Standing::Voided
            } else if *used > seat.allowed.into() {
                Standing::OverLimit
            } else {
                Standing::Marked
            };
            let exam = self.syllabi.values().find_map(|it| it.assignments.get(&seat.exam)?.get()?.as_ref());
            let (_, with_speed, without) = result.unwrap_or_default();
            SeatOnRecord {
                id: seat.id,
                exam: seat.exam,
                name: exam.map_or(&seat.name, |exam| &exam.name).clone(),
                job: seat.job.into(),
                time: Timestamp { unix_ms: seat.begun_ms, trusted: *is_time_trusted },
                standing,
                attempt,
                percent: if exam.is_some_and(|exam| exam.counts_speed) { with_speed } else { without },
            }
        };
        files.into_iter().map(judge).collect()
    }

    /// The checksums of all that has been dealt in an exam. It is empty until someone has begun.
    pub fn dealt_in(&self, exam: AssignmentId) -> HashSet<u32> {
        let seats = self.students.values().flat_map(|dossier| dossier.seats.values());
        seats.filter(|it| it.seat.exam == exam).map(|it| it.seat.dealt).collect()
    }

    pub(crate) fn plan_seat(
        &self,
        student: StudentId,
        exam: AssignmentId,
        job: usize,
        dealt: u32,
        now: Timestamp,
    ) -> Plan<ExamTry> {
        let (term, owner) = (self.term(), Student::Id(student));
        let work = self.course(term, now).work_of(student).into_iter().find(|it| it.assignment.id == exam);
        let work = work.filter(|it| job < it.jobs.len()).ok_or(Refusal::NotInExam)?;
        let rules = work.assignment.exam.ok_or(Refusal::NotInExam)?;
        if work.tries_left(job) == 0 {
            let has_tries = work.jobs[job].tries < rules.tries.into();
            return Err(if has_tries { Refusal::ExamNotOpen } else { Refusal::NoTriesLeft }.into());
        }
        let earlier = self.seats(student).into_iter().filter(|it| it.exam == exam);
        let seat = Seat {
            id: Uuid::new_v4(),
            exam,
            name: work.assignment.name.clone(),
            job: job as u8,
            dealt,
            begun_ms: earlier.map(|it| it.time.unix_ms.saturating_add(1)).fold(now.unix_ms, u64::max),
            allowed: rules.tries,
        };
        let body = Body::fact(Some(owner), &Fact::SeatTaken(term, seat.clone()))?;
        Ok((ExamTry::of_seat(owner, term, seat), vec![body]))
    }
}

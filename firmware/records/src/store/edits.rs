//! Changes to students, PINs, exams and the course. Each returns once it is durable.

use std::time::Duration;

use jiff::tz::TimeZone;

use super::Store;
use crate::course::CourseImport;
use crate::course::file::CourseRow;
use crate::edit::Plan;
use crate::fact::{LocalFact, WrongPins};
use crate::lock::lock;
use crate::record::Body;
use crate::{
    AttemptBody, Edit, Enrollment, ExamTry, JobCode, PinCheck, PinHolder, Roll, RosterRow, SaveError,
    StudentId, Timestamp, pin,
};

impl Store {
    pub fn edit(&mut self, edit: Edit) -> Result<(), SaveError> {
        let edit = edit.prepare()?;
        let now = self.now();
        self.commit(|roll| roll.plan_edit(edit, now))
    }

    /// Adds and updates the students of a roster file, who all join `section` as well as their own.
    /// It happens whole or not at all.
    pub fn enroll(&mut self, rows: &[RosterRow], section: Option<&str>) -> Result<Enrollment, SaveError> {
        self.change(|store| {
            let (enrollment, bodies) = store.roll().plan_enrollment(rows, section)?;
            let envelopes = store.encode(bodies)?;
            store.put_whole(&envelopes, &[])?;
            Ok(enrollment)
        })
    }

    /// Adds and updates the assignments of a course file, whole or not at all. Its dates are in `zone`.
    pub fn import_course(&mut self, rows: &[CourseRow], zone: &TimeZone) -> Result<CourseImport, SaveError> {
        self.change(|store| {
            let (report, bodies) = store.roll().plan_course(rows, zone)?;
            let envelopes = store.encode(bodies)?;
            store.put_whole(&envelopes, &[])?;
            Ok(report)
        })
    }

    /// Adds a student who is on no roster file.
    pub fn add_student(
        &mut self,
        given: &str,
        family: &str,
        section: Option<&str>,
    ) -> Result<StudentId, SaveError> {
        self.commit(|roll| roll.plan_newcomer(given, family, section))
    }

    /// Uses up one try, whether or not an attempt follows.
    pub fn begin_exam(
        &mut self,
        student: StudentId,
        section: &str,
        job: JobCode,
    ) -> Result<ExamTry, SaveError> {
        let now = self.now();
        self.commit(|roll| roll.plan_exam_try(student, section, job, now))
    }

    pub fn save_exam_attempt(&mut self, exam: &ExamTry, body: AttemptBody) -> Result<(), SaveError> {
        self.commit(|_| Ok(((), vec![exam.attempt(&body)?])))
    }

    /// `now` is the monotonic time since the program started. A wrong try is on flash before it is
    /// answered, so pulling the plug gains nothing. If it cannot be saved, it counts in memory.
    pub fn check_pin(&mut self, holder: PinHolder, typed: &str, now: Duration) -> PinCheck {
        // The technician may have just set it. Trouble with the folder must not lock anyone out.
        let _ = self.refresh();
        let Some((hash, wrong)) = self.roll().pin(holder) else {
            return PinCheck::NotSet;
        };
        let wait = lock(&self.state).pin_wait(holder, now);
        if !wait.is_zero() {
            return PinCheck::Wait(wait);
        }
        let count = if hash.matches(typed) { 0 } else { wrong.saturating_add(1) };
        if count != wrong {
            let body =
                Body::local(holder.student(), &LocalFact::WrongPins(WrongPins { salt: hash.salt, count }));
            let clock = (self.clock)();
            let mut state = lock(&self.state);
            state.last_wrong_pin.insert(holder, now);
            state.enqueue(Vec::from_iter(body), clock);
            drop(state);
            self.write_waiting();
        }
        if count == 0 { PinCheck::Right } else { PinCheck::Wrong { wait: pin::wait_after(count) } }
    }

    pub(super) fn now(&self) -> Timestamp {
        let clock = (self.clock)();
        lock(&self.state).ledger.judge(clock)
    }

    fn commit<T>(&mut self, plan: impl FnOnce(&Roll) -> Plan<T>) -> Result<T, SaveError> {
        self.change(|store| store.put_plan(plan))
    }
}

//! Changes to a course, and the records that each takes.

use std::collections::HashSet;

use jiff::tz::TimeZone;
use uuid::Uuid;

use super::file::CourseRow;
use super::{
    Arrangement, Assignment, AssignmentId, ExamRules, ExamStage, MAX_ASSIGNMENTS, MAX_JOBS, MAX_TITLE_CHARS,
    Moment, Override, Task,
};
use crate::edit::Plan;
use crate::fact::Fact;
use crate::record::Body;
use crate::student::{same_section, tidy, tidy_name};
use crate::{Refusal, Roll, SaveError, Student, StudentId};

/// Assignments' ids are derived within this, so that kiosks which import one file agree. Frozen.
const NAMESPACE: Uuid = Uuid::from_u128(0x2b7d_90c4_5e1a_4f63_9c08_d1a6_74e3_b52f);

/// What importing a course did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CourseImport {
    pub added: usize,
    pub updated: usize,
    pub unchanged: usize,
    /// The names of the exams that wait to be published.
    pub drafts: Vec<String>,
    /// The sections that it names, and that have no students.
    pub empty_sections: Vec<String>,
    /// The names of this term's assignments that it does not have.
    pub kept: Vec<String>,
}

impl Roll {
    /// A row changes the assignment that has its name and section, or else adds one.
    pub(crate) fn plan_course(&self, rows: &[CourseRow], zone: &TimeZone) -> Plan<CourseImport> {
        let (known, sections) = (self.assignments(self.term()), self.sections());
        let (mut report, mut all) = (CourseImport::default(), Vec::new());
        for row in rows {
            let mut new = Assignment {
                name: row.name.clone(),
                opens: row.opens.map(|opens| Moment::at(opens, zone)),
                jobs: row.jobs.clone(),
                ..Assignment::new(row.section.clone(), Moment::at(row.due, zone))
            };
            let old = known.iter().copied().find(|it| it.key() == new.key());
            let exam = old.and_then(|old| old.exam);
            new.id = old.map(|old| old.id).unwrap_or_default();
            new.counts_speed = row.counts_speed.or(old.map(|old| old.counts_speed)).unwrap_or(false);
            if row.is_exam.unwrap_or(exam.is_some()) {
                new.exam = exam.or(Some(ExamRules { tries: 1, stage: ExamStage::Draft }));
            }
            let new = self.tidy_assignment(new, &sections)?;
            match old {
                None => report.added += 1,
                Some(old) if *old == new => report.unchanged += 1,
                Some(_) => report.updated += 1,
            }
            if new.is_draft() && !report.drafts.contains(&new.name) {
                report.drafts.push(new.name.clone());
            }
            let unknown =
                new.section.iter().filter(|it| !sections.contains(it) && !report.empty_sections.contains(it));
            report.empty_sections.extend(Vec::from_iter(unknown.cloned()));
            all.push(new);
        }
        let listed: HashSet<_> = all.iter().map(|it| it.id).collect();
        report.kept = known.iter().filter(|it| !listed.contains(&it.id)).map(|it| it.name.clone()).collect();
        Ok((report, self.plan_assignments(all)?.1))
    }

    pub(crate) fn plan_assignments(&self, assignments: Vec<Assignment>) -> Plan<()> {
        let (term, sections) = (self.term(), self.sections());
        let mut all: Vec<_> = self.assignments(term).into_iter().map(|it| (it.id, it.key())).collect();
        let mut bodies = Vec::new();
        for assignment in assignments {
            let mut new = self.tidy_assignment(assignment, &sections)?;
            let (key, old) = (new.key(), self.assignment(new.id));
            // Kiosks that had not met may have made twins, which must stay editable.
            if old.is_none_or(|old| old.key() != key) && all.iter().any(|(_, other)| *other == key) {
                return Err(Refusal::NameTaken(new.name).into());
            }
            if let Some(old) = old {
                self.check_if_sat(old, Some(&new))?;
            }
            if new.id == AssignmentId::default() {
                new.id = AssignmentId(Uuid::new_v5(&NAMESPACE, format!("{}\n{key:?}", term.0).as_bytes()));
                // The one that first had this name may have been renamed.
                while all.iter().any(|(id, _)| *id == new.id) {
                    new.id = AssignmentId(Uuid::new_v5(&NAMESPACE, new.id.0.as_bytes()));
                }
            }
            all.retain(|(id, _)| *id != new.id);
            all.push((new.id, key));
            if old != Some(&new) {
                bodies.push(Body::fact(None, &Fact::Assignment(term, new.id, Some(new)))?);
            }
        }
        if all.len() > MAX_ASSIGNMENTS {
            return Err(Refusal::TooManyAssignments.into());
        }
        Ok(((), bodies))
    }

    pub(crate) fn plan_deletion(&self, id: AssignmentId) -> Result<Option<Body>, SaveError> {
        let Some(old) = self.assignment(id) else { return Ok(None) };
        self.check_if_sat(old, None)?;
        Body::fact(None, &Fact::Assignment(self.term(), id, None)).map(Some)
    }

    pub(crate) fn plan_arrangement(
        &self,
        student: StudentId,
        id: AssignmentId,
        mut arrangement: Arrangement,
    ) -> Result<Body, SaveError> {
        self.person(student, self.term()).ok_or(Refusal::NotEnrolled)?;
        let assignment = self.assignment(id).ok_or(Refusal::NoSuchAssignment)?;
        let is_closed_early = assignment.exam.is_some_and(|exam| exam.stage == ExamStage::Closed);
        match &mut arrangement {
            Arrangement::Override(Some(Override { percent, .. })) if *percent > 100 => {
                return Err(Refusal::BadMark.into());
            }
            Arrangement::Override(Some(Override { note, .. })) => {
                *note = Some(tidy(note)?).filter(|note| !note.is_empty()).ok_or(Refusal::NoNote)?;
            }
            Arrangement::Extension(Some(due)) if *due < assignment.due && !is_closed_early => {
                return Err(Refusal::EarlyExtension.into());
            }
            Arrangement::Override(None) | Arrangement::Extension(_) | Arrangement::Excused(_) => {}
        }
        Body::fact(Some(Student::Id(student)), &Fact::Arranged(self.term(), id, arrangement))
    }

    /// Nothing that is done to an exam may take away a mark that has been earned in it.
    fn check_if_sat(&self, old: &Assignment, new: Option<&Assignment>) -> Result<(), Refusal> {
        let keeps_marks =
            new.is_some_and(|new| new.jobs == old.jobs && new.exam.is_some() && !new.is_draft());
        if old.exam.is_some() && !old.is_draft() && !keeps_marks && !self.dealt_in(old.id).is_empty() {
            return Err(Refusal::ExamHasBeenSat(old.name.clone()));
        }
        Ok(())
    }

    fn tidy_assignment(
        &self,
        mut assignment: Assignment,
        sections: &[String],
    ) -> Result<Assignment, Refusal> {
        assignment.name = tidy_name(&assignment.name)?;
        if let Some(section) = &mut assignment.section {
            let known = sections.iter().find(|it| same_section(it, section));
            *section = tidy_name(known.unwrap_or(section))?;
        }
        let mut listed = HashSet::new();
        assignment.jobs.retain(|task| matches!(task, Task::FieldCall(_)) || listed.insert(task.clone()));
        if assignment.name.chars().count() > MAX_TITLE_CHARS {
            Err(Refusal::LongTitle)
        } else if !(1..=MAX_JOBS).contains(&assignment.jobs.len()) {
            Err(Refusal::JobCount)
        } else if assignment.opens.is_some_and(|opens| opens > assignment.due) {
            Err(Refusal::OpensAfterDue)
        } else if assignment.exam.is_some_and(|exam| exam.tries == 0) {
            Err(Refusal::EmptyExam)
        } else {
            Ok(assignment)
        }
    }
}

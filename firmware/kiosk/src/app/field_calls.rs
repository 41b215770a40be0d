//! Dispatches Field Calls: picked for the student, asked for by code, or set as an exam.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use anyhow::{Context, Result, anyhow, bail, ensure};
use content::{Level, Tier};
use game::field;
use records::{Edit, Exam, ExamTry, JobCode, SaveStatus, Student, Ticket};

use super::Kiosk;
use crate::model::entry::Sitting;
use crate::model::job::Purpose;
use crate::model::library;

const MOST_EXAM_JOBS: usize = 12;
const MOST_PICKS: usize = 50;

/// An exam's job is not seen until its try is on flash, so that pulling the plug does not give the try back.
pub(super) struct SealedJob {
    level: Level,
    counted: ExamTry,
    ticket: Ticket,
}

impl Kiosk {
    fn refuse(&mut self, outcome: Result<()>) {
        if let Err(cause) = outcome {
            self.flash = Some((crate::words::capitalized(format!("{cause:#}.")), self.now));
        }
    }

    fn job_of(&self, code: JobCode) -> Result<Level> {
        library::find(&self.parts.pack, &code.level_id().into())
    }

    /// Many codes make the same faults in the same circuit.
    fn is_in_an_exam(&self, code: JobCode) -> bool {
        let work = |code: JobCode| {
            let level = self.job_of(code).ok()?;
            field::call(&level).map(|call| {
                (
                    call.challenge.clone(),
                    call.faults.iter().map(|it| (it.kind, it.place.clone())).collect::<BTreeSet<_>>(),
                )
            })
        };
        let (lab, wanted) = (self.parts.saves.lab(), LazyCell::new(|| work(code)));
        let sections = lab.sections();
        let mut set = sections.iter().filter_map(|section| lab.exam(section)).flat_map(|exam| &exam.jobs);
        set.any(|&other| other == code || work(other) == *wanted)
    }

    /// Leans toward what the student at the kiosk has missed, and is in no exam.
    fn pick_code(&mut self, tier: Tier) -> Result<JobCode> {
        let student = Some(self.student).filter(|_| self.desk.is_none());
        let mistakes = student.map(|it| self.parts.saves.lab().mistake_counts(it)).unwrap_or_default();
        for _ in 0..MOST_PICKS {
            self.parts.seed = self.parts.seed.wrapping_add(1);
            let code = field::pick_code(tier, &mistakes, self.parts.seed)?.to_string().parse()?;
            if !self.is_in_an_exam(code) {
                return Ok(code);
            }
        }
        bail!("every job of this tier is in an exam")
    }

    pub(super) fn take_call(&mut self, tier: Tier) {
        let outcome = self.pick_code(tier).and_then(|code| self.take_call_by_code(code));
        self.refuse(outcome);
    }

    pub(super) fn take_call_by_code(&mut self, code: JobCode) -> Result<()> {
        ensure!(!self.is_in_an_exam(code), "that job is part of an exam, so it cannot be rehearsed");
        self.start(self.job_of(code)?, None)
    }

    pub(super) fn sit_exam(&mut self, Sitting { section, code, title }: Sitting) {
        let (Student::Id(student), None) = (self.student, &self.sealed) else { return };
        let outcome = self.job_of(code).and_then(|level| {
            ensure!(self.parts.saves.failure().is_none(), "no exam can begin while nothing is being saved");
            let (counted, ticket) = self.parts.saves.begin_exam(student, &section, code)?;
            self.sealed = Some(SealedJob { level: Level { title, ..level }, counted, ticket });
            Ok(())
        });
        self.refuse(outcome);
    }

    pub(super) fn unseal_exam(&mut self) {
        let saves = &self.parts.saves;
        let Some(job) = self.sealed.take_if(|job| saves.status(job.ticket) != SaveStatus::Saving) else {
            return;
        };
        let outcome = match saves.status(job.ticket) {
            SaveStatus::Saved => self.start_for(job.level, None, Purpose::Campaign, Some(job.counted)),
            _ => Err(anyhow!("the try could not be saved; ask your instructor to void it")),
        };
        self.refuse(outcome);
    }

    pub(super) fn add_any_exam_job(&mut self, tier: Tier) {
        let outcome = self.pick_code(tier).and_then(|code| self.add_exam_job(code));
        self.refuse(outcome);
    }

    pub(super) fn add_exam_job(&mut self, code: JobCode) -> Result<()> {
        let section =
            self.desk.as_ref().and_then(|desk| desk.section.clone()).context("choose a section first")?;
        let mut exam =
            self.parts.saves.lab().exam(&section).cloned().unwrap_or(Exam { jobs: Vec::new(), tries: 1 });
        ensure!(!exam.jobs.contains(&code), "that job is already in the exam");
        ensure!(exam.jobs.len() < MOST_EXAM_JOBS, "an exam holds at most {MOST_EXAM_JOBS} jobs");
        exam.jobs.push(code);
        Ok(self.parts.saves.edit(Edit::Exam { section, exam: Some(exam) }).map(drop)?)
    }
}

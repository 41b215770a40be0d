//! Who is at the kiosk, and the job that they have in hand. Signing in or out replaces the whole session, so
//! nothing is left of whoever was here.

use std::time::Duration;

use anyhow::Result;
use content::{Level, LevelId, TerminalName, Tier};
use game::{Event, Route, Stage};
use records::{Owner, Preferences, Saves, Student};

use super::exam::SealedJob;
use super::jobs::{self, Order};
use super::sandbox_stick::StickWork;
use crate::instructor::state::Instructor;
use crate::model::attempt;
use crate::model::entry::Sitting;
use crate::model::job::{Job, Purpose};
use crate::model::overlay::Overlay;
use crate::model::parts::Parts;

const SHORT_PATIENCE: Duration = Duration::from_secs(120);
const LONG_PATIENCE: Duration = Duration::from_secs(600);

pub enum Deal {
    /// With new stations.
    Race(LevelId),
    FieldCall(Tier),
}

pub struct Session {
    /// The guest, while the instructor is here.
    student: Student,
    /// What has been chosen since the last sign-out.
    pub visit: Preferences,
    instructor: Option<Instructor>,
    job: Option<Job>,
    sealed: Option<SealedJob>,
    /// The pool items of the last race begun.
    dealt: Vec<LevelId>,
    pub stick: StickWork,
}

impl Session {
    pub fn guest() -> Self {
        Self {
            student: Student::Guest,
            visit: Preferences::default(),
            instructor: None,
            job: None,
            sealed: None,
            dealt: Vec::new(),
            stick: StickWork::default(),
        }
    }

    pub fn of_student(student: Student, parts: &Parts) -> Self {
        if student != Student::Guest {
            jobs::record_open_levels(student, parts);
            if let Some(sync) = &parts.sync {
                sync.fetch(student);
            }
        }
        Self { student, ..Self::guest() }
    }

    pub fn of_instructor(parts: &Parts) -> Self {
        // Who is behind depends on what was done at the other kiosks too.
        if let Some(sync) = &parts.sync {
            for student in parts.saves.roll().class(None) {
                sync.fetch(student.student());
            }
        }
        Self { instructor: Some(Instructor::default()), ..Self::guest() }
    }

    pub fn student(&self) -> Student {
        self.student
    }

    /// Whose Sandbox it is.
    pub fn owner(&self) -> Owner {
        if self.instructor.is_some() { Owner::Instructor } else { Owner::Student(self.student) }
    }

    /// From the moment that a try is spent until its job is left.
    pub fn is_in_an_exam(&self) -> bool {
        self.sealed.is_some() || self.job().is_some_and(|job| job.sitting.is_some())
    }

    pub fn instructor(&self) -> Option<&Instructor> {
        self.instructor.as_ref()
    }

    pub fn instructor_mut(&mut self) -> Option<&mut Instructor> {
        self.instructor.as_mut()
    }

    pub fn dismiss_instructor(&mut self) {
        self.instructor = None;
    }

    pub fn job(&self) -> Option<&Job> {
        self.job.as_ref()
    }

    pub fn job_mut(&mut self) -> Option<&mut Job> {
        self.job.as_mut()
    }

    /// The terminals on the faceplate's posts, from 1.
    pub fn posts(&self, parts: &Parts) -> Vec<TerminalName> {
        self.job().map(|job| job.posts(parts.hardware.posts())).unwrap_or_default()
    }

    pub fn has_something_to_lose(&self) -> bool {
        self.student != Student::Guest || self.job.is_some() || self.instructor.is_some()
    }

    /// Whether a badge may sign somebody else in.
    pub fn may_be_replaced(&self) -> bool {
        self.job().is_none_or(|job| job.is_over() || job.circuit.is_some()) && self.instructor.is_none()
    }

    /// How long the session may be idle.
    pub fn patience(&self) -> Duration {
        match &self.job {
            Some(job) if !job.is_over() && self.instructor.is_none() => LONG_PATIENCE,
            // Not for ever: a stick that hangs must not leave the instructor's screens open.
            None if self.instructor().is_some_and(Instructor::is_busy) => LONG_PATIENCE,
            Some(_) | None => SHORT_PATIENCE,
        }
    }

    pub fn start(
        &mut self,
        mut order: Order,
        handle_on: bool,
        parts: &mut Parts,
        now: Duration,
    ) -> Result<&Job> {
        if order.level.race.is_some() {
            order.level = self.draw_stations(&order.level, parts)?;
        }
        let job = jobs::start(order, self.student, handle_on, parts, now)?;
        self.leave_job(parts);
        Ok(self.job.insert(job))
    }

    /// Passes over what the student has just been dealt, finished or not, and what they last finished.
    fn draw_stations(&mut self, race: &Level, parts: &Parts) -> Result<Level> {
        if self.dealt.is_empty() {
            let roll = parts.saves.roll();
            let last = roll.last_attempt(self.student, race.id.as_str()).and_then(|last| roll.attempt(last));
            self.dealt = last.map(|attempt| attempt::items_of(&attempt.body)).unwrap_or_default();
        }
        let level = game::race::draw(&parts.pack, race, parts.seed, &self.dealt)?;
        self.dealt = level.phases.iter().filter_map(|phase| phase.drawn_from.clone()).collect();
        Ok(level)
    }

    pub fn leave_job(&mut self, parts: &Parts) {
        if let Some(job) = self.job.take() {
            jobs::record_leaving(&job, self.student, parts);
        }
    }

    /// What this event starts in place of the job, where playing the same one again would give it away.
    pub fn deal_for(&self, event: &Event) -> Option<Deal> {
        let job = self.job().filter(|job| job.purpose == Purpose::Campaign && job.sitting.is_none())?;
        match job.run.route() {
            Route::Race if starts_over(event) => Some(Deal::Race(job.run.level().id.clone())),
            Route::Field if *event == Event::Restart => Some(Deal::FieldCall(job.run.level().tier)),
            _ => None,
        }
    }

    pub fn update(&mut self, event: Event, parts: &Parts, now: Duration) {
        let Some(job) = &mut self.job else { return };
        if starts_over(&event) && job.sitting.is_some() {
            return;
        }
        // The Sandbox has no clock to stop.
        if event == Event::Pause && job.circuit.is_some() {
            return;
        }
        if event == Event::Quit && job.must_confirm_leaving() {
            return job.show_overlay(Overlay::Leaving);
        }
        if matches!(event, Event::Restart | Event::Quit) {
            jobs::record_leaving(job, self.student, parts);
        }
        jobs::update(job, event, self.student, parts, now);
        if job.withholds_debrief() && job.run.stage() == Stage::PhaseComplete {
            jobs::update(job, Event::Proceed, self.student, parts, now);
        }
        match (job.run.stage(), job.purpose) {
            (Stage::Menu, _) => self.job = None,
            // Practice has no report.
            (Stage::Results, Purpose::Practice) => self.leave_job(parts),
            _ => {}
        }
    }

    /// Moves the job's clock, and the student along a site walk.
    pub fn tick(&mut self, parts: &Parts, now: Duration) {
        self.update(Event::Tick, parts, now);
        let Some(job) = &mut self.job else { return };
        let Some(site) = &mut job.stagecraft.site else { return };
        if job.run.stage() != Stage::Walking {
            return site.halt();
        }
        site.advance(now);
        if site.has_arrived() {
            self.update(Event::Arrive, parts, now);
        }
    }

    pub fn sit_exam(&mut self, sitting: Sitting, parts: &Parts) -> Result<()> {
        if let (Student::Id(student), None) = (self.student, &self.sealed) {
            self.sealed = Some(SealedJob::new(parts, student, sitting)?);
        }
        Ok(())
    }

    /// The exam's job, once its try has been saved or has failed to be.
    pub fn unseal_exam(&mut self, saves: &Saves) -> Option<Result<Order>> {
        Some(self.sealed.take_if(|job| !job.is_saving(saves))?.unseal(saves))
    }
}

fn starts_over(event: &Event) -> bool {
    matches!(event, Event::Replay | Event::Restart)
}

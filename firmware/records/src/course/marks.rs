//! What one student has done of each assignment, and its mark.

use std::collections::{BTreeMap, HashMap};

use super::schedule::Given;
use super::{
    Arrangements, Assignment, CallTier, Course, ExamRules, ExamStage, LatePolicy, Moment, Override,
    SeatOnRecord, Task,
};
use crate::attempt::Occasion;
use crate::marking::percent;
use crate::{AttemptSummary, Standing, StudentId};

/// A job is done once it has been finished with a mark of at least this, before any lateness.
pub const PASS_PERCENT: u8 = 60;

/// One student's assignment.
#[derive(Clone, Debug, PartialEq)]
pub struct Work<'a> {
    pub assignment: &'a Assignment,
    pub extension: Option<Moment>,
    pub overridden: Option<Override>,
    pub state: WorkState,
    /// Of an exam: no more tries may begin, and its debriefs may be read.
    pub is_closed: bool,
    /// One for each of the assignment's.
    pub jobs: Vec<JobWork>,
    /// What the jobs come to, whatever the instructor has set.
    pub earned: u8,
    pub mark: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkState {
    Upcoming,
    Open,
    /// Past its date by this kiosk's clock, and not done. An exam has been missed.
    Overdue,
    Done,
    Excused,
}

/// A cell of the gradebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Blank,
    Excused,
    Percent(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JobWork {
    /// In an exam, it has been tried.
    pub is_done: bool,
    /// It was done, but only after its date.
    pub is_late: bool,
    pub tries: u32,
    /// The best, after any lateness, in hundredths of a percent. `None` with no try.
    best: Option<u32>,
}

/// How one assignment's attempts are marked for one student.
#[derive(Clone, Copy)]
struct Terms {
    due: Moment,
    counts_speed: bool,
    late: LatePolicy,
}

/// The Field Calls of one tier that count toward one assignment.
struct Quota<'a> {
    /// Among the student's assignments.
    place: usize,
    tier: CallTier,
    wanted: usize,
    /// By level, since a job that is played twice is one job.
    calls: BTreeMap<&'a str, Vec<&'a AttemptSummary>>,
    passed: usize,
}

impl Work<'_> {
    /// With any extension.
    pub fn due(&self) -> Moment {
        self.extension.unwrap_or(self.assignment.due)
    }

    pub fn jobs_done(&self) -> usize {
        self.jobs.iter().filter(|job| job.is_done).count()
    }

    /// An exam is done once it has been sat, whatever it earned.
    pub fn is_below_pass(&self) -> bool {
        matches!(self.mark, Mark::Percent(percent) if percent < PASS_PERCENT)
    }

    pub fn was_late(&self) -> bool {
        self.jobs.iter().any(|job| job.is_late)
    }

    /// How many more tries of one job of an exam may begin now.
    pub fn tries_left(&self, job: usize) -> u32 {
        let is_open = !self.is_closed && !matches!(self.state, WorkState::Upcoming | WorkState::Excused);
        match (self.assignment.exam, self.jobs.get(job)) {
            (Some(exam), Some(job)) if is_open => u32::from(exam.tries).saturating_sub(job.tries),
            _ => 0,
        }
    }
}

impl JobWork {
    pub fn percent(&self) -> Option<u8> {
        self.best.map(|best| percent(best.into(), 10_000))
    }
}

impl AttemptSummary {
    pub(super) fn passes(&self) -> bool {
        self.counts() && self.finished_in_time && self.unhurried_percent >= PASS_PERCENT
    }
}

impl Terms {
    fn judge<'a>(self, attempts: impl IntoIterator<Item = &'a AttemptSummary>) -> JobWork {
        let (mut job, mut was_in_time) = (JobWork::default(), false);
        for attempt in attempts {
            let days_late =
                if attempt.time.trusted { self.due.days_passed_by(attempt.time.unix_ms) } else { 0 };
            let mark = if self.counts_speed { attempt.percent } else { attempt.unhurried_percent };
            job.best =
                job.best.max(Some(u32::from(mark) * u32::from(100 - self.late.percent_off(days_late))));
            job.tries += 1;
            job.is_done |= attempt.passes();
            was_in_time |= attempt.passes() && days_late == 0;
        }
        JobWork { is_late: job.is_done && !was_in_time, ..job }
    }
}

impl<'a> Course<'a> {
    /// By the assignments' due dates.
    pub fn work_of(&self, student: StudentId) -> Vec<Work<'a>> {
        let given = self.given_to(student);
        if given.is_empty() {
            return Vec::new();
        }
        let Some(file) = self.file_of(student) else { return Vec::new() };
        let (mut arranged, mut terms) = (Vec::new(), Vec::new());
        for Given { assignment, ids } in &given {
            let mut all = Arrangements::default();
            for one in ids.iter().filter_map(|id| file.arrangements.get(id)) {
                all.take_in(one);
            }
            let due = all.extension.get().copied().flatten().unwrap_or(assignment.due);
            terms.push(Terms { due, counts_speed: assignment.counts_speed, late: self.late });
            arranged.push(all);
        }
        let mut jobs = judge_jobs(&given, &terms, &file.attempts);
        let seats = self.roll.seats(student);
        for (Given { assignment, .. }, jobs) in given.iter().zip(&mut jobs) {
            if assignment.exam.is_some() {
                *jobs = (0..jobs.len()).map(|job| judge_seats(assignment, job, &seats)).collect();
            }
        }
        let each = given.iter().zip(arranged).zip(jobs);
        each.map(|((given, arranged), jobs)| self.conclude(given.assignment, &arranged, jobs)).collect()
    }

    fn conclude(&self, assignment: &'a Assignment, arranged: &Arrangements, jobs: Vec<JobWork>) -> Work<'a> {
        let extension = arranged.extension.get().copied().flatten();
        let overridden = arranged.overridden.get().cloned().flatten();
        let is_shut = extension.is_none()
            && matches!(assignment.exam, Some(ExamRules { stage: ExamStage::Closed, .. }));
        let is_past = |now_ms| is_shut || extension.unwrap_or(assignment.due).has_passed_by(now_ms);
        let is_closed = assignment.exam.is_some() && is_past(self.now_ms);
        let is_begun = jobs.iter().any(|job| job.best.is_some());
        let state = if arranged.excused.is_on() {
            WorkState::Excused
        } else if overridden.is_some() || jobs.iter().all(|job| job.is_done) || (is_closed && is_begun) {
            WorkState::Done
        } else if is_past(self.now_ms) {
            WorkState::Overdue
        } else if self.has_opened(assignment) || (is_begun && assignment.exam.is_some()) {
            WorkState::Open
        } else {
            WorkState::Upcoming
        };
        let sum: u64 = jobs.iter().filter_map(|job| job.best).map(u64::from).sum();
        let earned = percent(sum, 10_000 * jobs.len() as u64);
        let mark = match (state, &overridden) {
            (WorkState::Excused, _) => Mark::Excused,
            (_, Some(set)) => Mark::Percent(set.percent.min(100)),
            (WorkState::Upcoming, None) => Mark::Blank,
            // A 0 for doing nothing takes a date that can be trusted.
            (_, None) if is_begun || is_past(self.sure_ms) => Mark::Percent(earned),
            (_, None) => Mark::Blank,
        };
        Work { assignment, extension, overridden, state, is_closed, jobs, earned, mark }
    }
}

/// An abandoned try is worth 0, and no try is late: it could only begin while the exam was open.
fn judge_seats(exam: &Assignment, place: usize, seats: &[SeatOnRecord]) -> JobWork {
    let mut job = JobWork::default();
    for seat in seats.iter().filter(|it| it.exam == exam.id && it.job == place) {
        job.tries += u32::from(seat.standing != Standing::Voided);
        if seat.standing == Standing::Marked {
            job.best = job.best.max(Some(u32::from(seat.percent) * 100));
            job.is_done = true;
        }
    }
    job
}

/// For each assignment, each of its jobs. Those of an exam are left untried.
fn judge_jobs(given: &[Given<'_>], terms: &[Terms], attempts: &[AttemptSummary]) -> Vec<Vec<JobWork>> {
    let practice = || given.iter().enumerate().filter(|(_, it)| it.assignment.exam.is_none());
    let mut by_level: HashMap<&str, Vec<&AttemptSummary>> = HashMap::new();
    let mut quotas: Vec<Quota<'_>> = Vec::new();
    for (place, Given { assignment, .. }) in practice() {
        for task in &assignment.jobs {
            match *task {
                Task::Level(ref id) => drop(by_level.entry(id).or_default()),
                Task::FieldCall(tier) => match quotas
                    .iter_mut()
                    .rfind(|it| (it.place, it.tier) == (place, tier))
                {
                    Some(quota) => quota.wanted += 1,
                    None => quotas.push(Quota { place, tier, wanted: 1, calls: BTreeMap::new(), passed: 0 }),
                },
            }
        }
    }
    let mut calls = Vec::new();
    for attempt in attempts.iter().filter(|it| it.counts() && !it.exam) {
        match by_level.get_mut(&*attempt.level) {
            Some(found) => found.push(attempt),
            // Its faults may have been looked up, or tried as the guest.
            None if attempt.occasion == Occasion::ByCode => {}
            None => calls.extend(CallTier::of_level(&attempt.level).map(|tier| (tier, attempt))),
        }
    }
    share_out(calls, &mut quotas, given, terms);

    let mut jobs: Vec<_> =
        given.iter().map(|it| vec![JobWork::default(); it.assignment.jobs.len()]).collect();
    let mut last_due: HashMap<&str, Moment> = HashMap::new();
    for (place, Given { assignment, ids }) in practice() {
        for (task, job) in assignment.jobs.iter().zip(&mut jobs[place]) {
            let Task::Level(id) = task else { continue };
            // Work done ahead counts, but a level that is assigned again must be done again.
            let since = last_due.insert(id, assignment.due).map(|due| assignment.opens.unwrap_or(due));
            let is_for_this = |attempt: &&AttemptSummary| {
                since.is_none_or(|since| since.has_come_by(attempt.time.unix_ms))
                    || matches!(attempt.occasion, Occasion::Assigned(id) if ids.contains(&id))
            };
            *job = terms[place].judge(by_level[id.as_str()].iter().copied().filter(is_for_this));
        }
    }
    for Quota { place, tier, calls, .. } in quotas {
        let mut best_first: Vec<_> =
            calls.into_values().map(|attempts| terms[place].judge(attempts)).collect();
        best_first.sort_by_key(|job| std::cmp::Reverse((job.is_done, job.best)));
        let slots = given[place].assignment.jobs.iter().zip(&mut jobs[place]);
        for ((_, job), best) in slots.filter(|(task, _)| **task == Task::FieldCall(tier)).zip(best_first) {
            *job = best;
        }
    }
    jobs
}

/// Each Field Call counts toward one assignment: the one that it was started from, or else one that
/// was open then. The kiosk that it was played on may not have heard of any.
fn share_out<'a>(
    mut calls: Vec<(CallTier, &'a AttemptSummary)>,
    quotas: &mut [Quota<'a>],
    given: &[Given<'_>],
    terms: &[Terms],
) {
    calls.sort_by_key(|(_, call)| (call.time.unix_ms, call.order()));
    let mut homes: HashMap<&str, usize> = HashMap::new();
    for (tier, call) in calls {
        let claim = |quota: &Quota<'_>| {
            let Given { assignment, ids } = &given[quota.place];
            let had_opened = assignment.opens.is_none_or(|opens| opens.has_come_by(call.time.unix_ms));
            let is_in_time = !terms[quota.place].due.has_passed_by(call.time.unix_ms);
            match (quota.passed < quota.wanted, is_in_time) {
                _ if quota.tier != tier => None,
                _ if matches!(call.occasion, Occasion::Assigned(id) if ids.contains(&id)) => Some(0),
                _ if !had_opened && call.time.is_plausible() => None,
                (true, true) => Some(1),
                (true, false) => Some(2),
                (false, true) => Some(3),
                (false, false) => None,
            }
        };
        let strongest = || quotas.iter().enumerate().filter_map(|(at, it)| Some((claim(it)?, at))).min();
        let Some(at) = homes.get(&*call.level).copied().or_else(|| Some(strongest()?.1)) else { continue };
        homes.insert(&call.level, at);
        let tries = quotas[at].calls.entry(&call.level).or_default();
        let is_first_pass = call.passes() && !tries.iter().any(|it| it.passes());
        tries.push(call);
        quotas[at].passed += usize::from(is_first_pass);
    }
}

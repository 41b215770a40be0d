//! Starts a job, feeds it events, and carries out what its rules ask for.

use std::time::Duration;

use anyhow::{Context, Result};
use board::speaker::Cue;
use content::Level;
use game::field::Code;
use game::{Allowance, Effect, Event, Route, Run, Setup, Stage};
use records::{AttemptBody, Edit, ExamTry, Progress, Student, Ticket, Timing};

use crate::model::attempt;
use crate::model::campaign::Campaign;
use crate::model::field_calls;
use crate::model::job::{BlueprintPane, Job, Origin, Purpose};
use crate::model::overlay::Overlay;
use crate::model::parts::Parts;

/// A job that is about to start.
pub struct Order {
    pub level: Level,
    /// The phase to start in, already in play.
    pub start_in: Option<usize>,
    pub purpose: Purpose,
    pub origin: Origin,
    pub sitting: Option<ExamTry>,
    /// In place of the kiosk's next.
    pub seed: Option<u64>,
}

impl Order {
    pub fn new(level: Level, start_in: Option<usize>) -> Self {
        let purpose = match start_in {
            _ if !level.is_listed() => Purpose::Practice,
            Some(_) => Purpose::Preview,
            None => Purpose::Campaign,
        };
        Self { level, start_in, purpose, origin: Origin::Chosen, sitting: None, seed: None }
    }
}

pub fn start(
    order: Order,
    student: Student,
    handle_on: bool,
    parts: &mut Parts,
    now: Duration,
) -> Result<Job> {
    let Order { level, start_in, purpose, origin, sitting, seed } = order;
    let is_new = is_new_kind_of_job(&level, &parts.saves.progress(student));
    let setup = Setup {
        seed: seed.unwrap_or(parts.seed),
        handle_on,
        offer_walkthrough: is_new && purpose == Purpose::Campaign,
        start_in,
        allowance: match parts.student_settings(student).timing {
            Timing::Standard => Allowance::Standard,
            Timing::ExtraPercent(percent) => Allowance::Extra { percent },
            Timing::Untimed => Allowance::Untimed,
        },
        exam: sitting.is_some(),
        seen_before: sitting.is_none()
            && Route::of(&level) == Route::Field
            && field_calls::has_had(parts, student, level.id.as_str()),
    };
    let id = level.id.clone();
    let run = Run::new(level, setup, now).with_context(|| format!("level {id}"))?;
    if run.is_ringing() {
        parts.speaker.play(Cue::PhoneRing);
    }
    parts.seed = parts.seed.wrapping_add(1);
    Ok(Job { origin, sitting, ..Job::new(run, purpose) })
}

fn is_new_kind_of_job(level: &Level, progress: &Progress) -> bool {
    let is_new_mode =
        level.challenge().is_some_and(|it| !progress.has_seen(attempt::walkthrough_for(it.mode)));
    let has_taken_a_call =
        || progress.levels().any(|(id, _)| matches!(Code::of_level(&id.into()), Some(Ok(_))));
    is_new_mode || (Route::of(level) == Route::Field && !has_taken_a_call())
}

pub fn update(job: &mut Job, event: Event, student: Student, parts: &Parts, now: Duration) {
    for effect in job.run.update(now, event) {
        match effect {
            Effect::Play(cue) => {
                parts.speaker.play(sound_for(cue));
                if cue == game::Cue::Trip && parts.hardware.handle_is_on() {
                    parts.hardware.faceplate.kick_coil();
                }
            }
            Effect::WalkthroughSeen(mode) => {
                if job.purpose == Purpose::Campaign {
                    parts.saves.mark_seen(student, attempt::walkthrough_for(mode));
                }
            }
            Effect::Save => {
                if let (Some(circuit), Some(sandbox)) = (&mut job.circuit, job.run.play().sandbox()) {
                    circuit.trouble = circuit.save(sandbox.design(), &parts.saves).err();
                    continue;
                }
                if job.purpose == Purpose::Campaign {
                    job.ticket = Some(save(attempt::finished(&job.run), job, student, parts));
                    record_open_levels(student, parts);
                }
                parts.nudge_sync();
            }
        }
    }
    job.banners.follow(&job.run, now);
    // No drawing is ever read with the clock stopped.
    if !job.run.clock_is_running() {
        job.blueprint = BlueprintPane::Closed;
        if job.run.stage() != Stage::LevelIntro && job.overlay != Overlay::Leaving {
            job.overlay = Overlay::None;
        }
    }
}

/// Records a job that is being restarted or left, if it has had a scored move and is not finished. Of
/// practice, only the time is recorded.
pub fn record_leaving(job: &Job, student: Student, parts: &Parts) {
    match (job.purpose, student) {
        (Purpose::Campaign, _) if job.run.would_be_abandoned() => {
            save(attempt::abandoned(&job.run), job, student, parts);
        }
        // It is refused only for a student who has just been erased.
        (Purpose::Practice, Student::Id(id)) => {
            drop(parts.saves.edit(Edit::Practiced(id, job.run.time_spent())))
        }
        (Purpose::Campaign | Purpose::Practice | Purpose::Preview, _) => {}
    }
}

fn save(mut body: AttemptBody, job: &Job, student: Student, parts: &Parts) -> Ticket {
    if let Some(marking) = &mut body.marking {
        match job.origin {
            Origin::Assigned(id) | Origin::Exam(id) => marking.assignment = Some(id),
            Origin::ByCode => marking.is_by_code = true,
            Origin::Chosen | Origin::Sandbox => {}
        }
    }
    match &job.sitting {
        Some(sitting) => parts.saves.save_exam_attempt(sitting, body),
        None => parts.saves.save_attempt(student, body),
    }
}

/// A pack's order of play is forgotten two updates later, and what it opened must not be.
pub fn record_open_levels(student: Student, parts: &Parts) {
    if parts.edition.installed.is_none() {
        return;
    }
    let (progress, mut levels) = (parts.saves.progress(student), Vec::new());
    for &game in content::Game::ALL {
        levels.extend(Campaign::new(&parts.pack, game, &progress, Default::default()).frontier());
    }
    // It is refused only for a student who has just been erased.
    let _ = parts.saves.edit(Edit::Reached(student, levels));
}

fn sound_for(cue: game::Cue) -> Cue {
    match cue {
        game::Cue::PhoneRing => Cue::PhoneRing,
        game::Cue::CountdownTick => Cue::CountdownTick,
        game::Cue::CountdownGo => Cue::CountdownGo,
        game::Cue::Right => Cue::Right,
        game::Cue::Wrong => Cue::Wrong,
        game::Cue::WireClick => Cue::WireClick,
        game::Cue::WirePull => Cue::WirePull,
        game::Cue::BreakerSnap => Cue::BreakerSnap,
        game::Cue::Trip => Cue::Trip,
        game::Cue::PowerOn => Cue::PowerOn,
        game::Cue::ContinuityBeep => Cue::ContinuityBeep,
        game::Cue::TimeUp => Cue::TimeUp,
        game::Cue::JobDone => Cue::JobDone,
        game::Cue::PullIn => Cue::PullIn,
        game::Cue::DropOut => Cue::DropOut,
        game::Cue::SpinUp => Cue::SpinUp,
        game::Cue::Coast => Cue::Coast,
        game::Cue::Hum => Cue::Hum,
        game::Cue::Chatter => Cue::Chatter,
        game::Cue::DingDong => Cue::DingDong,
        game::Cue::Ding => Cue::Ding,
        game::Cue::Horn => Cue::Horn,
    }
}

//! The phase machine. Every change of stage is a row of this table; all others are refused.

use content::Level;

/// The way that a level takes through the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// A customer call, then a scene card and a countdown before each phase.
    Call,
    /// A walk across the site, a card and a countdown before each phase.
    Walk,
    /// One countdown, then stations under one clock.
    Race,
    /// A complaint, then straight to work with no clock.
    Field,
    /// A work order, then straight to work with no clock.
    Lab,
    /// Straight into play.
    Drill,
}

impl Route {
    pub fn of(level: &Level) -> Self {
        match level {
            _ if crate::field::call(level).is_some() => Self::Field,
            _ if level.is_lab() || level.controls().is_some() => Self::Lab,
            Level { race: Some(_), .. } => Self::Race,
            Level { call: Some(_), .. } => Self::Call,
            Level { story: Some(_), .. } => Self::Walk,
            _ => Self::Drill,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Menu,
    LevelIntro,
    Dispatch,
    Walking,
    PhaseIntro,
    Countdown,
    PhaseActive,
    Paused,
    PhaseComplete,
    Results,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    StartRun,
    AcceptJob,
    HeadToJob,
    StartWork,
    Walk,
    Arrive,
    ResumeWalk,
    StartRace,
    FirstStation,
    BeginStation,
    BeginCountdown,
    BeginPhase,
    Complete,
    Pause,
    Resume,
    Advance { more_phases: bool },
    Restart,
    ResetMenu,
}

impl Stage {
    pub(crate) fn after(self, step: Step) -> Option<Self> {
        Some(match (self, step) {
            (Self::Menu | Self::Results, Step::StartRun) => Self::LevelIntro,
            (Self::LevelIntro, Step::AcceptJob) => Self::Dispatch,
            (Self::LevelIntro, Step::StartWork) => Self::PhaseActive,
            (Self::Dispatch, Step::HeadToJob) => Self::PhaseIntro,
            (Self::LevelIntro | Self::PhaseComplete, Step::Walk) => Self::Walking,
            (Self::Walking, Step::Arrive) => Self::PhaseIntro,
            (Self::Walking, Step::Pause) => Self::Paused,
            (Self::Paused, Step::ResumeWalk) => Self::Walking,
            (Self::LevelIntro, Step::StartRace) => Self::Countdown,
            (Self::Countdown, Step::FirstStation) => Self::PhaseIntro,
            (Self::PhaseIntro, Step::BeginStation) => Self::PhaseActive,
            (Self::PhaseIntro, Step::BeginCountdown) => Self::Countdown,
            (Self::Countdown, Step::BeginPhase) => Self::PhaseActive,
            (Self::PhaseActive, Step::Complete) => Self::PhaseComplete,
            (Self::PhaseActive, Step::Pause) => Self::Paused,
            (Self::Paused, Step::Resume) => Self::PhaseActive,
            (Self::PhaseComplete, Step::Advance { more_phases: true }) => Self::PhaseIntro,
            (Self::PhaseComplete, Step::Advance { more_phases: false }) => Self::Results,
            // The menu has no level to restart.
            (Self::Menu, Step::Restart) => return None,
            (_, Step::Restart) => Self::LevelIntro,
            (_, Step::ResetMenu) => Self::Menu,
            _ => return None,
        })
    }
}

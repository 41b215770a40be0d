//! The phase machine. Every change of stage is a row of this table; all others are refused.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Menu,
    LevelIntro,
    Dispatch,
    PhaseIntro,
    Countdown,
    PhaseActive,
    Paused,
    PhaseComplete,
    Results,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    StartRun,
    AcceptJob,
    HeadToJob,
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
    pub fn after(self, step: Step) -> Option<Self> {
        Some(match (self, step) {
            (Self::Menu | Self::Results, Step::StartRun) => Self::LevelIntro,
            (Self::LevelIntro, Step::AcceptJob) => Self::Dispatch,
            (Self::Dispatch, Step::HeadToJob) => Self::PhaseIntro,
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

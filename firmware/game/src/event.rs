//! What goes into a run, and what comes out.

use content::Mode;

use crate::action::{Action, CircuitAction, FieldAction, TrainerAction};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Only time has passed.
    Tick,
    /// The one way on from a level's intro.
    AcceptJob,
    /// The worker has walked to the next station.
    Arrive,
    /// The question in this place on the screen.
    Ask(usize),
    /// The one way on from a reply, a scene card or a phase-complete card.
    Proceed,
    Pause,
    Resume,
    Restart,
    Replay,
    Quit,
    /// The student is being read to, or no longer is. The clock stands meanwhile, up to a limit.
    Listen {
        on: bool,
    },
    OpenWalkthrough,
    CloseWalkthrough,
    /// The physical breaker handle settled on or off.
    Handle {
        on: bool,
    },
    /// The handle is known to stand here, but was not seen to move: it came or went, or an
    /// instructor changed who controls the breaker. This is never a test.
    HandleFound {
        on: bool,
    },
    Play(Action),
}

impl From<CircuitAction> for Event {
    fn from(action: CircuitAction) -> Self {
        Self::Play(Action::Circuit(action))
    }
}

impl From<TrainerAction> for Event {
    fn from(action: TrainerAction) -> Self {
        Self::Play(Action::Trainer(action))
    }
}

impl From<FieldAction> for Event {
    fn from(action: FieldAction) -> Self {
        Self::Play(Action::Field(action))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Play(Cue),
    WalkthroughSeen(Mode),
    /// The last phase has ended, or the Sandbox's design has changed.
    Save,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    PhoneRing,
    CountdownTick,
    CountdownGo,
    Right,
    Wrong,
    WireClick,
    WirePull,
    BreakerSnap,
    Trip,
    PowerOn,
    ContinuityBeep,
    TimeUp,
    JobDone,
    PullIn,
    DropOut,
    SpinUp,
    Coast,
    Hum,
    Chatter,
    DingDong,
    Ding,
    Horn,
}

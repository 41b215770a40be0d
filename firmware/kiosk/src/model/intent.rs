//! What a student asked for by touching a control. Presenters send these; the kiosk acts on them.

use std::sync::mpsc::Sender;

use content::{Game, Tier};
use jiff::civil::DateTime;
use records::course::{Assignment, AssignmentId};
use records::{Edit, Preference, Settings};
use ui::Point;
use ui::screens::PointerPhase;

use crate::model::course_page::CoursePage;
use crate::model::entry::{Keystroke, Question};
use crate::model::errand::{Errand, KioskErrand};
use crate::model::folds::Bar;
use crate::model::form::Field;
use crate::model::lobby::{Lobby, Page};
use crate::model::magnifier::MagnifierIntent;
use crate::model::overlay::{Overlay, Pane};
use crate::model::sandbox::SandboxIntent;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpdateIntent {
    Install,
    InstallProgram,
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingChange {
    Volume {
        steps: i32,
    },
    Mute,
    Music,
    ReducedMotion,
    /// Hands the breaker from the physical handle to the screen, or back.
    ScreenBreaker,
}

impl SettingChange {
    pub fn applied_to(self, mut settings: Settings) -> Settings {
        const VOLUME_STEP: i32 = 10;
        match self {
            Self::Volume { steps } => {
                settings.volume = (i32::from(settings.volume) + steps * VOLUME_STEP).clamp(0, 100) as u8
            }
            Self::Mute => settings.muted = !settings.muted,
            Self::Music => settings.music = !settings.music,
            Self::ReducedMotion => settings.reduced_motion = !settings.reduced_motion,
            Self::ScreenBreaker => settings.screen_breaker = !settings.screen_breaker,
        }
        settings
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum InstructorIntent {
    Edit(Edit),
    /// Makes each, and then turns to the page, unless one is refused.
    Edits(Vec<Edit>, Option<Page>),
    /// Takes up this assignment, or this change to the one in hand, and turns to the page.
    Draft(Box<Assignment>, CoursePage),
    /// Puts everyone who is in no section into this one.
    Gather(String),
    AddExamJob(Tier),
    ChooseSection(Option<String>),
    Errand(Errand),
    Fill(Field, String),
    Install,
    RollBack,
    RollBackProgram,
    TurnClock(DateTime),
    /// By its place among those that the circuit in hand can have.
    PickFault(usize),
    MakeJob(JobChoice),
}

/// What to make of a Sandbox circuit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobChoice {
    Build,
    AnyFault,
    PickedFaults,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Game(game::Event),
    Open(Lobby),
    Back,
    SignIn(records::Student),
    SignOut,
    /// Answers the warning that the kiosk is about to sign out.
    Stay,
    Ask(Question),
    Type(Keystroke),
    Instructor(InstructorIntent),
    Sandbox(SandboxIntent),
    /// One of the keys that the last screen offered.
    Pressed(usize),
    ChooseGame(Game),
    ChooseTab(usize),
    /// The id of a level or a drill.
    Start(String),
    /// By its place among the assignment's jobs.
    StartAssigned(AssignmentId, usize),
    Show(Overlay),
    /// Leaves a pause, straight into the reference packet.
    ResumeInPacket,
    NextJob,
    /// Any Field Call of this tier.
    TakeCall(Tier),
    /// Moves through tips, walkthrough steps, notes or the meter log.
    Turn(i32),
    CloseGuide,
    ToggleBlueprint,
    ToggleLog,
    Canvas(PointerPhase, Point),
    Zoom(i32),
    Magnifier(MagnifierIntent),
    Change(SettingChange),
    OpenPane(Pane),
    Prefer(Preference),
    /// Shows this screen in English, or in the student's language again.
    ToggleEnglish,
    ReadAloud,
    /// Opens the drawer of this bar, or with None only closes it.
    Unfold(Option<Bar>),
    Update(UpdateIntent),
    PulseCoil,
}

impl From<game::Event> for Intent {
    fn from(event: game::Event) -> Self {
        Self::Game(event)
    }
}

impl From<UpdateIntent> for Intent {
    fn from(intent: UpdateIntent) -> Self {
        Self::Update(intent)
    }
}

impl From<InstructorIntent> for Intent {
    fn from(intent: InstructorIntent) -> Self {
        Self::Instructor(intent)
    }
}

impl From<KioskErrand> for Intent {
    fn from(errand: KioskErrand) -> Self {
        Self::Instructor(InstructorIntent::Errand(Errand::Kiosk(errand)))
    }
}

impl From<Lobby> for Intent {
    fn from(lobby: Lobby) -> Self {
        Self::Open(lobby)
    }
}

impl From<CoursePage> for Intent {
    fn from(page: CoursePage) -> Self {
        Lobby::Instructor(Page::Course(page)).into()
    }
}

impl From<game::Action> for Intent {
    fn from(action: game::Action) -> Self {
        Self::Game(game::Event::Play(action))
    }
}

impl From<game::live::CircuitAction> for Intent {
    fn from(action: game::live::CircuitAction) -> Self {
        Self::Game(action.into())
    }
}

impl From<game::trainer::TrainerAction> for Intent {
    fn from(action: game::trainer::TrainerAction) -> Self {
        Self::Game(action.into())
    }
}

impl From<game::field::FieldAction> for Intent {
    fn from(action: game::field::FieldAction) -> Self {
        Self::Game(action.into())
    }
}

impl From<game::lab::LabAction> for Intent {
    fn from(action: game::lab::LabAction) -> Self {
        game::Action::from(action).into()
    }
}

impl From<game::controls::ControlsAction> for Intent {
    fn from(action: game::controls::ControlsAction) -> Self {
        game::Action::from(action).into()
    }
}

/// Makes the callbacks that Slint calls.
#[derive(Clone)]
pub struct Outbox(pub Sender<Intent>);

impl Outbox {
    pub fn send(&self, intent: impl Into<Intent>) {
        // The receiver outlives the screens.
        self.0.send(intent.into()).ok();
    }

    pub fn sends(&self, intent: impl Into<Intent>) -> impl Fn() + 'static {
        let (outbox, intent) = (self.clone(), intent.into());
        move || outbox.send(intent.clone())
    }

    pub fn maps<T, I: Into<Intent>, F: Fn(T) -> I + 'static>(&self, make: F) -> impl Fn(T) + use<T, I, F> {
        let outbox = self.clone();
        move |value| outbox.send(make(value))
    }
}

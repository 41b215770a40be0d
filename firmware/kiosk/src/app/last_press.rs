//! One touch, one act. A finger that bounces, or a double tap, must not also press whatever the first
//! press brought up in the same place.

use std::time::Duration;

use board::touch::{Contact, Touch};
use game::controls::ControlsAction;
use game::lab::LabAction;
use game::measure::MeasureAction;
use game::sandbox::SandboxAction;
use game::trainer::TrainerAction;
use game::{Action, Event};
use ui::screens::PointerPhase;
use ui::{Point, Vec2};

use crate::model::entry::Keystroke;
use crate::model::intent::{InstructorIntent, Intent, SettingChange};
use crate::model::magnifier::MagnifierIntent;

const TOO_SOON: Duration = Duration::from_millis(300);
/// In logical pixels: about half a fingertip.
const SAME_SPOT: f64 = 24.0;

#[derive(Default)]
pub struct LastPress {
    /// Where it came down, and when it last moved or lifted.
    press: Option<(Point, Duration)>,
    is_held: bool,
    changed_something: bool,
    /// The finger whose press is being dropped.
    dropped: Option<u64>,
}

impl LastPress {
    /// Whether to ignore this touch. `scale` is the display's.
    pub fn drops(&mut self, Touch { finger, contact, at }: Touch, scale: f64, now: Duration) -> bool {
        if self.dropped == Some(finger) {
            if contact == Contact::Up {
                self.dropped = None;
            }
            return true;
        }
        let at = (Vec2::from(at) / scale).to_point();
        match (contact, self.press) {
            (Contact::Down, Some((spot, time)))
                if self.changed_something && now < time + TOO_SOON && spot.distance(at) <= SAME_SPOT =>
            {
                self.dropped = Some(finger);
                return true;
            }
            (Contact::Down, _) => {
                self.press = Some((at, now));
                self.changed_something = false;
            }
            (Contact::Move | Contact::Up, Some((spot, _))) => self.press = Some((spot, now)),
            (Contact::Move | Contact::Up, None) => {}
        }
        self.is_held = contact != Contact::Up;
        false
    }

    /// Where the finger came down, until it lifts.
    pub fn held_at(&self) -> Option<Point> {
        self.press.filter(|_| self.is_held).map(|(spot, _)| spot)
    }

    /// Keypads and buttons that nudge stay as they are, so they repeat freely.
    pub fn note_intent(&mut self, intent: &Intent) {
        self.changed_something = match intent {
            Intent::Type(key) => *key == Keystroke::Enter,
            Intent::Canvas(phase, _) => self.changed_something || *phase == PointerPhase::Release,
            Intent::Zoom(_)
            | Intent::Magnifier(MagnifierIntent::Move(_))
            | Intent::Turn(_)
            | Intent::Change(SettingChange::Volume { .. })
            | Intent::Instructor(InstructorIntent::TurnClock(_)) => false,
            _ => true,
        };
    }

    pub fn note_event(&mut self, event: &Event) {
        if let Event::Play(
            Action::Measure(MeasureAction::Nudge(_))
            | Action::Trainer(TrainerAction::Undo)
            | Action::Lab(LabAction::Undo | LabAction::NextBoxSize)
            | Action::Controls(ControlsAction::Undo)
            | Action::Sandbox(SandboxAction::Undo | SandboxAction::Redo | SandboxAction::Reveal(_)),
        ) = event
        {
            self.changed_something = false;
        }
    }

    /// Even a keypad is gone when its screen is.
    pub fn note_new_screen(&mut self) {
        self.changed_something = true;
    }
}

//! The touches that make the moves of a Field Call.

use anyhow::{Context, Result, bail};
use game::field::{FieldAction, Pane};
use game::live::{CircuitAction, Control};
use game::{Action, Workbench};
use ui::screens::Screen;

use super::{Beat, Player};
use crate::player::{Playable, target};

impl Player {
    pub(super) fn plan_field(&mut self, kiosk: &impl Playable, action: Action) -> Result<()> {
        let job = kiosk.job().and_then(|job| job.run.play().field()).context("no Field Call is in play")?;
        let on_screen = |id: &str| target::locate(kiosk, id).is_ok();
        if on_screen("notice") {
            self.beats.push_back(Beat::Shot("notice"));
            self.queue(1.5, 4.0, Beat::Tap("notice".into()));
            return Ok(());
        }
        let id = match action {
            Action::Circuit(CircuitAction::Connect(from, to)) => {
                self.queue(1.0, 4.0, Beat::Drag(from.to_string(), to.to_string()));
                return Ok(());
            }
            Action::Circuit(CircuitAction::TapWire(index)) => {
                let wire = &job.live().wires()[index];
                ui::workspace::wire_id(&wire.from, &wire.to)
            }
            Action::Circuit(CircuitAction::Probe(terminal)) => terminal.to_string(),
            Action::Circuit(CircuitAction::Dial(function)) => format!("dial.{function}"),
            Action::Circuit(CircuitAction::Flip) => "breaker".into(),
            Action::Circuit(CircuitAction::Operate(device, Control::Reset)) => format!("{device}.reset"),
            Action::Circuit(CircuitAction::Operate(device, Control::Toggle)) => format!("{device}.toggle"),
            Action::Field(FieldAction::Take(tool)) => format!("tool.{}", tool.keyword()),
            Action::Field(FieldAction::Lock) => "lock".into(),
            Action::Field(FieldAction::Plug(device)) => device.to_string(),
            Action::Field(FieldAction::Open(Pane::Kinds)) if kiosk.screen() == Screen::Circuit => {
                "name-fault".into()
            }
            Action::Field(FieldAction::Open(Pane::Places(kind))) => format!("kind.{kind}"),
            Action::Field(FieldAction::Open(_)) => "back".into(),
            Action::Field(FieldAction::Name(place)) => {
                Some(format!("place.{}", place + 1)).filter(|id| on_screen(id)).unwrap_or("next".into())
            }
            Action::Field(FieldAction::Finish) => {
                self.beats.push_back(Beat::Shot("finished-job"));
                "finish".into()
            }
            other => bail!("the demo cannot make the move {other:?}"),
        };
        self.queue(0.8, 2.5, Beat::Tap(id));
        Ok(())
    }
}

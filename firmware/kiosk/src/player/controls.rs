//! Turns Controls Lab's moves into touches.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use content::DeviceName;
use game::Action;
use game::controls::{Controls, ControlsAction, ControlsPane};
use game::live::CircuitAction;
use ui::screens::Screen;

use super::{Beat, Playable, Player};
use crate::model::controls_canvas::{body_id, device_id};

/// Long enough for a motor to come up to speed.
const WATCHING: Duration = Duration::from_millis(1500);

impl Player {
    pub(super) fn plan_controls(&mut self, kiosk: &impl Playable, action: Action) -> Result<()> {
        let controls =
            kiosk.job().and_then(|job| job.run.play().controls()).context("no controls job is in play")?;
        let is_in_sight = |id: &str| kiosk.items().iter().any(|item| item.id == id);
        if let Action::Circuit(CircuitAction::Probe(screw)) = &action
            && is_in_sight(&format!("ladder.{screw}"))
            && !is_in_sight(&screw.to_string())
        {
            self.queue(0.5, 1.5, Beat::Tap(format!("ladder.{screw}")));
            return Ok(());
        }
        if let Some((_, device)) = needed(controls, &action).into_iter().find(|(id, _)| !is_in_sight(id)) {
            self.queue(0.5, 1.5, Beat::Tap(body_id(device)));
            return Ok(());
        }
        match &action {
            Action::Controls(ControlsAction::Finish) => {
                self.beats.extend([Beat::Wait(WATCHING), Beat::Shot("running")])
            }
            Action::Controls(ControlsAction::CallInspector | ControlsAction::Show(_))
                if kiosk.screen() == Screen::Lab =>
            {
                self.beats.push_back(Beat::Shot(kiosk.screen_name()))
            }
            _ => {}
        }
        match action {
            Action::Circuit(CircuitAction::Connect(from, to)) => {
                self.queue(0.8, 4.0, Beat::Drag(from.to_string(), to.to_string()))
            }
            other => self.queue(0.5, 1.5, Beat::Tap(id_for(controls, &other)?)),
        }
        Ok(())
    }
}

/// What a move touches on the equipment, each with the device to bring up if it is out of sight.
fn needed<'a>(controls: &Controls, action: &'a Action) -> Vec<(String, &'a DeviceName)> {
    match action {
        Action::Circuit(CircuitAction::Connect(from, to)) => {
            [from, to].map(|it| (it.to_string(), &it.device)).into()
        }
        Action::Circuit(CircuitAction::Probe(screw)) => vec![(screw.to_string(), &screw.device)],
        Action::Circuit(CircuitAction::Operate(device, _))
        | Action::Controls(ControlsAction::Repair(device)) => {
            vec![(device_id(controls, device), device)]
        }
        _ => Vec::new(),
    }
}

fn id_for(controls: &Controls, action: &Action) -> Result<String> {
    Ok(match action {
        Action::Circuit(CircuitAction::Probe(screw)) => screw.to_string(),
        Action::Circuit(CircuitAction::Operate(device, _))
        | Action::Controls(ControlsAction::Press(device) | ControlsAction::Repair(device)) => {
            device_id(controls, device)
        }
        Action::Circuit(CircuitAction::Flip) => "breaker".into(),
        Action::Circuit(CircuitAction::Dial(function)) => format!("dial.{function}"),
        Action::Controls(ControlsAction::Show(ControlsPane::Kinds))
            if controls.pane() == ControlsPane::Work =>
        {
            "name-fault".into()
        }
        Action::Controls(ControlsAction::Show(ControlsPane::Kinds | ControlsPane::Work)) => "back".into(),
        Action::Controls(ControlsAction::Show(ControlsPane::Places(kind))) => {
            format!("kind.{}", kind.keyword())
        }
        Action::Controls(ControlsAction::Name(place)) => format!("place.{}", place + 1),
        Action::Controls(ControlsAction::Fill(None)) => "view.ladder".into(),
        Action::Controls(ControlsAction::Take(tool)) => format!("tool.{}", tool.keyword()),
        Action::Controls(ControlsAction::Latch) => "hold".into(),
        Action::Controls(ControlsAction::Lock) => "lock".into(),
        Action::Controls(ControlsAction::CallInspector) => "inspector".into(),
        Action::Controls(ControlsAction::Finish) => "finish".into(),
        other => bail!("the demo cannot make the move {other:?}"),
    })
}

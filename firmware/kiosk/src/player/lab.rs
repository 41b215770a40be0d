//! Turns Wiring Lab's moves into touches.

use anyhow::{Context, Result, bail};
use game::Action;
use game::lab::{LabAction, LabPane};
use game::live::CircuitAction;
use ui::wall::Target;

use super::{Beat, Playable, Player};
use crate::model::lab_canvas::{id, site_target, targets_for};

impl Player {
    pub(super) fn plan_lab(&mut self, kiosk: &impl Playable, action: Action) -> Result<()> {
        let job = kiosk.job().context("no job is in play")?;
        let (lab, view) = job.run.play().lab().zip(job.stagecraft.lab.as_ref()).context("no wall is up")?;
        // The end that was last capped is still selected, and the next tap would join it to something.
        let starts_with_a_tap = match action {
            Action::Lab(LabAction::Cap(_) | LabAction::TakeOff(_)) => true,
            Action::Lab(LabAction::Join(..)) => self.taps_only,
            _ => false,
        };
        if let (Some(selected), true) = (&view.selected, starts_with_a_tap) {
            self.queue(0.4, 1.0, Beat::Tap(id(selected)));
        }
        if matches!(
            action,
            Action::Lab(
                LabAction::CloseBox | LabAction::CallInspector | LabAction::Finish | LabAction::Take(_)
            )
        ) {
            self.beats.push_back(Beat::Shot(kiosk.screen_name()));
        }
        match &targets_for(lab, &action)[..] {
            [Target::Box(from), to] if self.taps_only => {
                self.queue(0.8, 4.0, Beat::Drag(id(&Target::NewCable(from.clone())), id(to)))
            }
            [from, to] => self.queue(0.8, 4.0, Beat::Drag(id(from), id(to))),
            [one] => {
                self.queue(0.5, 2.0, Beat::Tap(id(one)));
                if matches!(action, Action::Lab(LabAction::TakeOff(_))) {
                    self.queue(0.5, 1.0, Beat::Tap("take-off".into()));
                }
            }
            _ => self.queue(0.5, 1.5, Beat::Tap(button_for(&action)?)),
        }
        Ok(())
    }
}

fn button_for(action: &Action) -> Result<String> {
    Ok(match action {
        Action::Lab(LabAction::CloseBox) => "wall".into(),
        Action::Lab(LabAction::Show(LabPane::Work)) => "close".into(),
        Action::Lab(LabAction::Show(LabPane::Kinds)) => "name-fault".into(),
        Action::Lab(LabAction::Show(LabPane::Places(kind))) => format!("kind.{kind}"),
        Action::Lab(LabAction::Name(_, site)) => format!("at.{}", id(&site_target(site))),
        Action::Lab(LabAction::Replace) => "replace".into(),
        Action::Lab(LabAction::Take(tool)) => format!("tool.{}", tool.keyword()),
        Action::Lab(LabAction::ChooseSpool(spool)) => format!("spool.{spool}"),
        Action::Lab(LabAction::NextBoxSize) => "box-size".into(),
        Action::Lab(LabAction::Lock) => "lock".into(),
        Action::Lab(LabAction::CallInspector) => "inspector".into(),
        Action::Lab(LabAction::Finish) => "finish".into(),
        Action::Circuit(CircuitAction::Flip) => "breaker".into(),
        Action::Circuit(CircuitAction::Dial(function)) => format!("dial.{function}"),
        other => bail!("the demo cannot make the move {other:?}"),
    })
}

//! Joins the faceplate to the job in play: its controls in, and its lamp and display out.

use std::time::Duration;

use board::faceplate::{self, Part, Post};
use game::controls::ControlsAction;
use game::live::{CircuitAction, Lead};
use game::trainer::{DiagnoseStep, TrainerAction};
use game::{Action, Event, Stage, Workbench};

use super::session::Session;
use crate::hardware::Hardware;
use crate::model::job::BlueprintPane;
use crate::model::lobby::Lobby;
use crate::model::parts::Parts;
use crate::screens;

#[derive(Default)]
pub struct FaceplateLink {
    /// Whether the meter could be used after the last step.
    was_probing: bool,
}

impl FaceplateLink {
    /// Brings the job and the faceplate into agreement at the end of a step.
    pub fn sync(&mut self, session: &mut Session, lobby: Lobby, parts: &Parts, now: Duration) {
        let hardware = &parts.hardware;
        // A post never changes its meaning under a lead.
        if let (Some(job), [None, None]) = (session.job_mut(), hardware.leads) {
            job.posted.clone_from(&job.selected);
        }
        if let (Some(function), true) = (hardware.dial, hardware.works(Part::Dial)) {
            session.update(CircuitAction::Dial(function).into(), parts, now);
        }
        let is_probing = trainer_being_probed(session).is_some();
        if is_probing && !self.was_probing {
            // The leads may have been put on their posts while the meter was put away.
            for (lead, post) in [faceplate::Lead::Red, faceplate::Lead::Black].into_iter().zip(hardware.leads)
            {
                if post.is_some() {
                    place_lead(lead, post, session, parts, now);
                }
            }
        }
        self.was_probing = is_probing;
        if session.job().is_none() && lobby == Lobby::BoardCheck {
            hardware.exercise();
        } else {
            drive_outputs(session, hardware, now);
        }
    }
}

pub fn hear(event: &faceplate::Event, session: &mut Session, parts: &mut Parts, now: Duration) {
    let handle_was_known = parts.hardware.handle_on.is_some();
    let buttons_before = parts.hardware.buttons;
    parts.hardware.note(event, now);
    let on = parts.hardware.handle_is_on();
    match *event {
        faceplate::Event::Handle { .. } if handle_was_known && !parts.hardware.handle_ignored => {
            // The student must see what the breaker does.
            if let Some(job) = session.job_mut() {
                job.blueprint = BlueprintPane::Closed;
            }
            session.update(Event::Handle { on }, parts, now);
        }
        faceplate::Event::Lead(lead, post) => place_lead(lead, post, session, parts, now),
        faceplate::Event::Dial(_) => {
            if let Some(function) = parts.hardware.dial {
                session.update(CircuitAction::Dial(function).into(), parts, now);
            }
        }
        faceplate::Event::Buttons { .. } => work_buttons(buttons_before, session, parts, now),
        faceplate::Event::Failed(part, ref cause) => eprintln!("tradebench: {part}: {cause}"),
        faceplate::Event::Handle { .. } | faceplate::Event::Working(_) => {}
    }
    session.update(Event::HandleFound { on }, parts, now);
}

/// STOP goes first, so that it wins if both come at once.
fn work_buttons(before: [bool; 2], session: &mut Session, parts: &Parts, now: Duration) {
    for is_stop in [true, false] {
        let (was_held, is_held) =
            (before[usize::from(is_stop)], parts.hardware.buttons[usize::from(is_stop)]);
        let controls = session
            .job()
            .map(|job| job.run.play())
            .and_then(|it| it.controls().or_else(|| it.sandbox()?.equipment()));
        if was_held != is_held
            && let Some(button) = controls.and_then(|it| it.scheme().button(is_stop))
        {
            let work = if is_held { ControlsAction::Press } else { ControlsAction::Release };
            let event = Event::Play(work(button.clone()).into());
            session.update(event, parts, now);
        }
    }
}

/// What a touch may do. While the handle works, the screen only mirrors it.
pub fn unless_physical(event: Event, hardware: &Hardware) -> Option<Event> {
    match event {
        _ if !hardware.handle_rules() => Some(event),
        Event::Play(Action::Circuit(CircuitAction::Flip)) => None,
        Event::Play(Action::Trainer(TrainerAction::GoTo(DiagnoseStep::Test))) => {
            Some(TrainerAction::GoTo(DiagnoseStep::Fix).into())
        }
        _ => Some(event),
    }
}

fn trainer_in_play(session: &Session) -> Option<&dyn Workbench> {
    session.job().filter(|job| job.run.stage() == Stage::PhaseActive)?.run.play().workbench()
}

fn trainer_being_probed(session: &Session) -> Option<&dyn Workbench> {
    let trainer = trainer_in_play(session)?;
    (trainer.can_probe() && session.job()?.run.clock_is_running()).then_some(trainer)
}

fn place_lead(
    lead: faceplate::Lead,
    post: Option<Post>,
    session: &mut Session,
    parts: &Parts,
    now: Duration,
) {
    let terminal =
        post.and_then(|post| session.posts(parts).into_iter().nth(usize::from(post.0).checked_sub(1)?));
    let lead = if lead == faceplate::Lead::Red { Lead::Red } else { Lead::Black };
    session.update(CircuitAction::PlaceLead(lead, terminal).into(), parts, now);
}

fn drive_outputs(session: &Session, hardware: &Hardware, now: Duration) {
    let probing = trainer_being_probed(session);
    hardware.faceplate.scan_probes(probing.is_some());
    hardware.show_meter(probing.map(|trainer| screens::meter_face(trainer, now)).as_ref());
    if hardware.works(Part::Lamp) {
        // The lamp has no way to show a solver's failure. The screen reports it.
        let devices = trainer_in_play(session).and_then(|it| it.live().devices(now).ok()).unwrap_or_default();
        hardware.faceplate.set_lamp(devices.iter().flat_map(|it| &it.supplies).any(|&share| share > 0.5));
    }
}

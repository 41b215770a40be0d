//! Joins the faceplate to the job in play: its controls in, and its lamp and display out.

use board::faceplate::{self, Part, Post};
use content::TerminalName;
use game::trainer::{DiagnoseStep, Lead, TrainerAction, Workbench};
use game::{Action, Event, Stage};

use super::Kiosk;
use crate::model::intent::Lobby;
use crate::model::job::BlueprintPanel;
use crate::screens;

impl Kiosk {
    /// The terminals on the posts, from 1.
    pub fn posts(&self) -> Vec<TerminalName> {
        self.job.as_ref().map(|job| job.posts(self.parts.hardware.posts())).unwrap_or_default()
    }

    fn trainer_in_play(&self) -> Option<&dyn Workbench> {
        self.run().filter(|run| run.stage() == Stage::PhaseActive)?.play().workbench()
    }

    fn trainer_being_probed(&self) -> Option<&dyn Workbench> {
        self.trainer_in_play()
            .filter(|trainer| trainer.can_probe() && self.run().is_some_and(game::Run::clock_is_running))
    }

    pub(super) fn hear(&mut self, event: &faceplate::Event) {
        let hardware = &mut self.parts.hardware;
        let handle_was_known = hardware.handle_on.is_some();
        hardware.note(event, self.now);
        let (on, dial) = (hardware.handle_is_on(), hardware.dial);
        match *event {
            faceplate::Event::Handle { .. } if handle_was_known && !hardware.handle_ignored => {
                // The student must see what the breaker does.
                self.job.iter_mut().for_each(|job| job.blueprint = BlueprintPanel::Closed);
                self.update(Event::Handle { on });
            }
            faceplate::Event::Lead(lead, post) => self.place_lead(lead, post),
            faceplate::Event::Dial(_) => {
                dial.into_iter().for_each(|it| self.update(TrainerAction::Dial(it).into()))
            }
            faceplate::Event::Failed(part, ref cause) => eprintln!("tradebench: {part}: {cause}"),
            faceplate::Event::Handle { .. } | faceplate::Event::Working(_) => {}
        }
        self.update(Event::HandleFound { on });
    }

    fn place_lead(&mut self, lead: faceplate::Lead, post: Option<Post>) {
        let terminal =
            post.and_then(|post| self.posts().into_iter().nth(usize::from(post.0).checked_sub(1)?));
        let lead = if lead == faceplate::Lead::Red { Lead::Red } else { Lead::Black };
        self.update(TrainerAction::PlaceLead(lead, terminal).into());
    }

    /// While the handle works, the screen only mirrors it.
    pub(super) fn unless_physical(&self, event: Event) -> Option<Event> {
        match event {
            _ if !self.parts.hardware.handle_rules() => Some(event),
            Event::Play(Action::Trainer(TrainerAction::Flip)) => None,
            Event::Play(Action::Trainer(TrainerAction::GoTo(DiagnoseStep::Test))) => {
                Some(TrainerAction::GoTo(DiagnoseStep::Fix).into())
            }
            _ => Some(event),
        }
    }

    pub(super) fn keep_faceplate_in_step(&mut self) {
        let hardware = &self.parts.hardware;
        if let Some(job) = self.job.as_mut().filter(|_| hardware.leads == [None; 2]) {
            // A post never changes its meaning under a lead.
            job.posted.clone_from(&job.selected);
        }
        if let Some(function) = hardware.dial.filter(|_| hardware.works(Part::Dial)) {
            self.update(TrainerAction::Dial(function).into());
        }
        let is_probing = self.trainer_being_probed().is_some();
        if !std::mem::replace(&mut self.was_probing, is_probing) && is_probing {
            // The leads may have been put on their posts while the meter was put away.
            let leads =
                [faceplate::Lead::Red, faceplate::Lead::Black].into_iter().zip(self.parts.hardware.leads);
            leads.filter(|(_, post)| post.is_some()).for_each(|(lead, post)| self.place_lead(lead, post));
        }
        let (hardware, trainer) = (&self.parts.hardware, self.trainer_in_play());
        if self.job.is_none() && self.lobby == Lobby::BoardCheck {
            return hardware.exercise();
        }
        let probing = self.trainer_being_probed();
        hardware.faceplate.scan_probes(probing.is_some());
        hardware.show_meter(probing.map(|trainer| screens::meter_face(trainer, self.now)).as_ref());
        if hardware.works(Part::Lamp) {
            let devices = trainer.map(|trainer| trainer.devices(self.now)).unwrap_or_default();
            hardware.faceplate.set_lamp(devices.iter().any(|device| device.supply.max(device.light) > 0.5));
        }
    }
}

//! Carries out what a student asked for on the screen.

use game::Event;

use super::{Kiosk, STUDENT};
use crate::intent::{Intent, Lobby, SettingChange};
use crate::job::BlueprintPanel;
use crate::library;
use crate::presenters::Campaign;

const VOLUME_STEP: i32 = 10;

impl Kiosk {
    pub(super) fn act(&mut self, intent: Intent) {
        match intent {
            Intent::Game(event) => {
                self.unless_physical(event).into_iter().for_each(|event| self.update(event))
            }
            Intent::Open(lobby) => self.lobby = lobby,
            Intent::Start(id) => self.start_by_id(&id),
            Intent::NextJob => {
                let progress = self.parts.saves.progress(STUDENT);
                let campaign = Campaign::new(&self.parts.pack, &progress, self.parts.demonstrating);
                if let Some(id) =
                    self.run().and_then(|run| campaign.after(run.level())).map(|next| next.id.to_string())
                {
                    self.start_by_id(&id);
                }
            }
            Intent::Turn(by) => self.page = self.page.saturating_add_signed(by as isize),
            Intent::CloseGuide if self.job.is_some() => self.update(Event::CloseWalkthrough),
            Intent::CloseGuide => self.lobby = Lobby::Menu,
            Intent::ToggleBlueprint if !self.run().is_some_and(game::Run::clock_is_running) => {}
            Intent::ToggleBlueprint => self.switch_panel(BlueprintPanel::Closed, BlueprintPanel::Drawing),
            Intent::ToggleLog => self.switch_panel(BlueprintPanel::Drawing, BlueprintPanel::Log),
            Intent::Canvas(phase, at) => {
                let act = self.canvas_mut().and_then(|canvas| canvas.pointer(phase, at));
                if let Some(event) = self.job.as_mut().zip(act).and_then(|(job, act)| job.event_for(act)) {
                    self.update(event);
                }
            }
            Intent::Zoom(steps) => self.canvas_mut().into_iter().for_each(|canvas| canvas.zoom(steps)),
            Intent::Change(change) => self.change(change),
            Intent::PulseCoil => self.parts.hardware.faceplate.kick_coil(),
            Intent::ToggleHandle => self.parts.hardware.handle_ignored ^= true,
        }
    }

    /// From `usual` to `other`, and from anywhere else back to `usual`.
    fn switch_panel(&mut self, usual: BlueprintPanel, other: BlueprintPanel) {
        self.job
            .iter_mut()
            .for_each(|job| job.blueprint = if job.blueprint == usual { other } else { usual });
    }

    fn change(&mut self, change: SettingChange) {
        let mut settings = self.parts.saves.settings();
        match change {
            SettingChange::Volume { steps } => {
                settings.volume = (i32::from(settings.volume) + steps * VOLUME_STEP).clamp(0, 100) as u8
            }
            SettingChange::Mute => settings.muted ^= true,
            SettingChange::Music => settings.music ^= true,
            SettingChange::ReducedMotion => settings.reduced_motion ^= true,
        }
        self.parts.saves.set_settings(settings);
        self.set_levels();
    }

    pub(super) fn set_levels(&self) {
        let settings = self.parts.saves.settings();
        self.parts.speaker.set_levels(settings.volume, settings.muted, settings.music);
    }

    fn start_by_id(&mut self, id: &str) {
        let drill = library::drills(&self.parts.pack).into_iter().find(|drill| drill.id == id);
        let variant = drill.map(|mut drill| {
            drill.variants.swap_remove((self.parts.seed % drill.variants.len() as u64) as usize)
        });
        let level = variant.map_or_else(|| library::find(&self.parts.pack, &id.into()).cloned(), Ok);
        if let Err(error) = level.and_then(|level| self.start(level, None)) {
            (self.parts.notice, self.lobby, self.job) = (format!("{error:#}"), Lobby::Menu, None);
        }
    }
}

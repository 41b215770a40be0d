//! Carries out what a student asked for on the screen.

use game::{Event, Stage};
use ui::Point;
use ui::screens::{PointerPhase, Screen};

use super::Kiosk;
use super::idle::Presence;
use crate::model::campaign::Campaign;
use crate::model::drills;
use crate::model::intent::{Intent, Lobby, SettingChange};
use crate::model::job::{BlueprintPanel, Job, Overlay};
use crate::model::library;

const VOLUME_STEP: i32 = 10;

impl Kiosk {
    pub(super) fn act(&mut self, intent: Intent) {
        self.flash = None;
        match intent {
            Intent::Game(event) if self.is_puppet => self.update(event),
            Intent::Game(event) => {
                self.unless_physical(event).into_iter().for_each(|event| self.update(event))
            }
            Intent::Open(lobby) => (self.lobby, self.entry) = (lobby, None),
            Intent::Back => self.go_back(),
            Intent::SignIn(student) => self.sign_in(student),
            Intent::SignOut | Intent::Stay => {
                self.presence = Presence::Here { last_seen: self.now };
                if intent == Intent::SignOut {
                    self.sign_out();
                }
            }
            Intent::Ask(question) => self.ask(question),
            Intent::Type(key) => self.strike(key),
            Intent::Desk(intent) => self.act_at_desk(intent),
            Intent::Pressed(offer) => self.offers.get(offer).cloned().into_iter().for_each(|it| self.act(it)),
            Intent::ChooseGame(game) => self.game = game,
            Intent::ChooseTab(chosen) => {
                if let Lobby::Levels { tab } | Lobby::Practice { tab } = &mut self.lobby {
                    *tab = Some(chosen);
                }
            }
            Intent::Show(overlay) => self.show_overlay(overlay),
            Intent::ResumeInPacket => {
                self.update(Event::Resume);
                self.show_overlay(Overlay::Packet);
            }
            Intent::Start(id) => self.start_by_id(&id),
            Intent::TakeCall(tier) => self.take_call(tier),
            Intent::NextJob => {
                let progress = self.parts.saves.progress(self.student);
                let campaign = Campaign::new(&self.parts.pack, self.game, &progress, self.student_settings());
                if let Some(id) =
                    self.run().and_then(|run| campaign.after(run.level())).map(|next| next.id.to_string())
                {
                    self.start_by_id(&id);
                }
            }
            Intent::Turn(by) => self.page = self.page.saturating_add_signed(by as isize),
            Intent::CloseGuide if self.job.is_some() => {
                self.show_overlay(Overlay::None);
                self.update(Event::CloseWalkthrough);
            }
            Intent::CloseGuide => self.lobby = Lobby::Menu,
            Intent::ToggleBlueprint if !self.run().is_some_and(game::Run::clock_is_running) => {}
            Intent::ToggleBlueprint => self.switch_panel(BlueprintPanel::Closed, BlueprintPanel::Drawing),
            Intent::ToggleLog => self.switch_panel(BlueprintPanel::Drawing, BlueprintPanel::Log),
            Intent::Canvas(phase, at) => {
                self.touch_canvas(phase, at).into_iter().for_each(|it| self.update(it))
            }
            Intent::Zoom(steps) => self.canvas_mut().into_iter().for_each(|canvas| canvas.zoom(steps)),
            Intent::Change(change) => self.change(change),
            Intent::Update(intent) => self.act_on_update(intent),
            Intent::PulseCoil => self.parts.hardware.faceplate.kick_coil(),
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
            SettingChange::ScreenBreaker => settings.screen_breaker ^= true,
            SettingChange::Music => settings.music ^= true,
            SettingChange::ReducedMotion => settings.reduced_motion ^= true,
        }
        self.parts.saves.set_settings(settings);
        self.parts.hardware.handle_ignored = settings.screen_breaker;
        self.set_levels();
    }

    pub(super) fn set_levels(&self) {
        let settings = self.parts.saves.settings();
        self.parts.speaker.set_levels(
            settings.volume,
            settings.muted || self.is_attracting(),
            settings.music,
        );
    }

    /// What the touch asks of the rules, if anything.
    pub(super) fn touch_canvas(&mut self, phase: PointerPhase, at: Point) -> Option<Event> {
        let (screen, job) = (self.screen(), self.job.as_mut()?);
        match screen {
            Screen::Walk => {
                job.stagecraft.site.as_mut()?.pointer(phase, at);
                None
            }
            Screen::Playfield => {
                job.stagecraft.playfield.as_mut()?.pointer(&job.run.play().game, phase, at).map(Event::Play)
            }
            Screen::Circuit => {
                let act = job.workspace.as_mut()?.canvas.pointer(phase, at)?;
                job.event_for(act)
            }
            _ => None,
        }
    }

    fn show_overlay(&mut self, overlay: Overlay) {
        let may_open = |job: &&mut Job| match overlay {
            Overlay::None => true,
            Overlay::HowToPlay => job.run.stage() == Stage::LevelIntro,
            Overlay::Packet | Overlay::Preview | Overlay::Blueprint => job.run.clock_is_running(),
        };
        self.job.iter_mut().filter(may_open).for_each(|job| job.overlay = overlay);
    }

    pub(super) fn start_by_id(&mut self, id: &str) {
        let drill = drills::all(&self.parts.pack).into_iter().find(|drill| drill.id == id);
        let variant = drill.map(|drill| drill.level(self.parts.seed));
        let level = variant.map_or_else(|| library::find(&self.parts.pack, &id.into()), Ok);
        if let Err(error) = level.and_then(|level| self.start(level, None)) {
            (self.parts.notice, self.lobby, self.job) = (format!("{error:#}"), Lobby::Menu, None);
        }
    }
}

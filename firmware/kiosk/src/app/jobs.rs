//! Starts jobs, feeds them events, and carries out what their rules ask for.

use anyhow::{Context, Result};
use board::speaker::Cue;
use content::Level;
use game::field::Code;
use game::{Allowance, Effect, Event, Route, Run, Setup, Stage};
use records::{ExamTry, Timing};

use super::Kiosk;
use crate::model::attempt;
use crate::model::intent::Lobby;
use crate::model::job::{BlueprintPanel, Job, Overlay, Purpose};

impl Kiosk {
    pub fn start(&mut self, level: Level, start_in: Option<usize>) -> Result<()> {
        let purpose = match start_in {
            _ if !level.is_listed() => Purpose::Practice,
            Some(_) => Purpose::Preview,
            None => Purpose::Campaign,
        };
        self.start_for(level, start_in, purpose, None)
    }

    pub(super) fn start_for(
        &mut self,
        level: Level,
        start_in: Option<usize>,
        purpose: Purpose,
        sitting: Option<ExamTry>,
    ) -> Result<()> {
        let level = if level.race.is_some() { self.draw_stations(&level)? } else { level };
        let progress = self.parts.saves.progress(self.student);
        let unseen = level
            .challenge()
            .is_some_and(|challenge| !progress.has_seen(attempt::walkthrough_for(challenge.mode)));
        let is_field_call = Route::of(&level) == Route::Field;
        let unseen = unseen
            || (is_field_call
                && !progress.levels().any(|(id, _)| matches!(Code::of_level(&id.into()), Some(Ok(_)))));
        let seed = self.parts.seed;
        let setup = Setup {
            seed,
            handle_on: self.parts.hardware.handle_is_on() && !self.is_attracting(),
            offer_walkthrough: unseen && purpose == Purpose::Campaign,
            start_in,
            allowance: match self.student_settings().timing {
                Timing::Standard => Allowance::Standard,
                Timing::ExtraPercent(percent) => Allowance::Extra { percent },
                Timing::Untimed => Allowance::Untimed,
            },
            exam: sitting.is_some(),
        };
        let id = level.id.clone();
        let run = Run::new(level, setup, self.now).with_context(|| format!("level {id}"))?;
        if run.is_ringing() {
            self.parts.speaker.play(Cue::PhoneRing);
        }
        self.parts.seed = seed.wrapping_add(1);
        self.game = run.level().game;
        self.lobby = match (purpose, self.lobby) {
            _ if is_field_call => Lobby::FieldCalls,
            (Purpose::Practice, Lobby::Practice { tab }) => Lobby::Practice { tab },
            (Purpose::Practice, _) => Lobby::Practice { tab: None },
            _ => Lobby::Levels { tab: None },
        };
        self.display.set_drawings(&run.level().drawings);
        self.is_shared = self.has_class();
        self.job = Some(Job { sitting, ..Job::new(run, purpose) });
        self.present();
        Ok(())
    }

    /// Passes over what the student has just been dealt, finished or not, and what they last finished.
    fn draw_stations(&mut self, run: &Level) -> Result<Level> {
        if self.dealt.is_empty() {
            let lab = self.parts.saves.lab();
            let last = lab.last_attempt(self.student, run.id.as_str()).and_then(|last| lab.attempt(last));
            self.dealt = last.map(|attempt| attempt::items_of(&attempt.body)).unwrap_or_default();
        }
        let level = game::race::draw(&self.parts.pack, run, self.parts.seed, &self.dealt)?;
        self.dealt = level.phases.iter().filter_map(|phase| phase.drawn_from.clone()).collect();
        Ok(level)
    }

    pub(super) fn update(&mut self, event: Event) {
        let Some(job) = &mut self.job else { return };
        let starts_over = matches!(event, Event::Replay | Event::Restart);
        if starts_over && job.sitting.is_some() {
            return;
        }
        if starts_over && (job.run.route(), job.purpose) == (Route::Race, Purpose::Campaign) {
            let id = job.run.level().id.to_string();
            return self.start_by_id(&id);
        }
        let (saves, student) =
            (Some(&self.parts.saves).filter(|_| job.purpose == Purpose::Campaign), self.student);
        let mut has_saved = false;
        for effect in job.run.update(self.now, event) {
            match effect {
                Effect::Play(cue) => {
                    self.parts.speaker.play(sound_for(cue));
                    if cue == game::Cue::Trip && self.parts.hardware.handle_is_on() {
                        self.parts.hardware.faceplate.kick_coil();
                    }
                }
                Effect::WalkthroughSeen(mode) => {
                    saves.into_iter().for_each(|it| it.mark_seen(student, attempt::walkthrough_for(mode)))
                }
                Effect::Save => {
                    let body = attempt::record(&job.run);
                    job.ticket = saves.map(|saves| match &job.sitting {
                        Some(sitting) => saves.save_exam_attempt(sitting, body),
                        None => saves.save_attempt(student, body),
                    });
                    has_saved = job.ticket.is_some();
                    self.parts.sync.iter().for_each(|sync| sync.nudge());
                }
            }
        }
        // No drawing is ever read with the clock stopped.
        if !job.run.clock_is_running() {
            job.blueprint = BlueprintPanel::Closed;
            job.overlay = if job.run.stage() == Stage::LevelIntro { job.overlay } else { Overlay::None };
        }
        if has_saved {
            self.keep_levels_open();
        }
        // Practice has no report.
        self.job.take_if(|job| {
            matches!((job.run.stage(), job.purpose), (Stage::Menu, _) | (Stage::Results, Purpose::Practice))
        });
    }

    pub(super) fn walk_on(&mut self) {
        let Some(job) = &mut self.job else { return };
        let Some(site) = &mut job.stagecraft.site else { return };
        if job.run.stage() != Stage::Walking {
            return site.halt();
        }
        site.advance(self.now);
        if site.has_arrived() {
            self.update(Event::Arrive);
        }
    }
}

fn sound_for(cue: game::Cue) -> Cue {
    match cue {
        game::Cue::PhoneRing => Cue::PhoneRing,
        game::Cue::CountdownTick => Cue::CountdownTick,
        game::Cue::CountdownGo => Cue::CountdownGo,
        game::Cue::Right => Cue::Right,
        game::Cue::Wrong => Cue::Wrong,
        game::Cue::WireClick => Cue::WireClick,
        game::Cue::WirePull => Cue::WirePull,
        game::Cue::BreakerSnap => Cue::BreakerSnap,
        game::Cue::Trip => Cue::Trip,
        game::Cue::PowerOn => Cue::PowerOn,
        game::Cue::ContinuityBeep => Cue::ContinuityBeep,
        game::Cue::TimeUp => Cue::TimeUp,
        game::Cue::JobDone => Cue::JobDone,
    }
}

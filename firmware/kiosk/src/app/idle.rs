//! A kiosk left alone warns, signs out, and then plays a few jobs by itself.

use std::time::Duration;

use content::Game;
use game::Event;
use records::Student;

use super::{Desk, Kiosk};
use crate::model::job::Purpose;
use crate::player::{Pace, Player};

const IN_LOBBY: Duration = Duration::from_secs(120);
const IN_JOB: Duration = Duration::from_secs(600);
pub const WARNING: Duration = Duration::from_secs(20);
/// How long a demonstration's report stays up.
const LAST_LOOK: Duration = Duration::from_secs(5);

pub(super) enum Presence {
    Here {
        last_seen: Duration,
    },
    Warned {
        until: Duration,
    },
    /// One job from each game, and then it rests, so that a kiosk left on overnight is still.
    Attracting {
        game: usize,
        player: Option<Box<Player>>,
        due: Duration,
    },
    Resting,
}

impl Kiosk {
    pub fn is_attracting(&self) -> bool {
        matches!(self.presence, Presence::Attracting { .. })
    }

    pub(super) fn warning_left(&self) -> Option<Duration> {
        let Presence::Warned { until } = self.presence else { return None };
        Some(until.saturating_sub(self.now))
    }

    /// Somebody did something. Says whether it was only to stop a demonstration.
    pub(super) fn notice_someone(&mut self) -> bool {
        let was_attracting = self.is_attracting();
        if self.warning_left().is_none() {
            self.presence = Presence::Here { last_seen: self.now };
        }
        if was_attracting {
            self.stop_attracting();
        }
        was_attracting
    }

    fn stop_attracting(&mut self) {
        self.gestures = Default::default();
        self.display.pointer(ui::screens::PointerPhase::Cancel, ui::Point::ZERO);
        self.sign_out();
        self.set_levels();
    }

    pub(super) fn idle_deadline(&self) -> Option<Duration> {
        match self.presence {
            _ if self.parts.demonstrating => None,
            Presence::Here { last_seen } => Some(last_seen + self.patience()?),
            Presence::Warned { until: due } | Presence::Attracting { due, .. } => Some(due),
            Presence::Resting => None,
        }
    }

    fn patience(&self) -> Option<Duration> {
        match &self.job {
            // With no class, nobody is waiting for the kiosk and nothing is private.
            Some(_) if !self.is_shared => None,
            Some(job) => Some(if job.is_over() { IN_LOBBY } else { IN_JOB }),
            // Not for ever: a stick that hangs must not leave the instructor's screens open.
            None if self.desk.as_ref().is_some_and(Desk::is_busy) => Some(IN_JOB),
            None => Some(IN_LOBBY),
        }
    }

    pub(super) fn mind_the_time(&mut self) {
        while let Some(due) = self.idle_deadline().filter(|&due| due <= self.now) {
            let has_something_to_lose =
                self.student != Student::Guest || self.job.is_some() || self.desk.is_some();
            match std::mem::replace(&mut self.presence, Presence::Resting) {
                Presence::Here { .. } if has_something_to_lose => {
                    self.update(Event::Pause);
                    self.presence = Presence::Warned { until: due + WARNING };
                }
                Presence::Attracting { game, player: Some(player), .. } => self.play_on(game, player),
                Presence::Attracting { game, .. } => self.attract(game + 1),
                _ => self.attract(0),
            }
        }
    }

    fn attract(&mut self, game: usize) {
        self.stop_attracting();
        // A technician may be coming back to the update on the screen.
        let Some(&chosen) = Game::ALL.get(game).filter(|_| self.update_status().is_none()) else { return };
        let levels = self.parts.pack.campaign(chosen);
        let level =
            levels.into_iter().filter(|level| !level.tutorial).min_by_key(|level| level.tier).cloned();
        let player = level.clone().map(|level| Box::new(Player::new(level, Pace::Brisk, None)));
        self.presence = Presence::Attracting { game, player, due: self.now };
        self.set_levels();
        if level.is_none_or(|level| self.start_for(level, None, Purpose::Preview, None).is_err()) {
            self.presence = Presence::Attracting { game, player: None, due: self.now };
        }
    }

    fn play_on(&mut self, game: usize, mut player: Box<Player>) {
        self.presence = Presence::Attracting { game, player: None, due: Duration::MAX };
        self.is_puppet = true;
        let wait = player.play(self).ok().flatten();
        self.is_puppet = false;
        let due = self.now + wait.unwrap_or(LAST_LOOK);
        self.presence = Presence::Attracting { game, player: wait.map(|_| player), due };
    }
}

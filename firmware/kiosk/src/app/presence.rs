//! Whether anybody is there. A kiosk left alone warns, signs out, and plays one job from each game by
//! itself. Then it rests, so that a kiosk left on overnight is still.

use std::time::Duration;

use board::touch::{Contact, Touch};
use content::Game;

use crate::player::Player;

/// What the attract screen plays, in turn.
pub const DEMONSTRATED: [Game; 3] = [Game::CircuitBreaker, Game::TradesBuildOff, Game::FixItFirst];
const WARNING: Duration = Duration::from_secs(20);
/// How many times as long the kiosk waits, and warns, for a student who has asked for longer.
const LONGER: u32 = 3;
/// How long a demonstration's report stays up.
const LAST_LOOK: Duration = Duration::from_secs(5);

enum State {
    Here {
        last_seen: Duration,
    },
    Warned {
        until: Duration,
    },
    /// `game` is a place in [`DEMONSTRATED`]. With no player, its demonstration is over.
    Attracting {
        game: usize,
        player: Option<Box<Player>>,
        due: Duration,
    },
    /// The demonstration's player is making its touches.
    Playing,
    Resting,
}

/// What the kiosk must do when the deadline has passed.
pub enum Due {
    Warning,
    /// Sign out and begin the demonstration of this game, if there is one.
    Demonstration {
        game: usize,
    },
    /// Let the player make its move, and hand it back to [`Presence::played`].
    Move {
        game: usize,
        player: Box<Player>,
    },
}

pub struct Presence {
    state: State,
    /// Fingers that came down to stop a demonstration, and must do nothing else.
    waking: Vec<u64>,
    pub waits_longer: bool,
}

impl Presence {
    pub fn new() -> Self {
        Self { state: State::Here { last_seen: Duration::ZERO }, waking: Vec::new(), waits_longer: false }
    }

    pub fn is_attracting(&self) -> bool {
        self.invites_a_touch() || self.is_playing()
    }

    /// A demonstration is on, and any touch will stop it.
    pub fn invites_a_touch(&self) -> bool {
        matches!(self.state, State::Attracting { .. })
    }

    /// The touches are the demonstration's own.
    pub fn is_playing(&self) -> bool {
        matches!(self.state, State::Playing)
    }

    fn stretched(&self, wait: Duration) -> Duration {
        if self.waits_longer { wait * LONGER } else { wait }
    }

    pub fn warning_length(&self) -> Duration {
        self.stretched(WARNING)
    }

    pub fn warning_left(&self, now: Duration) -> Option<Duration> {
        let State::Warned { until } = self.state else { return None };
        Some(until.saturating_sub(now))
    }

    /// Somebody did something. That alone does not answer a warning.
    pub fn notice_someone(&mut self, now: Duration) {
        if !matches!(self.state, State::Warned { .. }) {
            self.confirm_someone(now);
        }
    }

    /// Somebody answered the warning, or signed in or out.
    pub fn confirm_someone(&mut self, now: Duration) {
        self.state = State::Here { last_seen: now };
    }

    /// Whether to ignore this touch, because its finger stopped a demonstration, just now or earlier.
    pub fn swallows(&mut self, Touch { finger, contact, .. }: Touch, stopped_it: bool) -> bool {
        if !stopped_it && !self.waking.contains(&finger) {
            return false;
        }
        self.waking.retain(|&other| other != finger);
        if contact != Contact::Up {
            self.waking.push(finger);
        }
        true
    }

    /// `patience` is how long whoever is here may be idle.
    pub fn deadline(&self, patience: Duration) -> Option<Duration> {
        match self.state {
            State::Here { last_seen } => Some(last_seen + self.stretched(patience)),
            State::Warned { until: due } | State::Attracting { due, .. } => Some(due),
            State::Playing | State::Resting => None,
        }
    }

    /// Moves on from a `deadline` that has passed.
    pub fn expire(&mut self, deadline: Duration, has_something_to_lose: bool) -> Due {
        match std::mem::replace(&mut self.state, State::Resting) {
            State::Here { .. } if has_something_to_lose => {
                self.state = State::Warned { until: deadline + self.warning_length() };
                Due::Warning
            }
            State::Attracting { game, player: Some(player), .. } => {
                self.state = State::Playing;
                Due::Move { game, player }
            }
            State::Attracting { game, player: None, .. } => Due::Demonstration { game: game + 1 },
            State::Here { .. } | State::Warned { .. } | State::Playing | State::Resting => {
                Due::Demonstration { game: 0 }
            }
        }
    }

    /// With no player, the next game's turn comes at once.
    pub fn attract(&mut self, game: usize, player: Option<Box<Player>>, now: Duration) {
        self.state = State::Attracting { game, player, due: now };
    }

    /// The player waits this long for its next move. With no `wait` it has finished.
    pub fn played(&mut self, game: usize, player: Box<Player>, wait: Option<Duration>, now: Duration) {
        self.state = match wait {
            Some(wait) => State::Attracting { game, player: Some(player), due: now + wait },
            None => State::Attracting { game, player: None, due: now + LAST_LOOK },
        };
    }
}

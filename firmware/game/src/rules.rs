//! What the engine needs of a mini-game, and what a mini-game may ask for in return.

use std::time::Duration;

use crate::score::Tally;
use crate::{Action, Cap, Cue, Effect, Note};

/// What the engine needs of a mini-game.
pub(crate) trait Rules {
    fn act(&mut self, action: &Action, turn: &mut Turn);

    /// As if the phase ended now, so what is still to do counts as left out.
    fn tally(&self) -> Tally;

    /// Every wrong pick is explained among these.
    fn notes(&self) -> Vec<Note>;

    /// What a student who knows the answer would do now. None while there is only waiting to do.
    fn next_move(&self) -> Option<Action>;

    /// Those that apply so far. It is asked at every step, so it must be cheap.
    fn caps(&self) -> Vec<Cap> {
        Vec::new()
    }

    /// Whether there is work to lose that the tally does not show.
    fn has_begun(&self) -> bool {
        false
    }

    fn stops_clock(&self) -> bool {
        false
    }

    /// When `tick` is next due. It must then move this on.
    fn next_deadline(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _turn: &mut Turn) {}
}

/// A mini-game whose breaker the physical handle works.
pub(crate) trait Handled {
    /// The handle moved while nobody was playing: that is never a test.
    fn find_handle(&mut self, on: bool);

    fn move_handle(&mut self, on: bool, turn: &mut Turn);
}

/// What a mini-game asks for in answer to one event.
#[derive(Default)]
pub(crate) struct Turn {
    pub now: Duration,
    pub effects: Vec<Effect>,
    /// How many times to charge the tier's time penalty.
    pub penalties: u32,
    pub finished: bool,
}

impl Turn {
    pub fn play(&mut self, cue: Cue) {
        self.effects.push(Effect::Play(cue));
    }

    pub fn judged(&mut self, right: bool) {
        self.penalties += u32::from(!right);
        self.play(if right { Cue::Right } else { Cue::Wrong });
    }
}

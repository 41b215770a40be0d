//! Lockout, and proving the equipment dead: the live side of the breaker, every pair on its load side, and
//! the live side again.

use circuit::{Role, Side, Terminal};
use words::finding;

use super::Controls;
use super::nets::Ends;
use crate::electrical::field::Checklist;
use crate::electrical::live::Breaker;
use crate::electrical::lockout::{Locking, Taken};
use crate::rules::Turn;
use crate::{Cue, Voice};

impl Controls {
    pub fn checklist(&self) -> Checklist {
        let pairs = self.pairs_to_prove();
        Checklist {
            off: self.live.breaker() == Breaker::Off,
            locked: self.live.is_locked(),
            live: self.lockout.proof.meter_proved,
            dead: (pairs.iter().filter(|pair| self.lockout.proof.dead.contains(pair)).count(), pairs.len()),
            live_again: self.lockout.proof.is_whole,
        }
    }

    fn on_panel(&self, is_meant: fn(Terminal) -> bool) -> impl Iterator<Item = Terminal> {
        self.scheme.sound().terminals().iter().copied().filter(move |&it| is_meant(it))
    }

    /// Each of the breaker's screws to ground, and then to each other.
    fn pairs_to_prove(&self) -> Vec<Ends> {
        let hots = Vec::from_iter(self.on_panel(|it| it.pin.slot().is_some() && it.pin.is(Role::Hot)));
        let mut pairs = Vec::from_iter(hots.iter().map(|&hot| [hot, self.scheme.ground]));
        for (index, &hot) in hots.iter().enumerate() {
            pairs.extend(hots[index + 1..].iter().map(|&other| [hot, other]));
        }
        pairs
    }

    /// Where the probes go next.
    pub(super) fn next_to_prove(&self) -> Option<Ends> {
        let dead = self.pairs_to_prove().into_iter().find(|pair| !self.lockout.proof.dead.contains(pair));
        let live = self.on_panel(|it| it.pin.side() == Side::Bus).next().map(|bus| [bus, self.scheme.ground]);
        if self.lockout.proof.meter_proved { dead.or(live) } else { live }
    }

    pub(super) fn locking(&mut self) -> Locking<'_> {
        let Self { lockout, live, notice, .. } = self;
        Locking { lockout, live, notice, is_guided: self.is_guided }
    }

    pub(super) fn read_if_settled(&mut self, turn: &mut Turn) {
        let Some(Taken { aim, proves_meter }) = self.locking().read_if_settled(turn) else { return };
        let (read, pairs) = self.checklist().dead;
        if proves_meter && read == pairs && !self.lockout.proof.is_whole {
            self.proved(turn);
        }
        if aim.ends.iter().any(|end| end.device != self.scheme.ground.device) {
            self.weigh_reading(aim);
        }
    }

    /// This is also when a fuse that the student has blown can safely be changed.
    fn proved(&mut self, turn: &mut Turn) {
        self.lockout.proof.is_whole = true;
        let blown = self.scheme.fuse.filter(|fuse| self.standing.devices[fuse.index()].state != 0);
        if let Some(fuse) = blown {
            self.set_state(fuse, 0, turn);
        }
        if self.is_exam {
            return;
        }
        turn.play(Cue::Right);
        if !self.is_following_coach() {
            self.tell(Voice::Success, finding!("controls-proved-dead", new_fuse = blown.is_some()), turn.now);
        }
    }
}

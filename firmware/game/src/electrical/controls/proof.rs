//! Lockout, and proving the equipment dead: the live side of the breaker, every pair on its load side, and
//! the live side again.

use circuit::{Role, Side, Terminal};
use content::MeterFunction;
use words::finding;

use super::Controls;
use super::nets::Ends;
use crate::electrical::field::{Checklist, DEAD_VOLTS, LIVE_VOLTS, Violation};
use crate::electrical::live::{Aim, Breaker, Settled};
use crate::rules::Turn;
use crate::{Cue, Notice, Voice};

/// The readings taken under one lockout.
#[derive(Default)]
pub(super) struct Proof {
    meter_proved: bool,
    dead: Vec<Ends>,
    is_whole: bool,
}

#[derive(Default)]
pub(super) struct Safety {
    pub closed_on_short: u32,
    pub ohms_unproved: bool,
    pub violation: Option<Violation>,
}

impl Controls {
    pub fn checklist(&self) -> Checklist {
        let pairs = self.pairs_to_prove();
        Checklist {
            off: self.live.breaker() == Breaker::Off,
            locked: self.live.is_locked(),
            live: self.proof.meter_proved,
            dead: (pairs.iter().filter(|pair| self.proof.dead.contains(pair)).count(), pairs.len()),
            live_again: self.proof.is_whole,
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
        let dead = self.pairs_to_prove().into_iter().find(|pair| !self.proof.dead.contains(pair));
        let live = self.on_panel(|it| it.pin.side() == Side::Bus).next().map(|bus| [bus, self.scheme.ground]);
        if self.proof.meter_proved { dead.or(live) } else { live }
    }

    pub(super) fn turn_lock(&mut self, turn: &mut Turn) {
        if !self.live.turn_lock(turn) {
            return self.warn(finding!("onsite-lock-needs-off"), turn.now);
        }
        self.proof = Proof::default();
    }

    /// Unsafe work ends the job. The guide stops it instead.
    pub(super) fn may_touch_wires(&mut self, turn: &mut Turn) -> bool {
        let Some(violation) = Violation::of_touching_wires(&self.live, self.proof.is_whole) else {
            return true;
        };
        self.violate(violation, turn);
        false
    }

    fn violate(&mut self, violation: Violation, turn: &mut Turn) {
        turn.play(Cue::Wrong);
        if self.is_guided {
            return self.warn(finding!("controls-guide-stops-you"), turn.now);
        }
        self.safety.violation = Some(violation);
        turn.finished = true;
    }

    pub(super) fn read_if_settled(&mut self, turn: &mut Turn) {
        match self.live.read_if_settled(turn) {
            Some(Settled::Logged(aim, entry)) => self.take_in(aim, entry.reading.value(), turn),
            Some(Settled::OhmsOnLive(_)) => self.violate(Violation::OhmsOnLive, turn),
            Some(Settled::NothingInClamp) => self.notice = Some(Notice::nothing_in_clamp(turn.now)),
            None => {}
        }
    }

    fn take_in(&mut self, aim: Aim, value: Option<f64>, turn: &mut Turn) {
        match (aim.function, value) {
            (MeterFunction::Ohms, _) => self.safety.ohms_unproved |= !self.proof.is_whole && !self.is_guided,
            (MeterFunction::Vac | MeterFunction::Loz, Some(volts)) if self.live.is_locked() => {
                self.observe(aim.ends, volts, turn)
            }
            _ => {}
        }
        if aim.ends.iter().any(|end| end.device != self.scheme.ground.device) {
            self.weigh_reading(aim);
        }
    }

    fn observe(&mut self, [a, b]: Ends, volts: f64, turn: &mut Turn) {
        if volts >= LIVE_VOLTS {
            self.proof.meter_proved = true;
            let (read, pairs) = self.checklist().dead;
            if read == pairs && !self.proof.is_whole {
                self.proved(turn);
            }
        } else if volts < DEAD_VOLTS && self.proof.meter_proved {
            self.proof.dead.extend([[a, b], [b, a]]);
        }
    }

    /// This is also when a fuse that the student has blown can safely be changed.
    fn proved(&mut self, turn: &mut Turn) {
        self.proof.is_whole = true;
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

//! The one breaker that feeds the circuit, the physical handle that may work it, and its lock.

use std::time::Duration;

use circuit::{Positions, Trip};

use super::LiveCircuit;
use crate::Cue;
use crate::rules::Turn;

/// How long a tripped on-screen breaker stays so before it resets itself.
const TRIP_HOLD: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breaker {
    Off,
    /// On when it should not be, and passing no power. It must go off before anything else happens.
    FoundOn,
    /// On, but the mode holds the load off.
    HeldOff,
    /// The circuit has power, and behaves as a real one.
    On {
        since: Duration,
    },
    Tripped {
        since: Duration,
    },
}

impl Breaker {
    pub fn is_on(self) -> bool {
        !matches!(self, Self::Off | Self::Tripped { .. })
    }
}

/// What came of trying to move the breaker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub(crate) enum Throw {
    /// The screen only mirrors a physical handle that is on.
    Ignored,
    Locked,
    Opened,
    /// It is going from off to on, and the mode must now say what that does.
    Closing,
    /// The handle went on, but the breaker was already on or tripped.
    Unchanged,
}

impl LiveCircuit {
    pub fn breaker(&self) -> Breaker {
        self.breaker
    }

    pub fn is_energized(&self) -> bool {
        matches!(self.breaker, Breaker::On { .. })
    }

    pub fn handle_is_on(&self) -> bool {
        self.handle_on
    }

    pub fn is_locked(&self) -> bool {
        self.locked
    }

    /// A tap on the on-screen breaker.
    pub(crate) fn flip(&mut self, turn: &mut Turn) -> Throw {
        if self.locked {
            Throw::Locked
        } else if self.handle_on {
            Throw::Ignored
        } else {
            self.throw(self.breaker == Breaker::Off, turn)
        }
    }

    /// The student moves the physical handle. No lock holds it, so under one it must go back.
    pub(crate) fn move_handle(&mut self, on: bool, turn: &mut Turn) -> Throw {
        if on && self.locked {
            self.find_handle(on);
            return Throw::Locked;
        }
        self.handle_on = on;
        self.throw(on, turn)
    }

    /// The handle turns out to stand here. That never puts the power on.
    pub(crate) fn find_handle(&mut self, on: bool) {
        self.handle_on = on;
        if !on {
            self.switch_off();
        } else if !self.breaker.is_on() {
            self.breaker = Breaker::FoundOn;
        }
    }

    fn throw(&mut self, on: bool, turn: &mut Turn) -> Throw {
        turn.play(Cue::BreakerSnap);
        self.stand_back(turn.now);
        if !on {
            self.switch_off();
            Throw::Opened
        } else if self.breaker == Breaker::Off {
            Throw::Closing
        } else {
            Throw::Unchanged
        }
    }

    fn switch_off(&mut self) {
        self.cut_power(Breaker::Off);
    }

    /// Takes the power away from a breaker that is on, until it has been switched off.
    pub(crate) fn require_off(&mut self) {
        if self.breaker.is_on() {
            self.cut_power(Breaker::FoundOn);
        }
    }

    fn cut_power(&mut self, breaker: Breaker) {
        self.breaker = breaker;
        self.settle_coils();
    }

    /// Puts the power on, with the devices as they stand. Returns what tripped the breaker.
    pub(crate) fn close(&mut self, turn: &mut Turn) -> Option<Trip> {
        self.breaker = Breaker::On { since: turn.now };
        self.close_every_breaker();
        self.protect(turn)
    }

    /// Puts the power on a circuit that has been judged sound, with every device back as it is drawn.
    pub(crate) fn close_as_drawn(&mut self, now: Duration) {
        self.breaker = Breaker::On { since: now };
        self.positions = Positions::default();
        self.settle_coils();
    }

    pub(crate) fn hold_load_off(&mut self) {
        self.cut_power(Breaker::HeldOff);
    }

    pub(crate) fn trip(&mut self, turn: &mut Turn) {
        self.cut_power(Breaker::Tripped { since: turn.now });
        turn.play(Cue::Trip);
    }

    /// A physical handle cannot flip itself, so a trip then lasts until it goes off.
    pub(super) fn trip_resets_at(&self) -> Option<Duration> {
        match self.breaker {
            Breaker::Tripped { since } if !self.handle_on => Some(since + TRIP_HOLD),
            _ => None,
        }
    }

    /// Says whether the breaker went from tripped to off.
    pub(crate) fn reset_trip_if_due(&mut self, now: Duration) -> bool {
        let is_due = self.trip_resets_at().is_some_and(|at| at <= now);
        if is_due {
            self.switch_off();
        }
        is_due
    }

    /// Puts the lock on or takes it off, and says whether it could. It fits only with the breaker off.
    pub(crate) fn turn_lock(&mut self, turn: &mut Turn) -> bool {
        if self.breaker != Breaker::Off {
            return false;
        }
        self.locked = !self.locked;
        self.stand_back(turn.now);
        turn.play(Cue::WireClick);
        true
    }
}

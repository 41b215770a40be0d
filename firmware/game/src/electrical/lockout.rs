//! Lockout in both labs: the lock, the live-dead-live readings taken under it, and what ends a job as unsafe.
//! Each lab says which readings make a circuit dead.

use circuit::Terminal;
use content::MeterFunction;
use words::{Finding, finding};

use super::field::{DEAD_VOLTS, LIVE_VOLTS, Violation};
use super::live::{Aim, LiveCircuit, Settled};
use crate::rules::Turn;
use crate::{Cue, Notice, Voice};

#[derive(Default)]
pub(super) struct Lockout {
    pub proof: Proof,
    pub ohms_unproved: bool,
    pub violation: Option<Violation>,
}

/// The readings taken under one lock.
#[derive(Default)]
pub(super) struct Proof {
    pub meter_proved: bool,
    /// The pairs that have read no voltage since then, each both ways round.
    pub dead: Vec<[Terminal; 2]>,
    pub is_whole: bool,
}

/// A lockout, with the parts of its job that it works on.
pub(super) struct Locking<'a> {
    pub lockout: &'a mut Lockout,
    pub live: &'a mut LiveCircuit,
    pub notice: &'a mut Option<Notice>,
    pub is_guided: bool,
}

pub(super) struct Taken {
    pub aim: Aim,
    /// It read a live source under the lock, which ends the proof if all has been read dead.
    pub proves_meter: bool,
}

impl Locking<'_> {
    pub fn turn_lock(&mut self, turn: &mut Turn) {
        if self.live.turn_lock(turn) {
            self.lockout.proof = Proof::default();
        } else {
            self.warn(finding!("onsite-lock-needs-off"), turn);
        }
    }

    /// Unsafe work ends the job. The guide stops it instead.
    pub fn may_touch_wires(&mut self, turn: &mut Turn) -> bool {
        let Some(violation) = Violation::of_touching_wires(self.live, self.lockout.proof.is_whole) else {
            return true;
        };
        self.violate(violation, turn);
        false
    }

    pub fn read_if_settled(&mut self, turn: &mut Turn) -> Option<Taken> {
        match self.live.read_if_settled(turn)? {
            Settled::Logged(aim, entry) => {
                let proves_meter = self.take_in(&aim, entry.reading.value());
                return Some(Taken { aim, proves_meter });
            }
            Settled::OhmsOnLive(_) => self.violate(Violation::OhmsOnLive, turn),
            Settled::NothingInClamp => *self.notice = Some(Notice::nothing_in_clamp(turn.now)),
        }
        None
    }

    /// Says whether the reading proves the meter.
    fn take_in(&mut self, aim: &Aim, value: Option<f64>) -> bool {
        let (proof, [a, b]) = (&mut self.lockout.proof, aim.ends);
        match (aim.function, value) {
            (MeterFunction::Ohms, _) => self.lockout.ohms_unproved |= !proof.is_whole && !self.is_guided,
            (MeterFunction::Vac | MeterFunction::Loz, Some(volts)) if self.live.is_locked() => {
                if volts >= LIVE_VOLTS {
                    proof.meter_proved = true;
                    return true;
                }
                if volts < DEAD_VOLTS && proof.meter_proved {
                    proof.dead.extend([[a, b], [b, a]]);
                }
            }
            _ => {}
        }
        false
    }

    fn violate(&mut self, violation: Violation, turn: &mut Turn) {
        turn.play(Cue::Wrong);
        if self.is_guided {
            return self.warn(finding!("lab-guide-stops-you"), turn);
        }
        self.lockout.violation = Some(violation);
        turn.finished = true;
    }

    fn warn(&mut self, text: Finding, turn: &Turn) {
        *self.notice = Some(Notice { voice: Voice::Warning, text, advice: None, since: turn.now });
    }
}

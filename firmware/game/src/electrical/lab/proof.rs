//! Lockout, and proving the wall dead at its panel: a known live source, every breaker's screw, the source again.

use circuit::{Reading, Role, Side, Terminal};
use content::wall::Wall;
use content::{MeterFunction, TerminalName};
use words::finding;

use super::{Lab, Opened};
use crate::electrical::field::{DEAD_VOLTS, LIVE_VOLTS, Violation};
use crate::electrical::live::{Aim, Breaker, Settled};
use crate::rules::Turn;
use crate::{Cue, Notice, Voice};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checklist {
    pub off: bool,
    pub locked: bool,
    pub live: bool,
    pub dead: bool,
    pub live_again: bool,
}

/// The readings taken under one lockout.
#[derive(Default)]
pub(super) struct Proof {
    meter_proved: bool,
    /// The breakers' screws that have read no voltage to a bar.
    dead: Vec<Terminal>,
    is_whole: bool,
}

impl Lab {
    pub fn checklist(&self) -> Checklist {
        Checklist {
            off: self.live.breaker() == Breaker::Off,
            locked: self.live.is_locked(),
            live: self.proof.meter_proved,
            dead: self.next_to_prove().is_none(),
            live_again: self.proof.is_whole,
        }
    }

    /// The receptacle beside the panel, which is on another circuit. Its hot first.
    pub fn known_live(&self) -> Vec<TerminalName> {
        let terminals = self.built.netlist.circuit.terminals();
        let buses = terminals.iter().filter(|it| it.pin.side() == Side::Bus).take(1);
        let bars = terminals.iter().filter(|it| it.pin.side() == Side::Bar && it.pin.is(Role::Neutral));
        buses.chain(bars).map(|&terminal| self.built.netlist.name(terminal).clone()).collect()
    }

    /// Where a probe can go in the open box, in the order of the faceplate's posts.
    pub fn probe_points(&self) -> Vec<TerminalName> {
        let Opened::Box(place) = &self.opened else { return Vec::new() };
        let mut points = Vec::new();
        if is_panel(&self.wall, place) {
            points.extend(self.known_live().into_iter().take(1));
        }
        points.extend(self.wall.screws_in(place));
        points.extend(self.built.free_joints_in(place));
        points
    }

    /// A breaker's screw that has not been read dead.
    pub(super) fn next_to_prove(&self) -> Option<Terminal> {
        let terminals = self.built.netlist.circuit.terminals().iter().copied();
        terminals
            .filter(|it| it.pin.slot().is_some() && it.pin.is(Role::Hot))
            .find(|it| !self.proof.dead.contains(it))
    }

    pub(super) fn turn_lock(&mut self, turn: &mut Turn) {
        if self.live.turn_lock(turn) {
            self.proof = Proof::default();
        } else {
            self.warn(finding!("onsite-lock-needs-off"), turn.now);
        }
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
            return self.warn(finding!("lab-guide-stops-you"), turn.now);
        }
        self.record.violation = Some(violation);
        turn.finished = true;
    }

    pub(super) fn read_if_settled(&mut self, turn: &mut Turn) {
        match self.live.read_if_settled(turn) {
            Some(Settled::Logged(aim, entry)) => self.take_in(aim, entry.reading, turn),
            Some(Settled::OhmsOnLive(_)) => self.violate(Violation::OhmsOnLive, turn),
            Some(Settled::NothingInClamp) => self.notice = Some(Notice::nothing_in_clamp(turn.now)),
            None => {}
        }
    }

    fn take_in(&mut self, aim: Aim, reading: Reading, turn: &mut Turn) {
        self.weigh(&aim);
        match (aim.function, reading.value()) {
            (MeterFunction::Ohms, _) => self.record.ohms_unproved |= !self.proof.is_whole && !self.is_guided,
            (MeterFunction::Vac | MeterFunction::Loz, Some(volts)) if self.live.is_locked() => {
                self.observe(aim.ends, volts, turn)
            }
            _ => {}
        }
    }

    fn observe(&mut self, [a, b]: [Terminal; 2], volts: f64, turn: &mut Turn) {
        if volts >= LIVE_VOLTS {
            self.proof.meter_proved = true;
            if self.next_to_prove().is_none() && !self.proof.is_whole {
                self.proof.is_whole = true;
                if !self.is_exam {
                    turn.play(Cue::Right);
                    self.tell(Voice::Success, finding!("lab-proved-dead"), turn.now);
                }
            }
        } else if volts < DEAD_VOLTS && self.proof.meter_proved {
            for (screw, other) in [(a, b), (b, a)] {
                if other.pin.side() == Side::Bar && !self.proof.dead.contains(&screw) {
                    self.proof.dead.push(screw);
                }
            }
        }
    }
}

pub(super) fn is_panel(wall: &Wall, place: &content::wall::BoxName) -> bool {
    !wall.boxes.contains_key(place)
}

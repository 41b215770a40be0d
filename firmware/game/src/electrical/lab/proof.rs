//! Lockout, and proving the wall dead at its panel: a known live source, every breaker's screw, the source again.

use circuit::{Role, Side, Terminal};
use content::TerminalName;
use content::wall::Wall;
use words::finding;

use super::{Lab, Opened};
use crate::electrical::field::Checklist;
use crate::electrical::live::Breaker;
use crate::electrical::lockout::{Locking, Taken};
use crate::rules::Turn;
use crate::{Cue, Voice};

impl Lab {
    pub fn checklist(&self) -> Checklist {
        Checklist {
            off: self.live.breaker() == Breaker::Off,
            locked: self.live.is_locked(),
            live: self.lockout.proof.meter_proved,
            // The panel counts as one pair, however many breakers it has.
            dead: (self.next_to_prove().is_none().into(), 1),
            live_again: self.lockout.proof.is_whole,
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

    /// A breaker's screw that has not been read dead to a bar.
    pub(super) fn next_to_prove(&self) -> Option<Terminal> {
        let terminals = self.built.netlist.circuit.terminals().iter().copied();
        terminals.filter(|it| it.pin.slot().is_some() && it.pin.is(Role::Hot)).find(|it| {
            !self.lockout.proof.dead.iter().any(|[screw, bar]| screw == it && bar.pin.side() == Side::Bar)
        })
    }

    pub(super) fn locking(&mut self) -> Locking<'_> {
        let Self { lockout, live, notice, .. } = self;
        Locking { lockout, live, notice, is_guided: self.is_guided }
    }

    pub(super) fn read_if_settled(&mut self, turn: &mut Turn) {
        let Some(Taken { aim, proves_meter }) = self.locking().read_if_settled(turn) else { return };
        self.weigh(&aim);
        if proves_meter && self.next_to_prove().is_none() && !self.lockout.proof.is_whole {
            self.lockout.proof.is_whole = true;
            if !self.is_exam {
                turn.play(Cue::Right);
                self.tell(Voice::Success, finding!("lab-proved-dead"), turn.now);
            }
        }
    }
}

pub(super) fn is_panel(wall: &Wall, place: &content::wall::BoxName) -> bool {
    !wall.boxes.contains_key(place)
}

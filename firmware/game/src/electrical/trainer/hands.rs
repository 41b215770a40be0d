//! The wires that a level starts with, and running, pulling and undoing them.

use std::rc::Rc;
use std::time::Duration;

use content::{Challenge, Mode, TerminalName};
use words::{Finding, finding};

use super::{Trainer, explain};
use crate::electrical::live::Breaker;
use crate::electrical::wiring::{Change, Difference, Wiring, is_bad};
use crate::rules::Turn;
use crate::{Cue, Netlist, NetlistError, Note, Notice};

/// Every planted wire is in sight, though a broken or loose one looks sound.
pub(super) fn as_found(challenge: &Challenge, netlist: Rc<Netlist>) -> Result<Wiring, NetlistError> {
    if challenge.mode == Mode::Build {
        return Ok(Wiring::unwired(netlist)?);
    }
    let mut faults = Vec::new();
    for (id, fault) in challenge.faults.iter().enumerate() {
        let mut difference = Difference::default();
        for [a, b] in &fault.remove {
            difference.removed.push([netlist.terminal(a)?, netlist.terminal(b)?]);
        }
        for wire in &fault.add {
            difference.added.push(netlist.wire(wire)?);
        }
        faults.push((id, difference));
    }
    let mut wiring = Wiring::with_faults(netlist, faults)?;
    for id in 0..challenge.faults.len() {
        wiring.reveal(id);
    }
    Ok(wiring)
}

impl Trainer {
    /// Refuses a wire within one device, or between two terminals that already have one.
    pub(super) fn connect(&mut self, names: [&TerminalName; 2], turn: &mut Turn) {
        self.notice = None;
        let [Ok(from), Ok(to)] = names.map(|name| self.live.netlist().terminal(name)) else { return };
        if from.device == to.device {
            self.refuse(finding!("wiring-same-device"), turn.now);
        } else if self.live.wiring().between([from, to]).is_some() {
            self.refuse(finding!("wiring-already-joined"), turn.now);
        } else {
            let wire = self.tray.cut(self.live.wiring(), [from, to]);
            self.rewire(Change::Run(wire), turn);
        }
    }

    pub(super) fn refuse(&mut self, why: Finding, now: Duration) {
        self.notice = Some(Notice::warning(why, now));
    }

    pub(super) fn refuse_for_the_breaker(&mut self, now: Duration) {
        match self.live.breaker() {
            Breaker::On { .. } | Breaker::HeldOff => self.refuse(finding!("wiring-breaker-on"), now),
            Breaker::Tripped { .. } if self.live.handle_is_on() => {
                self.refuse(finding!("wiring-breaker-tripped"), now)
            }
            // The screen is already telling of the trip, or asking for the handle.
            Breaker::Tripped { .. } | Breaker::FoundOn | Breaker::Off => {}
        }
    }

    pub(super) fn pull(&mut self, index: usize, turn: &mut Turn) {
        self.notice = None;
        if let Some(conductor) = self.live.wiring().shown().get(index) {
            self.rewire(Change::Pull(conductor.id), turn);
        }
    }

    pub(super) fn undo(&mut self, turn: &mut Turn) {
        self.notice = None;
        if self.live.wiring().can_undo() {
            self.rewire(Change::Undo, turn);
        }
    }

    fn rewire(&mut self, change: Change, turn: &mut Turn) {
        let wiring = self.live.wiring();
        let pulled = wiring.taken_out_by(change).map(|index| (index, wiring.shown()[index]));
        let is_needless =
            pulled.is_some_and(|(index, _)| self.mode() == Mode::Diagnose && self.is_sound(index));
        if let Err(cause) = self.live.rewire(change) {
            self.notice = Some(Notice::refused(cause, turn.now));
            return;
        }
        self.note_repairs_begun();
        let Some((_, pulled)) = pulled else { return turn.play(Cue::WireClick) };
        turn.play(Cue::WirePull);
        self.wrong.retain(|&id| id != pulled.id);
        if is_needless {
            turn.penalties += 1;
            self.evidence.sound_wires_pulled += 1;
            let wire = explain::wire(self.live.netlist(), &pulled.wire);
            self.note(Note::mistake("pulled-sound-wire", finding!("trainer-pulled-sound-wire", wire)));
        }
    }

    fn is_sound(&self, index: usize) -> bool {
        !self.is_planted(index) && !is_bad(&self.verdict().findings[index])
    }
}

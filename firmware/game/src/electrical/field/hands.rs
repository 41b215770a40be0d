//! Touching wires: lifting, landing, pulling and running them. Each needs the circuit proved dead.

use circuit::{MAX_WIRES, Terminal, Wire};
use content::TerminalName;
use words::finding;

use super::{FieldJob, Violation};
use crate::electrical::cut::{automatic_color, cut};
use crate::electrical::wiring::{Change, Conductor, ConductorId, FaultId, Wiring, Work, is_bad};
use crate::rules::Turn;
use crate::{Cue, Notice, Voice};

/// Room is kept for the jumpers of faults that are not yet found.
const MOST_SHOWN: usize = MAX_WIRES - 4;

impl FieldJob {
    /// It is shown as drawn, until a fault is found and its box opened.
    pub(super) fn wiring(&self) -> &Wiring {
        self.live.wiring()
    }

    pub(super) fn work(&self) -> &Work {
        self.wiring().work()
    }

    /// Indices into the wires that are shown.
    pub fn lifted(&self) -> Vec<usize> {
        self.wiring().indices_of(&self.work().lifted)
    }

    /// The wires of the faults found so far that have to come out.
    pub fn condemned(&self) -> Vec<usize> {
        if self.found.is_empty() {
            return Vec::new();
        }
        let (shown, verdict) = (self.wiring().shown(), self.wiring().verdict());
        let is_condemned = |&index: &usize| {
            !matches!(shown[index].id, ConductorId::Added(_)) && is_bad(&verdict.findings[index])
        };
        (0..shown.len()).filter(is_condemned).collect()
    }

    /// Fails the job if not.
    fn may_touch(&mut self, ends: [Terminal; 2], turn: &mut Turn) -> bool {
        let violation = if self.is_live() {
            Violation::WorkedLive
        } else if !self.is_locked() {
            Violation::NoLockout
        } else if !self.is_proved(ends) {
            Violation::NotProvedDead
        } else {
            self.notice = None;
            return true;
        };
        self.fail(violation, turn);
        false
    }

    fn grasp(&mut self, index: usize, turn: &mut Turn) -> Option<ConductorId> {
        let Conductor { id, wire } = *self.wiring().shown().get(index)?;
        self.may_touch([wire.from, wire.to], turn).then_some(id)
    }

    /// Lands it again if it is lifted.
    pub(super) fn lift(&mut self, index: usize, turn: &mut Turn) {
        let Some(id) = self.grasp(index, turn) else { return };
        if self.work().lifted.contains(&id) {
            self.rewire(Change::Land(id), Cue::WireClick, turn);
        } else {
            self.rewire(Change::Lift(id), Cue::WirePull, turn);
        }
    }

    /// A loose joint that has been named is remade instead, and its wire stays.
    pub(super) fn pull(&mut self, index: usize, turn: &mut Turn) {
        let Some(id) = self.grasp(index, turn) else { return };
        let fault = self.fault_in(id);
        let is_named = fault.is_some_and(|fault| self.found.contains(&fault));
        if !is_named && let Some(fault) = fault {
            self.record.unmeasured |= !self.has_bearing(self.premises().faults[fault].branch);
        }
        let wire = self.wiring().shown()[index].wire;
        self.rewire(Change::Pull(id), Cue::WirePull, turn);
        if is_named && wire.joint_ohms > 0.0 {
            self.rewire(Change::Run(Wire { joint_ohms: 0.0, ..wire }), Cue::WireClick, turn);
            self.tell(Voice::Success, finding!("onsite-joint-remade"), None, turn.now);
        }
        self.rethink();
    }

    /// The planted fault that a conductor is part of.
    pub(super) fn fault_in(&self, conductor: ConductorId) -> Option<FaultId> {
        let mut planted = self.brief.planted.iter().copied();
        planted.find(|&fault| self.premises().conductors_of(fault).any(|it| it == conductor))
    }

    pub(super) fn connect(&mut self, names: [&TerminalName; 2], turn: &mut Turn) {
        let [Ok(from), Ok(to)] = names.map(|name| self.premises().netlist.terminal(name)) else { return };
        if from == to {
            return self.warn(finding!("wiring-same-terminal"), turn.now);
        }
        if self.wiring().between([from, to]).is_some() {
            return self.warn(finding!("wiring-already-joined"), turn.now);
        }
        if self.wiring().shown().len() >= MOST_SHOWN {
            return self.warn(finding!("wiring-too-many", most = MOST_SHOWN), turn.now);
        }
        if !self.may_touch([from, to], turn) {
            return;
        }
        let verdict = self.wiring().verdict();
        let mut wire = match verdict.missing.iter().find(|wire| wire.connects(from, to)) {
            Some(&needed) => needed,
            None => cut(self.premises().blueprint(), [from, to], automatic_color(&verdict, from)),
        };
        if from.device == to.device {
            wire.feet = 0.0;
        }
        self.rewire(Change::Run(wire), Cue::WireClick, turn);
        self.rethink();
    }

    pub(super) fn rewire(&mut self, change: Change, cue: Cue, turn: &mut Turn) {
        match self.live.rewire(change) {
            Ok(()) => {
                self.reset.clear();
                self.has_tripped = false;
                turn.play(cue);
            }
            Err(cause) => self.notice = Some(Notice::refused(cause, turn.now)),
        }
    }
}

//! Touching wires: lifting, landing, pulling and running them. Each needs the circuit proved dead.

use circuit::{MAX_WIRES, Terminal, Verdict, Wire};
use content::TerminalName;

use super::work::Slot;
use super::{FieldJob, Violation};
use crate::Cue;
use crate::rules::Turn;
use crate::trainer::{Tray, is_bad};

/// Room is kept for the jumpers of faults that are not yet found.
const MOST_SHOWN: usize = MAX_WIRES - 4;

impl FieldJob {
    /// The wires as the student sees them.
    pub fn wires(&self) -> Vec<content::Wire> {
        self.shown.iter().map(|(_, wire)| self.site().netlist.named_wire(wire)).collect()
    }

    pub(super) fn shown_wires(&self) -> Vec<Wire> {
        self.shown.iter().map(|&(_, wire)| wire).collect()
    }

    /// Indices into [`Self::wires`].
    pub fn lifted(&self) -> Vec<usize> {
        self.indices(|slot, _| self.work.lifted.contains(&slot))
    }

    /// The wires of the faults found so far that have to come out.
    pub fn condemned(&self) -> Vec<usize> {
        if self.found.is_empty() {
            return Vec::new();
        }
        let verdict = self.verdict();
        self.indices(|slot, index| !matches!(slot, Slot::Added(_)) && is_bad(&verdict.findings[index]))
    }

    fn indices(&self, wanted: impl Fn(Slot, usize) -> bool) -> Vec<usize> {
        let slots = self.shown.iter().copied().map(|(slot, _)| slot).enumerate();
        slots.filter(|&(index, slot)| wanted(slot, index)).map(|(index, _)| index).collect()
    }

    /// Of the wiring as the student sees it, so it gives no hidden fault away.
    pub(super) fn verdict(&self) -> Verdict {
        circuit::judge(self.site().blueprint(), &self.shown_wires())
    }

    /// Fails the job if not.
    fn may_touch(&mut self, ends: [Terminal; 2], turn: &mut Turn) -> bool {
        let violation = match () {
            () if self.is_live() => Violation::WorkedLive,
            () if !self.is_locked() => Violation::NoLockout,
            () if !self.is_proved(ends) => Violation::NotProvedDead,
            () => {
                self.notice = None;
                return true;
            }
        };
        self.fail(violation, turn);
        false
    }

    fn grasp(&mut self, index: usize, turn: &mut Turn) -> Option<Slot> {
        let (slot, wire) = *self.shown.get(index)?;
        self.may_touch([wire.from, wire.to], turn).then_some(slot)
    }

    /// Lands it again if it is lifted.
    pub(super) fn lift(&mut self, index: usize, turn: &mut Turn) {
        let Some(slot) = self.grasp(index, turn) else { return };
        if self.work.lifted.contains(&slot) {
            self.work.lifted.retain(|&it| it != slot);
            turn.play(Cue::WireClick);
        } else {
            self.work.lifted.push(slot);
            turn.play(Cue::WirePull);
        }
        self.apply_work();
    }

    pub(super) fn pull(&mut self, index: usize, turn: &mut Turn) {
        let Some(slot) = self.grasp(index, turn) else { return };
        self.work.lifted.retain(|&it| it != slot);
        self.work.pulled.push(slot);
        turn.play(Cue::WirePull);
        self.apply_work();
        self.rethink();
    }

    pub(super) fn connect(&mut self, names: [&TerminalName; 2], turn: &mut Turn) {
        let [Ok(from), Ok(to)] = names.map(|name| self.site().netlist.terminal(name)) else { return };
        let shown = &self.shown;
        let fits =
            from != to && shown.len() < MOST_SHOWN && !shown.iter().any(|(_, it)| it.connects(from, to));
        if !fits || !self.may_touch([from, to], turn) {
            return;
        }
        let verdict = self.verdict();
        let needed = verdict.missing.iter().find(|wire| wire.connects(from, to)).copied();
        let wire = needed.unwrap_or_else(|| Tray::default().cut(self.site().blueprint(), &verdict, from, to));
        let feet = if from.device == to.device { 0.0 } else { wire.feet };
        self.work.added.push(Wire { feet, ..wire });
        turn.play(Cue::WireClick);
        self.apply_work();
        self.rethink();
    }
}

//! Whether a diagnosis was made with the meter, or by pulling wires until the circuit worked.

use circuit::Terminal;
use content::{Mode, Tier};

use super::Trainer;
use crate::Cap;
use crate::electrical::wiring::{Difference, FaultId};

#[derive(Default)]
pub(super) struct Evidence {
    pub sound_wires_pulled: usize,
    /// How many of the math cards have been opened. They open in order.
    pub math_opened: usize,
    /// The faults that the student has begun to repair.
    begun: Vec<FaultId>,
    repaired_unmeasured: bool,
}

impl Trainer {
    /// Call after each change to the wiring. Only a reading from before a repair began can have led to it.
    pub(super) fn note_repairs_begun(&mut self) {
        if self.mode() != Mode::Diagnose {
            return;
        }
        let verdict = self.verdict();
        for (id, fault) in self.live.wiring().faults() {
            let is_pulled = fault.added.iter().any(|wire| !self.placed().contains(wire));
            if (is_pulled || self.is_repaired(fault, &verdict)) && !self.evidence.begun.contains(&id) {
                self.evidence.begun.push(id);
                self.evidence.repaired_unmeasured |= !self.has_reading_on_branch_of(fault);
            }
        }
    }

    pub(super) fn earned_caps(&self) -> Vec<Cap> {
        let (evidence, mut caps) = (&self.evidence, Vec::new());
        if evidence.sound_wires_pulled > self.challenge.faults.len() {
            caps.push(Cap::PulledSoundWires);
        }
        if evidence.repaired_unmeasured {
            caps.push(Cap::RepairedUnmeasured);
        }
        // Until the job is complete, the student can still go back for the cards.
        let has_unopened = self.mode() == Mode::Diagnose && evidence.math_opened < self.math.cards.len();
        if self.tier == Tier::Expert && has_unopened && self.working_since().is_some() {
            caps.push(Cap::MathUnopened);
        }
        caps
    }

    fn has_reading_on_branch_of(&self, fault: &Difference) -> bool {
        let added = fault.added.iter().map(|wire| [wire.from, wire.to]);
        let branch = self.branch_of(fault.removed.iter().copied().chain(added).flatten());
        let netlist = self.live.netlist();
        let readings = self.live.meter().log.iter().filter(|it| it.reading != circuit::Reading::Live);
        let mut probed =
            readings.flat_map(|it| [&it.red, &it.black]).filter_map(|it| netlist.terminal(it).ok());
        probed.any(|terminal| branch.contains(&self.part_of_branch(terminal)))
    }

    /// All that the drawn wires reach from these terminals, without passing through a panel.
    fn branch_of(&self, terminals: impl Iterator<Item = Terminal>) -> Vec<BranchPart> {
        let mut branch: Vec<_> = terminals.map(|terminal| self.part_of_branch(terminal)).collect();
        branch.retain(|&part| part != BranchPart::Shared);
        let mut next = 0;
        while let Some(&part) = branch.get(next) {
            for wire in self.live.netlist().circuit.wires() {
                let [a, b] = [wire.from, wire.to].map(|end| self.part_of_branch(end));
                for (near, far) in [(a, b), (b, a)] {
                    if near == part && far != BranchPart::Shared && !branch.contains(&far) {
                        branch.push(far);
                    }
                }
            }
            next += 1;
        }
        branch
    }

    fn part_of_branch(&self, terminal: Terminal) -> BranchPart {
        let netlist = self.live.netlist();
        let is_panel = self.challenge.devices[&netlist.name(terminal).device].kind.supply.is_some();
        let is_hot = |wire: &circuit::Wire| {
            [wire.from, wire.to].contains(&terminal) && wire.color.role() == circuit::Role::Hot
        };
        if !is_panel {
            BranchPart::Device(terminal.device)
        } else if netlist.circuit.wires().iter().any(is_hot) {
            BranchPart::Breaker(terminal)
        } else {
            BranchPart::Shared
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum BranchPart {
    Device(circuit::DeviceId),
    Breaker(Terminal),
    /// A panel's bus or bar, which every branch has.
    Shared,
}

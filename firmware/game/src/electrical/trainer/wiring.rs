//! The wires in place, the way back through the changes, and the credit that they earn.

use circuit::{Circuit, Finding, MAX_WIRES, Outcome, Terminal, Verdict, Wire};
use content::{Challenge, Mode};

use crate::score::Tally;
use crate::{Netlist, NetlistError};

pub(crate) fn is_bad(finding: &Finding) -> bool {
    matches!(finding, Finding::Wrong(_) | Finding::Unsound)
}

#[derive(Clone)]
enum Change {
    Added,
    Pulled(usize, Wire),
}

#[derive(Clone)]
struct Planted {
    removed: Vec<[Terminal; 2]>,
    added: Vec<Wire>,
}

#[derive(Clone)]
pub(super) struct Wiring {
    wires: Vec<Wire>,
    history: Vec<Change>,
    faults: Vec<Planted>,
}

impl Wiring {
    pub fn new(challenge: &Challenge, netlist: &Netlist) -> Result<Self, NetlistError> {
        let mut wires =
            if challenge.mode == Mode::Build { Vec::new() } else { netlist.circuit.wires().to_vec() };
        let mut faults = Vec::new();
        for fault in &challenge.faults {
            let ends = |[a, b]: &[_; 2]| Ok([netlist.terminal(a)?, netlist.terminal(b)?]);
            let removed: Vec<_> = fault.remove.iter().map(ends).collect::<Result<_, NetlistError>>()?;
            let added: Vec<_> = fault.add.iter().map(|wire| netlist.wire(wire)).collect::<Result<_, _>>()?;
            // A planted wire takes the place of the one it replaces, so that order gives nothing away.
            let is_removed = |wire: &Wire| removed.iter().any(|&[a, b]| wire.connects(a, b));
            let place = wires.iter().position(is_removed).unwrap_or(wires.len());
            wires.retain(|wire| !is_removed(wire));
            wires.splice(place..place, added.iter().copied());
            faults.push(Planted { removed, added });
        }
        netlist.circuit.with_wires(&wires)?;
        Ok(Self { wires, history: Vec::new(), faults })
    }

    pub fn wires(&self) -> &[Wire] {
        &self.wires
    }

    /// A job is not finished while a broken or loose wire is left in it, even one that is bypassed.
    pub fn verdict(&self, blueprint: &Circuit) -> Verdict {
        let mut verdict = circuit::judge(blueprint, &self.wires);
        if verdict.outcome == Outcome::Works && verdict.findings.contains(&Finding::Unsound) {
            verdict.outcome = Outcome::Incomplete;
        }
        verdict
    }

    /// Refuses a wire within one device, or between two terminals that already have one.
    pub fn connect(&mut self, wire: Wire) {
        let doubled = self.wires.iter().any(|other| other.connects(wire.from, wire.to));
        if wire.from.device != wire.to.device && !doubled && self.wires.len() < MAX_WIRES {
            self.wires.push(wire);
            self.history.push(Change::Added);
        }
    }

    pub fn pull(&mut self, index: usize) {
        if index < self.wires.len() {
            self.history.push(Change::Pulled(index, self.wires.remove(index)));
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn undo(&mut self) {
        match self.history.pop() {
            Some(Change::Added) => drop(self.wires.pop()),
            Some(Change::Pulled(index, wire)) => self.wires.insert(index, wire),
            None => {}
        }
    }

    pub fn is_planted(&self, index: usize) -> bool {
        self.faults.iter().any(|fault| fault.added.contains(&self.wires[index]))
    }

    pub fn is_faulty(&self, index: usize, blueprint: &Circuit) -> bool {
        self.is_planted(index) || is_bad(&self.verdict(blueprint).findings[index])
    }

    /// For each planted fault, whether it is repaired.
    pub fn repairs(&self, verdict: &Verdict) -> Vec<bool> {
        let is_repaired = |fault: &Planted| {
            fault.removed.iter().all(|&[a, b]| verdict.joined(a, b))
                && !self
                    .wires
                    .iter()
                    .zip(&verdict.findings)
                    .any(|(wire, found)| is_bad(found) && fault.added.contains(wire))
        };
        self.faults.iter().map(is_repaired).collect()
    }

    /// Joins made less wrong wires or, on a pre-wired level, faults repaired less faults added.
    pub fn tally(&self, verdict: &Verdict) -> Tally {
        let wrong = verdict.wrong_wires().filter(|&(index, _)| !self.is_planted(index)).count();
        let (done, undone, required) = if self.faults.is_empty() {
            (verdict.joins_made, wrong, verdict.joins_needed)
        } else {
            let planted_gaps =
                self.faults.iter().flat_map(|fault| &fault.removed).filter(|&&[a, b]| !verdict.joined(a, b));
            let new_gaps = (verdict.joins_needed - verdict.joins_made).saturating_sub(planted_gaps.count());
            let repaired = self.repairs(verdict).into_iter().filter(|&repaired| repaired).count();
            // A sound wire replaced by a wrong one is one new fault, not a gap and a wrong wire.
            (repaired, wrong.max(new_gaps), self.faults.len())
        };
        Tally { correct: done.saturating_sub(undone) as u32, required: required as u32, penalties: 0 }
    }
}

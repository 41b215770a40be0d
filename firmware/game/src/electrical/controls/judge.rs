//! The inspector. A wiring is judged by what it does, and never by its likeness to the ladder.

use circuit::{Circuit, Positions};
use content::TerminalName;
use words::{Finding, finding};

use super::bench::{Bench, Tester};
use super::flaw::Failure;
use super::nets::{Ends, ends_of};
use super::{Scheme, hazards};
use crate::NetlistError;

/// One thing to put right.
#[derive(Clone, Debug, PartialEq)]
pub struct Tag {
    pub code: &'static str,
    /// The presses that show it, and what happens.
    pub fault: Finding,
    pub why: Finding,
}

impl Tag {
    pub fn account(&self) -> Finding {
        finding!("controls-tag", fault = &self.fault, why = &self.why)
    }
}

impl Scheme {
    /// What is wrong with the equipment if it has just these wires. With nothing, it passes.
    pub fn inspect(&self, wires: &[[TerminalName; 2]]) -> Result<Vec<Tag>, NetlistError> {
        let mut cut = Vec::new();
        for [a, b] in wires {
            cut.push(self.cut([self.netlist.terminal(a)?, self.netlist.terminal(b)?]));
        }
        Ok(self.tags(&self.sound().with_wires(&cut)?))
    }

    pub(super) fn tags(&self, circuit: &Circuit) -> Vec<Tag> {
        let mut failures = Vec::from_iter(
            hazards::in_the_wiring(self, circuit)
                .into_iter()
                .map(|flaw| Failure { presses: Vec::new(), flaw }),
        );
        failures
            .extend(Bench::new(self, circuit, Tester::Inspector).failures(Positions::default(), usize::MAX));
        failures.iter().map(|failure| self.tag(failure)).collect()
    }

    fn passes(&self, circuit: &Circuit) -> bool {
        hazards::in_the_wiring(self, circuit).is_empty()
            && Bench::new(self, circuit, Tester::Inspector).failures(Positions::default(), 1).is_empty()
    }

    /// Of a circuit that passes: up to `most` of the student's wires that it would pass without.
    pub(super) fn needless(&self, circuit: &Circuit, most: usize) -> Vec<Ends> {
        let (mut wires, mut needless) = (circuit.wires().to_vec(), Vec::new());
        for index in (self.already_wired..wires.len()).rev() {
            let mut fewer = wires.clone();
            let left_out = fewer.remove(index);
            if needless.len() < most && circuit.with_wires(&fewer).is_ok_and(|it| self.passes(&it)) {
                needless.push(ends_of(&left_out));
                wires = fewer;
            }
        }
        needless
    }

    pub(crate) fn needless_in_answer(&self) -> impl Iterator<Item = [TerminalName; 2]> {
        self.needless(self.sound(), 1).into_iter().map(|ends| self.names(ends))
    }
}

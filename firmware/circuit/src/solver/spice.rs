//! A circuit with a voltmeter on it as SPICE's input, so that another solver can be timed on it.

use core::f64::consts::TAU;
use core::fmt;

use super::element::{Element, HERTZ, LEAST_OHMS};
use super::nodal::LEAK_SIEMENS;
use super::phasor::magnitude;
use super::{Network, VOLTMETER_OHMS};
use crate::{Circuit, CircuitError, Positions, Terminal};

/// Displays as a title, elements and an AC analysis at 60 Hz, with no `.end`. The reading is the
/// magnitude of the node `shown`.
pub struct SpiceDeck<'a> {
    network: Network<'a>,
    probes: [usize; 2],
}

impl<'a> SpiceDeck<'a> {
    pub fn new(
        circuit: &'a Circuit,
        positions: &Positions,
        a: Terminal,
        b: Terminal,
    ) -> Result<Self, CircuitError> {
        let (mut network, probes) = (Network::new(circuit, positions), circuit.node_pair([a, b])?);
        network.add_capacitance();
        network.add_load(probes, VOLTMETER_OHMS);
        Ok(Self { network, probes })
    }
}

impl fmt::Display for SpiceDeck<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([a, b], reference) = (self.probes, self.network.reference);
        writeln!(out, "reading\nVreference n{reference} 0 0\nEmeter shown 0 n{a} n{b} 1")?;
        for (index, branch) in self.network.branches.iter().enumerate() {
            write_branch(out, index, branch.ends(), branch.element)?;
        }
        for (core, siemens) in self.network.cores.iter().enumerate() {
            write_core(out, core, *siemens)?;
        }
        for node in self.network.nodes() {
            writeln!(out, "Rleak{node} n{node} 0 {:e}", LEAK_SIEMENS.recip())?;
        }
        // Everything is linear, so there is no operating point to find first.
        writeln!(out, ".options noopac\n.ac lin 1 {HERTZ} {HERTZ}")
    }
}

fn write_branch(
    out: &mut fmt::Formatter<'_>,
    index: usize,
    [from, to]: [usize; 2],
    element: Element,
) -> fmt::Result {
    match element {
        // SPICE takes no true zero.
        Element::Contact => writeln!(out, "R{index} n{from} n{to} {LEAST_OHMS:e}"),
        Element::Resistor { ohms } => writeln!(out, "R{index} n{from} n{to} {ohms:e}"),
        Element::Capacitor { farads } => writeln!(out, "C{index} n{from} n{to} {farads:e}"),
        Element::Source { ohms, volts } => {
            let degrees = libm::atan2(volts.im, volts.re).to_degrees();
            writeln!(out, "V{index} m{index} n{from} dc 0 ac {} {degrees}", magnitude(volts))?;
            writeln!(out, "R{index} m{index} n{to} {:e}", ohms.max(LEAST_OHMS))
        }
        Element::Winding { ohms, core, turns } => {
            writeln!(
                out,
                "V{index} n{from} m{index} 0\nR{index} m{index} w{index} {:e}",
                ohms.max(LEAST_OHMS)
            )?;
            writeln!(out, "E{index} w{index} q{index} core{core} 0 {:e}", turns.re)?;
            writeln!(out, "Eq{index} q{index} n{to} ahead{core} 0 {:e}", turns.im)?;
            writeln!(out, "F{index} 0 core{core} V{index} {:e}", turns.re)?;
            writeln!(out, "Fq{index} 0 behind{core} V{index} {:e}", -turns.im)
        }
    }
}

/// A core is a node whose voltage is its volts per turn, and whose current is ampere-turns. SPICE's
/// gains are real, so for turns at an angle, two inductors of 1 Ω turn each by a quarter.
fn write_core(out: &mut fmt::Formatter<'_>, core: usize, siemens: f64) -> fmt::Result {
    let henries = (TAU * HERTZ).recip();
    writeln!(out, "Rcore{core} core{core} 0 {:e}", siemens.recip())?;
    writeln!(out, "Gahead{core} 0 ahead{core} core{core} 0 1\nLahead{core} ahead{core} 0 {henries:e}")?;
    writeln!(out, "Gbehind{core} 0 core{core} behind{core} 0 1\nLbehind{core} behind{core} 0 {henries:e}")
}

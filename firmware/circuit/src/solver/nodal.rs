//! Nodal analysis of a network: its voltages, its currents, and the resistance between two nodes.
//!
//! Nodes that contacts join are merged before solving, so no zero ever reaches the arithmetic. An
//! answer that is not finite is [`CircuitError::NoSolution`].

use alloc::vec::Vec;

use super::cores::{self, Winding};
use super::element::{Element, Excitation};
use super::mesh::{Mesh, Reduced};
use super::network::{Branch, CENTER_TAP, Network, Part};
use super::phasor::{Phasor, magnitude};
use crate::CircuitError;
use crate::sets::{Groups, MAX_NODES};

/// From every node to the reference, so that isolated parts have a voltage.
pub(super) const LEAK_SIEMENS: f64 = 1e-12;
/// How much better than any other contact the main bond conducts, when they share a current.
const BOND_WEIGHT: f64 = 1e9;

/// Where each node of a network is in a mesh. Those at place 0 are its reference.
#[derive(Clone, Debug)]
struct Places {
    by_node: [u16; MAX_NODES],
    count: usize,
}

impl Places {
    fn new() -> Self {
        Self { by_node: [0; MAX_NODES], count: 1 }
    }

    fn add(&mut self, node: usize) {
        self.by_node[node] = self.count as u16;
        self.count += 1;
    }

    fn of(&self, [a, b]: [usize; 2]) -> [usize; 2] {
        [self.by_node[a].into(), self.by_node[b].into()]
    }
}

/// Every node's voltage.
#[derive(Clone, Debug)]
pub(crate) struct Volts {
    places: Places,
    by_place: Vec<Phasor>,
    /// By core.
    per_turn: Vec<Phasor>,
}

impl Volts {
    pub fn to_ground(&self, node: usize) -> f64 {
        magnitude(self.by_place[usize::from(self.places.by_node[node])])
    }

    pub fn across(&self, ends: [usize; 2]) -> f64 {
        magnitude(self.drop(ends))
    }

    pub fn drop(&self, ends: [usize; 2]) -> Phasor {
        let [from, to] = self.places.of(ends);
        self.by_place[from] - self.by_place[to]
    }
}

impl Network<'_> {
    pub fn volts(&self) -> Result<Volts, CircuitError> {
        self.energize(&self.merged(), None)
    }

    /// What a voltmeter with an input resistance of `ohms` reads.
    pub fn volts_across(&self, probes: [usize; 2], ohms: f64) -> Result<f64, CircuitError> {
        Ok(self.energize(&self.merged(), Some((probes, ohms)))?.across(probes))
    }

    /// The DC resistance.
    pub fn ohms_across(&self, probes: [usize; 2]) -> Result<f64, CircuitError> {
        let (places, mesh) = self.probed(probes);
        resistance(&mesh, places.of(probes))
    }

    /// The DC resistance, and for little more work, the voltages with no ghost among them.
    pub fn ohms_and_volts(&self, probes: [usize; 2]) -> Result<(f64, Volts), CircuitError> {
        let (places, mesh) = self.probed(probes);
        Ok((resistance(&mesh, places.of(probes))?, self.drive(places, &mesh)?))
    }

    /// The voltages, and the current in each branch.
    pub(super) fn volts_and_amps(&self) -> Result<(Volts, Vec<Phasor>), CircuitError> {
        let merged = self.merged();
        let volts = self.energize(&merged, None)?;
        let amps = self.currents(&merged, &volts)?;
        Ok((volts, amps))
    }

    pub(super) fn nodes(&self) -> impl Iterator<Item = usize> {
        self.circuit.nodes().chain([CENTER_TAP])
    }

    fn merged(&self) -> Groups {
        Groups::of(self.branches.iter().filter(|branch| branch.is_contact()).map(Branch::ends))
    }

    /// One place for each group of merged nodes. A group that only leaks is at 0 V, and needs none.
    fn places(&self, merged: &Groups, probes: &[usize]) -> Places {
        let mut is_used = [false; MAX_NODES];
        for branch in &self.branches {
            if !branch.is_contact() {
                for end in branch.ends() {
                    is_used[merged.leader(end)] = true;
                }
            }
        }
        for &probe in probes {
            is_used[merged.leader(probe)] = true;
        }
        let reference = merged.leader(self.reference);
        let mut places = Places::new();
        for node in self.nodes() {
            let leader = merged.leader(node);
            if leader != node {
                places.by_node[node] = places.by_node[leader];
            } else if leader != reference && is_used[leader] {
                places.add(node);
            }
        }
        places
    }

    fn mesh(&self, places: &Places, excitation: Excitation) -> Mesh {
        let mut mesh = Mesh::new(places.count);
        for node in self.nodes() {
            mesh.connect(places.by_node[node].into(), 0, LEAK_SIEMENS.into());
        }
        for branch in &self.branches {
            let [from, to] = places.of(branch.ends());
            mesh.connect(from, to, branch.element.siemens(excitation));
        }
        mesh
    }

    /// The mesh as an ohmmeter on `probes` finds it.
    fn probed(&self, probes: [usize; 2]) -> (Places, Reduced) {
        let places = self.places(&self.merged(), &probes);
        let [a, b] = places.of(probes);
        let mut mesh = self.mesh(&places, Excitation::Direct);
        mesh.connect(a, b, Phasor::ZERO);
        (places, mesh.reduce())
    }

    /// The voltages that the sources give, perhaps with a meter of so many ohms across two nodes.
    fn energize(&self, merged: &Groups, meter: Option<([usize; 2], f64)>) -> Result<Volts, CircuitError> {
        let places = self.places(merged, meter.as_ref().map_or(&[], |(probes, _)| probes));
        let mut mesh = self.mesh(&places, Excitation::Alternating);
        if let Some((probes, ohms)) = meter {
            let [a, b] = places.of(probes);
            mesh.connect(a, b, ohms.recip().into());
        }
        self.drive(places, &mesh.reduce())
    }

    fn drive(&self, places: Places, mesh: &Reduced) -> Result<Volts, CircuitError> {
        let sources = self.branches.iter().filter(|branch| branch.is_source());
        let shorted =
            sources.map(|source| (places.of(source.ends()), source.element.amps(Phasor::ZERO, &[])));
        let mut by_place = mesh.respond(shorted);
        let mut per_turn = Vec::new();
        if !self.cores.is_empty() {
            let winding = |branch: &Branch| Winding::of(branch.element, places.of(branch.ends()));
            let windings: Vec<_> = self.branches.iter().filter_map(winding).collect();
            per_turn = cores::induce(mesh, &windings, &self.cores, &mut by_place);
        }
        Ok(Volts { places, by_place: finite(by_place)?, per_turn: finite(per_turn)? })
    }

    /// Contacts carry whatever the other branches bring to their ends, and around a loop they share
    /// it as equal small resistances would. So they are solved as a mesh of their own, in which each
    /// group's leader is at the reference.
    fn currents(&self, merged: &Groups, volts: &Volts) -> Result<Vec<Phasor>, CircuitError> {
        let weight = |contact: &Branch| if contact.part == Part::Bond { BOND_WEIGHT } else { 1.0 };
        let mut places = Places::new();
        for node in self.nodes() {
            if merged.leader(node) != node {
                places.add(node);
            }
        }
        let mut mesh = Mesh::new(places.count);
        let mut amps = Vec::with_capacity(self.branches.len());
        let mut brought = Vec::with_capacity(2 * self.branches.len());
        for branch in &self.branches {
            let [from, to] = places.of(branch.ends());
            if branch.element == Element::Contact {
                mesh.connect(from, to, weight(branch).into());
                amps.push(Phasor::ZERO);
            } else {
                let through = branch.element.amps(volts.drop(branch.ends()), &volts.per_turn);
                brought.extend([([from, 0], through), ([0, to], through)]);
                amps.push(through);
            }
        }
        let pressure = mesh.reduce().respond(brought);
        for (branch, amps) in self.branches.iter().zip(&mut amps) {
            if branch.is_contact() {
                let [from, to] = places.of(branch.ends());
                *amps = (pressure[from] - pressure[to]) * weight(branch);
            }
        }
        finite(amps)
    }
}

fn resistance(mesh: &Reduced, [a, b]: [usize; 2]) -> Result<f64, CircuitError> {
    let volts = finite(mesh.respond([([a, b], Phasor::ONE)]))?;
    Ok(magnitude(volts[a] - volts[b]))
}

fn finite(phasors: Vec<Phasor>) -> Result<Vec<Phasor>, CircuitError> {
    if phasors.iter().all(|phasor| phasor.is_finite()) { Ok(phasors) } else { Err(CircuitError::NoSolution) }
}

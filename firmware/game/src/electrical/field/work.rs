//! What the student has done to the wiring. It is kept apart from the faults, so that the same work
//! can be laid over the real ones, over the ones found so far, or over any that are suspected.

use circuit::{Circuit, Load, Wire};

use super::catalog::FaultId;
use super::site::Site;

/// A 1,200 W heater.
const TEST_LOAD_OHMS: f64 = 12.0;

/// A conductor, wherever its ends have been landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    Drawn(usize),
    Jumper(FaultId),
    Added(usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Work {
    pub pulled: Vec<Slot>,
    pub added: Vec<Wire>,
    /// Off its screw and capped.
    pub lifted: Vec<Slot>,
    /// Where the test load is, in place of whatever was plugged in there.
    pub load: Option<Load>,
}

impl Work {
    /// Every conductor that is in place, lifted or not.
    pub fn conductors(&self, site: &Site, faults: &[FaultId]) -> Vec<(Slot, Wire)> {
        let drawn = site.blueprint().wires().iter().enumerate();
        let mut conductors: Vec<_> = drawn.map(|(index, &wire)| (Slot::Drawn(index), wire)).collect();
        for &id in faults {
            site.faults[id].edits.iter().for_each(|&(index, wire)| conductors[index].1 = wire);
            conductors.extend(site.faults[id].jumper.map(|wire| (Slot::Jumper(id), wire)));
        }
        conductors.extend(self.added.iter().enumerate().map(|(index, &wire)| (Slot::Added(index), wire)));
        conductors.retain(|(slot, _)| !self.pulled.contains(slot));
        conductors
    }

    pub fn over(&self, site: &Site, faults: &[FaultId]) -> Wired {
        let landed =
            self.conductors(site, faults).into_iter().filter(|(slot, _)| !self.lifted.contains(slot));
        let (slots, wires): (Vec<_>, Vec<_>) = landed.unzip();
        // Faults and the student land wires only on this circuit's terminals, and within its limit.
        let mut circuit = site.blueprint().with_wires(&wires).unwrap_or_default();
        if let Some(load) = self.load {
            circuit.set_load(load, Some(TEST_LOAD_OHMS)).ok();
        }
        Wired { circuit, slots }
    }

    /// Whether none of a fault's wires has been pulled.
    pub fn leaves_intact(&self, site: &Site, fault: FaultId) -> bool {
        slots_of(site, fault).all(|slot| !self.pulled.contains(&slot))
    }
}

/// The conductors that make up a fault.
pub(super) fn slots_of(site: &Site, id: FaultId) -> impl Iterator<Item = Slot> + '_ {
    let fault = &site.faults[id];
    fault.edits.iter().map(|&(index, _)| Slot::Drawn(index)).chain(fault.jumper.map(|_| Slot::Jumper(id)))
}

pub(super) struct Wired {
    pub circuit: Circuit,
    /// One for each of the circuit's wires.
    slots: Vec<Slot>,
}

impl Wired {
    pub fn index_of(&self, slot: Slot) -> Option<usize> {
        self.slots.iter().position(|&it| it == slot)
    }
}

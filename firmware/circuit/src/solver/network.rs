//! A circuit, as its switches stand, reduced to branches between nodes.

use alloc::vec::Vec;

use super::element::Element;
use super::phasor::polar;
use crate::{
    Circuit, Core, Device, DeviceId, Leg, MAX_TERMINALS, Pin, Positions, Protector, Role, Source, Supply,
    Winding,
};

/// The transformer's center tap: the one node that is not a terminal.
pub(super) const CENTER_TAP: usize = MAX_TERMINALS;

const LEG_VOLTS: f64 = 120.0;
const SERVICE_OHMS: f64 = 0.02;

/// What a branch stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    /// By its index in the circuit.
    Wire(u16),
    /// A closed contact that no protector senses, or a link.
    Contact,
    /// The main panel's two bars, which are one point.
    Bond,
    /// A protector's hot contact, running from supply to load.
    Pole(Protector),
    /// A GFCI's neutral, running the same way.
    SensedNeutral(Protector),
    /// Whatever current is meant to pass through: a load, coil, winding, capacitance or meter.
    Load,
    /// A source, which raises its second end, or the service neutral.
    Service,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Branch {
    ends: [u16; 2],
    pub part: Part,
    pub element: Element,
}

impl Branch {
    pub fn ends(&self) -> [usize; 2] {
        self.ends.map(usize::from)
    }

    pub fn is_contact(&self) -> bool {
        matches!(self.element, Element::Contact)
    }

    pub fn is_source(&self) -> bool {
        matches!(self.element, Element::Source { .. })
    }

    pub fn belongs_to(&self, protector: Protector) -> bool {
        matches!(self.part, Part::Pole(owner) | Part::SensedNeutral(owner) if owner == protector)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Network<'a> {
    pub circuit: &'a Circuit,
    pub branches: Vec<Branch>,
    /// By core: the ampere-turns that it draws at one volt a turn, which must be more than none.
    pub cores: Vec<f64>,
    /// The node at 0 V: the first main panel's neutral bar, if there is one.
    pub reference: usize,
}

impl<'a> Network<'a> {
    /// Without the capacitance of its cables, which is too small for anything but a meter to notice.
    pub fn new(circuit: &'a Circuit, positions: &Positions) -> Self {
        let reference = circuit.nodes().find(|&node| circuit.is_main_bar(node));
        let reference = reference.unwrap_or(CENTER_TAP);
        let branches = Vec::with_capacity(circuit.wires().len() + circuit.nodes().len());
        let mut network = Self { circuit, branches, cores: Vec::new(), reference };
        for (index, (wire, ends)) in (0..).zip(circuit.wire_ends()) {
            if let Some(ohms) = wire.ohms() {
                network.add(ends, Part::Wire(index), Element::resistance(ohms));
            }
        }
        for (id, device) in circuit.devices() {
            network.add_supply(id, device);
            network.add_power(id, device);
            network.add_contacts(id, device, positions);
            network.add_breakers(id, device, positions);
        }
        for (load, ohms) in circuit.loads() {
            if let Some(ohms) = ohms {
                network.add_load(circuit.ends(load.device, load.part.across), ohms);
            }
        }
        network
    }

    pub fn add_load(&mut self, ends: [usize; 2], ohms: f64) {
        self.add(ends, Part::Load, Element::resistance(ohms));
    }

    /// The same network with every load taken out, so that any current in it is a fault.
    pub fn unloaded(&self) -> Self {
        self.without(|branch| branch.part == Part::Load)
    }

    pub fn without(&self, unwanted: impl Fn(&Branch) -> bool) -> Self {
        let mut rest = self.clone();
        rest.branches.retain(|branch| !unwanted(branch));
        rest
    }

    pub(super) fn add(&mut self, ends: [usize; 2], part: Part, element: Element) {
        self.branches.push(Branch { ends: ends.map(|node| node as u16), part, element });
    }

    fn close(&mut self, device: DeviceId, pins: [Pin; 2], part: Part) {
        self.add(self.circuit.ends(device, pins), part, Element::Contact);
    }

    fn add_supply(&mut self, id: DeviceId, device: &Device) {
        let Some(Supply::SplitPhase) = device.supply else { return };
        let leg = |degrees| Element::Source { ohms: SERVICE_OHMS, volts: polar(LEG_VOLTS, degrees) };
        let neutral = Element::resistance(device.lost_neutral_ohms.unwrap_or(SERVICE_OHMS));
        let bar = device.bar(Role::Neutral);
        for (lug, element) in
            [(device.bus(Leg::A), leg(0.0)), (device.bus(Leg::B), leg(180.0)), (bar, neutral)]
        {
            for node in self.circuit.nodes_at(id, lug) {
                self.add([CENTER_TAP, node], Part::Service, element);
            }
        }
        if let Some(bars) = bar.zip(device.bar(Role::Ground)) {
            self.close(id, bars.into(), Part::Bond);
        }
    }

    /// A device's sources, windings and coil.
    fn add_power(&mut self, id: DeviceId, device: &Device) {
        let circuit = self.circuit;
        for &Source { across: [raised, from], volts, degrees, ohms } in &device.sources {
            let source = Element::Source { ohms, volts: polar(volts, degrees) };
            self.add(circuit.ends(id, [from, raised]), Part::Service, source);
        }
        if let Some(Core { windings, ohms }) = &device.core
            && let Some(first) = windings.first()
        {
            // The first winding counts as one turn.
            let core = self.cores.len() as u16;
            self.cores.push(ohms.recip());
            for &Winding { across, volts, degrees, ohms } in windings {
                let turns = polar(volts / first.volts, degrees);
                self.add(circuit.ends(id, across), Part::Load, Element::Winding { ohms, core, turns });
            }
        }
        if let Some(coil) = device.coil {
            self.add_load(circuit.ends(id, coil.across), coil.ohms);
        }
    }

    fn add_contacts(&mut self, id: DeviceId, device: &Device, positions: &Positions) {
        for &link in &device.links {
            self.close(id, link, Part::Contact);
        }
        let protector = Protector::GroundFault(id);
        let sensed = device.ground_fault.map_or([None; 2], |sensor| sensor.line.map(Some));
        for &[a, b] in device.closed_in(positions.state(id)) {
            // A sensed contact runs from supply to load.
            let [from, to] = if sensed.contains(&Some(b)) { [b, a] } else { [a, b] };
            let part = if Some(from) == sensed[0] {
                Part::Pole(protector)
            } else if Some(from) == sensed[1] {
                Part::SensedNeutral(protector)
            } else {
                Part::Contact
            };
            self.close(id, [from, to], part);
        }
    }

    fn add_breakers(&mut self, panel: DeviceId, device: &Device, positions: &Positions) {
        for &screw in device.pins() {
            let (Some(slot), Some(behind)) = (screw.slot(), device.behind(screw)) else { continue };
            let protector = Protector::Breaker { panel, slot };
            // A GFCI breaker senses its neutral but never opens it.
            if screw.is(Role::Neutral) {
                self.close(panel, [behind, screw], Part::SensedNeutral(protector));
            } else if positions.is_breaker_on(panel, slot) {
                self.close(panel, [behind, screw], Part::Pole(protector));
            }
        }
    }
}

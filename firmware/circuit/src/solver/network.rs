//! A circuit, as its switches stand, reduced to branches between nodes.

use alloc::vec::Vec;

use super::element::{Element, Excitation};
use super::phasor::polar;
use crate::{
    Circuit, Core, Device, DeviceId, MAX_TERMINALS, Motor, Pin, Positions, Protector, Role, Source, Winding,
};

/// The transformer's center tap: the one node that is not a terminal.
pub(super) const CENTER_TAP: usize = MAX_TERMINALS;

const SERVICE_OHMS: f64 = 0.02;
/// A motor draws this many times its running current when it is stalled, or driven against its turning.
const LOCKED_ROTOR: f64 = 6.0;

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
        Self::under(circuit, positions, Excitation::Alternating)
    }

    /// As an ohmmeter finds it, to which a motor is only its copper.
    pub fn for_ohmmeter(circuit: &'a Circuit, positions: &Positions) -> Self {
        Self::under(circuit, positions, Excitation::Direct)
    }

    fn under(circuit: &'a Circuit, positions: &Positions, excitation: Excitation) -> Self {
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
            if let Some(motor) = &device.motor {
                network.add_motor(id, motor, positions.state(id), excitation);
            }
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
        let Some(supply) = device.supply else { return };
        for (leg, volts, degrees) in supply.legs() {
            let source = Element::Source { ohms: SERVICE_OHMS, volts: polar(volts, degrees) };
            for node in self.circuit.nodes_at(id, device.bus(leg)) {
                self.add([CENTER_TAP, node], Part::Service, source);
            }
        }
        let neutral = Element::resistance(device.lost_neutral_ohms.unwrap_or(SERVICE_OHMS));
        let bar = device.bar(Role::Neutral);
        for node in self.circuit.nodes_at(id, bar) {
            self.add([CENTER_TAP, node], Part::Service, neutral);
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

    /// The delta that is equal to its wye, which needs no node for the center. While it turns, the three
    /// sides share a core, which opposes only the phase sequence that drives it.
    fn add_motor(&mut self, id: DeviceId, motor: &Motor, state: u8, excitation: Excitation) {
        let running = 3.0 * motor.volts / (libm::sqrt(3.0) * motor.amps);
        let stalled = running / LOCKED_ROTOR;
        let sides = motor.lead_pairs().map(|pair| self.circuit.ends(id, pair));
        if excitation == Excitation::Direct || state == Motor::STOPPED {
            let ohms = if excitation == Excitation::Direct { 1.5 * motor.winding_ohms } else { stalled };
            for ends in sides {
                self.add_load(ends, ohms);
            }
            return;
        }
        let core = self.cores.len() as u16;
        self.cores.push(3.0 / (running - stalled));
        let lag = if state == Motor::FORWARD { -120.0 } else { 120.0 };
        for (ends, degrees) in sides.into_iter().zip([0.0, lag, -lag]) {
            self.add(ends, Part::Load, Element::Winding { ohms: stalled, core, turns: polar(1.0, degrees) });
        }
    }

    fn add_contacts(&mut self, id: DeviceId, device: &Device, positions: &Positions) {
        let plain_or_heater = |[a, b]: [Pin; 2]| match &device.overcurrent {
            Some(it) if it.senses.contains(&[a, b]) || it.senses.contains(&[b, a]) => {
                Part::Pole(Protector::Thermal(id))
            }
            Some(_) | None => Part::Contact,
        };
        for &link in &device.links {
            self.close(id, link, plain_or_heater(link));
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
                plain_or_heater([a, b])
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

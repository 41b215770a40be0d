//! A circuit, as its switches stand, reduced to branches between nodes.

use alloc::vec::Vec;

use super::element::Element;
use super::phasor::polar;
use crate::{
    Circuit, CircuitError, Device, DeviceId, Leg, MAX_TERMINALS, Pin, Positions, Protector, Role, Side,
    Supply,
};

/// The transformer's center tap: the one node that is not a terminal.
pub(super) const CENTER_TAP: usize = MAX_TERMINALS;

const LEG_VOLTS: f64 = 120.0;
const SERVICE_OHMS: f64 = 0.02;

/// What a branch stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    /// By its index in the circuit.
    Wire(u8),
    /// A closed contact that no protector senses, or a link.
    Contact,
    /// The main panel's two bars, which are one point.
    Bond,
    /// A protector's hot contact, running from supply to load.
    Pole(Protector),
    /// A GFCI's neutral, running the same way.
    SensedNeutral(Protector),
    /// A load, or a meter.
    Load,
    /// A service conductor, from the center tap: a leg with its source in series, or the neutral.
    Service(Option<Leg>),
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
    pub fn new(circuit: &'a Circuit, positions: &Positions) -> Result<Self, CircuitError> {
        let reference = circuit.nodes().find(|&node| circuit.is_main_bar(node));
        let reference = reference.unwrap_or(CENTER_TAP);
        let branches = Vec::with_capacity(circuit.wires().len() + circuit.nodes().len());
        let mut network = Self { circuit, branches, cores: Vec::new(), reference };
        for (index, (wire, ends)) in (0..).zip(circuit.wire_ends()) {
            if let Some(ohms) = wire.ohms() {
                network.add(ends, Part::Wire(index), ohms)?;
            }
        }
        for (id, device) in circuit.devices() {
            network.add_supply(id, device)?;
            network.add_contacts(id, device, positions)?;
            network.add_breakers(id, device, positions)?;
        }
        for (load, ohms) in circuit.loads() {
            if let Some(ohms) = ohms {
                network.add_load(circuit.node_pair(load.terminals())?, ohms)?;
            }
        }
        Ok(network)
    }

    pub fn add_load(&mut self, ends: [usize; 2], ohms: f64) -> Result<(), CircuitError> {
        self.add(ends, Part::Load, ohms)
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

    fn add(&mut self, ends: [usize; 2], part: Part, ohms: f64) -> Result<(), CircuitError> {
        let element = match part {
            Part::Service(Some(Leg::A)) => Element::Source { ohms, volts: polar(LEG_VOLTS, 0.0) },
            Part::Service(Some(Leg::B)) => Element::Source { ohms, volts: polar(LEG_VOLTS, 180.0) },
            _ => Element::resistance(ohms),
        };
        self.branches.push(Branch { ends: ends.map(|node| node as u16), part, element });
        Ok(())
    }

    fn close(&mut self, device: DeviceId, pins: [Pin; 2], part: Part) -> Result<(), CircuitError> {
        self.add(self.circuit.ends(device, pins), part, 0.0)
    }

    fn add_supply(&mut self, id: DeviceId, device: &Device) -> Result<(), CircuitError> {
        let Some(Supply::SplitPhase) = device.supply else { return Ok(()) };
        for (node, pin) in self.circuit.nodes_of(id).zip(device.pins()) {
            if pin.side() == Side::Bus || (pin.side() == Side::Bar && pin.is(Role::Neutral)) {
                self.add([CENTER_TAP, node], Part::Service(pin.leg()), SERVICE_OHMS)?;
            }
        }
        let bars = device.bar(Role::Neutral).zip(device.bar(Role::Ground));
        self.close(id, bars.ok_or(CircuitError::MissingPin)?.into(), Part::Bond)
    }

    fn add_contacts(
        &mut self,
        id: DeviceId,
        device: &Device,
        positions: &Positions,
    ) -> Result<(), CircuitError> {
        for &link in &device.links {
            self.close(id, link, Part::Contact)?;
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
            self.close(id, [from, to], part)?;
        }
        Ok(())
    }

    fn add_breakers(
        &mut self,
        panel: DeviceId,
        device: &Device,
        positions: &Positions,
    ) -> Result<(), CircuitError> {
        for &screw in device.pins() {
            let (Some(slot), Some(behind)) = (screw.slot(), device.behind(screw)) else { continue };
            let protector = Protector::Breaker { panel, slot };
            // A GFCI breaker senses its neutral but never opens it.
            if screw.is(Role::Neutral) {
                self.close(panel, [behind, screw], Part::SensedNeutral(protector))?;
            } else if positions.is_breaker_on(panel, slot) {
                self.close(panel, [behind, screw], Part::Pole(protector))?;
            }
        }
        Ok(())
    }
}

//! A circuit, as its switches stand, reduced to branches between nodes.

use alloc::vec::Vec;

use super::element::Element;
use super::phasor::polar;
use crate::{
    Circuit, CircuitError, Device, DeviceId, Leg, MAX_TERMINALS, Pin, Positions, Protector, Traveler,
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
    /// A closed switch, or a GFCI's link from its face to LOAD.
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
        self.add(self.circuit.node_pair(pins.map(|pin| device.pin(pin)))?, part, 0.0)
    }

    fn add_contacts(
        &mut self,
        id: DeviceId,
        device: &Device,
        positions: &Positions,
    ) -> Result<(), CircuitError> {
        use Pin::*;
        let on = positions.is_on(id);
        match device {
            Device::Panel { .. } => {
                for (pin, leg) in [(BusA, Some(Leg::A)), (BusB, Some(Leg::B)), (Neutral, None)] {
                    let lug = self.circuit.node(id.pin(pin))?;
                    self.add([CENTER_TAP, lug], Part::Service(leg), SERVICE_OHMS)?;
                }
                self.close(id, [Neutral, Ground], Part::Bond)
            }
            Device::Switch if on => self.close(id, [Common, Switched], Part::Contact),
            Device::ThreeWay => match positions.traveler(id) {
                Traveler::One => self.close(id, [Common, Traveler1], Part::Contact),
                Traveler::Two => self.close(id, [Common, Traveler2], Part::Contact),
            },
            Device::Disconnect if on => {
                self.close(id, [LineA, LoadA], Part::Contact)?;
                self.close(id, [LineB, LoadB], Part::Contact)
            }
            Device::Gfci { .. } if on => {
                self.close(id, [LineHot, FaceHot], Part::Pole(Protector::Gfci(id)))?;
                self.close(id, [LineNeutral, FaceNeutral], Part::SensedNeutral(Protector::Gfci(id)))?;
                self.close(id, [FaceHot, LoadHot], Part::Contact)?;
                self.close(id, [FaceNeutral, LoadNeutral], Part::Contact)
            }
            _ => Ok(()),
        }
    }

    fn add_breakers(
        &mut self,
        panel: DeviceId,
        device: &Device,
        positions: &Positions,
    ) -> Result<(), CircuitError> {
        for (slot, breaker) in (0..).zip(device.breakers()) {
            let protector = Protector::Breaker { panel, slot };
            if positions.is_breaker_on(panel, slot) {
                for (screw, leg) in breaker.screws(slot) {
                    self.close(panel, [device.bus(leg), screw], Part::Pole(protector))?;
                }
            }
            // A GFCI breaker senses its neutral but never opens it.
            if breaker.gfci {
                let pins = [Pin::Neutral, Pin::BreakerNeutral(slot)];
                self.close(panel, pins, Part::SensedNeutral(protector))?;
            }
        }
        Ok(())
    }
}

//! A checked set of devices and wires. Inside the crate, a terminal goes by its *node*: its place
//! in [`Circuit::terminals`].

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::Range;

use super::{
    Breaker, Device, DeviceId, Load, MAX_DEVICES, MAX_LOADS, MAX_TERMINALS, MAX_WIRES, Pin, Side, Terminal,
    Wire, is_physical,
};
use crate::CircuitError;

/// Devices and the wires between them. Every wire ends on terminals that exist.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Circuit {
    /// Shared, since every rewiring of a circuit has the same.
    parts: Arc<Parts>,
    /// By load. None is an empty socket.
    load_ohms: Vec<Option<f64>>,
    wires: Vec<Wire>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Parts {
    devices: Vec<Device>,
    /// By device.
    nodes: Vec<Range<usize>>,
    terminals: Vec<Terminal>,
    loads: Vec<Load>,
}

impl Circuit {
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a device, with its sockets empty. After a refusal the circuit is as it was.
    pub fn add_device(&mut self, device: Device) -> Result<DeviceId, CircuitError> {
        device.check()?;
        let parts = Arc::make_mut(&mut self.parts);
        let nodes = parts.terminals.len()..parts.terminals.len() + device.pins().len();
        if parts.devices.len() == MAX_DEVICES {
            return Err(CircuitError::TooManyDevices);
        }
        if nodes.end > MAX_TERMINALS {
            return Err(CircuitError::TooManyTerminals);
        }
        if parts.loads.len() + device.loads.len() > MAX_LOADS {
            return Err(CircuitError::TooManyLoads);
        }
        let id = DeviceId(parts.devices.len() as u8);
        parts.terminals.extend(device.pins().iter().map(|&pin| id.pin(pin)));
        parts.loads.extend(device.loads.iter().map(|&part| Load { device: id, part }));
        parts.nodes.push(nodes);
        parts.devices.push(device);
        self.load_ohms.resize(parts.loads.len(), None);
        Ok(id)
    }

    /// Adds a wire between any two terminals, however unwise.
    pub fn add_wire(&mut self, wire: Wire) -> Result<(), CircuitError> {
        self.node(wire.from)?;
        self.node(wire.to)?;
        if !is_physical(wire.feet) {
            return Err(CircuitError::BadLength);
        }
        if !is_physical(wire.joint_ohms) {
            return Err(CircuitError::BadResistance);
        }
        if self.wires.len() == MAX_WIRES {
            return Err(CircuitError::TooManyWires);
        }
        self.wires.push(wire);
        Ok(())
    }

    /// The same devices, with `wires` in place of the present ones.
    pub fn with_wires(&self, wires: &[Wire]) -> Result<Self, CircuitError> {
        let mut rewired = Self {
            parts: self.parts.clone(),
            load_ohms: self.load_ohms.clone(),
            wires: Vec::with_capacity(wires.len()),
        };
        wires.iter().try_for_each(|&wire| rewired.add_wire(wire))?;
        Ok(rewired)
    }

    /// The same circuit with one device changed, as a fault inside it would. It keeps its pins and loads.
    pub fn with_device(&self, id: DeviceId, device: Device) -> Result<Self, CircuitError> {
        device.check()?;
        let mut changed = self.clone();
        match Arc::make_mut(&mut changed.parts).devices.get_mut(id.index()) {
            Some(old) if old.pins() == device.pins() && old.loads == device.loads => *old = device,
            Some(_) | None => return Err(CircuitError::MissingPin),
        }
        Ok(changed)
    }

    /// The same circuit with each bad joint at `share`, from 0 to 1, of its resistance.
    pub fn with_joints_at(mut self, share: f64) -> Self {
        self.wires.iter_mut().for_each(|wire| wire.joint_ohms *= share.clamp(0.0, 1.0));
        self
    }

    /// Plugs a load in, or with `None` takes it out.
    pub fn set_load(&mut self, load: Load, ohms: Option<f64>) -> Result<(), CircuitError> {
        if !ohms.is_none_or(is_physical) {
            return Err(CircuitError::BadResistance);
        }
        let index = self.parts.loads.iter().position(|&known| known == load);
        self.load_ohms[index.ok_or(CircuitError::NoSuchLoad(load))?] = ohms;
        Ok(())
    }

    pub fn device(&self, id: DeviceId) -> Option<&Device> {
        self.parts.devices.get(id.index())
    }

    pub fn devices(&self) -> impl Iterator<Item = (DeviceId, &Device)> {
        (0..).map(DeviceId).zip(&self.parts.devices)
    }

    /// Every terminal, device by device.
    pub fn terminals(&self) -> &[Terminal] {
        &self.parts.terminals
    }

    pub fn has_terminal(&self, terminal: Terminal) -> bool {
        self.node(terminal).is_ok()
    }

    pub fn wires(&self) -> &[Wire] {
        &self.wires
    }

    /// Every place that takes a load, and the resistance that is in it.
    pub fn loads(&self) -> impl Iterator<Item = (Load, Option<f64>)> {
        self.parts.loads.iter().copied().zip(self.load_ohms.iter().copied())
    }

    /// Every breaker, with its panel and its slot there.
    pub fn breakers(&self) -> impl Iterator<Item = (DeviceId, u8, Breaker)> {
        self.devices().flat_map(|(id, device)| {
            (0..).zip(device.breakers()).map(move |(slot, &breaker)| (id, slot, breaker))
        })
    }

    pub(crate) fn node(&self, terminal: Terminal) -> Result<usize, CircuitError> {
        match self.nodes_of(terminal.device).nth(terminal.pin.index()) {
            Some(node) if self.parts.terminals[node] == terminal => Ok(node),
            Some(_) | None => Err(CircuitError::NoSuchTerminal(terminal)),
        }
    }

    pub(crate) fn node_pair(&self, [a, b]: [Terminal; 2]) -> Result<[usize; 2], CircuitError> {
        Ok([self.node(a)?, self.node(b)?])
    }

    pub(crate) fn nodes(&self) -> Range<usize> {
        0..self.parts.terminals.len()
    }

    pub(crate) fn nodes_of(&self, device: DeviceId) -> Range<usize> {
        self.parts.nodes.get(device.index()).cloned().unwrap_or(0..0)
    }

    /// The nodes of those of `pins` that `device` has.
    pub(crate) fn nodes_at(
        &self,
        device: DeviceId,
        pins: impl IntoIterator<Item = Pin>,
    ) -> impl Iterator<Item = usize> {
        pins.into_iter().filter_map(move |pin| self.node(device.pin(pin)).ok())
    }

    /// Each wire, in order, with the nodes at its ends.
    pub(crate) fn wire_ends(&self) -> impl Iterator<Item = (&Wire, [usize; 2])> {
        let with_ends = |wire: &'_ Wire| self.node_pair([wire.from, wire.to]).ok();
        self.wires.iter().filter_map(move |wire| Some((wire, with_ends(wire)?)))
    }

    /// The nodes at the ends of each link inside a device.
    pub(crate) fn link_ends(&self) -> impl Iterator<Item = [usize; 2]> {
        self.devices().flat_map(move |(id, device)| device.links.iter().map(move |&link| self.ends(id, link)))
    }

    /// The nodes of two pins that are taken from the description of `device`.
    pub(crate) fn ends(&self, device: DeviceId, pins: [Pin; 2]) -> [usize; 2] {
        let first = self.nodes_of(device).start;
        pins.map(|pin| first + pin.index())
    }

    pub(crate) fn pin_at(&self, node: usize) -> Pin {
        self.parts.terminals[node].pin
    }

    pub(crate) fn owner(&self, node: usize) -> DeviceId {
        self.parts.terminals[node].device
    }

    pub(crate) fn device_at(&self, node: usize) -> &Device {
        &self.parts.devices[self.owner(node).index()]
    }

    /// Whether a node is the neutral or ground bar of a panel or sub-panel.
    pub(crate) fn is_bar(&self, node: usize) -> bool {
        self.pin_at(node).side() == Side::Bar
    }

    /// Whether a node is the neutral or ground bar of a main panel.
    pub(crate) fn is_main_bar(&self, node: usize) -> bool {
        self.is_bar(node) && self.device_at(node).supply.is_some()
    }

    /// Whether a node is a bus of a main panel, which nothing turns off.
    pub(crate) fn is_main_bus(&self, node: usize) -> bool {
        self.pin_at(node).side() == Side::Bus && self.device_at(node).supply.is_some()
    }
}

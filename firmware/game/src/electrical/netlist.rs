//! Turns a level's named devices into the solver's indexed circuit, and back.

use circuit::{Awg, Circuit, CircuitError, Color, DeviceId, Function, Load, Pin, Protector, Terminal};
use content::kind::{self, Pair};
use content::{DeviceName, Devices, MeterFunction, TerminalName, WireColor};

use super::primitives::{Pins, describe};

#[derive(Debug, thiserror::Error)]
pub enum NetlistError {
    #[error("{0}")]
    Name(String),
    #[error(transparent)]
    Circuit(#[from] CircuitError),
}

const COLORS: [(WireColor, Color); 5] = [
    (WireColor::Black, Color::Black),
    (WireColor::White, Color::White),
    (WireColor::Green, Color::Green),
    (WireColor::Red, Color::Red),
    (WireColor::Blue, Color::Blue),
];

pub(crate) fn solver_color(color: WireColor) -> Color {
    COLORS.iter().find(|pair| pair.0 == color).map_or(Color::Black, |pair| pair.1)
}

pub(crate) fn named_color(color: Color) -> WireColor {
    COLORS.iter().find(|pair| pair.1 == color).map_or(WireColor::Black, |pair| pair.0)
}

pub fn meter_function(function: MeterFunction) -> Function {
    match function {
        MeterFunction::Vac => Function::Vac,
        MeterFunction::Loz => Function::Loz,
        MeterFunction::Ohms => Function::Ohms,
        MeterFunction::Clamp => Function::Clamp,
        MeterFunction::Imbalance => Function::Imbalance,
    }
}

#[derive(Clone)]
struct Named {
    terminal: Terminal,
    name: TerminalName,
    label: String,
    marking: String,
}

#[derive(Clone)]
pub struct Netlist {
    pub circuit: Circuit,
    devices: Devices,
    terminals: Vec<Named>,
}

impl Netlist {
    pub fn new(devices: &Devices, wires: &[content::Wire]) -> Result<Self, NetlistError> {
        let mut netlist = Self { circuit: Circuit::new(), devices: devices.clone(), terminals: Vec::new() };
        for (name, device) in devices {
            let described = describe(device)?;
            let (mut pins, loads) = (described.pins().to_vec(), described.loads.clone());
            let id = netlist.circuit.add_device(described)?;
            for (part, load) in loads.into_iter().zip(device.kind.loads.values()) {
                netlist.circuit.set_load(Load { device: id, part }, device.ohms(load))?;
            }
            // A device lists its breakers' screws first.
            pins.sort_by_key(|pin| pin.slot().is_none());
            netlist.terminals.extend(device.terminals().into_iter().zip(pins).map(|(spec, pin)| Named {
                terminal: id.pin(pin),
                name: TerminalName::new(name, &spec.name),
                label: format!("{} {}", device.title(name), spec.label),
                marking: spec.label.to_string(),
            }));
        }
        for wire in wires {
            netlist.circuit.add_wire(netlist.wire(wire)?)?;
        }
        Ok(netlist)
    }

    /// Adds points that belong to no device of the level's, such as a box's splices.
    pub(crate) fn add_splices(&mut self, names: &[TerminalName]) -> Result<Vec<Terminal>, CircuitError> {
        let mut block = circuit::Device::default();
        let pins: Vec<_> = names.iter().map(|_| block.add_pin(None, circuit::Side::Line, None)).collect();
        let id = self.circuit.add_device(block)?;
        for (name, &pin) in names.iter().zip(&pins) {
            let (label, marking) = (format!("{} {}", name.device, name.terminal), name.terminal.clone());
            self.terminals.push(Named { terminal: id.pin(pin), name: name.clone(), label, marking });
        }
        Ok(pins.into_iter().map(|pin| id.pin(pin)).collect())
    }

    /// Whether both have devices of the same names and kinds, in the same order.
    pub(crate) fn has_devices_of(&self, other: &Self) -> bool {
        let [own, others] =
            [self, other].map(|it| it.devices.iter().map(|(name, device)| (name, device.kind.name())));
        own.eq(others)
    }

    pub fn terminal(&self, name: &TerminalName) -> Result<Terminal, NetlistError> {
        let found = self.terminals.iter().find(|named| named.name == *name).map(|named| named.terminal);
        found.ok_or_else(|| NetlistError::Name(name.find_in(&self.devices).err().unwrap_or_default()))
    }

    fn named(&self, terminal: Terminal) -> &Named {
        // Every terminal that the solver knows was put there by `new`.
        &self.terminals[self.terminals.iter().position(|named| named.terminal == terminal).unwrap_or(0)]
    }

    pub fn name(&self, terminal: Terminal) -> &TerminalName {
        &self.named(terminal).name
    }

    /// As a student reads it off the board.
    pub fn label(&self, terminal: Terminal) -> &str {
        &self.named(terminal).label
    }

    /// As [`Self::label`], without its device.
    pub fn marking(&self, terminal: Terminal) -> &str {
        &self.named(terminal).marking
    }

    pub fn device(&self, name: &DeviceName) -> Option<(DeviceId, &content::Device)> {
        self.devices.get_full(name).map(|(index, _, device)| (DeviceId(index as u8), device))
    }

    /// A device as the level gives it, with its kind.
    pub fn source(&self, device: DeviceId) -> Option<&content::Device> {
        self.devices.get_index(device.index()).map(|(_, device)| device)
    }

    /// What a load's kind says of it.
    pub fn load(&self, load: Load) -> Option<&kind::Load> {
        let index = self.circuit.device(load.device)?.loads.iter().position(|&part| part == load.part)?;
        self.source(load.device)?.kind.loads.get_index(index).map(|(_, load)| load)
    }

    /// What a hint calls one of a device's states.
    pub fn state_title(&self, device: DeviceId, state: u8) -> Option<&str> {
        let (name, state) = self.source(device)?.kind.states.get_index(state.into())?;
        Some(state.called.as_deref().unwrap_or(name.as_str()))
    }

    /// The pins of a device, by the names in its kind's file.
    pub(crate) fn pin_pairs(&self, device: DeviceId, pairs: &[Pair]) -> Option<Vec<[Pin; 2]>> {
        Pins { kind: &self.source(device)?.kind, pins: self.circuit.device(device)?.pins() }.pairs(pairs).ok()
    }

    pub fn title(&self, device: DeviceId) -> String {
        self.devices.get_index(device.index()).map(|(name, device)| device.title(name)).unwrap_or_default()
    }

    /// `panel.b1` for a breaker, and the device's own name for anything else.
    pub fn protector_name(&self, protector: Protector) -> String {
        let Some((name, device)) = self.devices.get_index(protector.device().index()) else {
            return String::new();
        };
        match protector {
            Protector::Breaker { slot, .. } => format!("{name}.{}", device.breakers[usize::from(slot)].id),
            Protector::GroundFault(_) | Protector::Thermal(_) => name.to_string(),
        }
    }

    pub fn wire(&self, wire: &content::Wire) -> Result<circuit::Wire, NetlistError> {
        let content::Wire { feet, joint_ohms, broken, .. } = *wire;
        let (from, to) = (self.terminal(&wire.from)?, self.terminal(&wire.to)?);
        Ok(circuit::Wire {
            from,
            to,
            color: solver_color(wire.color),
            awg: Awg::try_from(wire.awg)?,
            feet,
            joint_ohms,
            broken,
            cable: None,
        })
    }

    pub fn named_wire(&self, wire: &circuit::Wire) -> content::Wire {
        let circuit::Wire { feet, joint_ohms, broken, .. } = *wire;
        let (from, to) = (self.name(wire.from).clone(), self.name(wire.to).clone());
        content::Wire {
            from,
            to,
            color: named_color(wire.color),
            awg: wire.awg.number(),
            feet,
            joint_ohms,
            broken,
        }
    }
}

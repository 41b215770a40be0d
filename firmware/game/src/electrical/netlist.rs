//! Turns a level's named devices into the solver's indexed circuit, and back.

use circuit::{
    Awg, Circuit, CircuitError, Color, Device, DeviceId, Function, Leg, Pin, Poles, Protector, Terminal,
};
use content::{DeviceKind, DeviceName, Devices, MeterFunction, TerminalName, WireColor};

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

struct Named {
    terminal: Terminal,
    name: TerminalName,
    label: String,
}

pub struct Netlist {
    pub circuit: Circuit,
    devices: Devices,
    terminals: Vec<Named>,
}

impl Netlist {
    pub fn new(devices: &Devices, wires: &[content::Wire]) -> Result<Self, NetlistError> {
        let mut netlist = Self { circuit: Circuit::new(), devices: devices.clone(), terminals: Vec::new() };
        for (name, device) in devices {
            let (part, pins) = part_and_pins(device)?;
            let id = netlist.circuit.add_device(part)?;
            netlist.terminals.extend(device.terminals().into_iter().zip(pins).map(|(spec, pin)| Named {
                terminal: id.pin(pin),
                name: TerminalName::new(name, &spec.name),
                label: format!("{} {}", device.title(name), spec.label),
            }));
        }
        for wire in wires {
            netlist.circuit.add_wire(netlist.wire(wire)?)?;
        }
        Ok(netlist)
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

    pub fn device(&self, name: &DeviceName) -> Option<(DeviceId, &content::Device)> {
        self.devices.get_full(name).map(|(index, _, device)| (DeviceId(index as u8), device))
    }

    pub fn title(&self, device: DeviceId) -> String {
        self.devices.get_index(device.index()).map(|(name, device)| device.title(name)).unwrap_or_default()
    }

    /// `panel.b1` for a breaker, and the device's own name for a GFCI receptacle.
    pub fn protector_name(&self, protector: Protector) -> String {
        let Some((name, device)) = self.devices.get_index(protector.device().index()) else {
            return String::new();
        };
        match protector {
            Protector::Breaker { slot, .. } => format!("{name}.{}", device.breakers[usize::from(slot)].id),
            Protector::Gfci(_) => name.to_string(),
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

/// The pins are in the order of [`content::Device::terminals`].
fn part_and_pins(device: &content::Device) -> Result<(Device, Vec<Pin>), CircuitError> {
    use Pin::*;
    let [load_ohms, fan_ohms, light_ohms] =
        ["load_ohms", "fan_ohms", "light_ohms"].map(|key| device.number(key));
    let breakers: Vec<_> = device.breakers.iter().map(breaker).collect();
    let splices = device.splices.len() as u8;
    let (part, fixed): (Device, &[Pin]) = match device.old_kind() {
        DeviceKind::Panel => (Device::panel(&breakers)?, &[BusA, BusB, Neutral, Ground]),
        DeviceKind::SubPanel => (Device::sub_panel(&breakers)?, &[MainA, MainB, Neutral, Ground]),
        DeviceKind::Outlet => (Device::Outlet { load_ohms }, &[Hot, Neutral, Ground]),
        DeviceKind::WeatherproofOutlet => (Device::WeatherproofOutlet { load_ohms }, &[Hot, Neutral, Ground]),
        DeviceKind::Light => (Device::Light { load_ohms }, &[Hot, Neutral, Ground]),
        DeviceKind::Outlet240 => (Device::Outlet240 { load_ohms }, &[HotA, HotB, Neutral, Ground]),
        DeviceKind::Gfci => (
            Device::Gfci { load_ohms },
            &[LineHot, LineNeutral, LoadHot, LoadNeutral, Ground, FaceHot, FaceNeutral],
        ),
        DeviceKind::Disconnect => (Device::Disconnect, &[LineA, LineB, LoadA, LoadB, Neutral, Ground]),
        DeviceKind::Switch => (Device::Switch, &[Common, Switched, Ground]),
        DeviceKind::ThreeWay => (Device::ThreeWay, &[Common, Traveler1, Traveler2, Ground]),
        DeviceKind::Fan => (Device::Fan { fan_ohms, light_ohms }, &[FanHot, LightHot, Neutral, Ground]),
        DeviceKind::JunctionBox => (Device::JunctionBox { splices }, &[]),
    };
    let on_breakers = breakers.iter().zip(0..).flat_map(|(breaker, slot)| breaker.pins(slot));
    Ok((part, on_breakers.chain(fixed.iter().copied()).chain((0..splices).map(Splice)).collect()))
}

fn breaker(breaker: &content::Breaker) -> circuit::Breaker {
    let poles = match (breaker.poles, breaker.leg) {
        (2, _) => Poles::Two,
        (_, content::Leg::A) => Poles::One(Leg::A),
        (_, content::Leg::B) => Poles::One(Leg::B),
    };
    circuit::Breaker { amps: breaker.amps, poles, gfci: breaker.gfci }
}

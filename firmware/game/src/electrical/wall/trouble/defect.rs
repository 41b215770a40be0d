//! Faults that cannot be seen. Each stays with its cable, wire or device, however the boxes are made up.

use circuit::{Awg, Circuit, CircuitError, Color, DeviceId, Load, Wire};
use content::DeviceName;
use content::wall::{BoxName, CableName, End, EndName, Insulation};

use crate::electrical::wall::WallCircuit;
use crate::electrical::wiring::TEST_LOAD_OHMS;

/// It takes a third of the heater's voltage, and next to none of a lamp's.
const POOR_GRIP_OHMS: f64 = 6.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Defect {
    Broken(CableName, Insulation),
    /// As where a staple has been driven through the cable.
    Touching(CableName, [Insulation; 2]),
    /// In a connector.
    Loose {
        place: BoxName,
        end: EndName,
        grip: Grip,
    },
    /// A switch that closes nothing in this state.
    BurntContact(DeviceName, u8),
    /// A receptacle that has come apart between its screws and its slots.
    DeadSockets(DeviceName),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grip {
    Poor,
    None,
}

impl Defect {
    pub fn kills_sockets_of(&self, built: &WallCircuit, device: DeviceId) -> bool {
        matches!(self, Self::DeadSockets(name) if built.netlist.device(name).is_some_and(|it| it.0 == device))
    }

    fn planted_in(&self, built: &WallCircuit) -> Result<Circuit, CircuitError> {
        let (sound, mut wires) = (&built.netlist.circuit, built.netlist.circuit.wires().to_vec());
        let find = |cable: &CableName, color| {
            built.conductors.iter().position(|it| it.end == End::Cable(cable.clone(), color))
        };
        match self {
            Self::Broken(cable, color) => {
                if let Some(index) = find(cable, *color) {
                    wires[index].broken = true;
                }
            }
            Self::Touching(cable, [a, b]) => {
                if let Some((a, b)) = find(cable, *a).zip(find(cable, *b)) {
                    wires.push(Wire::new(wires[a].to, wires[b].to, Color::Black, Awg::No14, 0.0));
                }
            }
            Self::Loose { place, end, grip } => match (built.wire_of(place, end), grip) {
                (Some(index), Grip::Poor) => wires[index].joint_ohms = POOR_GRIP_OHMS,
                (Some(index), Grip::None) => wires[index].broken = true,
                (None, _) => {}
            },
            Self::BurntContact(name, state) => {
                if let Some((switch, _)) = built.netlist.device(name) {
                    return with_state_open(sound, switch, *state);
                }
            }
            Self::DeadSockets(_) => {}
        }
        sound.with_wires(&wires)
    }
}

/// The wall's circuit, with any defect in it and the heater plugged in.
pub(crate) fn circuit_with(
    built: &WallCircuit,
    defect: Option<&Defect>,
    heater: Option<Load>,
) -> Result<Circuit, CircuitError> {
    let mut circuit = match defect {
        Some(defect) => defect.planted_in(built)?,
        None => built.netlist.circuit.clone(),
    };
    if let Some(load) = heater
        && !defect.is_some_and(|it| it.kills_sockets_of(built, load.device))
    {
        circuit.set_load(load, Some(TEST_LOAD_OHMS))?;
    }
    Ok(circuit)
}

fn with_state_open(sound: &Circuit, switch: DeviceId, state: u8) -> Result<Circuit, CircuitError> {
    let mut circuit = Circuit::new();
    for (id, device) in sound.devices() {
        let mut device = device.clone();
        if id == switch {
            device.states[usize::from(state)].clear();
        }
        circuit.add_device(device)?;
    }
    for (load, ohms) in sound.loads() {
        circuit.set_load(load, ohms)?;
    }
    circuit.with_wires(sound.wires())
}

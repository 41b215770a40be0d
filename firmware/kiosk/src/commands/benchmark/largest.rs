//! A circuit with as many devices, terminals and wires as one may have, and hard to solve: eight
//! runs of devices, tied across into a grid by cables, with a transformer in each.

use anyhow::{Context, Result, ensure};
use circuit::{
    Awg, Breaker, Circuit, Color, Core, Device, Leg, Load, LoadPart, MAX_BREAKERS, MAX_DEVICES,
    MAX_TERMINALS, MAX_WIRES, Pin, Poles, Purpose, Role, Side, Supply, Terminal, Winding, Wire,
};

const ROLES: [Role; 3] = [Role::Hot, Role::Neutral, Role::Ground];

/// A hot, a neutral and a ground.
type Landing = [Terminal; 3];

pub fn largest_circuit() -> Result<Circuit> {
    let mut circuit = Circuit::new();
    let mut landings = add_panel(&mut circuit)?;
    for index in 1..MAX_DEVICES {
        let (mut device, pins) = device(index <= MAX_BREAKERS);
        while index == MAX_DEVICES - 1 && circuit.terminals().len() + device.pins().len() < MAX_TERMINALS {
            device.add_pin(None, Side::Line, None);
        }
        let loads = device.loads.clone();
        let device = circuit.add_device(device)?;
        for part in loads {
            circuit.set_load(Load { device, part }, Some(144.0))?;
        }
        landings.push(pins.map(|pin| device.pin(pin)));
    }
    let mut cable = 0;
    for stride in [MAX_BREAKERS, 1] {
        for to in MAX_BREAKERS..landings.len() {
            let conductors = landings[to - stride].into_iter().zip(landings[to]).zip(Color::ALL);
            for ((from, to), color) in conductors.take(MAX_WIRES - circuit.wires().len()) {
                circuit
                    .add_wire(Wire { cable: Some(cable), ..Wire::new(from, to, color, Awg::No12, 20.0) })?;
            }
            cable += 1;
        }
    }
    let size = (circuit.devices().count(), circuit.terminals().len(), circuit.wires().len());
    ensure!(size == (MAX_DEVICES, MAX_TERMINALS, MAX_WIRES), "the largest circuit is only {size:?}");
    Ok(circuit)
}

/// Gives a landing for each breaker.
fn add_panel(circuit: &mut Circuit) -> Result<Vec<Landing>> {
    let mut panel = Device::default();
    for leg in [Leg::A, Leg::B] {
        panel.add_pin(Some(Role::Hot), Side::Bus, Some(leg));
    }
    let [neutral, ground] =
        [Role::Neutral, Role::Ground].map(|role| panel.add_pin(Some(role), Side::Bar, None));
    panel.supply = Some(Supply::SplitPhase);
    panel.isolates = true;
    let mut screws = Vec::new();
    for slot in 0..MAX_BREAKERS as u8 {
        panel.add_breaker(Breaker { amps: 20, poles: Poles::Two, gfci: false });
        screws.push(panel.breaker_pins(slot).next().context("a breaker has no screw")?);
    }
    let id = circuit.add_device(panel)?;
    Ok(screws.into_iter().map(|hot| [hot, neutral, ground].map(|pin| id.pin(pin))).collect())
}

/// A load behind a transformer or a two-pole switch, and the pins that feed it.
fn device(is_transformer: bool) -> (Device, [Pin; 3]) {
    let mut device = Device::default();
    let [hot, neutral, ground] = ROLES.map(|role| device.add_pin(Some(role), Side::Line, None));
    let across = [Role::Hot, Role::Neutral].map(|role| device.add_pin(Some(role), Side::Load, None));
    if is_transformer {
        let winding = |across| Winding { across, volts: 120.0, degrees: 0.0, ohms: 2.0 };
        device.core = Some(Core::of(vec![winding([hot, neutral]), winding(across)]));
    } else {
        device.states.push(vec![[hot, across[0]], [neutral, across[1]]]);
    }
    device.loads.push(LoadPart { across, purpose: Purpose::Lamp, volts: 120, neutral: None });
    (device, [hot, neutral, ground])
}

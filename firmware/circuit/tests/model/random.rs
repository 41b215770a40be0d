//! Seeded random circuits: devices of every kind, wired plausibly and then spoiled.

use fastrand::Rng;
use tradebench_circuit::*;

use crate::kinds::Kind;

pub fn terminal(circuit: &Circuit, rng: &mut Rng) -> Terminal {
    *rng.choice(circuit.terminals()).unwrap()
}

pub fn positions(circuit: &Circuit, rng: &mut Rng) -> Positions {
    let mut positions = Positions::default();
    for (id, _) in circuit.devices() {
        positions.set_on(id, rng.u8(..4) > 0);
    }
    for (panel, slot, _) in circuit.breakers() {
        positions.set_breaker(panel, slot, rng.u8(..8) > 0);
    }
    positions
}

/// A circuit of up to `most_devices`. Nearly all begin with a main panel.
pub fn circuit(most_devices: u8, rng: &mut Rng) -> Circuit {
    assemble(most_devices, 12, rng)
}

/// The same, with transformers, three-phase sources, relays, lost neutrals and cables too.
pub fn with_every_primitive(most_devices: u8, rng: &mut Rng) -> Circuit {
    let circuit = assemble(most_devices, 19, rng);
    let mut wires = circuit.wires().to_vec();
    for wire in &mut wires {
        wire.cable = rng.bool().then_some(wire.to.device.0);
    }
    circuit.with_wires(&wires).unwrap()
}

fn assemble(most_devices: u8, kinds: u8, rng: &mut Rng) -> Circuit {
    let mut circuit = Circuit::new();
    let mut wires = Vec::new();
    let mut givers = Vec::new();
    for index in 0..rng.u8(2..=most_devices) {
        let kind = if index == 0 && rng.u8(..20) > 0 { 0 } else { rng.u8(..kinds) };
        let first = circuit.terminals().len();
        let built = device(kind, rng).build();
        if built.add_to(&mut circuit).is_err() {
            continue;
        }
        let added = || circuit.terminals()[first..].iter().copied().zip(&built.names);
        let earlier = givers.clone();
        givers.extend(added().filter(|(_, name)| gives(name)).map(|(terminal, _)| terminal));
        if built.device.supply.is_some() || !built.device.sources.is_empty() {
            continue;
        }
        for (to, name) in added() {
            let role = to.pin.role().or(rng.choice([Role::Hot, Role::Neutral, Role::Ground]));
            let suits = |from: &&Terminal| from.pin.role() == role;
            let sources: Vec<_> = earlier.iter().filter(suits).collect();
            if takes(to.pin, name)
                && let Some(&from) = rng.choice(sources)
            {
                wires.push(wire(from, to, rng));
            }
        }
    }
    wires.retain(|_| rng.u8(..15) > 0);
    for _ in 0..rng.u8(..4) {
        wires.push(wire(terminal(&circuit, rng), terminal(&circuit, rng), rng));
    }
    wires.truncate(MAX_WIRES);
    circuit.with_wires(&wires).unwrap()
}

/// Any wire between two terminals, now and then a direct contact, a bad joint or a break.
pub fn wire(from: Terminal, to: Terminal, rng: &mut Rng) -> Wire {
    Wire {
        from,
        to,
        color: rng.choice(Color::ALL).unwrap(),
        awg: rng.choice(Awg::ALL).unwrap(),
        feet: if rng.u8(..5) == 0 { 0.0 } else { 0.5 + 150.0 * rng.f64() },
        joint_ohms: if rng.u8(..10) == 0 { 10_f64.powf(6.0 * rng.f64() - 2.0) } else { 0.0 },
        broken: rng.u8(..25) == 0,
        cable: None,
    }
}

fn takes(pin: Pin, name: &str) -> bool {
    matches!(pin.side(), Side::Line | Side::Bus | Side::Bar) && !["S", "T2"].contains(&name)
}

fn gives(name: &str) -> bool {
    !["faceH", "faceN", "A", "B"].contains(&name)
}

fn device(kind: u8, rng: &mut Rng) -> Kind {
    let mut ohms = || (rng.u8(..3) > 0).then(|| 4.0 * 100_f64.powf(rng.f64()));
    let (load_ohms, light_ohms) = (ohms(), ohms());
    let breakers = (0..rng.u8(1..=3))
        .map(|_| Breaker {
            amps: rng.choice([15, 20, 30, 50, 60]).unwrap(),
            poles: rng.choice([Poles::One(Leg::A), Poles::One(Leg::B), Poles::Two]).unwrap(),
            gfci: rng.u8(..5) == 0,
        })
        .collect();
    match kind {
        0 => Kind::Panel { breakers },
        1 => Kind::SubPanel { breakers },
        2 | 3 => Kind::Outlet { load_ohms },
        4 => Kind::Light { load_ohms },
        5 => Kind::Outlet240 { load_ohms },
        6 => Kind::Gfci { load_ohms },
        7 => Kind::Disconnect,
        8 => Kind::Switch,
        9 => Kind::ThreeWay,
        10 => Kind::Fan { fan_ohms: load_ohms, light_ohms },
        11 => Kind::JunctionBox { splices: rng.u8(1..=8) },
        12 | 13 => Kind::Transformer,
        14 => Kind::Wye,
        15 => Kind::Relay,
        16 => Kind::FourWay,
        17 => Kind::Duplex { hot_tab: rng.bool(), load_ohms: [12.0, 144.0] },
        _ => Kind::LostNeutral { breakers, earth_ohms: 25.0 },
    }
}

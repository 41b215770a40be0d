//! The plug-in tester and the non-contact pen. Each senses only what the real one does, so each can be fooled.

use circuit::{Circuit, CircuitError, Function, Load, Positions, Role, Terminal};
use content::wall::{BoxName, End, Wall};
use words::{Finding, finding};

use crate::action::Site;
use crate::electrical::wall::WallCircuit;

/// A tester's lamp draws enough to put out a ghost voltage, as LoZ does.
const LAMP_VOLTS: f64 = 70.0;
/// A pen draws nothing, so a ghost voltage sets it off.
const PEN_VOLTS: f64 = 45.0;

/// Which of the tester's three lamps are lit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lamps {
    pub hot_neutral: bool,
    pub hot_ground: bool,
    pub neutral_ground: bool,
}

impl Lamps {
    /// What the label on the tester says of this pattern, which may not be what is wrong.
    pub fn legend(self) -> Finding {
        let pattern = match (self.hot_neutral, self.hot_ground, self.neutral_ground) {
            (true, true, false) => "correct",
            (true, false, false) => "open-ground",
            (false, true, false) => "open-neutral",
            (false, false, false) => "open-hot",
            (true, false, true) => "hot-neutral-reversed",
            (false, true, true) => "hot-ground-reversed",
            (true, true, true) | (false, false, true) => "unlisted",
        };
        finding!("trouble-legend", pattern)
    }
}

/// The 120 V sockets of a box's first receptacle, the top one first.
pub(crate) fn sockets_in(wall: &Wall, built: &WallCircuit, place: &BoxName) -> Vec<Load> {
    let here: Vec<_> =
        wall.devices_in(place).filter_map(|(name, _)| Some(built.netlist.device(name)?.0)).collect();
    let loads = built.netlist.circuit.loads().map(|(load, _)| load);
    let mut sockets: Vec<_> = loads
        .filter(|load| here.contains(&load.device) && load.part.takes_plug() && load.part.uses_neutral())
        .collect();
    let first = sockets.first().map(|socket| socket.device);
    sockets.retain(|socket| Some(socket.device) == first);
    sockets
}

pub(crate) fn plug_in_tester(
    circuit: &Circuit,
    contacts: &Positions,
    socket: Load,
) -> Result<Lamps, CircuitError> {
    let [hot, neutral] = socket.terminals();
    let ground = circuit.device(socket.device).and_then(|it| it.ground()).map(|pin| socket.device.pin(pin));
    let is_lit = |a: Terminal, b: Option<Terminal>| match b {
        Some(b) => Ok(circuit::read(circuit, contacts, Function::Loz, a, b)?.value() > Some(LAMP_VOLTS)),
        None => Ok(false),
    };
    Ok(Lamps {
        hot_neutral: is_lit(hot, Some(neutral))?,
        hot_ground: is_lit(hot, ground)?,
        neutral_ground: is_lit(neutral, ground)?,
    })
}

/// It cannot tell one conductor from another, and says nothing of the neutral or the ground.
pub(crate) fn pen_chirps(
    wall: &Wall,
    built: &WallCircuit,
    circuit: &Circuit,
    contacts: &Positions,
    site: &Site,
) -> Result<bool, CircuitError> {
    let Some(earth) = circuit.devices().find_map(|(id, device)| Some(id.pin(device.bar(Role::Ground)?)))
    else {
        return Ok(false);
    };
    let near: Vec<_> = match site {
        // The panel's buses are always live.
        Site::Box(place) if !wall.boxes.contains_key(place) => return Ok(true),
        Site::Box(place) => {
            built.joints.iter().filter(|it| it.place == *place).map(|it| it.terminal).collect()
        }
        Site::Cable(name) => {
            let wires = built.conductors.iter().zip(circuit.wires());
            let own = wires.filter(|(it, _)| matches!(&it.end, End::Cable(cable, _) if cable == name));
            own.flat_map(|(_, wire)| [wire.from, wire.to]).collect()
        }
    };
    for terminal in near {
        if circuit::read(circuit, contacts, Function::Vac, terminal, earth)?.value() > Some(PEN_VOLTS) {
            return Ok(true);
        }
    }
    Ok(false)
}

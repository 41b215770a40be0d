//! The circuit that a wall makes, and the way between its terminals and the things in the boxes.

use std::rc::Rc;

use circuit::{Circuit, CircuitError, Terminal};
use content::TerminalName;
use content::wall::{BoxName, EndName, Wall};

use super::build::{Builder, Conductor, Hold, Joint, holding};
use crate::{Netlist, NetlistError};

/// About 50 mA: enough to trip a GFCI, and too little to overload a breaker.
const TEST_OHMS: f64 = 2400.0;
/// Each test load differs by this much, so that no two stray currents cancel.
const TEST_OHMS_STEP: f64 = 311.0;

pub struct WallCircuit {
    pub netlist: Rc<Netlist>,
    pub(super) joints: Vec<Joint>,
    /// In the order of the circuit's wires.
    pub(super) conductors: Vec<Conductor>,
}

impl WallCircuit {
    pub fn new(wall: &Wall) -> Result<Self, NetlistError> {
        let Builder { netlist, joints, conductors } = Builder::build(wall)?;
        Ok(Self { netlist: netlist.into(), joints, conductors })
    }

    /// A device's terminal, a metal box's `BOX.ground`, or a cable's end as `BOX.CABLE.COLOR`.
    pub fn terminal(&self, name: &TerminalName) -> Result<Terminal, NetlistError> {
        if !name.terminal.contains('.') {
            return self.netlist.terminal(name);
        }
        let (place, end) = (name.device.as_str().into(), name.terminal.as_str().into());
        let missing = || NetlistError::Name(format!("there is no wire `{end}` in `{place}`"));
        holding(&self.joints, &place, &end).next().ok_or_else(missing)
    }

    /// Where an end is: its screw, its splice or itself.
    pub fn joint_of(&self, place: &BoxName, end: &EndName) -> Option<TerminalName> {
        holding(&self.joints, place, end).next().map(|terminal| self.netlist.name(terminal).clone())
    }

    /// Its index among the circuit's wires.
    pub fn wire_of(&self, place: &BoxName, end: &EndName) -> Option<usize> {
        self.conductors.iter().position(|it| it.places.contains(place) && it.end.name() == *end)
    }

    /// The reverse of [`Self::wire_of`].
    pub fn ends_of_wire(&self, index: usize) -> Vec<(BoxName, EndName)> {
        let Some(conductor) = self.conductors.get(index) else { return Vec::new() };
        let mut ends =
            Vec::from_iter(conductor.places.iter().map(|place| (place.clone(), conductor.end.name())));
        ends.dedup();
        ends
    }

    /// The splices and loose ends.
    pub fn free_joints_in(&self, place: &BoxName) -> impl Iterator<Item = TerminalName> {
        let free = self.joints.iter().filter(move |joint| joint.place == *place && joint.hold != Hold::Screw);
        free.map(|joint| self.netlist.name(joint.terminal).clone())
    }

    pub fn loose_ends_in(&self, place: &BoxName) -> usize {
        self.joints.iter().filter(|joint| joint.place == *place && joint.hold == Hold::Nothing).count()
    }
}

/// With a small load in every empty socket.
pub(super) fn with_test_loads(circuit: &Circuit) -> Result<Circuit, CircuitError> {
    let mut loaded = circuit.clone();
    for ((load, ohms), number) in circuit.loads().zip(0..) {
        loaded.set_load(load, ohms.or(Some(TEST_OHMS + TEST_OHMS_STEP * f64::from(number))))?;
    }
    Ok(loaded)
}

//! Turns a wall into a circuit. Each screw, splice and loose end is a terminal, and each conductor a wire.

use circuit::{Awg, Color, MAX_SPLICES, Terminal, Wire};
use content::TerminalName;
use content::wall::{BoxName, End, EndName, Insulation, Makeup, Wall};

use crate::{Netlist, NetlistError};

const PIGTAIL_FEET: f64 = 0.5;

/// A place where wires end.
pub(super) struct Joint {
    pub place: BoxName,
    pub terminal: Terminal,
    pub hold: Hold,
    pub ends: Vec<End>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hold {
    Screw,
    Connector,
    Nothing,
}

/// What a wire of the circuit is on the wall.
pub(super) struct Conductor {
    pub end: End,
    /// A lead has none that matters, since it is part of its device.
    pub color: Option<Insulation>,
    /// Those of the wire's `from` and `to`.
    pub places: [BoxName; 2],
    pub taped: [bool; 2],
}

pub(super) struct Builder {
    pub netlist: Netlist,
    pub joints: Vec<Joint>,
    pub conductors: Vec<Conductor>,
}

impl Builder {
    pub fn build(wall: &Wall) -> Result<Self, NetlistError> {
        let netlist = Netlist::new(&wall.devices, &[])?;
        let mut built = Self { netlist, joints: Vec::new(), conductors: Vec::new() };
        for place in wall.enclosures() {
            built.add_joints(wall, &place)?;
        }
        for ((name, cable), number) in wall.cables.iter().zip(0..) {
            for &color in cable.kind.conductors() {
                let places = [cable.from.clone(), cable.to.clone()];
                let run = (Awg::try_from(cable.kind.awg())?, cable.feet, Some(number));
                built.add_conductor(wall, End::Cable(name.clone(), color), places, run)?;
            }
        }
        for place in wall.enclosures() {
            let heaviest = wall.cables_in(&place).map(|(_, cable)| cable.kind.awg()).min();
            let run = (heaviest.map_or(Ok(Awg::No14), Awg::try_from)?, PIGTAIL_FEET, None);
            for end in wall.ends_in(&place).into_iter().filter(|end| !matches!(end, End::Cable(..))) {
                built.add_conductor(wall, end, [place.clone(), place.clone()], run)?;
            }
        }
        Ok(built)
    }

    fn add_joints(&mut self, wall: &Wall, place: &BoxName) -> Result<(), NetlistError> {
        let (ends, unmade) = (wall.ends_in(place), Makeup::default());
        let makeup = wall.makeup.get(place).unwrap_or(&unmade);
        let find = |names: &[EndName]| -> Vec<End> {
            names.iter().filter_map(|name| ends.iter().find(|end| end.name() == *name)).cloned().collect()
        };
        let mut free: Vec<_> = makeup.splices.iter().map(|names| (Hold::Connector, find(names))).collect();
        free.retain(|(_, held)| !held.is_empty());
        for end in &ends {
            let name = end.name();
            let used =
                makeup.screws.values().chain(&makeup.splices).flatten().filter(|&it| *it == name).count();
            free.extend((used..end.tips()).map(|_| (Hold::Nothing, vec![end.clone()])));
        }
        // A joint is named after the first end in it.
        let joint_name = |held: &[End]| TerminalName::new(&place.as_str().into(), held[0].name().as_str());
        let names: Vec<_> =
            free.iter().map(|(_, held)| joint_name(held)).chain(wall.ground_screw(place)).collect();
        let mut terminals = Vec::new();
        for block in names.chunks(MAX_SPLICES) {
            terminals.extend(self.netlist.add_splices(block)?);
        }
        for ((hold, ends), terminal) in free.into_iter().zip(terminals) {
            self.joints.push(Joint { place: place.clone(), terminal, hold, ends });
        }
        for (screw, names) in &makeup.screws {
            let terminal = self.netlist.terminal(screw)?;
            self.joints.push(Joint { place: place.clone(), terminal, hold: Hold::Screw, ends: find(names) });
        }
        Ok(())
    }

    fn add_conductor(
        &mut self,
        wall: &Wall,
        end: End,
        places: [BoxName; 2],
        (awg, feet, cable): (Awg, f64, Option<u8>),
    ) -> Result<(), NetlistError> {
        let name = end.name();
        let from = holding(&self.joints, &places[0], &name).next();
        let (to, color) = match &end {
            End::Cable(_, color) | End::Pigtail(_, color) => {
                (holding(&self.joints, &places[1], &name).last(), Some(*color))
            }
            End::Lead(terminal) => (Some(self.netlist.terminal(terminal)?), None),
        };
        let (from, to) =
            from.zip(to).ok_or_else(|| NetlistError::Name(format!("`{name}` ends in no box")))?;
        let drawn = match color {
            Some(Insulation::Black) | None => Color::Black,
            Some(Insulation::Red) => Color::Red,
            Some(Insulation::White) => Color::White,
            Some(Insulation::Bare | Insulation::Green) => Color::Green,
        };
        self.netlist.circuit.add_wire(Wire { cable, ..Wire::new(from, to, drawn, awg, feet) })?;
        let taped =
            places.each_ref().map(|place| wall.makeup.get(place).is_some_and(|it| it.taped.contains(&name)));
        self.conductors.push(Conductor { end, color, places, taped });
        Ok(())
    }
}

/// The joints that hold an end. A pigtail has two.
pub(super) fn holding(joints: &[Joint], place: &BoxName, name: &EndName) -> impl Iterator<Item = Terminal> {
    let here = joints.iter().filter(move |joint| joint.place == *place);
    here.flat_map(move |joint| {
        joint.ends.iter().filter(move |end| end.name() == *name).map(|_| joint.terminal)
    })
}

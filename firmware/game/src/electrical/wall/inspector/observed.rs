//! Takes what is wanted from a wall that works: each load is to do what it does.

use circuit::{DeviceId, Load};
use content::DeviceName;
use content::wall::{LoadName, Wall, Wanted};

use super::Inspection;
use super::trial::Trial;
use crate::NetlistError;
use crate::electrical::wall::WallCircuit;
use crate::electrical::wall::nets::{Closed, Nets};

/// Where the wall already says what is wanted of a device, that stands.
pub(crate) fn with_observed_wants(wall: &Wall) -> Result<Wall, NetlistError> {
    let built = WallCircuit::new(wall)?;
    let (trials, nets) = (Trial::all(&built)?, Nets::new(&built, Closed::AllButSwitches));
    let inspection = Inspection { wall, built: &built, trials: &trials, nets: &nets, tags: Vec::new() };
    let mut observed = wall.clone();
    for ((name, device), id) in wall.devices.iter().zip((0..).map(DeviceId)) {
        if wall.wanted.keys().any(|load| wall.loads_named(load).is_ok_and(|(device, _)| device == *name)) {
            continue;
        }
        let own = inspection.loads().enumerate().filter(|(_, load)| load.device == id);
        let wants = Vec::from_iter(own.map(|(index, load)| inspection.observed(index, load)));
        if wants.iter().all(|wanted| *wanted == wants[0]) {
            observed.wanted.extend(wants.into_iter().take(1).map(|it| (LoadName::from(name.as_str()), it)));
        } else {
            let names = device.kind.loads.keys().map(|part| LoadName::from(format!("{name}.{part}")));
            observed.wanted.extend(names.zip(wants));
        }
    }
    Ok(observed)
}

impl Inspection<'_> {
    fn observed(&self, index: usize, load: Load) -> Wanted {
        let name = |id: DeviceId| -> DeviceName { self.wall.devices.keys()[id.index()].clone() };
        let devices = || self.built.netlist.circuit.devices();
        let is_worked_by = |id| self.changes_made_by(id, index).contains(&true);
        let signal = |id| self.signal_lead(id).map(|lead| self.nets.of(lead));
        let sounds_with = |id| id != load.device && signal(id).is_some() && signal(id) == signal(load.device);
        let is_ever_live = self
            .sound_trials()
            .any(|trial| load.terminals().iter().any(|&end| trial.nets.feed_at(end).is_hot()));
        Wanted {
            switched_by: devices()
                .filter(|&(id, it)| it.is_switch() && is_worked_by(id))
                .map(|it| name(it.0))
                .collect(),
            gfci: is_ever_live && self.is_protected(load),
            interconnect: devices().filter(|&(id, _)| sounds_with(id)).map(|it| name(it.0)).collect(),
            ..Wanted::default()
        }
    }
}

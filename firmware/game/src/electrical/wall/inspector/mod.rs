//! The inspector. It judges a wall by what it does in every position of its switches, and never against an answer.

mod behavior;
mod conductors;
mod grounds;
mod multiwire;
mod observed;
mod rule;
mod trial;
mod workmanship;

use circuit::{DeviceId, Load};
use content::wall::{BoxName, End, EndName, Wall};
use words::{Finding, finding};

pub(crate) use self::observed::with_observed_wants;
pub use self::rule::Rule;
use self::trial::Trial;
use super::nets::{Closed, Nets};
use super::{WallCircuit, titles};
use crate::NetlistError;

/// What the inspector hangs on a box that fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    pub rule: Rule,
    pub place: BoxName,
    pub fault: Finding,
    /// The wires to look at, if it is about any in particular.
    pub ends: Vec<EndName>,
}

impl Tag {
    /// What is wrong, why it matters, and where the code says so.
    pub fn account(&self) -> Finding {
        let (fault, why) = (&self.fault, self.rule.why());
        match self.rule.section() {
            Some(section) => finding!("wall-tag-with-section", fault, why, section),
            None => finding!("wall-tag", fault, why),
        }
    }
}

/// The wall passes if there are none. They are in the order of the rules.
pub fn inspect(wall: &Wall) -> Result<Vec<Tag>, NetlistError> {
    let built = WallCircuit::new(wall)?;
    let trials = Trial::all(&built)?;
    let mut inspection = Inspection {
        wall,
        built: &built,
        trials: &trials,
        nets: &Nets::new(&built, Closed::AllButSwitches),
        tags: Vec::new(),
    };
    inspection.check_shorts();
    inspection.check_order()?;
    inspection.check_polarity();
    inspection.check_grounds()?;
    inspection.check_workmanship();
    inspection.check_conductors();
    inspection.check_multiwire();
    inspection.tags.sort_by_key(|tag| tag.rule);
    Ok(inspection.tags)
}

/// Whether [`inspect`] finds nothing. An open ground, which most cut-down walls have, is found without solving.
pub(crate) fn passes(wall: &Wall) -> bool {
    let Ok(built) = WallCircuit::new(wall) else { return false };
    let nets = &Nets::new(&built, Closed::AllButSwitches);
    let mut glance = Inspection { wall, built: &built, trials: &[], nets, tags: Vec::new() };
    glance.check_grounds().is_ok()
        && glance.tags.is_empty()
        && inspect(wall).is_ok_and(|tags| tags.is_empty())
}

struct Inspection<'a> {
    wall: &'a Wall,
    built: &'a WallCircuit,
    trials: &'a [Trial<'a>],
    /// With every switch open.
    nets: &'a Nets<'a>,
    tags: Vec<Tag>,
}

impl<'a> Inspection<'a> {
    fn tag(&mut self, rule: Rule, place: &BoxName, fault: Finding) {
        self.tag_ends(rule, place, fault, &[]);
    }

    fn tag_ends(&mut self, rule: Rule, place: &BoxName, fault: Finding, ends: &[End]) {
        let tag = Tag { rule, place: place.clone(), fault, ends: ends.iter().map(End::name).collect() };
        if !self.tags.contains(&tag) {
            self.tags.push(tag);
        }
    }

    fn tag_device(&mut self, rule: Rule, device: DeviceId, fault: Finding) {
        if let Some(place) = self.box_of(device) {
            let own = self.built.joints.iter().filter(|joint| joint.terminal.device == device);
            let ends: Vec<_> = own.flat_map(|joint| joint.ends.iter().cloned()).collect();
            self.tag_ends(rule, &place, fault, &ends);
        }
    }

    fn box_of(&self, device: DeviceId) -> Option<BoxName> {
        self.wall.box_of(self.wall.devices.get_index(device.index())?.0)
    }

    /// In a short everything is both hot and neutral, so the other rules leave those positions out.
    fn sound_trials(&self) -> impl Iterator<Item = &'a Trial<'a>> + use<'a> {
        self.trials.iter().filter(|trial| !trial.is_short)
    }

    fn loads(&self) -> impl Iterator<Item = Load> + use<'a> {
        self.built.netlist.circuit.loads().map(|(load, _)| load)
    }

    /// A part of a device that has several goes by both names.
    fn load_title(&self, load: Load) -> Finding {
        let (netlist, device) = (&self.built.netlist, self.built.netlist.title(load.device));
        let index = self.loads().filter(|other| other.device == load.device).position(|other| other == load);
        match netlist.source(load.device).map(|it| &it.kind.loads).zip(index) {
            Some((loads, index)) if loads.len() > 1 => {
                let part = loads.get_index(index).map_or("", |(name, _)| name.as_str());
                finding!("wall-part", device, part)
            }
            Some(_) | None => Finding::written(device),
        }
    }

    /// Of these boxes, the one with the most cables between it and the panel.
    fn farthest(&self, places: &[&BoxName]) -> Option<BoxName> {
        let reached = self.wall.outward();
        places.iter().copied().max_by_key(|&place| reached.iter().position(|it| it == place)).cloned()
    }

    /// Tags a conductor at one of its ends: 0 or 1.
    fn tag_conductor(&mut self, rule: Rule, index: usize, side: usize, fault: fn(Finding) -> Finding) {
        let conductor = &self.built.conductors[index];
        let place = &conductor.places[side];
        let fault = fault(titles::end(self.wall, place, &conductor.end));
        self.tag_ends(rule, place, fault, std::slice::from_ref(&conductor.end));
    }

    /// The end of a conductor that is farther from the panel.
    fn far_side(&self, index: usize) -> usize {
        let places = &self.built.conductors[index].places;
        usize::from(self.farthest(&places.each_ref()).as_ref() == Some(&places[1]))
    }
}

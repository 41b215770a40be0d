//! A circuit made ready for Field Calls: its branches, and every fault that it could have.

use std::collections::BTreeSet;
use std::rc::Rc;

use circuit::{Circuit, DeviceId, Leg, Load, Positions, Role, Settings, Side, Terminal};
use content::{Challenge, Tier};

use super::catalog::{self, Fault, FaultId, Name};
use crate::{Netlist, NetlistError};

/// All that one breaker of the main panel feeds. What is wrong on one branch hardly changes a
/// reading on another, so each is reasoned about alone.
pub(super) struct Branch {
    pub devices: Vec<DeviceId>,
    /// Its screws in the main panel.
    pub screws: Vec<Terminal>,
    /// Indices into the blueprint.
    pub wires: Vec<usize>,
    pub switches: Vec<DeviceId>,
    settings: Settings,
}

pub(super) struct Premises {
    pub netlist: Rc<Netlist>,
    pub tier: Tier,
    pub panel: DeviceId,
    /// Of the main panel: a bus, which is always live, and the two bars.
    pub bus: Terminal,
    pub neutral_bar: Terminal,
    pub ground_bar: Terminal,
    pub branches: Vec<Branch>,
    pub faults: Vec<Fault>,
}

impl Premises {
    pub fn new(challenge: &Challenge, tier: Tier) -> Result<Self, NetlistError> {
        let netlist = Rc::new(Netlist::new(&challenge.devices, &challenge.wires)?);
        let mains = netlist.circuit.devices().filter(|(_, device)| device.supply.is_some());
        let [(panel, main)] = mains.collect::<Vec<_>>()[..] else {
            return Err(NetlistError::Name("a Field Call needs exactly one main panel".into()));
        };
        let at = |pin: Option<_>| pin.map(|pin| panel.pin(pin)).ok_or(circuit::CircuitError::MissingPin);
        let bus = at(main.bus(Leg::A))?;
        let (neutral_bar, ground_bar) = (at(main.bar(Role::Neutral))?, at(main.bar(Role::Ground))?);
        let branches = branches(&netlist.circuit, panel);
        let mut premises =
            Self { netlist, tier, panel, bus, neutral_bar, ground_bar, branches, faults: Vec::new() };
        premises.faults = catalog::faults(&premises)?;
        Ok(premises)
    }

    pub fn blueprint(&self) -> &Circuit {
        &self.netlist.circuit
    }

    /// None for the main panel's buses and bars, which serve every branch.
    pub fn branch_at(&self, terminal: Terminal) -> Option<usize> {
        let holds = |it: &Branch| it.devices.contains(&terminal.device) || it.screws.contains(&terminal);
        self.branches.iter().position(holds)
    }

    /// What the panel calls a branch's breaker, such as "B2".
    pub fn breaker_title(&self, challenge: &Challenge, branch: usize) -> String {
        let slot = self.branches[branch].screws.iter().find_map(|screw| screw.pin.slot()).unwrap_or(0);
        let breaker = challenge.devices[self.panel.index()].breakers.get(usize::from(slot));
        breaker.map(|it| it.id.as_str().to_uppercase()).unwrap_or_default()
    }

    pub fn faults_on(&self, branch: usize) -> impl Iterator<Item = FaultId> + '_ {
        (0..self.faults.len()).filter(move |&id| self.faults[id].branch == branch)
    }

    pub fn loads_on(&self, branch: usize) -> impl Iterator<Item = Load> + '_ {
        let loads = self.blueprint().loads().map(|(load, _)| load);
        loads.filter(move |load| self.branches[branch].devices.contains(&load.device))
    }

    /// What these faults are called, in order and each once.
    pub fn names(&self, faults: impl Iterator<Item = FaultId>) -> Vec<Name> {
        Vec::from_iter(BTreeSet::from_iter(faults.map(|id| self.faults[id].name)))
    }

    /// Where the test load fits.
    pub fn receptacle(&self, device: DeviceId) -> Option<Load> {
        let fits = |load: &Load| load.part.takes_plug() && load.part.uses_neutral();
        self.blueprint().loads().map(|(load, _)| load).find(|load| load.device == device && fits(load))
    }

    /// `from` with a branch's switches in each of their combinations, all on first.
    pub fn settings(&self, branch: usize, from: Positions) -> impl Iterator<Item = Positions> + '_ {
        self.branches[branch].settings.over(from)
    }

    /// Whether a device trips on a ground fault by itself, as a GFCI receptacle does.
    pub fn is_gfci(&self, device: DeviceId) -> bool {
        self.blueprint().device(device).is_some_and(|device| device.ground_fault.is_some())
    }

    /// The terminals of a device that the blueprint lands wires on.
    pub fn wired(&self, device: DeviceId) -> Vec<Terminal> {
        let ends = self.blueprint().wires().iter().flat_map(|wire| [wire.from, wire.to]);
        let mut wired: Vec<_> = ends.filter(|end| end.device == device).collect();
        // Hots first, as an electrician names a pair.
        wired.sort_by_key(|&end| (self.role(end) as u8, end));
        wired.dedup();
        wired
    }

    pub fn role(&self, terminal: Terminal) -> Role {
        let wire = || self.blueprint().wires().iter().find(|it| it.from == terminal || it.to == terminal);
        terminal.pin.role().or_else(|| Some(wire()?.color.role())).unwrap_or(Role::Unused)
    }

    /// The conductors that bring a branch to each of its boxes, the main panel first.
    pub fn boxes(&self, branch: usize) -> Vec<Vec<Terminal>> {
        let Branch { devices, screws, .. } = &self.branches[branch];
        let mut at_panel = screws.clone();
        if !screws.iter().any(|screw| screw.pin.is(Role::Neutral)) {
            at_panel.push(self.neutral_bar);
        }
        at_panel.push(self.ground_bar);
        let is_supply = |terminal: &Terminal| match terminal.pin.side() {
            Side::Line | Side::Bus | Side::Bar => true,
            Side::Load | Side::Breaker(_) => false,
        };
        let supply = |&device: &DeviceId| self.wired(device).into_iter().filter(is_supply).collect();
        [at_panel].into_iter().chain(devices.iter().map(supply)).collect()
    }
}

/// Every two of `terminals`.
pub(super) fn pairs(terminals: &[Terminal]) -> impl Iterator<Item = [Terminal; 2]> + '_ {
    terminals.iter().enumerate().flat_map(|(index, &a)| terminals[index + 1..].iter().map(move |&b| [a, b]))
}

fn branches(blueprint: &Circuit, panel: DeviceId) -> Vec<Branch> {
    // A wire belongs with the devices and the main breakers at its ends.
    let owner = |end: Terminal| {
        if end.device == panel { end.pin.slot().map(|slot| (panel, slot)) } else { Some((end.device, 0)) }
    };
    let wires = blueprint.wires();
    let touch = |a: usize, b: usize| {
        let owners = |index: usize| [wires[index].from, wires[index].to].map(owner);
        owners(a).iter().any(|it| it.is_some() && owners(b).contains(it))
    };
    let mut left: Vec<usize> = (0..wires.len()).collect();
    let mut branches = Vec::new();
    while !left.is_empty() {
        let mut members = vec![left.remove(0)];
        while let Some(place) = left.iter().position(|&a| members.iter().any(|&b| touch(a, b))) {
            members.push(left.remove(place));
        }
        members.sort();
        let (mut devices, mut screws) = (Vec::new(), Vec::new());
        for end in members.iter().flat_map(|&index| [wires[index].from, wires[index].to]) {
            if end.device != panel && !devices.contains(&end.device) {
                devices.push(end.device);
            } else if end.device == panel && owner(end).is_some() && !screws.contains(&end) {
                screws.push(end);
            }
        }
        let settings = Settings::among(blueprint, devices.iter().copied());
        let switches = settings.switches().collect();
        branches.push(Branch { devices, screws, wires: members, switches, settings });
    }
    branches
}

#[cfg(test)]
mod tests {
    use content::field::FaultKind;

    use super::*;

    /// A half-switched duplex, on two 3-ways with a 4-way between them.
    const CIRCUIT: &str = r#"
        mode = "build"
        devices.p = { kind = "panel", breakers = [{ id = "b1", amps = 20 }] }
        devices.a.kind = "three-way"
        devices.x.kind = "four-way"
        devices.b.kind = "three-way"
        devices.d = { kind = "duplex", broken_tabs = ["hot"], top_ohms = 240 }
        wires = [
            { from = "p.b1", to = "a.common" },
            { from = "a.traveler-1", to = "x.in-1" },
            { from = "a.traveler-2", to = "x.in-2", color = "red" },
            { from = "x.out-1", to = "b.traveler-1" },
            { from = "x.out-2", to = "b.traveler-2", color = "red" },
            { from = "b.common", to = "d.hot-top" },
            { from = "a.common", to = "d.hot-bottom" },
            { from = "p.neutral", to = "d.neutral-top", color = "white" },
            { from = "p.ground", to = "d.ground", color = "green" },
        ]
    "#;

    #[test]
    fn the_faults_at_a_device_come_from_its_kinds_file() {
        use FaultKind::*;
        let premises = Premises::new(&toml::from_str(CIRCUIT).unwrap(), Tier::Expert).unwrap();
        let faults_at = |name: &str| {
            let place = catalog::Place::Device(premises.netlist.device(&name.into()).unwrap().0);
            let faults = premises.faults.iter().filter(|fault| fault.name.place == place);
            Vec::from_iter(faults.map(|fault| fault.name.kind))
        };
        assert_eq!(faults_at("x"), [MiswiredThreeWay]);
        assert_eq!(faults_at("d"), [ReversedPolarity, BootlegGround, ShortToNeutral, ShortToGround]);
    }
}

//! Every fault that a circuit could have, each as its difference from the blueprint.

use circuit::{CircuitError, Device, DeviceId, Positions, Purpose, Role, Side, Survey, Terminal, Wire};
use content::Tier;
use content::kind::{Miswiring, MiswiringKind};
use words::{Finding, finding};

use super::FaultKind::{self, *};
use super::premises::Premises;
use crate::electrical::wiring::Difference;

/// A loose joint drops about this much at the current that its wire carries, within these limits.
const JOINT_VOLTS: f64 = 12.0;
const JOINT_OHMS: [f64; 2] = [0.5, 30.0];
/// On a wire that feeds only empty receptacles.
const IDLE_JOINT_OHMS: f64 = 1.5;
const IDLE_AMPS: f64 = 0.05;

/// A place in [`Premises::faults`].
pub(super) use crate::electrical::wiring::FaultId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    /// By its index in the blueprint.
    Wire(usize),
    Device(DeviceId),
}

/// What the student calls a fault. A 3-way has two miswirings under one name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Name {
    pub kind: FaultKind,
    pub place: Place,
}

pub(super) struct Fault {
    pub name: Name,
    pub branch: usize,
    pub difference: Difference,
}

impl Fault {
    /// Whether `second` can hide behind this fault on one branch, changing nothing that a customer sees.
    pub fn can_hide(&self, second: &Self) -> bool {
        matches!(self.name.kind, OpenHot | OpenNeutral | LooseJoint | LostLeg | MiswiredThreeWay)
            && matches!(second.name.kind, OpenGround | ReversedPolarity)
            && !self.difference.overlaps(&second.difference)
    }
}

pub(super) fn first_tier(kind: FaultKind) -> Tier {
    match kind {
        OpenHot | OpenNeutral | OpenGround | ReversedPolarity | ShortToNeutral | ShortToGround => Tier::Easy,
        LooseJoint | SwitchedNeutral | BootlegGround | NeutralOnGround | LineLoadSwapped => Tier::Medium,
        MiswiredThreeWay | LostLeg | LostSharedNeutral | BondedSubPanel => Tier::Hard,
    }
}

pub(super) fn lesson(kind: FaultKind) -> Finding {
    match kind {
        OpenHot => finding!("fault-lesson-open-hot"),
        OpenNeutral => finding!("fault-lesson-open-neutral"),
        OpenGround => {
            finding!("fault-lesson-open-ground")
        }
        LooseJoint => {
            finding!("fault-lesson-loose-joint")
        }
        ReversedPolarity => finding!("fault-lesson-reversed-polarity"),
        SwitchedNeutral => finding!("fault-lesson-switched-neutral"),
        BootlegGround => {
            finding!("fault-lesson-bootleg-ground")
        }
        ShortToNeutral | ShortToGround => {
            finding!("fault-lesson-short")
        }
        NeutralOnGround => {
            finding!("fault-lesson-neutral-on-ground")
        }
        LineLoadSwapped => {
            finding!("fault-lesson-line-load-swapped")
        }
        MiswiredThreeWay => {
            finding!("fault-lesson-miswired-three-way")
        }
        LostLeg => finding!("fault-lesson-lost-leg"),
        LostSharedNeutral => {
            finding!("fault-lesson-lost-shared-neutral")
        }
        BondedSubPanel => {
            finding!("fault-lesson-bonded-sub-panel")
        }
    }
}

pub(super) fn faults(premises: &Premises) -> Result<Vec<Fault>, CircuitError> {
    let mut faults = Vec::new();
    for (branch, members) in premises.branches.iter().enumerate() {
        let mut list = List { premises, branch, wires: premises.blueprint().wires(), faults: &mut faults };
        list.on_wires()?;
        for &device in &members.devices {
            list.at_device(device);
        }
    }
    Ok(faults)
}

struct List<'a> {
    premises: &'a Premises,
    branch: usize,
    wires: &'a [Wire],
    faults: &'a mut Vec<Fault>,
}

impl List<'_> {
    fn add(&mut self, kind: FaultKind, place: Place, edits: Vec<(usize, Wire)>, jumper: Option<Wire>) {
        if first_tier(kind) <= self.premises.tier && (!edits.is_empty() || jumper.is_some()) {
            let difference =
                Difference { changed: edits, removed: Vec::new(), added: Vec::from_iter(jumper) };
            self.faults.push(Fault { name: Name { kind, place }, branch: self.branch, difference });
        }
    }

    fn device(&self, terminal: Terminal) -> Option<&Device> {
        self.premises.blueprint().device(terminal.device)
    }

    fn on_wires(&mut self) -> Result<(), CircuitError> {
        let premises = self.premises;
        // Every switch is on. One that has no off, such as a 3-way, is tried both ways.
        let changes_over = |device: &Device| device.states.iter().all(|closed| !closed.is_empty());
        let survey = |state| {
            let mut positions = Positions::default();
            for (id, _) in premises.blueprint().devices().filter(|(_, it)| it.is_switch() && changes_over(it))
            {
                positions.set_state(id, state);
            }
            Survey::of(premises.blueprint(), &positions)
        };
        let surveys = [survey(0)?, survey(1)?];
        for &index in &premises.branches[self.branch].wires {
            let (wire, place) = (self.wires[index], Place::Wire(index));
            let kind = match wire.color.role() {
                Role::Ground => OpenGround,
                Role::Neutral if self.is_shared_neutral(&wire) => LostSharedNeutral,
                Role::Neutral => OpenNeutral,
                _ if wire.from.pin.leg().is_some() || wire.to.pin.leg().is_some() => LostLeg,
                _ => OpenHot,
            };
            self.add(kind, place, vec![(index, Wire { broken: true, ..wire })], None);
            let amps = surveys.iter().map(|survey| survey.amps(index)).fold(0.0, f64::max);
            let joint_ohms = match amps < IDLE_AMPS {
                true => IDLE_JOINT_OHMS,
                false => ((JOINT_VOLTS / amps * 10.0).round() / 10.0).clamp(JOINT_OHMS[0], JOINT_OHMS[1]),
            };
            // An idle joint shows only under the test load, which needs a 120 V receptacle.
            let can_be_loaded =
                || premises.loads_on(self.branch).any(|it| premises.receptacle(it.device).is_some());
            if kind != OpenGround && (amps >= IDLE_AMPS || can_be_loaded()) {
                self.add(LooseJoint, place, vec![(index, Wire { joint_ohms, ..wire })], None);
            }
        }
        Ok(())
    }

    /// The neutral of a feeder, or the home run of a multiwire circuit.
    fn is_shared_neutral(&self, wire: &Wire) -> bool {
        let (premises, ends) = (self.premises, [wire.from, wire.to]);
        let is_bar = |end: &Terminal| end.pin.side() == Side::Bar && end.pin.is(Role::Neutral);
        let hots = premises.branches[self.branch].screws.iter().filter(|it| it.pin.role() == Some(Role::Hot));
        let loads = premises.loads_on(self.branch).filter(|load| load.part.uses_neutral());
        ends.iter().all(is_bar)
            || (ends.iter().any(|end| end.device == premises.panel) && hots.count() > 1 && loads.count() > 1)
    }

    fn landing_on(&self, terminal: Terminal) -> Vec<usize> {
        let lands = |&index: &usize| [self.wires[index].from, self.wires[index].to].contains(&terminal);
        (0..self.wires.len()).filter(lands).collect()
    }

    /// The wires that change when whatever lands on the first of each pair lands on the second.
    fn relanded(&self, moves: &[[Terminal; 2]]) -> Vec<(usize, Wire)> {
        let moved = |end: Terminal| moves.iter().find(|it| it[0] == end).map_or(end, |it| it[1]);
        let wires =
            self.wires.iter().map(|wire| Wire { from: moved(wire.from), to: moved(wire.to), ..*wire });
        wires.enumerate().filter(|(index, wire)| self.wires[*index] != *wire).collect()
    }

    fn exchanged(&self, device: DeviceId, miswiring: &Miswiring) -> Vec<(usize, Wire)> {
        let pairs = self.premises.netlist.pin_pairs(device, &miswiring.exchange).unwrap_or_default();
        let both_ways = pairs.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
        let moves: Vec<_> = both_ways.map(|pins| pins.map(|pin| device.pin(pin))).collect();
        self.relanded(&moves)
    }

    fn contact(&self, from: Option<Terminal>, to: Option<Terminal>) -> Option<Wire> {
        let model = self.wires[*self.landing_on(to?).first()?];
        Some(Wire::new(from?, to?, model.color, model.awg, 0.0))
    }

    fn at_device(&mut self, id: DeviceId) {
        let (premises, place) = (self.premises, Place::Device(id));
        let Some((device, source)) = premises.blueprint().device(id).zip(premises.netlist.source(id)) else {
            return;
        };
        let wired = premises.wired(id);
        let first = |role| wired.iter().copied().find(|&terminal| premises.role(terminal) == role);
        let (hot, neutral, ground) = (first(Role::Hot), first(Role::Neutral), first(Role::Ground));
        let bond = self.contact(neutral, ground);
        for miswiring in &source.kind.miswirings {
            let exchanged = self.exchanged(id, miswiring);
            match miswiring.fault {
                MiswiringKind::ReversedPolarity => self.add(ReversedPolarity, place, exchanged, None),
                MiswiringKind::LineLoadSwapped => self.add(LineLoadSwapped, place, exchanged, None),
                MiswiringKind::MiswiredThreeWay => self.add(MiswiredThreeWay, place, exchanged, None),
                MiswiringKind::BondedSubPanel => self.add(BondedSubPanel, place, Vec::new(), bond),
                MiswiringKind::SwitchedNeutral => {
                    self.add(SwitchedNeutral, place, self.switched_neutral(id).unwrap_or_default(), None);
                }
                // The jumper stands in for a ground that does not get here.
                MiswiringKind::BootlegGround => {
                    if let Some(ground) = ground
                        && let [index] = self.landing_on(ground)[..]
                    {
                        let lost = Wire { broken: true, ..self.wires[index] };
                        self.add(BootlegGround, place, vec![(index, lost)], bond);
                    }
                }
            }
        }
        if device.is_panel() {
            return;
        }
        self.add(ShortToNeutral, place, Vec::new(), self.contact(neutral, hot));
        self.add(ShortToGround, place, Vec::new(), self.contact(hot, ground));
        if neutral.is_some_and(|neutral| self.is_past_gfci(neutral)) {
            self.add(NeutralOnGround, place, Vec::new(), bond);
        }
    }

    /// The feed goes straight to the lamp, and the lamp's neutral goes home through the switch.
    fn switched_neutral(&self, switch: DeviceId) -> Option<Vec<(usize, Wire)>> {
        let contact = self.premises.blueprint().device(switch)?.closed_in(0).first()?;
        let [common, switched] = contact.map(|pin| switch.pin(pin));
        let ([feed], [leg]) = (&self.landing_on(common)[..], &self.landing_on(switched)[..]) else {
            return None;
        };
        let ends = |index: usize| [self.wires[index].from, self.wires[index].to];
        let lamp = |end: Terminal| match self.device(end)?.loads[..] {
            [load] if load.purpose == Purpose::Lamp => Some((end, end.device.pin(load.across[1]))),
            _ => None,
        };
        let (hot, neutral) = ends(*leg).into_iter().find_map(lamp)?;
        // A neutral that runs beside a hot goes on to the next lamp.
        let far =
            |index: usize| ends(index).into_iter().find(|end| end.device != hot.device).map(|it| it.device);
        let onward: Vec<_> = self.landing_on(hot).into_iter().map(far).collect();
        let home = self.landing_on(neutral).into_iter().find(|&index| !onward.contains(&far(index)))?;
        let moves = [(*feed, [common, hot]), (*leg, [hot, neutral]), (home, [neutral, common])];
        let moved = |(index, ends)| self.relanded(&[ends]).into_iter().find(|edit| edit.0 == index);
        moves.into_iter().map(moved).collect()
    }

    fn is_past_gfci(&self, neutral: Terminal) -> bool {
        let (mut net, mut next) = (vec![neutral], 0);
        while let Some(&terminal) = net.get(next) {
            let wired = self.landing_on(terminal).into_iter();
            let wired = wired.flat_map(|index| [self.wires[index].from, self.wires[index].to]);
            let links = self.device(terminal).into_iter().flat_map(|device| &device.links);
            let linked = links.filter(|link| link.contains(&terminal.pin)).flatten();
            for end in wired.chain(linked.map(|&pin| terminal.device.pin(pin))) {
                if !net.contains(&end) {
                    net.push(end);
                }
            }
            next += 1;
        }
        let is_protected = |terminal: &Terminal| {
            let sensor = self.device(*terminal).and_then(|device| device.ground_fault);
            sensor.is_some_and(|sensor| sensor.load[1] == terminal.pin)
                || (terminal.pin.slot().is_some() && terminal.pin.is(Role::Neutral))
        };
        net.iter().any(is_protected)
    }
}

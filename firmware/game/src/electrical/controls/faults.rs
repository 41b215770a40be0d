//! Every fault that a job's equipment could have, each as the circuit that it makes.

use circuit::{Circuit, Device, DeviceId, Pin, Positions, Terminal};
use content::controls::{Ladder, Part, Role, Subject};
use content::kind::face::LadderSymbol;
use words::{Finding, finding};

use super::nets::{Ends, ends_of};
use super::scheme::wires_on;
use super::{ControlsFault as Kind, Scheme};

pub(super) struct Fault {
    pub kind: Kind,
    pub place: Finding,
    /// Where the repair is made.
    pub at: Vec<Terminal>,
    pub circuit: Circuit,
    /// The fuse or overload that is found open.
    pub opened: Option<DeviceId>,
}

impl Kind {
    pub const ALL: [Self; 10] = [
        Self::OpenCoil,
        Self::BlownFuse,
        Self::WeldedContact,
        Self::BurntContact,
        Self::OpenSealIn,
        Self::TrippedOverload,
        Self::LostPhase,
        Self::GroundedWire,
        Self::OpenWire,
        Self::StuckButton,
    ];

    pub fn keyword(self) -> &'static str {
        match self {
            Self::OpenCoil => "open-coil",
            Self::BlownFuse => "blown-fuse",
            Self::WeldedContact => "welded-contact",
            Self::BurntContact => "burnt-contact",
            Self::OpenSealIn => "open-seal-in",
            Self::TrippedOverload => "tripped-overload",
            Self::LostPhase => "lost-phase",
            Self::GroundedWire => "grounded-wire",
            Self::OpenWire => "open-wire",
            Self::StuckButton => "stuck-button",
        }
    }

    pub fn title(self) -> Finding {
        finding!("controls-fault-kind", kind = self.keyword())
    }
}

impl Fault {
    pub fn title(&self) -> Finding {
        finding!("controls-fault", kind = self.kind.title(), place = &self.place)
    }

    /// As a level's `planted` has it.
    pub fn key(&self, scheme: &Scheme) -> String {
        let terminals = self.at.iter().map(|&terminal| format!(" {}", scheme.netlist.name(terminal)));
        format!("{}{}", self.kind.keyword(), String::from_iter(terminals))
    }

    pub fn may_be_dealt(&self, scheme: &Scheme) -> bool {
        scheme.job.planted.is_empty() || scheme.job.planted.contains(&self.key(scheme))
    }

    pub fn as_found(&self) -> Positions {
        let mut positions = Positions::default();
        if let Some(opened) = self.opened {
            positions.set_on(opened, false);
        }
        positions
    }
}

pub(super) fn all(scheme: &Scheme) -> Vec<Fault> {
    let mut list = List { scheme, faults: Vec::new() };
    for (part, &ends) in scheme.ladder.parts.iter().zip(&scheme.part_ends) {
        list.add_part(part, ends);
    }
    for (id, device) in scheme.sound().devices() {
        list.add_device(id, device);
    }
    list.add_wires();
    list.faults
}

struct List<'a> {
    scheme: &'a Scheme,
    faults: Vec<Fault>,
}

impl List<'_> {
    /// A fault that the solver cannot hold is left out.
    fn add(&mut self, kind: Kind, place: Finding, at: &[Terminal], circuit: Option<Circuit>) {
        let opened = match kind {
            Kind::BlownFuse | Kind::TrippedOverload => Some(at[0].device),
            Kind::GroundedWire => self.scheme.fuse,
            _ => None,
        };
        self.faults.extend(circuit.map(|circuit| Fault { kind, place, at: at.to_vec(), circuit, opened }));
    }

    fn altered(&self, id: DeviceId, alter: impl FnOnce(&mut Device)) -> Option<Circuit> {
        let mut device = self.scheme.sound().device(id)?.clone();
        alter(&mut device);
        self.scheme.sound().with_device(id, device).ok()
    }

    fn burnt(&self, [a, b]: Ends) -> Option<Circuit> {
        self.altered(a.device, |device| {
            for closed in &mut device.states {
                closed.retain(|pins| !(pins.contains(&a.pin) && pins.contains(&b.pin)));
            }
        })
    }

    fn welded(&self, id: DeviceId, contacts: &[[Pin; 2]]) -> Option<Circuit> {
        self.altered(id, |device| {
            for closed in &mut device.states {
                closed.retain(|pins| !contacts.contains(pins));
                closed.extend(contacts);
            }
        })
    }

    fn contact_place(&self, [a, b]: Ends) -> Finding {
        let netlist = &self.scheme.netlist;
        finding!(
            "controls-place-contact",
            name = netlist.title(a.device),
            from = netlist.marking(a),
            to = netlist.marking(b)
        )
    }

    fn add_part(&mut self, part: &Part, ends @ [a, b]: Ends) {
        let (id, scheme) = (a.device, self.scheme);
        let (source, caption) = (scheme.source(id), Finding::written(&part.caption));
        match part.role {
            Role::Coil => {
                let circuit = self.altered(id, |device| {
                    device.coil = None;
                    device.on_delay = None;
                });
                self.add(Kind::OpenCoil, caption, &ends, circuit);
            }
            Role::Load(_) if source.kind.face.ladder == LadderSymbol::Lamp => {}
            Role::Load(_) => {
                let mut circuit = scheme.sound().clone();
                let load = circuit.loads().map(|(load, _)| load).find(|load| load.terminals() == ends);
                let is_open = load.is_some_and(|load| circuit.set_load(load, None).is_ok());
                self.add(Kind::OpenCoil, caption, &ends, is_open.then_some(circuit));
            }
            // An overload's contact is open when it has tripped, and a meter can tell no more.
            Role::Contact if source.kind.is_overload() => {}
            Role::Contact => {
                let (place, is_normally_closed) = (self.contact_place(ends), part.is_closed(source, 0));
                // A button that stays as it is when pressed is called stuck.
                if !(source.kind.momentary && is_normally_closed) {
                    let kind = if self.is_seal_in(part) { Kind::OpenSealIn } else { Kind::BurntContact };
                    self.add(kind, place.clone(), &ends, self.burnt(ends));
                }
                if !source.kind.momentary || is_normally_closed {
                    self.add(Kind::WeldedContact, place, &ends, self.welded(id, &[[a.pin, b.pin]]));
                }
            }
        }
    }

    /// A relay's NO contact that takes over from a button, on the way to that relay's own coil.
    fn is_seal_in(&self, part: &Part) -> bool {
        let (parts, devices) = (&self.scheme.ladder.parts, &self.scheme.job.devices);
        let bypasses = |other: &Part| devices[other.device].kind.momentary && other.nets[1] == part.nets[1];
        let mut net = part.nets[1];
        while let Some(next) = parts.iter().find(|it| it.nets[0] == net) {
            if next.role == Role::Coil {
                return next.device == part.device && parts.iter().any(bypasses);
            }
            net = next.nets[1];
        }
        false
    }

    fn add_device(&mut self, id: DeviceId, device: &Device) {
        let scheme = self.scheme;
        let (name, sound) = (Finding::written(scheme.netlist.title(id)), Some(scheme.sound().clone()));
        let at = |pins: &[[Pin; 2]]| Vec::from_iter(pins.as_flattened().iter().map(|&pin| id.pin(pin)));
        let is_wired =
            |pins: &[Pin; 2]| pins.iter().all(|&pin| wires_on(scheme.sound().wires(), id.pin(pin)) > 0);
        if scheme.source(id).kind.is_overload() {
            self.add(Kind::TrippedOverload, name, &at(device.closed_in(0)), sound);
        } else if Some(id) == scheme.fuse {
            self.add(Kind::BlownFuse, name, &at(device.closed_in(0)), sound);
        } else if scheme.source(id).kind.momentary {
            let stuck = self.altered(id, |device| device.states[0] = device.closed_in(1).to_vec());
            let wired = Vec::from_iter(device.states.concat().into_iter().filter(is_wired));
            if !wired.is_empty() {
                self.add(Kind::StuckButton, name, &at(&wired), stuck);
            }
        } else if device.coil.is_some() {
            let is_pole =
                |pins: &[Pin; 2]| is_wired(pins) && !scheme.part_ends.contains(&pins.map(|pin| id.pin(pin)));
            let poles = Vec::from_iter(device.closed_in(1).iter().copied().filter(is_pole));
            for ends in poles.iter().map(|pins| pins.map(|pin| id.pin(pin))) {
                let kind = if poles.len() == 3 { Kind::LostPhase } else { Kind::BurntContact };
                self.add(kind, self.contact_place(ends), &ends, self.burnt(ends));
            }
            // The mechanical interlock of a reversing pair would jam on a weld, and it is not modeled.
            if !poles.is_empty() && !scheme.interlocked.as_flattened().contains(&id) {
                self.add(
                    Kind::WeldedContact,
                    finding!("controls-place-poles", name),
                    &at(&poles),
                    self.welded(id, &poles),
                );
            }
        }
    }

    fn add_wires(&mut self) {
        let (scheme, sound) = (self.scheme, self.scheme.sound());
        let motors = scheme.outputs.iter().filter(|it| matches!(it.subject, Subject::Motor(_)));
        let leads = Vec::from_iter(motors.flat_map(|motor| motor.across.iter().map(|ends| ends[0])));
        for (index, (wire, net)) in sound.wires().iter().zip(&scheme.wire_nets).enumerate() {
            let is_lead = ends_of(wire).iter().any(|end| leads.contains(end));
            if is_lead || net.is_some() {
                let mut wires = sound.wires().to_vec();
                wires[index].broken = true;
                let [from, to] = ends_of(wire).map(|end| scheme.netlist.label(end));
                let kind = if is_lead { Kind::LostPhase } else { Kind::OpenWire };
                self.add(
                    kind,
                    finding!("controls-place-wire", from, to),
                    &ends_of(wire),
                    sound.with_wires(&wires).ok(),
                );
            }
        }
        // One ground on a secondary that floats does nothing.
        let is_from_transformer = sound.device(scheme.rails[0].device).is_some_and(|it| it.core.is_some());
        if is_from_transformer && !(scheme.is_grounded() && scheme.fuse.is_some()) {
            return;
        }
        for net in hot_nets(&scheme.ladder) {
            let names = scheme.ladder.terminals_on(net);
            let at = Vec::from_iter(names.into_iter().filter_map(|name| scheme.netlist.terminal(name).ok()));
            let (Some(&last), Some(number)) = (at.last(), Ladder::number(net)) else { continue };
            let mut circuit = sound.clone();
            let is_added = circuit.add_wire(scheme.cut([last, scheme.ground])).is_ok();
            self.add(
                Kind::GroundedWire,
                finding!("controls-place-number", number),
                &at,
                is_added.then_some(circuit),
            );
        }
    }
}

/// Those between the left rail and a load.
fn hot_nets(ladder: &Ladder) -> Vec<usize> {
    let mut nets = vec![Ladder::LEFT];
    for part in ladder.parts.iter().filter(|part| part.role == Role::Contact) {
        if nets.contains(&part.nets[0]) && !nets.contains(&part.nets[1]) {
            nets.push(part.nets[1]);
        }
    }
    nets
}

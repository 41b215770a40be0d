//! A job made ready for the solver: its devices, its own answer, and what is wanted of it.

use circuit::{Awg, Circuit, Color, Device, DeviceId, Role, Side, Terminal, Wire};
use content::controls::{ControlsJob, Ladder, wires_of};
use content::kind::Wye;
use content::{DeviceName, TerminalName};

use super::behavior::Output;
use super::nets::{Ends, Nets, ends_of, is_bond, is_ground};
use crate::electrical::netlist::named_color;
use crate::{Netlist, NetlistError};

/// The length of every wire.
const FEET: f64 = 10.0;
/// A pressure plate holds a wire on each side of its screw.
const WIRES_ON_A_SCREW: usize = 2;
const WIRES_ON_A_BAR: usize = 4;

pub struct Scheme {
    pub job: ControlsJob,
    pub ladder: Ladder,
    /// Its wires are the job's own answer, beginning with those that are already wired.
    pub(super) netlist: Netlist,
    pub(super) already_wired: usize,
    /// By wire of the answer: its net on the ladder.
    pub(super) wire_nets: Vec<Option<usize>>,
    /// By part of the ladder.
    pub(super) part_ends: Vec<Ends>,
    pub(super) rails: Ends,
    /// The panel's bar.
    pub(super) ground: Terminal,
    pub(super) fuse: Option<DeviceId>,
    pub(super) interlocked: Vec<[DeviceId; 2]>,
    pub(super) outputs: Vec<Output>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShownWire {
    pub wire: content::Wire,
    pub is_control: bool,
    /// It is on the power side, and came with the equipment.
    pub is_background: bool,
    /// On its marker. The student's own wires have none.
    pub number: Option<usize>,
}

impl Scheme {
    pub fn new(job: &ControlsJob) -> Result<Self, NetlistError> {
        let ladder = Ladder::of(job).map_err(|problem| NetlistError::Name(problem.cause))?;
        let netlist = Netlist::new(&job.devices, &[])?;
        let find = |[a, b]: &[TerminalName; 2]| {
            Ok::<Ends, NetlistError>([netlist.terminal(a)?, netlist.terminal(b)?])
        };
        let id = |name: &DeviceName| netlist.device(name).map(|(id, _)| id);
        let mut answer = Vec::new();
        for names in wires_of(&job.wired).chain(wires_of(&job.to_wire)) {
            answer.push((find(&names)?, None));
        }
        for (names, net) in ladder.wires() {
            answer.push((find(&names)?, net));
        }
        let bar = netlist.circuit.terminals().iter().find(|&&it| is_ground(it) && it.pin.side() == Side::Bar);
        let mut scheme = Self {
            job: job.clone(),
            already_wired: wires_of(&job.wired).count(),
            wire_nets: answer.iter().map(|&(_, net)| net).collect(),
            part_ends: ladder.parts.iter().map(|part| find(&part.ends)).collect::<Result<_, _>>()?,
            rails: find(&job.rails)?,
            ground: *bar.ok_or(NetlistError::Name("the job has no panel".into()))?,
            fuse: job.fuse.as_ref().and_then(id),
            interlocked: job.interlocked.iter().filter_map(|[a, b]| Some([id(a)?, id(b)?])).collect(),
            outputs: Output::all(job, &netlist.circuit).map_err(NetlistError::Name)?,
            ladder,
            netlist,
        };
        for (ends, _) in answer {
            let wire = scheme.cut(ends);
            scheme.netlist.circuit.add_wire(wire)?;
        }
        Ok(scheme)
    }

    /// Wired as the job's own answer has it.
    pub(super) fn sound(&self) -> &Circuit {
        &self.netlist.circuit
    }

    /// Every wire of the job's own answer.
    pub fn answer(&self) -> Vec<[TerminalName; 2]> {
        self.sound().wires().iter().map(|wire| self.names(ends_of(wire))).collect()
    }

    pub(super) fn names(&self, ends: Ends) -> [TerminalName; 2] {
        ends.map(|end| self.netlist.name(end).clone())
    }

    pub(super) fn device_name(&self, id: DeviceId) -> DeviceName {
        self.job.devices.keys()[id.index()].clone()
    }

    pub(super) fn source(&self, id: DeviceId) -> &content::Device {
        &self.job.devices[id.index()]
    }

    /// The switches and buttons, and not the overloads.
    pub(super) fn switches(&self) -> impl Iterator<Item = (DeviceId, &Device)> {
        self.sound().devices().filter(|(_, device)| device.is_switch())
    }

    pub(super) fn overloads(&self) -> impl Iterator<Item = (DeviceId, &Device)> {
        self.sound().devices().filter(|&(id, _)| self.source(id).kind.is_overload())
    }

    pub(super) fn timer(&self) -> Option<DeviceId> {
        self.sound().devices().find(|(_, device)| device.on_delay.is_some()).map(|(id, _)| id)
    }

    /// What the faceplate's STOP works is the first red button, and START the first of any other color.
    pub fn button(&self, is_stop: bool) -> Option<&DeviceName> {
        let mut buttons = self.job.devices.iter().filter(|(_, device)| device.kind.momentary);
        buttons.find(|(_, device)| device.has_word("color", "red") == is_stop).map(|(name, _)| name)
    }

    /// Whether wires join the right rail to ground.
    pub(super) fn is_bonded(&self, circuit: &Circuit) -> bool {
        Nets::of(circuit, circuit.wires().iter().map(ends_of)).together([self.rails[1], self.ground])
    }

    /// Whether the job's own answer grounds the right rail.
    pub fn is_grounded(&self) -> bool {
        self.is_bonded(self.sound())
    }

    pub(super) fn is_control(&self, ends: Ends) -> bool {
        ends.iter().any(|end| self.part_ends.as_flattened().contains(end) || Some(end.device) == self.fuse)
    }

    pub(super) fn cut(&self, ends @ [from, to]: Ends) -> Wire {
        Wire::new(from, to, Color::Black, if self.is_control(ends) { Awg::No14 } else { Awg::No12 }, FEET)
    }

    pub(super) fn room_on(terminal: Terminal) -> usize {
        match terminal.pin.side() {
            Side::Bus => 0,
            Side::Breaker(_) => 1,
            Side::Line | Side::Load => WIRES_ON_A_SCREW,
            Side::Bar => WIRES_ON_A_BAR,
        }
    }

    /// In the job's own answer.
    pub(crate) fn overfull_screws(&self) -> impl Iterator<Item = &TerminalName> {
        let is_overfull =
            |&&terminal: &&Terminal| wires_on(self.sound().wires(), terminal) > Self::room_on(terminal);
        self.sound().terminals().iter().filter(is_overfull).map(|&terminal| self.netlist.name(terminal))
    }

    /// Grounds are green, a grounded conductor is white, and any other control wire is red.
    pub(super) fn dress(&self, wires: &[Wire], is_numbered: bool) -> Vec<ShownWire> {
        let nets = Nets::of(self.sound(), wires.iter().map(ends_of));
        let is_neutral_bar = |it: Terminal| it.pin.side() == Side::Bar && it.pin.is(Role::Neutral);
        let is_480 = self.job.devices.values().any(|device| device.wye() == Some(Wye::Volts480));
        let dress = |(index, wire): (usize, &Wire)| {
            let ends = ends_of(wire);
            let is_control = self.is_control(ends);
            let color = match self.netlist.name(wire.to).terminal.chars().last() {
                _ if is_ground(wire.from) || is_bond(ends) => Color::Green,
                _ if nets.with(wire.from).any(|it| it == self.ground || is_neutral_bar(it)) => Color::White,
                _ if is_control => Color::Red,
                Some('2' | 'b') if !is_480 => Color::Red,
                Some('3' | 'c') if !is_480 => Color::Blue,
                _ => Color::Black,
            };
            let net = if is_numbered { self.wire_nets.get(index).copied().flatten() } else { None };
            let wire = content::Wire { color: named_color(color), ..self.netlist.named_wire(wire) };
            let is_background = !is_control && (is_numbered || index < self.already_wired);
            ShownWire { wire, is_control, is_background, number: net.and_then(Ladder::number) }
        };
        wires.iter().enumerate().map(dress).collect()
    }
}

pub(super) fn wires_on(wires: &[Wire], terminal: Terminal) -> usize {
    wires.iter().filter(|wire| ends_of(wire).contains(&terminal)).count()
}

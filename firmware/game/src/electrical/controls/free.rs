//! Equipment with no job behind it, for the Sandbox: any devices, with any wires between them.

use std::rc::Rc;
use std::time::Duration;

use circuit::Timers;
use content::controls::ControlsJob;
use content::kind::{Response, Role, Worked};
use content::{Challenge, CircuitFile, Device, DeviceName, Devices, TerminalName};

use super::build::Build;
use super::job::Work;
use super::{Controls, Scheme, ShownWire};
use crate::electrical::live::{Control, Operated};
use crate::electrical::wiring::Wiring;
use crate::rules::Turn;
use crate::{Netlist, NetlistError};

impl Scheme {
    /// Its own answer is these wires, and nothing is wanted of it.
    pub(crate) fn of_circuit(circuit: &CircuitFile) -> Result<Self, NetlistError> {
        let rails = rails_of(&circuit.devices).ok_or(NetlistError::Name("there is no panel".into()))?;
        let mut scheme = Self::new(&ControlsJob::bare(circuit.devices.clone(), rails))?;
        scheme.fuse = circuit.devices.values().position(is_fuse).map(|index| circuit::DeviceId(index as u8));
        for wire in &circuit.wires {
            let wire = scheme.netlist.wire(wire)?;
            scheme.netlist.circuit.add_wire(wire)?;
        }
        Ok(scheme)
    }

    pub(crate) fn netlist(&self) -> &Netlist {
        &self.netlist
    }
}

pub(crate) fn is_fuse(device: &Device) -> bool {
    device.kind.overcurrent.as_ref().is_some_and(|it| it.acts_as == Response::Fuse)
}

/// They tell the inspector whether the controls have a grounded side: a transformer's may float, and a panel's cannot.
fn rails_of(devices: &Devices) -> Option<[TerminalName; 2]> {
    for (name, device) in devices {
        if let Some(secondary) = device.kind.windings.get(1) {
            return Some(secondary.across.each_ref().map(|end| TerminalName::new(name, end.as_str())));
        }
    }
    let (name, panel) = devices.iter().find(|(_, device)| device.kind.supply.is_some())?;
    let (bar, _) = panel.kind.terminals.iter().find(|(_, terminal)| terminal.role == Role::Ground)?;
    Some([(); 2].map(|()| TerminalName::new(name, bar.as_str())))
}

fn shown(circuit: &CircuitFile) -> Vec<ShownWire> {
    let shown = |wire| ShownWire { wire, is_control: false, is_background: false, number: None };
    circuit.wires.iter().cloned().map(shown).collect()
}

impl Controls {
    pub(crate) fn free(circuit: &CircuitFile) -> Result<Self, NetlistError> {
        let scheme = Rc::new(Scheme::of_circuit(circuit)?);
        let wiring = Wiring::with_faults(Rc::new(scheme.netlist.clone()), Vec::new())?;
        let mut controls = Self::with_work(scheme, wiring, Work::Build(Build::default()), shown(circuit));
        // A guide stops what is unsafe, where a job would end.
        controls.is_guided = true;
        controls.standing = controls.as_seen(Duration::ZERO);
        Ok(controls)
    }

    /// With the power off. After an error it is as it was.
    pub(crate) fn refit(&mut self, circuit: &CircuitFile, now: Duration) -> Result<(), NetlistError> {
        let scheme = Scheme::of_circuit(circuit)?;
        self.live.replace_devices(Wiring::with_faults(Rc::new(scheme.netlist.clone()), Vec::new())?);
        self.scheme = Rc::new(scheme);
        self.challenge = Challenge::unwired(circuit.devices.clone());
        self.wires = shown(circuit);
        self.timers = Timers::default();
        self.standing = self.as_seen(now);
        Ok(())
    }

    /// A tap on a switch, an overload or a GFCI's buttons. On a blown fuse with the power off, it fits a new one.
    pub(crate) fn work(&mut self, name: &DeviceName, control: Control, turn: &mut Turn) {
        let scheme = self.scheme.clone();
        let Some((id, device)) = scheme.netlist.device(name) else { return };
        if device.kind.worked == Some(Worked::TestAndReset) {
            let trip = match self.live.operate(id, control, turn) {
                Operated::Tripped(trip) => Some(trip),
                Operated::Moved | Operated::NoAnswer => None,
            };
            self.follow(trip, turn);
        } else if !is_fuse(device) {
            self.operate(name, turn);
        } else if self.live.breaker().is_on() {
            self.warn(words::finding!("sandbox-switch-off-first"), turn.now);
        } else {
            self.set_state(id, 0, turn);
        }
    }
}

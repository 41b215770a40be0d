//! How the equipment stands at this moment: what can be seen and heard of it.

use std::time::Duration;

use circuit::{CircuitError, DeviceId};
use content::controls::{Ladder, Role, Subject};
use content::kind::Purpose;
use content::kind::face::LadderSymbol;

use super::{Doing, Scheme};
use crate::Cue;
use crate::live::{DeviceState, LiveCircuit};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    /// By device. A fuse or an overload that a trouble call finds open does not show it.
    pub devices: Vec<DeviceState>,
    pub outputs: Vec<(Subject, Doing)>,
    /// By their places in the job.
    pub chattering: Vec<usize>,
    /// Why nothing here can be relied on.
    pub failure: Option<CircuitError>,
    /// By part and by net of the ladder: those on the way to a coil or a load that really has power.
    pub lit_parts: Vec<bool>,
    pub lit_nets: Vec<bool>,
}

impl Standing {
    pub(super) fn of(scheme: &Scheme, live: &LiveCircuit, now: Duration) -> Self {
        let mut standing = Self::default();
        standing.devices = live.devices(now).unwrap_or_else(|cause| {
            standing.failure = Some(cause);
            live.devices_without_power()
        });
        if let Some(CircuitError::Chatter(chatter)) = standing.failure {
            standing.chattering = chatter.devices().map(DeviceId::index).collect();
        }
        let (circuit, contacts) = (&live.wiring().actual().circuit, live.contacts());
        let solution =
            if standing.failure.is_none() { circuit::solve(circuit, &contacts).ok() } else { None };
        for output in &scheme.outputs {
            standing.outputs.push((
                output.subject,
                solution.as_ref().map_or(output.idle(), |it| output.doing(circuit, it, &contacts)),
            ));
            if let Subject::Load(device, load) = output.subject
                && output.is_open_in(circuit)
            {
                standing.devices[device].supplies[load] = 0.0;
            }
        }
        standing.light(scheme);
        standing
    }

    fn light(&mut self, scheme: &Scheme) {
        let ladder = &scheme.ladder;
        self.lit_nets = vec![false; ladder.net_count()];
        self.lit_parts = vec![false; ladder.parts.len()];
        for (index, part) in ladder.parts.iter().enumerate() {
            self.lit_parts[index] = match part.role {
                Role::Coil => self.failure.is_none() && self.devices[part.device].state != 0,
                Role::Load(load) => self.outputs.contains(&(Subject::Load(part.device, load), Doing::On)),
                Role::Contact => false,
            };
        }
        // Light spreads from each load toward the rails, through closed contacts that lead all the way there.
        let is_closed = |index: usize| {
            let part = &ladder.parts[index];
            part.role == Role::Contact
                && part.is_closed(&scheme.job.devices[part.device], self.devices[part.device].state.into())
        };
        let closed = Vec::from_iter((0..ladder.parts.len()).filter(|&index| is_closed(index)));
        let loads = Vec::from_iter((0..ladder.parts.len()).filter(|&index| self.lit_parts[index]));
        for load in loads {
            for side in [Ladder::LEFT, Ladder::RIGHT] {
                self.lit_nets[ladder.parts[load].nets[side]] = true;
                self.light_toward(ladder, &closed, ladder.parts[load].nets[side], side);
            }
        }
    }

    /// Says whether `net` reaches the rail on this side.
    fn light_toward(&mut self, ladder: &Ladder, closed: &[usize], net: usize, side: usize) -> bool {
        let mut reaches = net == side;
        for &index in closed.iter().filter(|&&index| ladder.parts[index].nets[1 - side] == net) {
            if self.light_toward(ladder, closed, ladder.parts[index].nets[side], side) {
                self.lit_parts[index] = true;
                reaches = true;
            }
        }
        self.lit_nets[net] |= reaches;
        reaches
    }

    /// What is heard as it comes to stand so.
    pub(super) fn sounds_since(&self, before: &Self, scheme: &Scheme) -> Vec<Cue> {
        let mut cues = Vec::new();
        for ((was, is), device) in before.devices.iter().zip(&self.devices).zip(scheme.job.devices.values()) {
            if device.kind.coil.is_some() && was.state != is.state {
                cues.push(if is.state == 0 { Cue::DropOut } else { Cue::PullIn });
            }
        }
        for (&(_, was), &(subject, is)) in
            before.outputs.iter().zip(&self.outputs).filter(|(was, is)| was != is)
        {
            let kind = &scheme.job.devices[subject.device()].kind;
            let place = if let Subject::Load(_, place) = subject { Some(place) } else { None };
            let is_motor = place.is_none_or(|place| kind.loads[place].purpose == Purpose::Motor);
            if is_motor && is.is_working() {
                cues.push(Cue::SpinUp);
            } else if is_motor && was.is_working() {
                cues.push(Cue::Coast);
            } else if kind.face.ladder == LadderSymbol::Bell && is.is_working() {
                cues.push(if place == Some(0) { Cue::DingDong } else { Cue::Ding });
            }
        }
        cues.dedup();
        cues
    }

    /// What goes on being heard.
    pub(super) fn drone(&self, scheme: &Scheme) -> Option<Cue> {
        let is_horn =
            |subject: Subject| scheme.job.devices[subject.device()].kind.face.ladder == LadderSymbol::Horn;
        if !self.chattering.is_empty() {
            Some(Cue::Chatter)
        } else if self.outputs.iter().any(|&(subject, doing)| is_horn(subject) && doing == Doing::On) {
            Some(Cue::Horn)
        } else {
            self.outputs.iter().any(|&(_, doing)| doing == Doing::Humming).then_some(Cue::Hum)
        }
    }
}

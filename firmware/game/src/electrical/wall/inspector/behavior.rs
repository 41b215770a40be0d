//! Whether the wall does what was ordered, and nothing else.

use circuit::{DeviceId, Load, Positions, Protector, Purpose, Role, Terminal, TripCause};
use content::DeviceName;
use content::wall::Wanted;
use words::{Finding, finding};

use super::trial::{Power, Trial};
use super::{Inspection, Rule};
use crate::NetlistError;
use crate::electrical::wall::nets::{Closed, Nets};

/// No load on a wall draws this much, and every short does.
const FAULT_AMPS: f64 = 15.0;

impl Inspection<'_> {
    /// A short is where its current turns back.
    pub(super) fn check_shorts(&mut self) {
        for trial in self.trials.iter().filter(|trial| trial.trips_a_breaker()) {
            let carrying =
                self.built.conductors.iter().zip(&trial.wire_amps).filter(|&(_, &amps)| amps > FAULT_AMPS);
            let places: Vec<_> = carrying.flat_map(|(conductor, _)| &conductor.places).collect();
            let Some(place) = self.farthest(&places).or(self.wall.enclosures().next()) else { continue };
            let fault = if trial.is_short {
                finding!("wall-short", always = self.trials.iter().all(|trial| trial.is_short))
            } else {
                finding!("wall-gfci-breaker-trips")
            };
            self.tag(Rule::Short, &place, fault);
        }
    }

    pub(super) fn check_order(&mut self) -> Result<(), NetlistError> {
        for (name, wanted) in &self.wall.wanted {
            let (device, parts) = self.wall.loads_named(name).map_err(NetlistError::Name)?;
            let device = self.device_id(&device)?;
            let own: Vec<_> = self.loads().enumerate().filter(|(_, load)| load.device == device).collect();
            for (index, load) in parts.into_iter().map(|part| own[part]) {
                if let Some(fault) = self.misbehavior(index, load, wanted)? {
                    self.tag_device(Rule::WrongBehavior, device, fault);
                }
                if wanted.gfci && !self.is_protected(load) {
                    self.tag_device(
                        Rule::NoGfci,
                        device,
                        finding!("wall-no-gfci", load = self.load_title(load)),
                    );
                }
                if load.part.purpose == Purpose::Lamp && !self.wall.existing {
                    self.check_neutral_at_switch(load, &wanted.switched_by);
                }
            }
            for other in &wanted.interconnect {
                self.check_interconnect(device, self.device_id(other)?);
            }
        }
        Ok(())
    }

    fn device_id(&self, name: &DeviceName) -> Result<DeviceId, NetlistError> {
        let found = self.built.netlist.device(name).map(|(id, _)| id);
        found.ok_or_else(|| NetlistError::Name(format!("there is no device `{name}`")))
    }

    /// The first thing wrong with the load at `index`.
    fn misbehavior(
        &self,
        index: usize,
        load: Load,
        wanted: &Wanted,
    ) -> Result<Option<Finding>, NetlistError> {
        let (title, volts) = (self.load_title(load), wanted.volts.unwrap_or(load.part.volts));
        let mut powered = Vec::new();
        for trial in self.sound_trials() {
            match trial.power[index] {
                Power::Dead => {}
                Power::Volts(got) if got == volts => powered.push(trial),
                Power::Volts(got) => return Ok(Some(finding!("wall-wrong-volts", load = title, got, volts))),
                Power::Partial => return Ok(Some(finding!("wall-in-series", load = title))),
            }
        }
        if powered.is_empty() {
            let gfci_opens = self.sound_trials().any(|trial| !trial.trips.is_empty());
            return Ok(Some(finding!("wall-never-on", load = title, gfci = gfci_opens)));
        }
        let neutral = load.part.neutral.map(|pin| load.device.pin(pin));
        if neutral.is_some_and(|neutral| powered.iter().any(|trial| !trial.nets.feed_at(neutral).returns())) {
            return Ok(Some(finding!("wall-lacks-neutral", load = title)));
        }
        if let Some(circuit) = &wanted.circuit {
            let breaker =
                self.built.terminal(&self.wall.breaker_named(circuit).map_err(NetlistError::Name)?)?;
            let is_fed = |trial: &&Trial| {
                load.terminals().iter().any(|&end| trial.nets.feed_at(end).hots.contains(&breaker))
            };
            if !powered.iter().all(is_fed) {
                let breaker = self.built.netlist.marking(breaker);
                return Ok(Some(finding!("wall-wrong-circuit", load = title, breaker)));
            }
        }
        for (id, _) in self.built.netlist.circuit.devices().filter(|(_, device)| device.is_switch()) {
            let (changes, switch) = (self.changes_made_by(id, index), self.built.netlist.title(id));
            let is_ordered =
                wanted.switched_by.iter().any(|name| self.device_id(name).is_ok_and(|it| it == id));
            if is_ordered && changes.contains(&false) {
                return Ok(Some(finding!(
                    "wall-switch-fails",
                    switch,
                    load = title,
                    sometimes = changes.contains(&true)
                )));
            }
            if !is_ordered && changes.contains(&true) {
                return Ok(Some(finding!("wall-switch-meddles", switch, load = title)));
            }
        }
        Ok(None)
    }

    /// From each position: whether moving this switch changes the load at `index`.
    pub(super) fn changes_made_by(&self, switch: DeviceId, index: usize) -> Vec<bool> {
        let change_from = |before: &Trial| {
            let mut moved = before.positions;
            moved.flip(&self.built.netlist.circuit, switch);
            let after = self.sound_trials().find(|trial| trial.positions == moved)?;
            Some(after.power[index] != before.power[index])
        };
        self.sound_trials().filter_map(change_from).collect()
    }

    /// Whether tripping the GFCIs takes every hot from it. One that is fed through LOAD protects nothing.
    pub(super) fn is_protected(&self, load: Load) -> bool {
        let circuit = &self.built.netlist.circuit;
        let is_live = |trial: &Trial| {
            let mut tripped: Positions = trial.positions;
            for (id, device) in circuit.devices() {
                let is_backward = trial.trips.iter().any(|trip| {
                    (trip.protector, trip.cause) == (Protector::GroundFault(id), TripCause::FedThroughLoad)
                });
                if device.ground_fault.is_some() && !is_backward {
                    Protector::GroundFault(id).open(&mut tripped);
                }
            }
            for (panel, slot, _) in circuit.breakers().filter(|(.., breaker)| breaker.gfci) {
                Protector::Breaker { panel, slot }.open(&mut tripped);
            }
            let nets = Nets::new(self.built, Closed::As(tripped));
            load.terminals().iter().any(|&end| nets.feed_at(end).is_hot())
        };
        !self.sound_trials().any(is_live)
    }

    /// One box of a 3-way or 4-way set is enough.
    fn check_neutral_at_switch(&mut self, load: Load, switches: &[DeviceName]) {
        let places: Vec<_> = switches.iter().filter_map(|name| self.wall.box_of(name)).collect();
        let has_neutral = self.built.conductors.iter().enumerate().any(|(index, conductor)| {
            conductor.color.is_some_and(|color| !color.is_ground())
                && conductor.places.iter().any(|place| places.contains(place))
                && self.nets.feed(self.nets.of_wire(index)).is_neutral
        });
        if let (Some(place), false) = (places.first(), has_neutral) {
            self.tag(
                Rule::NoNeutralAtSwitch,
                place,
                finding!("wall-no-neutral", load = self.load_title(load)),
            );
        }
    }

    fn check_interconnect(&mut self, alarm: DeviceId, other: DeviceId) {
        let netlist = &self.built.netlist;
        let is_joined = self.signal_lead(alarm).zip(self.signal_lead(other)).is_some_and(|(own, others)| {
            let is_signal_only =
                |trial: &Trial| !trial.nets.feed_at(own).is_hot() && !trial.nets.feed_at(own).returns();
            self.nets.of(own) == self.nets.of(others) && self.sound_trials().all(is_signal_only)
        });
        if !is_joined {
            let fault = finding!(
                "wall-not-interconnected",
                alarm = netlist.title(alarm),
                other = netlist.title(other)
            );
            self.tag_device(Rule::WrongBehavior, alarm, fault);
        }
    }

    pub(super) fn signal_lead(&self, alarm: DeviceId) -> Option<Terminal> {
        let (name, device) = self.wall.devices.get_index(alarm.index())?;
        let lead = content::TerminalName::new(name, device.kind.interconnect.as_ref()?.as_str());
        self.built.terminal(&lead).ok()
    }

    pub(super) fn check_polarity(&mut self) {
        for trial in self.sound_trials() {
            for load in self.loads() {
                let is_reversed = load.part.across.into_iter().chain(load.part.neutral).any(|pin| {
                    let feed = trial.nets.feed_at(load.device.pin(pin));
                    if pin.is(Role::Neutral) { feed.is_hot() } else { feed.is_neutral }
                });
                if is_reversed {
                    let device = self.built.netlist.title(load.device);
                    self.tag_device(Rule::ReversedPolarity, load.device, finding!("wall-reversed", device));
                }
            }
            for (id, device) in self.built.netlist.circuit.devices().filter(|(_, device)| device.is_switch())
            {
                let mut closed = device.closed_in(trial.positions.state(id)).iter();
                if closed.any(|&[pin, _]| trial.nets.feed_at(id.pin(pin)).is_neutral) {
                    let switch = self.built.netlist.title(id);
                    self.tag_device(Rule::SwitchedNeutral, id, finding!("wall-switched-neutral", switch));
                }
            }
        }
    }
}

//! What the customer notices: the faulty wall beside the sound one, in every position of the switches.

use circuit::{Circuit, DeviceId, Load, Positions, Settings, TripCause};
use content::wall::{End, TroubleKind, Wall};
use words::{Finding, finding};

use super::{Cause, Defect, Fault, Grip, circuit_with, sockets_in};
use crate::NetlistError;
use crate::electrical::wall::{WallCircuit, with_test_loads};

/// Shares of a load's rated voltage.
const DEAD: f64 = 0.3;
const WEAK: f64 = 0.93;
const BRIGHT: f64 = 1.07;
const WEAK_HEATER: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symptom {
    BreakerTrips,
    GfciTrips,
    Dead(DeviceId),
    PartlyDead(DeviceId),
    StaysOn(DeviceId),
    Erratic(DeviceId),
    Unsteady(DeviceId),
    /// With the heater in this socket.
    WeakUnderLoad(Load),
    /// It all works, and an inspector found it.
    WrittenUp,
}

impl Symptom {
    pub fn in_words(self, built: &WallCircuit) -> Finding {
        let (symptom, device) = match self {
            Self::BreakerTrips => ("breaker-trips", None),
            Self::GfciTrips => ("gfci-trips", None),
            Self::Dead(device) => ("dead", Some(device)),
            Self::PartlyDead(device) => ("partly-dead", Some(device)),
            Self::StaysOn(device) => ("stays-on", Some(device)),
            Self::Erratic(device) => ("erratic", Some(device)),
            Self::Unsteady(device) => ("unsteady", Some(device)),
            Self::WeakUnderLoad(load) => ("weak", Some(load.device)),
            Self::WrittenUp => ("written-up", None),
        };
        finding!(
            "trouble-symptom",
            symptom,
            device = device.map(|it| built.netlist.title(it)).unwrap_or_default()
        )
    }

    pub fn is_a_trip(self) -> bool {
        matches!(self, Self::BreakerTrips | Self::GfciTrips)
    }
}

enum Behavior {
    Trips(Symptom),
    /// By position of the switches, and then by load: the share of its voltage.
    Runs(Vec<Vec<f64>>),
}

/// Tells the symptoms of any fault of one wall.
pub(crate) struct Complaints<'a> {
    wall: &'a Wall,
    built: &'a WallCircuit,
    sound: Behavior,
}

impl<'a> Complaints<'a> {
    pub fn new(wall: &'a Wall, built: &'a WallCircuit) -> Result<Self, NetlistError> {
        Ok(Self { wall, built, sound: behavior(&built.netlist.circuit)? })
    }

    /// None if nobody would ever call about it.
    pub fn symptoms(&self, fault: &Fault) -> Result<Vec<Symptom>, NetlistError> {
        let circuit = match &fault.cause {
            Cause::Hidden(Defect::DeadSockets(name)) => {
                return Ok(self
                    .built
                    .netlist
                    .device(name)
                    .map(|(id, _)| Symptom::Dead(id))
                    .into_iter()
                    .collect());
            }
            Cause::Hidden(defect @ Defect::Loose { grip: Grip::Poor, .. }) => {
                return self.under_the_heater(defect);
            }
            Cause::Hidden(defect) => circuit_with(self.built, Some(defect), None)?,
            Cause::Miswired(wall) => WallCircuit::new(wall)?.netlist.circuit.clone(),
        };
        let mut symptoms = match (behavior(&circuit)?, &self.sound) {
            (Behavior::Trips(symptom), _) => vec![symptom],
            (Behavior::Runs(faulty), Behavior::Runs(sound)) => self.differences(sound, &faulty),
            (Behavior::Runs(_), Behavior::Trips(_)) => Vec::new(),
        };
        if symptoms.is_empty() && self.is_unsafe(fault) {
            symptoms.push(Symptom::WrittenUp);
        }
        Ok(symptoms)
    }

    fn is_unsafe(&self, fault: &Fault) -> bool {
        use TroubleKind::*;
        match fault.defect() {
            Some(Defect::Loose { place, end, .. }) => self.wall.ends_in(place).iter().any(|it| {
                it.name() == *end
                    && matches!(it, End::Cable(_, color) | End::Pigtail(_, color) if color.is_ground())
            }),
            Some(_) | None => {
                matches!(fault.kind, OpenGround | ReversedPolarity | SwitchedNeutral | BootlegGround)
            }
        }
    }

    /// One for each device that is not as it should be.
    fn differences(&self, sound: &[Vec<f64>], faulty: &[Vec<f64>]) -> Vec<Symptom> {
        let loads: Vec<_> = self.built.netlist.circuit.loads().map(|(load, _)| load).enumerate().collect();
        let mut symptoms = Vec::new();
        for own in loads.chunk_by(|a, b| a.1.device == b.1.device) {
            let device = own[0].1.device;
            let found: Vec<_> =
                own.iter().map(|&(index, _)| difference(device, index, sound, faulty)).collect();
            match found.iter().flatten().next() {
                Some(Symptom::Dead(_)) if found.contains(&None) => symptoms.push(Symptom::PartlyDead(device)),
                symptom => symptoms.extend(symptom),
            }
        }
        symptoms
    }

    /// The customer names the last receptacle that shows it, so the loose connector may be anywhere before that.
    fn under_the_heater(&self, defect: &Defect) -> Result<Vec<Symptom>, NetlistError> {
        for place in self.wall.outward().iter().rev() {
            let Some(&socket) = sockets_in(self.wall, self.built, place).first() else { continue };
            let circuit = circuit_with(self.built, Some(defect), Some(socket))?;
            let volts = circuit::load_volts(&circuit, &Positions::default())?;
            let is_weak = |volts: f64| (DEAD..WEAK_HEATER).contains(&(volts / socket.part.rated_volts()));
            if volts.into_iter().any(|(load, volts)| load == socket && is_weak(volts)) {
                return Ok(vec![Symptom::WeakUnderLoad(socket)]);
            }
        }
        Ok(Vec::new())
    }
}

fn difference(device: DeviceId, load: usize, sound: &[Vec<f64>], faulty: &[Vec<f64>]) -> Option<Symptom> {
    let shares = || faulty.iter().map(|position| position[load]);
    let is_on = |share: f64| share > DEAD;
    if shares().any(|share| is_on(share) && !(WEAK..BRIGHT).contains(&share)) {
        Some(Symptom::Unsteady(device))
    } else if shares().map(is_on).eq(sound.iter().map(|position| is_on(position[load]))) {
        None
    } else if !shares().any(is_on) {
        Some(Symptom::Dead(device))
    } else if shares().all(is_on) {
        Some(Symptom::StaysOn(device))
    } else {
        Some(Symptom::Erratic(device))
    }
}

fn behavior(circuit: &Circuit) -> Result<Behavior, NetlistError> {
    let loaded = with_test_loads(circuit)?;
    let (mut shares, mut gfci_trips) = (Vec::new(), false);
    for mut positions in Settings::of(&loaded).over(Positions::default()) {
        let trips = circuit::settle(&loaded, &mut positions)?;
        if trips.iter().any(|trip| matches!(trip.cause, TripCause::ShortCircuit | TripCause::Overload)) {
            return Ok(Behavior::Trips(Symptom::BreakerTrips));
        }
        gfci_trips |= !trips.is_empty();
        let volts = circuit::load_volts(&loaded, &positions)?;
        shares.push(volts.into_iter().map(|(load, volts)| volts / load.part.rated_volts()).collect());
    }
    Ok(if gfci_trips { Behavior::Trips(Symptom::GfciTrips) } else { Behavior::Runs(shares) })
}
